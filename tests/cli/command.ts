import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const COMMAND = resolve("dist/node/cli.js");

export interface RunOptions {
  env?: Record<string, string>;
  cwd?: string;
  /** Without it, stdin stays open. */
  input?: string | Buffer;
}

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "tripwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Node, with none of this machine's settings: no inherited variable and no `.env`. */
export function startNode(args: string[], { env = {}, cwd = emptyFolder(), input }: RunOptions = {}) {
  const child = spawn(process.execPath, args, { env, cwd });
  onTestFinished(() => void child.kill());
  if (input !== undefined) child.stdin.end(input);
  return child;
}

export async function outcomeOf(child: ChildProcessWithoutNullStreams) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: code as number | null, stdout, stderr };
}

export const tripwright = (args: string[], options?: RunOptions) => outcomeOf(startNode([COMMAND, ...args], options));

/** A server's address and start-up log, once it listens. */
export function listening(child: ChildProcessWithoutNullStreams): Promise<{ url: string; log: string }> {
  let log = "";
  return new Promise((resolve, reject) => {
    child.on("close", () => reject(new Error(log)));
    child.stderr.on("data", (chunk) => {
      log += chunk;
      const [, url] = /is at (\S+)\n.*\n.*\n/.exec(log) ?? [];
      if (url) resolve({ url, log });
    });
  });
}
