import type { Edit, Trip } from "../core/trip.js";

export interface ToolCall {
  name: string;
  args: Record<string, unknown>;
}

/** Replies that code words, in the asker's language. */
export const STOCK_REPLIES = [
  "greeting",
  "thanks",
  "where_to",
  "no_plan_yet",
  "edit_unclear",
  "off_topic",
  "unreadable",
  "unknown",
  "no_booking",
] as const;
export type StockReply = (typeof STOCK_REPLIES)[number];

/** What is known of the conversation when a question is read. */
export interface Conversation {
  question: string;
  /** The asker's date. */
  today: string;
  /** The trip so far, from earlier turns and the request's fields. */
  trip: Trip;
  /** The plan that a follow-up would change: each day's town and sights. Empty when there is none. */
  plan: { city: string; sights: string[] }[];
  /** The last turn asked where to go, so a bare place name completes that request. */
  awaitingDestination: boolean;
  /** Earlier turns, oldest first. `at` is an ISO instant. A thread that is not signed holds no text. */
  turns: { at: string; question: string; reply: string }[];
}

/** A town to sleep in, as a model proposes it. */
export interface ProposedBase {
  town: string;
  country: string;
  days: number;
  arriveBy: "train" | "bus" | "car" | "ferry" | "flight" | null;
  island: string | null;
}

/** A model's first turn: what the asker wants. */
export interface Reading {
  intent: "plan" | "edit" | "answer" | "clarify";
  /** Only what this question states. */
  trip: Trip;
  /** What `trip.budget` is counted by. Code turns it into a total once the length and the party are settled. */
  budgetPer: { day: boolean; person: boolean };
  /** BCP 47. */
  language: string;
  /** Empty leaves the route to the guide. */
  bases: ProposedBase[];
  edits: Edit[];
  calls: ToolCall[];
  /** The answer or the question back, when no tool is needed. */
  reply: { text: string } | { stock: StockReply } | null;
  /** How anything ambiguous was read, such as "Read 03/04 as 3 April." */
  assumptions: string[];
}
