import { placeIn, placesOf, type Town } from "../core/destination.js";
import { knowsCurrency } from "../core/money.js";
import { isSameSight, type Place } from "../core/place.js";
import { visitsOf } from "../core/timetable.js";
import { networkOf } from "../guide/network.js";
import { guideTown, townFrom } from "../guide/towns.js";
import { foundIn, namedPlaces, withFinds } from "../places/finds.js";
import { toPlace, toRestaurant } from "../places/map-rows.js";
import { byCar } from "../places/outings.js";
import { fromOwn, ownPlace, withRepeats } from "../places/own.js";
import { seasonOf } from "../places/seasons.js";
import { findTransfer } from "../places/transfers.js";
import { type Brief, type Commitment, dayByDay, type Stay } from "../planner/brief.js";
import { contextOf, fixedPlaces, type PlanContext } from "../planner/context.js";
import { type DayChoice, NO_CHOICE } from "../planner/time-day.js";
import { readWishes } from "../planner/wishes.js";
import { dateOf, type Facts, lengthOf, type Plan } from "./plan.js";
import { endsAndApproach } from "./route/approach.js";

// From a plan's ids to today's places.

const contexts = new WeakMap<Plan, { facts: Facts; context: PlanContext }>();

/** The plan as the planner and the checker see it. */
export function contextFor(plan: Plan, facts: Facts): PlanContext {
  const known = contexts.get(plan);
  if (known?.facts === facts) return known.context;
  const context = contextOf(briefOf(plan, facts), plan.trip.style === "budget" ? 1 : 0);
  contexts.set(plan, { facts, context });
  return context;
}

/** A plan with new timetables, which change nothing that it is planned from. */
export function withDays(plan: Plan, days: Plan["days"]): Plan {
  const [next, known] = [{ ...plan, days }, contexts.get(plan)];
  if (known) contexts.set(next, known);
  return next;
}

function briefOf(plan: Plan, { guide }: Facts): Brief {
  const network = networkOf(guide);
  const { trip } = plan;
  const stays: Stay[] = [];
  for (const stay of plan.stays) {
    // A town that is visited twice must be one object, or its sights would be too.
    const town = stays.find((each) => each.town.id === stay.id)?.town ?? townOf(townFrom(stay, guide), plan);
    const [from, date] = [stays.at(-1)?.town, dateOf(plan, dayByDay(stays).length)];
    const wishes = { transport: trip.transport, hint: stay.arriveBy, booked: stay.booked?.mode, date };
    stays.push({
      town,
      days: stay.days,
      base: stay.base,
      arrival: from ? findTransfer(from, town, network, wishes) : null,
      booked: from ? stay.booked : null,
      restaurants: (foundIn(plan.finds, stay.id)?.restaurants ?? []).map(toRestaurant),
    });
  }

  const commitments = commitmentsOf(plan, stays, guide);
  const currency = [trip.currency, trip.budget?.currency, stays[0]?.town.currency, plan.prices?.currency];
  return {
    trip: { ...trip, days: lengthOf(plan), month: trip.month ?? seasonAskedFor({ trip, stays, commitments }) },
    stays,
    choices: plan,
    commitments,
    ...endsAndApproach(plan, stays, guide),
    prices: plan.prices && knowsCurrency(network.rates, plan.prices.currency) ? plan.prices : null,
    forecasts: plan.forecasts,
    currency: currency.find((code) => code && knowsCurrency(network.rates, code)) ?? "USD",
    rates: network.rates,
  };
}

function townOf(listed: Town, plan: Plan): Town {
  const { trip, blocks, finds, stays } = plan;
  const meetingPlaces = namedPlaces(finds).filter(({ id }) => blocks.some(({ place }) => place === id));
  const notSights = [
    trip.hotel ?? "",
    ...trip.hotels.map(({ name }) => name),
    ...meetingPlaces.flatMap(({ aliases }) => aliases),
  ];
  const days = lengthOf({ stays: stays.filter(({ id }) => id === listed.id) });
  const town = withRepeats(withFinds(listed, finds, notSights), trip.interests, days);
  return trip.transport === "car" ? byCar(town) : town;
}

/** With no month given, a trip for the tulips is in their season. */
function seasonAskedFor(brief: Pick<Brief, "trip" | "stays" | "commitments">): number | null {
  if (!brief.trip.mustSee.length && !brief.trip.interests.length) return null;
  return seasonOf([...readWishes(brief).required]);
}

