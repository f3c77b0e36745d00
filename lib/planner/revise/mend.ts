import type { Place } from "../../core/place.js";
import type { TripDay } from "../frames.js";
import type { Board } from "./board.js";

/** After a change of dates, times or hotel, makes every day work again with as little change as it takes. */
export function mend(board: Board): void {
  const { days, wishes } = board.desk;
  const homeless: Place[] = [];
  const thinned: TripDay[] = [];
  for (const day of days) {
    if (board.load(day) !== null || tradeDays(board, day)) continue;
    homeless.push(...shed(board, day));
    thinned.push(day);
  }
  for (const place of homeless) rehome(board, place, place.rank === 1);
  for (const place of wishes.required) if (!board.dayOf(place)) rehome(board, place, true);
  for (const day of thinned) while (board.addBest(day, () => true, day.frame.maxLoad));
}

/** Finds a sight another day. Any unmissable one that it displaces takes a day with room, if there is one. */
function rehome(board: Board, place: Place, mayDisplace: boolean): void {
  const { days, brief } = board.desk;
  const displaced = board.dayOf(place) ? [] : board.insert(place, days, mayDisplace);
  const inTown = (other: Place) => brief.stays.some(({ town }) => town.places.includes(other));
  for (const other of displaced ?? []) if (other.rank === 1 && inTown(other)) board.insert(other, days, false);
}

/** Swapping two whole days keeps both their neighbourhoods together. */
function tradeDays(board: Board, day: TripDay): boolean {
  const mine = board.on(day);
  const partner = board.desk.days
    .filter((other) => other !== day && other.stay === day.stay && other.whole && day.whole)
    .sort((a, b) => Math.abs(a.index - day.index) - Math.abs(b.index - day.index))
    .find((other) => board.load(other, mine) !== null && board.load(day, board.on(other)) !== null);
  if (!partner) return false;
  board.set(day, board.on(partner));
  board.set(partner, mine);
  return true;
}

/** Keeps the best of a day's sights that still fit, and returns the rest. */
function shed(board: Board, day: TripDay): Place[] {
  const { dayTrip, places } = board.on(day);
  const kept: Place[] = [];
  for (const place of places.toSorted((a, b) => board.score(day, b) - board.score(day, a))) {
    if (board.load(day, { dayTrip, places: [...kept, place] }) !== null) kept.push(place);
  }
  board.set(day, { dayTrip, places: kept });
  return places.filter((place) => !kept.includes(place));
}
