import { readFileSync } from "node:fs";
import { fold } from "../lib/core/text.js";
import type { Trip } from "../lib/core/trip.js";
import { placeKey } from "../lib/guide/gazetteer.js";
import type { GuideIndex } from "../lib/guide/index-types.js";
import { placeTable } from "../lib/models/rules/read/places/names.js";

/** A labelled question. A field that `expect` lacks is not scored. */
export interface Labelled {
  id: string;
  question: string;
  lang?: string;
  expect: Record<string, unknown>;
}

interface Scored {
  field: string;
  expected: unknown;
  actual: unknown;
  isRight: boolean;
}

/** The date that the labels assume. */
export const LABELS_TODAY = "2027-01-02";

export function readLabelled(path: string): Labelled[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Labelled);
}

/** Places match under any alias, in any order. Must-sees and exclusions match when one name holds the other. */
export function scoreReading(
  { kind, trip }: { kind: string; trip: Trip },
  { expect }: Labelled,
  index: GuideIndex,
): Scored[] {
  const canonical = (name: string) => fold(placeTable(index).get(placeKey(name))?.name ?? name);
  const samePlace = (a: string, b: string) => canonical(a) === canonical(b);
  const samePhrase = (a: string, b: string) => fold(a).includes(fold(b)) || fold(b).includes(fold(a));
  const countries = new Set(trip.destinations.map(({ country }) => country));
  const fields: Record<string, unknown> = {
    ...trip,
    kind,
    places: trip.destinations.map(({ name }) => name),
    country: countries.size === 1 ? [...countries][0] : null,
  };
  return Object.entries(expect).map(([field, expected]) => {
    const actual = fields[field];
    const isRight =
      Array.isArray(expected) && Array.isArray(actual)
        ? sameSet(expected, actual, field === "places" ? samePlace : samePhrase)
        : JSON.stringify(expected) === JSON.stringify(actual);
    return { field, expected, actual, isRight };
  });
}

function sameSet(expected: string[], actual: string[], same: (a: string, b: string) => boolean): boolean {
  return expected.length === actual.length && expected.every((name) => actual.some((other) => same(name, other)));
}
