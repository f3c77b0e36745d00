import { DAY_MINUTES, toMinutes } from "../../core/clock.js";
import type { Town } from "../../core/destination.js";
import { distanceKm } from "../../core/geo.js";
import type { Trip } from "../../core/trip.js";
import { networkOf } from "../../guide/network.js";
import { townFrom } from "../../guide/towns.js";
import { findTransfer } from "../../places/transfers.js";
import { aheadOn } from "../../planner/daylight.js";
import { type Facts, lengthOf, type Plan, type PlanStay } from "../plan.js";
import { findEnd } from "./ends.js";
import { newStay } from "./stays.js";

// Fits a route to where the traveller starts and ends.

/** A gateway further than this from the route is worth a night in its own town. */
const FAR_GATEWAY_MINUTES = 300;
/** And one this near never is. */
const NEAR_GATEWAY_MINUTES = 120;
/** The longest way to a base that is settled, when the hour of the flight is known to allow it. */
const ONWARD_MINUTES = 540;
const LAST_LEG_MINUTES = 360;
/** Landing this late, or flying this early, leaves no time to reach another town at a waking hour. */
const [LATE_ARRIVAL, EARLY_DEPARTURE] = [1320, 540];
const LONG_JOURNEY_START = 450;
const LAST_ARRIVAL = 1380;
/** Before this, the flight home leaves no time to cross the country that morning. */
const LATE_DEPARTURE = "21:00";
/** The least between getting into the last town and leaving for home. */
const HOMEWARD_MINUTES = 120;

/** The stays, starting and ending where the trip does, each with the days that its journeys take. */
export function withEnds(plan: Plan, facts: Facts): PlanStay[] {
  const { trip, stays } = plan;
  const { guide } = facts;
  const town = (stay: PlanStay) => townFrom(stay, guide);
  const minutesBetween = (from: Town, to: Town) => findTransfer(from, to, networkOf(guide), trip).minutes;
  /**
   * `own` is the position of the stay at that end now, and `taken` the other end's stay. `hasTimeFor` is the longest way
   * between the gateway's town and the route that the hour of the flight allows.
   */
  const endStay = (name: string | null, own: 0 | -1, hasTimeFor: number, taken?: PlanStay): PlanStay | undefined => {
    const found = name && findEnd(name, stays.map(town), guide).town;
    if (!found) return undefined;
    const minutes = stays.map((stay) => (stay.id === found.id ? 0 : minutesBetween(found, town(stay))));
    const [least, toOwn = 0] = [Math.min(...minutes), minutes.at(own)];
    // A model that gave the bases has put them in order, and whoever has a hotel sleeps in it.
    const isChosen = stays.some(({ arriveBy }) => arriveBy) || (stays.length === 1 && trip.hotel !== null);
    const isTimed = own ? trip.departureTime : trip.arrivalTime;
    if (isChosen && toOwn <= Math.min(isTimed ? ONWARD_MINUTES : NEAR_GATEWAY_MINUTES, hasTimeFor))
      return stays.at(own);
    const isFar = least > Math.max(NEAR_GATEWAY_MINUTES, Math.min(FAR_GATEWAY_MINUTES, hasTimeFor));
    const isWorthAStay = isFar && facts.offers(found) && lengthOf(plan) > stays.length + 1;
    if (isWorthAStay) return newStay(found, 0, plan, facts);
    const nearest = stays[minutes.indexOf(least)];
    // A loop goes straight back to a gateway off the route, and not by way of its first town.
    const goesStraight = nearest === taken && least > 0 && toOwn <= Math.min(LAST_LEG_MINUTES, hasTimeFor);
    return goesStraight ? stays.at(-1) : nearest;
  };

  const [arrives, leaves] = [toMinutes(trip.arrivalTime ?? "00:00"), toMinutes(trip.departureTime ?? "24:00")];
  const first = endStay(trip.arriveAt, 0, LATE_ARRIVAL - arrives) ?? (trip.loop ? stays[0] : undefined);
  const last = endStay(trip.leaveFrom, -1, leaves - EARLY_DEPARTURE, first) ?? (trip.loop ? first : undefined);
  const route = ordered(stays, first, last, trip.keepOrder);
  const leavesEarly = trip.departureTime
    ? trip.departureTime < LATE_DEPARTURE
    : // A model that gave the bases has thought of the way home.
      last !== undefined && trip.transport !== "car" && !stays.some(({ arriveBy }) => arriveBy);
  const needs = route.map((stay, position) => {
    const from = route[position - 1];
    if (!from) return 1;
    const nights = Math.floor(arrivalAt(stay, from, trip, facts) / LAST_ARRIVAL);
    // The day of a night flight is spent in the town left, so a new route makes it up to the next one.
    const isOwed = nights > 0 && !plan.days.length && !trip.split.length && from.days >= stay.days && from.days > 2;
    return Math.max(
      1 + Math.max(0, nights) + Number(position === route.length - 1 && leavesEarly),
      isOwed ? stay.days + 1 : 1,
    );
  });
  return (
    withDays(route, needs, lengthOf(plan)) ??
    withDays(
      route,
      needs.map(() => 1),
      lengthOf(plan),
    ) ??
    stays
  );
}

