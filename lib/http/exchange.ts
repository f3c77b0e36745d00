import { randomUUID } from "node:crypto";
import type { Log } from "../core/log.js";
import { PROBLEM_STATUS, Problem } from "../core/problem.js";
import type { Result } from "../core/result.js";

/** One HTTP request from start to finish, for its single log line. The line never holds the question. */
export class Exchange {
  readonly id = randomUUID();
  /** As posted, once the body has been read. */
  fields: Record<string, unknown> = {};
  format: string | undefined;
  private readonly started = performance.now();

  constructor(
    private readonly request: Request,
    private readonly log: Log,
  ) {}

  succeeded(result?: Result): void {
    const { kind, mode, usage, steps, warnings } = result ?? {};
    const details = {
      kind,
      mode,
      usage,
      steps: steps?.map(({ tool, ok, ms }) => ({ tool, ok, ms })),
      warnings: warnings?.map(({ code }) => code),
    };
    this.write("info", 200, details);
  }

  /** The one place where an error becomes something to show. */
  failed(error: unknown): Problem {
    if (error instanceof Problem) {
      this.write("warn", PROBLEM_STATUS[error.code], { code: error.code });
      return error;
    }
    // 499 is the usual code for a client that hung up. An error's message may quote the question, so only its frames are kept.
    const frames = error instanceof Error ? [error.name, ...(error.stack?.match(/^ +at .*/gm)?.slice(0, 6) ?? [])] : [];
    if (this.request.signal.aborted) this.write("info", 499, {});
    else this.write("error", 500, { frames });
    return new Problem("internal", `Something went wrong on our side. The log has it under request ${this.id}.`);
  }

  private write(level: "info" | "warn" | "error", status: number, details: object): void {
    const ms = Math.round(performance.now() - this.started);
    this.log({
      level,
      event: "request",
      id: this.id,
      method: this.request.method,
      status,
      ms,
      format: this.format,
      ...details,
    });
  }
}
