const FAILURES_IN_A_ROW = 5;
const REST_MS = 30_000;

/** Stops calls to a service that is down, and lets them through again later. */
export class Breaker {
  private failures = 0;
  private shutUntil = 0;

  constructor(private readonly now: () => Date) {}

  /** 0 when a call may go ahead. */
  waitMs(): number {
    return Math.max(0, this.shutUntil - this.now().getTime());
  }

  succeeded(): void {
    this.failures = 0;
  }

  /** After a rest the count stands, so one more failure shuts it again. */
  failed(): void {
    if (++this.failures >= FAILURES_IN_A_ROW) this.shut(REST_MS);
  }

  shut(ms: number): void {
    this.shutUntil = Math.max(this.shutUntil, this.now().getTime() + ms);
  }
}

/** An upstream service gave nothing usable. The message is ours and is safe to show or to log. */
export class Unavailable extends Error {}
