import { DAY_MINUTES, toTime } from "../core/clock.js";
import { type Point, pointOf } from "../core/geo.js";
import { directionsUrl } from "../core/map-links.js";
import type { Span } from "../core/place.js";
import type { Day, Stop } from "../core/result.js";
import { MEALS, visitsOf } from "../core/timetable.js";
import { dateOf, type PlanDay, wayKey } from "../plan/plan.js";
import { stopIdsOf } from "../plan/stop-ids.js";
import type { Approach, Stay } from "../planner/brief.js";
import { fixedPlaces } from "../planner/context.js";
import { shutdownOn } from "../planner/day-part.js";
import { aheadOn } from "../planner/daylight.js";
import type { TripDay } from "../planner/days.js";
import { timeInTown, wayHome, wayOut } from "../planner/ends.js";
import { presentTransfer } from "./journeys.js";
import { type Showing, sentences } from "./showing.js";
import { legOf, type Placed, placeOf, presentStop } from "./stops.js";

const LEAVES_BY = { airport: "flight", station: "train", port: "ferry" } as const;

/** A plan's timetables as the days of the public contract. */
export function presentDays(show: Showing): Day[] {
  const { plan, context, words } = show;
  const ids = stopIdsOf(plan);
  /** What is left of a journey, for each of the days to come. */
  let continuing: Stop[] = [];

  return context.days.map((day): Day => {
    const timetable = plan.days[day.index] as PlanDay;
    const { stops: timed, back } = timetable;
    const { town, base: left } = spentIn(day, timetable);
    const base = town === day.stay.town ? timetable.base : left;
    const stops = continuing.splice(0, 1);
    for (const placed of placedStops(day, timetable, ids[day.index] ?? [], plan.days[day.index - 1])) {
      const { stop } = placed;
      const [own, ...later] =
        stop.kind === "transfer" ? presentTransfer({ ...placed, stop }, show) : [presentStop(placed, show)];
      if (own) stops.push(own);
      if (later.length) continuing = later;
    }
    return {
      date: dateOf(plan, day.index),
      city: town.name,
      timeZone: timetable.timeZone,
      dayTrip: timetable.dayTrip,
      base: { name: base.name || words.townCentre(town.name), ...pointOf(base) },
      stops,
      back: back.minutes ? legOf(back, timed.at(-1) ?? base, base) : null,
      notes: notesOn(day, timetable, stops, show),
      mapUrl: routeUrl(timetable, day.journey?.from.base),
    };
  });
}

/** A day that ends on a night flight or a night train belongs to the town left, whose clocks it keeps. */
function spentIn({ stay, journey }: TripDay, { stops, timeZone }: PlanDay): Stay {
  const isOvernight = stops.some(({ kind, end }) => kind === "transfer" && end > DAY_MINUTES);
  return journey && (isOvernight || timeZone !== stay.town.timeZone) ? journey.from : stay;
}

function placedStops(day: TripDay, timetable: PlanDay, ids: string[], dayBefore: PlanDay | undefined): Placed[] {
  const { stops, timeZone, dayTrip } = timetable;
  const positionOf = (id: string) => stops.findIndex((stop) => stop.kind === "transfer" && stop.id === id);
  const [journey, out, back] = [positionOf("journey"), positionOf("out"), positionOf("back")];
  const setsOut: Point = (journey >= 0 && dayBefore?.base) || timetable.base;
  return stops.map((stop, position) => {
    const stay = (position < journey && day.journey?.from) || day.stay;
    const isAway = out < position && position < back;
    const zone = (isAway && stay.town.dayTrips.find(({ name }) => name === dayTrip)?.timeZone) || stay.town.timeZone;
    const ahead = aheadOn(day.part.when, zone, timeZone);
    return {
      stop,
      id: ids[position] ?? "",
      day,
      timetable,
      stay,
      isAway,
      ahead,
      isEarly: position < journey && (stops[0]?.start ?? 0) < 0,
      previous: stops[position - 1] ?? setsOut,
    };
  });
}

/** Directions by public transport take no stops on the way, so a day that uses it leaves the mode to the map. */
function routeUrl(timetable: PlanDay, baseLeft: Point = timetable.base): string | null {
  const { stops: all } = timetable;
  // No road follows a flight, a train or a ferry, so that day's route is on the side of it with more to see.
  const journey = all.findIndex((stop) => stop.kind === "transfer" && stop.id === "journey" && stop.mode !== "car");
  const sides = [all.slice(journey + 1), all.slice(0, Math.max(0, journey))];
  const sightsIn = (stops: PlanDay["stops"]) => visitsOf({ ...timetable, stops });
  const stops = sides.reduce((a, b) => (sightsIn(b).length > sightsIn(a).length ? b : a));
  const [visits, base] = [sightsIn(stops), stops === sides[0] ? timetable.base : baseLeft];
  const ways = stops.flatMap((stop) => [stop.leg.mode, ...(stop.kind === "transfer" ? [stop.mode] : [])]);
  const rides = ways.filter((way) => way !== "walk");
  const mode = rides.length ? ((["bike", "car", "taxi"] as const).find((own) => rides.includes(own)) ?? null) : "walk";
  return directionsUrl(visits.length > 3 ? visits : [base, ...visits, base], mode);
}

