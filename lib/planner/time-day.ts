import type { DayTrip } from "../core/destination.js";
import type { Place } from "../core/place.js";
import type { Leg } from "../core/result.js";
import type { Frame, TripDay } from "./frames.js";
import { type Dining, placeMeals } from "./meals.js";
import { bestOrder } from "./order.js";
import { frameAfterOuting, outingFrame, outingMinutes } from "./outing.js";
import { type DayTask, loadOf, type Meal, mealTasks, visitTask, WHOLE_DAY_MINUTES } from "./tasks.js";
import { easeTimes, type Timed, timeInOrder } from "./timing.js";
import { legBetween, upToMark } from "./travel.js";

/** A day's sights, in no order. */
export interface DayChoice {
  dayTrip: DayTrip | null;
  places: Place[];
}

export interface Round {
  frame: Frame;
  stops: Timed<DayTask>[];
  /** From the last stop to where the round began. */
  back: Leg;
  load: number;
}

export interface TimedDay {
  outing: (Round & { trip: DayTrip; leaves: number; turnsBack: number; returns: number }) | null;
  town: Round;
}

/** Ordering a day takes time that doubles with each stop, and no traveller wants more. */
const MOST_SIGHTS = 10;

/** Orders and times a day. Null when its sights cannot all be seen. Without `dining`, meals get a time but no place. */
export function timeDay(day: TripDay, choice: DayChoice, required: Set<Place>, dining?: Dining): TimedDay | null {
  if (choice.places.length > MOST_SIGHTS) return null;
  const trip = choice.dayTrip;
  const away = choice.places.filter((place) => trip?.places.includes(place));
  const inTown = choice.places.filter((place) => !away.includes(place));

  const outing = trip && away.length ? timeOuting(day, trip, away, required) : null;
  if (away.length && !outing) return null;
  const rest = restOfDay(day, outing);
  const town = timeRound(inTown, rest.frame, rest.meals, required, dining);
  return town && { outing, town };
}

/** The frame and the meals that an outing leaves for the town. */
export function restOfDay(day: TripDay, outing: TimedDay["outing"]): { frame: Frame; meals: Meal[] } {
  if (!outing) return { frame: day.frame, meals: ["lunch", "dinner"] };
  return {
    frame: frameAfterOuting(day.frame, outing.returns, outing.load + outingMinutes(outing.trip)),
    meals: ["dinner"],
  };
}

function timeOuting(day: TripDay, trip: DayTrip, places: Place[], required: Set<Place>): TimedDay["outing"] {
  const round = timeRound(places, outingFrame(day, trip), ["lunch"], required);
  const [first, last] = [round?.stops[0], round?.stops.at(-1)];
  if (!round || !first || !last) return null;
  const oneWay = outingMinutes(trip);
  const turnsBack = last.end + upToMark(round.back.minutes);
  return {
    ...round,
    trip,
    leaves: first.start - upToMark(first.leg.minutes) - oneWay,
    turnsBack,
    returns: turnsBack + oneWay,
  };
}

function timeRound(places: Place[], frame: Frame, meals: Meal[], required: Set<Place>, dining?: Dining): Round | null {
  let order = firstOrder(
    places.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    frame,
    meals,
    required,
  );
  if (order && dining) order = placeMeals(order, frame, dining);
  const timed = order && timeInOrder(order, frame);
  if (!timed) return null;

  const stops = easeTimes(
    timed,
    frame,
    timed.findIndex((stop) => stop.task.meal === "lunch"),
  );
  const back = legBetween(stops.at(-1)?.at ?? frame.origin, frame.origin, frame.mobility);
  const load = stops.reduce(
    (sum, { task, leg }) => sum + leg.minutes + (task.place ? loadOf(task.place) : 0),
    back.minutes,
  );
  return { frame, stops, back, load };
}

/** If need be, lunch moves inside a visit that takes all day, and then a must-see gives up its best time of day. */
function firstOrder(places: Place[], frame: Frame, meals: Meal[], required: Set<Place>): DayTask[] | null {
  const allDay = places.find((place) => place.visitMinutes > WHOLE_DAY_MINUTES);
  const [earliest] = allDay ? (visitTask(allDay, frame, false).starts[0] ?? []) : [];
  // One that cannot end before dinner is over, such as a desert camp, serves it.
  const dinesThere = allDay && earliest && earliest + allDay.visitMinutes >= frame.mealTimes.dinner + 45;
  const wanted = meals.filter((meal) => !(dinesThere && meal === "dinner"));
  const menus = allDay ? [wanted, wanted.filter((meal) => meal !== "lunch")] : [wanted];
  for (const relaxed of places.some((place) => required.has(place)) ? [false, true] : [false]) {
    const visits = places.map((place) => visitTask(place, frame, relaxed && required.has(place)));
    for (const menu of menus) {
      const order = bestOrder<DayTask>([...visits, ...mealTasks(frame, menu, places)], frame);
      if (order) return order;
    }
  }
  return null;
}
