import { phrases, type Span } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

/** The plainest ways to ask. The classifier knows the rest, but does not say which words ask. */
const PLAN = phrases`
  itinerar(y, ies), day (by, to) day, down by day, (?<!(train, bus, ferry, flight, work, tight) )(schedule, timetable), help (\w+ )?planning, programme,
  (do, for) (each, every) day, one day at a time, on which day, days? look like, make the most of, (what, ideal, best) order, (?<=[.] )route(?=\?),
  (?<!(data, phone, meal, flight, payment, of, i, we) )plan(?! (to, on, was, is, ahead)\b), (map, lay, sketch) (\w+ ){0,2}out, work out what (we, to),
  (organi[sz]e, arrange, structure, split, divide, fill, design, build, create, draft, outline, (?<!(want to, will, and) )spend) (\w+ ){0,4}(days?, nights?, weeks?, weekend, trip, time),
  (suggest\w*, recommend, need, best, good, what, give me) (an? , the )?(\w+ )?route(?! (from, to)), put (\w+ ){0,2}together
`;
/** It is spoken of, as the asker's own or as not wanted. */
const PLAN_MENTIONED = phrases`
  (not, no, not (need, want, looking for, after)( \w+){0,3}, already( \w+){0,4}, how (much, long)( \w+){0,4},
  (?<!(help|plan|build|make|create|sort) (\w+ ){0,3})(my, our, this, that, on the, current)( \w+){0,2}) @, @( \w+){0,3} (sorted, done, booked, set)
`;
const OPENS_QUESTION = phrases`
  ^\W*((and, also, but, so, just, ok, hi, hey, please, finally, lastly)\W+){0,2}((what, where, who)(?!:, \s(i, we)\b), when (is, are, do, does, should, to, would, can), which(?! (is, was, i, we, \w+s)\b.*[^?]$), why(?! not), how, (is, are) (it, there, the, this, that, \d+, \w+ (\w+ )?(worth, safe, open, good, ok(ay)?, fine, too, enough, expensive)),
  am i, do (i, we, you, they, people), does(?! not), (can, could, should, will) (i, we, you, any\w+, some\w+), would (it, you, a, that), any,
  tell me, write, explain, name, list, recommend, suggest, best, top)
`;
const SEEKS = phrases`
  wondering, how\W*$, whether, how much (does, is, for, should), (want, need, like) to know, (not, trying to, help (me, us)) (decide, choose, pick), torn between,
  (not sure, no idea, not know) (\w+ )?(where, which, what, how, when), advice, ideas, suggestions, recommendations, recs, somewhere (warm, sunny, hot, cheap, (\w+ ){0,3}within)
`;

export const THANKS = phrases`
  thanks?, thx, ty, cheers,
  ^\W*((that, this, it) (is, looks, sounds) (\w+ )?)?(perfect, great, awesome, lovely, brilliant, cool, ok(ay)?, wonderful, excellent, (looks, sounds) (good, great), good ?bye, bye, (i )?love it)
`;
export const GREETS = phrases`
  ^\W*(hi+, hello, hey\w*, hiya, howdy, yo, greetings, good (morning, afternoon, evening), help\W*$, start\W*$, test\w*),
  what (can, do) you do, who are you, how (are you, does this work)
`;
export const TRIP_WORDS = phrases`
  trip, holiday, vacation, honeymoon, getaway, break, tour, visit(ing)?, going, travell?(ing)?, planning, layover,
  take me, road ?trip
`;
/** Where to go, as far as can be told before the places are read. */
export const WANTS_IDEAS = phrases`
  where (\w+ ){0,3}place to, (some ?(where, place), anywhere)(?! to (store, leave, eat, stay)), (something, places?) (like, similar), alternatives?, destinations?(?!:), ^\W*like \w+,
  where (\w+ ){0,5}(go, see, else, next, travel, visit, ski, send), (which, what, any, best, good, cheap\w*) (\w+ ){0,3}(countr(y, ies), cit(y, ies), islands?, towns?),
  (cit(y, ies), islands?, countr(y, ies)) (for, with, that), (holiday, vacation, trip, honeymoon) ideas, (getaways?, breaks?) from
`;

/** Where the asker asks for a plan in so many words, as against mentioning one. */
export function planRequests(text: Passage): Span[] {
  return text.find(PLAN, text.lower).filter((match) => !PLAN_MENTIONED.test(text.around(match)));
}

/** What is asked: each from the clause that starts to ask to the end of its sentence. */
export function findAsks(text: Passage): Span[] {
  const asks: Span[] = [];
  for (const clause of text.clauses) {
    const [sentence, words] = [text.sentenceOf(clause), text.words(clause)];
    const isAsk =
      (text.isTitled && !text.isTerse && !clause.start && !/^\w+:/.test(text.lower)) ||
      words.includes("?") ||
      OPENS_QUESTION.test(text.words({ ...clause, end: sentence.end })) ||
      SEEKS.test(words);
    if (isAsk && clause.start >= (asks.at(-1)?.end ?? 0)) asks.push({ start: clause.start, end: sentence.end });
  }
  return asks;
}
