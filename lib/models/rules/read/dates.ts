import { addDays, daysBetween, weekdayOf } from "../../../core/calendar.js";
import { FULL_WEEKDAY, spellDate, toWeekday, UNTIL, WEEKDAY } from "./calendar-words.js";
import { findDates, type Written } from "./date-forms.js";
import { COUNT } from "./numbers.js";
import { phrases } from "./patterns.js";
import type { Match, Text } from "./text.js";

export interface Dates {
  start: string | null;
  /** Counting both ends. */
  days: number | null;
}

const RELATIVE = phrases`
  day after tomorrow, tomorrow, today, tonight, yesterday, (this, next) ${FULL_WEEKDAY},
  (?<=(starting, start, from) (on )?)${FULL_WEEKDAY}(?!${UNTIL}${WEEKDAY}),
  (?<=(starting, leaving, arriving) )in ${COUNT} (days, weeks?), ${COUNT} (days, weeks?) from now
`;
const WEEKDAY_RANGE = phrases`
  (?<from>${WEEKDAY})( (morning, afternoon, evening, night))?${UNTIL}(?<to>${WEEKDAY}), (arriv\w+, land\w*,
  in) ([\w~]+ ){0,3}(?<from2>${FULL_WEEKDAY})[^.?!]{1,40}?(leav\w+, depart\w*, home, back,
  out) (on )?(?<to2>${FULL_WEEKDAY})
`;
const END_DAY = phrases`
  (until, till?, leav\w+, home, back, out, depart\w*, return\w*)( (of, from)( \w+){1,2})?( on)?
  \sthe (?<day>\d\d?)(st, nd, rd, th)
`;
const LEADS_TO_END = phrases`
  ^[.,]?${UNTIL}(the )?(${WEEKDAY},? )?(the )?$, ^ and $, until, till, leav\w+, depart\w*, return\w*, back, home, out,
  end(s, ing)?, checkout, to:
`;
const ONE_DAY = phrases`(plan, fill, spend) (today, tomorrow)`;
const NOT_OF_THE_TRIP = phrases`(born, expires?, expiring, posted, paid)( on)?( the)? $`;
/** A date with no year may have to wait for a leap year. */
const YEARS_AHEAD = [0, 1, 2, 3, 4];

/** The trip's first day, and its length where the last is given too. */
export async function readDates(text: Text, today: string): Promise<Dates> {
  const [first, ...later] = findDates(text).filter((date) => !NOT_OF_THE_TRIP.test(text.before(date)));
  const weekdays = WEEKDAY.test(text.unread) ? (text.find(WEEKDAY_RANGE).map(lengthOfWeekdays)[0] ?? null) : null;
  const last =
    first && later.find((date) => date.start === first.start || LEADS_TO_END.test(text.between(first, date)));
  const start = first ? onOrAfter(text, withYearOf(first, last), today) : await relativeStart(text, today);
  if (!start) return { start: null, days: weekdays };
  if (start < today) text.faults.push(`${spellDate(start)} is in the past.`);
  const end = last ? onOrAfter(text, last, start) : endDay(text, start);
  if (end && end < start) text.faults.push(`The trip ends on ${spellDate(end)}, before it starts.`);
  if (end && end >= start) return { start, days: daysBetween(start, end) + 1 };
  return { start, days: weekdays ?? (ONE_DAY.test(text.lower) ? 1 : null) };
}

/** The date in its stated year, or else its next occurrence. */
function onOrAfter(text: Text, written: Written, from: string): string | null {
  const years = written.year ? [written.year] : YEARS_AHEAD.map((ahead) => Number(from.slice(0, 4)) + ahead);
  const date = years
    .map((year) => new Date(Date.UTC(year, written.month - 1, written.day)))
    .filter((each) => each.getUTCMonth() === written.month - 1)
    .map((each) => each.toISOString().slice(0, 10))
    .find((each) => written.year || each >= from);
  if (!date) text.faults.push(`“${text.typed(written)}” is not a date.`);
  return date ?? null;
}

/** In "28 December to 3 January 2028" the year belongs to the end alone. */
function withYearOf(first: Written, last: Written | undefined): Written {
  if (!last?.year || (first.year && first.start !== last.start)) return first;
  return { ...first, year: last.year - Number(first.month > last.month) };
}

async function relativeStart(text: Text, today: string): Promise<string | null> {
  const [match] = text.take(RELATIVE);
  if (!match) return weekendStart(text, today);
  const { casual } = await import("chrono-node/en");
  const words = match.text.replace("day after tomorrow", "in 2 days");
  const found = casual.parseDate(words, new Date(`${today}T12:00`), { forwardDate: true });
  if (!found) return null;
  const start = new Date(Date.UTC(found.getFullYear(), found.getMonth(), found.getDate())).toISOString().slice(0, 10);
  if (FULL_WEEKDAY.test(words)) text.assumptions.push(`Read “${text.typed(match)}” as ${spellDate(start)}.`);
  return start;
}

function weekendStart(text: Text, today: string): string | null {
  const which = /\b(this|next)(?: coming)? weekend\b/.exec(text.unread)?.[1];
  if (!which) return null;
  const toSaturday = 5 - weekdayOf(today);
  const start = addDays(today, which === "this" ? Math.max(0, toSaturday) : toSaturday + 7);
  text.assumptions.push(`Read “${which} weekend” as starting on ${spellDate(start)}.`);
  return start;
}

/** "Arriving 3 May and leaving on the 9th". */
function endDay(text: Text, start: string): string | undefined {
  const day = Number(text.take(END_DAY)[0]?.groups.day);
  return Array.from({ length: 31 }, (_, days) => addDays(start, days + 1)).find(
    (date) => Number(date.slice(8)) === day,
  );
}

function lengthOfWeekdays({ groups: { from, from2 = "", to, to2 = "" } }: Match): number {
  return ((toWeekday(to ?? to2) - toWeekday(from ?? from2) + 6) % 7) + 2;
}
