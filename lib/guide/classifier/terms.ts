import { stemmer } from "stemmer";
import { fold } from "../../core/text.js";
import { MONTH } from "../../parse/calendar-words.js";

/** What stands for a name: `place` or `sight`, by its folded words. */
export type Masks = Map<string, string>;
type MaskOf = (name: string) => string | undefined;

/** How much of a text each term is. */
export type Vector = Map<string, number>;

const LONGEST_NAME_WORDS = 4;
const IS_MONTH = new RegExp(`^${MONTH.source}$`);
/** Names that are ordinary words unless they have a capital. */
const ALSO_WORDS = /^(nice|split|bath|may|march|us|la|reading|cork|page|hue|old town|the \w+)$/;
/** A pair of words says less than either, since its words count too. */
const PAIR_WEIGHT = 0.7;

/** The stems of a text and each pair of neighbours. A name, a month or a number stands for any other. */
export function termsOf(text: string, maskOf: MaskOf): string[] {
  return text.split(/[.!?\n]+(?:\s|$)|\n/).flatMap((sentence) => {
    const stems = stemsOf(sentence, maskOf);
    return [...stems, ...stems.map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`)];
  });
}

function stemsOf(sentence: string, maskOf: MaskOf): string[] {
  const typed = spelledOut(sentence).match(/[\p{L}\p{M}]+|\d[\d,.:x]*/gu) ?? [];
  const words = typed.map(fold);
  const stems: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const runs = Array.from({ length: LONGEST_NAME_WORDS }, (_, less) =>
      words.slice(at, at + LONGEST_NAME_WORDS - less),
    );
    const name = runs.find((run) => maskOf(run.join(" ")));
    const isWord = ALSO_WORDS.test(name?.join(" ") ?? word) && !/^\p{Lu}/u.test(typed[at] ?? "");
    if (name && !isWord) {
      stems.push(`<${maskOf(name.join(" "))}>`);
      at += name.length - 1;
    } else if (/^\d/.test(word)) stems.push("<number>");
    else stems.push(IS_MONTH.test(word) && !isWord ? "<month>" : stemmer(word));
  }
  return stems;
}

function spelledOut(sentence: string): string {
  return sentence
    .replace(/\b(can)['’]?t\b|\b(do|does|did|is|are|was|have|has|would|could|should)n['’]?t\b/gi, "$1$2 not")
    .replace(/\b(what|where|how|when|there)['’]?s\b/gi, "$1 is")
    .replace(/['’](s|m|re|ve|d|ll)\b/gi, "")
    .replace(/[$€£¥]/g, " dollars ")
    .replace(/\b(vs|versus)\b\.?/gi, "or");
}

/** TF-IDF, of unit length. */
export function vectorOf(terms: string[], rarityOf: (term: string) => number): Vector {
  const counts: Vector = new Map();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const [term, count] of counts)
    counts.set(term, (1 + Math.log(count)) * rarityOf(term) * (term.includes(" ") ? PAIR_WEIGHT : 1));
  return unit(counts);
}

export function unit(vector: Vector): Vector {
  const length = Math.sqrt([...vector.values()].reduce((sum, value) => sum + value * value, 0));
  return new Map([...vector].map(([term, value]) => [term, length && value / length]));
}
