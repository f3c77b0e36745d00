import { Problem } from "../core/problem.js";
import { clip, fold } from "../core/text.js";
import { emptyTrip, type Trip } from "../core/trip.js";
import { answer } from "./answering.js";
import { briefOf } from "./briefing.js";
import { emptyText, isAwaitingDestination, MAX_TURNS, type Memory, type Outcome, tripSoFar } from "./memory.js";
import type { Conversation, Reading } from "./model.js";
import { planAnew } from "./planning.js";
import { cleanProse } from "./prose.js";
import { revise } from "./revising.js";
import { carryOver, mergeTrip, withFields } from "./trip-merge.js";
import type { Turn } from "./turn.js";

const TOTAL = { day: false, person: false };
const SILENCE: Reading = {
  intent: "edit",
  trip: emptyTrip(),
  budgetPer: TOTAL,
  language: "",
  bases: [],
  edits: [],
  calls: [],
  reply: null,
  assumptions: [],
};

/** One turn of a conversation: read the question, act on it, and remember what came of it. */
export async function converse(turn: Turn, memory: Memory | null): Promise<Memory> {
  const { request, owner } = turn.setup;
  const named = await readDestinationField(turn);
  const conversation = conversationOf(turn, memory, named);
  const reading = await read(turn, conversation, memory);

  const known = tripSoFar(memory);
  const destinations = named.length ? named : reading.trip.destinations;
  const elsewhere =
    destinations.length > 0 && known.destinations.length > 0 && !samePlaces(destinations, known.destinations);
  const trip = withFields(mergeTrip(elsewhere ? carryOver(known, reading.trip) : known, reading.trip), request, named);
  const budgetPer = request.budget
    ? TOTAL
    : reading.trip.budget
      ? reading.budgetPer
      : (memory?.facts.budgetPer ?? TOTAL);

  const plan = memory?.facts.plan;
  let outcome: Outcome;
  if (reading.intent === "answer" || reading.intent === "clarify")
    outcome = await answer(turn, conversation, reading, trip);
  else if (reading.intent === "edit" && plan && !elsewhere)
    outcome = await revise(turn, plan, memory.text, { ...reading, budgetPer }, trip);
  else if (reading.edits.length && !plan) outcome = { body: { type: "stock", stock: "no_plan_yet" } };
  else {
    if (!trip.destinations.length)
      trip.destinations = owner.destinations.length
        ? owner.destinations.slice(0, 1)
        : reading.bases.map(({ town, country }) => ({ name: town, country }));
    // Bases that a model proposed for the question's destination are no use when a field overrides it.
    const overridden =
      named.length > 0 && reading.trip.destinations.length > 0 && !samePlaces(named, reading.trip.destinations);
    const usable = { ...reading, budgetPer, bases: overridden ? [] : reading.bases };
    outcome = trip.destinations.length
      ? await planAnew(turn, conversation, usable, trip, memory?.text ?? emptyText())
      : { body: { type: "stock", stock: "where_to" } };
  }
  refuseIfUseless(turn, outcome);
  return remember(turn, memory, outcome, { ...reading, trip, budgetPer });
}

async function read(turn: Turn, conversation: Conversation, memory: Memory | null): Promise<Reading> {
  const { request } = turn.setup;
  // Fields alone say all that there is to say; only a live model has bases to add for a new destination.
  if (!request.question && !request.destination) return { ...SILENCE, intent: memory?.facts.plan ? "edit" : "plan" };
  if (!request.question && turn.model.mode === "offline") return { ...SILENCE, intent: "plan" };
  turn.progress("reading");
  const started = performance.now();
  const reading = await turn.consult((model) => model.read(conversation));
  if (turn.model.mode === "offline")
    turn.logStep("router", { intent: reading.intent, tools: reading.calls.map(({ name }) => name) }, true, started);
  if (!request.language && (turn.model.mode === "live" || !memory || reading.language !== "en"))
    turn.language = reading.language;
  return request.question ? reading : { ...reading, intent: "plan", edits: [] };
}

