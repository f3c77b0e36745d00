import * as z from "zod";
import { DAY_MINUTES } from "../../core/clock.js";
import { CATEGORIES } from "../../core/place.js";
import { REFUSALS, type Refusal } from "../../core/refusal.js";
import { suggestionSchema } from "../../core/result.js";
import { STOCK_REPLIES } from "../../core/stock.js";
import { slug } from "../../core/text.js";
import { JOURNEY_MODES, LEG_MODES, MEALS, type TimedStop } from "../../core/timetable.js";
import { translationSchema } from "../../core/translation.js";
import { emptyTrip, MAX_DAYS } from "../../core/trip.js";
import { blankPlan, lengthOf, MOST_FIXED_A_DAY, mostFixedOnADay, type Plan, type PlanDay } from "../plan.js";
import * as field from "./fields.js";
import { MAX_TURNS, MOST_REMOVED, MOST_UNDOS, silentTurn, type Thread } from "./thread.js";

// Reads what pack.ts writes. Users store threads, so once released this may only grow by optional fields.

const { id, name, lat, lon } = field;
const minutes = z.int().min(-10_000).max(10_000);
const ofDay = z.int().min(0).max(DAY_MINUTES);
const dayIndex = z.int().min(-100_000).max(100_000);
const price = z.number().min(0).max(1e10);
const base = z.object({ name, lat, lon });
const leg = [z.int().min(0).max(100_000), z.number().min(0).max(30_000), z.enum(LEG_MODES)] as const;
const row = [name, lat, lon, minutes, minutes, ...leg] as const;

const stopRow = z.union([
  z.tuple([...row, z.literal("visit"), id.optional()]),
  z.tuple([...row, z.enum(MEALS), z.enum(["restaurant", "area", "near"]), id]),
  z.tuple([...row, z.enum(["journey", "out", "back"]), z.enum(JOURNEY_MODES), z.boolean(), name]),
  z.tuple([...row, z.literal("busy")]),
]);

const day = z
  .tuple([
    z.int().min(0),
    id,
    field.timeZone,
    z.tuple([name, lat, lon]).transform(([name, lat, lon]) => ({ name, lat, lon })),
    name.nullable(),
    z.boolean(),
    z.tuple([...leg]),
    z.array(stopRow).max(40),
  ])
  .transform(([key, town, timeZone, base, dayTrip, shaped, [minutes, km, mode], rows]): PlanDay => {
    const stops: TimedStop[] = [];
    for (const each of rows) stops.push(toStop(each, stops.at(-1)?.end ?? 0, town));
    return { timeZone, base, dayTrip, stops, back: { minutes, km, mode }, key, shaped };
  });

function toStop(stop: z.output<typeof stopRow>, free: number, town: string): TimedStop {
  const [name, lat, lon, wait, length, minutes, km, mode] = stop;
  const timed = { name, lat, lon, start: free + wait, end: free + wait + length, leg: { minutes, km, mode } };
  switch (stop[8]) {
    case "visit":
      return { kind: "visit", id: stop[9] ?? `${town}/${slug(name)}`, ...timed };
    case "busy":
      return { kind: "busy", ...timed };
    case "lunch":
    case "dinner":
      return { kind: "meal", meal: stop[8], where: stop[9], id: stop[10], ...timed };
    default:
      return { kind: "transfer", id: stop[8], mode: stop[9], verified: stop[10], from: stop[11], ...timed };
  }
}

const stay = z.object({
  ...{ id, name, country: z.string().max(2), timeZone: field.timeZone, lat, lon, base },
  days: z.int().min(1),
  arriveBy: field.transferMode.nullable(),
  booked: z.object({ leaves: ofDay, arrives: ofDay.nullable(), mode: field.transferMode.nullable() }).nullable(),
});
const hold = z.object({
  by: z.enum(["booking", "move", "paste"]),
  ...{ place: id, day: dayIndex, start: ofDay.nullable(), minutes: ofDay.nullable() },
  ...{ meal: z.enum(MEALS).nullable(), position: z.int().min(0).max(100).nullable() },
});
const endWay = z.object({ town: id, gateway: name.nullable(), minutes: ofDay });
const forecast = z.object({
  highC: z.number(),
  lowC: z.number(),
  rainMm: z.number(),
  wet: z.array(z.tuple([ofDay, ofDay])).max(24),
});

