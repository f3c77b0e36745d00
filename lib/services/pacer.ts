import { setTimeout as sleep } from "node:timers/promises";

/** A second, and a margin for calls that the network bunches. */
const WINDOW_MS = 1020;

/** Gives calls their turns, so that only so many go in any second. */
export class Pacer {
  /** When the last few calls were due to go, and when they went. */
  private readonly booked: number[] = [];
  private readonly sent: number[] = [];

  constructor(private readonly callsASecond: number) {}

  /** Books the first turn that is at least `leastMs` away, and gives the wait for it. Null if that is over `mostMs`. */
  book(leastMs: number, mostMs: number): number | null {
    const now = performance.now();
    const waitMs = Math.max(leastMs, this.nextFree(this.booked) - now, (this.booked.at(-1) ?? now) - now);
    if (waitMs > mostMs) return null;
    this.record(this.booked, now + waitMs);
    return waitMs;
  }

  /** Waits for a booked turn. A busy process wakes several at once, so each checks when the others really went. */
  async wait(waitMs: number, signal: AbortSignal): Promise<void> {
    if (waitMs) await sleep(waitMs, undefined, { signal });
    while (this.nextFree(this.sent) > performance.now())
      await sleep(Math.max(1, this.nextFree(this.sent) - performance.now()), undefined, { signal });
    this.record(this.sent, performance.now());
  }

  private nextFree(times: number[]): number {
    return (times.at(-this.callsASecond) ?? -Infinity) + WINDOW_MS;
  }

  private record(times: number[], time: number): void {
    if (times.push(time) > this.callsASecond) times.shift();
  }
}
