import { emptyTrip, MAX_NAME_LENGTH, MAX_NAMES, statedOf, type Trip } from "../../../core/trip.js";

import { isTopic } from "../../../guide/answers/topics.js";
import { HEALTH, LIMIT } from "../../../guide/answers/vocabulary.js";
import { overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import type { Conversation } from "../../model.js";
import { answer, notAnswered } from "./answer.js";
import { calculateCall, currencyCall } from "./arithmetic.js";
import { noteCall } from "./calls.js";
import { optionsIn } from "./choices.js";
import { clockCall } from "./clock.js";
import { askBack, type Decision, say } from "./decision.js";
import { findAsks, GREETS, planRequests, THANKS, TRIP_WORDS, WANTS_IDEAS } from "./intent.js";
import { confirm } from "./offers.js";
import { blank, type Passage } from "./passage.js";
import { type Questions, readQuestions, topicsIn } from "./questions.js";
import { isPlain, matterOf } from "./topics.js";
import type { Stated } from "./trip.js";
import { quote, spareWords, unusedWishes } from "./unused.js";

const ASKS_TO_BOOK = phrases`
  (^\W*, (can, could, will, would) you , please , you to , now , go ahead and )(book, reserve, buy, purchase, pay for,
  cancel (my, our))\b(?! (shop, store, lover)s?), ((can, could, do) (i, we), (want, like) to) (book, reserve) (an?, the, this, it)( (room, hotel, stay, trip), \W*$)
`;
const OF_THE_DAYS = phrases`
  suggest\w*, ideas, recommend\w*, advice, thoughts, help, (what, where) (\w+ ){0,4}(do, see, go, plan, each day)(?! for (?!\w+ days)),
  how (to, would, should), how\W*$, group, look like, the move, can (i, we, you) do
`;
const CRITIQUE = phrases`(?<!(you, to, please) )draft(?! an?\b), feedback, thoughts\?, critique, pick holes, rate my, route advice, (you, we, i) (cut, drop, eliminate), (is, this) (\w+ ){0,3}too (much, many, ambitious)`;
/** As a suggestion words it. */
const ASKS_FOR_NOTE = /^Show the handbook note “(.+)”$/;
const NOTHING_ASKED: Questions = { calls: [], beyond: [] };

/** The tools that need no guide, which come first because their phrasings are exact. Their figures are no trip's. */
export function decideUtility(stated: Stated, conversation: Conversation): Decision | undefined {
  const { text, chosen, trip, ordered } = stated;
  const [, title] = ASKS_FOR_NOTE.exec(conversation.question) ?? [];
  if (title) return { intent: "answer", calls: [noteCall(title)], trip: emptyTrip(), assumptions: [] };
  if (!text.isTerse || ordered.commands.length || (chosen.length && planRequests(text).length)) return undefined;
  if (ASKS_TO_BOOK.test(text.lower)) return say("no_booking");
  const calls = [clockCall(stated, conversation), calculateCall(stated), currencyCall(stated)].flatMap(
    (call) => call ?? [],
  );
  const about = { ...emptyTrip(), destinations: trip.destinations };
  return calls.length ? { intent: "answer", calls, trip: about, assumptions: [] } : undefined;
}

/** What to do about a message that changes no plan. */
export function decide(stated: Stated, conversation: Conversation, canSearch: boolean): Decision {
  const { text, trip, chosen, places } = stated;
  const requests = planRequests(text);
  const isGreeting = GREETS.test(text.lower) && spareWords(text, text.whole).length < 2 && text.lower.length < 50;
  if (isGreeting && !places.length && !statesAnything(trip) && !requests.length) return askBack("greeting");

  const asked = findAsks(text).filter((ask) => !requests.some((request) => overlaps(request, ask)));
  const isLookUp = !asked.length && (requests.length ? text.isPost : readsAsLookUp(stated, conversation));
  const asks = isLookUp ? [text.isTerse ? text.whole : text.sentenceOf(requests[0] ?? text.opening)] : asked;
  const questions = readQuestions(stated, asks);
  const { topic = "plan", note, near = [], scoreOf } = questions.matter ?? {};
  const [answered] = topicsIn(questions);
  const isSettled =
    places.length > 0 && places.every(({ name }) => conversation.trip.destinations.some((each) => each.name === name));
  const isInDoubt = text.isPost && !isSettled;
  const isUndecided =
    (answered === "compare" && topic !== "plan") || (topic === "ideas" && !chosen.some(({ place }) => place.country));
  const isOfNote = near.some(({ id }) => scoreOf && scoreOf(id) > scoreOf("plan"));
  const isOfPlan =
    topic === "plan" ||
    (isInDoubt
      ? trip.days && /^(sights|ideas|length|)$/.test(topic) && !note && !isOfNote
      : trip.days || !(note || topic === "between"));
  if (requests.length && isOfPlan && !isUndecided && !(isInDoubt && hasDraft(stated)))
    return planOrAsk(stated, isLookUp ? NOTHING_ASKED : questions, isInDoubt);
  if (!asks.length && asksUnmarked(stated))
    return answer(stated, { calls: [], beyond: [text.whole] }, conversation, canSearch);
  if (!asks.length)
    return describesTrip(stated, conversation) ? planOrAsk(stated, questions, !text.isTerse) : smallTalk(text);
  if (!isUndecided && isAnsweredByPlan(stated, questions, asks)) return planOrAsk(stated, NOTHING_ASKED, isInDoubt);
  const isUnmet = !questions.calls.length && !questions.beyond.length;
  return answer(stated, isUnmet ? { ...questions, beyond: asks } : questions, conversation, canSearch);
}

/** How to spend some days, what to do for three, where to go in a week in one country, or what a layover has time for. */
function isAnsweredByPlan(stated: Stated, { matter, beyond }: Questions, asks: Span[]): boolean {
  const { text, trip, places } = stated;
  if (!matter || /\bday ?trips\b/.test(text.lower) || HEALTH.test(text.lower)) return false;
  const { topic, note } = matter;
  if (hasDraft(stated) || (places[1] && places.some(({ ids }) => !ids.length))) return false;
  // A plan is no answer to a question of yes or no.
  const asksHow = asks.some((ask) => !/^\W*(is|are|do|does)\b/.test(text.words(ask)));
  if (topic === "plan")
    return asksHow && beyond.length < asks.length && (places.length ? trip.days !== null : text.isTerse);
  const isOpen = (ask: Span) =>
    OF_THE_DAYS.test(text.words(ask)) && !LIMIT.test(text.words(ask)) && spareWords(text, ask).length < (topic ? 2 : 4);
  if (!trip.days || !places[0]?.country || text.isPost || !asks.every(isOpen)) return false;
  if (note) return topic === "long-layovers" && trip.arrivalTime !== null;
  return (!isPlain(matter) || /sights|ideas/.test(topic)) && !/already/.test(text.lower);
}

/** Whoever lists towns with their nights has a plan already, and wants a view on it. */
function hasDraft({ text, cast }: Stated): boolean {
  const stays = cast.filter(({ end }) => /^ \d\d?( nights?)?[,. ]/.test(text.lower.slice(end, end + 11)));
  return CRITIQUE.test(text.lower) || (text.isPost && stays.length > 2);
}

/** With no length and no word of a trip, "which ones" or "anything to see" is a question though it has no mark. */
function asksUnmarked({ text, trip }: Stated): boolean {
  return !trip.days && !TRIP_WORDS.test(text.lower) && /\b(which|what|anything|whether)\b/.test(text.lower);
}

function describesTrip({ text, trip, chosen, places }: Stated, { plan, awaitingDestination }: Conversation): boolean {
  const isFramed = TRIP_WORDS.test(text.lower) || trip.days !== null;
  if (chosen.length) return isFramed || awaitingDestination || chosen.some(({ standing }) => standing !== "unknown");
  if (!places.length) return isFramed || trip.budget !== null || (awaitingDestination && statesAnything(trip));
  return !plan.length && (statesAnything(trip) || !(GREETS.test(text.lower) || THANKS.test(text.lower)));
}

function smallTalk({ lower }: Passage): Decision {
  if (THANKS.test(lower)) return say("thanks");
  return /\p{L}/u.test(lower) && !GREETS.test(lower) ? say("unknown") : askBack("greeting");
}

export function statesAnything(trip: Trip): boolean {
  return Object.keys(statedOf(trip)).length > 0;
}

/** Words that ask with no question, as "esim for Chile" does. With no length, a trip must be all that they say. */
function readsAsLookUp(stated: Stated, { awaitingDestination }: Conversation): boolean {
  const { text, trip, chosen, facts } = stated;
  if (trip.days && trip.leaveFrom) return false;
  if (optionsIn(text.whole, stated).length) return true;
  const spare = spareWords(text, text.whole).length;
  // "Weather for 3 days in Rome" asks, while "3 days in Rome with good restaurants" describes.
  const isLed = /^\D{4}/.test(text.lower) && facts.every(({ start }) => start > 3);
  const isSettled = trip.days !== null && stated.places.length > 0;
  const rest = blank(text.lower, facts);
  if (awaitingDestination || !/[a-z]{4}| or /.test(rest) || (isSettled && !isLed && spare < 3)) return false;
  const matter = matterOf(text.whole, stated);
  if (matter.topic === "plan" || (isSettled && /^(sights|other|)$/.test(matter.topic))) return false;
  if (WANTS_IDEAS.test(text.lower) && matter.topic === "ideas") return true;
  if (/\. |\b(i|we)\b/.test(rest) || (rest.includes(", ") && (isSettled || !isPlain(matter))))
    return isSettled
      ? spare > 3 && (matter.topic !== "ideas" || /looking for/.test(rest))
      : spare > (matter.note ? 0 : 3);
  if (isSettled) return isLed && isPlain(matter) && matter.topic !== "ideas";
  const isNamed =
    matter.note !== undefined ||
    ((isPlain(matter) || isLed) && isTopic(matter.topic) && matter.topic !== "ideas" && !/ for /.test(rest));
  return isNamed || (spare > 0 && !TRIP_WORDS.test(text.lower) && Boolean(matter.topic || chosen.length));
}

/** The trip is planned, unless it is in doubt or a plan would pass over what the message asks. Then it is read back. */
function planOrAsk(stated: Stated, questions: Questions, isInDoubt = false): Decision {
  const { text, places, rivals, ordered, facts, standIn } = stated;
  if (!places.length) return askBack("where_to");
  const asks = findAsks(text);
  const unmet = ordered.unmet.map((request) => quote(text, request, MAX_NAME_LENGTH));
  const wishes = unusedWishes(text, facts, [...asks, ...(text.isTerse ? [] : planRequests(text))]);
  const startDate = stated.trip.startDate ?? standIn;
  const trip = { ...stated.trip, startDate, wishes: [...unmet, ...wishes].slice(0, MAX_NAMES) };
  const others = rivals.length ? [] : stated.passedOver.map(({ name }) => name);
  const notTaken = text.isPost
    ? text.says.alsoNamed(text.says.formats.list(others))
    : text.says.notTaken(text.says.formats.either(others));
  const assumptions = [
    ...text.assumptions,
    ...(standIn ? [text.says.standIn(text.says.formats.date(standIn))] : []),
    ...(others.length ? [notTaken] : []),
  ];
  const asksHow = asks.some((ask) => /\b(how|order|(can|could|should) (i|we))\b/.test(text.words(ask)));
  // A wish may bear on the route that is asked for.
  const isRouteOpen = !text.isTerse && asks.length > 0 && (places.length > 1 || places[0]?.kind !== "town");
  // Whoever opens by ordering so many days wants them, whatever else they ask.
  const isOrdered = trip.days !== null && planRequests(text).some(({ start }) => start < text.opening.end);
  // What is left of a trip may not be what it was for.
  const isPart =
    !(text.isTerse && text.opening.end === text.raw.length) &&
    !text.lower.startsWith("plan ") &&
    places.some(({ ids, kind }) => !ids.length && kind === "town") &&
    places.some(({ ids }) => ids.length);
  const isPassedOver =
    isPart ||
    (questions.beyond.length > 0 && !isOrdered) ||
    wishes.some(
      (wish) => (HEALTH.test(wish) && !trip.limitedWalking) || (isRouteOpen && (asksHow || LIMIT.test(wish))),
    );
  const closing = notAnswered(text, questions.beyond);
  if (isInDoubt || isPassedOver || rivals.length || (!text.isTerse && stated.isLengthInDoubt)) {
    const unused = wishes.length ? [text.says.notUsed(wishes.join(" … "))] : [];
    return { trip, assumptions, closing: [...unused, ...closing], ...confirm({ ...stated, trip }) };
  }
  return { intent: "plan", trip, commands: ordered.commands, calls: besidePlan(questions.calls), assumptions, closing };
}

/** A plan itself says what to see, and what its month is like. */
export function besidePlan(calls: ToolCall[]): ToolCall[] {
  return calls.filter(
    ({ args }) => !/^(sights|ideas|overview)$/.test(String(args.topic)) && !(args.topic === "when" && args.month),
  );
}
