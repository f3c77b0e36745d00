import { isDeepStrictEqual } from "node:util";
import { DAY_MS } from "../core/calendar.js";
import { toTime } from "../core/clock.js";
import { visitsOf } from "../core/timetable.js";
import type { Trip } from "../core/trip.js";
import { contextFor } from "../plan/brief.js";
import type { Plan, PlanDay } from "../plan/plan.js";
import { dayByDay } from "../planner/brief.js";
import type { Estimate } from "../planner/cost.js";
import type { Words } from "../words/words.js";
import { estimateOf } from "./cost.js";
import type { Showing } from "./showing.js";

const TRIP_FIELDS: Record<keyof Words["tripFields"], (keyof Trip)[]> = {
  party: ["travellers", "adults", "childCount", "childAges", "children", "rooms", "limitedWalking"],
  budget: ["budget", "prepaid", "currency"],
  pace: ["pace", "lateStart"],
  wishes: ["interests", "avoid", "diet", "wishes"],
  ends: ["origin", "arriveAt", "leaveFrom", "loop", "arrivalTime", "departureTime"],
  transport: ["transport"],
};

/** How a plan differs from the one before, read from the two plans alone. */
export function changesFrom(before: Plan, estimate: Estimate | null, show: Showing): string[] {
  const { plan, words } = show;
  if (before.id !== plan.id) return [words.newTrip];
  const changes = [
    ...tripChanges(before, show),
    ...fixedChanges(before, show),
    ...dayChanges(before, show),
    ...costChanges(before, estimate, show),
  ];
  const main = plan.prose.opening === before.prose.opening ? [] : withoutSlight(changes, show);
  if (changes.length) return [...new Set(main.length ? main : changes)];
  // The traveller has fixed a day as it already was.
  const fixedOn = ({ holds, days }: Plan, index: number) => [
    holds.filter(({ day }) => day === index),
    days[index]?.shaped,
  ];
  const kept = [...plan.days.keys()].filter(
    (index) => !isDeepStrictEqual(fixedOn(plan, index), fixedOn(before, index)),
  );
  if (kept.length) return kept.map((index) => words.keptAsItIs(index + 1));
  return [
    isDeepStrictEqual(before.trip, plan.trip) ? words.nothingChanged : words.tripChanged([words.tripFields.wishes]),
  ];
}

/** Where a model has told of the change, new times, meals and wishes add nothing to the other lines. */
function withoutSlight(changes: string[], { plan, words }: Showing): string[] {
  const slight = [
    words.tripChanged([words.tripFields.wishes]),
    ...plan.days.flatMap((_, index) => [words.dayRetimed(index + 1), words.mealsChanged(index + 1)]),
  ];
  return changes.filter((line) => !slight.includes(line));
}

function tripChanges(before: Plan, { plan, facts, context, words }: Showing): string[] {
  const [old, { trip }] = [before.trip, plan];
  // With no month given, a Christmas market or the tulips settle it.
  const [oldMonth, month] = [contextFor(before, facts), context].map(({ brief }) => brief.trip.month);
  const fields = (Object.keys(TRIP_FIELDS) as (keyof typeof TRIP_FIELDS)[]).filter((group) =>
    TRIP_FIELDS[group].some((field) => !isDeepStrictEqual(old[field], trip[field])),
  );
  const moved = plan.stays.filter(({ id, base }) =>
    before.stays.some((stay) => stay.id === id && !isDeepStrictEqual(stay.base, base)),
  );
  return [
    trip.startDate !== old.startDate && (trip.startDate ? words.nowStarts(trip.startDate) : words.noLongerDated),
    !trip.startDate && month !== oldMonth && (month ? words.nowInMonth(month) : words.noLongerDated),
    fields.length > 0 && words.tripChanged(fields.map((group) => words.tripFields[group])),
    ...moved.map(({ name, base }) => words.baseChanged(name, base.name || words.townCentre(name))),
  ].filter((line) => line !== false);
}

