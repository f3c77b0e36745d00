import type * as z from "zod";
import type { tripSchema } from "./trip-schema.js";

export const MAX_DAYS = 30;
export const MAX_TRAVELLERS = 99;
export const MAX_DESTINATIONS = 15;
/** In each of a trip's lists, such as its must-sees. */
export const MAX_NAMES = 30;
export const MAX_NAME_LENGTH = 120;

export type Trip = z.infer<typeof tripSchema>;

export function emptyTrip(): Trip {
  return {
    destinations: [],
    days: null,
    startDate: null,
    month: null,
    travellers: null,
    budget: null,
    pace: null,
    mustSee: [],
    avoid: [],
    interests: [],
    split: [],
    keepOrder: false,
    style: null,
    currency: null,
    hotel: null,
    transport: null,
    arrivalTime: null,
    departureTime: null,
    children: false,
    limitedWalking: false,
    lateStart: false,
    diet: [],
    wishes: [],
  };
}

/** With no count given: one adult, or two adults and two children if there are children. */
export function partySize({ travellers, children }: Trip): number {
  return travellers ?? (children ? 4 : 1);
}

export const EDIT_OPS = [
  "lighten",
  "fill",
  "add",
  "remove",
  "swap",
  "move",
  "add_days",
  "remove_days",
  "cheaper",
] as const;

/**
 * A change to an existing plan. New dates, lengths, paces and the like are not edits: they arrive as trip fields.
 * - `lighten`, `fill`: fewer or more sights on `day`, or on every day when it is null.
 * - `add`: `place` (a name, or a kind such as "a museum"), on `day` if given. `move`: `place` to `day`.
 * - `remove`: `place` (a name or a kind). `swap`: `place` for `want` (a name, a kind, or null for anything).
 * - `add_days`: `count` more, in the town `place` if given. `remove_days`: `day` itself, or else the last `count`.
 */
export interface Edit {
  op: (typeof EDIT_OPS)[number];
  /** Counted from 1. */
  day: number | null;
  place: string | null;
  want: string | null;
  count: number | null;
}
