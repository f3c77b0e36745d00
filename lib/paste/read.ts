import { Problem } from "../core/problem.js";
import { clip } from "../core/text.js";
import { MAX_NAME_LENGTH } from "../core/trip.js";
import type { Guide } from "../guide/guide.js";
import { blankReading, type Conversation, type Reading } from "../models/model.js";
import { readingWordsOf } from "../words/reading.js";
import { LED_BY_CLOCK } from "./clock.js";
import { splitDays } from "./days.js";
import { foreignLanguage, inEnglish } from "./english.js";
import { withItinerary } from "./itinerary.js";
import { asksOfPace, asksVerdict, isLaidOut, isPlan, ONE_DAY, otherQuestions, type Paste } from "./kind.js";
import { plainLines } from "./layout.js";
import { savedPlaces, withSaved } from "./lists.js";
import { type Names, namesIn } from "./names.js";
import { endsOf, isOwn, partyOf, withoutAids } from "./own.js";
import { adviseOnRoute } from "./route.js";
import { ASKS_VERDICT } from "./signs.js";
import { countSightsOf, isWholeRoute, statedLength, staysOf, stopsListed, withStays } from "./split.js";

const NUMBERED = /^(\d\d?)(?:[.):]| [-–—]) (.*)/gm;
const OTHER_TRIP =
  /(?<=^|[.!?] )[^.!?(\n]*\b(last (year|time|trip)|next (time|trip)|already (seen|been|done)|(another|previous) (trip|visit))\b[^.!?\n]*/gim;
/** "We've done the Tower and Kew", but not "once we've done the Tower" or "I did a draft: ...". */
const DONE =
  /(?<!\b(if|once|after|when|until|say|suppose) )\b(I|we)('ve| have)?( both| all)? (done|seen|visited|been to|did|saw|went)\b(?![^.!?\n]*(:|\bday \d))((?!\b(so|but|now|this time)\b)[^.!?;)\n])*/gi;
const MOST_CHARS_AROUND = 800;
const MOST_QUOTED = 3;

/** A pasted plan, a list of saved places, or a split of nights to be judged. Null for anything else. */
export async function readPaste(
  conversation: Conversation,
  guide: Guide,
  readByRules: (text: string) => Promise<Reading>,
  hasModel: boolean,
): Promise<Reading | null> {
  const { today, trip: soFar, plan } = conversation;
  const question = withoutAids(conversation.question);
  const foreign = foreignLanguage(question);
  const plain = (typed: string) =>
    (foreign ? inEnglish(plainLines(typed), foreign) : plainLines(typed)).replace(OTHER_TRIP, "").replace(DONE, "");
  const names = namesIn([plain(question), ...soFar.destinations.map(({ name }) => name)].join("\n"), guide);
  const paste = divided(question, plain, today, names);
  const { text, days, around } = paste;
  // Code finds a foreign plan's days, sights and times, but only a model reads its sentences.
  if (foreign && hasModel && days[0]?.rank !== 2) return null;

  /** The party, the dates and the like. Null if a model would read them better. */
  async function readAround(words: string): Promise<Reading | null> {
    const blank = blankReading("review", foreign ?? conversation.language ?? "en");
    // The rules refuse dates that are past, which a plan to be checked may have.
    const { trip, budgetPer, language } = await readByRules(`Plan a trip. ${words.slice(0, MOST_CHARS_AROUND)}`).catch(
      (error) => (error instanceof Problem ? blank : Promise.reject(error)),
    );
    const isUnread = !foreign && language !== "en" && language !== blank.language;
    return isUnread && (hasModel || !isLaidOut(paste)) ? null : { ...blank, trip, budgetPer };
  }

  // A model tells better than code whether loose prose is a plan to check or a request with bookings in it.
  const isOurs = !hasModel || isLaidOut(paste) || ASKS_VERDICT.test(text);
  const isChecked = isOurs && isPlan(paste, plan.length > 0);
  const stays = staysOf(text, days, names);
  const isRoute = days.length < 2 && stays.filter(({ name }) => names.find(name)[0]?.town).length > 1;
  const isSplit = isOurs && asksOfPace(paste) && (days.length > 1 || isRoute || !isChecked);
  const unanswered = otherQuestions(paste)
    .slice(0, MOST_QUOTED)
    .map((each) => clip(each, MAX_NAME_LENGTH));
  const hasSights = days.length > 1 && countSightsOf(days, names) > 1;
  const canPlan = isWholeRoute(stays, text, names, hasModel);
  const party = isSplit && canPlan && !hasSights && (await readAround(days.length > 1 ? around : text));
  if (party) return { ...party, trip: { ...withStays(party.trip, stays, text, names), wishes: unanswered } };
  if (isSplit && !canPlan && !hasModel) {
    const length = statedLength(text);
    const route = stays.length > 1 || length < 2 || (isChecked && days.length) ? stays : stopsListed(text, names);
    const lines = route.length > 1 && adviseOnRoute(route, length, names);
    const closing = unanswered.length ? [readingWordsOf("en").notAnswered(unanswered.join(" … "))] : [];
    if (lines) return { ...blankReading("answer", "en"), reply: { text: [...lines, ...closing].join("\n") } };
  }
  // A list of stays is no one day, whatever sights it names.
  if (isRoute) return null;
  const saved = days.length ? null : savedPlaces(text.slice(paste.from), names);
  const reading = (isChecked || saved) && (await readAround(around));
  if (!reading) return null;
  // "A week in Rome" with two of its days spoken for asks for the other five.
  const unspoken =
    (reading.trip.days ?? (days.length || ONE_DAY.test(text) ? 0 : statedLength(text))) - Math.max(1, days.length);
  const isWhole =
    isLaidOut(paste) ||
    (days.length > 1 && asksVerdict(paste) && statedLength(text) <= 2 * days.length) ||
    unspoken < Math.min(2, days.length + 1);
  if (!isChecked || !isWhole) return saved && withSaved(reading, saved, names);

  const startDate = reading.trip.startDate ?? (plan.length ? null : soFar.startDate);
  const marked = days.length ? days : [{ rank: 1, index: 0, text: `\n${text.slice(paste.from)}` }];
  const trip = { ...reading.trip, ...(isOwn(days) && { ...partyOf(question), ...endsOf(text) }), startDate };
  return withItinerary({ ...reading, trip }, marked, around, names, today);
}

/** Whether lines that are numbered in turn have too many sights to be a list of them. From "12" on, they are dates. */
function hasNumberedDays(question: string, names: Names): boolean {
  const lines = question.match(NUMBERED) ?? [];
  const [first = 0, ...others] = lines.map((line) => Number.parseInt(line, 10));
  const isRun = others.length > 0 && others.every((number, at) => number === first + at + 1);
  return isRun && names.countSights(lines.join("\n")) > (first === 1 ? 1.5 : 1) * lines.length;
}

/** A text's days, where its stops start, and the words around them. */
function divided(question: string, plain: (typed: string) => string, today: string, names: Names) {
  const text = plain(question);
  const split = splitDays(text, today, names);
  if (split.days.length < 2 && hasNumberedDays(question, names))
    return { text, names, from: 0, ...splitDays(plain(question.replace(NUMBERED, "Day $1: $2")), today, names) };
  const paste: Paste = { text, names, days: split.days };
  const isDivided =
    split.days.some((day) => names.countSights(day.text)) || (split.days.length > 1 && isLaidOut(paste));
  if (isDivided) return { ...paste, from: 0, around: split.around };

  const lines = text.split("\n");
  const first = lines.find((line) => LED_BY_CLOCK.test(line) || names.countSights(line)) ?? "";
  // Each sentence up to its first sight, so that a visit's time is not taken for a flight's.
  const leadOf = (sentence: string) => sentence.slice(0, names.find(sentence).find(({ town }) => !town)?.start);
  const from = text.indexOf(first);
  const around =
    text.slice(0, from) ||
    text
      .split(/(?<=[.!?])\s/)
      .map(leadOf)
      .join("\n");
  return { text, names, days: [], from, around };
}
