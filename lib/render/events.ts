import type { Progress } from "../core/events.js";
import type { ProblemBody } from "../core/problem.js";
import type { Result } from "../core/result.js";
import { resultView } from "./view/result.js";

/** Server-sent events: `progress` and `step`, then either `view` and `result`, or `error`. Each has one line of JSON. */
export function renderEvents(
  run: (report: (event: Progress) => void) => Promise<Result>,
  toProblem: (error: unknown) => ProblemBody,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  // The work may outlive its reader, and writing to a finished stream throws.
  let open = true;
  return new ReadableStream({
    async start(stream) {
      const send = (event: string, data: unknown) => {
        if (open) stream.enqueue(encoder.encode(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`));
      };
      try {
        const result = await run((event) => send(event.type, event));
        send("view", { html: String(resultView(result)) });
        send("result", result);
      } catch (error) {
        if (open) send("error", toProblem(error));
      }
      if (open) stream.close();
      open = false;
    },
    cancel() {
      open = false;
    },
  });
}
