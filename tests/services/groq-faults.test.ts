import { describe, expect, onTestFinished, test } from "vitest";
import { type Answer, groqError, inTurn, type Script } from "../stand-ins/groq.js";
import { BROKEN, type Fault, listen, send, status } from "../stand-ins/server.js";
import { choose, readPlan } from "../stand-ins/turns.js";
import { codesOf, daysOf, liveAgent, sightsOf, testAgent } from "../support/harness.js";
import { expectNoSecrets } from "../support/secrecy.js";

const [SMALL, LARGE] = ["openai/gpt-oss-20b", "openai/gpt-oss-120b"];
const QUESTION = "2 days in Rome";
const REPLY = { intent: "answer", language: "en", reply: "Spring is best." };
const SHORT_DEADLINE = { DEADLINE_MS: "4000" };

const RETRIED = [SMALL, LARGE, SMALL];
const EACH_ONCE = [SMALL, LARGE];
type Row = [name: string, fault: Fault, tried: string[], event: string, env?: Record<string, string>];

/** Each fault, and the models that are tried when every call meets it. */
const OF_A_MODEL: Row[] = [
  ["404 model_not_found", groqError(404, { code: "model_not_found" }), EACH_ONCE, "model_retired"],
  ["400 model_decommissioned", groqError(400, { code: "model_decommissioned" }), EACH_ONCE, "model_retired"],
  ["400 of another kind", groqError(400, { code: "invalid_request" }), EACH_ONCE, "groq_failed"],
  ["403", groqError(403, { code: "model_permission_blocked_org" }), EACH_ONCE, "groq_failed"],
  ["413", groqError(413, { code: "rate_limit_exceeded" }, { "retry-after": "1" }), EACH_ONCE, "groq_failed"],
  ["429 for an hour", groqError(429, {}, { "retry-after": "3600" }), EACH_ONCE, "groq_failed"],
  ["503 for an hour", groqError(503, {}, { "retry-after": "3600" }), EACH_ONCE, "groq_failed"],
  ...[422, 498, 500, 502, 503].map((code): Row => [String(code), groqError(code, {}), RETRIED, "groq_failed"]),
  ["a reset", BROKEN.reset, RETRIED, "groq_failed"],
  ["a huge body", BROKEN.hugeBody, RETRIED, "groq_failed"],
  ["an HTML error page", BROKEN.htmlError, RETRIED, "groq_failed"],
  ["an HTML page as a success", BROKEN.htmlSuccess, RETRIED, "groq_failed"],
  ["JSON of another shape", status(200, { detail: "upstream-secret" }), RETRIED, "groq_failed"],
  ["silence", BROKEN.silence, EACH_ONCE, "groq_failed", SHORT_DEADLINE],
  ["a stalled body", BROKEN.stalledBody, EACH_ONCE, "groq_failed", SHORT_DEADLINE],
];
const OF_THE_ACCOUNT: Row[] = [
  ["401", groqError(401, { code: "invalid_api_key" }), [SMALL], "groq_refused"],
  ["400 blocked_api_access", groqError(400, { code: "blocked_api_access" }), [SMALL], "groq_refused"],
];

async function groqAgent(script: Script, env: Record<string, string> = {}) {
  const live = await liveAgent(script, { env: { SERPER_API_KEY: "", ...env } });
  return {
    ...live,
    tried: () => live.groq.calls.map(({ request }) => request.model),
    pass: (seconds: number) => live.clock.now.setTime(live.clock.now.getTime() + seconds * 1000),
  };
}

test.for(OF_A_MODEL)("after %s the fallback model answers", async ([, fault, , , env]) => {
  const { ask, tried, logs } = await groqAgent(inTurn(fault, REPLY), env);
  const result = await ask("When is Rome at its best?");
  expect(result).toMatchObject({ mode: "live", message: "Spring is best.", warnings: [] });
  expect(tried()).toEqual([SMALL, LARGE]);
  expectNoSecrets(result, logs);
});

test.for([...OF_A_MODEL, ...OF_THE_ACCOUNT])(
  "after %s from every model the plan is offline",
  async ([, fault, models, event, env]) => {
    const { ask, tried, logs } = await groqAgent(() => fault, env);
    const result = await ask(QUESTION);
    expect(result).toMatchObject({ kind: "itinerary", mode: "offline", title: "2 days in Rome" });
    expect(codesOf(result)).toEqual(["model_unavailable"]);
    expect(tried()).toEqual(models);
    expect(logs).toContainEqual(expect.objectContaining({ event }));
    expectNoSecrets(result, logs);
  },
);

test("a service that refuses connections leaves an offline plan", async () => {
  const gone = await listen(() => {});
  await gone.close();
  const { ask } = await groqAgent(inTurn(), { GROQ_BASE_URL: gone.url });
  expect(codesOf(await ask(QUESTION))).toEqual(["model_unavailable"]);
});

