import { addDays, daysBetween, weekdayOf } from "../../../core/calendar.js";
import { MAX_DAYS } from "../../../core/trip.js";
import { FULL_WEEKDAY, MONTH, MONTH_NAMES, spellDate, toWeekday, UNTIL, WEEKDAY } from "./calendar-words.js";
import type { Span } from "./clauses.js";
import { COUNT } from "./numbers.js";
import { fragment, phrases } from "./patterns.js";
import type { Match, Text } from "./text.js";

export interface Dates {
  start: string | null;
  /** Counting both ends. */
  days: number | null;
}

/** A date as typed, and in words that have one reading. */
interface Written extends Span {
  words: string;
}

const DAY = fragment`\d\d?(st, nd, rd, th)?`;
const YEAR = fragment`(19, 20)\d\d(?! ?(eur, usd, gbp, dollars, pounds, [€$£]))`;
const NOT_A_COUNT = fragment`
  (?![:.,]\d, ( ?(days?, nights?, weeks?, hours?, hrs?, people, adults?, kids?, pax, of us, friends, [ap]m, k)\b))
`;
const SPELT_DATE = phrases`
  ((?<dayBefore>${DAY})(${UNTIL}, \sand\s)(the )?(${WEEKDAY} )?)?(?<day>${DAY})\.?( of)? ?(?<month>${MONTH})
  (?! \d\d?(st, nd, rd, th, ${UNTIL}\d\d?\b(?! ${MONTH})))(,? (?<year>${YEAR}))?,
  (?<month2>${MONTH})\.? ?(the )?(?<day2>${DAY})${NOT_A_COUNT}
  (${UNTIL}(the )?(?<dayAfter>${DAY})\b${NOT_A_COUNT}(?! ${MONTH}))?(,? (?<year2>${YEAR}))?
`;
const ISO_DATE = phrases`(?<![/.])(19, 20)\d\d(?<mark>[-/.])\d\d?\k<mark>\d\d?`;
const FIGURES = phrases`
  (?<![\d/.$€£])((?<dayBefore>\d\d?)\.?-(?=\d\d?[/.]))?(?<first>\d\d?)(?<mark>[/.-])(?<second>\d\d?)
  (\k<mark>(?<year>20\d\d, \d\d))?\b${NOT_A_COUNT}(-(?<dayAfter>\d\d?)\b(?![/.]\d))?
`;
const RELATIVE = phrases`
  (the )?day after tomorrow, tomorrow, today, tonight, yesterday, (this, next, coming) ${FULL_WEEKDAY},
  (?<=(starting, start, from, arriving, arrive, leaving) (on )?)${FULL_WEEKDAY}(?!${UNTIL}${WEEKDAY}, [,]? ~),
  (?<=(starting, leaving, arriving) )in ${COUNT} (days, weeks?), ${COUNT} (days, weeks?) from (now, today)
`;
const FEASTS: [RegExp, string][] = [
  [phrases`(christmas, xmas) eve`, "24 December"],
  [phrases`(christmas, xmas) day`, "25 December"],
  [phrases`boxing day`, "26 December"],
  [phrases`new year'?s eve, nye`, "31 December"],
  [phrases`new year'?s day`, "1 January"],
];
const WEEKDAY_RANGE = phrases`
  (?<from>${WEEKDAY})( (morning, afternoon, evening, night))?${UNTIL}(?<to>${WEEKDAY}),
  (arriv\w+, land\w*, in) (on )?(?<from2>${FULL_WEEKDAY})[^.?!]{1,40}?(leav\w+, depart\w*, home, back, out) (on )?
  (?<to2>${FULL_WEEKDAY})
`;
const END_DAY = phrases`(?<=(until, till?, leav\w+, home, back, out, depart\w*, return\w*)( on)? )the (?<day>\d\d?)(st, nd, rd, th)`;
const LEADS_TO_END = phrases`
  ^[.,]?${UNTIL}(the )?(${WEEKDAY},? )?(the )?$, ^ and $, until, till, leav\w+, depart\w*, return\w*, back, home, out,
  end(s, ing)?, checkout, to:
`;
const NOT_OF_THE_TRIP = phrases`(born, birthday is, expires?, expiring, booked, posted)( on)?( the)? $`;
const AMERICAN = phrases`\$, usd, dollars, vacation`;

/** The trip's first day, and its length where the last is given too. */
export async function readDates(text: Text, today: string): Promise<Dates> {
  const written = [
    ...text.take(ISO_DATE).map((match) => ({ ...match, words: match.text.replace(/[/.]/g, "-") })),
    ...text.take(SPELT_DATE).flatMap(fromSpelt),
    ...fromFigures(text),
    ...FEASTS.flatMap(([feast, words]) => text.take(feast).map((match) => ({ ...match, words }))),
  ].filter((date) => !NOT_OF_THE_TRIP.test(text.before(date)));
  if (!written.length) written.push(...text.take(RELATIVE).map((match) => ({ ...match, words: match.text })));
  const [first, ...later] = written.sort((a, b) => a.start - b.start);
  const weekdays = text.take(WEEKDAY_RANGE).map(lengthOfWeekdays)[0] ?? null;
  if (!first) return { start: weekendStart(text, today), days: weekdays };

  const last = later.find((date) => date.start === first.start || LEADS_TO_END.test(text.between(first, date)));
  const start = await resolve(text, withYearOf(first, last), today);
  if (!start) return { start: null, days: null };
  if (start < today) text.faults.push(`${spellDate(start)} is in the past.`);
  const end = last ? await resolve(text, last, start) : endDay(text, start);
  if (end && end < start) text.faults.push(`The trip ends on ${spellDate(end)}, before it starts.`);
  return { start, days: end && end >= start ? daysBetween(start, end) + 1 : weekdays };
}

