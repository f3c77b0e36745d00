import { MAX_NAMES, type Trip } from "../../core/trip.js";
import type { Conversation, Reading, Writing } from "../../models/model.js";
import { dayByDay } from "../../planner/brief.js";
import { planTrip } from "../../planner/plan.js";
import { CALLS_A_SECOND, MAX_CREDITS } from "../../services/serper.js";
import { answer } from "../answering.js";
import { writeUp } from "../loop.js";
import { cleanProse } from "../prose.js";
import { emptyText, type Outcome, type PlanRecord, type Text } from "../thread/memory.js";
import { refusePastStart, settleMoney } from "../trip-merge.js";
import type { Turn } from "../turn.js";
import { type Draft, draftRoute, followProposal } from "./bases.js";
import { briefOf } from "./briefing.js";
import { candidatesOf } from "./candidates.js";
import { canSearchMaps, type Scouted, scoutRoute } from "./scout.js";

const MOST_SEARCHES = 3;

/** A new plan: the route, the lookups, the model's choices, and then the scheduler. */
export async function planAnew(
  turn: Turn,
  conversation: Conversation,
  reading: Reading,
  known: Scouted,
): Promise<Outcome> {
  const { guide, owner, context } = turn.setup;
  refusePastStart(reading.trip, context.today);
  const started = performance.now();
  const draft = draftRoute(reading.trip, reading.bases, { guide, owner, canSearch: canSearchMaps(turn) });
  const asked = {
    ...reading.trip,
    mustSee: [...new Set([...reading.trip.mustSee, ...draft.mustSee])].slice(0, MAX_NAMES),
  };
  turn.logStep("guide", { bases: draft.bases.map(({ town }) => town.name) }, draft.bases.length > 0, started);
  if (!draft.bases.length && owner.destinations.length) return { body: { type: "not_offered" } };

  const scouted = await gather(turn, reading, draft, asked, known);
  const { bases, dropped } = withoutUnfound(draft, scouted, () =>
    draftRoute(asked, [], { guide, owner, canSearch: false }),
  );
  if (!bases.length) return unplannable(turn, conversation, reading);

  const stays = bases.map(({ town, days }) => ({ id: town.id, days, arriveBy: town.arriveBy }));
  const { rates, countries } = guide.index();
  const localCurrency = countries[bases[0]?.town.country ?? ""]?.currency ?? "USD";
  const trip = settleMoney(asked, reading.budgetPer, dayByDay(stays).length, localCurrency, rates);
  const record = { trip, today: context.today, stays, excluded: [], dropped };
  const listed = { ...emptyText(), ...scouted };

  // The rules model picks by the guide's own ranks, so it needs no list.
  const toChoose = turn.model.mode === "live" ? candidatesOf(briefOf(record, listed, turn.setting)) : [];
  const writing = await writeUp(turn, { conversation, trip, stays: toChoose, unplannable: false });
  const text = { ...listed, ...chosenText(writing, turn) };
  const plan = schedule(turn, { ...record, excluded: writing.choices.excluded }, text);
  return { body: { type: "plan", edit: null }, plan, text, message: cleanProse(writing.reply, turn.sources, 600) };
}

export function schedule(turn: Turn, record: Omit<PlanRecord, "layout">, text: Text): PlanRecord {
  turn.progress("scheduling");
  const started = performance.now();
  const { layout } = planTrip(briefOf(record, text, turn.setting));
  turn.logStep("schedule", { days: layout.length }, true, started);
  return { ...record, layout };
}

/** The model's own tool calls and code's lookups, all at once. */
async function gather(turn: Turn, { calls }: Reading, { bases }: Draft, trip: Trip, known: Scouted): Promise<Scouted> {
  const searches = calls.filter(({ name }) => name !== "places").slice(0, MOST_SEARCHES);
  if (!searches.length && !canSearchMaps(turn)) return known;
  turn.progress("searching");
  const allowance = { credits: MAX_CREDITS - searches.length, callsAtOnce: CALLS_A_SECOND - searches.length };
  const [scouted] = await Promise.all([
    canSearchMaps(turn) ? scoutRoute(turn, bases, trip, known, allowance) : known,
    turn.callTools(searches),
  ]);
  return scouted;
}

/** A town with no coordinates is never put on a timetable. The guide's own route takes over, or else its days go to the others. */
function withoutUnfound(draft: Draft, { found }: Scouted, fromGuide: () => Draft): Pick<Draft, "bases" | "dropped"> {
  const lost = draft.bases.filter(({ town }) => town.search && !found[town.id]?.town);
  if (!lost.length) return draft;
  const known = fromGuide();
  if (known.bases.length && !known.dropped.length) return known;
  const towns = draft.bases
    .filter((base) => !lost.includes(base))
    .map(({ town, days }) => ({ ...town, days: { min: 1, ideal: days } }));
  return {
    bases: followProposal(towns, dayByDay(draft.bases).length).bases,
    dropped: [...draft.dropped, ...lost.map(({ town }) => ({ name: town.name, why: "unknown" as const }))],
  };
}

async function unplannable(turn: Turn, conversation: Conversation, reading: Reading): Promise<Outcome> {
  const advice =
    turn.model.mode === "live" && (await answer(turn, conversation, { ...reading, reply: null, calls: [] }, true));
  // The model may have failed in the asking.
  if (!advice || turn.model.mode !== "live") return { body: { type: "uncovered", searched: canSearchMaps(turn) } };
  turn.notices.add("unchecked");
  return advice;
}

function chosenText({ choices, visits, tips }: Writing, { sources }: Turn) {
  const line = (text: string, citable: typeof sources, maxChars: number) =>
    cleanProse(text, citable, maxChars).replace(/\s+/g, " ");
  return {
    picks: choices.picks,
    reasons: Object.fromEntries(Object.entries(choices.reasons).map(([id, why]) => [id, line(why, [], 240)])),
    visits,
    tips: tips.map((tip) => ({ ...tip, text: line(tip.text, sources, 400) })).filter((tip) => tip.text),
    planSources: sources,
  };
}
