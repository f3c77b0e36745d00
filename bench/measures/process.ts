import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

/** Runs Node with no settings but `env`. Times are from the spawn to its first output, and to its exit. */
export async function runNode(args: string[], cwd: string, env: Record<string, string> = {}) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const chunks: Buffer[] = [];
  let outputMs = Number.NaN;
  child.stdout.on("data", (chunk: Buffer) => {
    if (chunks.push(chunk) === 1) outputMs = performance.now() - started;
  });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`node ${args.join(" ").slice(0, 200)} exited with ${status}:\n${stderr}`);
  return { stdout: Buffer.concat(chunks).toString(), outputMs, exitMs: performance.now() - started };
}
