import { convert } from "../core/money.js";
import type { Place } from "../core/place.js";
import { partySize } from "../core/trip.js";
import type { Brief } from "./brief.js";
import { type Cost, estimateCost, LEVELS, type Level } from "./cost.js";
import type { Desk } from "./desk.js";
import type { DayChoice } from "./time-day.js";

/** By how much, in the cost's currency; 0 when it is within the budget or there is none. */
export function overBudget({ trip, currency, rates }: Brief, cost: Cost | null): number {
  if (!trip.budget || !cost) return 0;
  return Math.max(0, Math.round(cost.total - convert(trip.budget.amount, trip.budget.currency, currency, rates)));
}

/** The cost at the standard asked for, or at the best one below it that the budget allows. */
export function affordableCost(desk: Desk, choices: DayChoice[]): { cost: Cost | null; level: Level } {
  const { brief } = desk;
  for (let level: Level = LEVELS[brief.trip.style ?? "mid"]; ; level = (level - 1) as Level) {
    const cost = estimateCost(desk, choices, level);
    if (level === 0 || !overBudget(brief, cost)) return { cost, level };
  }
}

/** The ids of the paid places to go without in order to save `amount`: all unplanned ones, and the planned that give least for their price. */
export function poorestValue({ brief, days, wishes, scores }: Desk, choices: DayChoice[], amount: number): string[] {
  const tickets = days.flatMap(({ index, stay }) => {
    const { dayTrip, places } = choices[index] ?? { dayTrip: null, places: [] };
    const inCurrency = (price: number) =>
      convert(price * partySize(brief.trip), stay.town.currency, brief.currency, brief.rates);
    const away = places.filter((place) => dayTrip?.places.includes(place));
    const groups = [
      ...places
        .filter((place) => !away.includes(place))
        .map((place) => ({ group: [place], fare: 0, worth: scores(stay) })),
      { group: away, fare: dayTrip?.price ?? 0, worth: scores(stay, dayTrip) },
    ];
    return groups.map(({ group, fare, worth }) => ({
      group,
      price: inCurrency(group.reduce((sum, place) => sum + (place.price ?? 0), fare)),
      worth: group.reduce((sum, place) => sum + (worth.get(place) ?? 0), 0),
    }));
  });
  const kept = tickets.filter(({ price }) => price > 0).sort((a, b) => b.worth / b.price - a.worth / a.price);
  for (let saved = 0; saved < amount && kept.length; ) saved += kept.pop()?.price ?? 0;

  const keeps = (place: Place) => wishes.required.has(place) || kept.some(({ group }) => group.includes(place));
  const paid = brief.stays.flatMap(({ town }) => [
    ...town.places.filter((place) => place.price),
    ...town.dayTrips.flatMap((trip) => trip.places),
  ]);
  return paid.filter((place) => !keeps(place)).map((place) => place.id);
}
