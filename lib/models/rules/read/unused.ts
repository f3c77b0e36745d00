import { clip } from "../../../core/text.js";
import { MAX_NAME_LENGTH } from "../../../core/trip.js";
import { EVERYDAY } from "../../../guide/answers/vocabulary.js";
import { type Match, outside, overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { Decision } from "./decision.js";
import type { Passage } from "./passage.js";

/** With the guide's everyday words, those that any message about a trip can hold. */
const FILLER = phrases`
  ^(\w\w?, \w{3,}ly, (any, some, every)\w*, yes, yeah, hmm+, wait, again, instead, fit, let'?s?, leav(e, ing), arriv\w+, fly(ing)?, flights?, includ\w+, explor\w+, discover,
  start\w+, advance, tips?, perfect, ultimate, detailed, rough, same, create, build, write, draft, total, budget, pace, dates?, autumn, fall, itinerary, schedule, route,
  tour(ing)?, break, getaway, sights, sightseeing, attractions, check, second, third, fourth, home, rest, stuff, hotel, booked, reckon, inspiration, experience, figure, hear, open,
  seems?, feel, ought, torn, live, based, name, pros, cons)$
`;
const WISH = phrases`
  wants?, (?<!no )needs?, would (like, love, prefer, rather), prefer\w*, must, looking for, hoping, (has, have) to, should be, ideally,
  allergic
`;
const QUALIFIES = phrases`with(out)?, no, only, at (most, least), max\w*, friendly, covering, includ\w+, and, for, of`;
const MAX_UNUSED = 5;

/** The words of a span that carry meaning and that no rule made sense of. */
export function spareWords(text: Passage, span: Span): Match[] {
  return text
    .find(/4x4|[a-z][a-z']+/, text.unexplained.slice(span.start, span.end))
    .filter((word) => ![EVERYDAY, FILLER].some((words) => words.test(word.text.replace(/'s?$/, ""))))
    .map((word) => ({ ...word, start: word.start + span.start, end: word.end + span.start }));
}

/** The wishes that no rule made sense of, whole and in the asker's words. `facts` are the trip's places and lengths. */
export function unusedWishes(text: Passage, facts: Span[], asks: Span[]): string[] {
  const wishes = text.isTerse
    ? outside(text.clauses, asks).flatMap((clause) => terseWishes(text, clause, facts))
    : outside(text.sentences, asks).filter((each) => WISH.test(text.words(each)) && spareWords(text, each).length > 0);
  return wishes.slice(0, MAX_UNUSED).map((span) => quote(text, span, MAX_NAME_LENGTH));
}

/** A terse wish shares its clause with the trip itself, as in "3 days in Rome with my dog". */
function terseWishes(text: Passage, clause: Span, facts: Span[]): Span[] {
  const wishes: Span[] = [];
  for (const part of text.find(/(?:[^,;:.!?\n]|[,.:](?=\d))+/, text.words(clause))) {
    const whole = { start: clause.start + part.start, end: clause.start + part.end };
    const [first, ...others] = spareWords(text, whole);
    if (!first) continue;
    const own = facts.filter((fact) => overlaps(fact, whole));
    const start = Math.max(whole.start, ...own.map(({ end }) => (end <= first.start ? end : 0)));
    const end = own.some((fact) => fact.start > first.start) ? first.end : whole.end;
    const explained = text.unexplained.slice(start, end).match(/~+/g)?.length ?? 0;
    if ((own.length && !QUALIFIES.test(text.words({ start, end: first.end }))) || others.length + 1 < explained)
      continue;
    const last = wishes.at(-1);
    if (last?.end === start - 1) last.end = end;
    else wishes.push({ start, end });
  }
  return wishes;
}

/** Names the times, dates and sums that a plan or a change passes over, unless they are quoted already. */
export function figuresLeftOut(text: Passage, figures: Span[], { intent, trip, closing, offers }: Decision): string[] {
  const quoted = String([trip?.wishes, closing]);
  const left = new Set(figures.map((span) => text.typed(span)).filter((typed) => !quoted.includes(typed)));
  const isOfPlan = intent === "clarify" ? offers?.length : intent !== "answer";
  return isOfPlan && left.size ? [text.says.notUsed([...left].join(" … "))] : [];
}

export function quote(text: Passage, span: Span, most = 200): string {
  return clip(text.typed(span).replace(/^\W*((and|but|so|of)\b\W*)?|[\s,.;]+$/gi, ""), most);
}
