import { addDays, monthOf } from "../../../core/calendar.js";
import { MONTH, toMonth } from "../../../parse/calendar-words.js";
import { type Match, overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

const NAMED_MONTH = phrases`${MONTH}( 20\d\d)?`;
/** Tested on the words around a month or a season, with @ in its place. */
const OF_SOMETHING_ELSE = phrases`
  (since, (born, expires?, booked( it)?) in, (was, were) (?!(\w+ )?\w+ing)(\w+ ){1,4}in, last, not( in)?, except, avoid,
  wife, friend, aunt, daughter, sister, i am, name is, del, do) @
`;
/** The middle month of each, north of the equator. */
const SEASONS = { spring: 4, summer: 7, autumn: 10, fall: 10, winter: 1 } as Record<string, number>;
const SEASON = phrases`
  (?<!(hot, thermal) )((?<part>early, late) )?(?<season>spring(?! (break, rolls?)), summer(?! palace), autumn,
  winter(?! palace), (?<=(in, the, this, next, for, early, late) )fall)(time)?
`;
const OCCASIONS = {
  2: phrases`valentine'?s`,
  3: phrases`spring break`,
  4: phrases`(in, during, for) (the )?(cherry blossom, sakura) season`,
  9: phrases`oktoberfest`,
  10: phrases`halloween`,
  11: phrases`thanksgiving`,
  12: phrases`christmas, xmas, (?<!(chinese, lunar) )new year'?s?`,
};

/**
 * The month of a trip that has no date. Of several, the one in a clause with one of the `anchors`, the trip's places
 * and lengths.
 */
export function readMonth(text: Passage, today: string, anchors: Span[], isSouthern: boolean): number | null {
  const named = text.take(NAMED_MONTH, (match) => isMonth(text, match));
  const anchored = named.filter((month) => anchors.some((anchor) => text.clauseOf(anchor) === text.clauseOf(month)));
  const [first, second] = anchored.length ? anchored : named;
  if (text.isPost && !anchored.length && monthsNamed(text).length > 1) return null;
  if (first) {
    const month = toMonth(first.text);
    const year = /\d+/.exec(first.text)?.[0];
    if (year && `${year}-${String(month).padStart(2, "0")}` < today.slice(0, 7))
      text.refuse(`${text.typed(first)} is in the past.`, { reason: "in_the_past" });
    if (second && text.between(first, second).length < 12) assume(text, { ...first, end: second.end }, month);
    return month;
  }
  const [relative] = text.take(phrases`(this, next) (month, week)`);
  if (relative?.text === "next month") return (monthOf(today) % 12) + 1;
  if (relative) return monthOf(addDays(today, relative.text === "next week" ? 7 : 0));
  const [occasion] = text.keysOf(OCCASIONS);
  if (occasion) return Number(occasion);
  const [easter] = text.find(phrases`easter, holy week`);
  if (easter) return assume(text, easter, easterMonth(today));
  const season = text
    .find(SEASON)
    .find((match) => isMonth(text, match) && (!text.isPost || match.end <= text.opening.end));
  if (!season) return null;
  const shift = { early: -1, late: 1 }[season.groups.part ?? ""] ?? 0;
  const month = (SEASONS[season.groups.season ?? ""] ?? 0) + shift + (isSouthern ? 6 : 0);
  return assume(text, season, ((month + 11) % 12) + 1);
}

export function monthsNamed(text: Passage, within = text.whole): number[] {
  const named = text
    .find(NAMED_MONTH, text.lower)
    .filter((each) => overlaps(each, within) && isMonth(text, each) && !text.clauseOf(each).isPast);
  return [...new Set(named.map((each) => toMonth(each.text)))];
}

function assume(text: Passage, span: Span, month: number): number {
  text.note(span);
  text.assume(span, text.says.formats.month(month));
  return month;
}

function isMonth(text: Passage, match: Match): boolean {
  const isVerb =
    match.text === "may" &&
    /\b(i|we|it|you|they|that|which) @|(?<!in )@ (i|we|be|have|not|also|go)\b/.test(text.around(match));
  return !isVerb && !OF_SOMETHING_ELSE.test(text.around(match));
}

/** The month of the next Easter, by Gauss's rule for 1900-2099. */
function easterMonth(today: string): number {
  const year = Number(today.slice(0, 4)) + Number(monthOf(today) > 4);
  const toFullMoon = (19 * (year % 19) + 24) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) + 6 * toFullMoon + 5) % 7;
  return 22 + toFullMoon + toSunday > 31 ? 4 : 3;
}
