import { fold } from "../core/text.js";
import { EVERYDAY, HEALTH } from "../guide/answers/vocabulary.js";
import { isEnglishWord } from "../parse/english.js";
import { phrases } from "../parse/patterns.js";
import { LED_BY_CLOCK } from "./clock.js";
import type { Day } from "./days.js";
import { masked, type Names } from "./names.js";
import { ASKS_VERDICT, anyCase, IN_TURN, isOverLong } from "./signs.js";
import { readItems } from "./stops.js";

// Tells a plan from a request, a question or a follow-up that names some sights.

export interface Paste {
  text: string;
  days: Day[];
  names: Names;
}

const ASKS_FOR_PLAN = anyCase(phrases`
  plan (the rest, around, me, us, it, an?, \d+), (can, could) you (plan, fill, draft, sketch, write, lay out, do an? (day, plan, itin\w+)),
  fill (in, the rest), you put together,
  (make, build, create, give, need, suggest)( \w+){1,4} (plan, itinerary, order), what (else )?(should, can, could) (i, we) (do, see), what to (do, see)
`);
const ASKS_OTHERWISE = anyCase(phrases`
  where, which, when, how (much, many, long, far, do, to, can), what( else, 's, \sis), tickets?, pass, open, closed,
  worth, cost, price, weather, safe, help, ideas, suggest\w*, recommend\w*, prioriti[sz]e
`);
export const WISHES = anyCase(phrases`want\w*, must, like, love, interested, hop(e, ing), includ\w+, saved, list`);
/** What a request says of the little that is settled. */
const SETTLED = anyCase(phrases`booked, tickets, reserv\w+, budget, flights? (in, out, home)`);
const EDITS = anyCase(phrases`add, remove, move, swap, drop, replace, make, put, instead, change`);
export const ONE_DAY = anyCase(phrases`
  (one, 1, in a, same, single, for the) day, day (trip, plan), (stop, lay)over, tomorrow, today, order, sequence, route
`);
const OF_PACE = anyCase(phrases`
  (?<=(this, my, our) (\w+ )?)(itinerary, route, loop, split), (itinerary, route) check, pac(e, ing), balanced?, cut, drop, trim, skip, fix,
  rush\w*, exhaust\w+, ambitious, moving, (too many, fewer) (\w+ ){0,2}(stops, moves, bases, places, cities), tear (\w+ )?apart, feedback
`);
const OF_ROUTES = phrases`bus(es)?, trains?, rail, car, driv(e, ing), order, regions?, stops?, sensible, mad, crazy`;
const ASKS_OPINION = anyCase(phrases`thoughts, what do you (think, reckon), wdyt, miss(ed, ing) (any, some)thing`);
const NOT_OF_PACE = phrases`without, too busy, baby, toddler, (rent, hire, need) an?, budget, money, euros?, dollars, pounds, [$€£]`;
const MOST_OTHER_WORDS = 3;
const CLAUSE = /[,;\n]|(?<!\bSt)[.!?] | and (?!then)|(?= then |→| \/ )/;
/** Fewer sights than this, given for one day in no order, are wishes. */
const CROWDED_SIGHTS = 6;

const questionsIn = (text: string) =>
  text.match(
    /(?<=^|[.!?:\n])([^.!?:\n]+\?| ?(is|are|does|would|can) [^.!?:\n]+)|(?<=[,.] )(did|have|am) (i|we) [^.!?:\n]+/gi,
  ) ?? [];

/** The words of a sentence, names aside, that are on some other matter than a plan's pace. */
function otherWords(sentence: string, names: Names): string[] {
  const towns = names.find(sentence).filter(({ town }) => town);
  const plain = masked(sentence, towns, " ").replace(new RegExp(ASKS_VERDICT, "gi"), "");
  return fold(plain.replace(/(?<=\S )\p{Lu}\S*/gu, ""))
    .split(" ")
    .filter(
      (word) =>
        word && isEnglishWord(word) && !EVERYDAY.test(word) && !OF_PACE.test(`this ${word}`) && !OF_ROUTES.test(word),
    );
}

const isOfTheWhole = (question: string, names: Names) => !names.countSights(question) && !ASKS_OTHERWISE.test(question);

