import { LRUCache } from "lru-cache";

/** Text shared between instances. Neither method rejects: a store that is down is a miss. */
export interface SharedStore {
  get(key: string): Promise<string | null>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
}

interface Flight {
  result: Promise<string>;
  controller: AbortController;
  waiting: number;
}

const MAX_CACHED_CHARS = 8_000_000;

/** Remembers upstream answers, and lets identical calls in flight share one. */
export class Cache {
  private readonly local = new LRUCache<string, string>({
    maxSize: MAX_CACHED_CHARS,
    sizeCalculation: (text, key) => text.length + key.length + 200,
  });
  private readonly flights = new Map<string, Flight>();

  constructor(private readonly shared: SharedStore | null) {}

  /** The call is cancelled only once everyone who waits for it has gone. */
  async through(
    key: string,
    ttlMs: number,
    signal: AbortSignal,
    load: (signal: AbortSignal) => Promise<string>,
  ): Promise<string> {
    const cached = this.local.get(key);
    if (cached !== undefined) return cached;
    signal.throwIfAborted();

    const flying = this.flights.get(key);
    const flight = flying && !flying.controller.signal.aborted ? flying : this.takeOff(key, ttlMs, load);
    flight.waiting++;
    return new Promise((resolve, reject) => {
      const leave = () => {
        if (--flight.waiting === 0) flight.controller.abort();
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave, { once: true });
      flight.result.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
    });
  }

  private takeOff(key: string, ttlMs: number, load: (signal: AbortSignal) => Promise<string>): Flight {
    const controller = new AbortController();
    const fetch = async () => {
      const stored = await this.shared?.get(key);
      const text = stored ?? (await load(controller.signal));
      this.local.set(key, text, { ttl: ttlMs });
      if (!stored) await this.shared?.set(key, text, ttlMs);
      return text;
    };
    // A cancelled flight may land after another has taken its place.
    const land = () => this.flights.get(key) === flight && this.flights.delete(key);
    const flight: Flight = { controller, waiting: 0, result: fetch().finally(land) };
    this.flights.set(key, flight);
    return flight;
  }
}
