import { fragment, phrases, type Span } from "../../../../parse/patterns.js";
import type { Passage } from "../passage.js";

export const STAY = fragment`\d?(days?, nights?, weeks?, weekend, fortnight, month, hours, hrs, layover, stopover)`;
export const TRIP = fragment`itinerary, trip, holiday, vacation, honeymoon, getaway, break, plan, schedule, route, tour`;
const PART_OF = fragment`
  ((the, north(ern)?, south(ern)?, east(ern)?, west(ern)?, central, rural, downtown) (of )?){0,2}
`;

export const CHOSE = fragment`
  (settled, decided, agreed, landed) on, have booked, (gone, voted, opted) for, picked, chosen?
`;
export const RETURNS_CAR = fragment`pick\w* (\w+ ){0,2}up and (return\w*, drop\w*)( it)?( off)? (in, at)`;
const FIRM_BEFORE = phrases`
  (${STAY} (in, at, around, across, through, on, exploring, visiting, between), ${TRIP} (to, for, in, of, around, through),
  (going, heading, headed, off, travell?ing, flying, fly, flights?) to, visiting, (take, taking, bring, bringing) (\w+ ){1,2}to,
  ${CHOSE},
  destinations?\s?:) ?${PART_OF}$
`;
const FIRM_AFTER = phrases`
  ^([,:]? (for , \()?(an? )?(~, long weekend), \s?-\s?~, \s(${TRIP}, road trip, for (a, the) ${STAY}))
`;
const DECLARED_BEFORE = phrases`
  (this (time, year, one, trip)[,]? ((it, we, i) )?(is, are, am)?( (just, doing, going to))?, (^\W*, [,] )(it is, its),
  (settled, decided, agreed) on, would rather (do, go to, see)) ?$
`;
const LOOSE_BEFORE = phrases`
  (in, to, at, for, of, on, around, across, into, about, visit, see, explore, exploring, do, plan, then, also, add,
  maybe, ${STAY}) ${PART_OF}$
`;
const LIST_GAP = phrases`
  ^( ?(for )?\(?~+\)?)?\s?([,/+&], -, ->, [,]? ?(and, or, to, vs\.?, versus, plus, (and )?then( on to)?, followed by,
  and (maybe, also)))?\s?(the )?$
`;

/** "This time it is Greece". */
export function isDeclared(text: Passage, span: Span): boolean {
  return DECLARED_BEFORE.test(text.before(span));
}

/** 2 where the words around a span all but make it the destination, 1 where they allow it, else 0. */
export function cueStrength(text: Passage, span: Span): number {
  const before = text.before(span);
  if (FIRM_BEFORE.test(before) || FIRM_AFTER.test(text.unread.slice(span.end, span.end + 30))) return 2;
  return Number(LOOSE_BEFORE.test(before) || !/[a-z]/.test(text.unread.slice(0, span.start).slice(-40)));
}

/** Whether two names follow each other in one list. */
export function areListed(text: Passage, first: Span, second: Span): boolean {
  return LIST_GAP.test(text.unread.slice(first.end, second.start));
}
