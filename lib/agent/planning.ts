import { namedExactly } from "../core/names.js";
import type { Place } from "../core/place.js";
import type { Trip } from "../core/trip.js";
import type { Brief } from "../planner/brief.js";
import { openDesk } from "../planner/desk.js";
import { kindTest } from "../planner/kinds.js";
import { planTrip } from "../planner/plan.js";
import { appealOf } from "../planner/scores.js";
import { findSight, placesOf } from "../planner/wishes.js";
import { MAX_CREDITS } from "../services/serper.js";
import { answer } from "./answering.js";
import { type Draft, draftRoute, followProposal } from "./bases.js";
import { briefOf, hotelIn } from "./briefing.js";
import { writeUp } from "./loop.js";
import { emptyText, type Outcome, type PlanRecord, type Text } from "./memory.js";
import type { Conversation, Dossier, Reading, Writing } from "./model.js";
import { cleanProse } from "./prose.js";
import { type Scouted, scout } from "./scout.js";
import { refusePastStart, settleMoney } from "./trip-merge.js";
import type { Turn } from "./turn.js";

/** More would not fit the model's call beside the question and the findings. */
const MAX_CANDIDATES = 60;
const CANDIDATES_A_DAY = 9;

/** A new plan: the route, the lookups, the model's choices, and then the scheduler. */
export async function planAnew(
  turn: Turn,
  conversation: Conversation,
  reading: Reading,
  asked: Trip,
  known: Scouted,
): Promise<Outcome> {
  const { guide, owner, context } = turn.setup;
  refusePastStart(asked, context.today);
  const started = performance.now();
  const draft = draftRoute(asked, reading.bases, { guide, owner, canSearch: canSearchMaps(turn) });
  const trip = { ...asked, mustSee: [...new Set([...asked.mustSee, ...draft.mustSee])].slice(0, 30) };
  turn.logStep("guide", { bases: draft.bases.map(({ town }) => town.name) }, draft.bases.length > 0, started);
  if (!draft.bases.length && owner.destinations.length) return { body: { type: "not_offered" } };

  const scouted = await gather(turn, reading, draft, trip, known);
  const { bases, dropped } = withoutUnfound(draft, scouted, () =>
    draftRoute(asked, [], { guide, owner, canSearch: false }),
  );
  if (!bases.length) return unplannable(turn, conversation, trip);

  const stays = bases.map(({ town, days }) => ({ id: town.id, days, arriveBy: town.arriveBy }));
  const { rates, countries } = guide.index();
  const days = stays.reduce((sum, stay) => sum + stay.days, 0);
  const settled = settleMoney(
    trip,
    reading.budgetPer,
    days,
    countries[bases[0]?.town.country ?? ""]?.currency ?? "USD",
    rates,
  );
  const record = { trip: settled, today: context.today, stays, excluded: [], dropped };
  const setting = { guide, owner, words: turn.words };
  const listed = { ...emptyText(), ...scouted };

  const toChoose = turn.model.mode === "live" ? candidatesOf(briefOf(record, listed, setting)) : [];
  const writing = await writeUp(turn, { conversation, trip: settled, stays: toChoose, unplannable: false });
  const text = { ...listed, ...chosenText(writing, turn) };
  const plan = schedule(turn, { ...record, excluded: writing.choices.excluded }, text);
  return { body: { type: "plan", edit: null }, plan, text, message: cleanProse(writing.reply, turn.sources, 600) };
}

export function schedule(turn: Turn, record: Omit<PlanRecord, "layout">, text: Text): PlanRecord {
  turn.progress("scheduling");
  const started = performance.now();
  const { layout } = planTrip(briefOf(record, text, { ...turn.setup, words: turn.words }));
  turn.logStep("schedule", { days: layout.length }, true, started);
  return { ...record, layout };
}

export function canSearchMaps({ setup }: Turn): boolean {
  return setup.tools.has("places");
}

/** Of the must-sees and the hotel, those that the guide cannot place. */
export function namesToLookUp(
  { setup: { guide, owner } }: Turn,
  ids: string[],
  trip: Pick<Trip, "mustSee" | "hotel">,
): string[] {
  const towns = ids.flatMap((id) => guide.destination(id) ?? []);
  const [places, dayTrips] = [towns.flatMap(placesOf), towns.flatMap((town) => town.dayTrips)];
  const sights = trip.mustSee.filter(
    (name) => !kindTest(name) && !namedExactly(name, towns).length && !findSight(name, places, dayTrips),
  );
  const placed = owner.homeBase || towns.some((town) => hotelIn(town, trip.hotel, { named: [] }));
  return [...(trip.hotel && !placed ? [trip.hotel] : []), ...sights];
}

/** The model's own tool calls and code's lookups, all at once. */
async function gather(turn: Turn, { calls }: Reading, { bases }: Draft, trip: Trip, known: Scouted): Promise<Scouted> {
  const searches = calls.filter(({ name }) => name !== "places").slice(0, 3);
  if (!searches.length && !canSearchMaps(turn)) return known;
  turn.progress("searching");
  const names = namesToLookUp(
    turn,
    bases.map(({ town }) => town.id),
    trip,
  );
  const spare = { credits: MAX_CREDITS - searches.length, calls: searches.length };
  const [scouted] = await Promise.all([
    canSearchMaps(turn) ? scout(turn, bases, trip, names, known, spare) : known,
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
    bases: followProposal(
      towns,
      draft.bases.reduce((sum, base) => sum + base.days, 0),
    ).bases,
    dropped: [...draft.dropped, ...lost.map(({ town }) => ({ name: town.name, why: "unknown" as const }))],
  };
}

async function unplannable(turn: Turn, conversation: Conversation, trip: Trip): Promise<Outcome> {
  const advice =
    turn.model.mode === "live" &&
    (await answer(turn, conversation, { intent: "answer", reply: null, calls: [] }, trip, true));
  if (!advice || turn.model.mode !== "live") return { body: { type: "uncovered", searched: canSearchMaps(turn) } };
  turn.notices.add("unchecked");
  return advice;
}

/** Each stay's best places, in proportion to its days, and the main sight of each of its day trips. */
function candidatesOf(brief: Brief): NonNullable<Dossier["stays"]> {
  const desk = openDesk(brief, 0);
  const share = Math.min(CANDIDATES_A_DAY, MAX_CANDIDATES / desk.days.length);
  const best = (scores: Map<Place, number>) =>
    [...scores].sort((a, b) => appealOf(...b) - appealOf(...a)).map(([place]) => place);
  return brief.stays.map((stay) => {
    const room = Math.floor(Math.max(stay.days * share, brief.stays.length === 1 ? 24 : 0));
    const outings =
      stay.days > 2
        ? stay.town.dayTrips.flatMap((trip) => [...desk.scores(stay, trip).keys()].slice(0, 1)).slice(0, room >> 2)
        : [];
    return { ...stay, candidates: [...best(desk.scores(stay)).slice(0, room - outings.length), ...outings] };
  });
}

function chosenText({ choices, visits, tips }: Writing, { sources }: Turn) {
  const clean = (text: string, maxChars: number) => cleanProse(text, sources, maxChars).replace(/\s+/g, " ");
  return {
    picks: choices.picks,
    reasons: Object.fromEntries(
      Object.entries(choices.reasons).map(([id, why]) => [id, cleanProse(why, [], 240).replace(/\s+/g, " ")]),
    ),
    visits,
    tips: tips.map((tip) => ({ ...tip, text: clean(tip.text, 400) })).filter((tip) => tip.text),
    planSources: sources,
  };
}
