import type { Point } from "../core/geo.js";
import type { Span } from "../core/place.js";
import type { Stay } from "./brief.js";
import type { Frame } from "./frames.js";
import { openingOn, overlap } from "./hours.js";
import { bestOrder } from "./order.js";
import { type DayTask, type Eatery, lopsidedness, type MealTask } from "./tasks.js";
import { timeInOrder } from "./timing.js";
import { downToMark, legBetween, upToMark } from "./travel.js";

/** The most that a meal may add to the day's travel, in minutes. */
const LONGEST_DETOUR = { lunch: 13, dinner: 28 };
/** In minutes of detour: what a named restaurant is worth, what the hotel's own streets lack, and the cost of going back. */
const APPEAL = { restaurant: 14, area: 0, base: -12 };
const LONGEST_WAY_HOME = 45;
const REPEAT_MINUTES = 9;
const IMBALANCE_ALLOWED = 70;
const MOST_TRIES = 3;

export interface Dining {
  options: Eatery[];
  /** How often the trip has been to each so far. */
  used: Map<string, number>;
  /** On a day that must stay as it was, each meal's eatery in order. */
  kept: string[] | null;
}

export function eateriesOf({ town, base, restaurants }: Stay): Eatery[] {
  return [
    ...restaurants.map(({ why, ...restaurant }): Eatery => ({ ...restaurant, kind: "restaurant", note: why })),
    ...town.eat.map((area, index): Eatery => ({ ...area, id: `${town.id}#${index}`, kind: "area", hours: null })),
    { ...base, id: `${town.id}#base`, kind: "base", note: "", hours: null },
  ];
}

/**
 * Gives each meal the best eatery on the way, and the day its shortest order through them. An eatery is passed over if
 * the day would be late, or if that order would empty the morning or the afternoon. A meal with none stays by the stop before it.
 */
export function placeMeals(order: DayTask[], frame: Frame, dining: Dining): DayTask[] {
  const lopsided = lopsidedness(
    frame,
    order.flatMap((task) => task.place ?? []),
  );
  const imbalance = (tasks: DayTask[]) => {
    const lunch = tasks.findIndex((task) => task.meal === "lunch");
    return lunch < 0 ? 0 : lopsided(tasks.slice(0, lunch).reduce((sum, task) => sum + task.minutes, 0));
  };

  let placed = order;
  for (const [count, task] of order.filter((each) => each.meal !== undefined).entries()) {
    const [position, kept] = [placed.indexOf(task), dining.kept?.[count]];
    const eateries =
      kept === undefined
        ? rankEateries(task, placed, position, frame, dining)
        : dining.options.filter(({ id }) => id === kept);
    const attempts = eateries
      .map((eatery) => placed.with(position, { ...task, eatery, at: eatery, starts: startsAt(eatery, task, frame) }))
      .filter((attempt) => timeInOrder(attempt, frame));
    for (const attempt of attempts.slice(0, MOST_TRIES)) {
      const shortest = bestOrder(attempt, frame);
      if (!shortest || imbalance(shortest) > imbalance(order) + IMBALANCE_ALLOWED) continue;
      placed = shortest;
      break;
    }
  }
  return shortenedWithMealsPinned(placed, frame);
}

/** A meal with no eatery may also be eaten just before the stop that it is near, which now and then allows a shorter order. */
function shortenedWithMealsPinned(order: DayTask[], frame: Frame): DayTask[] {
  if (order.every((task) => task.at)) return order;
  const travel = (tasks: DayTask[]) => {
    const path = [frame.origin, ...tasks.flatMap((task) => task.at ?? []), frame.origin];
    return path.reduce((sum, at, index) => sum + legBetween(path[index - 1] ?? at, at, frame.mobility).minutes, 0);
  };
  const pinned = bestOrder(
    (timeInOrder(order, frame) ?? []).map(({ task, at }) => ({ ...task, at })),
    frame,
  );
  return pinned && travel(pinned) < travel(order) ? pinned : order;
}

function rankEateries({ meal }: MealTask, order: DayTask[], position: number, frame: Frame, { options, used }: Dining) {
  const before = order.slice(0, position).findLast((task) => task.at)?.at ?? frame.origin;
  const after = order.slice(position + 1).find((task) => task.at)?.at ?? frame.origin;
  const minutes = (from: Point, to: Point) => legBetween(from, to, frame.mobility).minutes;
  const direct = minutes(before, after);
  const isFarFromBed = (eatery: Eatery) => meal === "dinner" && minutes(eatery, frame.origin) > LONGEST_WAY_HOME;

  return options
    .map((eatery) => {
      const detour = minutes(before, eatery) + minutes(eatery, after) - direct;
      const visits = (used.get(eatery.id) ?? 0) + (order.some((task) => task.meal && task.eatery === eatery) ? 2 : 0);
      return { eatery, detour, visits, cost: detour - APPEAL[eatery.kind] + visits * REPEAT_MINUTES };
    })
    .filter(
      ({ eatery, detour, visits }) =>
        detour <= LONGEST_DETOUR[meal] && !isFarFromBed(eatery) && !(visits && eatery.kind === "restaurant"),
    )
    .sort((a, b) => a.cost - b.cost)
    .map(({ eatery }) => eatery);
}

/** A restaurant is named only for times at which it is known to be open. */
function startsAt(eatery: Eatery, task: MealTask, { when }: Frame): Span[] {
  if (eatery.kind !== "restaurant") return task.starts;
  const open = openingOn(eatery, when)?.open ?? [];
  return overlap(
    open.map(([from, to]) => [upToMark(from), downToMark(to - task.minutes)]),
    task.starts,
  );
}
