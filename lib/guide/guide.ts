import { readFileSync } from "node:fs";
import { type Destination, type Gateway, placesOf } from "../core/destination.js";
import { packageFile } from "../core/files.js";
import { store } from "../core/memo.js";
import type { Model } from "./classifier/classify.js";
import type { GuideIndex, Note, Sight, Sketch } from "./index-types.js";

/** The compiled guide. Each file is read when first needed, and kept. */
export interface Guide {
  index(): GuideIndex;
  sights(): Sight[];
  /** Every town's airports, stations and ports. */
  gateways(): (Gateway & { town: string })[];
  handbook(): Note[];
  sketches(): Sketch[];
  /** What tells which topic or note a question is on. */
  classifier(): Model;
  /** The coasts, as `joinedByLand` reads them. */
  land(): number[][];
  /** Undefined for an id that the index lacks. */
  destination(id: string): Destination | undefined;
}

export function openGuide(readFile: (name: string) => string = readCompiled): Guide {
  const files = new Map<string, unknown>();

  const repeated = store<unknown>(50_000);
  const oneCopy = <Value>(value: Value) => repeated(JSON.stringify(value), () => value) as Value;

  function read<Content>(name: string, settle?: (content: Content) => void): Content {
    if (!files.has(name)) {
      const content = JSON.parse(readFile(name));
      settle?.(content);
      files.set(name, content);
    }
    return files.get(name) as Content;
  }

  /** Thousands of places keep the same hours and feasts, which are half of the guide's size in memory. */
  function shareHours(town: Destination): void {
    for (const place of placesOf(town)) {
      place.closed = oneCopy(place.closed);
      if (place.short) place.short = oneCopy(place.short);
      place.hours &&= oneCopy({ ...place.hours, rules: place.hours.rules.map(oneCopy) });
    }
  }

  const index = () => read<GuideIndex>("index.json");
  return {
    index,
    sights: () => read("sights.json"),
    gateways: () => read("gateways.json"),
    handbook: () => read("handbook.json"),
    sketches: () => read("sketches.json"),
    classifier: () => read("classifier.json"),
    land: () => read("land.json"),
    destination: (id) =>
      index().destinations.some((entry) => entry.id === id) ? read(`destinations/${id}.json`, shareHours) : undefined,
  };
}

export function readCompiled(name: string): string {
  return readFileSync(packageFile(`dist/guide/${name}`), "utf8");
}
