import { Problem } from "../core/problem.js";
import type { Result } from "../core/result.js";
import { SettingsError } from "../settings.js";
import { note } from "./terminal.js";

export const EXIT = { ok: 0, failed: 1, usage: 2, refused: 3, unavailable: 4, notCovered: 5, settings: 6 } as const;

/** Arguments that the command cannot take. */
export class UsageError extends Error {}

export function exitCodeOf({ itinerary, warnings }: Result): number {
  return !itinerary && warnings.some(({ code }) => code === "not_covered") ? EXIT.notCovered : EXIT.ok;
}

/** Says what went wrong and gives its exit code. A fault in the code is thrown on, to be shown with its stack. */
export function explain(error: unknown): number {
  if (error instanceof UsageError) {
    note(`${error.message}\nSee tripwright --help.`);
    return EXIT.usage;
  }
  if (!(error instanceof Problem || error instanceof SettingsError)) throw error;
  note(error.message);
  if (error instanceof SettingsError) return EXIT.settings;
  return error.code === "unavailable" ? EXIT.unavailable : EXIT.refused;
}
