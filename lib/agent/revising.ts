import { isDeepStrictEqual } from "node:util";
import { addDays, monthOf } from "../core/calendar.js";
import { namedBy } from "../core/names.js";
import { Problem } from "../core/problem.js";
import { type Edit, MAX_DAYS, type Trip } from "../core/trip.js";
import { findDestination } from "../guide/lookup.js";
import { overBudget } from "../planner/budget.js";
import { reshape } from "../planner/revise/reshape.js";
import { restorePlan, revisePlan } from "../planner/revise/revise.js";
import { MAX_CREDITS } from "../services/serper.js";
import { briefOf } from "./briefing.js";
import type { Outcome, PlanRecord, Text } from "./memory.js";
import type { Reading } from "./model.js";
import { offers } from "./owner.js";
import { canSearchMaps, namesToLookUp, schedule } from "./planning.js";
import { scout } from "./scout.js";
import { refusePastStart, settleMoney } from "./trip-merge.js";
import type { Turn } from "./turn.js";

/** These bear on every day, so a change to one plans the whole trip again on the same route. */
const WHOLE_TRIP = ["pace", "interests", "children", "limitedWalking"] as const;

/** Changes a plan as little as the follow-up allows. */
export async function revise(
  turn: Turn,
  before: PlanRecord,
  known: Text,
  reading: Pick<Reading, "edits" | "budgetPer">,
  asked: Trip,
): Promise<Outcome> {
  if (asked.startDate !== before.trip.startDate) refusePastStart(asked, turn.setup.context.today);
  const setting = { ...turn.setup, words: turn.words };
  const oldBrief = briefOf(before, known, setting);
  const { stays, was, edits, unmet } = reroute(turn, before, known, reading.edits, asked.days);
  if (was.length > MAX_DAYS)
    throw new Problem("invalid_request", `That would make ${was.length} days, and the longest plan is ${MAX_DAYS}.`);

  const days = was.length === before.layout.length ? asked.days : was.length;
  // Without its first days a trip starts later, and the others keep their dates.
  const startDate =
    asked.startDate === before.trip.startDate && asked.startDate
      ? addDays(asked.startDate, was[0] ?? 0)
      : asked.startDate;
  const month = startDate ? monthOf(startDate) : asked.month;
  const trip = settleMoney(
    { ...asked, days, startDate, month },
    reading.budgetPer,
    was.length,
    oldBrief.currency,
    oldBrief.rates,
  );
  // What the model said of one season may not hold in another.
  const text = {
    ...known,
    ...(await lookUpNames(turn, before, known, trip, edits)),
    tips: trip.month === before.trip.month ? known.tips : [],
  };
  const record = { ...before, trip, stays, today: turn.setup.context.today };

  turn.progress("scheduling");
  const started = performance.now();
  const layout = was.map((index) => (index === null ? null : (before.layout[index] ?? null)));
  const changed = (field: keyof Trip) => !isDeepStrictEqual(trip[field], before.trip[field]);
  const kept = WHOLE_TRIP.some(changed) ? schedule(turn, record, text).layout : layout;
  const mealsStand = asked.startDate === before.trip.startDate && !changed("hotel");
  const held = kept.map((day) => day && (mealsStand ? day : { ...day, meals: null }));
  const { brief, plan, refused } = revisePlan(
    briefOf(record, text, setting),
    held,
    edits,
    restorePlan(oldBrief, before.layout).level,
  );
  turn.logStep("revise", { edits }, !refused.length, started);

  const revised = {
    ...record,
    trip: { ...brief.trip, days },
    excluded: brief.choices.excluded.slice(-300),
    layout: plan.layout,
  };
  const steer = changed("budget") && overBudget(brief, plan.itinerary.cost) > 0;
  const about = [...unmet, ...refused].map(({ op, place, want }) =>
    op === "swap" && want && place ? `${place} → ${want}`.slice(0, 120) : (place ?? want),
  );
  return {
    body: { type: "plan", edit: { before, was, refused: about } },
    plan: steer ? schedule(turn, revised, text) : revised,
    text,
  };
}

