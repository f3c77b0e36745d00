import type { ByLevel } from "../core/destination.js";
import { convert } from "../core/money.js";
import type { Itinerary } from "../core/result.js";
import { partySize } from "../core/trip.js";
import type { Desk } from "./desk.js";
import type { TripDay } from "./frames.js";
import type { DayChoice } from "./time-day.js";

/** Budget, mid-range or luxury. */
export type Level = 0 | 1 | 2;
export type Cost = NonNullable<Itinerary["cost"]>;

export const LEVELS = { budget: 0, mid: 1, luxury: 2 } as const;

/** Null when a town's daily costs are unknown: a total that left out a town would mislead. */
export function estimateCost({ brief, days }: Desk, choices: DayChoice[], level: Level): Cost | null {
  const { trip, stays, currency, rates, words } = brief;
  const travellers = partySize(trip);
  const rooms = Math.ceil(travellers / 2);
  // On a budget, whoever has nobody to share with takes a hostel bed.
  const hostelBed = level === 0 && travellers % 2 === 1 && !trip.children;
  const sums = { lodging: 0, food: 0, tickets: 0, local: 0, intercity: 0 };
  let firstDay = 0;

  for (const stay of stays) {
    const { costs } = stay.town;
    if (!costs) return null;
    const local = (amount: number) => convert(amount, stay.town.currency, currency, rates);
    const daily = (prices: ByLevel) => local(prices[level]);
    const nights = stay.days - (stay === stays.at(-1) ? 1 : 0);
    sums.lodging += daily(costs.room) * (hostelBed ? rooms - 0.5 : rooms) * nights;
    const daysThere = days.reduce((sum, day) => sum + (day.stay === stay ? shareSpentThere(day) : 0), 0);
    sums.food += daily(costs.food) * travellers * daysThere;
    sums.local += daily(costs.transport) * travellers * daysThere;
    sums.intercity += convert(stay.arrival?.priceUsd ?? 0, "USD", currency, rates) * travellers;
    for (const { dayTrip, places } of choices.slice(firstDay, firstDay + stay.days)) {
      sums.intercity += local(dayTrip?.price ?? 0) * travellers;
      for (const place of places) sums.tickets += local(place.price ?? 0) * travellers;
    }
    firstDay += stay.days;
  }

  const lines = (Object.keys(sums) as (keyof typeof sums)[])
    .map((line) => ({ label: words.costLines[line], amount: roundEstimate(sums[line]) }))
    .filter((line) => line.amount > 0);
  const unpriced = choices
    .flatMap(({ dayTrip, places }) => [...places, ...(dayTrip ? [dayTrip] : [])])
    .filter((each) => each.price === null);
  const converted = stays.some((stay) => stay.town.currency !== currency);
  const note = [
    words.costBasis(travellers, level, (trip.days ?? 1) > 1 && !hostelBed ? rooms : 0),
    hostelBed && (trip.days ?? 1) > 1 ? words.costHostel : "",
    unpriced.length ? words.costUnpriced(unpriced.length) : "",
    converted ? words.costRates(rates.date) : "",
  ];
  return {
    total: lines.reduce((sum, line) => sum + line.amount, 0),
    currency,
    lines,
    note: note.filter(Boolean).join(" "),
  };
}

/** An arrival or a departure leaves only part of a day's eating and getting about. */
function shareSpentThere({ whole, journey, frame }: TripDay): number {
  return whole || journey ? 1 : Math.min(1, Math.max(0.2, (frame.bedtime - frame.from) / 600));
}

/** Three figures at most, since more would claim a precision that typical prices lack. */
function roundEstimate(amount: number): number {
  return Number(Math.round(amount).toPrecision(3));
}
