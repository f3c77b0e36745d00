import { formatter } from "../../core/intl.js";
import { fold } from "../../core/text.js";
import { AMOUNT, COUNT, ORDINAL, toNumber } from "../../parse/numbers.js";
import { formatsFor } from "../../words/formats.js";
import { A_DAY, NAMED, NEEDS, PEOPLE, PRONOUNS, SEASON, SHORT_STAY, SPAN_OF_DAYS, TIME_OF_DAY } from "./cues.js";

// How far some words bear out a value. Figures and names can be checked in any language, and the rest only in English.

/** `possible`: the words neither show it nor rule it out. */
export type Support = "shown" | "possible" | "none";

export interface Words {
  /** In lower case. */
  text: string;
  /** As they were typed. */
  typed: string;
  language: string;
  isEnglish: boolean;
}

export function wordsOf(typed: string, language: string): Words {
  return { text: typed.toLowerCase(), typed, language, isEnglish: language.startsWith("en") };
}

const UNIT_DAYS: Record<string, (count: number) => number[]> = {
  day: (count) => [count],
  night: (count) => [count, count + 1],
  weekend: () => [2, 3, 4],
  week: (count) => [7 * count, 7 * count + 1],
  fortnight: () => [14, 15],
  month: (count) => [28 * count, 30 * count],
  hour: (count) => [Math.ceil(count / 24), Math.ceil(count / 24) + 1],
};
const LENGTH = new RegExp(
  `(?:\\b(${COUNT.source})[ -]?(?:\\w+ )??|\\b)(${Object.keys(UNIT_DAYS).join("|")})s?\\b`,
  "g",
);
const SPELT = new RegExp(`\\b(?:${COUNT.source}|${ORDINAL.source})\\b`, "g");
const SUM = new RegExp(`(?<![\\d.,])${AMOUNT.source}`, "g");

const verdict = (isShown: boolean, isPossible: boolean): Support =>
  isShown ? "shown" : isPossible ? "possible" : "none";

function numbersIn({ text, isEnglish }: Words): number[] {
  const spelt = isEnglish ? (text.match(SPELT) ?? []).filter((number) => !/\d/.test(number)).map(toNumber) : [];
  return [...(text.match(/\d+/g) ?? []).map(Number), ...spelt];
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The figures that stand before the language's word for days, which `Intl` knows. */
function daysCountedIn({ text, language }: Words): number[] {
  const format = formatter(Intl.NumberFormat, language, { style: "unit", unit: "day", unitDisplay: "long" });
  return [...text.matchAll(/(\d+)[ -]?(?=(\p{L}+))/gu)].flatMap(([, figure, word = ""]) => {
    const unit = format.formatToParts(Number(figure)).find(({ type }) => type === "unit");
    return unit && fold(word).startsWith(fold(unit.value).slice(0, 3)) ? Number(figure) : [];
  });
}

export function lengthSupport(value: string, words: Words): Support {
  const [days, numbers] = [Number.parseInt(value, 10), numbersIn(words)];
  if (!words.isEnglish) {
    const counted = daysCountedIn(words);
    if (counted.length) return verdict(counted.includes(days) || sum(counted) === days, false);
    const [first = 0, second = 0] = numbers;
    const lengths = [first, first + 1, 7 * first, 7 * first + 1, second - first + 1];
    return verdict(false, lengths.includes(days) || numbers.length !== 1 || days <= 2);
  }
  const parts = [...words.text.matchAll(LENGTH)].map(
    ([, count, unit = ""]) => UNIT_DAYS[unit]?.(count ? toNumber(count) : 1) ?? [],
  );
  const total = sum(parts.map(([least = 0]) => least));
  // "3 days in Istanbul and then 4 in Athens" gives the unit only once.
  const stays = (words.text.match(/\d+(?=( days)? in )/g) ?? []).map(Number);
  const isListed = stays.length > 1 && days === sum(stays);
  const isTotal = (parts.length > 1 && days - total <= 1 && days >= total) || (parts.length > 0 && isListed);
  // "A few days", or "a week and a half".
  const isNear = parts.length > 0 && days <= Math.max(5, 2 * total);
  const isCounted =
    parts.length > 0 && numbers.length > 0 && !/\b(and|another|more|extra|couple|few)\b/.test(words.text);
  // "Cut it to 3" leaves the unit to the plan.
  const isBare = !parts.length && numbers.includes(days) && /\b(to|it|just|only) \w+$/.test(words.text);
  return verdict(
    parts.flat().includes(days) || isTotal,
    !isCounted && (isNear || isBare || SPAN_OF_DAYS.test(words.text) || (days <= 2 && SHORT_STAY.test(words.text))),
  );
}

function monthsIn({ text, language }: Words): number[] {
  const { month } = formatsFor(language);
  // A month's first letters outlast its abbreviations and its cases.
  const isNamed = (name: string) =>
    /\d/.test(name) ? text.includes(name) : ` ${fold(text)}`.includes(` ${fold(name).slice(0, 3)}`);
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].filter((each) => isNamed(month(each)));
}

export function monthSupport(value: string, words: Words): Support {
  const month = Number.parseInt(value, 10);
  return verdict(monthsIn(words).includes(month), !words.isEnglish || SEASON.test(words.text));
}

export function dateSupport(value: string, words: Words): Support {
  const [, month = 0, day = 0] = value.split("-").map(Number);
  const [numbers, months] = [numbersIn(words), monthsIn(words)];
  const hasMonth = months.includes(month) || (/\d[/.-]\d/.test(words.text) && numbers.includes(month));
  const isShown = numbers.includes(day) && hasMonth;
  // "In April" is no date.
  const isOnlyMonth = months.length > 0 && !numbers.length && words.text.split(" ").length <= 2;
  if (!words.isEnglish) return verdict(isShown, !isOnlyMonth && (!numbers.length || numbers.includes(day)));
  const isOrdinal = numbers.includes(day) && !months.length && /\d(st|nd|rd|th)\b/.test(words.text);
  return verdict(isShown, !isOnlyMonth && (isOrdinal || A_DAY.test(words.text)));
}

