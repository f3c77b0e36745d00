// Runs the agent on a real model, however weak, through llama.cpp's `llama-server` on the PATH:
//   npm run eval:local -- model.gguf [options of npm run eval]
// The default questions include some given as form fields, which reach the planning turn whatever the model makes of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const ORIGIN = "http://127.0.0.1:8931";
const START_SECONDS = 120;

const [model, ...options] = process.argv.slice(2);
if (!model) throw new Error("Usage: npm run eval:local -- <model.gguf>");

const { hostname, port } = new URL(ORIGIN);
const server = spawn(
  "llama-server",
  ["--model", model, "--host", hostname, "--port", port, "--ctx-size", "8192", "--parallel", "1"],
  { stdio: "ignore" },
);
await once(server, "spawn");
try {
  const isReady = () =>
    fetch(`${ORIGIN}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  for (let seconds = 0; !(await isReady()); seconds++) {
    if (seconds > START_SECONDS || server.exitCode !== null)
      throw new Error(`llama-server did not start with ${model}`);
    await sleep(1000);
  }
  const env = {
    ...process.env,
    GROQ_BASE_URL: `${ORIGIN}/v1`,
    GROQ_API_KEY: "local",
    GROQ_READ_MODELS: "local",
    GROQ_WRITE_MODELS: "local",
    DEADLINE_MS: "900000",
  };
  const args = ["--import", "tsx", "scripts/eval.ts", ...options, "bench/local-model.jsonl"];
  [process.exitCode] = await once(spawn(process.execPath, args, { env, stdio: "inherit" }), "exit");
} finally {
  server.kill();
}