async function resolve(text: Text, date: Written, from: string): Promise<string | null> {
  const { casual } = await import("chrono-node/en");
  const words = date.words.replace(/^(the )?day after tomorrow/, "in 2 days").replace(/^coming/, "this");
  const [result] = casual.parse(words, new Date(`${from}T00:00`), { forwardDate: true });
  // Of "31 June" the parser reads only the month.
  if (result?.text === words) {
    const parts = (["year", "month", "day"] as const).map((part) => String(result.start.get(part)).padStart(2, "0"));
    if (/^\d{4}$/.test(parts[0] ?? "")) return parts.join("-");
  }
  text.faults.push(`“${text.typed(date)}” is not a date.`);
  return null;
}

/** In "28 December to 3 January 2028" the year belongs to the end alone. */
function withYearOf(first: Written, last: Written | undefined): Written {
  const year = /\d{4}$/.exec(last?.words ?? "")?.[0];
  if (!year || !/^\d+ [a-z]+$/i.test(first.words)) return first;
  const wraps = /dec/i.test(first.words) && /jan/i.test(last?.words ?? "");
  return { ...first, words: `${first.words} ${Number(year) - Number(wraps)}` };
}

function fromSpelt(match: Match): Written[] {
  const { dayBefore, day, day2, dayAfter, month, month2, year, year2 } = match.groups;
  return toWritten(match, [dayBefore, day ?? day2, dayAfter], month ?? month2, year ?? year2);
}

function toWritten({ start, end }: Span, days: (string | undefined)[], month = "", year = ""): Written[] {
  return days.flatMap((day) =>
    day ? { start, end, words: `${Number.parseInt(day, 10)} ${month} ${year}`.trim() } : [],
  );
}

function fromFigures(text: Text): Written[] {
  const matches = text.take(FIGURES, (match) => isDateInFigures(text, match));
  const pairs = matches.map(({ groups }) => [Number(groups.first), Number(groups.second)] as const);
  const settled = settledOrder(pairs, matches[0]);
  const isDayFirst = settled ?? !AMERICAN.test(text.lower);
  return matches.flatMap((match, position) => {
    const { dayBefore, first, second, dayAfter, year } = match.groups;
    const [day, month] = isDayFirst ? [first, second] : [second, first];
    const name = MONTH_NAMES[Number(month) - 1] ?? "unknown";
    if (!position && first !== second && pairs.flat().every((part) => part <= 12))
      text.assumptions.push(`Read ${match.text} as ${Number(day)} ${name}.`);
    return toWritten(match, [dayBefore, day, dayAfter], name, year?.padStart(4, "20"));
  });
}

/** Tells 3/4 and 14.05. from fractions, decimals, ranges and "24/7". */
function isDateInFigures(text: Text, match: Match): boolean {
  const { mark, year, second = "" } = match.groups;
  if (year) return true;
  if (mark === "/")
    return !/^(24\/7|1\/2|50\/50)$/.test(match.text) && !/(ages?d?|rated|kids) \(?$/.test(text.before(match));
  const isInRange =
    /^\.? ?(-|to) ?\d\d?\.\d\d/.test(text.after(match)) ||
    /\d\.\d\d\.? ?(-|to) ?$/.test(text.lower.slice(0, match.start).slice(-12));
  return mark === "." && /^(0[1-9]|1[0-2])$/.test(second) && isInRange;
}

/** Whether the day comes first, where the figures show it. Of a range's two readings, only one is usually a trip. */
function settledOrder(pairs: (readonly [number, number])[], match: Match | undefined): boolean | undefined {
  if (pairs.some(([first]) => first > 12)) return true;
  if (pairs.some(([, second]) => second > 12) || match?.groups.dayAfter) return false;
  if (match?.groups.mark === "." || match?.groups.dayBefore) return true;
  const [from, to] = pairs;
  if (!from || !to) return undefined;
  const isTrip = (months: number, days: number) => months * 30 + days >= 0 && months * 30 + days < MAX_DAYS;
  const [dayFirst, monthFirst] = [isTrip(to[1] - from[1], to[0] - from[0]), isTrip(to[0] - from[0], to[1] - from[1])];
  return dayFirst === monthFirst ? undefined : dayFirst;
}

/** "Arriving 3 May and leaving on the 9th". */
function endDay(text: Text, start: string): string | undefined {
  const day = Number(text.take(END_DAY)[0]?.groups.day);
  if (!day) return undefined;
  return Array.from({ length: 31 }, (_, days) => addDays(start, days + 1)).find((date) => +date.slice(8) === day);
}

function lengthOfWeekdays({ groups: { from, from2 = "", to, to2 = "" } }: Match): number {
  return ((toWeekday(to ?? to2) - toWeekday(from ?? from2) + 6) % 7) + 2;
}

function weekendStart(text: Text, today: string): string | null {
  const which = /\b(this|next)(?: coming)? weekend\b/.exec(text.unread)?.[1];
  if (!which) return null;
  const toSaturday = 5 - weekdayOf(today);
  const start = addDays(today, which === "this" ? Math.max(0, toSaturday) : toSaturday + 7);
  text.assumptions.push(`Read “${which} weekend” as starting on ${spellDate(start)}.`);
  return start;
}
