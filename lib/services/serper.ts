import { setTimeout as sleep } from "node:timers/promises";
import type { Point } from "../core/geo.js";
import type { Log } from "../core/log.js";
import type { Usage } from "../core/result.js";
import { Breaker, Unavailable } from "./breaker.js";
import type { Cache } from "./cache.js";
import { type HttpClient, retryAfterMs, withTimeout } from "./http.js";
import { type Hit, type MapRow, readHits, readMapRows } from "./serper-rows.js";

export const MAX_CREDITS = 15;
const HOUR_MS = 3_600_000;
export const ENDPOINTS = {
  search: { credits: 1, ttlMs: 6 * HOUR_MS },
  news: { credits: 1, ttlMs: HOUR_MS / 4 },
  maps: { credits: 3, ttlMs: 48 * HOUR_MS },
  places: { credits: 1, ttlMs: 48 * HOUR_MS },
};
type Endpoint = keyof typeof ENDPOINTS;

/** Free accounts are refused above five calls a second. */
const CALLS_A_SECOND = 4;
const RETRY_MS = 200;
const DEAD_KEY_REST_MS = 300_000;

export interface SerperOptions {
  key: string;
  baseUrl: string;
  /** For one lookup, its wait and its retry included. */
  timeoutMs: number;
  cache: Cache;
  http(): Promise<HttpClient>;
  now(): Date;
  log: Log;
}

/** Serper for one request, within that request's credits. */
export interface Searcher {
  web(query: string, endpoint: "search" | "news"): Promise<Hit[]>;
  /** `places` costs a third of `maps`, and has half the rows and no hours. */
  map(query: string, near: Point | null, endpoint: "maps" | "places"): Promise<MapRow[]>;
}

export class Serper {
  private readonly breaker: Breaker;
  /** When the last few calls went, or are due to go. */
  private readonly turns: number[] = [];

  constructor(private readonly options: SerperOptions) {
    this.breaker = new Breaker(options.now);
  }

  forRequest(signal: AbortSignal, usage: Usage): Searcher {
    const { cache, timeoutMs, now } = this.options;
    const lookUp = async <Row>(endpoint: Endpoint, body: object, read: (body: unknown) => Row[]): Promise<Row[]> => {
      const { credits, ttlMs } = ENDPOINTS[endpoint];
      const load = async (shared: AbortSignal) => {
        if (usage.searchCredits + credits > MAX_CREDITS)
          throw new Unavailable("this request has used its search credits");
        usage.searchCredits += credits;
        try {
          return JSON.stringify(
            await withTimeout(timeoutMs, shared, (limited) => this.call(endpoint, body, read, limited, shared)),
          );
        } catch (error) {
          usage.searchCredits -= credits;
          throw error;
        }
      };
      try {
        return JSON.parse(
          await cache.through(`serper:1:${endpoint}:${JSON.stringify(body).toLowerCase()}`, ttlMs, signal, load),
        );
      } catch (error) {
        throw error instanceof Unavailable ? error : new Unavailable("search did not answer in time");
      }
    };
    return {
      // Free accounts are refused quoted and `site:` queries.
      web: (query, endpoint) => lookUp(endpoint, { q: query.replace(/["“”]|\bsite:/g, "").trim(), num: 8 }, readHits),
      map: (query, near, endpoint) => {
        // Hours come in the language of `hl`, and only English ones are read.
        const body = {
          q: query.replace(/["“”]/g, ""),
          hl: "en",
          ...(near && endpoint === "maps" ? { ll: `@${near.lat},${near.lon},13z` } : {}),
        };
        return lookUp(endpoint, body, (rows) => readMapRows(rows, now().toISOString().slice(0, 10)));
      },
    };
  }

  /** `signal` also ends at the time limit; `cancelled` only when nobody wants the answer, which is no fault of the service. */
  private async call<Rows>(
    endpoint: Endpoint,
    body: object,
    read: (body: unknown) => Rows,
    signal: AbortSignal,
    cancelled: AbortSignal,
  ) {
    for (let tries = 1; ; tries++) {
      if (this.breaker.waitMs()) throw new Unavailable("search is down");
      await this.waitForTurn(signal);
      const { status, json, waitMs } = await this.post(endpoint, body, signal);
      if (status === 200) {
        this.breaker.succeeded();
        return read(json);
      }
      cancelled.throwIfAborted();
      this.noteFailure(status, json);
      const passing = status === 0 || status === 429 || status >= 500;
      if (!passing || tries === 2 || signal.aborted) throw new Unavailable("search failed");
      if (waitMs >= this.options.timeoutMs) {
        this.breaker.shut(Math.min(waitMs, DEAD_KEY_REST_MS));
        throw new Unavailable("search is busy");
      }
      await sleep(waitMs, undefined, { signal });
    }
  }

  /** Status 0 stands for no usable answer: a reset, a stall, a huge body, or a success that is not a JSON object. */
  private async post(endpoint: Endpoint, body: object, signal: AbortSignal) {
    const { key, baseUrl, http } = this.options;
    const { undici, dispatcher } = await http();
    try {
      const headers = { "x-api-key": key, "content-type": "application/json" };
      const response = await undici.request(`${baseUrl}/${endpoint}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        dispatcher,
        signal,
      });
      const json = await response.body.json().catch(() => null);
      const broken = response.statusCode === 200 && (typeof json !== "object" || !json || Array.isArray(json));
      const waitMs = retryAfterMs(response.headers["retry-after"]) ?? (response.statusCode === 429 ? 1000 : RETRY_MS);
      return { status: broken ? 0 : response.statusCode, json, waitMs };
    } catch {
      return { status: 0, json: null, waitMs: RETRY_MS };
    }
  }

  private noteFailure(status: number, json: unknown): void {
    const noCredits = status === 400 && /not enough credits/i.test(JSON.stringify(json));
    if (noCredits || status === 401 || status === 403) {
      const message = noCredits ? "The Serper account has no credits left." : "Serper refused SERPER_API_KEY.";
      this.options.log({ level: "error", event: "serper_refused", status, message });
      this.breaker.shut(DEAD_KEY_REST_MS);
    } else {
      this.options.log({ level: "warn", event: "serper_failed", status });
      if (status !== 400) this.breaker.failed();
    }
  }

  private async waitForTurn(signal: AbortSignal): Promise<void> {
    const now = performance.now();
    const due = Math.max(now, (this.turns.at(-CALLS_A_SECOND) ?? -Infinity) + 1020);
    if (due - now > this.options.timeoutMs / 2) throw new Unavailable("search is busy");
    this.turns.push(due);
    if (this.turns.length > CALLS_A_SECOND) this.turns.shift();
    if (due > now) await sleep(due - now, undefined, { signal });
  }
}
