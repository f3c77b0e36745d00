import * as z from "zod";
import type { Log } from "../core/log.js";
import { Breaker } from "./breaker.js";
import type { Cache } from "./cache.js";
import { type HttpClient, withTimeout } from "./http.js";

/** Central banks publish once a day. */
const TTL_MS = 6 * 3_600_000;
/** Short, since a stored table stands behind it. */
const TIMEOUT_MS = 2000;
/** What Frankfurter answers for a currency that it lacks, which is no outage. */
const NO_SUCH_RATE = [404, 422];

const quoteSchema = z.object({ date: z.iso.date(), rate: z.number().positive() });
export type Quote = z.infer<typeof quoteSchema>;

export interface FrankfurterOptions {
  baseUrl: string;
  cache: Cache;
  http(): Promise<HttpClient>;
  now(): Date;
  log: Log;
}

/** Exchange rates from Frankfurter, which needs no key. */
export class Frankfurter {
  private readonly breaker: Breaker;

  constructor(private readonly options: FrankfurterOptions) {
    this.breaker = new Breaker(options.now);
  }

  /** Units of `to` for one of `from`, both ISO codes. Null when there is no such rate, or no answer. */
  async quote(from: string, to: string, signal: AbortSignal): Promise<Quote | null> {
    try {
      const load = (wanted: AbortSignal) => this.load(`${from}/${to}`, wanted);
      return JSON.parse(await this.options.cache.through(`rate:1:${from}:${to}`, TTL_MS, signal, load));
    } catch {
      return null;
    }
  }

  private async load(pair: string, wanted: AbortSignal): Promise<string> {
    if (this.breaker.waitMs()) throw new Error("rates are down");
    try {
      const quote = await withTimeout(TIMEOUT_MS, wanted, (signal) => this.get(pair, signal));
      this.breaker.succeeded();
      return JSON.stringify(quote);
    } catch (error) {
      if (!wanted.aborted) {
        this.breaker.failed();
        this.options.log({ level: "warn", event: "rates_failed" });
      }
      throw error;
    }
  }

  private async get(pair: string, signal: AbortSignal): Promise<Quote | null> {
    const { undici, dispatcher } = await this.options.http();
    const { statusCode, body } = await undici.request(`${this.options.baseUrl}/v2/rate/${pair}`, {
      dispatcher,
      signal,
    });
    if (statusCode === 200) return quoteSchema.parse(await body.json());
    await body.dump();
    if (NO_SUCH_RATE.includes(statusCode)) return null;
    throw new Error(`rates answered ${statusCode}`);
  }
}
