import { Problem } from "../core/problem.js";
import type { Day, Result } from "../core/result.js";

export function daysToExport({ itinerary }: Result): Day[] {
  if (itinerary?.days.some(({ stops }) => stops.length > 0)) return itinerary.days;
  throw new Problem("nothing_to_export", 'There is no itinerary to export. Ask for a plan, such as "3 days in Rome".');
}
