import { addDays, daysBetween } from "../core/calendar.js";
import type { TransferMode } from "../core/destination.js";
import type { Point } from "../core/geo.js";
import type { Source } from "../core/result.js";
import type { Meal, TimedStop, Timetable } from "../core/timetable.js";
import type { Translation } from "../core/translation.js";
import type { BudgetPer, Trip } from "../core/trip.js";
import type { Guide } from "../guide/guide.js";
import type { TownOutline } from "../guide/towns.js";
import { type Finds, NO_FINDS } from "../places/finds.js";
import type { OwnPlace } from "../places/own.js";
import type { Brief, Choices, Prices, Stay } from "../planner/brief.js";

/** A trip as it stands. It is a value: `apply` makes a new one, and showing it schedules nothing. */
export interface Plan extends Choices {
  /** It lasts through every change. */
  id: string;
  /** As the traveller stated it. */
  trip: Trip;
  stays: PlanStay[];
  days: PlanDay[];
  holds: Hold[];
  blocks: Block[];
  /** Destinations that were asked for and are not on the route, and sights that a model put where there was `no_time`. */
  dropped: { name: string; why: "days" | "unknown" | "not_offered" | "no_time" }[];
  own: OwnPlace[];
  finds: Finds;
  forecasts: Brief["forecasts"];
  prose: Prose;
  ways?: { arrival?: EndWay; departure?: EndWay };
  prices?: Prices;
  /** What the budget was stated by, if not by the trip. Its total follows the length and the party. */
  budgetPer?: BudgetPer;
  /** It was the traveller's own, so it gets a verdict. */
  handedIn: boolean;
  /** As it was before the last change. */
  before: Plan | null;
}

/** A model's word on the way in or out. It holds while the trip begins or ends in that town, by that gateway. */
export interface EndWay {
  town: string;
  /** Null when the traveller gave no time, and the way is a stop of the day. */
  gateway: string | null;
  minutes: number;
}

export interface PlanStay extends TownOutline, Pick<Stay, "days" | "base"> {
  /** A model's word on the way there. */
  arriveBy: TransferMode | null;
  booked: (NonNullable<Stay["booked"]> & { mode: TransferMode | null }) | null;
}

export interface PlanDay extends Timetable {
  /** It stays with the day when others are added or removed. */
  key: number;
  /** The traveller has made it as it is, so it is not planned afresh unasked. */
  shaped: boolean;
}

/** A visit or a meal that the traveller has fixed to a day, and perhaps to a time or a turn. */
export interface Hold {
  /** A booking keeps its calendar date. A stop of a pasted plan is the only kind that `lighten` may drop. */
  by: "booking" | "move" | "paste";
  place: string;
  /** An index. A booking's is out of range once the trip has been shifted away from it. */
  day: number;
  /** Minutes from local midnight. */
  start: number | null;
  minutes: number | null;
  meal: Meal | null;
  position: number | null;
}

/** Busy hours. */
export interface Block {
  /** As a hold's; null for every day. */
  day: number | null;
  start: number;
  end: number;
  label: string;
  place: string | null;
}

/** A model's words. They are shown only from a signed thread. */
export interface Prose {
  opening: string;
  /** Why to go, in place of the guide's line, by `reasonKey`. */
  reasons: Record<string, string>;
  /** One that is about a place goes if that place does. */
  tips: { text: string; place: string | null }[];
  sources: Source[];
  /** A line for each day that it composed, by the day's key. It is emptied when the day's stops change. */
  days?: Record<number, string>;
  translation?: Translation;
}

/** A place's id. Busy hours and journeys have none, and their lines hold only on that day and at that hour. */
export function reasonKey(stop: TimedStop, dayKey: number): string {
  return stop.kind === "busy" || stop.kind === "transfer"
    ? `${stop.kind}/${dayKey}/${stop.start}-${stop.end}`
    : stop.id;
}

/** Where among the reasons the line for an `EndWay` is kept. */
export function wayKey(end: keyof Brief["ends"]): string {
  return `way/${end}`;
}

export function linesIn({ opening, reasons, tips, days = {} }: Prose): string[] {
  const lines = [...opening.split("\n"), ...Object.values(reasons), ...Object.values(days)];
  return [...lines, ...tips.map(({ text }) => text)].filter(Boolean);
}

export const NO_PROSE: Prose = { opening: "", reasons: {}, tips: [], sources: [] };

/** What is so today, on this server. A plan is changed and checked against it. */
export interface Facts {
  guide: Guide;
  /** The traveller's date. Days before it are past. */
  today: string;
  /** The owner's hotel. */
  homeBase: (Point & { name: string }) | null;
  /** Whether the owner lets a town be planned. */
  offers(town: { id: string; name: string; country: string }): boolean;
}

export function blankPlan(id: string, trip: Trip, stays: PlanStay[]): Plan {
  return {
    ...{ id, trip, stays, days: [], holds: [], blocks: [], picks: [], excluded: [], dropped: [], own: [] },
    ...{ finds: NO_FINDS, forecasts: {}, prose: NO_PROSE, handedIn: false, before: null },
  };
}

export function lengthOf({ stays }: Pick<Plan, "stays">): number {
  return stays.reduce((sum, stay) => sum + stay.days, 0);
}

export function dateOf({ trip }: Pick<Plan, "trip">, index: number): string | null {
  return trip.startDate && addDays(trip.startDate, index);
}

/** Whether a model put the day in order. Its stops are held as a pasted plan's are. */
export function isComposed({ handedIn, holds }: Plan, index: number): boolean {
  return !handedIn && holds.some(({ by, day }) => by === "paste" && day === index);
}

/** Whether a model wrote the day, even one that is only a journey and so holds no stop. */
export function isWrittenByModel({ prose }: Plan, day: PlanDay | undefined): boolean {
  return day !== undefined && prose.days?.[day.key] !== undefined;
}

export function hasComposedDays({ prose }: Plan): boolean {
  return Object.keys(prose.days ?? {}).length > 0;
}

/** How many of its days are over. */
export function pastDays(plan: Plan, today: string): number {
  const { startDate } = plan.trip;
  return startDate ? Math.min(plan.days.length, Math.max(0, daysBetween(startDate, today))) : 0;
}

/** Bounds the work of ordering a day. */
export const MOST_FIXED_A_DAY = 24;

export function mostFixedOnADay({ holds, blocks }: Plan): number {
  const counts = new Map<number | null, number>();
  for (const { day } of [...holds, ...blocks]) counts.set(day, (counts.get(day) ?? 0) + 1);
  const daily = counts.get(null) ?? 0;
  counts.delete(null);
  return daily + Math.max(0, ...counts.values());
}
