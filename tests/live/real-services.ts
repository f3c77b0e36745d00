import { setTimeout as sleep } from "node:timers/promises";
import { readEnvironment } from "../../lib/cli/environment.js";
import { createAgent } from "../../lib/index.js";
import { CASES } from "./cases.js";

/** The free tier's tokens are counted by the minute. */
const PAUSE_MS = 60_000;

const env = await readEnvironment();
const missing = ["GROQ_API_KEY", "SERPER_API_KEY"].filter((name) => !env[name]);
if (missing.length) {
  console.error(`No live test was run: ${missing.join(" and ")} must be set, in the environment or in .env.`);
  process.exit(1);
}

const agent = createAgent({ env });
let failed = 0;
for (const [index, { name, run }] of CASES.entries()) {
  if (index) await sleep(PAUSE_MS);
  try {
    await run(agent);
    console.log(`ok: ${name}`);
  } catch (error) {
    failed++;
    console.log(`FAILED: ${name}\n${error}`);
  }
}
await agent.close();
console.log(`${CASES.length - failed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
