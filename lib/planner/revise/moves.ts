import type { Place } from "../../core/place.js";
import type { Edit } from "../../core/trip.js";
import type { TripDay } from "../frames.js";
import { interestTest, kindTest } from "../kinds.js";
import { loadOf } from "../tasks.js";
import { findSight, placesOf } from "../wishes.js";
import type { Board } from "./board.js";
import { rehome } from "./mend.js";

/** An edit with its day and its sights looked up. */
export interface Move extends Omit<Edit, "day"> {
  days: TripDay[];
  /** The planned sights that `place` names. */
  targets: Place[];
}

/** A lighter day has at most this share of its load, and a fuller one this many minutes more. */
const LIGHTER = 0.75;
const FULLER_MINUTES = 200;

/** Returns whether it could be done. */
export function applyMove(board: Board, move: Move): boolean {
  const onEach = (change: (day: TripDay) => boolean) => move.days.map(change).includes(true);
  switch (move.op) {
    case "lighten":
      return onEach((day) => lighten(board, day));
    case "fill":
      return onEach((day) => top(board, day, () => true, (board.load(day) ?? 0) + FULLER_MINUTES));
    case "add":
      return add(board, move.place ?? move.want ?? "", move.days);
    case "move":
      return move.targets.map((place) => relocate(board, place, move.days)).includes(true);
    case "remove":
      for (const place of move.targets) board.drop(place);
      return move.targets.length > 0;
    case "swap":
      return replace(board, move.targets, move.want);
    case "cheaper":
      return replace(board, dearest(board), "free");
    default:
      return false;
  }
}

function lighten(board: Board, day: TripDay): boolean {
  const [count, before] = [board.on(day).places.length, board.load(day) ?? 0];
  for (const place of board.spare(day)) {
    if (board.on(day).places.length === 1 || (board.load(day) ?? 0) <= before * LIGHTER) break;
    board.drop(place);
  }
  return board.on(day).places.length < count;
}

function top(board: Board, day: TripDay, test: (place: Place) => boolean, maxLoad: number): boolean {
  const count = board.on(day).places.length;
  while (board.addBest(day, test, maxLoad));
  return board.on(day).places.length > count;
}

function add(board: Board, phrase: string, days: TripDay[]): boolean {
  const named = sightNamed(board, phrase);
  if (named) return board.dayOf(named) && days.length > 1 ? false : relocate(board, named, days);
  const test = interestTest(phrase);
  const options = [...new Set(days.flatMap((day) => [...board.desk.scores(day.stay)]))]
    .filter(([place]) => test(place) && !board.dayOf(place))
    .sort((a, b) => b[1] - a[1]);
  return options.some(([place]) => rehome(board, place, true, days));
}

function relocate(board: Board, place: Place, days: TripDay[]): boolean {
  const from = board.dayOf(place);
  const before = [...board.held];
  board.drop(place);
  if (
    rehome(
      board,
      place,
      true,
      days.filter((day) => day !== from),
    )
  )
    return true;
  board.held.splice(0, before.length, ...before);
  return false;
}

/** A sight goes only if something can take its place. */
export function replace(board: Board, targets: Place[], want: string | null): boolean {
  const named = want ? sightNamed(board, want) : null;
  const wanted = want ? (kindTest(want) ?? interestTest(want)) : () => true;
  const done = targets.map((place) => {
    const day = board.dayOf(place);
    if (!day) return false;
    const [before, load] = [[...board.held], board.load(day) ?? 0];
    board.drop(place);
    const fresh = (other: Place) => !targets.includes(other) && wanted(other);
    const replaced = named
      ? relocate(board, named, [day]) || rehome(board, named, true)
      : top(board, day, fresh, load + 20) || Boolean(board.addBest(day, fresh, load + loadOf(place) + 60));
    if (!replaced) board.held.splice(0, before.length, ...before);
    return replaced;
  });
  return done.includes(true);
}

/** Null for a kind of place, such as "a museum". */
export function sightNamed({ desk }: Pick<Board, "desk">, phrase: string): Place | null {
  const towns = desk.brief.stays.map((stay) => stay.town);
  return kindTest(phrase)
    ? null
    : findSight(
        phrase,
        towns.flatMap(placesOf),
        towns.flatMap((town) => town.dayTrips),
      );
}

/** Each day's dearest ticket, of those that were not asked for. */
function dearest(board: Board): Place[] {
  return board.desk.days.flatMap((day) =>
    board
      .spare(day)
      .filter((place) => place.price)
      .sort((a, b) => (b.price ?? 0) - (a.price ?? 0))
      .slice(0, 1),
  );
}
