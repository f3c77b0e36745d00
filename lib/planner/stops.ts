import { toTime } from "../core/clock.js";
import type { TransferMode } from "../core/destination.js";
import { type Point, pointOf } from "../core/geo.js";
import { pinUrl } from "../core/map-links.js";
import type { Leg, Stop } from "../core/result.js";
import { dietsIn } from "../words/words.js";
import type { Brief } from "./brief.js";
import type { Frame, Journey, TripDay } from "./frames.js";
import { closedWeekdays, openingOn, openMonths, type Venue } from "./hours.js";
import { outingMinutes } from "./outing.js";
import type { DayTask, MealTask, VisitTask } from "./tasks.js";
import type { Round, TimedDay } from "./time-day.js";
import type { Timed } from "./timing.js";

const NO_LEG: Leg = { minutes: 0, km: 0, mode: "walk" };
/** The guide lists sweets and drinks after these. */
const MAIN_DISHES = 3;
const VEGETARIAN = /^(pure )?veg(etarian)?$/i;

/** A timed day as the stops of the public contract. */
export function stopsOf(brief: Brief, day: TripDay, { outing, town }: TimedDay): Stop[] {
  const journey = day.journey ? [journeyStop(brief, day, day.journey)] : [];
  if (!outing) return [...journey, ...roundStops(brief, day, town)];

  const { trip, leaves, turnsBack, returns } = outing;
  // Some places are reached only by rail, so on a road trip just the buses give way to the car.
  const mode = brief.trip.transport === "car" && trip.mode === "bus" ? "car" : trip.mode;
  const ride = { mode, minutes: outingMinutes(trip), verified: true };
  const [home, away] = [day.stay.town.name, trip.name];
  return [
    ...journey,
    transferStop(
      `day-${day.index + 1}-out`,
      brief.words.transfer(mode, home, away),
      trip,
      [leaves, leaves + ride.minutes],
      ride,
    ),
    ...roundStops(brief, day, outing),
    {
      ...transferStop(
        `day-${day.index + 1}-back`,
        brief.words.transfer(mode, away, home),
        day.stay.base,
        [turnsBack, returns],
        ride,
      ),
      travel: outing.back,
    },
    ...roundStops(brief, day, town),
  ];
}

function baseStop(id: string, name: string, at: Point, [start, end]: [number, number]) {
  return {
    id,
    name,
    start: toTime(start),
    end: toTime(end),
    ...pointOf(at),
    travel: NO_LEG,
    hours: null,
    note: "",
    mapUrl: pinUrl(at),
  };
}

function transferStop(
  id: string,
  name: string,
  to: Point,
  times: [number, number],
  transfer: { mode: TransferMode; minutes: number; verified: boolean },
): Stop {
  return { kind: "transfer", ...baseStop(id, name, to, times), transfer };
}

function journeyStop(
  { words }: Brief,
  { index, stay }: TripDay,
  { transfer, from, start, end, localStart }: Journey,
): Stop {
  const { mode, minutes, verified } = transfer;
  const name = words.transfer(mode, from.town.name, stay.town.name);
  const note = sentences(
    localStart !== null && words.leavesLocalTime(toTime(localStart), from.town.name),
    transfer.note,
    verified ? words.doorToDoor : words.transferUnverified,
  );
  return {
    ...transferStop(`day-${index + 1}-journey`, name, stay.base, [start, end], { mode, minutes, verified }),
    note,
  };
}

function roundStops(brief: Brief, day: TripDay, round: Round): Stop[] {
  return round.stops.map((stop) =>
    stop.task.place ? visitStop(brief, day, round, stop, stop.task) : mealStop(brief, day, round, stop, stop.task),
  );
}

