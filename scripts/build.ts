// Builds everything, side by side. A step is skipped when its inputs are as they were at its last success.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Step {
  /** It runs `scripts/build-<name>.ts`. */
  name: string;
  inputs: string[];
  outputs: string[];
}

const STAMPS = "dist/stamps";
const GUIDE_DATA = join("lib", "guide", "data");

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
const code = filesIn("lib").filter((path) => !path.startsWith(GUIDE_DATA));
const core = filesIn("lib/core");

const STEPS: Step[] = [
  {
    name: "guide",
    inputs: [...core, ...filesIn("lib/guide"), ...filesIn("lib/parse"), "scripts/coastlines.ts"],
    outputs: ["dist/guide/index.json"],
  },
  {
    name: "gazetteer",
    inputs: [...core, "lib/guide/gazetteer.ts", "lib/guide/lines.ts", "scripts/holiday-areas.ts"],
    outputs: ["dist/guide/gazetteer.json", "dist/guide/countries.json", "dist/guide/words.json"],
  },
  { name: "widget", inputs: code, outputs: ["public/index.html", "public/widget.js", "public/widget-map.js"] },
  { name: "openapi", inputs: code, outputs: ["public/openapi.json"] },
  {
    name: "bundle",
    inputs: [...code, "scripts/load-bundle.ts", "scripts/licences.ts"],
    outputs: ["dist/node/index.js", "dist/node/cli.js"],
  },
  { name: "types", inputs: [...code, "tsconfig.json"], outputs: ["dist/types/index.d.ts"] },
];

function fingerprint(paths: string[]): string {
  const hash = createHash("sha1");
  for (const path of paths) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

async function run({ name, inputs, outputs }: Step): Promise<void> {
  const [script, stamp] = [`scripts/build-${name}.ts`, join(STAMPS, name)];
  const current = fingerprint([script, "package.json", "package-lock.json", ...inputs]);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === current) return;

  console.error(`Building the ${name}`);
  rmSync(stamp, { force: true });
  // Stdout belongs to whatever runs after the build, such as a plan that is piped to a file.
  const [status] = await once(
    spawn(process.execPath, ["--import", "tsx", script], { stdio: ["ignore", 2, 2] }),
    "exit",
  );
  if (status === 0) return writeFileSync(stamp, current);
  console.error(`${script} failed`);
  process.exitCode = 1;
}

mkdirSync(STAMPS, { recursive: true });
await Promise.all(STEPS.map(run));
