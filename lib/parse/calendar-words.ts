import { fragment } from "./patterns.js";

export const MONTH_NAMES = `January February March April May June July August September October November
  December`.split(/\s+/);
const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

export const MONTH = fragment`
  ${MONTH_NAMES.join("|").toLowerCase()}, jan, feb, mar, apr, jun, jul, aug, sept?, oct, nov, dec
`;
export const FULL_WEEKDAY = fragment`(mon, tues, wednes, thurs, fri, satur, sun)day`;
export const WEEKDAY = fragment`${FULL_WEEKDAY}, mon, tues?, weds?, thu(rs?)?, fri, sat, sun`;
export const DAY_PART = fragment`morning, afternoon, evening`;
export const UNTIL = fragment`\s?(-, ->, to, until, till?, through, thru)\s?`;

/** 1-12. */
export function toMonth(name: string): number {
  return MONTH_NAMES.findIndex((month) => month.toLowerCase().startsWith(name.slice(0, 3))) + 1;
}

/** 0 is Monday. */
export function toWeekday(name: string): number {
  return WEEKDAYS.indexOf(name.slice(0, 3));
}
