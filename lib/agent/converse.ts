import { Problem } from "../core/problem.js";
import { emptyTrip, type Trip } from "../core/trip.js";
import { type Conversation, FOR_THE_TRIP, type Reading } from "../models/model.js";
import { answer } from "./answering.js";
import { conversationOf, readDestinationField } from "./conversation.js";

import { emptyText, type Memory, type Outcome, tripSoFar } from "./thread/memory.js";
import { remember } from "./thread/remember.js";
import { carryOver, isElsewhere, mergeTrip, withFields } from "./trip-merge.js";
import type { Turn } from "./turn.js";

/** One turn of a conversation: read the question, act on it, and remember what came of it. */
export async function converse(turn: Turn, memory: Memory | null): Promise<Memory> {
  const named = await readDestinationField(turn);
  const conversation = await conversationOf(turn, memory, named);
  const reading = inContext(await read(turn, conversation, memory), turn, memory, named);
  const outcome = await act(turn, conversation, reading, memory);
  refuseIfUseless(turn, outcome);
  return remember(turn, memory, outcome, reading);
}

async function read(turn: Turn, conversation: Conversation, memory: Memory | null): Promise<Reading> {
  const { question, destination, language } = turn.setup.request;
  if (!question) return fromFields(turn, conversation);
  turn.progress("reading");
  const started = performance.now();
  const reading = await turn.consult((model) => model.read(conversation));
  const byRules = turn.model.mode === "offline";
  if (byRules)
    turn.logStep("router", { intent: reading.intent, tools: reading.calls.map(({ name }) => name) }, true, started);
  // The rules read English, so an English follow-up to them is no sign that the asker wants the labels changed.
  if (!language && !(byRules && memory && reading.language === "en")) turn.language = reading.language;

  // A form's destination is enough to plan from, even beside a question that cannot be read.
  const isUnread = reading.reply && "stock" in reading.reply && reading.reply.stock === "unreadable";
  if (!isUnread || !destination) return reading;
  turn.notices.add("not_understood");
  return { ...reading, intent: "plan" };
}

/** Fields alone need no reading. A live model may add bases and searches for a new destination, but nothing about the trip. */
async function fromFields(turn: Turn, conversation: Conversation): Promise<Reading> {
  const { destination } = turn.setup.request;
  const nothing = {
    trip: emptyTrip(),
    budgetPer: FOR_THE_TRIP,
    bases: [],
    edits: [],
    calls: [],
    reply: null,
    assumptions: [],
  };
  const reading: Reading = { ...nothing, intent: destination ? "plan" : "edit", language: turn.language };
  if (!destination || turn.model.mode === "offline") return reading;
  turn.progress("reading");
  const { bases, calls } = await turn.consult((model) =>
    // A refusal could only be of something that the model made up.
    model.read(conversation).catch((error) => (error instanceof Problem ? reading : Promise.reject(error))),
  );
  return { ...reading, bases, calls };
}

/** The reading with its trip made whole: earlier turns under it, and the request's fields over it. */
function inContext(
  reading: Reading,
  { setup: { request } }: Turn,
  memory: Memory | null,
  named: Trip["destinations"],
): Reading {
  const known = tripSoFar(memory);
  const elsewhere = isElsewhere(named.length ? named : reading.trip.destinations, known.destinations);
  const statedPer = reading.trip.budget ? reading.budgetPer : memory?.facts.budgetPer;
  return {
    ...reading,
    intent: reading.intent === "edit" && elsewhere ? "plan" : reading.intent,
    trip: withFields(mergeTrip(elsewhere ? carryOver(known, reading.trip) : known, reading.trip), request, named),
    budgetPer: (!request.budget && statedPer) || FOR_THE_TRIP,
    // Bases proposed for the question's destination are no use when the field overrides it.
    bases: isElsewhere(named, reading.trip.destinations) ? [] : reading.bases,
  };
}

/** The planner is loaded only for a plan, which keeps it out of the cold start of a plain answer. */
async function act(turn: Turn, conversation: Conversation, reading: Reading, memory: Memory | null): Promise<Outcome> {
  const { intent, trip, edits, bases } = reading;
  if (intent === "answer" || intent === "clarify") return answer(turn, conversation, reading);
  if (intent === "edit" && memory?.facts.plan) {
    const { revise } = await import("./plan/revising.js");
    return revise(turn, memory.facts.plan, memory.text, reading);
  }
  if (intent === "edit" && edits.length) return { body: { type: "stock", stock: "no_plan_yet" } };

  const proposed = bases.map(({ town, country }) => ({ name: town, country }));
  const destinations = [trip.destinations, turn.setup.owner.destinations.slice(0, 1), proposed].find(
    (each) => each.length,
  );
  if (!destinations) return { body: { type: "stock", stock: "where_to" } };
  const { planAnew } = await import("./plan/planning.js");
  return planAnew(turn, conversation, { ...reading, trip: { ...trip, destinations } }, memory?.text ?? emptyText());
}

/** When an outage leaves nothing to say, a 503 tells the caller to try again; "I do not know" would not. */
function refuseIfUseless({ notices }: Turn, { body }: Outcome): void {
  const nothing = body.type === "stock" && (body.stock === "unknown" || body.stock === "unreadable");
  if (nothing && (notices.has("model_unavailable") || notices.has("search_unavailable"))) {
    const detail = "A service that this question needs is not answering, and the built-in guide cannot answer it.";
    throw new Problem("unavailable", `${detail} Try again shortly.`, 30);
  }
}
