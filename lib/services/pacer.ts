/** A second, and a margin for calls that the network bunches. */
const WINDOW_MS = 1020;

/** Gives calls their turns, so that only so many go in any second. */
export class Pacer {
  /** When the last few calls went, or are due to go. */
  private readonly turns: number[] = [];

  constructor(private readonly callsASecond: number) {}

  /** Books the first turn that is at least `leastMs` away, and gives the wait for it. Null if that is over `mostMs`. */
  book(leastMs: number, mostMs: number): number | null {
    const now = performance.now();
    const nextFree = (this.turns.at(-this.callsASecond) ?? -Infinity) + WINDOW_MS;
    const waitMs = Math.max(leastMs, nextFree - now, (this.turns.at(-1) ?? now) - now);
    if (waitMs > mostMs) return null;
    this.turns.push(now + waitMs);
    if (this.turns.length > this.callsASecond) this.turns.shift();
    return waitMs;
  }
}