test("the log names the variable of a dead key, and a retired model", async () => {
  const dead = await groqAgent(inTurn(), { GROQ_API_KEY: "gsk_revoked" });
  await dead.ask(QUESTION);
  expect(dead.logs).toContainEqual(expect.objectContaining({ level: "error", message: "Groq refused GROQ_API_KEY." }));
  expect(JSON.stringify(dead.logs)).not.toContain("gsk_revoked");

  const old = await groqAgent(() => REPLY, { GROQ_READ_MODELS: `llama-3.1-8b-instant,${SMALL}` });
  await old.ask(QUESTION);
  await old.ask(QUESTION);
  expect(old.tried()).toEqual(["llama-3.1-8b-instant", SMALL, SMALL]);
  expect(old.logs).toContainEqual(expect.objectContaining({ event: "model_retired", model: "llama-3.1-8b-instant" }));
});

describe("Retry-After", () => {
  const busyFor = (seconds: string) => groqError(429, {}, { "retry-after": seconds });

  test("is waited out when it fits the deadline", async () => {
    const { ask, tried } = await groqAgent(inTurn(busyFor("1"), busyFor("60"), REPLY));
    expect((await ask(QUESTION)).mode).toBe("live");
    expect(tried()).toEqual([SMALL, LARGE, SMALL]);
  });

  test("keeps later requests off that model until it is over", async () => {
    const { ask, tried, pass } = await groqAgent(inTurn(busyFor("60"), REPLY, REPLY, REPLY));
    await ask(QUESTION);
    pass(59);
    await ask(QUESTION);
    pass(1);
    await ask(QUESTION);
    expect(tried()).toEqual([SMALL, LARGE, LARGE, SMALL]);
  });

  test("holds for five minutes at most", async () => {
    const { ask, tried, pass } = await groqAgent(inTurn(busyFor("Infinity"), REPLY, REPLY));
    await ask(QUESTION);
    pass(300);
    await ask(QUESTION);
    expect(tried()).toEqual([SMALL, LARGE, SMALL]);
  });
});

describe("the breaker", () => {
  test.for([500, 403])("stops calls after five %is in a row, tries one later, and opens on a success", async (code) => {
    const { ask, groq, pass } = await groqAgent(() => groqError(code, {}), { GROQ_READ_MODELS: SMALL });
    for (let request = 0; request < 6; request++) await ask(QUESTION);
    expect(groq.calls).toHaveLength(5);

    pass(29);
    expect(codesOf(await ask(QUESTION))).toEqual(["model_unavailable"]);
    expect(groq.calls).toHaveLength(5);
    pass(1);
    await ask(QUESTION);
    expect(groq.calls).toHaveLength(6);

    pass(30);
    groq.script = inTurn(REPLY, groqError(500, {}), REPLY);
    expect([(await ask(QUESTION)).mode, (await ask(QUESTION)).mode]).toEqual(["live", "live"]);
  });

  test("is not tripped by prompts that are refused", async () => {
    const { ask, groq } = await groqAgent(() => groqError(413, {}), { GROQ_READ_MODELS: SMALL });
    for (let request = 0; request < 6; request++) await ask(QUESTION);
    expect(groq.calls).toHaveLength(6);
  });

  test("rests a refused key for five minutes", async () => {
    const { ask, groq, pass } = await groqAgent(inTurn(groqError(401, {}), REPLY));
    await ask(QUESTION);
    pass(299);
    await ask(QUESTION);
    expect(groq.calls).toHaveLength(1);
    pass(1);
    expect((await ask(QUESTION)).mode).toBe("live");
  });
});

