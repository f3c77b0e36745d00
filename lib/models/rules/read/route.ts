import type { Conversation, Reading, StockReply, ToolCall } from "../../../agent/model.js";
import { calculateCall, currencyCall } from "./arithmetic.js";
import { compareCalls, ideasCall, searchCall, topicCalls } from "./calls.js";
import { clockCall } from "./clock.js";
import { editsNothing, statesAnything } from "./follow-up.js";
import {
  ABOUT_TRAVEL,
  ASKS_TO_BOOK,
  asksForPlan,
  COMPARES,
  GREETS,
  questionsIn,
  speaksOfTrip,
  THANKS,
  WANTS_IDEAS,
} from "./intent.js";
import { scoreTopics, type Topic } from "./topics.js";
import type { Stated } from "./trip.js";

export type Route = Pick<Reading, "intent"> & Partial<Pick<Reading, "calls" | "reply">>;

/** Longer than this, a post's statements are background and only its questions choose a topic. */
const TERSE_CHARACTERS = 160;

const answer = (calls: ToolCall[]): Route => ({ intent: "answer", calls });
const say = (stock: StockReply): Route => ({ intent: "answer", reply: { stock } });
const askBack = (stock: StockReply): Route => ({ intent: "clarify", reply: { stock } });

/** The tools that need no guide, which come first because their phrasings are exact. */
export function routeToUtility(stated: Stated, conversation: Conversation): Route | undefined {
  if (asksForPlan(stated.text) && stated.chosen.length) return undefined;
  if (ASKS_TO_BOOK.test(stated.text.lower)) return say("no_booking");
  const calls = [clockCall(stated, conversation), calculateCall(stated), currencyCall(stated)].flatMap(
    (call) => call ?? [],
  );
  return calls.length ? answer(calls) : undefined;
}

/** What to do about a question that changes no plan. */
export function route(stated: Stated, conversation: Conversation): Route {
  const { text, places } = stated;
  const plan: Route = places.length ? { intent: "plan" } : askBack("where_to");
  if (!conversation.plan.length && editsNothing(stated, conversation)) return askBack("no_plan_yet");
  if (asksForPlan(text)) return plan;
  const calls = factCalls(stated, conversation);
  if (calls) return answer(calls);
  return describesTrip(stated, conversation) ? plan : smallTalk(stated);
}

function factCalls(stated: Stated, conversation: Conversation): ToolCall[] | undefined {
  const { text, trip, places, chosen } = stated;
  const asked = questionsIn(text);
  const words = asked && (text.raw.length > TERSE_CHARACTERS || scoreTopics(asked).score >= 2) ? asked : text.lower;
  const month =
    trip.month ??
    (chosen.length && !/\bthen\b/.test(words)
      ? null
      : (conversation.trip.month ?? (Number(conversation.trip.startDate?.slice(5, 7)) || null)));
  const { topics, score } = scoreTopics(words);

  const isOpen =
    places.every(({ kind, country }) => kind === "area" && !country) ||
    (!chosen.length && !/\b(there|to eat|to stay)\b/.test(words) && !places.length);
  const picksWithin =
    chosen.length > 0 && chosen.every(({ place }) => place.kind !== "town") && score < 2 && !trip.days;
  if (WANTS_IDEAS.test(text.lower) && (isOpen || picksWithin || /\belse\b/.test(words)))
    return [ideasCall(stated, month)];
  if (!places.length)
    return topics.length && ABOUT_TRAVEL.test(text.lower) && (asked || score >= 2)
      ? [searchCall(stated, asked)]
      : undefined;
  if (comparesPlaces(stated, words)) return compareCalls(stated, month, topics[0]);

  const hasSight = stated.cast.some(({ sights }) => sights.length > 0);
  const wanted = topics.map(
    (topic): Topic =>
      topic === "costs" && hasSight && chosen.every(({ standing }) => standing === "sight") ? "hours" : topic,
  );
  const isTrip = trip.days !== null || trip.startDate !== null;
  if (
    trip.days &&
    wanted.every((topic) => topic === "sights" || (topic === "overview" && !asked)) &&
    (wanted.length > 0 || !asked || WANTS_HELP.test(asked))
  )
    return undefined;
  if (
    wanted.length &&
    (asked
      ? score >= 2 || !isTrip || !WANTS_HELP.test(asked)
      : score >= 2
        ? !isTrip || text.raw.length < 60
        : isBareTopic(stated))
  )
    return topicCalls(stated, wanted, month, asked);
  if (!asked || WANTS_HELP.test(asked) || statesOnlyTrip(asked) || (THANKS.test(text.lower) && !chosen.length))
    return undefined;
  if (!chosen.length && !ABOUT_TRAVEL.test(text.lower) && !/\b(there|it|they)\b/.test(words)) return undefined;
  return [
    ...topicCalls(stated, ["overview"], month, asked).filter(({ name }) => name === "guide"),
    searchCall(stated, asked),
  ];
}

