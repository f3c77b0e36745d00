import type { Point } from "../core/geo.js";
import type { Place, Span } from "../core/place.js";
import type { Frame } from "./frames.js";
import type { Task } from "./order.js";
import { isEvening, startWindows, visitMinutes } from "./windows.js";

export type Meal = "lunch" | "dinner";

/** Somewhere to eat: a restaurant, an area of the guide, or the streets round the hotel. */
export interface Eatery extends Point {
  id: string;
  kind: "restaurant" | "area" | "base";
  name: string;
  note: string;
  hours: Place["hours"];
}

export type VisitTask = Task & { place: Place; meal?: undefined };
export type MealTask = Task & { meal: Meal; eatery: Eatery | null; place?: undefined };
export type DayTask = VisitTask | MealTask;

/** How far from the local time each meal may start, and its length. */
const MEALS = {
  lunch: { early: 30, late: 100, minutes: 60 },
  dinner: { early: 60, late: 90, minutes: 75 },
};
const SHORT_DAY_MINUTES = 510;
/** A visit longer than this takes its day, and lunch is eaten on the spot. */
export const WHOLE_DAY_MINUTES = 240;
/** Even a fountain takes finding, looking at and leaving. This also bounds the stops in a day. */
const LEAST_LOAD = 50;

export function visitTask(place: Place, frame: Frame, anyTime: boolean): VisitTask {
  // A long visit is best made on fresh legs.
  const early = place.best === "morning" || place.visitMinutes >= 150;
  return {
    place,
    at: place,
    minutes: visitMinutes(place),
    starts: startWindows(place, frame, anyTime),
    ideal: null,
    unease: (start) => (start - frame.from) * (early ? 0.4 : 0.05),
  };
}

/** Those of `meals` that the frame has time for, on a day with these sights. */
export function mealTasks(frame: Frame, meals: Meal[], places: Place[] = []): MealTask[] {
  const { from, until, mealTimes, daylight } = frame;
  return meals.flatMap((meal) => {
    const { early, late, minutes } = MEALS[meal];
    const ideal = mealTimes[meal];
    // Someone who gets in a little after the usual hours still eats, and a short winter day is not spent at table.
    const grace = meal === "lunch" && daylight.dusk - daylight.dawn < SHORT_DAY_MINUTES ? 60 : 0;
    const latest = Math.max(ideal + late + grace, Math.min(from + 15, ideal + late + 45));
    const starts: Span = [Math.max(from, ideal - early), Math.min(latest, until - minutes)];
    const lopsided = meal === "lunch" ? lopsidedness(frame, places) : () => 0;
    const unease = (start: number, minutesBefore: number) => Math.abs(start - ideal) / 2 + lopsided(minutesBefore);
    return starts[0] <= starts[1] ? [{ meal, eatery: null, at: null, minutes, starts: [starts], ideal, unease }] : [];
  });
}

/** How far lunch is from dividing the day's sights as it divides the day, given the minutes of them before it. */
export function lopsidedness(
  { from, until, sightsUntil, mealTimes }: Frame,
  places: Place[],
): (minutesBefore: number) => number {
  const morning = Math.max(0, mealTimes.lunch - from);
  const afternoon = Math.max(1, Math.min(until, sightsUntil) - mealTimes.lunch - MEALS.lunch.minutes);
  const total = places.reduce((sum, place) => sum + (isEvening(place) ? 0 : visitMinutes(place)), 0);
  const fair = (total * morning) / (morning + afternoon);
  return (before) =>
    Math.abs(before - fair) + (before === 0 && morning > 90 ? 150 : 0) + (before === total && afternoon > 120 ? 60 : 0);
}

/** What a visit takes out of a day. An evening out is more rest than work. */
export function loadOf(place: Place): number {
  return Math.max(LEAST_LOAD, isEvening(place) ? place.visitMinutes / 2 : place.visitMinutes);
}
