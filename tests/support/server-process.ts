import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Log } from "../../lib/core/log.js";

const COMMAND = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

/** The built `tripwright serve` in a process of its own, on a free loopback port, with no settings but `env`. */
export async function startServerProcess(env: Record<string, string>) {
  // Away from the checkout, whose .env may hold real keys.
  const child = spawn(process.execPath, [COMMAND, "serve"], {
    cwd: tmpdir(),
    env: { ...env, PORT: "0" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "close");
  const logs: Parameters<Log>[0][] = [];
  /** Whatever it writes that is not a log entry. */
  const notes: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr).on("line", (line) => {
      if (line.startsWith("{")) logs.push(JSON.parse(line));
      else notes.push(line);
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The server did not start:\n${notes.join("\n")}`)), reject);
  });
  async function stop() {
    child.kill();
    await exited;
  }
  return { endpoint: `${url}/api/plan`, child, logs, notes, stop };
}
