// Bundles the library and the command with their dependencies, since a cold start goes mostly on finding and reading files.

import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

/** Two folders deep, as lib/core/files.ts expects. */
const FOLDER = "dist/node";

const { metafile } = await build({
  entryPoints: { index: "lib/index.ts", cli: "lib/cli/main.ts" },
  outdir: FOLDER,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // Names are kept, for the stack frames in the log.
  minifyWhitespace: true,
  minifySyntax: true,
  // CommonJS dependencies call `require` for Node's own modules.
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  metafile: true,
  logLevel: "warning",
});

for (const name of readdirSync(FOLDER)) {
  if (!(`${FOLDER}/${name}` in metafile.outputs)) rmSync(`${FOLDER}/${name}`);
}
