import { distanceKm } from "../../core/geo.js";
import { namedExactly } from "../../core/names.js";
import type { Itinerary, Stop } from "../../core/result.js";
import { fold } from "../../core/text.js";
import type { Brief } from "../brief.js";
import { checkDay } from "./day.js";

export interface Fault {
  check:
    | "day_count"
    | "dates"
    | "overlap"
    | "travel"
    | "hours"
    | "distance"
    | "unknown_place"
    | "repeat"
    | "transfer"
    | "must_see"
    | "exclusion"
    | "cut_day"
    | "sum";
  about: string;
}

/** Which place each must-see means, and which places are ruled out, by id. */
export interface Demands {
  mustSee: Map<string, string | null>;
  ruledOut: Set<string>;
}

/** Reads a finished itinerary as a traveller would, against the brief's own data. It uses nothing of the scheduler. */
export function checkItinerary(itinerary: Itinerary, brief: Brief, demands: Demands): Fault[] {
  const stays = brief.stays.flatMap((stay) => Array.from({ length: stay.days }, () => stay));
  if (itinerary.days.length !== stays.length || stays.length !== (brief.trip.days ?? stays.length)) {
    return [{ check: "day_count", about: `${itinerary.days.length} days` }];
  }
  const visits = itinerary.days.flatMap((day) => day.stops.filter((stop) => stop.kind === "visit"));
  return [
    ...itinerary.days.flatMap((day, index) => (stays[index] ? [...checkDay(day, stays[index], brief)] : [])),
    ...checkCalendar(itinerary, brief),
    ...checkTransfers(itinerary, brief),
    ...checkRepeats(visits),
    ...checkDemands(itinerary, visits, brief, demands),
    ...checkSum(itinerary),
  ];
}

function* checkCalendar({ days }: Itinerary, { trip }: Brief): Generator<Fault> {
  for (const [index, day] of days.entries()) {
    const expected =
      trip.startDate && new Date(Date.parse(trip.startDate) + index * 86_400_000).toISOString().slice(0, 10);
    if (day.date !== expected) yield { check: "dates", about: `day ${index + 1}` };
  }
  const [first, last] = [days[0]?.stops[0], days.at(-1)?.stops.findLast((stop) => stop.kind !== "transfer")];
  const { arrivalTime, departureTime } = trip;
  if (first && arrivalTime && first.start < arrivalTime) yield { check: "cut_day", about: first.name };
  const leavesNextDay = days.length === 1 && arrivalTime && departureTime && departureTime <= arrivalTime;
  if (last && departureTime && !leavesNextDay && last.end > departureTime) yield { check: "cut_day", about: last.name };
}

function* checkTransfers({ days }: Itinerary, { stays }: Brief): Generator<Fault> {
  let firstDay = 0;
  for (const [position, { town, days: length }] of stays.entries()) {
    const from = stays[position - 1]?.town;
    const transfer = days[firstDay]?.stops[0]?.transfer;
    const overland = transfer && transfer.mode !== "flight" && transfer.mode !== "ferry";
    const acrossWater =
      from && overland && !transfer.verified && from.landmass && town.landmass && from.landmass !== town.landmass;
    const tooFast =
      from && transfer && distanceKm(from, town) / (transfer.minutes / 60) > (transfer.mode === "flight" ? 950 : 320);
    if (from && (!transfer || acrossWater || tooFast)) yield { check: "transfer", about: town.name };
    firstDay += length;
  }
}

function* checkRepeats(visits: Stop[]): Generator<Fault> {
  const seen = new Map<string, Stop>();
  for (const visit of visits) {
    const twin = seen.get(fold(visit.name));
    if (twin && distanceKm(twin, visit) < 1) yield { check: "repeat", about: visit.name };
    seen.set(fold(visit.name), visit);
  }
}

function* checkDemands(
  { unscheduled }: Itinerary,
  visits: Stop[],
  { stays }: Brief,
  demands: Demands,
): Generator<Fault> {
  const places = stays.flatMap(({ town }) => [town, ...town.dayTrips]).flatMap((area) => area.places);
  const visited = places.filter((place) => visits.some((visit) => visit.id === place.id));
  for (const [name, id] of demands.mustSee) {
    const wanted = places.find((place) => place.id === id);
    const met = wanted && [wanted.name, ...wanted.aliases].some((each) => namedExactly(each, visited).length);
    if (!met && !unscheduled.some((entry) => entry.name === name)) yield { check: "must_see", about: name };
  }
  for (const visit of visits) if (demands.ruledOut.has(visit.id)) yield { check: "exclusion", about: visit.name };
}

function* checkSum({ cost }: Itinerary): Generator<Fault> {
  if (!cost) return;
  const rest = cost.lines.reduce((left, line) => left - line.amount, cost.total);
  if (!(Math.abs(rest) < 0.005) || cost.lines.some((line) => line.amount < 0))
    yield { check: "sum", about: `${cost.total}` };
}
