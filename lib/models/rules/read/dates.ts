import { addDays, daysBetween } from "../../../core/calendar.js";
import { FULL_WEEKDAY, MONTH, toWeekday, UNTIL, WEEKDAY } from "../../../parse/calendar-words.js";
import { findDates, findFeasts, onOrAfter, relativeDate, type Written } from "../../../parse/dates.js";
import { COUNT } from "../../../parse/numbers.js";
import { fragment, phrases, type Span } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

export interface Dates {
  start: string | null;
  /** Counting both ends. */
  days: number | null;
  /** The one date given is the trip's last. */
  isEnd?: boolean;
  /** The first day's, where no date is given. */
  weekday?: string;
  used: Span[];
}

/** A time on the clock has been claimed by now, and is blank. */
const TIME_OF_DAY = fragment`( (morning, lunch(time)?, afternoon, evening, night, at, ~+)){0,3}`;
const RELATIVE = phrases`
  day after tomorrow, tomorrow, today, tonight, yesterday, (this, next)( coming)? (${FULL_WEEKDAY}, weekend),
  (?<=(starting, start, from) (on )?)${FULL_WEEKDAY}(?!${TIME_OF_DAY}${UNTIL}${WEEKDAY}),
  (?<=(starting, leaving, arriving) )in ${COUNT} (days, weeks?), ${COUNT} (days, weeks?) from now
`;
const GOES_HOME = fragment`leav\w+, depart\w*, return\w*, home, back, out`;
const WEEKDAY_RANGE = phrases`
  ${WEEKDAY}${TIME_OF_DAY}${UNTIL}${WEEKDAY},
  (arriv\w+, land\w*, in) ([\w~]+ ){0,3}${FULL_WEEKDAY}[^.?!]{1,40}?${GOES_HOME} (on )?${FULL_WEEKDAY}
`;
const FIRST_WEEKDAY = phrases`
  (?<=(arriv\w+, land(s, ing)?, (get, getting, fly, flying) in(to)?, (start, begin)\w*) ((?!and, then)[\w~]+ ){0,4}, from )${FULL_WEEKDAY}
`;
const END_DAY = phrases`(until, till?, ${GOES_HOME})( (of, from, in)( \w+){1,2})?( on)?\sthe (?<day>\d\d?)(st, nd, rd, th)`;
const LEADS_TO_END = phrases`
  ^[.,]?${UNTIL}(the )?(${WEEKDAY},? )?(the )?$, ^ and $, until, till, ${GOES_HOME}, end(s, ing)?, checkout, to:
`;
const ENDS_ON = phrases`
  (end(s, ing), finish(es, ing), until, (fly\w*, flight, going) (home, back), before .*(leaves, sails, departs, starts))( [\w:]+){0,5}? (on )?(the )?$
`;
const OVERNIGHT = phrases`fl(y, ying, ight), overnight, red.eye`;
const LANDS = phrases`(land, arriv)\w*( [\w~]+){0,5}? (on the \d\d?(st, nd, rd, th), (the )?next (day, morning))`;
const ONE_DAY = phrases`(plan, fill, spend) (today, tomorrow)`;
const NOT_OF_THE_TRIP = phrases`(born, expires?, expiring, posted, paid)( on)?( the)? $`;
/** The trip's first day, and its length where the last is given too. */
export async function readDates(text: Passage, today: string): Promise<Dates> {
  const [first, ...later] = takeDates(text).filter((date) => !NOT_OF_THE_TRIP.test(text.before(date)));
  const { date: spell } = text.says.formats;
  const [range] = WEEKDAY.test(text.unread) ? text.find(WEEKDAY_RANGE) : [];
  const named = range ? text.find(phrases`${WEEKDAY}`, range.text).map((each) => each.text) : [];
  const weekdays = range ? ((toWeekday(named.at(-1) ?? "") - toWeekday(named[0] ?? "") + 6) % 7) + 2 : null;
  let last = first && later.find((date) => date.start === first.start || LEADS_TO_END.test(text.between(first, date)));
  // "Madrid 10-12 May, then Lisbon 12-14 May" goes on where each stay ends.
  for (const [position, date] of later.entries()) {
    const follows = last && date !== last && date.month === last.month && [0, 1].includes(date.day - last.day);
    if (follows) last = later[position + 1] ?? last;
  }
  const stated = first ? dateOf(text, withYearOf(first, last), today) : await relativeStart(text, today);
  const used = [first ?? [], last || []].flat();
  if (!stated) return { start: null, used, days: weekdays, weekday: named[0] ?? text.find(FIRST_WEEKDAY)[0]?.text };
  // A trip starts when its overnight flight lands.
  const start = first && OVERNIGHT.test(text.before(first)) && text.has(LANDS) ? addDays(stated, 1) : stated;
  if (first?.isAmbiguous) text.assume(first, spell(start));
  if (start < today) text.refuse(`${spell(start)} is in the past.`, { reason: "in_the_past" });
  const end = last ? dateOf(text, last, start) : endDay(text, start);
  if (end && end < start)
    text.refuse(`The trip ends on ${spell(end)}, before it starts.`, { reason: "ends_before_start" });
  if (end && end >= start) return { start, used, days: daysBetween(start, end) + 1 };
  const isEnd = first && !later.length && ENDS_ON.test(text.lower.slice(text.sentenceOf(first).start, first.start));
  return { start, used, days: weekdays ?? (ONE_DAY.test(text.lower) ? 1 : null), isEnd };
}

function takeDates(text: Passage): Written[] {
  const written = findDates(text.unread);
  const feasts = findFeasts(text.unread);
  text.claim(...written, ...feasts);
  return written.length ? written : feasts;
}

function dateOf(text: Passage, written: Written, from: string): string | undefined {
  const date = onOrAfter(written, from);
  if (!date) text.refuse(`“${text.typed(written)}” is not a date.`, { field: "startDate" });
  return date;
}

/** In "28 December to 3 January 2028" the year belongs to the end alone. */
function withYearOf(first: Written, last: Written | undefined): Written {
  if (!last?.year || (first.year && first.start !== last.start)) return first;
  return { ...first, year: last.year - Number(first.month > last.month) };
}

async function relativeStart(text: Passage, today: string): Promise<string | undefined> {
  // In a post, "next Saturday" may be counted from some day of the trip.
  if (text.isPost) return undefined;
  // "In May, starting Tuesday" is not the coming one.
  const [match] = text.find(RELATIVE).filter((each) => !/^\w+[^o]day$/.test(each.text) || !MONTH.test(text.unread));
  const start = match && (await relativeDate(match.text, today));
  if (!start) return undefined;
  // A weekend is a length too.
  if (!match.text.endsWith("weekend")) text.claim(match);
  if (/[^o]day$|weekend/.test(match.text)) text.assume(match, text.says.formats.date(start));
  return start;
}

/** "Arriving 3 May and leaving on the 9th". */
function endDay(text: Passage, start: string): string | undefined {
  const day = Number(text.take(END_DAY)[0]?.groups.day);
  return Array.from({ length: 31 }, (_, days) => addDays(start, days + 1)).find(
    (date) => Number(date.slice(8)) === day,
  );
}
