import * as z from "zod";
import { TRANSFER_MODES } from "../../core/destination.js";
import { TIMES_OF_DAY } from "../../core/place.js";
import { sourceSchema } from "../../core/result.js";
import { MAX_DAYS } from "../../core/trip.js";
import { tripSchema } from "../../core/trip-schema.js";
import { STOCK_REPLIES } from "../../models/model.js";
import { mapRowSchema } from "../../services/serper-rows.js";
import { MAX_TURNS, NOTICES, OFFLINE_TOOLS } from "./memory.js";

// What a thread holds: version 1. Users store threads, so a change here needs a new version and a migration.

const id = z.string().max(200);
const name = z.string().max(120);
const ids = z.array(id).max(300);

export const planSchema = z.strictObject({
  trip: tripSchema,
  today: z.iso.date(),
  stays: z
    .array(z.strictObject({ id, days: z.int().min(1), arriveBy: z.enum(TRANSFER_MODES).nullable() }))
    .min(1)
    .refine((stays) => stays.reduce((sum, stay) => sum + stay.days, 0) <= MAX_DAYS),
  layout: z
    .array(z.strictObject({ dayTrip: name.nullable(), places: ids.max(14), meals: ids.max(2).nullable() }))
    .max(MAX_DAYS),
  excluded: ids,
  /** Destinations that were asked for and are not on the route. */
  dropped: z.array(z.strictObject({ name, why: z.enum(["days", "unknown", "not_offered"]) })).max(30),
});

const bodySchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("plan"),
    /** On a follow-up: the plan before it, each day's index in that plan, and what each refused edit was about. */
    edit: z
      .strictObject({
        before: planSchema,
        was: z.array(z.int().nullable()).max(MAX_DAYS),
        refused: z.array(name.nullable()).max(30),
      })
      .nullable(),
  }),
  z.strictObject({ type: z.literal("stock"), stock: z.enum(STOCK_REPLIES) }),
  z.strictObject({ type: z.literal("uncovered"), searched: z.boolean() }),
  z.strictObject({ type: z.literal("not_offered") }),
  z.strictObject({ type: z.literal("question") }),
  /** With no text kept, the answer is made again from these calls to the offline tools. */
  z.strictObject({
    type: z.literal("answer"),
    calls: z.array(z.strictObject({ name: z.enum(OFFLINE_TOOLS), args: z.record(name, z.unknown()) })).max(16),
    today: z.iso.date(),
  }),
]);

/** Trip fields, guide ids and codes. A thread with no signature holds this and no more. */
export const factsSchema = z.strictObject({
  turnTimes: z.array(z.iso.datetime()).min(1).max(MAX_TURNS),
  plan: planSchema.nullable(),
  /** The last turn. */
  trip: tripSchema,
  budgetPer: z.strictObject({ day: z.boolean(), person: z.boolean() }),
  mode: z.enum(["live", "offline"]),
  language: z.string().regex(/^[a-z]{2,3}(-\w{2,8})?$/i),
  notices: z.array(z.enum(NOTICES)).max(NOTICES.length),
  body: bodySchema,
});

export const foundTownSchema = z.object({
  /** Null for a town of the guide. */
  town: z
    .object({
      name,
      country: z.string(),

      timeZone: z.string(),
      lat: z.number(),
      lon: z.number(),
    })
    .nullable(),
  sights: z.array(mapRowSchema),
  restaurants: z.array(mapRowSchema),
});

/** Text from askers, models and searches. It is trusted only under a signature. */
export const textSchema = z.object({
  turns: z.array(z.object({ question: z.string(), reply: z.string() })),
  /** Map rows already paid for, by town id. */
  found: z.record(id, foundTownSchema),
  /** The map row that answered a name that the asker gave: a must-see or a hotel. */
  named: z.array(z.object({ asked: name, row: mapRowSchema })),
  picks: ids,
  reasons: z.record(id, z.string()),
  visits: z.record(id, z.object({ minutes: z.int(), best: z.enum(TIMES_OF_DAY).nullable() })),
  tips: z.array(z.object({ text: z.string(), place: id.nullable() })),
  planSources: z.array(sourceSchema),
  /** The last turn's own words. */
  said: z.object({ message: z.string(), sources: z.array(sourceSchema), assumptions: z.array(z.string()) }).nullable(),
});