function visitStop(
  { words, choices }: Brief,
  day: TripDay,
  round: Round,
  stop: Timed<DayTask>,
  { place }: VisitTask,
): Stop {
  const { when, mealTimes, daylight } = round.frame;
  const shortDays = openingOn(place, when)?.shortDays ?? [];
  const season = when.month ? [] : openMonths(place);
  const overLunch =
    stop.start < mealTimes.lunch + 45 &&
    stop.end > mealTimes.lunch &&
    !round.stops.some(({ task }) => task.meal === "lunch");
  const atSunset = place.best === "sunset" && stop.start <= daylight.sunset && daylight.sunset <= stop.end + 15;
  return {
    kind: "visit",
    ...baseStop(place.id, place.name, place, [stop.start, stop.end]),
    travel: stop.leg,
    hours: hoursOf(place, round.frame),
    note: sentences(
      (Object.hasOwn(choices.reasons, place.id) && choices.reasons[place.id]) || place.why,
      place.via && words.startsFrom(place.via),
      atSunset && words.sunsetAt(toTime(daylight.sunset)),
      overLunch && words.lunchInside,
      shortDays.length > 0 && words.otherHoursOn(shortDays),
      season.length > 0 && season.length < 12 && words.openMonths(season),
    ),
    category: place.category,
    closedOn: closedWeekdays(place, when.month),
    ...(place.price === null ? {} : { price: { amount: place.price, currency: day.stay.town.currency } }),
    book: place.book,
  };
}

function mealStop(brief: Brief, day: TripDay, round: Round, stop: Timed<DayTask>, { meal, eatery }: MealTask): Stop {
  const { words, trip } = brief;
  const { town, base } = day.stay;
  const beside = round.stops.find(({ task, at }) => at === stop.at && (task.place ?? task.eatery))?.task;
  const onOuting = round.frame.origin !== base;
  const here = beside?.meal ? beside.eatery?.name : (beside?.place.via ?? beside?.place.name);
  const origin = town.dayTrips.find((each) => each === round.frame.origin)?.name ?? base.name;

  const meatless = trip.diet.length > 0 && trip.diet.every((diet) => VEGETARIAN.test(diet));
  // The guide's dishes take no account of other diets, so with one none is suggested.
  const dishes = meatless ? town.vegetarian : trip.diet.length || onOuting ? [] : town.dishes;
  const dish = dishes[(day.index * 2 + (meal === "dinner" ? 1 : 0)) % Math.min(dishes.length, MAIN_DISHES)];
  const wild = !eatery && (beside?.place?.category === "hike" || beside?.place?.category === "nature");
  const ownNote = eatery?.kind === "restaurant" || !trip.diet.length ? eatery?.note : "";

  const name =
    eatery?.kind === "restaurant"
      ? eatery.name
      : eatery?.kind === "area"
        ? words.mealIn(meal, eatery.name)
        : words.mealNear(meal, eatery?.name ?? here ?? origin);
  return {
    kind: "meal",
    ...baseStop(`day-${day.index + 1}-${meal}`, name, stop.at, [stop.start, stop.end]),
    travel: stop.leg,
    hours: eatery && hoursOf(eatery, round.frame),
    note:
      ownNote ||
      (wild
        ? words.picnic
        : dish
          ? words.tryDish(dish)
          : trip.diet.length
            ? words.askForDiet(dietsIn(words, trip.diet))
            : ""),
    meal,
    ...(eatery?.hours ? { closedOn: closedWeekdays(eatery, round.frame.when.month) } : {}),
  };
}

function hoursOf(venue: Venue, { when, clocksAhead }: Frame): Stop["hours"] {
  const opening = openingOn(venue, when);
  if (!opening?.hours) return null;
  const shown = (minutes: number, allDay: boolean) => toTime(allDay ? minutes : minutes - clocksAhead);
  const open = opening.open.map(([from, to]): [string, string] => [
    shown(from, to - from >= 1440),
    shown(to, to - from >= 1440),
  ]);
  return { open, source: opening.hours.source, asOf: opening.hours.asOf };
}

function sentences(...parts: (string | false | null)[]): string {
  return parts
    .filter((part) => typeof part === "string" && part !== "")
    .map((part) => (/[.!?…。！？]$/.test(String(part)) ? part : `${part}.`))
    .join(" ");
}
