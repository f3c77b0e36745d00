import { MONTH } from "../calendar-words.js";
import { overlaps, type Span } from "../clauses.js";
import { questionsIn } from "../intent.js";
import { fragment, phrases } from "../patterns.js";
import type { Text } from "../text.js";
import { isDeclared } from "./cues.js";
import { isStory } from "./relevance.js";
import type { Cast } from "./roles.js";

const OF_THE_TRIP = fragment`
  trip, plans?, flights?, holiday, vacation, honeymoon, itinerary, route, cruise, idea, dates, budget, first, last, next
`;
const OTHERS_OPEN = phrases`
  ^\W*(and )?((my, our, his, her, their) (?!(\w+ )?${OF_THE_TRIP}\b)\w+, (an?, the, some) (friend, colleague, neighbou?r, kid)s?,
  friends, he, she, they, mum, mom, dad, every(one, body))
`;
/** The asker comes too, or a companion's wish has a say. */
const WITH_THE_ASKER = phrases`i, me, we, us, myself, wants?, fancies, would (like, love), keen`;
const ASKER_FOLLOWS = phrases`^[^.!?]*(and, so) (i, we) (\w+ ){0,2}(visit\w*, going (over, out), there)`;
const ANOTHER_TIME = phrases`
  usually, normally, (every, each) (year, summer, winter, month), (should, would, could) have been, not afford, if (i, we) had, another (time, trip, year), some ?day, one day (i, we),
  (only, my) other, (was, were) (an?, the, going), the (\w+ )?(plan, idea) was, next year (we, i) (hope, might, may), (i, we) have (ever )?been
`;
const IN_PASSING = phrases`
  ^ on (the, our, my) way(?! (to, from)), ^( \w+){0,2} (with, for) work, ^ (is, would be) (what, not, too, out of), ^[,]? (which, that) (is not, i hated, we hated),
  ^( \w+ly)? (?!(need, plann, includ, follow, bas, combin, focus+, relax, detail, pack, book, want, requir, suggest)ed)
  (\w{3,}ed, got, was, were, gets, cost, fell, left, made, took) (us, me, old, an?, the, too, so, \w+ing)
`;
const PASSES_THROUGH = phrases`with an? (\w+ ){1,2}(stop, layover, stopover) in $, after (an?, our, my, stops?) (\w+ ){0,2}in $`;
const OF_A_REQUEST = phrases`
  i, we, me, us, my, our, you, it, is, are, am, be, have, got, will, would, can, could, want, need, like, love, do, doing,
  spend(ing)?, stay(ing)?, start(ing)?, go(ing)?, heading, off, fly(ing)?, flights?, visit(ing)?, booked, hoping, thinking,
  looking, plan(ning)?, itinerary, trip, give, make, help, please, what, an?, the, to, in, for, of, on, at, with, and, so,
  about, around, first, then, after, that, now, just, only, also, anyway, ok, hi, \w+ly, ${MONTH}
`;
const CONCLUDES = phrases`(but, so)$`;
const NAMES_MONTH = phrases`${MONTH}`;
const ASKS = phrases`plan, itinerary, route, schedule`;

/** Whether a name belongs to someone else's trip, to another time, or to the journey there. */
export function isAside(text: Text, mention: Cast): boolean {
  if (isDeclared(text, mention)) return false;
  const { start, end } = text.clauseOf(mention);
  const lead = text.lower.slice(Math.max(start, mention.start - 120), mention.start);
  const rest = text.lower.slice(mention.end, Math.min(end, mention.end + 40));
  return (
    (OTHERS_OPEN.test(lead) && !WITH_THE_ASKER.test(lead) && !ASKER_FOLLOWS.test(text.after(mention))) ||
    ANOTHER_TIME.test(`${lead} ${rest}`) ||
    IN_PASSING.test(rest) ||
    PASSES_THROUGH.test(lead)
  );
}

/** Whether only the words of a request lead up to a name. Any other word may make it a story, so none is listed. */
export function isPlainlyAsked(text: Text, mention: Cast): boolean {
  const words = text.unread.slice(mention.start - text.before(mention).length, mention.start).match(/[a-z]+/g) ?? [];
  return words.every((word) => OF_A_REQUEST.test(word));
}

/** How much a post says of a name as this trip's: its figures, its request and its choice gather round the real one. */
export function evidenceFor(text: Text, mention: Cast, cast: Cast[]): number {
  const [sentence, own] = [text.sentenceOf(mention), text.clauseOf(mention)];
  const isOfAnother = (clause: Span) => cast.some((other) => other.standing === "major" && overlaps(other, clause));
  const words = text.clauses
    .filter((clause) => clause === own || (overlaps(clause, sentence) && !clause.isPast && !isOfAnother(clause)))
    .map((clause) => text.unread.slice(clause.start, clause.end))
    .join(" ");
  const firmness = isPlainlyAsked(text, mention) ? 2 : Number(!isStory(text, mention));
  const support =
    (mention.strength === 2 ? firmness : -Number(isStory(text, mention))) +
    Number(CONCLUDES.test(text.lower.slice(Math.max(0, own.start - 4), own.start))) +
    2 * Number(isDeclared(text, mention)) +
    Number(words.includes("~") || NAMES_MONTH.test(words)) +
    Number(ASKS.test(words) || questionsIn(text).includes(mention.key));
  return isAside(text, mention) ? Math.min(support, 3) - 4 : support;
}
