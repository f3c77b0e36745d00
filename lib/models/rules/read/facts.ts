import { monthOf } from "../../../core/calendar.js";
import type { ToolCall } from "../../../tools/registry.js";
import type { Conversation } from "../../model.js";
import { compareCalls, guideCalls, ideasCall, searchCall, topicCalls } from "./calls.js";
import {
  ABOUT_TRAVEL,
  asksOfFact,
  COMPARES,
  isClosedQuestion,
  questionsIn,
  TERSE_CHARACTERS,
  TRIP_WORDS,
  WANTS_IDEAS,
} from "./intent.js";
import { keyWords } from "./key-words.js";
import { phrases } from "./patterns.js";
import { scoreTopics, type Topic } from "./topics.js";
import type { Stated } from "./trip.js";

const REFERS_TO_PLACE = phrases`there, here, nearby, it, they, then, locals, (can, do, should) (i, we)`;
const STATES_A_TASTE = phrases`(i, we) (\w+ )?(like, love, enjoy, prefer, into)`;

/** The calls that answer a question of fact. Undefined when it is rather a trip to plan, or not about travel. */
export function factCalls(stated: Stated, conversation: Conversation): ToolCall[] | undefined {
  const { text, places, chosen } = stated;
  const asked = questionsIn(text);
  const words = asked && (text.raw.length > TERSE_CHARACTERS || scoreTopics(asked).score >= 2) ? asked : text.lower;
  const month = monthAsked(stated, conversation);
  const { topics, score } = scoreTopics(words);

  if (wantsIdeas(stated, words, score)) return [ideasCall(stated, month)];
  if (!places.length) return undefined;
  if (comparesPlaces(stated, words)) return compareCalls(stated, month, topics[0]);
  if (isAboutTopic(stated, topics, score, asked)) return topicCalls(stated, topics, month, asked);
  const isOfPlace = chosen.length > 0 || ABOUT_TRAVEL.test(words) || REFERS_TO_PLACE.test(words);
  const subject = keyWords(text, chosen, asked).join(" ");
  const isAsked = stated.trip.days
    ? isClosedQuestion(asked)
    : asksOfFact(asked) ||
      ((subject !== "" || stated.trip.mustSee.length > 0) &&
        !conversation.awaitingDestination &&
        isLookUp(stated, asked));
  if (!isOfPlace || !isAsked) return undefined;
  const topic = stated.trip.month && !subject ? "weather" : "overview";
  return [...guideCalls(stated, [topic], month, words, subject), searchCall(stated, asked)];
}

/** A few words as typed into a search box, such as "esim for Chile", which describe no trip. */
function isLookUp({ text, trip, chosen }: Stated, asked: string): boolean {
  const isTrip = trip.startDate || trip.budget || trip.pace || trip.travellers || trip.avoid.length;
  if (isTrip || !chosen.length || text.raw.length > TERSE_CHARACTERS || TRIP_WORDS.test(text.lower)) return false;
  return (
    asked !== "" ||
    !(
      trip.interests.length ||
      trip.mustSee.length ||
      trip.children ||
      trip.style ||
      trip.transport ||
      /[,.]|\b(i|we)\b/.test(text.lower)
    )
  );
}

/** A question that names no new place, or says "then", is about the trip's own month. */
function monthAsked({ trip, chosen, text }: Stated, { trip: known }: Conversation): number | null {
  const isNewPlace = chosen.some(({ place }) => !known.destinations.some(({ country }) => country === place.country));
  if (trip.month || (isNewPlace && !/\bthen\b/.test(text.lower))) return trip.month;
  return known.startDate ? monthOf(known.startDate) : known.month;
}

function wantsIdeas({ text, places, chosen, trip }: Stated, words: string, score: number): boolean {
  if (!WANTS_IDEAS.test(text.lower)) return false;
  if (!places.length || /\b(else|instead|other)\b/.test(words)) return true;
  if (!chosen.length || places.some(({ kind }) => kind === "town")) return false;
  return places.every(({ country }) => !country) ? !trip.days || trip.days < 8 : score < 2 && !trip.days;
}

function comparesPlaces({ text, chosen, places, trip }: Stated, words: string): boolean {
  const isChoice = chosen.some((mention, position) =>
    /^,? (or|vs\.?|versus) (the )?$/.test(text.between(chosen[position - 1] ?? mention, mention)),
  );
  return (
    chosen.length > 1 &&
    places.length > 1 &&
    ((isChoice && (places.length === 2 || !trip.days)) || COMPARES.test(words))
  );
}

function isAboutTopic({ text, trip }: Stated, topics: Topic[], score: number, asked: string): boolean {
  if (!topics.length) return false;
  // What to do for three days is a plan, and so is a request that also mentions food or trains.
  if (trip.days) {
    const isOfDoing = topics.every((topic) => topic === "sights" || (topic === "overview" && !asksOfFact(asked)));
    if (isOfDoing) return /\bday ?trips\b/.test(asked);
    return asked ? isClosedQuestion(asked) || scoreTopics(asked).score >= 2 : score >= 2 && !/[,.]/.test(text.lower);
  }
  if (asked) return true;
  const isTrip =
    trip.startDate !== null || trip.budget !== null || [TRIP_WORDS, STATES_A_TASTE].some((cue) => cue.test(text.lower));
  return score >= 2
    ? !isTrip || !text.lower.includes(",")
    : !isTrip && !trip.travellers && !trip.avoid.length && !text.lower.includes(",");
}
