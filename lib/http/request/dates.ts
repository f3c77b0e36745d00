import { addDays } from "../../core/calendar.js";

/** As it follows a date: `T09:00:00Z`, `, 9:00 AM`, ` 00:00:00 GMT+0200 (Central European Summer Time)`. */
const TIME_OF_DAY =
  /(?:(?<=\d)T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:Z|UTC|GMT)?(?:[+-][\d:]{2,5})?(?: \(.*\))?$/i;
/** What `toISOString` makes of a date picker's midnight east of Greenwich, where it is already the next day. */
const EASTERN_MIDNIGHT = /T(?:1[1-9]|2\d):[03]0:00\.000Z$/;
const YEAR_FIRST = /^(\d{4})(?:[-/.年년] ?(\d\d?)[-/.月월] ?(\d\d?)[日일]?|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;

/** The dates that a form's spelling can mean: none if it is impossible, and two if it is ambiguous. */
export async function datesMeant(typed: string, today: string): Promise<string[]> {
  const text = typed.replace(TIME_OF_DAY, "");
  const dates = inFigures(text) ?? (await inWords(text, today));
  return EASTERN_MIDNIGHT.test(typed) ? dates.flatMap((date) => [date, addDays(date, 1)]) : dates;
}

function inFigures(text: string): string[] | null {
  const [, year, month, day] = YEAR_FIRST.exec(text)?.filter(Boolean) ?? [];
  if (year) return ifReal(Number(year), Number(month), Number(day));

  const [, first, separator, second, last] = YEAR_LAST.exec(text) ?? [];
  if (!last) return null;
  const fullYear = Number(last.padStart(4, "20"));
  // Nobody who writes dates with dots puts the month first.
  const monthFirst = separator === "." ? [] : ifReal(fullYear, Number(first), Number(second));
  return [...new Set([...ifReal(fullYear, Number(second), Number(first)), ...monthFirst])];
}

async function inWords(text: string, today: string): Promise<string[]> {
  if (!/[a-z]{3}/i.test(text)) return [];
  const { casual } = await import("chrono-node/en");
  const [found] = casual.parse(text, new Date(`${today}T12:00`), { forwardDate: true });
  if (!found?.start.isCertain("day") || found.end) return [];
  if (!/^\W*(on|the|from)?\W*$/i.test(text.replace(found.text, ""))) return [];
  return ifReal(found.start.get("year") ?? 0, found.start.get("month") ?? 0, found.start.get("day") ?? 0);
}

function ifReal(year: number, month: number, day: number): string[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? [date.toISOString().slice(0, 10)] : [];
}
