import { setMaxListeners } from "node:events";
import type { Dispatcher } from "undici";

/** Far above any real answer from Groq, Serper or Frankfurter. */
export const MAX_RESPONSE_BYTES = 1_000_000;

export interface HttpClient {
  undici: typeof import("undici");
  dispatcher: Dispatcher;
}

/** The connection pool for Serper and Frankfurter. It loads on first use, so that offline requests never pay for it. */
export function lazyHttpClient(): () => Promise<HttpClient> {
  let client: Promise<HttpClient> | undefined;
  return () => {
    client ??= import("undici").then((undici) => ({
      undici,
      dispatcher: new undici.Agent({ maxResponseSize: MAX_RESPONSE_BYTES }),
    }));
    return client;
  };
}

/** Runs `call` under a time limit as well as the request's own signal. Unlike `AbortSignal.any`, it leaves nothing behind. */
export async function withTimeout<Value>(
  ms: number,
  parent: AbortSignal | undefined,
  call: (signal: AbortSignal) => Promise<Value>,
) {
  parent?.throwIfAborted();
  const controller = new AbortController();
  // Every call that a request makes in parallel listens, and Node warns of a leak at eleven.
  setMaxListeners(100, controller.signal);
  const abort = () => controller.abort();
  const timer = setTimeout(abort, ms);
  parent?.addEventListener("abort", abort);
  try {
    return await call(controller.signal);
  } finally {
    clearTimeout(timer);
    parent?.removeEventListener("abort", abort);
  }
}

/** `Retry-After` in milliseconds; null when it is absent or not a count of seconds. */
export function retryAfterMs(header: string | string[] | null | undefined): number | null {
  return header && Number(header) >= 0 ? Number(header) * 1000 : null;
}
