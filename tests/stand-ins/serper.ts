import { setTimeout as sleep } from "node:timers/promises";
import { mapRows, webRows } from "./rows.js";
import { type Fault, listen, send } from "./server.js";

export const SERPER_KEY = "serper_standin_key";
const CREDITS: Record<string, number> = { search: 1, news: 1, places: 1, maps: 3 };

export interface SerperCall {
  endpoint: string;
  q: string;
  startedAt: number;
  endedAt: number;
  /** Set when the client hangs up before the answer. */
  abandoned: boolean;
}

export async function startSerper({ delayMs = 0 } = {}) {
  const state = {
    calls: [] as SerperCall[],
    /** Requests that the real service would refuse, or answer unreadably, through the client's fault. */
    violations: [] as string[],
    credits: 0,
    /** A body or a fault in place of the usual rows. */
    override: (_call: SerperCall): object | Fault | undefined => undefined,
  };

  const server = await listen<{ q: string; hl?: string }>(async (request, { q, hl }, response) => {
    const refuse = (statusCode: number, message: string) => send(response, statusCode, { message, statusCode });
    if (request.headers["x-api-key"] !== SERPER_KEY) return refuse(403, "Unauthorized.");
    const call = {
      endpoint: request.url?.slice(1) ?? "",
      q,
      startedAt: performance.now(),
      endedAt: Infinity,
      abandoned: false,
    };
    state.calls.push(call);
    response.on("close", () => Object.assign(call, { endedAt: performance.now(), abandoned: !response.writableEnded }));

    const tooFast = call.startedAt - (state.calls.at(-6)?.startedAt ?? -Infinity) < 1000;
    if (tooFast) return refuse(429, "Too many requests");
    const credits = CREDITS[call.endpoint];
    if (!credits || !q || /"|site:/.test(q) || (call.endpoint === "maps" && hl !== "en")) {
      state.violations.push(`${call.endpoint}: ${q}`);
      return refuse(400, "Query not allowed");
    }

    await sleep(delayMs);
    const answer = state.override(call) ?? usualBody(call);
    if (typeof answer === "function") return answer(response);
    state.credits += credits;
    send(response, 200, answer);
  });
  return Object.assign(state, server, { env: { SERPER_API_KEY: SERPER_KEY, SERPER_BASE_URL: server.url } });
}

function usualBody({ endpoint, q }: SerperCall): object {
  if (endpoint === "maps") return { places: mapRows(q) };
  if (endpoint === "places")
    return {
      places: mapRows(q)
        .slice(0, 10)
        .map((row) => ({ ...row, category: "type" in row && row.type, type: undefined, openingHours: undefined })),
    };
  return { [endpoint === "news" ? "news" : "organic"]: webRows(q) };
}
