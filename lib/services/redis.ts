import { once } from "node:events";
import type { Redis } from "ioredis";
import type { Log } from "../core/log.js";
import { Breaker } from "./breaker.js";
import type { SharedStore } from "./cache.js";

const TIMEOUT_MS = 1000;
const TICK_MS = 100;
const RECONNECT_MS = 1000;
/** A connection that has owed an answer for this long is dropped and made again. */
const DEAD_SOCKET_MS = 10_000;

/** The store that all instances share. When it is down every use gives null, and the caller goes on with its own memory. */
export class SharedRedis implements SharedStore {
  private client: Promise<Redis> | undefined;
  private readonly breaker: Breaker;
  private up = true;

  constructor(
    private readonly url: string,
    private readonly log: Log,
    now: () => Date,
  ) {
    this.breaker = new Breaker(now);
  }

  async use<Value>(command: (client: Redis) => Promise<Value>): Promise<Value | null> {
    this.client ??= this.connect();
    const client = await this.client;
    if (client.status !== "ready" || this.breaker.waitMs()) return null;
    try {
      const value = await within(TIMEOUT_MS, command(client));
      this.noteUp();
      return value;
    } catch {
      this.breaker.failed();
      this.noteDown();
      return null;
    }
  }

  get(key: string): Promise<string | null> {
    return this.use((client) => client.get(`tripwright:${key}`));
  }

  async set(key: string, value: string, ttlMs: number): Promise<void> {
    await this.use((client) => client.set(`tripwright:${key}`, value, "PX", ttlMs));
  }

  async close(): Promise<void> {
    (await this.client)?.disconnect();
  }

  private async connect(): Promise<Redis> {
    const { Redis } = await import("ioredis");
    const client = new Redis(this.url, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      socketTimeout: DEAD_SOCKET_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    client.on("error", () => this.noteDown());
    client.on("ready", () => this.noteUp());
    // The first requests wait for the connection, or they would slip past the shared counters.
    await within(2 * TIMEOUT_MS, once(client, "ready")).catch(() => this.noteDown());
    return client;
  }

  private noteUp(): void {
    this.breaker.succeeded();
    if (!this.up) this.log({ level: "info", event: "redis_up" });
    this.up = true;
  }

  private noteDown(): void {
    if (this.up)
      this.log({
        level: "error",
        event: "redis_down",
        message: "REDIS_URL is not answering, so limits count per instance until it is.",
      });
    this.up = false;
  }
}

/**
 * Counts `ms` in turns of the event loop. A plain timer would also run while this process is busy planning, with the
 * answer waiting unread, and so would give up the shared cap in just the burst that it is there for.
 */
function within<Value>(ms: number, answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks * TICK_MS < ms) return;
      clearInterval(timer);
      reject(new Error("Redis did not answer"));
    }, TICK_MS);
    answer.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
