import { MAX_DAYS } from "../core/trip.js";
import { MONTH, toMonth, UNTIL, WEEKDAY } from "./calendar-words.js";
import { ORDINAL, toNumber } from "./numbers.js";
import { fragment, type Match, matchesOf, phrases, type Span } from "./patterns.js";

/** A date as it was written, which need not exist. Both ends of "12-16 March" have the same span. */
export interface Written extends Span {
  day: number;
  month: number;
  year: number | undefined;
  /** As 3/4 is: its day and month could be the other way about. */
  isAmbiguous: boolean;
}

const DAY = fragment`\d\d?(st, nd, rd, th)?`;
const YEAR = fragment`(19, 20)\d\d(?! ?(eur, usd, gbp, dollars, pounds, budget, [€$£]))`;
const NOT_A_COUNT = fragment`
  (?!:\d, [.,]\d{3}\b,
  ( ?(days?, nights?, weeks?, hours?, hrs?, people, ppl, adults?, kids?, pax, of us, friends, [ap]m, k)\b))
`;

const DAY_THEN_MONTH = phrases`
  (?!(?<=${MONTH} )${DAY}-${MONTH}\s\d\d?\b)(?<!\bday )
  ((?<dayBefore>${DAY})(${UNTIL}, \sand\s)(the )?(${WEEKDAY} )?)?(?<day>${DAY}, ${ORDINAL}(?= of ))\.?( of)? ?(?<month>${MONTH})
  (?! \d\d?(st, nd, rd, th, ${UNTIL}\d\d?\b(?! ${MONTH}, [:.]\d, \s?[ap]m)))(\.?,? (?<year>${YEAR}))?
`;
const MONTH_THEN_DAY = phrases`
  (?<month>${MONTH})\.? ?(the )?(?<day>${DAY})${NOT_A_COUNT}
  ((${UNTIL}, (?<=st, nd, rd, th)\sand\s)(the )?(?<dayAfter>${DAY})\b${NOT_A_COUNT}(?! ${MONTH}))?(,? (?<year>${YEAR}))?
`;
const YEAR_FIRST = phrases`(?<![/.])(?<year>(19, 20)\d\d)(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`;
const FIGURES = phrases`
  (?<![\d/.$€£])((?<dayBefore>\d\d?)\.?-(?=\d\d?[/.]))?(?<first>\d\d?)(?<mark>[/.-])(?<second>\d\d?)
  (\k<mark>(?<year>20\d\d, \d\d))?\b${NOT_A_COUNT}(-(?<dayAfter>\d\d?)\b(?![/.]\d))?
`;
const AMERICAN = phrases`\$, usd, dollars, vacation`;
const FEASTS = [
  [24, 12, phrases`(christmas, xmas) eve`],
  [25, 12, phrases`(christmas, xmas) day, (?<=(until, till?, since) )(christmas, xmas)(?! \w)`],
  [26, 12, phrases`boxing day`],
  [31, 12, phrases`new year'?s eve, nye`],
  [1, 1, phrases`new year'?s day, (?<=(until, till?, since) )new year(?![' ]\w)`],
] as const;
/** A date with no year may have to wait for a leap year. */
const YEARS_AHEAD = [0, 1, 2, 3, 4];

/** Every calendar date in lower-case text, in order. */
export function findDates(words: string): Written[] {
  let rest = words;
  const spelt = (MONTH.test(words) ? [YEAR_FIRST, DAY_THEN_MONTH, MONTH_THEN_DAY] : [YEAR_FIRST]).flatMap((form) => {
    const matches = matchesOf(form, rest);
    rest = rest.replace(new RegExp(form, "g"), (date) => "~".repeat(date.length));
    return matches;
  });
  return [...spelt, ...inFigures(rest)].flatMap(toWritten).sort((a, b) => a.start - b.start);
}

/** The dates that are given by name, such as Boxing Day, in order. */
export function findFeasts(words: string): Written[] {
  return FEASTS.flatMap(([day, month, name]) =>
    matchesOf(name, words).map(({ start, end }) => ({ start, end, day, month, year: undefined, isAmbiguous: false })),
  ).sort((a, b) => a.start - b.start);
}

/** The date in its stated year, or else its next occurrence. Undefined if there is no such day. */
export function onOrAfter(written: Pick<Written, "day" | "month" | "year">, from: string): string | undefined {
  const years = written.year ? [written.year] : YEARS_AHEAD.map((ahead) => Number(from.slice(0, 4)) + ahead);
  return years
    .map((year) => new Date(Date.UTC(year, written.month - 1, written.day)))
    .filter((each) => each.getUTCMonth() === written.month - 1)
    .map((each) => each.toISOString().slice(0, 10))
    .find((each) => written.year || each >= from);
}

