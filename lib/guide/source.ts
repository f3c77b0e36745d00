import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CORE_SCHEMA, load } from "js-yaml";
import type * as z from "zod";
import {
  type CountryFile,
  countryFile,
  type DestinationFile,
  destinationFile,
  type RouteFile,
  routeFile,
} from "./schema.js";

/** The guide's files by id, and what is wrong with those that could not be read. */
export interface GuideSource {
  destinations: Map<string, DestinationFile>;
  routes: Map<string, RouteFile>;
  countries: Map<string, CountryFile>;
  problems: string[];
}

export function readGuideSource(folder: string): GuideSource {
  const problems: string[] = [];

  function readAll<Schema extends z.ZodType>(kind: string, schema: Schema) {
    const files = new Map<string, z.output<Schema>>();
    for (const name of readdirSync(join(folder, kind))
      .filter((file) => file.endsWith(".yaml"))
      .sort()) {
      try {
        // The core schema leaves dates as text.
        const parsed = schema.safeParse(load(readFileSync(join(folder, kind, name), "utf8"), { schema: CORE_SCHEMA }));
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
    problems,
  };
}
