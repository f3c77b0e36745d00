import { once } from "node:events";
import type { Redis } from "ioredis";
import type { Log } from "../core/log.js";
import { Breaker } from "./breaker.js";
import type { SharedStore } from "./cache.js";

const TIMEOUT_MS = 1000;
const RECONNECT_MS = 1000;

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
      const value = await command(client);
      this.breaker.succeeded();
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
      commandTimeout: TIMEOUT_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    client.on("error", () => this.noteDown());
    client.on("ready", () => {
      this.up = true;
    });
    // The first requests wait for the connection, or they would slip past the shared counters.
    await once(client, "ready", { signal: AbortSignal.timeout(2 * TIMEOUT_MS) }).catch(() => this.noteDown());
    return client;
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
