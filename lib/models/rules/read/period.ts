import { addDays, daysBetween, monthOf, onWeekday, standInDate } from "../../../core/calendar.js";
import { placesOf } from "../../../core/destination.js";
import { MAX_DAYS } from "../../../core/trip.js";
import { FULL_WEEKDAY, toWeekday } from "../../../parse/calendar-words.js";
import type { Length } from "../../../parse/lengths.js";
import { matching } from "../../../parse/patterns.js";
import { isStayAt } from "../../../parse/stays.js";
import { eventNamed, seasonOf } from "../../../places/seasons.js";
import { springMonth } from "../../../planner/daylight.js";
import type { Conversation } from "../../model.js";
import type { Dates } from "./dates.js";
import { readDuration } from "./duration.js";
import { INTERESTS } from "./interests.js";
import { readMonth } from "./months.js";
import type { Scene } from "./sights.js";

export interface Doubts {
  /** For a trip that has a first weekday and no date, a date on which the same sights are shut. */
  standIn: string | null;
  /** The days that it counts, where its dates or weekdays make another number. */
  rivalDays: number | null;
  /** Its lengths of stay do not come to one trip's. */
  isLengthInDoubt: boolean;
}

/** When the trip is and how long, from its dates and its lengths together. `words` is the message without its past trips. */
export function readPeriod(
  scene: Scene,
  dates: Dates,
  lengths: Length[],
  words: string,
  { trip: known, plan, today }: Conversation,
) {
  const { text, guide, cast, chosen, places } = scene;
  // "We cannot afford a week in Hawaii" is no length of this trip's.
  const abroad = cast.filter(({ place }) => place.country && !places.some(({ country }) => country === place.country));
  const own = lengths.filter((length) => !abroad.some((each) => isStayAt(text.lower, length, each)));
  const stays = own.length ? own : lengths;
  const { days: told, split } = readDuration(text, stays, chosen);
  // Dates far wider than the stated length are a window to travel in.
  const isWindow = dates.days && told && told > 2 && dates.days > told + 2;
  // "Saturday to Saturday" can be a fortnight.
  const weeks = dates.days && told && !dates.start ? Math.max(0, Math.floor((told + 2 - dates.days) / 7)) : 0;
  const days = dates.days && !isWindow ? dates.days + 7 * weeks : told;
  const startDate = dates.start && dates.isEnd && days ? addDays(dates.start, 1 - days) : dates.start;
  const [place] = places;
  const { lat = 0 } =
    guide
      .index()
      .destinations.find(({ id, country }) => (place?.ids[0] ? id === place.ids[0] : country === place?.country)) ?? {};
  // Near the equator "summer" means the asker's own.
  const month = startDate ? monthOf(startDate) : readMonth(text, today, [...chosen, ...stays], lat < -15);

  const weekday = dates.weekday ?? (chosen.length && !startDate ? firstOfEveryDay(words, days) : undefined);
  const standInFor = (day: number) => {
    const dated = !(plan.length && chosen.length) && known.startDate;
    // A trip that has its dates moves to the nearest such weekday.
    if (dated) return onWeekday(addDays(dated, -Math.min(3, daysBetween(today, dated))), day);
    return standInDate(day, month ?? known.month ?? seasonWished(scene, words) ?? springMonth(lat), today);
  };
  const firm = stays.filter(({ isWeak }) => !isWeak);
  const isBelied = told && days && firm.length === 1 && Math.abs(told - days) > Math.max(1, told / 5);
  return {
    ...{ days, split, startDate, month },
    standIn: weekday ? standInFor(toWeekday(weekday)) : null,
    rivalDays: isBelied && told <= MAX_DAYS && !places[1] ? told : null,
    isLengthInDoubt: !dates.days && !split.length && firm.some(({ count }) => count !== firm[0]?.count),
  };
}

/** The first of the weekdays named, if they are the trip's days and no others, as in "one day in Paris on a Tuesday". */
function firstOfEveryDay(words: string, days: number | null): string | undefined {
  const [first = "", ...later] = words.match(new RegExp(FULL_WEEKDAY, "g")) ?? [];
  const isRun = later.every((each, at) => toWeekday(each) === (toWeekday(first) + at + 1) % 7);
  return isRun && later.length + 1 === days ? first : undefined;
}

function seasonWished({ places, guide }: Scene, words: string): number | null {
  const sights = places.flatMap(({ ids }) => ids.flatMap((id) => guide.destination(id) ?? [])).flatMap(placesOf);
  return seasonOf(matching(INTERESTS, words).flatMap((interest) => eventNamed(interest, sights) ?? []));
}
