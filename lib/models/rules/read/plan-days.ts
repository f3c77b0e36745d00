import { addDays, monthOf, weekdayOf } from "../../../core/calendar.js";
import type { Conversation } from "../../model.js";
import { FULL_WEEKDAY, MONTH, toMonth, toWeekday } from "./calendar-words.js";
import { COUNT, toNumber } from "./numbers.js";
import { phrases } from "./patterns.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const DAY = phrases`
  days? ?(?<numbers>${COUNT}((\sand\s, [,]\s?)${COUNT}(?! (days?, more)))*),
  ((the, our, my) )?(?<ordinal>second (to )?last, penultimate, last, final,
  ${ORDINALS.join("|")}, \d\d?(st, nd, rd, th)) (day, morning, afternoon, evening),
  (?<!(start, starting, arrive, arriving) (on )?)(?<weekday>${FULL_WEEKDAY})('s)?,
  (?<=(to, on) )(?<!(start, starting, arrive, arriving) on )the (?<date>\d\d?)(st, nd, rd, th)( of (?<month>${MONTH}))?
`;

/** Stands for days of the plan in a follow-up: `@2`, or `@2@3` for several. `@0` is one that the plan lacks. */
export const DAY_MARK = /(?:@\d+)+/;

/** Rewrites each way of naming a day as a `DAY_MARK`. */
export function markDays(words: string, { plan, trip }: Conversation): string {
  const dates = plan.map((_, position) => trip.startDate && addDays(trip.startDate, position));
  const numbersOf = ({ numbers, ordinal, weekday, date, month }: Record<string, string | undefined>): number[] => {
    if (numbers) return numbers.split(/ and |, ?/).map(toNumber);
    if (ordinal) return [fromOrdinal(ordinal, plan.length)];
    const matches = (day: string) =>
      weekday
        ? weekdayOf(day) === toWeekday(weekday)
        : Number(day.slice(8)) === Number(date) && (!month || toMonth(month) === monthOf(day));
    return [dates.findIndex((day) => day && matches(day)) + 1];
  };
  let marked = "";
  let position = 0;
  for (const { 0: text, index, groups = {} } of words.toLowerCase().matchAll(new RegExp(DAY, "g"))) {
    marked +=
      words.slice(position, index) +
      numbersOf(groups)
        .map((day) => `@${day <= plan.length ? day : 0}`)
        .join("");
    position = index + text.length;
  }
  return (marked + words.slice(position)).replace(/(@\d+) and (?=@\d+(?! ?(?:is|more|less)\b))/g, "$1");
}

function fromOrdinal(ordinal: string, length: number): number {
  if (/^(last|final)$/.test(ordinal)) return length;
  if (/last|penultimate/.test(ordinal)) return length - 1;
  return Number.parseInt(ordinal, 10) || ORDINALS.indexOf(ordinal) + 1;
}
