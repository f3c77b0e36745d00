import { toTime } from "../core/clock.js";
import { pointOf } from "../core/geo.js";
import { routeUrl } from "../core/map-links.js";
import type { Day, Stop } from "../core/result.js";
import type { Brief, DayLayout } from "./brief.js";
import type { Desk } from "./desk.js";
import type { TripDay } from "./frames.js";
import { eateriesOf } from "./meals.js";
import { stopsOf } from "./stops.js";
import { type DayChoice, type TimedDay, timeDay } from "./time-day.js";

/** A day's sights and, where it must stay as it was, its eateries. */
export type HeldDay = DayChoice & { meals?: string[] | null };

export interface Timetable {
  days: Day[];
  layout: DayLayout[];
  /** What each day holds in the end. */
  choices: DayChoice[];
}

const NOTHING: Pick<TimedDay["town"], "stops" | "back" | "load"> = {
  stops: [],
  back: { minutes: 0, km: 0, mode: "walk" },
  load: 0,
};

export function buildTimetable(desk: Desk, held: HeldDay[]): Timetable {
  const used = new Map<string, number>();
  const use = (ids: string[]) => {
    for (const id of ids) used.set(id, (used.get(id) ?? 0) + 1);
  };
  use(held.flatMap((day) => day.meals ?? []));

  const timetable: Timetable = { days: [], layout: [], choices: [] };
  for (const day of desk.days) {
    const { meals: kept, ...wanted } = held[day.index] ?? { dayTrip: null, places: [] };
    const { choice, timed } = timeWhatFits(desk, day, wanted, kept ?? null, used);
    const meals = timed.town.stops.flatMap(({ task }) => (task.meal ? (task.eatery?.id ?? "") : []));
    if (!kept) use(meals);
    timetable.choices.push(choice);
    timetable.layout.push({
      dayTrip: choice.dayTrip?.name ?? null,
      places: choice.places.map((place) => place.id),
      meals,
    });
    timetable.days.push(toDay(desk.brief, day, timed, day.index === desk.days.length - 1));
  }
  return timetable;
}

/** The solver's model of a day is simpler than the timetable's. Where they differ, the least valued sight gives way. */
function timeWhatFits(desk: Desk, day: TripDay, wanted: DayChoice, kept: string[] | null, used: Map<string, number>) {
  const dining = { options: eateriesOf(day.stay), used, kept };
  const scores = new Map([...desk.scores(day.stay), ...desk.scores(day.stay, wanted.dayTrip)]);
  const places = wanted.places.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  // A free day has no timetable at all, not even for meals.
  for (; places.length || !day.whole; places.pop()) {
    const timed = timeDay(day, { ...wanted, places }, desk.wishes.required, dining);
    if (timed) return { timed, choice: { dayTrip: timed.outing?.trip ?? null, places } };
    if (!places.length) break;
  }
  return { timed: { outing: null, town: { ...NOTHING, frame: day.frame } }, choice: { dayTrip: null, places: [] } };
}

function toDay(brief: Brief, day: TripDay, timed: TimedDay, isLast: boolean): Day {
  const { town, base } = day.stay;
  const stops = stopsOf(brief, day, timed);
  const away = timed.outing?.stops.map((stop) => stop.at);
  return {
    date: day.frame.when.date,
    city: town.name,
    timeZone: day.timeZone,
    dayTrip: timed.outing?.trip.name ?? null,
    base: { name: base.name, ...pointOf(base) },
    stops,
    back: timed.town.back.minutes ? timed.town.back : null,
    notes: notesOn(brief, day, timed, stops, isLast),
    mapUrl: routeUrl([base, ...(away ?? []), ...timed.town.stops.map((stop) => stop.at), base]),
  };
}

function notesOn({ trip, words }: Brief, day: TripDay, { outing }: TimedDay, stops: Stop[], isLast: boolean): string[] {
  const { from, until, mealTimes } = day.frame;
  const notes: string[] = [];
  if (day.index === 0 && trip.arrivalTime) {
    notes.push(stops.length ? words.arrives(trip.arrivalTime, toTime(from)) : words.arrivesLate(trip.arrivalTime));
  }
  if (isLast && trip.departureTime) {
    notes.push(
      stops.length ? words.departs(trip.departureTime, toTime(until)) : words.departsEarly(trip.departureTime),
    );
  }
  if (day.whole && !stops.length) notes.push(words.freeDay(day.stay.town.name));
  if (outing?.frame.clocksAhead) notes.push(words.otherClocks(outing.trip.name, day.stay.town.name));

  for (const meal of ["lunch", "dinner"] as const) {
    const [early, late] = [toTime(mealTimes[meal] - 45), toTime(mealTimes[meal] + 100)];
    const travelling = stops.some((stop) => stop.transfer && stop.start < late && stop.end > early);
    if (travelling && !stops.some((stop) => stop.meal === meal)) notes.push(words.mealOnTheWay(meal));
  }
  return notes;
}