/** Applies the edits that add or remove days, and renumbers the rest. A day "in" a new town extends the route; a day "for" a sight adds it. */
function reroute(turn: Turn, before: PlanRecord, text: Text, asked: Edit[], days: number | null) {
  const { guide, owner } = turn.setup;
  const { stays } = briefOf(before, text, { guide, owner, words: turn.words });
  const further: PlanRecord["stays"] = [];
  const unmet: Edit[] = [];

  const edits = asked.flatMap((edit): Edit[] => {
    const { op, place, day, count } = edit;
    const absent = day !== null && day > before.layout.length && op !== "move" && op !== "add";
    const onRoute =
      !place ||
      namedBy(
        place,
        stays.map((stay) => stay.town),
      ).length > 0;
    if (!absent && (onRoute || (op !== "add_days" && op !== "remove_days"))) return [edit];
    const host = stays.find((stay) => namedBy(place ?? "", [...stay.town.dayTrips, ...stay.town.places]).length > 0);
    const found = findDestination(guide.index(), { name: place ?? "", country: null });
    if (
      op === "add_days" &&
      found?.kind === "destination" &&
      offers(owner, guide.index(), found.entry) &&
      !(host && (count ?? 1) === 1)
    ) {
      further.push({ id: found.entry.id, days: count ?? 1, arriveBy: null });
    } else if (op === "add_days" && host)
      return [
        { ...edit, place: host.town.name },
        { ...edit, op: "add", day: null },
      ];
    else unmet.push(edit);
    return [];
  });

  const slots = reshape(stays, edits, further.length ? null : days);
  const kept = before.stays.map((stay, position) => ({
    ...stay,
    days: slots.filter((slot) => slot.stay === stays[position]).length,
  }));
  const was = [
    ...slots.map((slot) => slot.was),
    ...further.flatMap((stay) => Array.from({ length: stay.days }, () => null)),
  ];
  const renumber = (day: number | null) =>
    day && (day > before.layout.length ? day : was.indexOf(day - 1) + 1 || MAX_DAYS + 1);
  return {
    stays: [...kept.filter((stay) => stay.days), ...further],
    was,
    edits: edits
      .filter(({ op }) => op !== "add_days" && op !== "remove_days")
      .map((edit) => ({ ...edit, day: renumber(edit.day) })),
    unmet,
  };
}

/** Only names that neither the guide nor the rows already paid for can place cost anything. */
async function lookUpNames(turn: Turn, before: PlanRecord, text: Text, trip: Trip, edits: Edit[]) {
  if (!canSearchMaps(turn)) return {};
  const { stays } = briefOf(before, text, { ...turn.setup, words: turn.words });
  const wanted = [
    ...trip.mustSee.filter((name) => !before.trip.mustSee.includes(name)),
    ...edits.flatMap(({ op, place, want }) => (op === "add" ? place : want) ?? []),
  ];
  const mustSee = wanted.filter(
    (name) =>
      !namedBy(
        name,
        stays.flatMap((stay) => stay.town.places),
      ).length,
  );
  const names = namesToLookUp(
    turn,
    stays.map((stay) => stay.town.id),
    { mustSee, hotel: trip.hotel === before.trip.hotel ? null : trip.hotel },
  );
  if (!names.length) return {};
  turn.progress("searching");
  const bases = stays.map(({ town, days }) => ({ town: { ...town, search: null, arriveBy: null }, days }));
  const visited = Object.fromEntries(
    stays.map(({ town }) => [town.id, text.found[town.id] ?? { town: null, sights: [], restaurants: [] }]),
  );
  return scout(turn, bases, trip, names, { found: visited, named: text.named }, { credits: MAX_CREDITS, calls: 0 });
}
