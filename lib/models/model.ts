import type { Command, Review } from "../core/command.js";
import type { TransferMode } from "../core/destination.js";
import type { Point } from "../core/geo.js";
import type { Result, Stop, Suggestion } from "../core/result.js";
import type { Notice, StockReply } from "../core/stock.js";
import { type BudgetPer, emptyTrip, type Trip } from "../core/trip.js";
import type { ComposedDay } from "../plan/composed-items.js";
import type { Plan, Prose } from "../plan/plan.js";
import type { ProposedBase } from "../plan/route/draft.js";
import { FOR_THE_TRIP, type Thread } from "../plan/thread/thread.js";
import type { Brief, Choices } from "../planner/brief.js";
import type { Shortlist } from "../planner/candidates.js";
import type { TripDay } from "../planner/days.js";
import type { Finding, ToolCall } from "../tools/registry.js";

/** A day of the plan that a follow-up would change. */
export interface DayOutline {
  date: string | null;
  city: string;
  dayTrip: string | null;
  /** In order of time. */
  stops: Pick<Stop, "kind" | "id" | "name" | "start" | "end" | "meal" | "pinned">[];
}

/** What is known of the conversation when a question is read. */
export interface Conversation {
  question: string;
  /** The asker's date. */
  today: string;
  /** Of the conversation so far; null on a first turn that names none. */
  language: string | null;
  /** The trip so far, from earlier turns and the request's fields. */
  trip: Trip;
  /** Empty when there is no plan. */
  plan: DayOutline[];
  /** The plan in full, with its cost and issues, for a question about it. Null when there is none. */
  showPlan(): Promise<Pick<Result, "itinerary" | "issues" | "tips"> | null>;
  /** The last turn asked where to go, so a bare place name completes that request. */
  awaitingDestination: boolean;
  /** What the last turn offered, which "yes" or "the second one" takes up. */
  offers: Suggestion[];
  turns: Thread["turns"];
}

/** A map search that a model wants for a plan. */
export interface Proposal {
  /** A kind of place, or a name. */
  what: string;
  /** A town of the route, or else a day trip from one. */
  where: string;
  /** The way to a day trip. */
  by: TransferMode | null;
}

/** A model's first turn: what the asker wants. */
export interface Reading {
  /**
   * `plan`: a trip. One to the present plan's own destination changes that plan, unless it is `afresh`.
   * `review`: a verdict on their own plan, which is `review` or, if that is null, the trip's split of days.
   * `show`: the plan as it stands.
   */
  intent: "plan" | "afresh" | "review" | "edit" | "show" | "answer" | "clarify";
  /** Only what this question states. A sum in no stated currency has `NO_CURRENCY`. */
  trip: Trip;
  /** What `trip.budget` is counted by. Code turns it into a total once the length and the party are settled. */
  budgetPer: BudgetPer;
  /** BCP 47. */
  language: string;
  /** Empty leaves the route to the guide. */
  bases: ProposedBase[];
  proposals: Proposal[];
  /** For an edit: the days, counted from 1, that are to be composed anew. */
  redo: number[];
  /** Their days are numbered as the plan stood before any of them. */
  commands: Command[];
  review: Review | null;
  /** Beside a plan, they answer a question that came with it. */
  calls: ToolCall[];
  /** The answer or the question back, when no tool is needed. */
  reply: { text: string } | { stock: StockReply } | null;
  /** How anything ambiguous was read, such as "Read 03/04 as 3 April." */
  assumptions: string[];
  /** Next steps to show with the reply. */
  offers: Suggestion[];
}

/** The days of a plan that a model is to compose, with what is fixed on them. */
export interface Composition {
  days: TripDay[];
  brief: Brief;
  /** For days of the current plan, its tips. Null for a new plan. */
  revises: { tips: string[] } | null;
}

/** What a model writes from. */
export interface Dossier {
  conversation: Conversation;
  trip: Trip;
  language: string;
  findings: Finding[];
  /** For a plan: each stay's places to choose from. Null when an answer is wanted. */
  shortlists: (() => Shortlist[]) | null;
  composition?: Composition;
  /** A plan was asked for, but there is no map data to make one from. */
  unplannable: boolean;
}

/** A model's later turn: more tool calls, or else the answer or the makings of a plan. */
export interface Writing extends Choices, Pick<Prose, "reasons" | "tips">, Pick<Plan, "prices"> {
  calls: ToolCall[];
  /** An answer, or a plan's opening. Empty when there is nothing to say. */
  reply: string;
  /** Beside a plan: the answer to a question that came with it. */
  aside: string;
  days: ComposedDay[];
  /** Of the tips that a revised plan had, the positions of those that no longer hold. */
  staleTips: number[];
  /** Where to sleep, in a town by its id. */
  lodgings: { town: string; name: string; near: Point | null }[];
  /** Names and lines of the guide in the asker's language, by their English. Null when none were asked for. */
  translations: Record<string, string> | null;
  /** What the asker should know of how far the reply can be trusted. */
  notices: Notice[];
}

/** One request's model. Either method throws `Unavailable` when it can give nothing usable. */
export interface Model {
  readonly mode: "live" | "offline";
  read(conversation: Conversation): Promise<Reading>;
  write(dossier: Dossier): Promise<Writing>;
  /** Those of the lines that it could translate, by their English. The rules have no way to. */
  translate?(lines: string[], language: string): Promise<Record<string, string>>;
}

/** How the rules read the same question. Null when they refuse it. */
export type SecondOpinion = () => Promise<Reading | null>;

export interface LiveModel extends Required<Pick<Model, "write" | "translate">> {
  read(conversation: Conversation, byRules: SecondOpinion): Promise<Reading>;
}

export function blankReading(intent: Reading["intent"], language: string): Reading {
  return {
    ...{ intent, language, trip: emptyTrip(), budgetPer: FOR_THE_TRIP, review: null, reply: null },
    ...{ bases: [], proposals: [], redo: [], commands: [], calls: [], assumptions: [], offers: [] },
  };
}

export function plainWriting(reply: string): Writing {
  return {
    ...{ calls: [], reply, aside: "", notices: [], translations: null },
    ...{ picks: [], excluded: [], days: [], lodgings: [], reasons: {}, tips: [], staleTips: [] },
  };
}
