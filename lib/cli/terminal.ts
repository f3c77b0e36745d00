import type { Progress } from "../core/events.js";
import type { Log } from "../core/log.js";

const CLEAR_LINE = "\r\x1b[K";
const isTerminal = () => process.stderr.isTTY && process.env.TERM !== "dumb";

/** Everything but the answer goes to stderr. */
export function note(message: string): void {
  clearProgress();
  console.error(message);
}

/** One line that replaces itself, and only on a terminal. */
export function showProgress(event: Progress): void {
  if (isTerminal() && event.type === "progress") process.stderr.write(`${CLEAR_LINE}${event.message}`);
}

export function clearProgress(): void {
  if (isTerminal()) process.stderr.write(CLEAR_LINE);
}

/** Shows only what the owner must mend, such as a dead key or a retired model. The answer's warnings cover the rest. */
export const logFaults: Log = ({ level, event, message }) => {
  if (level === "error") note(String(message ?? event));
};
