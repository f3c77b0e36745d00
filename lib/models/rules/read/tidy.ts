import { namesakes } from "../../../guide/gazetteer.js";
import { corrections, isEnglishWord } from "../../../parse/english.js";
import { withPlainTimes } from "../../../parse/time.js";
import { plainTypography } from "../../../parse/typography.js";

/** Normalisation can lengthen a text many times over. */
const MAX_CHARACTERS = 10_000;

const REWRITES: [RegExp, string][] = [
  [/[\w.+-]{1,64}@[\w-]+\.\S+|\*\*/g, ""],
  [/[“”„«»]/g, '"'],
  [/→/g, " -> "],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Cs}]|[^\P{Cc}\n]/gu, " "],
  [/\b(?:can'?t|cannot)\b/gi, "can not"],
  [/\bwon'?t\b/gi, "will not"],
  [/\b(do|does|did|is|are|was|were|have|has|had|would|could|should)n'?t\b/gi, "$1 not"],
  [/\b(i)'?m\b/gi, "$1 am"],
  [/'re\b/gi, " are"],
  [/\b(i|we|you|they)'?ve\b/gi, "$1 have"],
  [/'ll\b/gi, " will"],
  [/\b(i|we|you|they|he|she)'d\b|\b(i|we)d(?= (?:like|love|rather|prefer))/gi, "$1$2 would"],
  [/\b(\w+)'s(?= (?:been|done|seen|got|never|already|always)\b)/gi, "$1 has"],
  [/\b(what|that|there|it|how|where|when|who|he|she)'s\b|\b(what|that|there|how|where)s\b/gi, "$1$2 is"],
  [/\bw\/o\b/gi, "without"],
  [/\bw\/|(?<= )w(?= )/gi, "with "],
  [/ & |(?<=[a-z]) '?n'? (?=[a-zA-Z])/g, " and "],
  [/\bwanna\b/gi, "want to"],
  [/\bgonna\b/gi, "going to"],
  [/(?<!\S)u(?=[ ?,]|$)/g, "you"],
  [/\bpl[sz]\b/gi, "please"],
  [/\b(?:tmrw?|tomoz)\b/gi, "tomorrow"],
  [/\b(?:wknd|w\/e|week-end)\b/gi, "weekend"],
  [/\b(?:it[ie]n[a-z]{0,5}r[a-z]{0,2}y|it[ie]r[aei]n[a-z]{0,3}y|int[ie]n[a-z]{1,4}y|itin)\b/gi, "itinerary"],
  [/[^\S\n]+/g, " "],
  [/ ?\n\s*/g, "\n"],
];

/** The words on which rules turn, and which are worth mending when misspelt. */
const KEY_WORDS = `itinerary schedule weather temperature budget currency exchange passport restaurant restaurants
  museum museums vegetarian weekend fortnight nights tomorrow january february august september october november
  december people adults children husband daughter girlfriend boyfriend honeymoon relaxed attractions accommodation
  expensive wheelchair recommend travelling visiting vacation holiday dollars should`.split(/\s+/);

/** Writes a question as the rules expect it: contractions and shorthand spelt out, key words mended, plain spacing. */
export function tidy(question: string): string {
  const normal = plainTypography(question).slice(0, MAX_CHARACTERS);
  const plain = REWRITES.reduce((text, [from, to]) => text.replace(from, to), normal).trim();
  return withPlainTimes(plain).replace(/(?<!\p{L})[a-zA-Z]{5,14}(?!\p{L})/gu, (typed) => {
    const word = typed.toLowerCase();
    const [mended] = isEnglishWord(word) ? [] : corrections(word, KEY_WORDS);
    return mended && !namesakes(word).length ? mended : typed;
  });
}
