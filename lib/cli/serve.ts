import { startServer } from "../http/server.js";
import { createAgent } from "../index.js";
import { type Environment, readSettings, type Settings } from "../settings.js";
import { EXIT } from "./exit.js";
import { describeLimits, describeMode } from "./summary.js";
import { note } from "./terminal.js";

/** Resolves once the server is listening, and leaves it running. */
export async function serve(env: Environment): Promise<number> {
  const settings = readSettings(env);
  const agent = createAgent({ env });
  try {
    const { url } = await startServer(agent, settings);
    note(`Tripwright is at ${url}\n  Mode: ${describeMode(settings)}\n  Limits: ${describeLimits(settings)}`);
  } catch (error) {
    note(whyNotListening(error as NodeJS.ErrnoException, settings));
    return EXIT.failed;
  }
  // As a container's first process, Node ignores a signal that it has no handler for.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(EXIT.ok));
  return EXIT.ok;
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Settings): string {
  return code === "EADDRINUSE"
    ? `Port ${port} is already in use on ${host}. Choose another with --port or PORT.`
    : `Cannot listen on ${host}, port ${port}. Check --host and --port, or HOST and PORT. (${message})`;
}