/** The place with an id, wherever it is listed, looking first in the towns given. */
export function placeById(id: string, towns: Town[], plan: Plan, guide: Facts["guide"]): Place | undefined {
  const among = (places: Place[]) => places.find((place) => place.id === id);
  const listed = towns.map((town) => placeIn(town, id)).find(Boolean);
  if (listed) return listed;
  const own = plan.own.find((each) => each.id === id);
  if (id.startsWith("own/")) return own && fromOwn(own);
  const elsewhere = () => {
    const rows = Object.values(plan.finds.towns).flatMap(({ restaurants }) => restaurants);
    const host = guideTown(id.replace(/\/.*/, ""), guide);
    return [...namedPlaces(plan.finds), ...rows.map((row) => toPlace(row, 2)), ...(host ? placesOf(host) : [])];
  };
  const original = () => {
    const place = id.includes("~")
      ? among(towns.flatMap(placesOf).map((each) => ({ ...each, id: id.replace(/^[^~]*/, each.id) })))
      : undefined;
    return place && { ...place, repeats: true as const };
  };
  return among(elsewhere()) ?? original();
}

function commitmentsOf(plan: Plan, stays: Stay[], guide: Facts["guide"]): Commitment[] {
  const byDay = dayByDay(stays);
  const towns = stays.map(({ town }) => town);
  const nearby = (day: number | null) => [byDay[day ?? 0], byDay[(day ?? 0) - 1]].flatMap((stay) => stay?.town ?? []);
  const isInTrip = ({ day }: { day: number | null }) => day === null || (day >= 0 && day < byDay.length);
  const find = (id: string, day: number | null) =>
    placeById(id, [...nearby(day), ...towns], plan, guide) ?? asStored(id, plan);

  const holds = plan.holds.filter(isInTrip).flatMap(({ by, place: id, ...hold }): Commitment[] => {
    const place = find(id, hold.day);
    return place ? [{ ...hold, place, busy: null, isBooked: by === "booking" }] : [];
  });
  const blocks = plan.blocks.filter(isInTrip).map(({ day, start, end, label, place }): Commitment => {
    const where = (place && find(place, day)) || null;
    return { day, start, minutes: end - start, busy: label, place: where, meal: null, position: null };
  });
  // A stored stop that its day's towns no longer list cannot be chosen again, so it holds its day until it is removed.
  const strays = plan.days.slice(0, byDay.length).flatMap((timetable, day) =>
    visitsOf(timetable).flatMap(({ id }): Commitment[] => {
      const isKnown = nearby(day).some((town) => placeIn(town, id)) || plan.holds.some(({ place }) => place === id);
      const place = !isKnown && find(id, day);
      return place ? [{ day, place, busy: null, meal: null, start: null, minutes: null, position: null }] : [];
    }),
  );
  return [...holds, ...blocks, ...strays];
}

/** A place that has left the guide, from what the plan kept of it. */
function asStored(id: string, { days }: Plan): Place | undefined {
  const stop = days.flatMap(({ stops }) => stops).find((each) => each.kind !== "busy" && each.id === id);
  return (
    stop && { ...fromOwn({ ...ownPlace(stop.name, stop, "area"), minutes: stop.end - stop.start }), id, unlisted: true }
  );
}

/** What we chose for each day: its visits, but for those that the traveller has fixed, there or elsewhere. */
export function choicesOf(plan: Plan, context: PlanContext, pastDays = 0): DayChoice[] {
  const held = context.days.flatMap(fixedPlaces);
  return context.days.map((day) => {
    const timetable = plan.days[day.index];
    if (!timetable) return NO_CHOICE;
    const { town } = day.stay;
    const dayTrip = town.dayTrips.find(({ name }) => name === timetable.dayTrip) ?? null;
    const nearest = [...(day.before?.places ?? []), ...(dayTrip?.places ?? [])];
    const known = (id: string) =>
      nearest.find((place) => place.id === id) ?? placeIn(town, id) ?? placeIn(day.journey?.from.town ?? town, id);
    const fixed = day.index < pastDays ? fixedPlaces(day) : held;
    const places = visitsOf(timetable)
      .flatMap(({ id }) => known(id) ?? [])
      .filter((place) => !fixed.some((other) => isSameSight(place, other)));
    return { dayTrip: places.some((place) => dayTrip?.places.includes(place)) ? dayTrip : null, places };
  });
}
