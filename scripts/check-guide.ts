import { lintGuide } from "../lib/guide/lint.js";
import { readGuideSource } from "../lib/guide/source.js";

// Usage: npm run check:guide -- [id ...]
const ids = process.argv.slice(2);
const source = readGuideSource("lib/guide/data");
const problems = lintGuide(source).filter((line) => !ids.length || ids.some((id) => line.includes(`/${id}.yaml:`)));

for (const problem of problems) console.error(problem);
console.log(`${source.destinations.size} destinations, ${source.routes.size} routes, ${problems.length} problems`);
process.exitCode = problems.length ? 1 : 0;
