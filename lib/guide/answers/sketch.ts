import type { Sketch } from "../index-types.js";
import { partsOf, tellSketch } from "../sketches.js";
import { splitAversions } from "./particulars.js";
import { list, mentioning, mentions } from "./phrasing.js";
import type { Answer, Question, Subject } from "./question.js";

/** The topics that a sketch answers, and the parts that each takes. */
export const SKETCHED = {
  overview: ["sights", "when", "days", "access"],
  when: ["when"],
  weather: ["when"],
  sights: ["sights", "days"],
  length: ["days", "sights"],
} as const;

const SIGHTS_COMPARED = 4;
const AS_DAY_TRIP = /\bday ?-?trips?\b|\b(a|one|1|half a) day\b/i;

const nameOf = (sight: string) => sight.replace(/: .*/, "");

/** A place that the guide has as a day trip is told as one to those who ask for a day there. */
export function sketchFor({ sketch, towns }: Subject, { about, days }: Question): Sketch | undefined {
  return towns.length && (days === 1 || AS_DAY_TRIP.test(about)) ? undefined : sketch;
}

/** The parts that the topic takes, with any other line that speaks of a particular, and without the sights turned down. */
export function fromSketch(topic: keyof typeof SKETCHED, sketch: Sketch, { about, particulars }: Question): Answer {
  const { unwanted } = splitAversions(about);
  const parts = partsOf({ ...sketch, sights: sketch.sights.filter((sight) => !mentions(unwanted, nameOf(sight))) });
  const pointed = mentioning(particulars, Object.values(parts).flat(), String);
  const taken = SKETCHED[topic].flatMap((part) => parts[part]);
  const lines = new Set(topic === "sights" ? [...pointed, ...taken] : [...taken, ...pointed]);
  return { lines: tellSketch(sketch, [...lines]), data: { sketch } };
}

/** One side of a comparison. */
export function sketchProfile(sketch: Sketch): string[] {
  const { when, days, access } = partsOf(sketch);
  const best = sketch.sights.slice(0, SIGHTS_COMPARED).map(nameOf);
  return tellSketch(sketch, [`- See ${list(best)}.`, ...days, ...when, ...access]);
}
