import { classify, sureOf } from "../classifier/classify.js";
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
