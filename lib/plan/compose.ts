import type { DayTrip } from "../core/destination.js";
import { pointOf } from "../core/geo.js";
import { NO_LEG, type TimedStop } from "../core/timetable.js";
import { isFromMap } from "../places/map-rows.js";
import type { OwnPlace } from "../places/own.js";
import type { Flaw } from "../planner/check/flaw.js";
import { type Item, timeComposed } from "../planner/composed.js";
import { aheadOn } from "../planner/daylight.js";
import type { TripDay } from "../planner/days.js";
import type { Position } from "../planner/ways.js";
import { contextFor } from "./brief.js";
import { withBookedLengths } from "./composed-bookings.js";
import { withEndsApart } from "./composed-ends.js";
import { type ComposedDay, type ComposedItem, toItems, withMustSees } from "./composed-items.js";
import { flawsOf, isSerious } from "./issues.js";
import { type Facts, type Hold, lengthOf, type Plan, type PlanDay, reasonKey } from "./plan.js";
import { revise } from "./revise.js";

const MOST_DROPPED = 15;
/** A model may choose a base that is on one of the day trips, so a day with no way this long is none. */
const OUTING_MINUTES = 20;
const MOST_CLOCK_MINUTES = 180;

/** Whether a day can be composed. One that changes its clocks by much, overnight or around a booking is left to the solver. */
export function isComposable({ journey, stay, part, fixed, timeZone }: TripDay): boolean {
  const ahead = journey ? aheadOn(part.when, journey.from.town.timeZone, stay.town.timeZone) : 0;
  const isPlain = timeZone === stay.town.timeZone && fixed.every(({ start }) => start === null);
  return !ahead || (isPlain && Math.abs(ahead) <= MOST_CLOCK_MINUTES);
}

/** A plan with only the traveller's own times left on these days. */
export function cleared(plan: Plan, indices: number[]): Plan {
  const isKept = ({ day, start, by }: Hold) => !indices.includes(day) || (start !== null && by !== "paste");
  const days = plan.days.map((day, index) => (indices.includes(index) ? { ...day, stops: [], dayTrip: null } : day));
  const holds = plan.holds.filter(isKept);
  const isUsed = ({ id }: OwnPlace) => [...holds, ...plan.blocks].some(({ place }) => place === id);
  return { ...plan, days, holds, own: plan.own.filter(isUsed) };
}

/**
 * Puts a model's days in a plan, and has the solver fill any that a new plan still lacks. The checker has the last word:
 * a stop that it faults is taken out, and a day that is still wrong is not composed at all.
 */
export function compose(plan: Plan, wanted: ComposedDay[], facts: Facts): { plan: Plan; composed: number[] } {
  const { days: tripDays, wishes } = contextFor(plan, facts);
  const booked = tripDays.flatMap(({ fixed }) => fixed.filter(({ start }) => start !== null));
  const mustSees = [...wishes.required].filter(({ id }) => !booked.some(({ place }) => place?.id === id));
  let days = withMustSees(wanted, mustSees, tripDays).filter(
    ({ index, items }) => items.length && tripDays[index] && isComposable(tripDays[index]),
  );
  for (;;) {
    const { plan: made, origins } = withComposed(plan, days, facts);
    const flaws = flawsOf(made, facts).filter(({ day }) => days.some(({ index }) => index === day));
    const faulted = flaws.flatMap(({ rule, stop, against }) => {
      const item = isSerious({ rule }) && [stop, against].map((each) => origins.get(each as TimedStop)).find(Boolean);
      return item || [];
    });
    const isOurs = ({ theirs, stop, day }: Flaw) =>
      !theirs || (stop?.kind === "transfer" && !tripDays[day]?.stay.booked);
    const broken = faulted.length ? [] : flaws.filter(isOurs).map(({ day }) => day);
    if (!faulted.length && !broken.length)
      return { plan: withDropped(made, wanted), composed: days.map(({ index }) => index) };
    days = days
      .map((day) => ({ ...day, items: day.items.filter((item) => !faulted.includes(item)) }))
      .filter(({ index, items }) => items.length && !broken.includes(index));
  }
}

/** A model's lines may speak of a sight that found no time, so the traveller is told of it. */
function withDropped(plan: Plan, wanted: ComposedDay[]): Plan {
  const known = [...plan.days.flatMap(({ stops }) => stops), ...plan.dropped].map(({ name }) => name);
  const sights = wanted
    .flatMap(({ items }) => items)
    .flatMap(({ what, kind }) => (!kind && typeof what === "object" && "id" in what ? what.name : []));
  const lost = [...new Set(sights)].filter((name) => !known.includes(name));
  const dropped = [...plan.dropped, ...lost.map((name) => ({ name, why: "no_time" as const }))];
  return { ...plan, dropped: dropped.slice(0, MOST_DROPPED) };
}

