import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { examplesOf, masksOf } from "../lib/guide/classifier/examples.js";
import { train } from "../lib/guide/classifier/train.js";
import { compileGuide } from "../lib/guide/compile.js";
import { lintGuide } from "../lib/guide/lint.js";
import { readGuideSource } from "../lib/guide/source.js";
import { landRows } from "./coastlines.js";

const source = readGuideSource("lib/guide/data");
const files = compileGuide(source)
  .set("land.json", landRows())
  .set("classifier.json", train(examplesOf(source), masksOf(source)));

mkdirSync("dist/guide/destinations", { recursive: true });
for (const [name, content] of files) {
  const [file, json] = [`dist/guide/${name}`, JSON.stringify(content)];
  // A running server may be reading these.
  if (!existsSync(file) || readFileSync(file, "utf8") !== json) writeFileSync(file, json);
}

for (const problem of lintGuide(source)) {
  console.error(`lib/guide/data/${problem}`);
  process.exitCode = 1;
}