describe("a model that breaks the format", () => {
  const cutShort = status(200, { choices: [{ finish_reason: "length", message: { content: '{"intent": "ans' } }] });
  const unusable: [string, Answer][] = [
    ["json_validate_failed", groqError(400, { code: "json_validate_failed", failed_generation: "" })],
    ["tool_use_failed with no call", groqError(400, { code: "tool_use_failed" })],
    ["null content", status(200, { choices: [{ message: { content: null } }] })],
    ["no choices", status(200, { choices: [] })],
    ["content cut short", cutShort],
  ];

  test.for(unusable)("%s is repaired once, and then left", async ([, answer]) => {
    const { ask, groq } = await groqAgent(inTurn(answer, REPLY, answer, answer));
    expect(await ask(QUESTION)).toMatchObject({ mode: "live", usage: { modelCalls: 2 } });
    expect(codesOf(await ask(QUESTION))).toEqual(["model_unavailable"]);
    expect(groq.calls).toHaveLength(4);
  });

  test.for(["search", "browser.search", "functions.search"])("has its native call of %s run", async (name) => {
    const call = JSON.stringify({ name, arguments: { query: "Rome metro strike" } });
    const refusal = groqError(400, { code: "tool_use_failed", failed_generation: call });
    const { ask, serper } = await liveAgent(inTurn(refusal, { reply: "Not this week [s1]." }));
    const result = await ask("Is the Rome metro on strike?");
    expect(result).toMatchObject({ mode: "live", message: "Not this week [s1]." });
    expect(serper.calls.map(({ q }) => q)).toEqual(["Rome metro strike"]);
  });

  test("is asked for plain JSON once it refuses a schema, and offered one again later", async () => {
    const refusal = groqError(400, { param: "response_format" });
    const { ask, groq, pass } = await groqAgent(({ turn }) => (turn ? refusal : { needs_tool: false, reply: "May." }));
    expect(await ask("When is Rome at its best?")).toMatchObject({ mode: "live", message: "May." });
    await ask("When is Rome at its best?");
    pass(300);
    await ask("When is Rome at its best?");
    expect(groq.calls.map(({ turn }) => turn ?? "plain")).toEqual(["read", "plain", "plain", "read", "plain"]);
  });
});

describe("when the second call fails", () => {
  const failingToWrite: Script = ({ turn }) => (turn === "read" ? readPlan("Matera", "IT", 2) : groqError(500, {}));

  test("the plan is finished from the rows already paid for", async () => {
    const { ask, serper } = await liveAgent(failingToWrite);
    const result = await ask("2 days in Matera");
    expect(result.mode).toBe("offline");
    expect(codesOf(result)).toContain("model_unavailable");
    expect(sightsOf(result)).toContain("Matera Cathedral");
    expect(new Set(serper.calls.map(({ q }) => q)).size).toBe(serper.calls.length);
    expect(result.usage).toMatchObject({ modelCalls: 1, searchCredits: serper.credits });
  });

  test("on the large model alone, the small one writes", async () => {
    const { ask, tried } = await groqAgent(inTurn(readPlan("Rome", "IT", 2), groqError(503, {}), { from: choose }));
    const result = await ask(QUESTION);
    expect([result.mode, daysOf(result).length]).toEqual(["live", 2]);
    expect(tried()).toEqual([SMALL, LARGE, SMALL]);
  });
});

describe("a 503", () => {
  async function expectUnavailable(response: Response, cause: string) {
    const problem = await response.json();
    expect(problem).toMatchObject({ status: 503, code: "unavailable", detail: expect.stringContaining(cause) });
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(0);
    expectNoSecrets(problem);
  }

  test("comes in place of the fallback when mode is live", async () => {
    const { post } = await groqAgent(() => BROKEN.htmlError);
    await expectUnavailable(await post({ question: QUESTION, mode: "live" }), "mode is live");
  });

  test("names the key when mode is live and there is none", async () => {
    await expectUnavailable(await testAgent().post({ question: QUESTION, mode: "live" }), "GROQ_API_KEY");
  });

  test("comes when both services are down and the guide has no answer", async () => {
    const { post, serper } = await liveAgent(() => groqError(500, {}));
    serper.override = () => BROKEN.htmlError;
    await expectUnavailable(await post({ question: "Where can I buy a kite in Lima?" }), "not answering");
  });
});

test("when everything stalls, the deadline still leaves a plan", async () => {
  const script = inTurn(BROKEN.silence, readPlan("Rome", "IT", 2), BROKEN.silence, BROKEN.silence);
  const { ask, serper, groq } = await liveAgent(script, { env: SHORT_DEADLINE });
  serper.override = () => BROKEN.silence;
  const result = await ask(QUESTION);
  expect(result).toMatchObject({ kind: "itinerary", mode: "offline" });
  expect(codesOf(result).sort()).toEqual(["model_unavailable", "search_unavailable"]);
  await expect.poll(() => groq.calls.at(-1)?.abandoned).toBe(true);
});

test("an address that ends in /v1 is called as an OpenAI-compatible server", async () => {
  const seen: object[] = [];
  const server = await listen<object>(({ url }, body, response) => {
    seen.push({ url, ...body });
    send(response, 200, { choices: [{ message: { content: JSON.stringify(REPLY) } }] });
  });
  onTestFinished(server.close);
  const { ask } = await groqAgent(inTurn(), { GROQ_BASE_URL: `${server.url}/v1/`, GROQ_READ_MODELS: "qwen3" });
  expect((await ask(QUESTION)).mode).toBe("live");
  expect(seen).toMatchObject([{ url: "/v1/chat/completions", model: "qwen3", max_tokens: expect.any(Number) }]);
  expect(seen[0]).not.toHaveProperty("reasoning_effort");
});
