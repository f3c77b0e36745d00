import type { Refusal } from "../../core/refusal.js";
import type { Source, Suggestion } from "../../core/result.js";
import type { Notice, StockReply } from "../../core/stock.js";
import { type BudgetPer, emptyTrip, type Trip } from "../../core/trip.js";
import type { Plan } from "../plan.js";

/** A conversation so far. The server keeps none: it goes out sealed with each result, and comes back with the next request. */
export interface Thread {
  plan: Plan | null;
  /** The ids of stops that the plan once had, so that a calendar can cancel them. */
  removed: string[];
  /** Oldest first. `at` is an ISO instant. Without a signature they hold no text. */
  turns: { at: string; question: string; reply: string }[];
  last: LastTurn;
}

/** Enough of the last turn to give its result again. */
export interface LastTurn {
  shown: Shown;
  trip: Trip;
  /** What `trip.budget` is counted by, until there is a plan to make it a total. */
  budgetPer: BudgetPer;
  mode: "live" | "offline";
  language: string;
  /** The asker's date. */
  today: string;
  notices: Notice[];
  assumptions: string[];
  /** What a "yes" would take up. */
  offers: Suggestion[];
  /** An answer's own words. Without a signature they are made again from `calls`. */
  said: { message: string; sources: Source[] } | null;
  calls: { name: (typeof OFFLINE_TOOLS)[number]; args: Record<string, unknown> }[];
}

export interface ShownPlan {
  type: "plan";
  /** The plan that it was changed from in this turn. */
  from: Plan | null;
  refusals: Refusal[];
  note: StockReply | null;
}

export type Shown =
  | ShownPlan
  | { type: "stock"; stock: StockReply }
  | { type: "uncovered"; searched: boolean }
  | { type: "not_offered" | "question" | "answer" };

export const MAX_TURNS = 8;
export const MOST_UNDOS = 10;
export const MOST_REMOVED = 300;

/** An unsigned thread can be forged, so it may not reach an owner's own tools. */
export const OFFLINE_TOOLS = ["guide", "currency", "calculate", "clock"] as const;

export const FOR_THE_TRIP: BudgetPer = { day: false, person: false };
export const AS_IT_STANDS: ShownPlan = { type: "plan", from: null, refusals: [], note: null };

/** A turn that showed a plan and said nothing. */
export function silentTurn({ mode, language, today }: Pick<LastTurn, "mode" | "language" | "today">): LastTurn {
  return {
    ...{ shown: AS_IT_STANDS, trip: emptyTrip(), budgetPer: FOR_THE_TRIP, mode, language, today },
    ...{ notices: [], assumptions: [], offers: [], said: null, calls: [] },
  };
}

/** The trip that a follow-up is about. */
export function tripSoFar(thread: Thread | null): Trip {
  if (!thread) return emptyTrip();
  return thread.plan && !isAwaitingDestination(thread) ? thread.plan.trip : thread.last.trip;
}

export function isAwaitingDestination({ last: { shown }, plan }: Thread): boolean {
  return shown.type === "stock" ? shown.stock === "where_to" : !plan && shown.type !== "answer";
}
