import { addDays } from "../core/calendar.js";
import { MAX_DAYS } from "../core/trip.js";
import { MONTH, toMonth, toWeekday, WEEKDAY } from "../parse/calendar-words.js";
import { findDates, onOrAfter } from "../parse/dates.js";
import { COUNT, ORDINAL, toNumber } from "../parse/numbers.js";
import { fragment, phrases } from "../parse/patterns.js";

/** What some words say of which day it is. "The next day" says none of it. */
export interface When {
  /** 2 in a Markdown heading, 1 at the start of a line, 0 within one. */
  rank: number;
  number?: number;
  /** The last of "days 3-5". */
  through?: number;
  date?: string;
  weekday?: number;
  month?: number;
  dayOfMonth?: number;
}

export type Marker = When & { start: number; end: number };

const NTH = fragment`\d\d?(st, nd, rd, th)?`;
const NO_MORE = fragment`(?![:./-]?\d, \s?[ap]m\b, ( of)? ${MONTH}\b)`;
const DATE = fragment`
  ${NTH}\.?( of)? ?${MONTH}(\.?,? 20\d\d, (?<=-\w+)-\d\d)?, ${MONTH}\.? ${NTH}(?!:?\d)(,? 20\d\d)?,
  (?!9/11(?!/), 24/7, 1/2\s)\d{1,4}(/\d\d?(/\d+)?, \.\d\d?\.(\d+)?, -\d\d?-\d\d+)
`;
const MARKER = new RegExp(
  phrases`
    (days?, (?<!')d(?![a-z]), d[ií]a, jour, tag, giorno) ?#?(?<number>${COUNT})((-, \s?(&, and, to, (?<=days\s\d+\s)-)\s?)(?<through>\d\d?)${NO_MORE})?,
    (?<nth>${ORDINAL}, \d\d?(st, nd, rd, th))( (full )?(day, morning), (?<=\.\s(on )?the [a-z]+)(?= (is, we, will)\b)), (?<arrival>arrival day),
    (next, following, last, final, other, departure) (full )?(day, morning),
    one day(?= (would, will, is, we)\b),
    day after(?! (the, we, our, my, an?, \w+ing, tomorrow)\b), (?<soon>(day after )?tomorrow), (?<date>${DATE}), (?<weekday>${WEEKDAY})(?!\s(market, flea, night market, roast))( in (?<month>${MONTH})(?!\s\d))?,
    (?<=${WEEKDAY}[^\w\n]{1,2}(the\s)?, (?<!(?<!fly\s, get\s)\bin\s)\bthe\s(?=\d+[a-z]), (^, \n)\W*(?=\d+[a-z]))(?<dayOfMonth>${NTH})${NO_MORE}(?!\s(century, floor, arr, ave))
  `,
  "gi",
);
const NO_DAY_OF_THEIRS =
  /\b(clos(ed|es)|shuts?|(not|n't|only) open|except|every|avoid\w*|know by)( on)?( an?)? $|(^|[,.] )(is|does) $/i;
const RANGE_BEFORE = /\d\w{0,2} ?(-|to|and) ?$/;
const RANGE_AFTER = /^(-| to | until | - (?=\w+(\W*$|\W*\n|, 20| [a-z])))\d\d?(st|nd|rd|th)?\b(?![:-]|\.\d| ?[ap]m)/;

/** Each run of words that names a day, such as "Day 2 (Tue 13 April)". The two ends of a range name none. */
export function findMarkers(text: string, today: string): Marker[] {
  const markers: Marker[] = [];
  const matches = [...text.matchAll(MARKER)];
  const dates = datesOf([...new Set(matches.flatMap(({ groups }) => groups?.date ?? []))], today);
  for (const {
    0: typed,
    index: start,
    groups: { number, through, nth, arrival, date = "", soon, weekday, month, dayOfMonth } = {},
  } of matches) {
    const lead = text.slice(text.lastIndexOf("\n", start) + 1, start);
    const [end, rank] = [start + typed.length, /^[\W_]*$/.test(lead) ? 1 + Number(lead.includes("#")) : 0];
    const count = (number ?? nth ?? (arrival && "1"))?.toLowerCase().replace(/(?<=\d)\D+/, "");
    const said = {
      ...(count && { number: toNumber(count), through: Number(through ?? 0) }),
      ...(dates.has(date) && { date: dates.get(date) }),
      ...(soon && { date: addDays(today, /after/i.test(soon) ? 2 : 1) }),
      ...(weekday && { weekday: toWeekday(weekday.toLowerCase()) }),
      ...(month && { month: toMonth(month.toLowerCase()) }),
      ...(dayOfMonth && { dayOfMonth: Number.parseInt(dayOfMonth, 10) }),
    };
    const last = markers.at(-1);
    const gap = text.slice(last?.end, start);
    const adds = last && (last.rank || !gap.includes("\n")) && Object.keys(said).every((key) => !(key in last));
    if (date && RANGE_BEFORE.test(gap.slice(-9))) continue;
    // As in "Day 2: the Louvre, then the Marais (Tuesday)".
    const isAside = /^[^\n]*\($/.test(gap) && text[end] === ")";
    const isWord =
      !rank &&
      (NO_DAY_OF_THEIRS.test(lead.slice(-30)) ||
        (/^(sun|sat|wed)$/.test(typed) && !/^ ?[:-]/.test(text.slice(end)) && !/[.:,] $/.test(lead)));
    if (adds && /^[\W_]{0,8}(the |is |a |which is (a )?|that's (a )?)?$/.test(gap) && !/\n\n|\w\. /.test(gap))
      Object.assign(last, said, { end });
    else if (adds && last.rank && (isAside || (gap.length < 40 && !/[\n.]/.test(gap)))) Object.assign(last, said);
    else if (!isWord && (dates.has(date) || !date)) markers.push({ start, end, rank, ...said });
  }
  const isRange = (first?: Marker, second?: Marker) =>
    first && second && /^ ?(-|to|until|through) ?(the )?$/.test(text.slice(first.end, second.start));
  return markers.filter(
    (marker, at) =>
      marker.number ||
      !(
        isRange(marker, markers[at + 1]) ||
        isRange(markers[at - 1], marker) ||
        ((marker.date ?? marker.dayOfMonth) && RANGE_AFTER.test(text.slice(marker.end)))
      ),
  );
}

/** They are read together, since 13/4 tells what 12/4 means. With no year, a trip is the next one. */
function datesOf(typed: string[], today: string): Map<string, string> {
  // "10.05." or "7/11" is a date only because it starts a day, so it is given a year to be known by.
  const plain = typed.map((date) =>
    date
      .replace(/(?<=[a-z])-(\d\d)$/i, " 20$1")
      .replace(/^\d\d?\.\d\d?\.$/, "$&2000")
      .replace(/^\d\d?\/\d\d?$/, "$&/2000"),
  );
  const written = findDates(plain.join(" ; ").toLowerCase());
  const dates = new Map<string, string>();
  let from = addDays(today, -1);
  for (const [position, each] of written.length === typed.length ? written.entries() : []) {
    const date = onOrAfter(each.year === 2000 ? { ...each, year: undefined } : each, from);
    if (!date) continue;
    dates.set(typed[position] ?? "", date);
    from = addDays(date, -MAX_DAYS);
  }
  return dates;
}
