import { MONTH, WEEKDAY } from "./calendar-words.js";
import type { Span } from "./clauses.js";
import { phrases } from "./patterns.js";
import type { Text } from "./text.js";

const MAX_KEY_WORDS = 4;

/** Words that any question can hold, whatever it is about. */
const FILLER = phrases`
  ^(\w\w?, the, and, but, for, with, from, about, into, over, near, around, during, than, that, this, these, those,
  there, here, then, now, not, any\w*, some\w*, every\w*, all, both, one, more, most, much, many, very, really, just,
  also, too, only, still, again, maybe, perhaps, actually, instead, please, thanks?, hello, hey, yes, yeah, okay, sure,
  hmm+, well, you, your, our, they, them, their, its, people, what, where, when, which, who, why, how, are, was, were,
  been, being, does, did, doing, has, have, had, can, could, should, would, will, shall, must, get, getting, got, going,
  take, make, give, show, tell, let'?s?, say, try, want, need, like, love, know, think(ing)?, see(ing)?, find, use, help,
  ahead, surprise, explor\w+, discover, visit\w*, plan\w*, recommend\w*, suggest\w*, ideas?, good, best, great, nice,
  fine, same, create, build, first, next, time, possible, allowed, able, rules?, chances?, local, city, town, country, place, days?, month,
  year, early, mid, late, spring, summer, autumn, fall, winter, ${MONTH}, ${WEEKDAY})$
`;

/** What a question is about, beside its places and figures: "drink alcohol" in "can I drink alcohol in Dubai". */
export function keyWords(text: Text, names: Span[], asked: string): string[] {
  const words = [...text.unread.matchAll(/[a-z][a-z']+/g)]
    .filter(
      ({ 0: word, index }) => !FILLER.test(word) && !names.some(({ start, end }) => index >= start && index < end),
    )
    .map(([word]) => word);
  return [...new Set(words)].filter((word) => !asked || asked.includes(word)).slice(0, MAX_KEY_WORDS);
}
