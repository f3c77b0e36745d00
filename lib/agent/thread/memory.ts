import type * as z from "zod";
import { emptyTrip } from "../../core/trip.js";
import type { factsSchema, foundTownSchema, planSchema, textSchema } from "./format.js";

export const MAX_TURNS = 8;

/** An unsigned thread can be forged, so it may not reach an owner's own tools. */
export const OFFLINE_TOOLS = ["guide", "currency", "calculate", "clock"] as const;

export const NOTICES = [
  "model_unavailable",
  "search_unavailable",
  "daily_cap",
  "unchecked",
  "not_covered",
  "not_understood",
] as const;

export type Facts = z.infer<typeof factsSchema>;
export type Text = z.infer<typeof textSchema>;
export type PlanRecord = z.infer<typeof planSchema>;
export type FoundTown = z.infer<typeof foundTownSchema>;
export type Notice = (typeof NOTICES)[number];

export interface Memory {
  facts: Facts;
  text: Text;
}

/** What a turn came to. The rest of the memory carries over. */
export interface Outcome {
  body: Facts["body"];
  plan?: PlanRecord;
  text?: Partial<Text>;
  message?: string;
}

export function emptyText(): Text {
  return { turns: [], found: {}, named: [], picks: [], reasons: {}, visits: {}, tips: [], planSources: [], said: null };
}

/** The trip that a follow-up is about. */
export function tripSoFar(memory: Memory | null) {
  return memory
    ? isAwaitingDestination(memory)
      ? memory.facts.trip
      : (memory.facts.plan?.trip ?? memory.facts.trip)
    : emptyTrip();
}

export function isAwaitingDestination({ facts: { body, plan } }: Memory): boolean {
  return body.type === "stock" ? body.stock === "where_to" : !plan && body.type !== "answer";
}
