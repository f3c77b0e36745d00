import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { listen } from "../stand-ins/server.js";

export const REDIS_PASSWORD = "redis-standin-password";

/** A real `redis-server` on a free loopback port, which keeps nothing on disk and ends with the test. */
export async function startRedis() {
  const probe = await listen(() => {});
  await probe.close();
  const { port } = new URL(probe.url);
  let child = await launch(port);

  async function kill() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }
  onTestFinished(kill);
  return {
    url: `redis://:${REDIS_PASSWORD}@127.0.0.1:${port}`,
    kill,
    /** Its connections stay open, and nothing is answered. */
    freeze: () => child.kill("SIGSTOP"),
    async restart() {
      child = await launch(port);
    },
  };
}

function launch(port: string): Promise<ChildProcess> {
  const options = ["--port", port, "--bind", "127.0.0.1", "--save", "", "--requirepass", REDIS_PASSWORD];
  const child = spawn("redis-server", options, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => /ready to accept connections/i.test(line) && resolve(child));
    child.on("error", (cause) => reject(new Error("These tests need redis-server on the PATH.", { cause })));
    child.on("exit", () => reject(new Error("redis-server stopped as it started.")));
  });
}
