import { stemmer } from "stemmer";
import { fold } from "../../core/text.js";
import { classify, sureOf } from "../classifier/classify.js";
import type { Note } from "../index-types.js";
import { bullet } from "./phrasing.js";
import { type Answer, NotInGuide, type Question } from "./question.js";

/** The general note that has the title asked for, or else the one that a question is surely on. */
export function handbook({ guide, about }: Question): Answer {
  const notes = guide.handbook();
  const likeliest = () => {
    const label = sureOf(classify(guide.classifier(), [[about, 1]]), about.length);
    return notes.find(({ id }) => id === label);
  };
  const found = notes.find(({ title }) => title === about) ?? likeliest();
  if (!found) throw new NotInGuide("My handbook has no note on that.");
  return { lines: [`${found.title} (a general note from my handbook):`, ...found.note.map(bullet)], data: found };
}

const stemsOf = (text: string) => fold(text).split(" ").map(stemmer);

/** Whether a note has each of these words. One that lacks any may be on the subject and still miss the point. */
export function speaksOf({ title, note }: Note, words: string[]): boolean {
  const own = new Set(stemsOf([title, ...note].join(" ")));
  return words.flatMap(stemsOf).every((stem) => own.has(stem));
}
