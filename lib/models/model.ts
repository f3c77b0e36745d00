import type { TransferMode } from "../core/destination.js";
import type { Place, TimeOfDay } from "../core/place.js";
import type { Edit, Trip } from "../core/trip.js";
import type { Choices, Stay } from "../planner/brief.js";
import type { Finding, ToolCall } from "../tools/registry.js";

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
  arriveBy: TransferMode | null;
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

export const FOR_THE_TRIP: Reading["budgetPer"] = { day: false, person: false };

/** What a model writes from. */
export interface Dossier {
  conversation: Conversation;
  trip: Trip;
  language: string;
  findings: Finding[];
  /** For a plan: each stay with the places to choose from, best first. Null when an answer is wanted. */
  stays: (Pick<Stay, "town" | "days"> & { candidates: Place[] })[] | null;
  /** A plan was asked for, but there is no map data to make one from. */
  unplannable: boolean;
}

/** A model's later turn: more tool calls, or else the answer or the makings of a plan. */
export interface Writing {
  calls: ToolCall[];
  /** Empty when there is nothing to say. */
  reply: string;
  choices: Choices;
  /** For places that only a map search knows, by id. */
  visits: Record<string, { minutes: number; best: TimeOfDay | null }>;
  /** One that is about a place goes if that place does not fit. */
  tips: { text: string; place: string | null }[];
}

/** One request's model. Either method throws `Unavailable` when it can give nothing usable. */
export interface Model {
  mode: "live" | "offline";
  read(conversation: Conversation): Promise<Reading>;
  write(dossier: Dossier): Promise<Writing>;
}

export function plainWriting(reply: string): Writing {
  return { calls: [], reply, choices: { picks: [], excluded: [], reasons: {} }, visits: {}, tips: [] };
}
