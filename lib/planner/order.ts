import type { Point } from "../core/geo.js";
import type { Span } from "../core/place.js";
import type { Leg } from "../core/result.js";
import type { Frame } from "./frames.js";
import { earliestStart, latestStart, NEVER } from "./solver/problem.js";
import { legBetween, upToMark } from "./travel.js";

/** Something to fit into a frame. */
export interface Task {
  /** Null for a meal that is eaten wherever the party then is. */
  at: Point | null;
  minutes: number;
  starts: Span[];
  /** The start that it moves towards when the day has slack; null keeps it as early as it can be. */
  ideal: number | null;
  /** How ill a start suits it, after tasks of `minutesBefore` in all. This decides only between orders that travel equally far. */
  unease(start: number, minutesBefore: number): number;
}

export interface Timed<Item extends Task> {
  task: Item;
  at: Point;
  leg: Leg;
  start: number;
  end: number;
}

/** A minute of travel outweighs all of a day's smaller discomforts together. */
const TRAVEL_WEIGHT = 100_000;
const KM_WEIGHT = 20;
/** A wait this long before something early in the day is better spent in bed. */
const IDLE_MINUTES = 15;

/** The order with the least travel, by branch and bound over all orders. Null when none keeps every window. */
export function bestOrder<Item extends Task>(tasks: Item[], frame: Frame): Item[] | null {
  const spots = [...tasks.map((task) => task.at ?? frame.origin), frame.origin];
  const home = tasks.length;
  const legs = spots.map((from) => spots.map((to) => legBetween(from, to, frame.mobility)));
  const leg = (from: number, to: number) => legs[from]?.[to] as Leg;
  const nearest = tasks.map((task, to) =>
    task.at
      ? Math.min(...spots.map((_, from) => (from === to || tasks[from]?.at === null ? NEVER : leg(from, to).minutes)))
      : 0,
  );
  const lastStarts = tasks.map((task) => latestStart(task.starts, NEVER));

  const reached = new Map<number, [now: number, cost: number][]>();
  const path: Item[] = [];
  let best: { cost: number; order: Item[] | null } = { cost: Infinity, order: null };

  function extend(done: number, here: number, now: number, busy: number, cost: number, travelLeft: number): void {
    if (path.length === tasks.length) {
      const back = leg(here, home);
      const total = cost + back.minutes * TRAVEL_WEIGHT + back.km * KM_WEIGHT;
      if (now + upToMark(back.minutes) <= frame.until && total < best.cost) best = { cost: total, order: [...path] };
      return;
    }
    if (cost + travelLeft * TRAVEL_WEIGHT >= best.cost) return;
    if (lastStarts.some((last, index) => last < now && !(done & (1 << index)))) return;
    const key = done * spots.length + here;
    const rivals = reached.get(key) ?? [];
    if (rivals.some(([time, spent]) => time <= now && spent <= cost)) return;
    reached.set(key, [...rivals, [now, cost]]);

    tasks.forEach((task, index) => {
      if (done & (1 << index)) return;
      const there = task.at ? index : here;
      const { minutes, km } = leg(here, there);
      const start = earliestStart(task.starts, now + upToMark(minutes));
      if (start === NEVER) return;
      path.push(task);
      const spent = cost + minutes * TRAVEL_WEIGHT + km * KM_WEIGHT + task.unease(start, busy);
      extend(
        done | (1 << index),
        there,
        start + task.minutes,
        busy + task.minutes,
        spent,
        travelLeft - (nearest[index] ?? 0),
      );
      path.pop();
    });
  }

  extend(
    0,
    home,
    frame.earliest,
    0,
    0,
    nearest.reduce((sum, minutes) => sum + minutes, 0),
  );
  return best.order;
}

/** Times tasks in a given order, each as early as it can be. Null when one is late. */
export function timeInOrder<Item extends Task>(tasks: Item[], frame: Frame): Timed<Item>[] | null {
  let [here, now] = [frame.origin, frame.earliest];
  const timed = tasks.map((task) => {
    const at = task.at ?? here;
    const leg = legBetween(here, at, frame.mobility);
    const start = earliestStart(task.starts, now + upToMark(leg.minutes));
    [here, now] = [at, start + task.minutes];
    return { task, at, leg, start, end: now };
  });
  return now + upToMark(legBetween(here, frame.origin, frame.mobility).minutes) <= frame.until ? timed : null;
}

/**
 * Spends a day's waiting well. Whatever has an ideal time moves towards it, and whatever comes before the task
 * at `anchor` (lunch, as a rule) closes up to it, so that the day starts later instead of standing idle.
 */
export function easeTimes<Item extends Task>(timed: Timed<Item>[], frame: Frame, anchor: number): Timed<Item>[] {
  const last = timed.at(-1);
  let endBy = frame.until - (last ? upToMark(legBetween(last.at, frame.origin, frame.mobility).minutes) : 0);
  const eased = [...timed];
  for (const [index, stop] of [...timed.entries()].reverse()) {
    const { task } = stop;
    const room = endBy - task.minutes;
    const closesUp = index < anchor && room - stop.start > IDLE_MINUTES;
    const wanted = closesUp ? room : index === anchor ? stop.start : Math.min(room, task.ideal ?? 0);
    const start = Math.max(stop.start, latestStart(task.starts, wanted));
    eased[index] = { ...stop, start, end: start + task.minutes };
    endBy = start - upToMark(stop.leg.minutes);
  }
  return eased;
}
