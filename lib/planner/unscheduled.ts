import { weekdayOf } from "../core/calendar.js";
import { placesOf } from "../core/destination.js";
import type { Place } from "../core/place.js";
import type { Itinerary } from "../core/result.js";
import { type Desk, isSameSight } from "./desk.js";
import { takesTheDay } from "./features.js";
import { closedWeekdays, openingOn, openMonths } from "./hours.js";
import type { DayChoice } from "./time-day.js";

/** Each must-see that is not in the plan, and each town of which nothing is seen, with the reason. */
export function unscheduledOf(desk: Desk, choices: DayChoice[]): Itinerary["unscheduled"] {
  const seen = choices.flatMap((choice) => choice.places);
  const { stays, words } = desk.brief;
  const unvisited = stays.filter(
    ({ town }) => stays.length > 1 && !placesOf(town).some((place) => seen.includes(place)),
  );
  const sights = [...desk.wishes.mustSee].flatMap(([name, place]) => {
    if (!place) return { name, reason: words.notFound };
    return seen.some((other) => isSameSight(place, other)) ? [] : { name, reason: whyNot(desk, place) };
  });
  return [...unvisited.map(({ town }) => ({ name: town.name, reason: words.noTimeThere })), ...sights];
}

function whyNot({ days, brief: { words } }: Desk, place: Place): string {
  const there = days.filter((day) => placesOf(day.stay.town).includes(place));
  const closed = there.filter((day) => openingOn(place, day.frame.when)?.open.length === 0);
  const usable = there.filter((day) => !closed.includes(day));
  const [first] = closed;

  if (first && !usable.some((day) => day.whole)) {
    const { date, month } = first.frame.when;
    if (month && !openMonths(place).includes(month)) return words.closedInMonth(month);
    const weekdays = closedWeekdays(place, month);
    if (date) return weekdays.includes(weekdayOf(date)) ? words.closedOnWeekdays(weekdays) : words.closedOnDate(date);
  }
  const needsDay = takesTheDay(place) || there.some((day) => !day.stay.town.places.includes(place));
  return needsDay ? words.needsWholeDay : words.noTime;
}