/** The field is read as the question would be, so it forgives the same typos and tells namesakes apart in the same way. */
async function readDestinationField({ setup: { request, rules, context } }: Turn): Promise<Trip["destinations"]> {
  if (!request.destination) return [];
  const question = `Plan a trip to ${request.destination}`;
  const { trip } = await rules.read({
    question,
    today: context.today,
    trip: emptyTrip(),
    plan: [],
    awaitingDestination: true,
    turns: [],
  });
  return trip.destinations.length ? trip.destinations : [{ name: clip(request.destination, 120), country: null }];
}

function conversationOf(turn: Turn, memory: Memory | null, named: Trip["destinations"]): Conversation {
  const { request, context, owner } = turn.setup;
  const { endDate: _, ...fields } = request;
  const trip = withFields(tripSoFar(memory), fields, named);
  const turnTimes = memory?.facts.turnTimes ?? [];
  return {
    question: request.question ?? `Plan a trip to ${request.destination}`,
    today: context.today,
    trip: trip.destinations.length ? trip : { ...trip, destinations: owner.destinations.slice(0, 1) },
    plan: memory ? outlineOf(turn, memory) : [],
    awaitingDestination: memory !== null && isAwaitingDestination(memory),
    turns: turnTimes.map((at, index) => ({ at, question: "", reply: "", ...memory?.text.turns[index] })),
  };
}

function outlineOf(turn: Turn, { facts: { plan }, text }: Memory): Conversation["plan"] {
  if (!plan) return [];
  const towns = briefOf(plan, text, { ...turn.setup, words: turn.words }).stays.flatMap(({ town, days }) =>
    Array.from({ length: days }, () => town),
  );
  return towns.map((town, index) => {
    const { places = [] } = plan.layout[index] ?? {};
    const known = [town, ...town.dayTrips].flatMap((area) => area.places);
    return { city: town.name, sights: known.filter((place) => places.includes(place.id)).map((place) => place.name) };
  });
}

function samePlaces(a: Trip["destinations"], b: Trip["destinations"]): boolean {
  const key = (places: Trip["destinations"]) =>
    places
      .map(({ name, region }) => fold(`${name} ${region ?? ""}`))
      .sort()
      .join();
  return key(a) === key(b);
}

/** When an outage leaves nothing to say, a 503 tells the caller to try again; "I do not know" would not. */
function refuseIfUseless({ notices }: Turn, { body }: Outcome): void {
  const nothing = body.type === "stock" && (body.stock === "unknown" || body.stock === "unreadable");
  if (nothing && (notices.has("model_unavailable") || notices.has("search_unavailable"))) {
    throw new Problem(
      "unavailable",
      "A service that this question needs is not answering, and the built-in guide cannot answer it. Try again shortly.",
      30,
    );
  }
}

function remember(
  turn: Turn,
  memory: Memory | null,
  outcome: Outcome,
  { trip, budgetPer, assumptions }: Reading,
): Memory {
  const { request, context } = turn.setup;
  const message = outcome.message ?? "";
  const exchange = {
    question: clip(request.question ?? "", 240),
    reply: clip(message || (outcome.plan ? "(a plan)" : ""), 200),
  };
  const text = { ...(memory?.text ?? emptyText()), ...outcome.text };
  const asked = request.question || request.destination;
  return {
    facts: {
      turnTimes: [...(memory?.facts.turnTimes ?? []), context.now.toISOString()].slice(-MAX_TURNS),
      plan: outcome.plan ?? memory?.facts.plan ?? null,
      trip: outcome.plan?.trip ?? trip,
      budgetPer: outcome.plan || memory?.facts.plan ? TOTAL : budgetPer,
      mode: asked ? turn.model.mode : (memory?.facts.mode ?? turn.model.mode),
      language: turn.language,
      notices: [...turn.notices],
      body: outcome.body,
    },
    text: {
      ...text,
      turns: [...(memory?.text.turns ?? []), exchange].slice(-MAX_TURNS),
      said: {
        message,
        sources: turn.sources,
        assumptions: assumptions.map((line) => cleanProse(line, [], 300)).filter(Boolean),
      },
    },
  };
}
