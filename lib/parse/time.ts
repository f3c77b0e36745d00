import { toTime } from "../core/clock.js";
import { COUNT, toNumber } from "./numbers.js";
import { fragment, phrases, type Span } from "./patterns.js";

/** A time or a range of them, where it stands in a line. */
export interface Clock extends Span {
  from: string;
  to: string | undefined;
}

export const CLOCK = String.raw`(\d\d?(?:[:.h][0-5]\d(?::00)?|h)?(?: ?[ap]m\b|[ap]\b)?|noon|midday|midnight)`;
const TIMES = new RegExp(
  String.raw`(?<![\w$€£¥/.])${CLOCK}(?: ?(?:-|to|until|till|\|(?= ?\d\d?[:.]\d)) ?${CLOCK})?(?:-?ish)?(?![\w/%€]| ?(?:hours?|hrs?|min|km|euro|night|day|week|year|people|adults))`,
  "gi",
);
const HOUR = fragment`one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve`;
const SPELT = new RegExp(
  phrases`(?<lead>at, around, about) (?<part>half (past )?, quarter (past, to) )?(?<hour>${HOUR})( o'clock, (?=[,.;], $, \s(in the, at night, and, then, for, sharp, [ap]m)\b))`,
  "gim",
);
const IN_THE_DAY = /(?<=(?:\b(?:at|around|about|for) |:\d)\d\d?) (?:in the (morning)|in the evening|at night)/gi;

/** Writes "half past two", "9 a.m.~11" and "6 in the morning" as other times are. */
export function withPlainTimes(text: string): string {
  return text
    .replace(SPELT, (_, lead, part = "", hour) => `${lead} ${inFigures(part, toNumber(hour.toLowerCase()))}`)
    .replace(/\bbetween (\d[\d:.]* ?(?:[ap]m)?) and (?=\d)/gi, "$1-")
    .replace(IN_THE_DAY, (_, morning) => (morning ? "am" : "pm"))
    .replace(/(?<=\d ?)([ap])\.m\b\.?/gi, "$1m")
    .replace(/(?<=\d ?[ap]?m?h?) ?[~〜] ?(?=\d)/gi, "-");
}

function inFigures(part: string, hour: number): string {
  if (/to/i.test(part)) return `${hour - 1 || 12}:45`;
  return `${hour}:${part ? (/half/i.test(part) ? 30 : 15) : "00"}`;
}

/** Every figure that could be a time of day. Whether a bare one is, only its context can tell. */
export function findTimes(words: string): Clock[] {
  return [...words.matchAll(TIMES)]
    .map(({ 0: typed, 1: from = "", 2: to, index: start }) => ({ start, end: start + typed.length, from, to }))
    .filter(({ from }) => !(Number.parseInt(from, 10) > 24 || /^[0-6]h/.test(from)));
}

/** With no am or pm, a time is the first that is not before `earliest`, in minutes. */
export function timesOf({ from, to }: Clock, earliest: number): { start: string; end?: string } {
  const sharesPm = /p/i.test(to ?? "") && Number.parseInt(from, 10) < Number.parseInt(to ?? "", 10) % 12;
  const start = minutesOf(from, sharesPm ? 720 : earliest);
  return { start: toTime(start), ...(to && { end: toTime(minutesOf(to, start)) }) };
}

export function minutesOf(typed: string, earliest: number): number {
  const [hour = /night/i.test(typed) ? 24 : 12, minute = 0] = typed.match(/\d+/g)?.map(Number) ?? [];
  const half = /\d ?([ap])/i.exec(typed)?.[1]?.toLowerCase();
  if (half) return (hour % 12) * 60 + minute + (half === "p" ? 720 : 0);
  const isPm = hour < 12 && !typed.startsWith("0") && (hour < 7 || hour * 60 + minute < earliest);
  return hour * 60 + minute + (isPm ? 720 : 0);
}

export const LASTS = phrases`(?<count>${COUNT}, an) ?(?<unit>hours?, hrs?, h, min(ute)?s?)`;

/** The first "two hours" or "45 min" in lower-case text. */
export function minutesIn(words: string): number | undefined {
  const { count, unit } = LASTS.exec(words)?.groups ?? {};
  return count ? toNumber(count) * (unit?.startsWith("h") ? 60 : 1) : undefined;
}

/** `9:05`, `09:05:00`, `9.05`, `9h05`, `9am` or `2:30 PM`, as `HH:MM`. */
export function readTime(typed: string): string | undefined {
  const [, hour, minute = "00", half] =
    /^(\d\d?)(?:[:.h](\d\d)(?::\d\d)?)? ?(?:([ap])\.?m\.?)?$/i.exec(typed.trim()) ?? [];
  if (!hour || (half ? Number(hour) > 12 : !/\d[:.h]\d/.test(typed))) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}
