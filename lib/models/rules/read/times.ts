import { phrases, type Span } from "../../../parse/patterns.js";
import { findTimes, timesOf } from "../../../parse/time.js";
import type { Passage } from "./passage.js";

/** A time of day, or a stretch from one to another, as `HH:MM`. */
export interface Hours extends Span {
  from: string;
  to: string | undefined;
  /** Such as "at 8", which is a time only where one is expected, and then morning or evening as the occasion suggests. */
  isBare: boolean;
}

const LATE = phrases`dinner, supper, evening, night, tonight, show, concert, opera, party, table`;

export function findHours(text: Passage, within = text.unread): Hours[] {
  return findTimes(within).flatMap((clock) => {
    const isBare = !/[ap]m|[:h]\d|^[nm]/.test(text.words(clock));
    if (isBare && !clock.to && !/\b(at|until|till?|from|after|before|by) $/.test(text.before(clock))) return [];
    const phrase = /(?:(?! and )[^,])*@(?:(?! and )[^,.;])*/.exec(text.around(clock));
    const { start, end } = timesOf(clock, LATE.test(String(phrase)) ? 720 : 0);
    return { ...clock, from: start.replace("24:00", "23:59"), to: end, isBare };
  });
}
