import { describe, expect, test } from "vitest";
import { inTurn } from "../stand-ins/groq.js";
import { BROKEN, type Fault, status } from "../stand-ins/server.js";
import { search } from "../stand-ins/turns.js";
import { codesOf, liveAgent } from "../support/harness.js";
import { expectNoSecrets } from "../support/secrecy.js";

/** The guide has Rome, so its plan looks up restaurants and nothing else. */
const QUESTION = "2 days in Rome";
const SHORT_DEADLINE = { DEADLINE_MS: "4000" };

const refusal = (statusCode: number, message = "", headers?: Record<string, string>) =>
  status(statusCode, { message: `${message} upstream-secret`, statusCode }, headers);

type Row = [name: string, fault: Fault, calls: number, credits: number, env?: Record<string, string>];

/** Each fault, the calls made when every one meets it, and the credits that they may have cost. */
const FAULTS: Row[] = [
  ["403 for a bad key", refusal(403, "Unauthorized."), 1, 0],
  ["400 for no credits", refusal(400, "Not enough credits"), 1, 0],
  ["400 for the query", refusal(400, "Query not allowed"), 1, 0],
  ["404", refusal(404), 1, 0],
  ["429 for an hour", refusal(429, "", { "retry-after": "3600" }), 1, 0],
  ["503 for an hour", refusal(503, "", { "retry-after": "3600" }), 1, 0],
  ["429", refusal(429), 2, 0],
  ["500", refusal(500), 2, 0],
  ["a reset", BROKEN.reset, 2, 0],
  ["an HTML error page", BROKEN.htmlError, 2, 0],
  ["an HTML page as a success", BROKEN.htmlSuccess, 2, 6],
  ["JSON of another shape", status(200, ["upstream-secret"]), 2, 6],
  ["a huge body", BROKEN.hugeBody, 2, 6],
  ["silence", BROKEN.silence, 1, 3, SHORT_DEADLINE],
  ["a stalled body", BROKEN.stalledBody, 1, 3, SHORT_DEADLINE],
];

async function serperAgent(fault?: Fault, env: Record<string, string> = {}) {
  const live = await liveAgent(undefined, { env: { GROQ_API_KEY: "", ...env } });
  live.serper.override = () => fault;
  return { ...live, pass: (seconds: number) => live.clock.now.setTime(live.clock.now.getTime() + seconds * 1000) };
}

test.for(FAULTS)("after %s the guide makes the plan, and says so", async ([, fault, calls, credits, env]) => {
  const { ask, serper, logs } = await serperAgent(fault, env);
  const result = await ask(QUESTION);
  expect(result).toMatchObject({ kind: "itinerary", usage: { searchCredits: credits } });
  expect(codesOf(result)).toEqual(["search_unavailable"]);
  expect(serper.calls).toHaveLength(calls);
  expectNoSecrets(result, logs);
});

test.for(FAULTS.filter(([, , calls]) => calls === 2))("after %s once, the retry succeeds", async ([, fault]) => {
  const { ask, serper } = await serperAgent();
  serper.override = () => (serper.calls.length === 1 ? fault : undefined);
  const result = await ask(QUESTION);
  expect(result.warnings).toEqual([]);
  expect(result.reply).toContain("Rome Kitchen");
});

test("the model is told of a failed search in our words, and its answer is labelled", async () => {
  const read = { intent: "answer", needs_tool: true, tool_calls: [search("Japan visa rules")] };
  const { ask, serper, groq } = await liveAgent(inTurn(read, { reply: "Ask the embassy." }));
  serper.override = () => BROKEN.htmlError;
  const result = await ask("Do I need a visa for Japan?");
  expect([result.message, codesOf(result)]).toEqual(["Ask the embassy.", ["search_unavailable"]]);
  expect(groq.calls[1]?.user).toContain("Not available");
  expectNoSecrets(groq.calls);
});

test("a town that only search could place is not planned, and the outage is named", async () => {
  const { ask } = await serperAgent(refusal(500));
  const result = await ask("2 days in Takayama");
  expect([result.itinerary, codesOf(result)]).toEqual([null, ["search_unavailable", "not_covered"]]);
});

describe("the breaker", () => {
  test.for([
    [refusal(403, "Unauthorized."), "Serper refused SERPER_API_KEY."],
    [refusal(400, "Not enough credits"), "The Serper account has no credits left."],
  ] as const)("rests a refused account for five minutes (%#)", async ([fault, message]) => {
    const { ask, serper, logs, pass } = await serperAgent(fault);
    await ask(QUESTION);
    expect(logs).toContainEqual(expect.objectContaining({ level: "error", event: "serper_refused", message }));
    serper.override = () => undefined;
    pass(299);
    expect(codesOf(await ask(QUESTION))).toEqual(["search_unavailable"]);
    expect(serper.calls).toHaveLength(1);
    pass(1);
    expect(codesOf(await ask(QUESTION))).toEqual([]);
  });

  test("stops calls after five failures in a row, tries one later, and opens on a success", async () => {
    const { ask, serper, pass } = await serperAgent(refusal(500));
    for (let request = 0; request < 4; request++) await ask(QUESTION);
    expect(serper.calls).toHaveLength(5);
    pass(30);
    await ask(QUESTION);
    expect(serper.calls).toHaveLength(6);
    pass(30);
    serper.override = () => undefined;
    expect(codesOf(await ask(QUESTION))).toEqual([]);
  });

  test("keeps later requests away until Retry-After is over", async () => {
    const { ask, serper, pass } = await serperAgent(refusal(429, "", { "retry-after": "60" }));
    await ask(QUESTION);
    serper.override = () => undefined;
    pass(30);
    await ask(QUESTION);
    expect(serper.calls).toHaveLength(1);
    pass(30);
    expect(codesOf(await ask(QUESTION))).toEqual([]);
  });
});
