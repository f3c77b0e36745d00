import { COUNT, toNumber } from "./numbers.js";
import { fragment, type Match, matchesOf, overlaps, phrases, type Span } from "./patterns.js";

export interface Length extends Span {
  /** Nights when `isNights`, which add up before the one extra day is counted. */
  count: number;
  isNights: boolean;
  /** Such as "a day trip", which is the trip's length only if nothing else is. */
  isWeak: boolean;
  /** Such as "a few days" or "3-4 days". */
  isVague?: boolean;
}

const DAYS_IN: Record<string, number> = { d: 1, n: 1, w: 7, f: 14, m: 30, y: 365 };
const VAGUE: Record<string, number> = { couple: 2, few: 3, several: 4, half: 0.5 };

/** "Three full days", "a lazy week". */
const ADJECTIVE = fragment`
  ( (?!(hour, hr, star, of, per, an?, each, every, the, and, or, for, in, on, this, that, next, last, people,
  other, ${COUNT})\b)[a-z]{3,12}(?<![^su]s)(?= ))
`;
const DAYS_AND_NIGHTS = phrases`
  ${COUNT} ?(n, nights?)\s?([/,&+-], and)?\s?(?<days>${COUNT}) ?(d, days?),
  (?<days2>${COUNT}) ?(d, days?)\s?([/,&+(-], and)?\s?${COUNT} ?(n, nights?(?! in ))
`;
const MEASURED = phrases`
  ((?!\w+ty-)(?<least>${COUNT})(\s?[-/]\s?, \sor\s, \sto\s))?
  (?<count>\d\d?\.5, ${COUNT}, an?(?= ), (a )?(?<vague>couple, few, several, half)( of, \sa)?, the(?= (day, week)\b))
  (?<half> and a half)?(ish, \+)?${ADJECTIVE}? ?
  (?<unit>days?, nights?, nites?, nts?, weeks?, wks?, fortnights?, months?, years?(?= (in, around, trip)), (?<=\d)[dn])
  ((?<half2> and a half), \sand (?<extra>${COUNT}) days(?! in ))?
`;
const HOURS = phrases`
  (?<hours>24, 36, 48, 72, 96, ${COUNT}(?= ?\w+ (in, to spend, to kill) )) ?(hours?, hrs?, h)(?! (flight, drive, driving, max, ahead, behind, away, from, of, a day, by))
`;
const NAMED: [RegExp, count: number, isWeak: boolean][] = [
  [phrases`long weekend`, 3, false],
  [phrases`saturday (and, \+) sunday`, 2, false],
  [phrases`fortnight`, 14, false],
  [phrases`week ?long, (full, whole, for) week`, 7, false],
  [phrases`month ?long, ^month(?= in)`, 30, false],
  [phrases`(?<!(on, at, on the, at the) )weekend`, 2, true],
  [phrases`^week(?= in), week (trip, itinerary, plan), (?<=^(ski, beach, hiking) )week`, 7, true],
  [phrases`overnight(?= (in, trip, stay))`, 2, true],
  [phrases`day ?trip, day out, (full, whole, half, single) day, (^day, an afternoon)(?= in)`, 1, true],
];

/** Every length of time in lower-case text that could be a stay's, in order. */
export function findLengths(words: string): Length[] {
  const inDays = ({ start, end }: Span, count: number, isWeak = false) => ({
    start,
    end,
    count,
    isNights: false,
    isWeak,
  });
  const all = [
    ...matchesOf(DAYS_AND_NIGHTS, words).map((each) =>
      inDays(each, toNumber(each.groups.days ?? each.groups.days2 ?? "")),
    ),
    ...matchesOf(MEASURED, words).map(measure),
    ...matchesOf(HOURS, words).map((each) => inDays(each, Math.ceil(toNumber(each.groups.hours ?? "") / 24), true)),
    ...NAMED.flatMap(([name, count, isWeak]) => matchesOf(name, words).map((each) => inDays(each, count, isWeak))),
  ];
  // The first form to match some words takes them.
  return all.filter((each) => each === all.find((other) => overlaps(other, each))).sort((a, b) => a.start - b.start);
}

export const toDays = ({ count, isNights }: Length) => count + Number(isNights);

function measure(match: Match): Length {
  const { least, count = "", vague, half, half2, unit = "", extra } = match.groups;
  const units = (VAGUE[vague ?? ""] ?? toNumber(count)) + (half || half2 ? 0.5 : 0);
  const exact = units * (DAYS_IN[unit.charAt(0)] ?? 1) + (extra ? toNumber(extra) : 0);
  const total = unit.startsWith("w") ? Math.floor(exact) : Math.ceil(exact);
  const isNights = unit.startsWith("n");
  const isWeak = (!/\d/.test(count) && total === 1) || count === "the";
  return { start: match.start, end: match.end, count: total, isNights, isWeak, isVague: Boolean(least || vague) };
}
