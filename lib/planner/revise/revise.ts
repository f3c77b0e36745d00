import { placesOf } from "../../core/destination.js";
import { namedBy } from "../../core/names.js";
import type { Place } from "../../core/place.js";
import { type Edit, MAX_NAMES } from "../../core/trip.js";
import { arrange } from "../arrange.js";
import { type Brief, type DayLayout, dayByDay, type Stay } from "../brief.js";
import type { Level } from "../cost.js";
import { openDesk } from "../desk.js";
import { kindTest } from "../kinds.js";
import { finishPlan, type Plan } from "../plan.js";
import type { HeldDay } from "../timetable.js";
import { avoidedBy, findSight, readWishes } from "../wishes.js";
import { Board } from "./board.js";
import { mend } from "./mend.js";
import { applyMove, replace } from "./moves.js";

export interface Revision {
  /** With the wishes that the edits add or withdraw. */
  brief: Brief;
  plan: Plan;
  /** The edits that could not be made. */
  refused: Edit[];
}

/** A stored plan, as it was. */
export function restorePlan(brief: Brief, layout: DayLayout[]): Plan {
  return finishPlan(
    openDesk(brief, 0),
    heldDays(brief.stays, layout).flatMap((day) => day ?? []),
  );
}

/** Applies edits to a stored plan whose trip may have changed too. A null in `layout` is a new day. */
export function revisePlan(asked: Brief, layout: (DayLayout | null)[], edits: Edit[], level: Level): Revision {
  const held = heldDays(asked.stays, layout);
  const targets = new Map(edits.map((edit) => [edit, targetsOf(edit, held)]));
  const brief = withWishes(asked, targets, level);
  const desk = openDesk(brief, brief.trip.style === "budget" ? 1 : 0);
  const board = new Board(desk, arrange(desk, held));

  const refused = edits.filter((edit) => {
    // Above the lowest standard, the same sights are made cheaper by a plainer room and meals.
    if (edit.op === "cheaper" && level > 0) return false;
    const days = desk.days.filter((day) => edit.day === null || day.index === edit.day - 1);
    return !applyMove(board, { ...edit, days, targets: targets.get(edit) ?? [] });
  });

  const ruledOut = board.planned().filter((place) => desk.wishes.ruledOut.has(place));
  replace(board, ruledOut, null);
  for (const place of ruledOut) board.drop(place);
  mend(board);
  return { brief, plan: finishPlan(desk, board.held), refused };
}

/** An id that the guide no longer has is looked up as a former name. */
function heldDays(stays: Stay[], layout: (DayLayout | null)[]): (HeldDay | null)[] {
  const taken = new Set<Place>();
  return dayByDay(stays).map(({ town }, index) => {
    const day = layout[index];
    if (!day) return null;
    const dayTrip = namedBy(day.dayTrip ?? "", town.dayTrips)[0] ?? null;
    const known = [...town.places, ...(dayTrip?.places ?? [])];
    const find = (id: string) =>
      known.find((place) => place.id === id) ?? namedBy(id.replace(/.*\//, ""), known)[0] ?? [];
    const places = [...new Set(day.places.flatMap(find))].filter((place) => !taken.has(place));
    for (const place of places) taken.add(place);
    return { dayTrip, places, meals: day.meals };
  });
}

function targetsOf({ op, day, place, want }: Edit, held: (HeldDay | null)[]): Place[] {
  if (!place || (op !== "remove" && op !== "swap" && op !== "move")) return [];
  const days = held.flatMap((each, index) =>
    each && (op === "move" || day === null || index === day - 1) ? each : [],
  );
  const planned = days.flatMap((each) => each.places);
  const dayTrips = days.flatMap((each) => each.dayTrip ?? []);
  const named = avoidedBy(place, planned, dayTrips).filter((each) => planned.includes(each));
  const several = kindTest(place) || namedBy(place, dayTrips).length;
  if (several && op !== "move") return want && !kindTest(want) && kindTest(place) ? named.slice(0, 1) : named;
  return [findSight(place, planned, dayTrips) ?? []].flat();
}

/** What was taken out stays out of later changes, and what was asked for by name stays in. */
function withWishes(brief: Brief, targets: Map<Edit, Place[]>, level: Level): Brief {
  const edits = [...targets.keys()];
  const gone = edits.flatMap((edit) => (edit.op === "move" ? [] : (targets.get(edit) ?? [])));
  const towns = brief.stays.map((stay) => stay.town);
  const isSight = (name: string) =>
    !kindTest(name) &&
    findSight(
      name,
      towns.flatMap(placesOf),
      towns.flatMap((town) => town.dayTrips),
    );
  const added = edits
    .flatMap(({ op, place, want }) => (op === "add" ? place : op === "swap" ? want : null) ?? [])
    .filter(isSight);
  const { mustSee } = readWishes(brief);
  const kept = brief.trip.mustSee.filter((name) => !gone.some((place) => place === mustSee.get(name)));

  const cheaper = edits.some((edit) => edit.op === "cheaper");
  const style = cheaper ? (level === 2 ? "mid" : "budget") : brief.trip.style;
  return {
    ...brief,
    trip: { ...brief.trip, style, mustSee: [...new Set([...kept, ...added])].slice(-MAX_NAMES) },
    choices: {
      ...brief.choices,
      excluded: [...new Set([...brief.choices.excluded, ...gone.map((place) => place.id)])],
    },
  };
}
