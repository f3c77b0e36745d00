import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";
import { it } from "./it.js";
import { pt } from "./pt.js";

/** The words that code writes into a plan. Each language has one table of this shape. */
export type Words = typeof en;

const TABLES = new Map([en, es, fr, de, pt, it].map((words) => [words.language, words]));

/** Undefined for a language with no table, whose labels are then English. */
export function wordsFor(language: string): Words | undefined {
  return TABLES.get(language.toLowerCase().split(/[-_]/)[0] ?? "");
}

/** Diets are kept in English. One that the table lacks is shown as it is. */
export function dietsIn({ diets }: Words, asked: string[]): string[] {
  return asked.map((diet) => Object.entries(diets).find(([name]) => name === diet.toLowerCase())?.[1] ?? diet);
}