function withComposed(before: Plan, wanted: ComposedDay[], facts: Facts) {
  const { brief, days: tripDays } = contextFor(before, facts);
  const { days: composed, lines, ways } = withEndsApart(wanted, brief, before.ways);
  const indices = composed.map(({ index }) => index);
  const plan = withBookedLengths({ ...cleared(before, indices), ways }, composed, tripDays);
  const [own, holds, days] = [[...plan.own], [...plan.holds], [] as PlanDay[]];
  const [reasons, notes, visits] = [
    { ...plan.prose.reasons, ...lines },
    { ...plan.prose.days },
    { ...plan.finds.visits },
  ];
  const origins = new Map<TimedStop, ComposedItem>();
  const seen = new Set(holds.map(({ place }) => place));
  let night: Position | null = null;

  for (const day of contextFor(plan, facts).days) {
    const { index, stay, journey, timeZone } = day;
    const blank = {
      timeZone,
      base: { name: stay.base.name, ...pointOf(stay.base) },
      dayTrip: null,
      stops: [],
      back: NO_LEG,
    };
    const standing: PlanDay = plan.days[index] ?? { ...blank, key: index + 1, shaped: false };
    const wished = composed.find((each) => each.index === index);
    const from: Position = night ?? { here: (journey?.from ?? stay).base, now: 0, astray: NO_LEG, roamedKm: 0 };
    if (!wished) {
      days.push(standing);
      night = null;
      continue;
    }

    const items = toItems(wished.items, day, standing.key, seen);
    const { stops, back, ends } = timeComposed(day, items, wished.back, from, index === lengthOf(plan) - 1);
    for (const [position, stop] of stops.entries()) {
      const item = items.find(({ what }) => isStopOf(what, stop));
      if (item?.origin.why) reasons[reasonKey(stop, standing.key)] = item.origin.why;
      // The model's way to a booking has placed it, as well as anything of its own.
      const unplaced =
        item?.way && stop.kind !== "busy" ? own.findIndex(({ id, kind }) => id === stop.id && kind === "unplaced") : -1;
      if (own[unplaced]) own[unplaced] = { ...own[unplaced], ...pointOf(stop), kind: "area" };
      if (!item || stop.kind === "busy" || typeof item.what !== "object" || !("id" in item.what)) continue;
      const minutes = stop.end - stop.start;
      origins.set(stop, item.origin);
      holds.push({ by: "paste", place: stop.id, day: index, start: null, minutes, meal: item.meal, position });
      if (item.own) own.push({ ...item.own, ...pointOf(stop), minutes });
      else if (isFromMap(stop) && !item.meal && (item.way || !item.what.offRoad))
        visits[stop.id] = { minutes: Math.min(720, minutes), best: null };
    }
    notes[standing.key] = wished.note;
    days.push({ ...blank, dayTrip: dayTripOf(stops, day), stops, back, key: standing.key, shaped: true });
    night = ends;
  }
  const made = {
    ...plan,
    own,
    holds,
    days,
    finds: { ...plan.finds, visits },
    prose: { ...plan.prose, reasons, days: notes },
  };
  return { plan: plan.days.length ? made : withOtherDays(made, composed, facts), origins };
}

function isStopOf(what: Item["what"], stop: TimedStop): boolean {
  if (what === "journey" || stop.kind === "transfer") return what === "journey" && stop.kind === "transfer";
  return "id" in what ? stop.kind !== "busy" && what.id === stop.id : what.fixedAt === stop.start;
}

function dayTripOf(stops: TimedStop[], { stay, journey }: TripDay): string | null {
  const visits = stops.filter((stop) => stop.kind === "visit").filter(({ id }) => !id.startsWith("own/"));
  const isOn = ({ places }: DayTrip) =>
    2 * visits.filter(({ id }) => places.some((place) => place.id === id)).length > visits.length;
  const goesOut = !journey && stops.some(({ leg }) => leg.minutes >= OUTING_MINUTES);
  const name = goesOut && stay.town.dayTrips.find(isOn)?.name;
  return name && !stay.base.name.includes(name) ? name : null;
}

/** To `revise`, a day whose key the plan before it lacks is new. */
function withOtherDays(plan: Plan, composed: ComposedDay[], facts: Facts): Plan {
  if (composed.length === plan.days.length) return plan;
  const days = plan.days.map((day, index) =>
    composed.some((each) => each.index === index) ? day : { ...day, key: -1 },
  );
  const filled = revise({ ...plan, days }, { plan }, facts);
  return "days" in filled ? filled : plan;
}
