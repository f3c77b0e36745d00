import * as z from "zod";

export const MAX_DAYS = 30;
export const MAX_TRAVELLERS = 99;

const name = z.string().min(1).max(120);
const names = z.array(name).max(30);
const time = z.iso.time({ precision: -1 });

/** The trip as the asker stated it: null, false or [] for whatever they did not say. */
export const tripSchema = z.object({
  destinations: z
    .array(
      z.object({
        name,
        country: z.string().length(2).nullable().describe("ISO 3166-1 alpha-2; null for a region that spans several"),
        region: name.optional().describe("The state or province, when the asker named one"),
      }),
    )
    .max(15)
    .describe("As asked: a city, region or country; never the origin"),
  days: z.int().min(1).max(MAX_DAYS).nullable(),
  startDate: z.iso.date().nullable(),
  month: z.int().min(1).max(12).nullable(),
  travellers: z.int().min(1).max(MAX_TRAVELLERS).nullable(),
  budget: z
    .object({ amount: z.number().positive(), currency: z.string().length(3) })
    .nullable()
    .describe("A total for the party"),
  pace: z.enum(["relaxed", "packed"]).nullable(),
  mustSee: names,
  avoid: names,
  interests: names,
  split: z
    .array(z.object({ name, days: z.int().min(1).max(MAX_DAYS) }))
    .max(15)
    .describe("Days asked for in a destination"),
  keepOrder: z.boolean().describe("The asker gave the destinations as a sequence"),
  style: z.enum(["budget", "mid", "luxury"]).nullable(),
  currency: z.string().length(3).nullable().describe("In which to show costs"),
  hotel: name.nullable().describe("A hotel or an area to stay in"),
  transport: z.enum(["car", "train"]).nullable().describe("`train` also stands for going without a car"),
  arrivalTime: time.nullable().describe("Of landing, on the first day"),
  departureTime: time.nullable().describe("Of the flight or train home, on the last day"),
  children: z.boolean(),
  limitedWalking: z.boolean(),
  lateStart: z.boolean(),
  diet: names,
  wishes: names.describe("Anything else that was asked for, which the planner cannot arrange and says so"),
});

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
