import { fragment, phrases } from "./patterns.js";
import type { Text } from "./text.js";

/** Longer than this, a post's statements are background and only its questions choose a topic. */
export const TERSE_CHARACTERS = 160;
const MAX_ASKED_CHARACTERS = 1000;

const STAY = fragment`days?, nights?, weeks?, weekend, trip, time, visit, stay, holiday, vacation, honeymoon, route`;
const ASKS_FOR_PLAN = phrases`
  itinerar(y, ies), (day, week) (by, to) (day, week), day ?wise, (each, every) day (look, please),
  (draft, for, do) each day, programme, agenda, (?<!(train, bus, ferry, flight, work, tight) )schedule,
  (?<!(data, phone, meal, flight, payment, of) )plan(?! (to, on, was))\b,
  (help( me| us)?( to)?, you to, want to, need to, like to, trying to) plan, help (me, us, with)? ?planning, (map, lay,
  sketch, work, flesh) (it, this, that, them, something)? ?out(?! (how much, the cost, cheaper, if, whether, is)),
  (make, give, build) me an? (\w+ )?route, (organi[sz]e, arrange, structure, split( up)?, divide, spend, fill,
  break( up)?, design, build, create, make, draft, outline) (\w+ ){0,3}${STAY}, (what, which) order,
  (suggest, recommend, need, best, good, what, give me, backpacking) (an? )?(\w+ )?route(?! (from, to)),
  route please, put (\w+ )?together, daily legs, (you, please) (draft, outline), make the most of, hour by hour, one day at a time, what loop,
  (where, how many nights) (would, should, do) (you, i, we) (stop, give)
`;
const PLAN_DENIED_BEFORE = phrases`
  (not, (^\W*, [,] )no, no need (to, for)( an?)?, not (need, want, looking for, after, asking for)( \w+){0,3}, already (have, got, made,
  done)( \w+){0,4}, how (much, many \w+, long)( \w+){0,4}, have (my, our, the)( \w+){0,2}) ?$
`;
const PLAN_DENIED_AFTER = phrases`
  ^( \w+){0,3} (is )?(sorted, done, set, booked, fixed, ready), ^ (is to, has (me, us), are all)
`;
export const TRIP_WORDS = phrases`
  trip, holiday, vacation, honeymoon, getaway, break, tour, visit(ing)?, going, travell?(ing)?, planning, layover,
  take me, road ?trip
`;
const OPENS_QUESTION = phrases`
  ^\W*((and, also, but, so, just, ok, hi, hey, please)\W+){0,2}((what, where, when, who)(?!:), which, why, how, is, are,
  am i, do (i, we, you, they, the, people), does, can(?! not), could, should, will, would (it, you, a, that), any,
  tell me, name, list, recommend, suggest, best, top), wondering, whether, (want, need, like) to know, question
`;

