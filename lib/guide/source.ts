import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CORE_SCHEMA, load } from "js-yaml";
import type * as z from "zod";
import type { Rates } from "../core/money.js";
import {
  type CountryFile,
  countryFile,
  type DestinationFile,
  destinationFile,
  type HandbookFile,
  handbookFile,
  type PlaceFile,
  type RouteFile,
  ratesFile,
  routeFile,
  type SketchesFile,
  sketchesFile,
} from "./schema.js";

/** The guide's files by id, and what is wrong with those that could not be read. */
export interface GuideSource {
  destinations: Map<string, DestinationFile>;
  routes: Map<string, RouteFile>;
  countries: Map<string, CountryFile>;
  rates: Rates;
  handbook: Map<string, HandbookFile>;
  sketches: Map<string, SketchesFile>;
  /** Example questions, by the topic that answers them. */
  asked: Map<string, string[]>;
  problems: string[];
}

export function readGuideSource(folder: string): GuideSource {
  const problems: string[] = [];

  function readAll<Schema extends z.ZodType>(kind: string, schema: Schema) {
    const files = new Map<string, z.output<Schema>>();
    for (const name of filesIn(join(folder, kind), ".yaml")) {
      try {
        const parsed = schema.safeParse(readYaml(join(folder, kind, name)));
        if (parsed.success) files.set(basename(name, ".yaml"), parsed.data);
        else
          problems.push(
            ...parsed.error.issues.map((issue) => `${kind}/${name}: ${issue.path.join(".")}: ${issue.message}`),
          );
      } catch (error) {
        problems.push(`${kind}/${name}: ${(error as Error).message.split("\n")[0]}`);
      }
    }
    return files;
  }

  return {
    destinations: readAll("destinations", destinationFile),
    routes: readAll("routes", routeFile),
    countries: readAll("countries", countryFile),
    rates: ratesFile.parse(readYaml(join(folder, "rates.yaml"))),
    handbook: readAll("handbook", handbookFile),
    sketches: readAll("sketches", sketchesFile),
    asked: readLists(join(folder, "asked")),
    problems,
  };
}

function filesIn(folder: string, ending: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).filter((file) => file.endsWith(ending)).sort();
}

function readLists(folder: string): Map<string, string[]> {
  const linesOf = (name: string) => readFileSync(join(folder, name), "utf8").split(/\r?\n/).filter(Boolean);
  return new Map(filesIn(folder, ".txt").map((name) => [basename(name, ".txt"), linesOf(name)]));
}

/** A destination's places, with those of its day trips. */
export function placesIn({ places, dayTrips }: DestinationFile): PlaceFile[] {
  return [...places, ...dayTrips.flatMap((trip) => trip.places)];
}

function readYaml(file: string): unknown {
  // The core schema leaves dates as text.
  return load(readFileSync(file, "utf8"), { schema: CORE_SCHEMA });
}
