import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { liveAgent } from "../support/harness.js";
import { COMMAND, emptyFolder, listening, startNode, tripwright } from "./command.js";

describe("serve", () => {
  test("says its mode and limits, serves the site and the API, and stops on a signal", async () => {
    const server = startNode([COMMAND, "serve", "--port", "0", "--host", "127.0.0.1"], { env: { PORT: "1" } });
    const { url, log } = await listening(server);
    expect(log).toMatch(/Mode: offline.*\n.*counted per instance/);
    expect(await (await fetch(url)).text()).toContain("<trip-planner");
    expect(await (await fetch(`${url}/openapi.json`)).json()).toMatchObject({ openapi: "3.1.0" });
    const plan = await fetch(`${url}/api/plan`, { method: "POST", body: "1 day in Rome" });
    expect(await plan.json()).toMatchObject({ kind: "itinerary" });

    server.kill();
    expect(await once(server, "exit")).toEqual([0, null]);
  });

  test("says that it is live, and that a port is taken", async () => {
    const { env } = await liveAgent();
    const { url, log } = await listening(startNode([COMMAND, "serve"], { env: { ...env, PORT: "0" } }));
    expect(log).toContain("Mode: live, with Groq and Serper");
    const { port } = new URL(url);
    expect(await tripwright(["serve", "--port", port])).toMatchObject({
      code: 1,
      stderr: `Port ${port} is already in use on 127.0.0.1. Choose another with --port or PORT.\n`,
    });
  });

  test.each(["serve", "doctor", "chat", "Rome"])("a bad setting stops %s with its name alone", async (command) => {
    const outcome = await tripwright([command], { env: { REDIS_URL: "http://user:hunter2@127.0.0.1" } });
    expect(outcome).toEqual({ code: 6, stdout: "", stderr: "REDIS_URL must be a redis:// or rediss:// URL.\n" });
  });
});

describe(".env", () => {
  function doctorWith(content: string | Buffer, env = {}) {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, ".env"), content);
    return tripwright(["doctor"], { cwd, env });
  }

  test.each([
    "\ufeffRATE_LIMIT_PER_MINUTE=7\r\n",
    'export RATE_LIMIT_PER_MINUTE="7"',
    "  # limits\n \t\nRATE_LIMIT_PER_MINUTE = '7' # few\n",
  ])("%j is read", async (content) => {
    expect((await doctorWith(content)).stdout).toContain(" 7 requests a minute");
  });

  test("the real environment wins", async () => {
    const { stdout } = await doctorWith("RATE_LIMIT_PER_MINUTE=7", { RATE_LIMIT_PER_MINUTE: "8" });
    expect(stdout).toContain(" 8 requests a minute");
  });

  test("UTF-16 is refused, not skipped", async () => {
    const outcome = await doctorWith(Buffer.from("\ufeffPORT=7", "utf16le"));
    expect(outcome).toMatchObject({ code: 6, stderr: expect.stringContaining("UTF-8") });
  });

  test("a folder of that name does no harm", async () => {
    const cwd = emptyFolder();
    mkdirSync(join(cwd, ".env"));
    expect(await tripwright(["doctor"], { cwd })).toMatchObject({ code: 0, stderr: "" });
  });
});
