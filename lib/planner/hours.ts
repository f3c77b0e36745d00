import { daysBetween, monthOf, weekdayOf } from "../core/calendar.js";
import type { Hours, Place, Span } from "../core/place.js";

/** Which day it is, as far as the asker has said. */
export interface When {
  date: string | null;
  month: number | null;
  today: string;
}

export type Venue = Pick<Place, "hours" | "liveHours"> & Partial<Pick<Place, "closed" | "visitMinutes">>;

export interface Opening {
  /** Empty when closed. */
  open: Span[];
  hours: Hours | null;
}

const LIVE_HOURS_HOLD_DAYS = 14;
const MONTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** A venue's hours on a day; with no date, those that hold on its usual open days. Null when they are unknown. */
export function openingOn(venue: Venue, when: When): Opening | null {
  if (when.date) {
    if (isClosedOn(venue, when.date.slice(5))) return { open: [], hours: null };
    const soon = daysBetween(when.today, when.date) <= LIVE_HOURS_HOLD_DAYS;
    for (const hours of soon ? [venue.liveHours, venue.hours] : [venue.hours, venue.liveHours]) {
      const open = hours && spansOf(hours, monthOf(when.date), weekdayOf(when.date));
      if (hours && open) return { open, hours };
    }
    return null;
  }

  const months = openMonths(venue).filter((month) => !when.month || month === when.month);
  if (!months.length) return { open: [], hours: null };
  const hours = venue.hours ?? venue.liveHours;
  if (!hours) return null;
  const openDays = months.flatMap((month) => WEEKDAYS.map((weekday) => spansOf(hours, month, weekday) ?? []));
  const open = commonHours(openDays, venue.visitMinutes ?? 0);
  return open.length ? { open, hours } : null;
}

/** The weekdays on which a venue is shut in a month, or in any month of its season. */
export function closedWeekdays(venue: Venue, month: number | null): number[] {
  const hours = venue.hours ?? venue.liveHours;
  if (!hours) return [];
  const months = month ? [month] : openMonths(venue);
  return WEEKDAYS.filter((weekday) => months.some((each) => spansOf(hours, each, weekday)?.length === 0));
}

const seasons = new WeakMap<Venue, number[]>();

/** The months in which it is open for the most part. */
export function openMonths(venue: Venue): number[] {
  const hours = venue.hours ?? venue.liveHours;
  const months =
    seasons.get(venue) ??
    MONTHS.filter((month) => {
      const closedWeeks = ["08", "15", "22"].filter((day) =>
        isClosedOn(venue, `${String(month).padStart(2, "0")}-${day}`),
      );
      return (
        closedWeeks.length < 2 && (!hours || WEEKDAYS.some((weekday) => spansOf(hours, month, weekday)?.length !== 0))
      );
    });
  seasons.set(venue, months);
  return months;
}

export function overlap(first: Span[], second: Span[]): Span[] {
  return first.flatMap(([from, to]) =>
    second
      .map(([start, end]): Span => [Math.max(from, start), Math.min(to, end)])
      .filter(([start, end]) => start <= end),
  );
}

function isClosedOn(venue: Venue, monthDay: string): boolean {
  return (venue.closed ?? []).some(([from, to]) =>
    from <= to ? from <= monthDay && monthDay <= to : monthDay >= from || monthDay <= to,
  );
}

function spansOf(hours: Hours, month: number, weekday: number): Span[] | undefined {
  return hours.rules.findLast((rule) => rule.weekdays.includes(weekday) && rule.months.includes(month))?.open;
}

/** What the open days share. An odd day that would leave no room for a visit, such as a short Sunday, is not a usual one. */
function commonHours(days: Span[][], visitMinutes: number): Span[] {
  const counts = new Map<Span[], number>();
  for (const day of days) if (day.length) counts.set(day, (counts.get(day) ?? 0) + 1);
  const byFrequency = [...counts].sort((a, b) => b[1] - a[1]).map(([day]) => day);
  return byFrequency.reduce((shared, day) => {
    const narrowed = overlap(shared, day).filter(([from, to]) => to > from);
    return narrowed.some(([from, to]) => to - from >= visitMinutes) ? narrowed : shared;
  }, byFrequency[0] ?? []);
}