/** Bookings and busy hours are told apart by their dates where there are any, since a shift changes their days and nothing else. */
function fixedChanges(before: Plan, { plan, words }: Showing): string[] {
  const offset = (each: Plan) =>
    before.trip.startDate && plan.trip.startDate ? Date.parse(each.trip.startDate ?? "") / DAY_MS : null;
  const when = (each: Plan, day: number | null, isDated: boolean) =>
    day === null ? null : isDated && offset(each) !== null ? day + (offset(each) ?? 0) : each.days[day]?.key;
  const times = (each: Plan) =>
    new Map(
      each.holds.flatMap((hold) =>
        hold.start === null
          ? []
          : [[`${hold.place} ${hold.by === "booking" && when(each, hold.day, true)} ${hold.start}`, hold]],
      ),
    );
  const blocks = (each: Plan) =>
    new Map(each.blocks.map((block) => [JSON.stringify({ ...block, day: when(each, block.day, true) }), block]));
  const journeys = (each: Plan) =>
    new Map(
      each.stays.flatMap(({ id, name, booked }, position) => {
        const day = dayByDay(each.stays.slice(0, position)).length;
        return booked
          ? [[JSON.stringify([id, booked.leaves, booked.arrives, booked.mode, when(each, day, true)]), { day, name }]]
          : [];
      }),
    );
  const only = <Item>(these: Map<string, Item>, those: Map<string, Item>) =>
    [...these].flatMap(([key, item]) => (those.has(key) ? [] : [item]));
  const stopOf = (id: string) =>
    plan.days.flatMap(({ stops }) => stops).find((stop) => stop.kind !== "busy" && stop.id === id);

  const fixed = only(times(plan), times(before));
  const freed = only(times(before), times(plan)).filter(({ place }) => !fixed.some((hold) => hold.place === place));
  const goneMeals = freed.flatMap(({ place, meal }) =>
    meal
      ? before.days
          .flatMap(({ stops }) => stops)
          .filter((stop) => stop.kind === "meal" && stop.id === place)
          .slice(0, 1)
      : [],
  );
  return [
    ...fixed.flatMap(({ day, place, start }) =>
      stopOf(place) ? words.nowFixed(day + 1, stopOf(place)?.name ?? "", toTime(start ?? 0)) : [],
    ),
    ...new Set(
      [...freed.flatMap(({ place }) => stopOf(place) ?? []), ...goneMeals].map(({ name }) => words.noLongerFixed(name)),
    ),
    ...only(journeys(plan), journeys(before)).map(({ day, name }) => words.journeyRetimed(day + 1, name)),
    ...only(blocks(before), blocks(plan)).map(({ label }) => words.busyRemoved(label)),
    ...only(blocks(plan), blocks(before)).map(({ day, label, start, end }) =>
      words.busyAdded(day === null ? null : day + 1, label, toTime(start), toTime(end)),
    ),
  ];
}

function dayChanges(before: Plan, { plan, context, words }: Showing): string[] {
  // A rest or a chore that a model words anew is no sight gained or lost.
  const pauses = [...before.own, ...plan.own].filter(({ category }) => category === "neighbourhood");
  const sights: typeof visitsOf = (day) => visitsOf(day).filter(({ id }) => !pauses.some((pause) => pause.id === id));
  const names = (day: PlanDay | undefined) => (day ? sights(day).map(({ name }) => name) : []);
  const earlier = (day: PlanDay) => before.days.find(({ key }) => key === day.key);
  const later = (day: PlanDay) => plan.days.find(({ key }) => key === day.key);
  const left = before.days.flatMap((day) => names(day).filter((name) => !names(later(day)).includes(name)));
  const arrived = plan.days.flatMap((day) => names(day).filter((name) => !names(earlier(day)).includes(name)));

  const removed = before.days.flatMap((day, index) => (later(day) ? [] : words.dayRemoved(index + 1)));
  const changed = plan.days.flatMap((day, index) => {
    const [old, number] = [earlier(day), index + 1];
    if (old === day) return [];
    if (!old) return words.dayAdded(number, day.dayTrip ?? context.days[index]?.stay.town.name ?? "", names(day));
    const dropped = names(old).filter((name) => !names(day).includes(name) && !arrived.includes(name));
    const come = names(day).filter((name) => !names(old).includes(name));
    const [moved, added] = [come.filter((name) => left.includes(name)), come.filter((name) => !left.includes(name))];
    const lines = [
      dropped.length > 0 && words.sightsRemoved(number, dropped),
      added.length > 0 && words.sightsAdded(number, added),
      moved.length > 0 && words.sightsMoved(number, moved),
    ].filter((line) => line !== false);
    const isSameSights = isDeepStrictEqual(names(old).sort(), names(day).sort());
    return [
      ...journeyChange(old, day, number, words),
      ...(isSameSights ? timeChanges(old, day, sights, number, words) : lines),
    ];
  });
  return [...removed, ...changed];
}

function journeyChange(old: PlanDay, day: PlanDay, number: number, words: Words): string[] {
  const [was, is] = [old, day].map(({ stops }) =>
    stops.find((stop) => stop.kind === "transfer" && stop.id === "journey"),
  );
  const isSame = was && is && was.start === is.start && was.end === is.end && was.name === is.name;
  return is && !isSame ? [words.journeyRetimed(number, is.name)] : [];
}

function timeChanges(old: PlanDay, day: PlanDay, sights: typeof visitsOf, number: number, words: Words): string[] {
  const [was, is] = [sights(old), sights(day)];
  if (was.some(({ name }, position) => name !== is[position]?.name))
    return [
      words.dayReordered(
        number,
        is.map(({ name }) => name),
      ),
    ];
  const shown = ({ stops }: PlanDay, meals: boolean) =>
    JSON.stringify(
      stops
        .filter(({ kind }) => (kind === "meal") === meals)
        .map(({ name, start, end, leg }) => [name, start, end, leg.minutes]),
    );
  if (shown(old, false) !== shown(day, false)) return is.length ? [words.dayRetimed(number)] : [];
  return shown(old, true) === shown(day, true) ? [] : [words.mealsChanged(number)];
}

function costChanges(before: Plan, estimate: Estimate | null, { plan, facts, context, words }: Showing): string[] {
  const old = before === plan ? estimate : estimateOf(before, facts);
  if (!old || !estimate) return [];
  const { money } = words.formats;
  const [from, to] = [
    money(old.total, contextFor(before, facts).brief.currency),
    money(estimate.total, context.brief.currency),
  ];
  return [
    ...(from === to ? [] : [words.costChanged(from, to)]),
    ...(old.level === estimate.level ? [] : [words.levelChanged(estimate.level)]),
  ];
}
