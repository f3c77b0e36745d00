import { MONTH } from "../calendar-words.js";
import { questionsIn, TERSE_CHARACTERS, TRIP_WORDS, WANTS_IDEAS } from "../intent.js";
import { COUNT } from "../numbers.js";
import { phrases } from "../patterns.js";
import type { Text } from "../text.js";
import { CHOSE, STAY } from "./cues.js";
import type { Cast } from "./roles.js";

const LOOKS_AHEAD = phrases`
  ${TRIP_WORDS}, ${MONTH}, will, want, would (like, love), plan, itinerary, booked, heading, off to, hoping, thinking,
  ${CHOSE}, next, this (time, year), now
`;
const TELLS_A_STORY = phrases`
  was, were, had, got(?! (a, an, \d, ~)), went, took, made, did, came, left, met, gave, said, found, used to, never, ever,
  always, once, since, (i, we, he, she, they, who, my \w+)( (have, has))?( \w+ly)? (?!need)\w+ed
`;
const HAS_DECIDED = phrases`
  ${CHOSE}, booked, decided, managed, promised, planned, hired, rented, won,
  never (been, made it, got) to, always (wanted, dream\w+)
`;
const COMES_NEXT = phrases`
  (then, after(wards, \sthat, \sthis), also, plus, add(ing)?, followed by, on to, and maybe, as well as, combined?, finally,
  (first, second, third, next, last, final) (stop, is, up, half),
  (train, bus, ferry, drive, driving, hop, over, down, up, across) to, (end, finish, start)\w* (with, in))( \w+){0,5} $
`;
const GETS_TIME = phrases`(${STAY}, (${COUNT}( more)?, time, stops?, a bit, a few) (in, at)) $`;
const IS_ANOTHER_STOP = phrases`^ (too(?=[.,!?], $, \s(if, and, for, while, on, in, please)), as well, after(wards)?, first, at the (start, end), on the way)`;
const GOES_TO = phrases`(to, see, visit, explore, do, and, with, :) (the )?$`;
/** "A bakery in Leeds" says where something is, and not where the asker goes. */
const LOCATES_A_THING = phrases`(an?, my, our, his, her) (\w+ ){1,3}in $`;
const ASIDE_AFTER = phrases`^ (was, were, had, came, for (work, business))`;
const IN_LONGER_NAME_BEFORE = /\p{Lu}\p{Ll}+ of $/u;

/**
 * Of a post's places, those that the trip is about. The best-supported ones are, and another is only when
 * something ties it to them: "Me and Petra want 4 days in Berlin" has one destination.
 */
export function relevant(text: Text, mentions: Cast[]): Cast[] {
  const weights = mentions.map((mention) => weigh(text, mention));
  const most = Math.max(leastWeight(text), ...weights);
  const best = mentions.filter((_, position) => weights[position] === most);
  const isFirm = best.some(({ strength }) => strength === 2);
  return mentions.filter((mention, position) => {
    const weight = weights[position] ?? 0;
    if (weight === most) return true;
    if (weight < 0) return false;
    if (mention.strength === 2 || mention.role !== "destination" || comesNext(text, mention)) return true;
    if (GETS_TIME.test(text.before(mention))) return true;
    if (LOCATES_A_THING.test(text.before(mention)) && best.every(({ place }) => place.kind === "town")) return false;
    return best.some(
      (other) =>
        other.standing === "unknown" ||
        isNear(text, mention, other) ||
        (!isFirm && text.clauseOf(other) === text.clauseOf(mention)),
    );
  });
}

/** A request for ideas needs no destination, so there a place that is merely mentioned is not one. */
function leastWeight(text: Text): number {
  if (!WANTS_IDEAS.test(text.lower)) return -Infinity;
  return Number(text.raw.length > TERSE_CHARACTERS && WANTS_IDEAS.test(questionsIn(text)));
}

/** Negative for a name in an aside. */
export function weigh(text: Text, mention: Cast): number {
  const { start, end } = text.clauseOf(mention);
  const words = text.lower.slice(start, end);
  const hasFigures = text.unread.slice(start, Math.max(end, mention.end + 12)).includes("~");
  const isOfTrip = hasFigures || words.includes("?") || LOOKS_AHEAD.test(words);
  const before = text.before(mention);
  if (IN_LONGER_NAME_BEFORE.test(text.raw.slice(Math.max(start + 1, mention.start - 20), mention.start)))
    return mention.strength === 2 ? 3 : -1;
  const cue = mention.strength === 2 && mention.role !== "wanted" ? 3 : -Number(LOCATES_A_THING.test(before));
  return cue + Number(isOfTrip) - 2 * Number(isStory(text, mention));
}

export function isStory(text: Text, mention: Cast): boolean {
  const before = text.before(mention);
  return (TELLS_A_STORY.test(before) || ASIDE_AFTER.test(text.after(mention))) && !HAS_DECIDED.test(before);
}

export function comesNext(text: Text, mention: Cast): boolean {
  const lead = text.lower.slice(Math.max(0, mention.start - 50), mention.start);
  return COMES_NEXT.test(lead.replaceAll(",", "")) || IS_ANOTHER_STOP.test(text.after(mention));
}

/** In one country. Beside a town, another place also needs a word such as "to" or "see" before it. */
function isNear(text: Text, mention: Cast, other: Cast): boolean {
  const { country, kind } = mention.place;
  if (country && other.place.country && country !== other.place.country) return false;
  if (other.place.kind !== "town" || kind === "country") return true;
  return (
    GOES_TO.test(text.before(mention)) || (mention.strength > 0 && text.clauseOf(mention) === text.clauseOf(other))
  );
}