/** When a journey that sets off early gets in, by the clocks there, in minutes from the midnight before it leaves. */
function arrivalAt(stay: PlanStay, from: PlanStay, trip: Trip, { guide }: Facts): number {
  const ahead = aheadOn({ date: trip.startDate, month: trip.month }, stay.timeZone, from.timeZone);
  const { minutes } = findTransfer(townFrom(from, guide), townFrom(stay, guide), networkOf(guide), trip);
  return LONG_JOURNEY_START + ahead + minutes;
}

/** A new plan fitted to its ends. While its journeys take more days than it has, its last town is left out, and named. */
export function withinReach(plan: Plan, facts: Facts): Plan {
  const { trip } = plan;
  const stays = withEnds(plan, facts);
  const isInTime = stays.every((stay, position) => {
    const from = stays[position - 1];
    const leaves = position === stays.length - 1 && trip.departureTime;
    const spare = (stay.days - 1) * DAY_MINUTES + (leaves ? toMinutes(leaves) - HOMEWARD_MINUTES : DAY_MINUTES);
    return !from || arrivalAt(stay, from, trip, facts) <= spare;
  });
  const isEnd = ({ id }: PlanStay) => id === stays[0]?.id || (trip.leaveFrom !== null && id === stays.at(-1)?.id);
  const gone = plan.stays.findLast((stay) => !isEnd(stay)) ?? plan.stays.findLast(({ id }) => id !== stays[0]?.id);
  const rest = plan.stays.filter((stay) => stay !== gone);
  const heir = rest.at(-1);
  if (isInTime || !gone || !heir) return { ...plan, stays };
  const dropped = [...plan.dropped, { name: gone.name, why: "days" as const }];
  return withinReach(
    { ...plan, dropped, stays: merged(rest.with(-1, { ...heir, days: heir.days + gone.days })) },
    facts,
  );
}

/** From `first` to `last` by the shortest way that keeps the route's own order, forwards or backwards. */
function ordered(
  stays: PlanStay[],
  first: PlanStay | undefined,
  last: PlanStay | undefined,
  keepOrder: boolean,
): PlanStay[] {
  if (stays[0]?.id === (first ?? stays[0])?.id && stays.at(-1)?.id === (last ?? stays.at(-1))?.id) return stays;
  const returning = (stay: PlanStay | undefined) => (stay ? [{ ...stay, days: 0, arriveBy: null, booked: null }] : []);
  const between = keepOrder ? stays : stays.filter((stay) => stay !== first && stay !== last);
  const [start, end] = keepOrder
    ? [returning(first), returning(last)]
    : [first ? [first] : [], last?.id === first?.id ? returning(last) : last ? [last] : []];
  const turned = (list: PlanStay[], by: number) => [...list.slice(by), ...list.slice(0, by)];
  const ways = keepOrder
    ? [between]
    : [between, between.toReversed()].flatMap((way) => (way.length ? way.map((_, by) => turned(way, by)) : [way]));
  const km = (route: PlanStay[]) =>
    route.reduce((sum, stay, index) => sum + distanceKm(route[index - 1] ?? stay, stay), 0);
  return merged(
    ways.map((way) => [...start, ...way, ...end]).reduce((best, way) => (km(way) < km(best) - 1 ? way : best)),
  );
}

/** Two stays in a row in one town are one. */
export function merged(stays: PlanStay[]): PlanStay[] {
  const route: PlanStay[] = [];
  for (const stay of stays) {
    const last = route.at(-1);
    if (last?.id === stay.id) route[route.length - 1] = { ...last, days: last.days + stay.days };
    else route.push(stay);
  }
  return route;
}

/** Gives each stay the days that it needs, from those with most to spare. Undefined when there are too few. */
function withDays(route: PlanStay[], needs: number[], total: number): PlanStay[] | undefined {
  if (needs.reduce((sum, need) => sum + need, 0) > total) return undefined;
  const days = route.map((stay, position) => Math.max(stay.days, needs[position] ?? 1));
  while (days.reduce((sum, each) => sum + each, 0) > total) {
    // A town that the route comes back to gives first, since it has those days again.
    const isAgain = (position: number) => route.some(({ id }, other) => other > position && id === route[position]?.id);
    const spare = days.map((each, position) => (each - (needs[position] ?? 1)) * (isAgain(position) ? 1.4 : 1));
    const most = spare.indexOf(Math.max(...spare));
    days[most] = (days[most] ?? 1) - 1;
  }
  return route.map((stay, position) => (stay.days === days[position] ? stay : { ...stay, days: days[position] ?? 1 }));
}
