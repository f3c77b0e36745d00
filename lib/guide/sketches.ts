import { namedExactly } from "../core/names.js";
import { locateTown } from "./gazetteer.js";
import type { Guide } from "./guide.js";
import type { Sketch } from "./index-types.js";
import type { Asked } from "./lookup.js";

/** The sketch under a name. A stated country must agree, and a stated region must not point to a namesake. */
export function findSketch(guide: Guide, asked: Asked): Sketch | undefined {
  const named = (name: string) =>
    namedExactly(name, guide.sketches()).find(({ country }) => country === (asked.country ?? country));
  const sketch = named(asked.name);
  if (!asked.region) return sketch;
  // A sketch has no position, so it is taken to be of the largest town of its name.
  const [meant, largest] = [locateTown(asked), sketch && locateTown({ name: asked.name, country: sketch.country })];
  const isNamesake = meant ? meant.region !== largest?.region : largest?.region && !asked.country;
  return named(`${asked.name}, ${asked.region}`) ?? (isNamesake ? undefined : sketch);
}

/** Each part of a sketch as the lines that tell it. */
export function partsOf({ when, days, access, sights }: Sketch) {
  return {
    sights: sights.map((sight) => `- ${sight}`),
    when: [`- When to go: ${when}`],
    days: [`- How long: ${days}`],
    access: [`- Getting there: ${access}`],
  };
}

/** The summary goes with every part, since it holds any warning against travel. */
export function tellSketch(sketch: Sketch, lines = Object.values(partsOf(sketch)).flat()): string[] {
  return [`${sketch.name} (a short sketch, too little for a day plan): ${sketch.summary}`, ...lines];
}
