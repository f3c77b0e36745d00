import { MAX_DAYS } from "../../../core/trip.js";
import { MONTH, MONTH_NAMES, toMonth, UNTIL, WEEKDAY } from "./calendar-words.js";
import type { Span } from "./clauses.js";
import { ORDINAL, toNumber } from "./numbers.js";
import { fragment, phrases } from "./patterns.js";
import type { Match, Text } from "./text.js";

/** A date as it was written, which need not exist. Both ends of "12-16 March" have the same span. */
export interface Written extends Span {
  day: number;
  month: number;
  year: number | undefined;
}

const DAY = fragment`\d\d?(st, nd, rd, th)?`;
const YEAR = fragment`(19, 20)\d\d(?! ?(eur, usd, gbp, dollars, pounds, budget, [€$£]))`;
const NOT_A_COUNT = fragment`
  (?!:\d, [.,]\d{3}\b,
  ( ?(days?, nights?, weeks?, hours?, hrs?, people, ppl, adults?, kids?, pax, of us, friends, [ap]m, k)\b))
`;

const DAY_THEN_MONTH = phrases`
  (?!(?<=${MONTH} )${DAY}-${MONTH}\s\d\d?\b)
  ((?<dayBefore>${DAY})(${UNTIL}, \sand\s)(the )?(${WEEKDAY} )?)?(?<day>${DAY}, ${ORDINAL}(?= of ))\.?( of)? ?(?<month>${MONTH})
  (?! \d\d?(st, nd, rd, th, ${UNTIL}\d\d?\b(?! ${MONTH})))(,? (?<year>${YEAR}))?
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
const FEASTS: [RegExp, day: string, month: string][] = [
  [phrases`(christmas, xmas) eve`, "24", "12"],
  [phrases`(christmas, xmas) day`, "25", "12"],
  [phrases`boxing day`, "26", "12"],
  [phrases`new year'?s eve, nye`, "31", "12"],
  [phrases`new year'?s day`, "1", "1"],
];
const AMERICAN = phrases`\$, usd, dollars, vacation`;

/** Every calendar date in the question, in order. */
export function findDates(text: Text): Written[] {
  const forms = MONTH.test(text.unread) ? [YEAR_FIRST, DAY_THEN_MONTH, MONTH_THEN_DAY] : [YEAR_FIRST];
  const dates = [...forms.flatMap((form) => text.take(form)), ...inFigures(text)];
  const feasts = FEASTS.flatMap(([name, day, month]) =>
    text.take(name).map((match) => ({ ...match, groups: { day, month } })),
  );
  return (dates.length ? dates : feasts).flatMap(toWritten).sort((a, b) => a.start - b.start);
}

function toWritten({ start, end, groups }: Match): Written[] {
  const { dayBefore, day, dayAfter, month = "", year } = groups;
  const rest = {
    start,
    end,
    month: /\d/.test(month) ? Number(month) : toMonth(month),
    year: year ? Number(year.padStart(4, "20")) : undefined,
  };
  const [before, stated, after] = [dayBefore, day, dayAfter].map((each) =>
    each ? { ...rest, day: toNumber(each.replace(/(?<=\d)\D+$/, "")) } : undefined,
  );
  // "28-3 July" starts in June, and "June 28-3" ends in July.
  if (before && stated && before.day > stated.day) before.month = ((before.month + 10) % 12) + 1;
  if (after && stated && after.day < stated.day) after.month = (after.month % 12) + 1;
  return [before, stated, after].flatMap((date) => date ?? []);
}

function inFigures(text: Text): Match[] {
  const matches = text.take(FIGURES, (match) => isDateInFigures(text, match));
  const pairs = matches.map(({ groups }) => [Number(groups.first), Number(groups.second)] as const);
  const isDayFirst = settledOrder(pairs, matches[0]) ?? !AMERICAN.test(text.lower);
  return matches.map((match, position) => {
    const { first, second } = match.groups;
    const [day, month] = isDayFirst ? [first, second] : [second, first];
    if (!position && Number(first) !== Number(second) && pairs.flat().every((part) => part >= 1 && part <= 12))
      text.assumptions.push(`Read ${match.text} as ${Number(day)} ${MONTH_NAMES[Number(month) - 1]}.`);
    return { ...match, groups: { ...match.groups, day, month } };
  });
}

/** Tells 3/4 and 14.05-17.05 from fractions, decimals, ages and "24/7". */
function isDateInFigures(text: Text, match: Match): boolean {
  const { mark, year, first, second = "" } = match.groups;
  if (year) return true;
  if (Number(first) > 31 || Number(second) > 31) return false;
  const lead = text.lower.slice(Math.max(0, match.start - 12), match.start);
  if (mark === "/")
    return (
      !/^(24\/7|1\/2|9\/11|7\/11)$/.test(match.text) &&
      !/(age[sd]?|rated|kids) ?\(?$/.test(lead) &&
      !/^ ?(star|of|[fm]\b)/.test(text.after(match))
    );
  const isInRange = /^\.? ?(-|to) ?\d\d?\.\d\d/.test(text.after(match)) || /\d\.\d\d\.? ?(-|to) ?$/.test(lead);
  return mark === "." && /^(0[1-9]|1[0-2])$/.test(second) && (isInRange || match.groups.dayBefore !== undefined);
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
