import type { Located } from "../../../../guide/gazetteer.js";
import { isCommonWord, isInformalWord } from "../../../../parse/english.js";
import { phrases, type Span } from "../../../../parse/patterns.js";
import type { Passage } from "../passage.js";
import { areListed, cueStrength } from "./cues.js";
import type { Run, Token } from "./tokens.js";

// Many places share a name with a word: Nice, Split, Bath, Turkey, Reading, the US.

/** In thousands of people. */
const SIZE_TO_OUTWEIGH_A_WORD = 60;

export const STARTS_NAME = phrases`
  ^(new, san, santa, saint, port, fort, ft, mount, mt, lake, cape, isle, koh?, north, south, west, east, palm, la, le, el, los, las)$
`;
const LINKS_NAME = phrases`^(de, del, al, di, da, do, la, le, of, on, upon, am, sur)$`;
const THING_BEFORE = phrases`(my, our, some, roast, cold, eat) $`;
/** A word that goes on to a noun or a verb is an adjective or a verb itself: "nice hotel", "split costs". */
const WORD_AFTER = phrases`
  ^ (?!(in, for, and, or, to, on, with, from, at, this, next, then, by, is, vs, itinerary, weather, please, over, during, but,
  we, i, worth, safe, expensive, like, france, croatia, england, uk)\b)[a-z]+, ^ [$€£], ^!, ^ ~+ (between, across, over)
`;

const isNameLike = (word: Token) => (word.isCapital || !word.isEnglish) && !isInformalWord(word.key);

/** Whether the name of a well-known place is meant as that place. `previous` is the last name before it. */
export function readsAsName(text: Passage, run: Run, previous: Span | undefined): boolean {
  const [{ key, first, words }, before] = [run, text.before(run)];
  if (key === "us") return before.endsWith("the ") || (first.isCapital && text.typed(run) === "US");
  if (words[1] || first.isCapital) return true;
  const isWord = key.length < 3 || (text.isTerse || text.isCapital(run) ? isCommonWord(key) : first.isEnglish);
  if (!isWord) return !THING_BEFORE.test(before);
  if (/\b(an?|be|want to|you|we) $/.test(before) || WORD_AFTER.test(text.unread.slice(run.end, run.end + 20)))
    return false;
  return (
    /\b(in|to|from|visit) $/.test(before) || (previous ? areListed(text, previous, run) : cueStrength(text, run) > 0)
  );
}

/** Whether to look in the gazetteer at all, which a question in plain words never loads. */
export function mayBeTown(text: Passage, run: Run): boolean {
  const { first, key, words } = run;
  if (key.length < 3 || isInformalWord(key)) return false;
  if (words[1]) return STARTS_NAME.test(first.key) || [first, words.at(-1) ?? first].every(isNameLike);
  const isLed = !isCommonWord(key) || /\b(in|for) $/.test(text.before(run));
  return isNameLike(first) || (isLed && cueStrength(text, run) === 2);
}

/** Whether a town of the gazetteer is meant, and not a word. */
export function readsAsTown(text: Passage, run: Run, town: Located, previous: Span | undefined): boolean {
  const { first, words } = run;
  if (words[1] || !first.isEnglish) return true;
  if (!first.isCapital) return town.size >= SIZE_TO_OUTWEIGH_A_WORD;
  return cueStrength(text, run) > 0 || (previous !== undefined && areListed(text, previous, run));
}

/** Whether words that no table has are shaped like a name: capitalised, or not English. */
export function looksLikeName({ words, key }: Run): boolean {
  const fits = (word: Token, position: number) =>
    (position < words.length - 1 && (position ? LINKS_NAME : STARTS_NAME).test(word.key)) || isNameLike(word);
  return key.length > 2 && key.length <= 60 && !isCommonWord(key) && words.every(fits);
}
