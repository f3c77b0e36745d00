import type { Town } from "../../core/destination.js";
import { namedBy, namedExactly } from "../../core/names.js";
import { Problem } from "../../core/problem.js";
import { type Edit, MAX_DAYS } from "../../core/trip.js";
import { findDestination } from "../../guide/lookup.js";
import { dayByDay, type Stay } from "../../planner/brief.js";
import { changesLength, reshape } from "../../planner/revise/reshape.js";
import { offers } from "../owner.js";
import type { PlanRecord } from "../thread/memory.js";
import type { Setting } from "./briefing.js";

export interface Rerouted {
  stays: PlanRecord["stays"];
  /** Each day's index in the plan before; null for a new day. */
  was: (number | null)[];
  /** Those that are left to make, with their days renumbered. */
  edits: Edit[];
  refused: Edit[];
}

interface Sorted {
  edits?: Edit[];
  further?: PlanRecord["stays"];
  refused?: Edit[];
}

/** Applies the edits that add or remove days, or else a new length. `stays` are the record's, as the planner has them. */
export function reroute(
  before: PlanRecord,
  stays: Stay[],
  asked: Edit[],
  days: number | null,
  setting: Setting,
): Rerouted {
  const sorted = asked.map((edit) => sortOut(edit, stays, setting));
  const edits = sorted.flatMap((each) => each.edits ?? []);
  const further = sorted.flatMap((each) => each.further ?? []);

  const slots = reshape(stays, edits, further.length ? null : days);
  const was = [...slots.map((slot) => slot.was), ...dayByDay(further).map(() => null)];
  if (was.length > MAX_DAYS) {
    throw new Problem("invalid_request", `That would make ${was.length} days, and the longest plan is ${MAX_DAYS}.`);
  }
  const kept = before.stays.map((stay, position) => ({
    ...stay,
    days: slots.filter((slot) => slot.stay === stays[position]).length,
  }));
  // A day that has gone becomes day 0, which no edit can be made on.
  const renumber = (day: number | null) => (day && day <= before.layout.length ? was.indexOf(day - 1) + 1 : day);
  return {
    stays: [...kept.filter((stay) => stay.days), ...further],
    was,
    edits: edits.filter((edit) => !changesLength(edit)).map((edit) => ({ ...edit, day: renumber(edit.day) })),
    refused: sorted.flatMap((each) => each.refused ?? []),
  };
}

/** Days "in" a town that is not on the route extend the route; a day "for" a sight or a day trip is a day with it added. */
function sortOut(edit: Edit, stays: Stay[], setting: Setting): Sorted {
  const { op, place, day, count } = edit;
  const towns = stays.map((stay) => stay.town);
  const [town] = namedExactly(place ?? "", towns);
  if (town && (op === "remove" || op === "swap")) return leaveOut(edit, town, stays, setting);
  if (town && op !== "add" && !changesLength(edit)) return { refused: [edit] };
  if (town && op === "add") return { edits: [{ ...edit, op: "add_days" }] };
  if (!changesLength(edit)) return { edits: [edit] };
  if (op === "remove_days" && (day ?? 0) > dayByDay(stays).length) return { refused: [edit] };
  if (!place || namedBy(place, towns).length) return { edits: [edit] };
  if (op === "remove_days") return { refused: [edit] };

  const host = towns.find((each) => namedBy(place, [...each.dayTrips, ...each.places]).length > 0);
  const id = baseNamed(place, setting);
  if (id && (!host || (count ?? 1) > 1)) return { further: [{ id, days: count ?? 1, arriveBy: null }] };
  return host
    ? {
        edits: [
          { ...edit, place: host.name },
          { ...edit, op: "add", day: null },
        ],
      }
    : { refused: [edit] };
}

/** A town's name means the town, not the Tower of London. Its days go, or go to the town that it is swapped for. */
function leaveOut(edit: Edit, town: Town, stays: Stay[], setting: Setting): Sorted {
  const days = dayByDay(stays).flatMap((stay, index) => (stay.town === town ? index + 1 : []));
  const id = edit.op === "swap" ? baseNamed(edit.want ?? "", setting) : undefined;
  if (days.length === dayByDay(stays).length || (edit.op === "swap" && !id)) return { refused: [edit] };
  return {
    edits: days.map((day) => ({ ...edit, op: "remove_days", place: null, day })),
    further: id ? [{ id, days: days.length, arriveBy: null }] : [],
  };
}

function baseNamed(name: string, { guide, owner }: Setting): string | undefined {
  const found = findDestination(guide.index(), { name, country: null });
  return found?.kind === "destination" && offers(owner, guide.index(), found.entry) ? found.entry.id : undefined;
}
