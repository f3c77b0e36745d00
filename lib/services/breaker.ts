const FAILURES_IN_A_ROW = 5;
const REST_MS = 30_000;
/** For a fault that someone has to mend, such as a dead key. No `Retry-After` holds calls back for longer. */
export const LONG_REST_MS = 300_000;

/** Stops calls to a service that is down or busy, and lets them through again later. */
export class Breaker {
  private failures = 0;
  private restUntil = 0;
  private shutUntil = 0;
  private pausedUntil = 0;

  constructor(private readonly now: () => Date) {}

  /** 0 when a call may go ahead. Infinite while the service is down, since nothing says that waiting would help. */
  waitMs(): number {
    const now = this.now().getTime();
    return now < Math.max(this.restUntil, this.shutUntil) ? Infinity : Math.max(0, this.pausedUntil - now);
  }

  /** Ends a rest too: failures come back in bunches, and a call that was still in flight shows that the service is up. */
  succeeded(): void {
    this.failures = 0;
    this.restUntil = 0;
  }

  /** After a rest the count stands, so one more failure shuts it again. */
  failed(): void {
    if (++this.failures >= FAILURES_IN_A_ROW) this.restUntil = this.now().getTime() + REST_MS;
  }

  shut(ms: number): void {
    this.shutUntil = Math.max(this.shutUntil, this.now().getTime() + ms);
  }

  /** The service has said when to come back. */
  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, this.now().getTime() + Math.min(ms, LONG_REST_MS));
  }
}

/** An upstream service gave nothing usable. The message is ours and is safe to show or to log. */
export class Unavailable extends Error {}
