import type { DayTrip, Destination } from "../core/destination.js";
import { distanceKm, type Point } from "../core/geo.js";
import { namedExactly } from "../core/names.js";
import { count, duration, list, names as listOf } from "../guide/answers/phrasing.js";
import { BY } from "../guide/answers/transport.js";
import { locateTown } from "../guide/gazetteer.js";
import type { Guide } from "../guide/guide.js";
import { networkOf } from "../guide/network.js";
import { findTransfer } from "../places/transfers.js";
import { wordsFor } from "../words/words.js";
import type { Names } from "./names.js";
import { type Stay, stopNamed } from "./split.js";

// What the guide can say of a route that cannot be planned as it stands.

/** A place on the route. `days` is 0 where none were given. */
interface Halt extends Stay {
  town?: Destination;
  outing?: DayTrip & { base: string };
  at?: Point;
}

const LONG_JOURNEY_MINUTES = 360;

/** Each stop's time against the guide's advice, and the journeys between. Undefined if the guide has too few of the stops. */
export function adviseOnRoute(stays: Stay[], tripDays: number, names: Names): string[] | undefined {
  const isNights = stays.some((stay) => stay.isNights);
  const halts = stays.map((stay) => toHalt({ ...stay, isNights }, names));
  const known = halts.filter(({ town, outing }) => town ?? outing);
  if (known.length < Math.min(2, halts.length / 2)) return undefined;
  const others = halts.filter(({ town }) => !town).map(({ name }) => name);
  const journeys = halts.flatMap((to, at) => journey(halts[at - 1], to, names.guide) ?? []);
  return [
    ...(halts.every(({ days }) => days) ? onSplit(halts) : onLength(halts, tripDays)),
    ...byPlace(known).map(advice),
    ...(journeys.length ? ["The journeys:", ...journeys] : []),
    ...(others.length ? [wordsFor("en").notJudged(others)] : []),
  ];
}

function toHalt(stay: Stay, names: Names): Halt {
  const { guide, towns } = names;
  const { town: entry, sights = [] } = stopNamed(stay.name, names) ?? {};
  const town = entry && guide.destination(entry.id);
  if (town) return { ...stay, town, at: town };
  const [outing] = sights
    .flatMap(({ destination }) => guide.destination(destination) ?? [])
    .flatMap(({ name, dayTrips }) => namedExactly(stay.name, dayTrips).map((trip) => ({ ...trip, base: name })))
    .sort((a, b) => a.minutes - b.minutes);
  const at = outing ?? towns.map(({ country }) => locateTown({ name: stay.name, country })).find((each) => each?.size);
  return { ...stay, outing, at };
}

/** A town that is returned to has the days of both stays. */
function byPlace(halts: Halt[]): Halt[] {
  const daysIn = (name: string) => halts.reduce((sum, halt) => sum + (halt.name === name ? halt.days : 0), 0);
  return [...new Map(halts.map((halt) => [halt.name, { ...halt, days: daysIn(halt.name) }])).values()];
}

function onSplit(route: Halt[]): string[] {
  const halts = byPlace(route);
  const short = halts.filter(({ town, days }) => town && days < town.days.min);
  const hops = halts.filter(({ days }) => days === 1).map(({ name }) => name);
  const isHopping = hops.length > 1 && 3 * hops.length > halts.length;
  const covered = halts.filter(({ town }) => town);
  const faults = [
    ...(short.length ? [`By my guide, you have too little time for ${listOf(short)}.`] : []),
    ...(isHopping ? [wordsFor("en").oneNightStops(hops)] : []),
  ];
  const isRushed = isHopping || 3 * short.length >= halts.length;
  if (faults.length) return [[...(isRushed ? ["This route is rushed."] : []), ...faults].join(" ")];
  return covered.length ? [`By my guide, you have time for the highlights of ${listOf(covered)}.`] : [];
}

function onLength(halts: Halt[], tripDays: number): string[] {
  // A place that the guide has no stay in still takes a day.
  const needs = (pace: "min" | "ideal") => halts.reduce((sum, { town }) => sum + (town?.days[pace] ?? 1), 0);
  const trip = `${count(tripDays, "day")} for ${list(halts.map(({ name }) => name))}`;
  if (tripDays < needs("min")) return [`${trip} is too rushed: they need at least ${needs("min")}, so drop a stop.`];
  const others = halts.filter(({ town, outing }) => !town && !outing);
  const spare = tripDays - needs("min") + others.length;
  const covered = listOf(halts.filter((halt) => !others.includes(halt)));
  const left = `${spare} of your ${tripDays} days for ${listOf(others)}`;
  if (others.length) return covered ? [`The highlights of ${covered} would leave ${left}.`] : [];
  // Each move costs about half a day.
  if (tripDays < needs("min") + (halts.length - 1) / 2)
    return [`${trip} is rushed: it leaves the bare highlights of each. ${needs("ideal")} would be comfortable.`];
  return tripDays < needs("ideal")
    ? [`${trip} is enough for the highlights. ${needs("ideal")} would be comfortable.`]
    : [`${trip} is enough.`];
}

function advice({ name, days, isNights, town, outing }: Halt): string {
  const stop = `- ${name}${days ? `, ${count(days, isNights ? "night" : "day")}` : ""}:`;
  if (outing) return `${stop} can be seen in a day from ${outing.base}, ${duration(outing.minutes)} each way.`;
  const { min = 0, ideal = 0 } = town?.days ?? {};
  return `${stop} allow ${count(ideal, "day")}${min < ideal ? `, or ${min} for the highlights` : ""}.`;
}

/** A time is given only where the guide has the connection. */
function journey(from: Halt | undefined, to: Halt, guide: Guide): string | undefined {
  if (!from?.at || !to.at || from.at === to.at) return undefined;
  const leg = `- ${from.name} to ${to.name}:`;
  const way = from.town && to.town && findTransfer(from.town, to.town, networkOf(guide));
  if (!way?.verified) return `${leg} ${Math.ceil(distanceKm(from.at, to.at) / 5) * 5} km in a straight line.`;
  const toll = way.minutes > LONG_JOURNEY_MINUTES ? ", which takes most of a day" : "";
  return `${leg} ${duration(way.minutes)} door to door ${BY[way.mode]}${toll}.`;
}
