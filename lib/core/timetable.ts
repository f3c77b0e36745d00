import { LOCAL_MODES, TRANSFER_MODES } from "./destination.js";
import type { Point } from "./geo.js";

export const MEALS = ["lunch", "dinner"] as const;
export type Meal = (typeof MEALS)[number];
/** What a model may say that an item of its day is. A pause is a rest or a chore. */
export const ITEM_KINDS = [...MEALS, "travel", "pause"] as const;

export const LEG_MODES = ["walk", "bike", ...LOCAL_MODES] as const;

/** On a walking or a cycling holiday, the way to the next town is the day itself. */
export const JOURNEY_MODES = [...TRANSFER_MODES, "walk", "bike"] as const;
export type JourneyMode = (typeof JOURNEY_MODES)[number];

export interface Leg {
  minutes: number;
  km: number;
  mode: (typeof LEG_MODES)[number];
}

export const NO_LEG: Leg = { minutes: 0, km: 0, mode: "walk" };

interface Timed extends Point {
  name: string;
  /** Minutes from midnight in the day's zone. A journey may start before 0 or end after 1440. */
  start: number;
  end: number;
  /** From the stop before, or from where the night was spent. */
  leg: Leg;
}

export type TimedVisit = Timed & { kind: "visit"; id: string };
/** `id` is the eatery's, or "" for a meal near the stop that it is named after. */
export type TimedMeal = Timed & { kind: "meal"; id: string; meal: Meal; where: "restaurant" | "area" | "near" };
/** Its name and position are those of where it arrives. */
export type TimedTransfer = Timed & {
  kind: "transfer";
  id: "journey" | "out" | "back";
  from: string;
  mode: JourneyMode;
  verified: boolean;
};
export type TimedStop = TimedVisit | TimedMeal | TimedTransfer | (Timed & { kind: "busy" });

/** A day as it was scheduled. It holds enough to be shown though the guide has since changed. */
export interface Timetable {
  timeZone: string;
  /** Its name is "" for the centre of a town that has no suggested area. */
  base: Point & { name: string };
  dayTrip: string | null;
  stops: TimedStop[];
  /** From the last stop to the base. */
  back: Leg;
}

export function visitsOf({ stops }: Timetable): TimedVisit[] {
  return stops.filter((stop) => stop.kind === "visit");
}
