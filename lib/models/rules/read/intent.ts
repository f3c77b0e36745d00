import { fragment, phrases, type Span } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

const PERIOD = fragment`days?, nights?, weeks?, weekend, trip, time, visit, stay, holiday, vacation, honeymoon, route`;
const HOLIDAY = fragment`holiday, vacation, trip, honeymoon, travel, weekend, break, getaway, destination`;
const PLAN = phrases`
  itinerar(y, ies), day (by, to) day, day ?wise, hour by hour, one day at a time, (draft, for, do) each day, (each, every) day (look, please), programme, agenda,
  (?<!(train, bus, ferry, flight, work, tight) )(schedule, timetable), (trip, days?, week) (look like, go), (we, i) fit in, would you do (with, in) (the time, \d+ days),
  (?<!(data, phone, meal, flight, payment, of, i, we) )plan(?! (to, on, was, is, ahead)\b)\b, help (\w+ )?planning,
  (map, lay, sketch, work, flesh) (it( all)?, this, that, them, something)? ?out(?! (how much, the cost, cheaper, if, whether, is)),
  (organi[sz]e, arrange, structure, split, divide) (it, this, that, them), (organi[sz]e, arrange, structure, split( up)?, divide, allocate, spend, fill,
  break( up)?, design, build, create, make, draft, outline) (\w+ ){0,4}(?<!(per, make) )${PERIOD}, (what, which, ideal, best, suggested) order,
  (suggest, recommend, need, best, good, what, give me, make, propose, backpacking, sketch, with, for) (an? , the )?(\w+ )?route(?! (from, to)),
  route (please, suggestions, ideas), (?<=(^, [.] ))route(?=\?, \s[+]), (put, throw, string) (\w+ ){0,2}together, daily legs, (you, please) (draft, outline),
  make the most of, (days, nights) (\w+ ){0,3}(give, in) each, what loop, about(?= .*instead), where to be on, (give, build)( me, \sus)? an? (\w+ )?(order, version)
`;
/** It is spoken of, as the asker's own or as not wanted. */
const PLAN_MENTIONED = phrases`
  (not, no, not (need, want, looking for, after, asking for)( \w+){0,3}, (already, have) (have, got, made, done)( \w+){0,4}, how (much, long)( \w+){0,4},
  (?<!(help|plan|build|make|create|sort) (\w+ ){0,3})(my, our, this, that, their, on the, following, current)( \w+){0,2}) ?$
`;
const PLAN_SETTLED = phrases`^( \w+){0,3} (is )?(sorted, done, finished, set, booked, fixed, ready)`;
const REQUESTS = phrases`
  how, what, may i, you, (some, any)\w*, please, help, (i, we) (\w+ )?(need, want), (^\W*, - )(need, want), wanted\b, welcome, would be, missing, produce, would (\w+ )?(love, like, appreciate), grateful, after, looking for, ideas,
  ^\W*(\w+ )?(plan, make, give, build, create, draft, design, suggest, write, put, map, sketch, lay, organi[sz]e, sort)
`;
const OPENS_QUESTION = phrases`
  ^\W*((and, also, but, so, just, ok, hi, hey, please, finally, lastly)\W+){0,2}((what, where, who)(?!:, \s(i, we)\b), when (is, are, do, does, should, to, would, can), which(?! (is, was, i, we, \w+s)\b.*[^?]$), why(?! not), how, (is, are) (it, there, the, this, that, \d+, \w+ (\w+ )?(worth, safe, open, good, ok(ay)?, fine, too, enough, expensive)),
  am i, do (i, we, you, they, people), does(?! not), (can, could, should, will) (i, we, you, any\w+, some\w+), would (it, you, a, that), any,
  tell me, name, list, recommend, suggest, best, top)
`;
const SEEKS = phrases`
  wondering, how\W*$, tell me whether, how much (does, is, for, should), (work, figure) out (is )?(whether, if), (?<!not (\w+ )?)(want, need, like, curious) to know, looking for (\w+ ){0,2}(things, places, stuff) to, (not, trying to, help (me, us)) (decide, choose, pick), torn between, debating,
  (not sure, unsure, (?<!had )no idea, not know) (\w+ )?(where, which, whether, what, how, when),
  (looking for, need, love, like, appreciate, welcome, after, want, open to, grateful for, hoping for) (\w+ ){0,4}(advice, ideas, suggestions, destinations?, recommendations, recs, tips, input, inspiration),
  somewhere (warm, sunny, hot, cheap, (\w+ ){0,3}within \w+ ?(hours?, hrs?)), feedback,
  (advice, ideas, suggestions, recommendations, tips) (\w+ ){0,9}(welcome, appreciated, would be)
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
export const ABOUT_TRAVEL = phrases`
  ${TRIP_WORDS}, flights?, fly(ing)?, air(line, port)s?, hotels?, hostels?, luggage, baggage, bags?, carry on, jet ?lag,
  cruises?, abroad, touris\w+, backpack\w*, passports?, visas?, e?sim, roaming, trains?, book\w*, packing, pack, souvenirs?
`;
export const WANTS_IDEAS = phrases`
  (some ?(where, place), anywhere)(?! to (store, leave, park, change, charge, shower, eat, stay)), inspiration, inspire (me, us), where (have, did) you (\w+ )?(taken?, been, go, gone),
  (something, places?) (like, similar, with the same), alternatives?, (no idea, not sure, not know, decide) where(?! to (stay, eat, start, begin)),
  where (has the, else, next, to (go, travel, take)), destinations(?!:), (for, need, suggest, recommend) an? (\w+ ){0,3}(destination, getaway),
  where (in (\w+ ){1,3})?(should, would, can, could, shall, do) (i, we, you) (\w+ )?(go, travel, visit, head, spend, (recommend, suggest)(?! (we )?(stay, eat, bas)), see, ski, surf, dive, hike, find, send, try next),
  where (is, are) (it )?(\w+ )?(warm, hot, sunny, cheap, good, best, nice)(?! (\w+ )?to (stay, eat, buy)),
  (which, what, any, few, some, best, good, cheap\w*, safe\w*, underrated, top \d+, suggest, recommend) ((?!(in, the, of, to)\b)\w+[,]? ){0,4}(countr(y, ies), cit(y, ies), islands?, destination, towns, regions, ski resorts?, national park),
  (best, good, cheap\w*, top) (\w+ )?(places?( in \w+(?= for))? (to (go, travel, visit, ski), for), holiday), (warm, hot, sunny, cheap, quiet, beach) places?(?! to (eat, stay)),
  ${HOLIDAY} (ideas, suggestions), ideas for an? (\w+ ){0,2}${HOLIDAY}, (getaways?, breaks?) from, ^\W*like \w+, ^\W*(\w+ ){0,4}(cit(y, ies), islands?, countr(y, ies), destination) (for, with, to, that)
`;

/** Where the asker asks for a plan in so many words, as against mentioning one. */
export function planRequests(text: Passage): Span[] {
  return text.find(PLAN, text.lower).filter((match) => {
    const sentence = text.words(text.sentenceOf(match));
    const isRequest = text.isTerse || sentence.length < 30 || REQUESTS.test(sentence);
    const isMention = PLAN_MENTIONED.test(text.before(match)) || PLAN_SETTLED.test(text.after(match));
    // "We want to spend a week in Rome" tells, and "how should we spend it" asks.
    const tells =
      /^(spend|make|break)/.test(match.text) &&
      (text.isTerse ? /will $/ : /^(?!.*\b(how|way)\b).*\b(to|will|would|and) $/).test(text.before(match));
    return isRequest && !isMention && !tells;
  });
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
