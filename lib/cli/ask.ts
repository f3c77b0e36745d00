import { setFlagsFromString } from "node:v8";
import { Problem } from "../core/problem.js";
import type { Result } from "../core/result.js";
import type { Format } from "../http/request/schema.js";
import { problemBody } from "../http/respond.js";
import { type Agent, type AskOptions, createAgent, type RequestFields } from "../index.js";
import { DOCUMENTS, type DocumentFormat } from "../render/formats.js";
import type { Environment } from "../settings.js";
import type { TypedFields } from "./arguments.js";
import { EXIT, exitCodeOf, explain } from "./exit.js";
import { clearProgress, logFaults, note, showProgress } from "./terminal.js";

export async function askOnce({ fields, format }: { fields: TypedFields; format: Format }, env: Environment) {
  // Node cannot exit until V8 has optimised undici's WebAssembly parser, which takes longer than a few calls can repay.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  const agent = createAgent({ env, log: logFaults });
  try {
    return await (format === "events" ? printEvents(agent, fields) : printDocument(agent, fields, format));
  } finally {
    await agent.close();
  }
}

/** The asker is at this computer, so its date is theirs. */
export function askFromTerminal(agent: Agent, fields: TypedFields, options: AskOptions = {}): Promise<Result> {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return agent.ask({ today, ...fields } as RequestFields, { report: showProgress, ...options }).finally(clearProgress);
}

async function printDocument(agent: Agent, fields: TypedFields, format: DocumentFormat): Promise<number> {
  const result = await askFromTerminal(agent, fields);
  const code = exitCodeOf(result);
  // These formats hold only stops, and the answer says why there are none.
  if (code === EXIT.notCovered && (format === "ics" || format === "kml")) note(result.message);
  else {
    const document = await DOCUMENTS[format].render(result, new Date());
    process.stdout.write(document.endsWith("\n") ? document : `${document}\n`);
  }
  return code;
}

async function printEvents(agent: Agent, fields: TypedFields): Promise<number> {
  const { renderEvents } = await import("../render/events.js");
  let code: number = EXIT.ok;
  const events = renderEvents(
    async (report) => {
      const result = await askFromTerminal(agent, fields, { report });
      code = exitCodeOf(result);
      return result;
    },
    (error) => {
      if (!(error instanceof Problem)) throw error;
      code = explain(error);
      return problemBody(error);
    },
  );
  await events.pipeTo(new WritableStream({ write: (chunk) => void process.stdout.write(chunk) }));
  return code;
}