const WANTS_HELP =
  /\b(help|ideas|suggestions|recommendations|thoughts|suggest|recommend|what (about|would you do)|how about|how would you|where (should|do) (i|we) (go|start))\b/;

/** A question mark alone does not make "Rome in May?" a question of fact. */
function statesOnlyTrip(asked: string): boolean {
  return !/\b(what|where|when|which|who|why|how|is|are|do|does|can|should|will|any)\b/.test(asked);
}

/** "Tokyo hotels" asks about hotels, while "Tokyo, 4 days, food" is a trip. */
function isBareTopic({ text, trip }: Stated): boolean {
  return (
    !trip.days &&
    !trip.startDate &&
    !trip.travellers &&
    !trip.budget &&
    !trip.avoid.length &&
    !speaksOfTrip(text) &&
    !text.lower.includes(",") &&
    text.raw.length < 60
  );
}

function comparesPlaces({ text, chosen, places, trip }: Stated, words: string): boolean {
  if (places.length < 2) return false;
  const isChoice = chosen.some((mention, position) =>
    /^,? (or|vs\.?|versus) (the )?$/.test(text.between(chosen[position - 1] ?? mention, mention)),
  );
  return (isChoice && (places.length === 2 || !trip.days)) || COMPARES.test(words.replace(/\bor\b|more than \d/g, ""));
}

function describesTrip({ text, trip, chosen, places }: Stated, conversation: Conversation): boolean {
  if (chosen.length)
    return (
      chosen.some(({ standing, strength }) => standing !== "unknown" || strength === 2) ||
      conversation.awaitingDestination ||
      speaksOfTrip(text) ||
      trip.days !== null
    );
  if (places.length)
    return (
      !conversation.plan.length &&
      (statesAnything(trip) || !(GREETS.test(text.lower) || THANKS.test(text.lower) || questionsIn(text)))
    );
  const hasFrame = trip.days !== null || trip.budget !== null || trip.travellers !== null;
  return (
    (speaksOfTrip(text) || hasFrame || (conversation.awaitingDestination && statesAnything(trip))) &&
    (!questionsIn(text) || WANTS_HELP.test(text.lower) || statesOnlyTrip(questionsIn(text)))
  );
}

function smallTalk(stated: Stated): Route {
  const { text } = stated;
  const asked = questionsIn(text);
  if (ABOUT_TRAVEL.test(text.lower) && asked) return answer([searchCall(stated, asked)]);
  if (THANKS.test(text.lower) && !asked) return say("thanks");
  if (!/\p{L}/u.test(text.lower) || (GREETS.test(text.lower) && text.raw.length < 50)) return askBack("greeting");
  if (scoreTopics(text.lower).score >= 2 && !stated.places.length) return askBack("where_to");
  return say(text.lower.split(" ").length > 2 && !stated.chosen.length ? "off_topic" : "unknown");
}
