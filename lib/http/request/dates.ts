const isoOf = (year: number, month: number, day: number) => {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year < 2200
    ? date.toISOString().slice(0, 10)
    : null;
};

/** The dates that a form's spelling can mean: none if it is impossible, and two if day and month could be either way round. */
export async function datesMeant(typed: string, today: string): Promise<string[]> {
  const [, year, month, day] = (
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?$/.exec(typed) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(typed) ??
    []
  ).map(Number);
  if (year && month !== undefined && day !== undefined) return [isoOf(year, month, day) ?? []].flat();

  const numeric = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/.exec(typed);
  if (numeric) {
    const [first, second, last] = [Number(numeric[1]), Number(numeric[3]), Number(numeric[4])];
    const fullYear = last < 100 ? 2000 + last : last;
    // Nobody who writes dates with dots puts the month first.
    const readings = [isoOf(fullYear, second, first), numeric[2] === "." ? null : isoOf(fullYear, first, second)];
    return [...new Set(readings.filter((date) => date !== null))];
  }

  if (!/[a-z]{3}/i.test(typed)) return [];
  const { casual } = await import("chrono-node/en");
  const [found] = casual.parse(typed, new Date(`${today}T12:00`), { forwardDate: true });
  if (!found?.start.isCertain("day") || found.end || found.text.length < typed.length - 4) return [];
  return [isoOf(found.start.get("year") ?? 0, found.start.get("month") ?? 0, found.start.get("day") ?? 0) ?? []].flat();
}
