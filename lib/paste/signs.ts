import { MAX_QUESTION_CHARS } from "../core/request.js";
import { grouped } from "../core/text.js";
import { phrases } from "../parse/patterns.js";

// What can be told of a question with nothing loaded, so that a plain one never loads the reader.

export const anyCase = (pattern: RegExp) => new RegExp(pattern, "i");

export const ASKS_VERDICT = anyCase(phrases`
  do-?able, feasible, realistic, workable, manageable, feedback, thoughts, sanity check, second opinion, roast, good split, (am i, are we, is this) (\w+ )?(crazy, mad, insane, nuts, dumb, stupid), rushed, overdoing, reasonable, tear (\w+ )?apart,
  ((would, should) (you, i, we), you('d, \swould)) (cut, drop, change), (?<=[-,.] )ok(ay)?(?=\?), (itinerary, route) (check, critique, review),
  can (it, this, that) be done, can (i, we) (do, fit, manage) (it, this, that, all), be (honest, brutal),
  any (problems, issues, mistakes), what do you (think, reckon), miss(ed, ing) (any, some)thing,
  too (much(?! money), many, cramped, packed, tight, ambitious, optimistic, busy, full, fast),
  (plan, itinerary, please) (check, review), check please, wdyt, (check, review, critique, rate) (my, our, this),
  (does, will, would, if, whether) (this, that, it)( \w+)? (works?, makes? sense),
  ((look, sound)s?, is (this, that, it)( \w+)?) (ok, okay, good, right, possible, reasonable)
`);
const DAY =
  /\b((d|day|d[ií]a|jour|tag|giorno) ?\d|day (one|two)|(first|second|next) day|(mon|tue|wed|thu|fri|sat|sun)(\b|\w*day))|\d(st|nd|rd|th|\/\d)|\d (jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w* \d\d?\b/gi;

/** What gives a stop its turn or its time. */
export const IN_TURN = new RegExp(
  `${
    phrases`
    then, after(wards?)?, before, followed by, first, next, later, last(ly)?, finally, (start, begin, finish, end)(s, ing)?,
    kick off, (on, over, out, back, off, up, down, across) (to, for, at), morning, afternoon, evening, breakfast, lunch, dinner, sunset
  `.source
  }|[→>➡]|\\d( ?[ap]\\.?m|[aph]\\b)|\\b[01]\\d[03]0\\b|\\d[:.h]\\d\\d|\\d-\\d|\\b(at|around|from) \\d`,
  "gi",
);

export function mayBePasted(question: string): boolean {
  const count = (pattern: RegExp) => question.match(pattern)?.length ?? 0;
  // Only a plan of several days runs past the limit, and none of its lines does.
  if (isOverLong(question)) return count(DAY) > 1 && !question.split("\n").some(isOverLong);
  const signs = count(DAY) + count(IN_TURN);
  return ASKS_VERDICT.test(question) || question.includes("\n") || signs > 1 || count(/[,;/|+·•]/g) > 2;
}

export const OVER_LONG = `must be ${grouped(MAX_QUESTION_CHARS)} characters or fewer, unless it is a plan to check`;

export function isOverLong(text: string): boolean {
  return text.length > MAX_QUESTION_CHARS && [...text].length > MAX_QUESTION_CHARS;
}
