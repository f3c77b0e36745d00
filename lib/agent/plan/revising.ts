import { isDeepStrictEqual } from "node:util";
import { addDays, monthOf } from "../../core/calendar.js";
import { namedExactly } from "../../core/names.js";
import { clip } from "../../core/text.js";
import type { Edit, Trip } from "../../core/trip.js";
import type { Reading } from "../../models/model.js";
import { type Brief, dayByDay, type Stay } from "../../planner/brief.js";
import { overBudget } from "../../planner/budget.js";
import { restorePlan, revisePlan } from "../../planner/revise/revise.js";
import type { Outcome, PlanRecord, Text } from "../thread/memory.js";
import { refusePastStart, settleMoney } from "../trip-merge.js";
import type { Turn } from "../turn.js";
import { briefOf } from "./briefing.js";
import { namesToLookUp } from "./lookups.js";
import { schedule } from "./planning.js";
import { reroute } from "./reroute.js";
import { canSearchMaps, scoutNames } from "./scout.js";

/** These bear on every day, so a change to one plans the whole trip again on the same route. */
const WHOLE_TRIP = ["pace", "interests", "children", "limitedWalking"] as const;

/** Changes a plan as little as the follow-up allows. */
export async function revise(turn: Turn, before: PlanRecord, known: Text, reading: Reading): Promise<Outcome> {
  const { today } = turn.setup.context;
  const changed = (field: keyof Trip) => !isDeepStrictEqual(reading.trip[field], before.trip[field]);
  if (changed("startDate")) refusePastStart(reading.trip, today);

  const old = briefOf(before, known, turn.setting);
  const { stays, was, edits, refused } = reroute(
    before,
    old.stays,
    [...reading.edits, ...townsRuledOut(reading, old)],
    reading.trip.days,
    turn.setting,
  );
  const trip = tripAfter(reading, old, was);
  const named = await lookUpNames(
    turn,
    old.stays,
    known,
    edits,
    { ...trip, hotel: changed("hotel") ? trip.hotel : null },
    before.trip,
  );
  // What the model said of one season may not hold in another.
  const text = { ...known, named, tips: changed("month") ? [] : known.tips };
  const record = { ...before, trip, stays, today };

  const layout = WHOLE_TRIP.some(changed)
    ? schedule(turn, record, text).layout
    : was.map((index) => before.layout[index ?? -1] ?? null);
  const held = layout.map((day) => (day && (changed("startDate") || changed("hotel")) ? { ...day, meals: null } : day));
  turn.progress("scheduling");
  const started = performance.now();
  const { brief, plan, ...revision } = revisePlan(
    briefOf(record, text, turn.setting),
    held,
    edits,
    restorePlan(old, before.layout).level,
  );
  turn.logStep("revise", { edits }, !revision.refused.length, started);

  const revised = {
    ...record,
    trip: { ...brief.trip, days: trip.days },
    excluded: brief.choices.excluded.slice(-300),
    layout: plan.layout,
  };
  const mustSteer = changed("budget") && overBudget(brief, plan.itinerary.cost) > 0;
  const edit = { before, was, refused: [...refused, ...revision.refused].map(subjectOf) };
  return { body: { type: "plan", edit }, plan: mustSteer ? schedule(turn, revised, text) : revised, text };
}

/** "Skip London" may be read as an exclusion. */
function townsRuledOut({ trip, edits }: Reading, old: Brief): Edit[] {
  const towns = old.stays.map((stay) => stay.town);
  const fresh = trip.avoid.filter(
    (name) => !old.trip.avoid.includes(name) && !edits.some(({ place }) => place === name),
  );
  return fresh
    .filter((name) => namedExactly(name, towns).length)
    .map((place) => ({ op: "remove", place, day: null, want: null, count: null }));
}

function tripAfter({ trip, budgetPer }: Reading, old: Brief, was: (number | null)[]): Trip {
  const left = dayByDay(old.stays).filter((_, index) => was.includes(index));
  const gone = old.stays.filter((stay) => !left.some(({ town }) => town === stay.town)).map((stay) => stay.town);
  const destinations = trip.destinations.filter(({ name }) => !namedExactly(name, gone).length);
  const days = was.length === old.trip.days ? trip.days : was.length;
  // Without its first days a trip starts later, and the others keep their dates.
  const startDate =
    trip.startDate && addDays(trip.startDate, trip.startDate === old.trip.startDate ? (was[0] ?? 0) : 0);
  const month = startDate ? monthOf(startDate) : trip.month;
  return settleMoney({ ...trip, destinations, days, startDate, month }, budgetPer, was.length, old.currency, old.rates);
}

/** Only new names that neither the guide nor the rows already paid for can place cost anything. */
async function lookUpNames(
  turn: Turn,
  stays: Stay[],
  { named }: Text,
  edits: Edit[],
  trip: Trip,
  before: Trip,
): Promise<Text["named"]> {
  if (!canSearchMaps(turn)) return named;
  const towns = stays.map((stay) => stay.town);
  const wanted = edits.flatMap(({ op, place, want }) => (op === "add" ? place : want) ?? []);
  const mustSee = [...trip.mustSee.filter((name) => !before.mustSee.includes(name)), ...wanted];
  return scoutNames(turn, towns, namesToLookUp(towns, { ...trip, mustSee }, turn.setup.owner), trip, named);
}

function subjectOf({ op, place, want }: Edit): string | null {
  return op === "swap" && place && want ? clip(`${place} → ${want}`, 120) : (place ?? want);
}
