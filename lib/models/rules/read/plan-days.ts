import { addDays, weekdayOf } from "../../../core/calendar.js";
import { fold } from "../../../core/text.js";
import { MAX_DAYS } from "../../../core/trip.js";
import { DAY_PART, FULL_WEEKDAY, toWeekday, UNTIL, WEEKDAY } from "../../../parse/calendar-words.js";
import { findDates, onOrAfter, type Written } from "../../../parse/dates.js";
import { COUNT, countsIn, ORDINAL, toNumber } from "../../../parse/numbers.js";
import { fragment, type Match, phrases, type Span } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import { blank, type Passage } from "./passage.js";

/** What a day's name is counted against. */
export interface Calendar extends Pick<Conversation, "today" | "plan"> {
  start: string | null;
  length: number | null;
}

/** Words that name days of the trip. */
export interface DayName extends Span {
  groups: Match["groups"];
  dates: Written[];
}

const NTH = fragment`second (to )?last, penultimate, last, final, ${ORDINAL}, \d\d?(st, nd, rd, th)`;
const FIGURE = fragment`(\d\d?, ${COUNT})\b(?! ?(days?, more, nights?, hours?, people, adults, of us, [ap]m, [:.]\d))`;
const DAY = phrases`
  (?<!${COUNT} )(?<numbers>days ${FIGURE}(${UNTIL}${FIGURE}, ([,] ?, \sand\s)${FIGURE})*, day ?${FIGURE}(\sand\s${FIGURE})?),
  ((the, our, my) )?((?<nth>${NTH}(\sand\s(the )?${NTH})?) (full )?(days?, ${DAY_PART}, night),
  (?<end>arrival, departure) day, (?<edge>first, last) (?<run>${COUNT}) (days, mornings, afternoons)),
  ((this, next, the) )?(?<weekday>${FULL_WEEKDAY}, (?<=on )${WEEKDAY}, ${WEEKDAY}(?=${UNTIL}${WEEKDAY}), (?<=${WEEKDAY}${UNTIL})${WEEKDAY})('s)?,
  (the , (?<=on ))(?<ofMonth>\d\d?)(st, nd, rd, th)(?! (floor, century, arrond\w+, birthday)),
  (?<relative>(the )?day after tomorrow, tomorrow, today, tonight, this ${DAY_PART})('s)?
`;

export function findDayNames(text: Passage, { plan }: Conversation): DayName[] {
  const written = findDates(text.lower);
  const dates: DayName[] = written
    .filter(({ start }, position) => start !== written[position - 1]?.start)
    .map(({ start, end }) => ({ start, end, groups: {}, dates: written.filter((date) => date.start === start) }));
  const others: DayName[] = text.find(DAY, blank(text.lower, written)).map(({ start, end, groups }) => {
    const town = plan.map(({ city }) => fold(city)).find((city) => text.lower.startsWith(` in ${city}`, end));
    return { start, end: end + (town ? ` in ${town}`.length : 0), groups: { ...groups, town }, dates: [] };
  });
  const names: DayName[] = [];
  for (const name of [...dates, ...others].sort((a, b) => a.start - b.start)) {
    const last = names.at(-1);
    // "Friday the 23rd" is one day.
    if (last?.groups.weekday && !name.groups.weekday && /^,? (the )?$/.test(text.between(last, name)))
      Object.assign(last, name, { start: last.start });
    else names.push(name);
  }
  return names;
}

/** The days meant, counted from 1. Empty if the calendar has no such day. */
export function daysOf({ groups, dates }: DayName, calendar: Calendar): number[] {
  const { numbers, nth, end, edge, run, weekday, ofMonth, relative, town } = groups;
  const { start, length, today } = calendar;
  const all = town ? daysIn(town, calendar) : fromTo(1, length ?? MAX_DAYS);
  if (numbers) {
    const days = countsIn(numbers.replace("-", " to "));
    return UNTIL.test(numbers) ? fromTo(days[0] ?? 0, days.at(-1) ?? 0) : days;
  }
  if (run) return edge === "first" ? all.slice(0, toNumber(run)) : length ? all.slice(-toNumber(run)) : [];
  if (nth || end) {
    const words = (nth ?? (end === "arrival" ? "first" : "last")).split(/ and (?:the )?/);
    const fromEnd = (word: string) => (length ? all.at(/^(last|final)$/.test(word) ? -1 : -2) : undefined);
    return words.flatMap((word) => (/last|final|penult/.test(word) ? fromEnd(word) : all[toNumber(word) - 1]) ?? []);
  }
  if (!start) return [];
  const first = (test: (date: string) => boolean) => {
    const days = all.filter((day) => test(addDays(start, day - 1)));
    return [days.find((day) => addDays(start, day - 1) >= today) ?? days[0] ?? []].flat();
  };
  if (weekday) return first((date) => weekdayOf(date) === toWeekday(weekday));
  if (ofMonth) return first((date) => Number(date.slice(8)) === Number(ofMonth));
  if (relative) {
    const ahead = Number(relative.includes("tomorrow")) + Number(relative.includes("after t"));
    return first((date) => date === addDays(today, ahead));
  }
  const [from, to = from] = dates.flatMap((written) => first((date) => date === onOrAfter(written, start)));
  return from && to ? fromTo(from, to) : [];
}

/** The days spent in a town, or on a day trip, that the words name. */
export function daysIn(words: string, { plan }: Pick<Calendar, "plan">): number[] {
  const names = (place: string | null) => place && ` ${fold(words)} `.includes(` ${fold(place)} `);
  return plan.flatMap(({ city, dayTrip }, index) => (names(city) || names(dayTrip) ? index + 1 : []));
}

export function fromTo(first: number, last: number): number[] {
  return Array.from({ length: Math.min(last, MAX_DAYS) - first + 1 }, (_, offset) => first + offset);
}
