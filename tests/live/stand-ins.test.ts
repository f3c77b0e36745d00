import { it } from "vitest";
import { inTurn } from "../stand-ins/groq.js";
import { liveAgent } from "../support/harness.js";
import { CASES } from "./cases.js";

it.each(CASES)("$name", async ({ turns, run }) => {
  await run((await liveAgent(inTurn(...turns))).agent);
});
