import { memo } from "../../core/memo.js";
import { isTopic, UNANSWERED } from "../answers/topics.js";
import { type Masks, termsOf, unit, type Vector, vectorOf } from "./terms.js";

export interface Model {
  labels: string[];
  masks: [name: string, mask: string][];
  /** A term's rarity, and then the position and weight of each label that it bears on. As text, they load quickly. */
  terms: Record<string, string>;
}

export interface Guess {
  label: string;
  /** About 0 for a text with nothing of the label, and about 1 for one like its examples. */
  score: number;
}

/** A word that no example has dilutes the rest, so that a question on something new scores low. */
const UNKNOWN_RARITY = { word: 20, pair: 5 };

/** One word in common goes far in a short text, while a longer one is partly story. */
const SURE_SCORE = { short: 0.36, long: 0.32 };
const SHORT_CHARACTERS = 80;
/** Either answer will do, or else the places named tell them apart. */
const FAMILIES = [
  ["sights", "ideas"],
  ["when", "weather"],
  ["between", "transport"],
];
const SURE_LEAD = 0.05;
/** The examples of `other` are on every subject, so it scores on much that has a label of its own. */
const OTHER_HANDICAP = 0.2;

const masksOf = memo((model: Model) => new Map(model.masks));

/** Every label, the likeliest first, for a message whose parts count as much as their weights. `names` add to the guide's. */
export function classify(model: Model, parts: [text: string, weight: number][], names?: Masks): Guess[] {
  const maskOf = (name: string) => masksOf(model).get(name) ?? names?.get(name);
  const entryOf = (term: string) => (Object.hasOwn(model.terms, term) && model.terms[term]) || "";
  const rarityOf = (term: string) =>
    Number.parseFloat(entryOf(term)) || UNKNOWN_RARITY[term.includes(" ") ? "pair" : "word"];
  const whole: Vector = new Map();
  for (const [text, weight] of parts) {
    for (const [term, value] of vectorOf(termsOf(text, maskOf), rarityOf))
      whole.set(term, (whole.get(term) ?? 0) + weight * value);
  }

  const guesses = model.labels.map((label) => ({ label, score: label === "other" ? -OTHER_HANDICAP : 0 }));
  for (const [term, value] of unit(whole)) {
    const entry = entryOf(term).split(" ").map(Number);
    for (let at = 1; at < entry.length; at += 2) {
      const guess = guesses[entry[at] ?? 0];
      if (guess) guess.score += (value * (entry[at + 1] ?? 0)) / 2;
    }
  }
  return guesses.sort((a, b) => b.score - a.score);
}

/** The likeliest label for a text of some length, unless it is weak or has a close rival that is not of its family. */
export function sureOf([best, ...rest]: Guess[], characters: number): string | undefined {
  if (!best) return undefined;
  const least = SURE_SCORE[characters <= SHORT_CHARACTERS ? "short" : "long"];
  const rival = rest.find((each) => familyOf(each) !== familyOf(best));
  return best.score >= Math.max(least, (rival?.score ?? 0) + SURE_LEAD) ? best.label : undefined;
}

/** Two notes that score alike are on much the same thing. */
function familyOf({ label }: Guess): string {
  if (!isTopic(label) && !UNANSWERED.includes(label)) return "handbook";
  return FAMILIES.find((family) => family.includes(label))?.[0] ?? label;
}
