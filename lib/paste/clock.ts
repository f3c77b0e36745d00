import { toTime } from "../core/clock.js";
import { CLOCK, type Clock, findTimes, minutesOf, withPlainTimes } from "../parse/time.js";

export const LED_BY_CLOCK = /^\W*\d\d?([:.h]\d\d| ?[ap]m|[aph]\b|-\d)/i;
const UNTIL = new RegExp(
  String.raw`(?<!open\w* )\b(?:until|till?|returns?|ends|finishes) (?:about |around |at )?${CLOCK}(?![\w/])`,
  "i",
);
/** How long a visit lasts. Minutes are more often those of the way, unless they stand alone. */
export const LENGTH =
  /(?<![\d.-])(?:(\d(?:\.5)?) ?(?:hours?|hrs?|h)\b(?! (?:away|from|by|each|drive|train|bus|ride|walk))|(?<=^\W*|for )(\d{2,3}) ?min(?:ute)?s?(?=\W*$))/i;
const NOT_A_START =
  /\b(open\w*|clos\w+|shuts?|until|till|returns?|ends|finishes|(?<!XXX )by|before|last \w+|sunset is|pick.?up)\W+((at|about|from) )*$/i;

/** "0930", but not as a year, a sum or a flight's number. */
const FOUR_FIGURES =
  /(?<![$€£¥]|\b[A-Z]{2} |\d[,.:])(?!(?<=(?:\d|\d[a-z]{2}|[a-z]{3})[ ,/-] ?)202\d|2025|\d+[-/.]\d\d?[-/.])\b([012]\d)([0-5][05])(?: ?h(?:rs|ours)?)?\b(?! ?(?:[€$£¥]|yen|m\b|steps|[A-Z]{3}\b))/g;
/** Writes "0930" and "half past two" as other times are. */
export function withPlainClocks(text: string): string {
  // Figures are more often a year or a count, so they are times only in a text that shows that it writes them so.
  const hasFigures = /\b0[5-9][0-5][05]|\b[12]\d[0-5][05] ?(h|[-~] ?[12]\d[0-5][05])|^\W*1\d[03]0\b/m.test(text);
  return withPlainTimes(hasFigures ? text.replace(FOUR_FIGURES, "$1:$2") : text);
}

/** A bare number is a time only after "at" or "around", or in a range that counts nothing. */
export function findClocks(line: string): Clock[] {
  return findTimes(line).filter(({ start, end, from, to }) => {
    const [lead, tail] = [line.slice(Math.max(0, start - 24), start), line.slice(end)];
    const isTime =
      /[:.a-z]/i.test(from + (to ?? "")) ||
      /(\bat|@) ?$/i.test(lead) ||
      (/(\b(around|about)|XXX for) $/i.test(lead) && /^(\W*$|[,.;]| (and|then)\b)/.test(tail)) ||
      (/XXX $/.test(lead) && /^(\W*$|[,.;] )/.test(tail) && /\d:\d\d|\d ?[ap]m/.test(line)) ||
      (to && (/(^|[,;:/→|])\W*$/.test(lead) || !/^ ?[a-z+]/.test(tail)));
    return isTime && !NOT_A_START.test(lead);
  });
}

/** When something that began at `start` ends, if the words say: "till about noon", "for 3 hours". */
export function endOf(words: string, start: number): string | undefined {
  const [until, [, hours = 0, minutes = 0] = []] = [UNTIL.exec(words)?.[1], LENGTH.exec(words) ?? undefined];
  if (until) return toTime(minutesOf(until, start));
  return hours || minutes ? toTime(start + 60 * Number(hours) + Number(minutes)) : undefined;
}
