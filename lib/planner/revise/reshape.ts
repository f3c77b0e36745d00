import { namedBy } from "../../core/names.js";
import type { Edit } from "../../core/trip.js";
import { dayByDay, type Stay } from "../brief.js";
import { shareDays } from "../route.js";

/** A day of the changed trip: its stay, and which day of the old plan it is (null for a new one). */
export interface Slot {
  stay: Stay;
  was: number | null;
}

export function changesLength({ op }: Edit): boolean {
  return op === "add_days" || op === "remove_days";
}

/** Adds and removes days, as the edits say or else to reach `days`. The last day left is never removed. */
export function reshape(stays: Stay[], edits: Edit[], days: number | null): Slot[] {
  let slots: Slot[] = dayByDay(stays).map((stay, was) => ({ stay, was }));
  const lengthEdits = edits.filter(changesLength);

  for (const { op, day, place, count } of lengthEdits) {
    const [town] = place
      ? namedBy(
          place,
          stays.map((stay) => stay.town),
        )
      : [];
    const named = stays.find((stay) => stay.town === town);
    if (op === "remove_days" && day) {
      slots = slots.filter((slot) => slot.was !== day - 1 || slots.length === 1);
      continue;
    }

    for (let step = 0; step < (count ?? 1); step++)
      slots = op === "add_days" ? grow(slots, named) : shrink(slots, named);
  }
  if (lengthEdits.length || !days) return slots;
  while (slots.length < days) slots = grow(slots);
  while (slots.length > days) slots = shrink(slots);
  return slots;
}

function grow(slots: Slot[], stay = slots.at(-1)?.stay): Slot[] {
  if (!stay) return slots;
  return slots.toSpliced(slots.findLastIndex((slot) => slot.stay === stay) + 1, 0, { stay, was: null });
}

/** With no town named, the day comes from whichever has the most to spare. */
function shrink(slots: Slot[], named?: Stay): Slot[] {
  const stays = [...new Set(slots.map((slot) => slot.stay))];
  const fair = shareDays(
    stays.map(({ town }) => ({ fixed: null, least: town.days.min, ideal: town.days.ideal })),
    slots.length - 1,
  );
  const spare = stays.findLast((stay, index) => slots.filter((slot) => slot.stay === stay).length > (fair[index] ?? 0));
  const last = slots.findLastIndex((slot) => slot.stay === (named ?? spare ?? stays.at(-1)));
  return slots.length > 1 && last >= 0 ? slots.toSpliced(last, 1) : slots;
}
