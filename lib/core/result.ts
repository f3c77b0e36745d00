import * as z from "zod";
import { LOCAL_MODES, TRANSFER_MODES } from "./destination.js";
import { CATEGORIES } from "./place.js";
import { tripSchema } from "./trip-schema.js";

// The response of POST /api/plan. Every string in it but `reply` is plain text, to be escaped by whoever shows it.

const time = z.string().describe("HH:MM in the day's time zone, 00:00 to 24:00");
const point = { lat: z.number(), lon: z.number() };

const legSchema = z
  .object({ minutes: z.int(), km: z.number(), mode: z.enum(["walk", ...LOCAL_MODES]) })
  .describe("An estimate that errs on the slow side");

const stopSchema = z.object({
  kind: z.enum(["visit", "meal", "transfer"]),
  id: z.string().describe("Unique in the plan, and the same whenever the plan is shown or exported"),
  name: z.string(),
  start: time,
  end: time,
  ...point,
  travel: legSchema.describe("From the stop before, or from the day's `base`"),
  hours: z
    .object({
      open: z
        .array(z.tuple([z.string(), z.string()]))
        .describe("That day's; a span that ends before it starts is overnight"),
      source: z.enum(["guide", "live"]),
      asOf: z.iso.date().describe("When they were written or read"),
    })
    .nullable()
    .describe("Null if unknown"),
  note: z.string(),
  mapUrl: z.url(),
  category: z.enum(CATEGORIES).optional().describe("Visits only"),
  closedOn: z
    .array(z.int())
    .optional()
    .describe("Visits only: the weekdays on which it is shut in that season; 0 is Monday"),
  price: z.object({ amount: z.number(), currency: z.string() }).optional().describe("Typical, for one adult"),
  book: z.boolean().optional().describe("Worth booking ahead"),
  meal: z.enum(["lunch", "dinner"]).optional(),
  transfer: z
    .object({
      mode: z.enum(TRANSFER_MODES),
      minutes: z.int().describe("Door to door"),
      verified: z.boolean().describe("False when the guide has no such connection and it is estimated from distance"),
    })
    .optional()
    .describe("Transfers only. The stop's coordinates are where it arrives"),
});

const daySchema = z.object({
  date: z.iso.date().nullable().describe("Null with no start date"),
  city: z.string().describe("Where the night is spent"),
  timeZone: z.string(),
  dayTrip: z.string().nullable().describe("Where the day is spent, when that is out of town"),
  base: z.object({ name: z.string(), ...point }).describe("The hotel or suggested area, where the day starts and ends"),
  stops: z.array(stopSchema),
  back: legSchema.nullable().describe("From the last stop to the base"),
  notes: z.array(z.string()).describe("Such as a free day, an arrival or a public holiday"),
  mapUrl: z.url().nullable().describe("The day's route"),
});

const itinerarySchema = z.object({
  days: z.array(daySchema),
  cost: z
    .object({
      total: z.number(),
      currency: z.string(),
      lines: z.array(z.object({ label: z.string(), amount: z.number() })),
      note: z.string().describe("Its basis, and what it leaves out"),
    })
    .nullable(),
  unscheduled: z.array(z.object({ name: z.string(), reason: z.string() })).describe("Asked for, but not possible"),
});

export const sourceSchema = z.object({ id: z.string(), title: z.string(), url: z.url({ protocol: /^https?$/ }) });

export const WARNING_CODES = [
  "model_unavailable",
  "search_unavailable",
  "daily_cap",
  "not_covered",
  "unchecked",
  "over_budget",
  "public_holiday",
  "unverified_transfer",
  "unconfirmed",
  "labels_in_english",
  "not_understood",
  "unknown_field",
] as const;
const warningSchema = z.object({ code: z.enum(WARNING_CODES), message: z.string() });

const stepSchema = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()),
  ok: z.boolean(),
  ms: z.number(),
});

export const resultSchema = z.object({
  kind: z.enum(["itinerary", "answer", "clarify"]),
  mode: z.enum(["live", "offline"]),
  reply: z.string().describe("The whole answer as Markdown"),
  language: z.string().describe("BCP 47, of the words that code writes"),
  title: z.string().nullable().describe("Null unless kind is itinerary"),
  message: z
    .string()
    .describe(
      "The answer, or a plan's opening. Lines are paragraphs, `- ` starts a list item, and `[s1]` cites a source",
    ),
  changes: z.array(z.string()).describe("On a follow-up, how the plan differs from the last"),
  trip: tripSchema,
  assumptions: z.array(z.string()),
  itinerary: itinerarySchema.nullable(),
  tips: z.array(z.string()).describe("`[s1]` cites a source"),
  sources: z.array(sourceSchema),
  warnings: z.array(warningSchema),
  enquiry: z.object({ label: z.string(), url: z.url() }).nullable().describe("The owner's link, shown with each plan"),
  steps: z.array(stepSchema),
  data: z
    .array(z.object({ tool: z.string(), value: z.unknown() }))
    .describe("In full, what the tools behind an answer found"),
  usage: z.object({ modelCalls: z.int(), promptTokens: z.int(), completionTokens: z.int(), searchCredits: z.int() }),
  thread: z.string().describe("Opaque. Send it back to follow up, or alone to get this result again in any format"),
});

export type Leg = z.infer<typeof legSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type Day = z.infer<typeof daySchema>;
export type Itinerary = z.infer<typeof itinerarySchema>;
export type Source = z.infer<typeof sourceSchema>;
export type Warning = z.infer<typeof warningSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Usage = Result["usage"];