const QUESTION_WORD = phrases`
  what, where, when, which, who, why, how, is, are, am, do, does, can, could, should, will, would, any
`;
const CLOSED = phrases`
  (?<!(what, how, where) (\w+ ){0,2})(is (it, that, there, this, the), are, am i, do (i, we, they), does, should (i,
  we), will, would (it, that), can (i, we) (?!(do, see, fit, cover)\b)\w+), which, who, why, whether,
  how (careful, bad, hard, easy, early, busy, crowded)
`;
const WANTS_HELP = phrases`
  help, ideas, suggest\w*, recommendations, thoughts, (what, how) about,
  (can, could, would) (you, someone, anyone) (do, sort, give, come up, recommend what),
  what (would, do) you (do, recommend), what do we do, how (would, should) (you, i, we) (do, go about),
  where (should, do) (i, we) (go, start, begin), what is the (move, plan),
  (what, how) (should, would, could) (\w+ ){1,2}(days?, week, trip) (look, go)
`;
export const GREETS = phrases`
  ^\W*(hi+, hello, hey\w*, hiya, howdy, yo, greetings, good (morning, afternoon, evening), help\W*$, start\W*$, test),
  what (can, do) you do, who are you, how (are you, does this work)
`;
export const THANKS = phrases`
  thanks?, thx, ty, cheers,
  ^\W*(perfect, great, awesome, lovely, brilliant, cool, ok(ay)?, looks (good, great), good ?bye, bye, love it)
`;
export const ASKS_TO_BOOK = phrases`
  (^\W*, (can, could, will, would) you , please , you to , now , go ahead and )(book, reserve, buy, purchase, pay for,
  cancel (my, our))\b(?! (shop, store, lover)s?)
`;
export const WANTS_IDEAS = phrases`
  (some ?(where, place), anywhere)(?! to (store, leave, park, change, charge, shower)),
  (need, want, looking for, after) (some )?inspiration, inspire (me, us), where (have, did) you (\w+ )?(taken?, been, go, gone),
  (something, places?) (like, similar, with the same), alternatives? to,
  (no idea, not sure, not know) where, where (else, next, to (go, travel)), destinations(?!:), where (should, would,
  can, could, shall, do) (i, we, you) (\w+ )?(go, travel, visit, head, spend, recommend, suggest, see,
  ski, surf, dive, hike, find, send),
  where (is, are) (it )?(\w+ )?(warm, hot, sunny, cheap, good, best, nice), (which, what, few, some, best, good,
  cheap\w*, safe\w*, top \d+, suggest, recommend) (\w+ ){0,3}(countr(y, ies), cit(y, ies), islands?, destination),
  (best, good, warm, cheap\w*, top) (\w+ )?places? (to (go, travel, visit, ski), for),
  (holiday, vacation, trip, honeymoon, travel, weekend, break, getaway) (ideas, suggestions),
  ^\W*like \w+, ^\W*(an? )?(\w+ ){0,3}(cit(y, ies), islands?, countr(y, ies), destination) (for, with, to, that),
  ideas for an? (\w+ ){0,2}(holiday, vacation, trip, honeymoon)
`;
export const COMPARES = phrases`
  vs, versus, compare\w*, comparison, (\w+er, more \w+, less \w+) than, difference between,
  (choose, decide, torn, deciding, choosing) between, which (one, is, of)
`;
export const OTHER_WORK = phrases`
  python, javascript, typescript, sql, regex, (a, this, my) (function, script, program, class), source code, poems?, haiku,
  essays?, jokes?, homework, cover letter, equation, (ignore, forget) (\w+ ){0,3}instructions
`;
export const ABOUT_TRAVEL = phrases`
  ${TRIP_WORDS}, flights?, fly(ing)?, air(line, port)s?, hotels?, hostels?, luggage, baggage, carry on, jet ?lag,
  cruises?, abroad, touris\w+, backpack\w*, passports?, visas?, e?sim, roaming, trains?, packing, pack, souvenirs?
`;

/** Whether the asker asks for a plan in so many words, as against mentioning one. */
export function asksForPlan(text: Text): boolean {
  return text
    .find(ASKS_FOR_PLAN, text.lower)
    .some(
      (match) =>
        !text.clauseOf(match).isPast &&
        !PLAN_DENIED_BEFORE.test(text.before(match)) &&
        !PLAN_DENIED_AFTER.test(text.after(match)),
    );
}

/** Whether questions seek a fact: "is it far?", but not "any ideas?" or "Rome in May?". */
export function asksOfFact(asked: string): boolean {
  return QUESTION_WORD.test(asked) && !WANTS_HELP.test(asked);
}

/** A question that a plan would not answer, even when it comes with a place and a length. */
export function isClosedQuestion(asked: string): boolean {
  return CLOSED.test(asked) && !WANTS_HELP.test(asked);
}

/** The clauses that ask something. In a long post the rest is background, whose words must not choose the topic. */
export function questionsIn(text: Text): string {
  return text.clauses
    .map(({ start, end }) => text.lower.slice(start, end))
    .filter((clause) => clause.includes("?") || OPENS_QUESTION.test(clause))
    .join(" ")
    .slice(-MAX_ASKED_CHARACTERS);
}
