import { MONTH } from "../calendar-words.js";
import { questionsIn } from "../intent.js";
import { fragment, phrases } from "../patterns.js";
import type { Text } from "../text.js";
import { isDeclared } from "./cues.js";
import type { Cast } from "./roles.js";

const OF_THE_TRIP = fragment`
  trip, plans?, flights?, holiday, vacation, honeymoon, itinerary, route, cruise, idea, dates, budget, first, last, next
`;
const OTHERS_OPEN = phrases`
  ^\W*(and )?((my, our, his, her, their) (?!(\w+ )?${OF_THE_TRIP}\b)\w+, (an?, the, some) (friend, colleague, neighbou?r, kid)s?,
  friends, he, she, they, mum, mom, dad, everyone)
`;
/** The asker comes too, or a companion's wish has a say. */
const WITH_THE_ASKER = phrases`i, me, we, us, myself, wants?, fancies, would (like, love), keen`;
const ANOTHER_TIME = phrases`
  usually, normally, every (year, summer, winter), another (time, trip, year), some ?day, one day (i, we),
  (only, my) other, (was, were) (an?, the, going), the (\w+ )?(plan, idea) was, next year (we, i) (hope, might, may), (i, we) have (ever )?been
`;
const IN_PASSING = phrases`
  ^ on (the, our, my) way(?! to), ^( \w+){0,2} (with, for) work, ^[,]? (which, that) (is not, i hated, we hated),
  ^( \w+ly)? (?!(need, plann, includ, follow, bas, combin, focus+, relax, detail, pack, book, want, requir, suggest)ed)
  (\w{3,}ed, got, was, were, gets, cost, fell, left, made, took) (us, me, old, an?, the, too, so, \w+ing)
`;
const PASSES_THROUGH = phrases`(hours?, hrs?) (stop, layover, stopover) in $, after (an?, our, my, stops?) (\w+ ){0,2}in $`;
const NAMES_MONTH = phrases`${MONTH}`;
const ASKS = phrases`plan, itinerary, route, schedule`;

/** Whether a name belongs to someone else's trip, to another time, or to the journey there. */
export function isAside(text: Text, mention: Cast): boolean {
  if (isDeclared(text, mention)) return false;
  const { start, end } = text.clauseOf(mention);
  const lead = text.lower.slice(Math.max(start, mention.start - 120), mention.start);
  const rest = text.lower.slice(mention.end, Math.min(end, mention.end + 40));
  return (
    (OTHERS_OPEN.test(lead) && !WITH_THE_ASKER.test(lead)) ||
    ANOTHER_TIME.test(`${lead} ${rest}`) ||
    IN_PASSING.test(rest) ||
    PASSES_THROUGH.test(lead)
  );
}

/** How much a post says of a name as this trip's: its figures, its request and its choice gather round the real one. */
export function evidenceFor(text: Text, mention: Cast): number {
  const { start, end } = text.sentenceOf(mention);
  const present = text.clauses
    .filter((clause) => clause.start >= start && clause.end <= end && !clause.isPast)
    .map((clause) => text.unread.slice(clause.start, clause.end))
    .join(" ");
  const isAskedAbout = ASKS.test(present) || questionsIn(text).includes(mention.key);
  const support =
    2 * Number(mention.strength === 2) +
    2 * Number(isDeclared(text, mention)) +
    Number(NAMES_MONTH.test(present) || present.includes("~")) +
    Number(isAskedAbout);
  return isAside(text, mention) ? Math.min(support, 3) - 4 : support;
}
