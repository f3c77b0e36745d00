import { placesOf } from "../../core/destination.js";
import type { Place } from "../../core/place.js";
import type { Edit } from "../../core/trip.js";
import type { TripDay } from "../frames.js";
import { kindTest, wantTest } from "../kinds.js";
import { loadOf } from "../tasks.js";
import { findSight } from "../wishes.js";
import type { Board } from "./board.js";

/** An edit with its day and its sights looked up. */
export interface Move extends Omit<Edit, "day"> {
  days: TripDay[];
  /** The planned sights that `place` names. */
  targets: Place[];
}

/** A lighter day has at most this share of its load, and a fuller one this many minutes more. */
const LIGHTER = 0.8;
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
    const left = board.on(day).places.length;
    if (left === 1 || (board.load(day) ?? 0) <= before * LIGHTER || (left < count && place.rank === 1)) break;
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
  const test = wantTest(phrase);
  const options = [...new Set(days.flatMap((day) => [...board.desk.scores(day.stay)]))]
    .filter(([place]) => test(place) && !board.dayOf(place))
    .sort((a, b) => b[1] - a[1]);
  return options.some(([place]) => board.insert(place, days, true));
}

function relocate(board: Board, place: Place, days: TripDay[]): boolean {
  const from = board.dayOf(place);
  const before = [...board.held];
  board.drop(place);
  const displaced = board.insert(
    place,
    days.filter((day) => day !== from),
    true,
  );
  if (!displaced) board.held.splice(0, before.length, ...before);
  // What it pushed out may have the room that it left, but no third day is disturbed.
  for (const other of displaced ?? []) if (from?.stay.town.places.includes(other)) board.insert(other, [from], false);
  return displaced !== null;
}

/** A sight goes only if something can take its place. */
export function replace(board: Board, targets: Place[], want: string | null): boolean {
  const named = want ? sightNamed(board, want) : null;
  const wanted = wantTest(want ?? "");
  const done = targets.map((place) => {
    const day = board.dayOf(place);
    if (!day) return false;
    const [before, load] = [[...board.held], board.load(day) ?? 0];
    board.drop(place);
    const fresh = (other: Place) => !targets.includes(other) && wanted(other);
    const replaced = named
      ? !board.dayOf(named) && (relocate(board, named, [day]) || relocate(board, named, board.desk.days))
      : top(board, day, fresh, load + 20) || Boolean(board.addBest(day, fresh, load + loadOf(place) + 60));
    if (!replaced) board.held.splice(0, before.length, ...before);
    return replaced;
  });
  return done.includes(true);
}

/** Null for a kind of place, such as "a museum". */
function sightNamed({ desk }: Board, phrase: string): Place | null {
  const towns = desk.brief.stays.map((stay) => stay.town);
  return kindTest(phrase)
    ? null
    : findSight(
        phrase,
        towns.flatMap(placesOf),
        towns.flatMap((town) => town.dayTrips),
      );
}

/** Each day's dearest ticket that was not asked for. The unmissable go only when nothing else is paid for. */
function dearest(board: Board): Place[] {
  const byDay = board.desk.days.map((day) =>
    board
      .spare(day)
      .filter((place) => place.price)
      .sort((a, b) => (b.price ?? 0) - (a.price ?? 0)),
  );
  const lesser = byDay.flatMap((paid) => paid.find((place) => place.rank > 1) ?? []);
  return lesser.length ? lesser : byDay.flatMap((paid) => paid.slice(0, 1)).slice(-1);
}