export function timeSupport(value: string, words: Words): Support {
  const [hour = 0, minute = 0] = value.split(":").map(Number);
  const numbers = numbersIn(words);
  const hasFigures =
    (numbers.includes(hour) || numbers.includes(hour % 12 || 12)) && (!minute || numbers.includes(minute));
  const isClock = /\d ?([ap]\.?m|h\b|o.?clock)|\d[:.h]\d\d|\b(at|by|around|about|until) \w/.test(words.text);
  const isShown = (hasFigures && isClock) || (hour > 0 && numbers.includes(hour * 100 + minute));
  const isVague = TIME_OF_DAY.test(words.text);
  return verdict(
    isShown,
    words.isEnglish ? isVague && !/\d ?[ap]m|\d:\d/.test(words.text) : hasFigures || !numbers.length,
  );
}

/** A smaller figure is more likely a count of days or heads. */
const LEAST_SUM = 15;

export function sumSupport(value: string, words: Words): Support {
  const amount = amountIn(value);
  const sums = (words.text.match(SUM) ?? []).map(toNumber);
  const figures = (number: number) => String(number).replace(".", "").replace(/0+$/, "");
  // Other languages have their own words for thousands, and a price for each may have been multiplied out.
  const isScaled =
    !words.isEnglish && (!/\d/.test(words.text) || sums.some((each) => figures(each) === figures(amount)));
  const isMultiple = sums.some((each) => each >= LEAST_SUM && amount % each === 0 && amount / each < 10);
  return verdict(amount >= LEAST_SUM && sums.includes(amount), isScaled || isMultiple);
}

export function amountIn(value: string): number {
  if (!value) return 0;
  return toNumber(
    value
      .toLowerCase()
      .match(SUM)
      ?.find((each) => /\d/.test(each)) ?? "0",
  );
}

export const countSupport =
  (of: keyof typeof PEOPLE) =>
  (value: string, words: Words): Support => {
    const [count, numbers] = [Number.parseInt(value, 10), numbersIn(words)];
    if (of === "adults" && words.isEnglish && PRONOUNS[count]?.test(words.text)) return "shown";
    // Any word may name people, as "two mates" does, so a figure that counts nothing else is taken to count them.
    const isCounted =
      (numbers.length === 1 || (numbers.length > 1 && sum(numbers) === count)) &&
      !words.text.match(LENGTH) &&
      !PEOPLE.children.test(words.text);
    const isOurs = of === "adults" && /\bfor \w+$|\band (i|me)\b/.test(words.text);
    const isNamed = !words.isEnglish || isOurs || PEOPLE[of].test(words.text);
    if (!isNamed && !(of === "adults" && isCounted)) return "none";
    // People are often listed and not counted, as in "my parents and I", or "me and three friends".
    const listed = words.text.split(/,| and | with /).length;
    const most = Math.max(
      of === "adults" ? sum(numbers) + 2 * listed + 1 : Math.max(2, listed, numbers.length),
      words.isEnglish || numbers.length ? 0 : 12,
    );
    return verdict(
      isNamed && numbers.includes(count) && (words.isEnglish || (numbers.length === 1 && !daysCountedIn(words).length)),
      numbers.includes(count) || count <= most,
    );
  };

export function agesSupport(value: string, words: Words): Support {
  const [ages, numbers] = [(value.match(/\d+/g) ?? []).map(Number), numbersIn(words)];
  if (words.isEnglish && !PEOPLE.children.test(words.text) && numbers.length !== ages.length) return "none";
  const isAged = !words.isEnglish || /old|\baged?\b|\d ?(y\.?o|y(ea)?rs?)\b|\d(,| and| &) \d|\(\d/.test(words.text);
  const isInMonths = ages.every((age) => age < 3 && numbers.some((each) => Math.floor(each / 12) === age));
  const isByWord = words.isEnglish
    ? /bab(y|ies)|toddler|infant|teen|month|twins/.test(words.text)
    : !numbers.length || isInMonths;
  return verdict(isAged && ages.every((age) => numbers.includes(age)), isByWord);
}

export function needSupport(value: string, words: Words): Support {
  return words.isEnglish
    ? verdict(Object.hasOwn(NEEDS, value) && Boolean(NEEDS[value]?.test(words.text)), false)
    : "possible";
}

/** Any words will do for a taste, which is the model's to put into its own. */
export function phraseSupport(value: string, { text }: Words): Support {
  const stems = stemsOf(value, 5);
  return verdict(stems.length > 0 && stems.every((stem) => fold(text).includes(stem)), true);
}

/** A name may be a translation, or misspelt, or stand for another, as the Louvre does for the Mona Lisa. */
export const nameSupport =
  (of: keyof typeof NAMED) =>
  (value: string, words: Words): Support => {
    // "Orsay" is a word of "Musée d'Orsay", and "O'Keeffe" one word.
    const isAlike = stemsOf(`${value} ${value.replace(/['’]/g, " ")}`, 3).some((stem) =>
      ` ${fold(words.text)}`.includes(` ${stem}`),
    );
    const hasCue = [words.typed, words.text].some((each) => NAMED[of].test(each));
    return !words.isEnglish || isAlike || hasCue ? phraseSupport(value, words) : "none";
  };

function stemsOf(name: string, letters: number): string[] {
  return fold(name)
    .split(" ")
    .filter((word) => word.length > 2 && word !== "the")
    .map((word) => word.slice(0, letters));
}