function notesOn(day: TripDay, timetable: PlanDay, stops: Stop[], show: Showing): string[] {
  const { words, context } = show;
  const { town } = day.stay;
  const { when, mealTimes, hot, thinAir } = day.part;
  const shutdown = shutdownOn(town, when);
  const forecast = context.brief.forecasts[town.id]?.[when.date ?? ""];
  const isExposed = visitsOf(timetable).some((stop) => placeOf(stop, day)?.category === "ruin");
  const outing = town.dayTrips.find(
    ({ name, timeZone }) =>
      name === timetable.dayTrip && aheadOn(day.part.when, timeZone ?? town.timeZone, town.timeZone),
  );
  const isEaten = (meal: (typeof MEALS)[number]) => {
    const [early, late] = [toTime(mealTimes[meal] - 45), toTime(mealTimes[meal] + 100)];
    const travelling = stops.some((stop) => stop.transfer && stop.start < late && stop.end > early);
    const hurried =
      day.part.leaving && stops.length > 0 && day.part.from < mealTimes[meal] && mealTimes[meal] < day.part.until + 60;
    return !(travelling || hurried) || stops.some((stop) => stop.meal === meal);
  };
  // A model that has a line for the day has thought of its heat and its meals.
  const line = show.plan.prose.days?.[timetable.key] || undefined;
  return [
    ...arrivalNotes(day, stops, show),
    line,
    ...departureNotes(day, show),
    shutdown && `${shutdown.name}. ${shutdown.note}`,
    day.whole && !stops.length && !line && freeDayNote(day, timetable, show),
    thinAir && words.thinAir(town.name, town.altitude ?? 0),
    forecast && words.forecast(forecast.highC, forecast.lowC, forecast.rainMm),
    !line && hot.length > 0 && isExposed && !timetable.dayTrip && !fixedPlaces(day).length && words.hotDay,
    outing && words.otherClocks(outing.name, town.name),
    ...MEALS.map((meal) => !line && !isEaten(meal) && words.mealOnTheWay(meal)),
  ].filter((note) => typeof note === "string");
}

function arrivalNotes({ index, stay: { town } }: TripDay, stops: Stop[], show: Showing): string[] {
  if (index) return [];
  const { words, context } = show;
  const { trip, ends, approach } = context.brief;
  const { arrivalTime: at, origin } = trip;
  const starts = toTime(timeInTown(context.brief).from);
  const arrives = at && (stops.length ? words.arrives(at, ends.arrival.name, starts) : words.arrivesLate(at));
  // Whoever is busy at that hour comes at another.
  const comes = approach.out && (stops[0]?.start ?? "24:00") >= toTime(wayOut(approach.out)[1]) && approach.out;
  return [
    ...(arrives ? [sentences(arrives, wayLine("arrival", town.id, show))] : []),
    ...(comes ? [overland(comes, [origin ?? "", town.name], wayOut(comes), show)] : []),
  ];
}

function departureNotes({ index, stay: { town } }: TripDay, show: Showing): string[] {
  const { words, context } = show;
  const { trip, ends, approach } = context.brief;
  const { departureTime: at, origin } = trip;
  const { until } = timeInTown(context.brief);
  const daysLeft = context.days.length - 1 - index;
  if (daysLeft) return at && daysLeft === 1 && until < 0 ? [words.setOffTonight(at, toTime(until + DAY_MINUTES))] : [];

  const { kind, name } = ends.departure;
  const departs = kind === "port" && trip.days === 1 ? words.allAboard : words.departs;
  const setsOffEarlier = until < 0 && index > 0;
  const leaves =
    at && (setsOffEarlier ? words.bookedJourney(LEAVES_BY[kind], at, null) : departs(at, name, toTime(until)));
  return [
    ...(approach.home ? [overland(approach.home, [town.name, origin ?? ""], wayHome(approach.home), show)] : []),
    ...(leaves ? [sentences(leaves, wayLine("departure", town.id, show))] : []),
  ];
}

function overland({ mode }: Approach, places: [string, string], times: Span, { words }: Showing): string {
  return `${words.transfer(mode, ...places)}: ≈ ${times.map(toTime).join("–")}.`;
}

/** What a model said of the way in or out, while the trip still goes that way. */
function wayLine(end: "arrival" | "departure", town: string, { plan, context }: Showing): string {
  const way = plan.ways?.[end];
  const holds = way?.town === town && way.gateway === context.brief.ends[end].name;
  return (holds && plan.prose.reasons[wayKey(end)]) || "";
}

/** At a resort, a day with no sights is what people come for. */
function freeDayNote({ stay: { town } }: TripDay, { key, shaped }: PlanDay, { plan, words }: Showing): string {
  // A day of their own plan may be empty only because it names no sight.
  if (shaped && !plan.handedIn) return words.leftFree;
  return town.leisure?.[key % town.leisure.length] ?? words.freeDay(town.name);
}
