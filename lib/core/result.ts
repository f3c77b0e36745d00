import * as z from "zod";
import { commandSchema } from "./command.js";
import { CATEGORIES } from "./place.js";
import { JOURNEY_MODES, LEG_MODES, MEALS } from "./timetable.js";
import { tripSchema } from "./trip-schema.js";

// The response of POST /api/plan. Every string in it but `reply` is plain text, to be escaped by whoever shows it.

const time = z.string().describe("HH:MM in the day's time zone, 00:00 to 24:00");
const point = { lat: z.number(), lon: z.number() };

const legSchema = z
  .object({
    minutes: z.int(),
    km: z.number(),
    mode: z.enum(LEG_MODES),
    mapUrl: z.url().optional().describe("Directions"),
  })
  .describe("An estimate that errs on the slow side");

const stopSchema = z.object({
  kind: z.enum(["visit", "meal", "transfer", "busy"]),
  id: z.string().describe("Unique in the plan, and the same whenever the plan is shown or exported"),
  name: z.string(),
  start: time,
  end: time,
  local: z
    .object({
      start: time,
      end: time,
      timeZone: z.string().describe("Where it starts"),
      daysLater: z.int().describe("By the calendar where it ends"),
    })
    .optional()
    .describe(
      "The times on the clocks where it starts and ends, when those are not the day's. A stop before an eastward flight over the date line has them in `start` and `end` too",
    ),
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
  url: z.url().optional().describe("The venue's own or booking page"),
  wiki: z.string().optional().describe("The title of its article in the English Wikipedia"),
  pinned: z.boolean().optional().describe("The traveller fixed its time"),
  category: z.enum(CATEGORIES).optional().describe("Visits only"),
  closedOn: z
    .array(z.int())
    .optional()
    .describe("Visits only: the weekdays on which it is shut in that season; 0 is Monday"),
  price: z.object({ amount: z.number(), currency: z.string() }).optional().describe("Typical, for one adult"),
  book: z.boolean().optional().describe("Worth booking ahead"),
  meal: z.enum(MEALS).optional(),
  transfer: z
    .object({
      mode: z.enum(JOURNEY_MODES),
      minutes: z.int().describe("Door to door"),
      verified: z.boolean().describe("False when the guide has no such connection and its time is an estimate"),
      continued: z.boolean().optional().describe("The rest of a journey that began on an earlier day"),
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
      budget: z.number().optional().describe("What the asker's budget leaves for these, in `currency`"),
      note: z.string().describe("Its basis, and what it leaves out"),
    })
    .nullable(),
  unscheduled: z.array(z.object({ name: z.string(), reason: z.string() })).describe("Asked for, but not possible"),
  links: z
    .array(z.object({ kind: z.enum(["flights", "stay", "transport"]), title: z.string(), url: z.url() }))
    .describe("Searches filled in with the trip's places, dates and party"),
  alternatives: z
    .array(z.array(z.object({ id: z.string(), name: z.string() })))
    .describe("For each day, good sights that are open then and not in the plan"),
});

/** The first six raise the warning `has_issues`. */
export const ISSUE_TYPES = [
  "closed",
  "wrong_city",
  "hours",
  "overlap",
  "too_far",
  "overloaded",
  "detour",
  "unknown_place",
] as const;

const issueSchema = z.object({
  type: z.enum(ISSUE_TYPES),
  day: z.int().describe("Counted from 1"),
  place: z.string().nullable().describe("The stop's name; null when it is about the whole day"),
  message: z.string(),
  fix: z.array(commandSchema).describe("Send these as `commands`. Empty when only the traveller can mend it"),
});

export const suggestionSchema = z.union([
  z.object({ label: z.string().max(300), question: z.string().max(1000) }),
  z.object({ label: z.string().max(300), commands: z.array(commandSchema).max(50) }),
]);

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
  "has_issues",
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
  labels: z
    .record(z.string(), z.string())
    .optional()
    .describe("For a language with no table: a model's translations of the English labels"),
  title: z.string().nullable().describe("Null unless kind is itinerary"),
  message: z
    .string()
    .describe(
      "The answer, or a plan's opening. Lines are paragraphs, `- ` starts a list item, `|` a table's row, and `[s1]` cites a source",
    ),
  changes: z.array(z.string()).describe("On a follow-up, how the plan differs from the last"),
  trip: tripSchema,
  assumptions: z.array(z.string()),
  itinerary: itinerarySchema.nullable(),
  issues: z.array(issueSchema).describe("Of the itinerary as shown, the worst first"),
  verdict: z.enum(["works", "tight", "fails"]).nullable().describe("Null unless a plan was handed in"),
  suggestions: z.array(suggestionSchema).describe("Next steps that this server can take. Send one with the thread"),
  tips: z.array(z.string()).describe("`[s1]` cites a source"),
  sources: z.array(sourceSchema),
  warnings: z.array(warningSchema),
  enquiry: z.object({ label: z.string(), url: z.url() }).nullable().describe("The owner's link, shown with each plan"),
  steps: z.array(stepSchema),
  data: z
    .array(z.object({ tool: z.string(), value: z.unknown() }))
    .describe("In full, what the tools behind an answer found"),
  usage: z.object({ modelCalls: z.int(), promptTokens: z.int(), completionTokens: z.int(), searchCredits: z.int() }),
  calendar: z
    .object({ id: z.string(), removed: z.array(z.string()) })
    .nullable()
    .describe("For calendar files: an id that lasts as long as the plan, and the ids of stops that it once had"),
  link: z.string().nullable().describe("Opens the plan, without the conversation, on the planner page"),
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
export type Issue = z.infer<typeof issueSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;