const planChanges = z
  .object({
    id,
    trip: field.trip,
    stays: z.array(stay).min(1).max(MAX_DAYS),
    holds: z.array(hold).max(MAX_DAYS * MOST_FIXED_A_DAY),
    blocks: z
      .array(z.object({ day: dayIndex.nullable(), start: ofDay, end: ofDay, label: name, place: id.nullable() }))
      .max(MAX_DAYS * MOST_FIXED_A_DAY),
    picks: field.ids,
    excluded: field.ids,
    dropped: field.dropped,
    own: z
      .array(
        z.object({
          id,
          name,
          lat,
          lon,
          kind: z.enum(["unplaced", "area"]),
          category: z.enum(CATEGORIES),
          minutes: ofDay,
        }),
      )
      .max(MAX_DAYS * MOST_FIXED_A_DAY),
    finds: z.object({
      towns: z.record(id, z.object({ sights: field.rows, restaurants: field.rows })),
      named: field.named,
      visits: field.visits,
    }),
    forecasts: z.record(id, z.record(field.date, forecast)),
    prose: z.object({
      opening: z.string(),
      reasons: field.reasons,
      tips: field.tips,
      sources: field.sources,
      days: z.record(z.string().regex(/^\d+$/), z.string()).optional(),
      translation: translationSchema.optional(),
    }),
    ways: z.object({ arrival: endWay.optional(), departure: endWay.optional() }),
    budgetPer: z.object({ day: z.boolean(), person: z.boolean() }),
    prices: z.object({
      ...{ currency: z.string().length(3), room: price.nullable(), food: price.nullable() },
      extras: z.array(z.object({ label: name, each: price })).max(12),
      journey: price.optional(),
    }),
    handedIn: z.boolean(),
  })
  .partial()
  .extend({ days: z.array(z.union([z.int(), day])).max(MAX_DAYS) });

const isWorded = ({ why, about }: Refusal) => why !== "in_the_past" || field.date.safeParse(about).success;

const shown = z.union([
  z.object({
    type: z.literal("plan"),
    from: planChanges.nullable().default(null),
    refusals: z
      .array(z.object({ why: z.enum(REFUSALS), about: z.string().max(4200) }).refine(isWorded))
      .max(120)
      .default([]),
    note: z.enum(STOCK_REPLIES).nullable().default(null),
  }),
  z.object({ type: z.literal("stock"), stock: z.enum(STOCK_REPLIES) }),
  z.object({ type: z.literal("uncovered"), searched: z.boolean() }),
  z.object({ type: z.enum(["not_offered", "question", "answer"]) }),
]);

const threadSchema = z.strictObject({
  plans: z.array(planChanges).max(MOST_UNDOS + 1),
  removed: z.array(z.string().max(250)).max(MOST_REMOVED).default([]),
  turns: z
    .array(z.object({ at: z.iso.datetime(), question: z.string(), reply: z.string() }))
    .max(MAX_TURNS)
    .default([]),
  last: z
    .object({
      ...field.turnFields,
      trip: field.trip,
      assumptions: z.array(z.string().max(400)).max(20),
      offers: z.array(suggestionSchema).max(8),
      said: z.object({ message: z.string(), sources: field.sources }).nullable(),
      calls: field.calls,
    })
    .partial()
    .extend({ shown, today: field.date, mode: field.turnFields.mode, language: field.turnFields.language }),
});

/** Throws if it is not a thread. */
export function readVersion2(json: unknown): Thread {
  const { plans, removed, turns, last } = threadSchema.parse(json);
  const history: Plan[] = [];
  for (const changes of plans) history.push(toPlan(changes, history.at(-1)));
  const plan = history.reduceRight<Plan | null>((before, each) => ({ ...each, before }), null);
  const from = last.shown.type === "plan" && last.shown.from && plan ? toPlan(last.shown.from, plan) : null;
  return {
    plan,
    removed,
    turns,
    last: {
      ...silentTurn(last),
      trip: plan?.trip ?? emptyTrip(),
      ...last,
      shown: last.shown.type === "plan" ? { ...last.shown, from } : last.shown,
    },
  };
}

function toPlan({ days, ...changes }: z.output<typeof planChanges>, later = blankPlan("", emptyTrip(), [])): Plan {
  const plan = {
    ...later,
    ...changes,
    days: days.flatMap((each) => (typeof each === "number" ? (later.days[each] ?? []) : each)),
    before: null,
  };
  if (!plan.days.length || plan.days.length !== lengthOf(plan) || mostFixedOnADay(plan) > MOST_FIXED_A_DAY)
    throw new RangeError("Not a plan");
  return plan;
}
