import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { expect, test } from "vitest";
import { readSettings } from "../../lib/settings.js";

const sample = readFileSync(".env.example", "utf8");
const namesIn = (text: string, pattern: RegExp) => new Set([...text.matchAll(pattern)].map(([, name]) => name));

function variablesRead(): Set<string> {
  const names = new Set<string>();
  readSettings(new Proxy({}, { get: (_, name) => void names.add(String(name)) }));
  return names;
}

test("docs/settings.md has a row for each variable, and no other", () => {
  expect(namesIn(readFileSync("docs/settings.md", "utf8"), /^\| `([A-Z_]+)` +\|/gm)).toEqual(variablesRead());
});

test(".env.example has each variable but the one that Vercel sets", () => {
  expect(namesIn(sample, /^(?:# )?([A-Z_]+)=/gm).add("VERCEL")).toEqual(variablesRead());
});

test(".env.example changes nothing as it is, and every line of it is valid once uncommented", () => {
  expect(readSettings(parse(sample))).toEqual(readSettings({}));
  const { owner } = readSettings(parse(sample.replace(/^# (?=[A-Z_]+=)/gm, "")));
  expect(owner.homeBase).toEqual({ name: "Hotel Aurora", lat: 41.9009, lon: 12.4833 });
});

test("the lock file names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
