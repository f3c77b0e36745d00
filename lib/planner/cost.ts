import type { Town } from "../core/destination.js";
import { convert } from "../core/money.js";
import { heads, partyOf } from "../core/party.js";
import type { Place } from "../core/place.js";
import { fixedPlaces, type PlanContext } from "./context.js";
import type { TripDay } from "./days.js";
import { type DayChoice, NO_CHOICE } from "./time-day.js";

/** Budget, mid-range or luxury. */
export type Level = 0 | 1 | 2;
export const LEVELS = { budget: 0, mid: 1, luxury: 2 } as const;

export interface Estimate {
  level: Level;
  lines: Record<"lodging" | "food" | "tickets" | "local" | "intercity" | "journey", number>;
  extras: { label: string; amount: number }[];
  total: number;
  /** On a budget, whoever has nobody to share with takes a hostel bed. */
  hostelBed: boolean;
  /** Stops whose price is unknown. */
  unpriced: number;
  /** Tickets that are booked are paid for, and left out. */
  hasBookings: boolean;
}

const SEATS_IN_A_CAR = 5;

/** Null when a town's daily costs are unknown: a total that left out a town would mislead. */
export function estimateCost(context: PlanContext, choices: DayChoice[], level: Level): Estimate | null {
  const { trip, currency, rates, prices } = context.brief;
  const quoted = (amount: number | null = null) =>
    prices && amount !== null ? convert(amount, prices.currency, currency, rates) : null;
  const [room, food] = [quoted(prices?.room), quoted(prices?.food)];
  const party = partyOf(trip);
  const hostelBed = level === 0 && room === null && party.adults % 2 === 1 && !party.childAges.length && !trip.rooms;
  // A model's price for a room is for this party, with its children in it.
  const rooms = party.rooms - (hostelBed ? 0.5 : 0) + (room === null ? heads(party, "bed") : 0);
  const cars = Math.ceil((party.adults + party.childAges.length) / SEATS_IN_A_CAR);
  const local = (amount: number | null, town: Town) => convert(amount ?? 0, town.currency, currency, rates);
  const journey = trip.prepaid ? 0 : (quoted(prices?.journey) ?? 0) * heads(party, "fares");
  const sums = { lodging: 0, food: 0, tickets: 0, local: 0, intercity: 0, journey };
  let [unpriced, hasBookings] = [0, false];

  for (const day of context.days) {
    const { town } = day.stay;
    if (!town.costs && (room === null || food === null)) return null;
    const daily = (of: "room" | "food" | "transport") => local(town.costs?.[of][level] ?? 0, town);
    const sleepsThere = day.index < context.days.length - 1 && day.timeZone === town.timeZone;
    if (sleepsThere) sums.lodging += (room ?? daily("room")) * rooms;
    sums.food += (food ?? daily("food")) * heads(party, "food") * shareSpentThere(day);
    sums.local += daily("transport") * heads(party, "fares") * shareSpentThere(day);
    if (day.journey) {
      const { mode, priceUsd } = day.journey.transfer;
      const fares = mode === "car" ? cars : heads(party, mode === "flight" ? "flights" : "fares");
      sums.intercity += convert(priceUsd, "USD", currency, rates) * fares;
    }

    const choice = choices[day.index] ?? NO_CHOICE;
    const booked = day.fixed.flatMap(({ isBooked, place }) => (isBooked && place?.price ? place : []));
    // Who skis, and on how many days, is for a model to count among its extras.
    const isOurs = (place: Place) =>
      !booked.includes(place) && !(prices?.extras.length && place.tags.includes("skiing"));
    const [dayTrip, places] = [day.dayTrip ?? choice.dayTrip, [...choice.places, ...fixedPlaces(day)].filter(isOurs)];
    hasBookings ||= booked.length > 0;
    sums.intercity += local(dayTrip?.price ?? 0, town) * heads(party, "fares");
    for (const place of places)
      sums.tickets += local(place.price, context.homeOf(place)?.town ?? town) * heads(party, "tickets");
    unpriced += [...places, dayTrip].filter((each) => each?.price === null).length;
  }

  // A model that lists extras counts the fares of its own days among them.
  if (prices?.extras.length) [sums.local, sums.intercity] = [0, 0];
  for (const line of Object.keys(sums) as (keyof typeof sums)[]) sums[line] = roundEstimate(sums[line]);
  const extras = (prices?.extras ?? []).map(({ label, each }) => ({
    label,
    amount: roundEstimate((quoted(each) ?? 0) * heads(party, "fares")),
  }));
  const total = [...Object.values(sums), ...extras.map(({ amount }) => amount)].reduce((sum, amount) => sum + amount);
  return { level, lines: sums, extras, total, hostelBed, unpriced, hasBookings };
}

/** An arrival or a departure leaves only part of a day's eating and getting about. */
function shareSpentThere({ whole, journey, part }: TripDay): number {
  return whole || journey ? 1 : Math.min(1, Math.max(0.2, (part.bedtime - part.from) / 600));
}

/** Three figures at most, since more would claim a precision that typical prices lack. */
function roundEstimate(amount: number): number {
  return Number(Math.round(amount).toPrecision(3));
}
