// Slow, and needs git and a package registry: `npm run test:install`. Both ways install what is committed.

import { execFile } from "node:child_process";
import { realpathSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { emptyFolder, listening, startNode } from "../cli/command.js";
import { example } from "./examples.js";

const STRICT = ["--strict", "--noUncheckedIndexedAccess", "--exactOptionalPropertyTypes", "--noEmit"];
const MISUSE = `
import { createAgent } from "tripwright";
// @ts-expect-error: a pace is one of three words
const { itinerary } = await createAgent().ask({ pace: "warp" });
// @ts-expect-error: an answer has no itinerary
itinerary.days;`;

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function pack(): Promise<string> {
  const clone = emptyFolder();
  await run(clone, "git", "clone", resolve("."), ".");
  await run(clone, "npm", "ci", "--ignore-scripts");
  return join(clone, (await run(clone, "npm", "pack", "--silent")).trim());
}

test.each([
  ["npm pack", pack],
  ["a git URL", async () => `git+${pathToFileURL(resolve("."))}`],
])("installed from %s, it plans, serves and has types", async (_, source) => {
  const app = emptyFolder();
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  await run(app, "npm", "install", await source(), "zod", "hono", "@types/node@20");

  const command = join(app, "node_modules/.bin/tripwright");
  expect(await run(app, command, "2 days in Rome", "--mode", "offline")).toMatch(/^# 2 days in Rome/);

  const { url } = await listening(startNode([realpathSync(command), "serve", "--port", "0"], { cwd: app }));
  const served = {
    "": "<trip-planner",
    "widget.js": "trip-planner",
    "widget-map.js": "leaflet",
    "openapi.json": "3.1.0",
  };
  for (const [path, mark] of Object.entries(served))
    expect(await (await fetch(`${url}/${path}`)).text()).toContain(mark);

  const sources = [...["Ask", "Add a tool", "Mount it in another app"].map(example), MISUSE];
  for (const [index, code] of sources.entries()) writeFileSync(join(app, `${index}.ts`), code);
  const files = sources.map((_, index) => `${index}.ts`);
  expect(await run(app, resolve("node_modules/.bin/tsc"), ...STRICT, "--module", "nodenext", ...files)).toBe("");
});