/** Its questions on particulars, which no verdict answers. */
export function otherQuestions({ text, names }: Paste): string[] {
  const isOther = (question: string) =>
    question.endsWith("?") &&
    !ASKS_VERDICT.test(question) &&
    (!isOfTheWhole(question, names) || otherWords(question, names).length > 0) &&
    !OF_PACE.test(question);
  return [...questionsIn(text)].filter(isOther).map((question) => question.trim());
}

/** In so many words, or by a question of the whole that has no other subject, such as "Are we mad?" */
export function asksVerdict({ text, names }: Paste): boolean {
  const isAsked = questionsIn(text).some((question) => isOfTheWhole(question, names));
  return ASKS_VERDICT.test(text) || (isAsked && !ASKS_FOR_PLAN.test(text));
}

/** A route's verdict is on its pace alone, so "Is it doable in a wheelchair?" asks for none, nor does "Thoughts?" after a question. */
export function asksOfPace(paste: Paste): boolean {
  const { text, names } = paste;
  const isOpen = !otherQuestions(paste).length && !ASKS_FOR_PLAN.test(text);
  return text.split(/(?<=[.!?\n])/).some((sentence) => {
    if ([HEALTH, NOT_OF_PACE, ASKS_FOR_PLAN].some((words) => words.test(sentence.toLowerCase()))) return false;
    const [others, isQuestion] = [otherWords(sentence, names).length, sentence.endsWith("?")];
    if (OF_PACE.test(sentence))
      return ASKS_VERDICT.test(sentence) ? others <= MOST_OTHER_WORDS : isQuestion && others < 2;
    if (others) return false;
    if (ASKS_VERDICT.test(sentence.replace(ASKS_OPINION, ""))) return true;
    return isOpen && (ASKS_VERDICT.test(sentence) || (isQuestion && isOfTheWhole(sentence, names)));
  });
}

/** Whether its days are headed or its lines timed, as no request's are. */
export function isLaidOut({ text, days }: Paste): boolean {
  const isHeaded = days.length > 1 && days.every((day) => day.rank || /^\W{0,3}[:-]/.test(day.text));
  return isHeaded || days[0]?.rank === 2 || text.split("\n").filter((line) => LED_BY_CLOCK.test(line)).length > 1;
}

/** The less it is laid out as a plan, the more of its sights must have a day, a time or a turn. */
export function isPlan(paste: Paste, hasPlan: boolean): boolean {
  const { text, days, names } = paste;
  const parts = days.length ? days.map((day) => day.text) : [text];
  const counts = parts.map(names.countSights);
  const [sights, filled] = [counts.reduce((sum, count) => sum + count), counts.filter(Boolean).length];
  if (hasPlan && EDITS.test(text) && (!isLaidOut(paste) || parts.every((part) => EDITS.test(part)))) return false;
  if (days[0]?.rank === 2 && sights) return true;

  const isJudged = asksVerdict(paste);
  if (!isJudged && ASKS_FOR_PLAN.test(text)) return false;
  const isOtherwise = questionsIn(text).some((question) => ASKS_OTHERWISE.test(question));
  if (isLaidOut(paste) && isOtherwise && !isJudged && !isOverLong(text)) return false;
  if (isLaidOut(paste)) return sights > (isJudged ? 0 : hasPlan ? 2 : 1);
  if (!names.towns.length) return false;

  const clauses = parts.flatMap((part) => part.split(CLAUSE));
  const stops = parts.flatMap((part) => readItems(part, names)).filter(({ is }) => !is);
  const timed = stops.filter(({ start }) => start).length;
  if (!isJudged && SETTLED.test(text) && sights < CROWDED_SIGHTS) return false;
  if (sights > Number(!isJudged) && stops.length > 2 && timed >= stops.length - Number(!WISHES.test(text))) return true;
  const inTurn = clauses.filter((clause) => clause.search(IN_TURN) >= 0 && names.countSights(clause)).length;
  const placed = filled > 1 ? sights : Math.max(inTurn, stops.filter(({ start, mention }) => start && mention).length);
  const hasDay = days.length > 0 || ONE_DAY.test(text);
  if (isJudged) return placed > (isOtherwise && filled < 2 ? 2 : 1) || (hasDay && sights > 2);
  if (isOtherwise || WISHES.test(text)) return placed > 3;
  return placed > 2 || (hasDay && sights >= (/order/i.test(text) ? 4 : CROWDED_SIGHTS));
}
