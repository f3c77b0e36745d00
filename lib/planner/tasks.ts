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
  lunch: { early: 45, late: 100, minutes: 60 },
  dinner: { early: 30, late: 90, minutes: 75 },
};
/** A visit longer than this takes its day, and lunch is eaten on the spot. */
export const WHOLE_DAY_MINUTES = 240;
/** Even a fountain takes finding, looking at and leaving. This also bounds the stops in a day. */
const LEAST_LOAD = 50;

export function visitTask(place: Place, frame: Frame, anyTime: boolean): VisitTask {
  const ideal = place.best === "morning" ? frame.from : null;
  return { place, at: place, minutes: visitMinutes(place), starts: startWindows(place, frame, anyTime), ideal };
}

/** Those of `meals` that the frame has time for. */
export function mealTasks(frame: Frame, meals: Meal[]): MealTask[] {
  return meals.flatMap((meal) => {
    const { early, late, minutes } = MEALS[meal];
    const ideal = frame.mealTimes[meal];
    // Someone who gets in a little after the usual hours still eats.
    const latest = Math.max(ideal + late, Math.min(frame.from + 15, ideal + late + 45));
    const starts: Span = [Math.max(frame.from, ideal - early), Math.min(latest, frame.until - minutes)];
    return starts[0] <= starts[1] ? [{ meal, eatery: null, at: null, minutes, starts: [starts], ideal }] : [];
  });
}

/** What a visit takes out of a day. An evening out is more rest than work. */
export function loadOf(place: Place): number {
  return Math.max(LEAST_LOAD, isEvening(place) ? place.visitMinutes / 2 : place.visitMinutes);
}