/** The one day that the words mean, such as "tomorrow", "next Friday" or "in two weeks". */
export async function relativeDate(words: string, today: string): Promise<string | undefined> {
  const { casual } = await import("chrono-node/en");
  const plain = words.replace(/(the )?day after tomorrow/, "in 2 days");
  const [found] = casual.parse(plain, new Date(`${today}T12:00`), { forwardDate: true });
  if (!found || found.end || !(found.start.isCertain("day") || found.start.isCertain("weekday"))) return undefined;
  if (!/^\W*(on|the|from)?\W*$/.test(plain.replace(found.text, ""))) return undefined;
  const part = (name: "day" | "month" | "year") => found.start.get(name) ?? 0;
  return onOrAfter({ day: part("day"), month: part("month"), year: part("year") }, today);
}

function toWritten({ start, end, groups }: Match): Written[] {
  const { dayBefore, day, dayAfter, month = "", year, isAmbiguous } = groups;
  const rest = {
    start,
    end,
    month: /\d/.test(month) ? Number(month) : toMonth(month),
    year: year ? Number(year.padStart(4, "20")) : undefined,
    isAmbiguous: Boolean(isAmbiguous),
  };
  const [before, stated, after] = [dayBefore, day, dayAfter].map((each) =>
    each ? { ...rest, day: toNumber(each.replace(/(?<=\d)\D+$/, "")) } : undefined,
  );
  // "28-3 July" starts in June, and "June 28-3" ends in July.
  if (before && stated && before.day > stated.day) before.month = ((before.month + 10) % 12) + 1;
  if (after && stated && after.day < stated.day) after.month = (after.month % 12) + 1;
  return [before, stated, after].flatMap((date) => date ?? []);
}

function inFigures(words: string): Match[] {
  const matches = matchesOf(FIGURES, words).filter((match) => isDateInFigures(words, match));
  const pairs = matches.map(({ groups }) => [Number(groups.first), Number(groups.second)] as const);
  const isDayFirst = settledOrder(pairs, matches[0]) ?? !AMERICAN.test(words);
  return matches.map((match) => {
    const { first, second, mark } = match.groups;
    const [day, month] = isDayFirst ? [first, second] : [second, first];
    // Nobody who writes dates with dots puts the month first.
    const isAmbiguous = mark !== "." && Number(first) !== Number(second) && pairs.flat().every((part) => part <= 12);
    return { ...match, groups: { ...match.groups, day, month, isAmbiguous: isAmbiguous ? "yes" : undefined } };
  });
}

/** Tells 3/4 and 14.05-17.05 from fractions, decimals, ages and "24/7". */
function isDateInFigures(words: string, { text, start, end, groups }: Match): boolean {
  const { mark, year, first, second = "", dayBefore } = groups;
  if (year) return true;
  if (Number(first) > 31 || Number(second) > 31) return false;
  const [lead, tail] = [words.slice(Math.max(0, start - 12), start), words.slice(end, end + 20)];
  if (mark === "/")
    return (
      !/^(24\/7|1\/2|9\/11|7\/11)$/.test(text) &&
      !/(age[sd]?|rated|kids) ?\(?$/.test(lead) &&
      !/^ ?(star|of|[fm]\b)/.test(tail)
    );
  const isInRange = /^\.? ?(-|to) ?\d\d?\.\d\d/.test(tail) || /\d\.\d\d\.? ?(-|to) ?$/.test(lead);
  return mark === "." && /^(0[1-9]|1[0-2])$/.test(second) && (isInRange || dayBefore !== undefined);
}

/** Whether the day comes first, where the figures show it. Of a range's two readings, only one is usually a trip. */
function settledOrder(pairs: (readonly [number, number])[], match: Match | undefined): boolean | undefined {
  if (match?.groups.mark === "." || pairs.some(([first]) => first > 12)) return true;
  if (pairs.some(([, second]) => second > 12) || match?.groups.dayAfter) return false;
  if (match?.groups.dayBefore) return true;
  const [from, to] = pairs;
  if (!from || !to) return undefined;
  const isTrip = (months: number, days: number) => months * 30 + days >= 0 && months * 30 + days < MAX_DAYS;
  const [dayFirst, monthFirst] = [isTrip(to[1] - from[1], to[0] - from[0]), isTrip(to[0] - from[0], to[1] - from[1])];
  return dayFirst === monthFirst ? undefined : dayFirst;
}
