import type { Place } from "../core/place.js";
import type { Stay } from "./brief.js";
import { type Desk, unseen } from "./desk.js";
import { assignFeatures, takesTheDay } from "./features.js";
import { fillFrames, type Vacancy } from "./fill.js";
import type { TripDay } from "./frames.js";

import { loadOf } from "./tasks.js";
import { type DayChoice, restOfDay, timeDay } from "./time-day.js";
import { upToMark } from "./travel.js";

/** Sights are spread no thinner than this share of a full day. Days beyond that are left free. */
const THINNEST_DAY = 0.68;
const LEG_MINUTES = 18;
const MOST_LEISURE = 3;

/** Chooses the sights of every day that `held` leaves open (null), and keeps the others. */
export function arrange(desk: Desk, held: (DayChoice | null)[] = []): DayChoice[] {
  const choices = desk.days.map((day) => held[day.index] ?? null);
  for (const stay of desk.brief.stays) {
    const open = desk.days.filter((day) => day.stay === stay && !choices[day.index]);
    if (!open.length) continue;
    const seen = choices.flatMap((choice) => choice?.places ?? []);
    for (const [day, choice] of arrangeStay(desk, stay, open, seen)) choices[day.index] = choice;
  }
  return choices.map((choice) => choice ?? { dayTrip: null, places: [] });
}

function arrangeStay(desk: Desk, stay: Stay, days: TripDay[], seen: Place[]): Map<TripDay, DayChoice> {
  const { required } = desk.wishes;
  const features = assignFeatures(desk, stay, days, seen);
  const featured = [...features.values()].flatMap((choice) => choice.places);
  const ordinary = days.filter((day) => !features.has(day));
  const left = [...unseen(desk.scores(stay), [...seen, ...featured])].filter(([place]) => !takesTheDay(place));
  const supply = left.reduce((sum, [place]) => sum + loadOf(place) + LEG_MINUTES, 0);
  const room = ordinary.reduce((sum, day) => sum + day.frame.maxLoad, 0);
  // With time in hand, a lesser sight becomes worth a longer ride.
  const leisure = Math.min(MOST_LEISURE, Math.max(1, MOST_LEISURE * (room / supply) ** 2));
  const scores = new Map(left.map(([place, score]) => [place, score * leisure]));

  const free = freeDays(ordinary, supply);
  const vacancies = days.map((day): Vacancy => {
    const admits = (place: Place) => !free.has(day) || required.has(place);
    return { ...vacancyOn(desk, day, features.get(day)), admits };
  });

  const missing = (filled: Place[][]) =>
    [...required].filter((place) => scores.has(place) && !filled.flat().includes(place));
  let filled = fillFrames(vacancies, scores, new Set());
  if (missing(filled).length) filled = fillFrames(vacancies, scores, new Set(missing(filled)));

  return new Map(
    bestDayFirst(desk, days, filled, features).map((places, position) => {
      const day = days[position] as TripDay;
      const feature = features.get(day);
      return [day, { dayTrip: feature?.dayTrip ?? null, places: [...(feature?.places ?? []), ...places] }];
    }),
  );
}

/** What a day has left for the town's ordinary sights beside its feature: what comes after it or, if it starts late, the morning. */
function vacancyOn(desk: Desk, day: TripDay, feature: DayChoice | undefined): Omit<Vacancy, "admits"> {
  const timed = feature && timeDay(day, feature, desk.wishes.required);
  if (!timed || timed.outing) return restOfDay(day, timed?.outing ?? null);
  const { stops, load } = timed.town;
  const legMinutes = upToMark(Math.max(...stops.map((stop) => stop.leg.minutes)));
  const frame = { ...day.frame, maxLoad: day.frame.maxLoad - load };
  const visit = stops.find((stop) => stop.task.place);
  if (visit && visit.start > frame.mealTimes.lunch) {
    const until = Math.max(frame.from, visit.start - legMinutes);
    return { frame: { ...frame, until, bedtime: until }, meals: ["lunch"] };
  }
  const from = (stops.findLast((stop) => stop.task.meal !== "dinner")?.end ?? 0) + legMinutes;
  return { frame: { ...frame, from, earliest: from, until: Math.max(from, frame.until) }, meals: ["dinner"] };
}

/** When the sights would not fill every day, some whole days are left free, spread through the stay. */
function freeDays(days: TripDay[], supply: number): Set<TripDay> {
  const whole = days.filter((day) => day.whole);

  const cutLoad = days.reduce((sum, day) => sum + (day.whole ? 0 : day.frame.maxLoad * THINNEST_DAY), 0);
  const busy = Math.max(1, Math.round((supply - cutLoad) / (THINNEST_DAY * (whole[0]?.frame.maxLoad ?? 1))));
  const share = busy / whole.length;
  return new Set(
    whole.filter((_, position) => Math.ceil((position + 1) * share - 1e-9) === Math.ceil(position * share - 1e-9)),
  );
}

/** The unmissable sights come first: alike days trade places when the better one is later and both still work. */
function bestDayFirst(desk: Desk, days: TripDay[], filled: Place[][], features: Map<TripDay, DayChoice>): Place[][] {
  const sorted = [...filled];
  // Within a rank, a town lists its places best first.
  const standing = (place: Place) => place.rank * 1000 + (days[0]?.stay.town.places.indexOf(place) ?? 0);
  const worth = (places: Place[]) => -Math.min(...places.map(standing));
  const fits = (day: TripDay, places: Place[]) => timeDay(day, { dayTrip: null, places }, desk.wishes.required);
  const movable = [...days.entries()].filter(
    ([position, day]) => day.whole && !features.has(day) && filled[position]?.length,
  );

  movable.forEach(([early, earlyDay], rank) => {
    const current = sorted[early] ?? [];
    const better = movable
      .slice(rank + 1)
      .map(([late, lateDay]) => ({ late, lateDay, places: sorted[late] ?? [] }))
      .filter(({ places }) => worth(places) > worth(current))
      .sort((a, b) => worth(b.places) - worth(a.places))
      .find(({ lateDay, places }) => !earlyDay.frame.when.date || (fits(earlyDay, places) && fits(lateDay, current)));
    if (better) [sorted[early], sorted[better.late]] = [better.places, current];
  });
  return sorted;
}
