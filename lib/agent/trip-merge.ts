import { addDays, daysBetween, monthOf } from "../core/calendar.js";
import { knowsCurrency, type Rates } from "../core/money.js";
import { Problem } from "../core/problem.js";
import type { PlanRequest } from "../core/request.js";
import { fold } from "../core/text.js";
import { emptyTrip, MAX_DAYS, MAX_NAMES, partySize, type Trip } from "../core/trip.js";
import type { Reading } from "../models/model.js";

/** The code for no currency: a sum whose currency is to be the destination's. */
const NO_CURRENCY = "XXX";
const GATHERED = ["mustSee", "avoid", "interests", "diet", "wishes"] as const;

/** What `stated` says, over what was known. Wishes add up, and the newer of two that clash wins. */
export function mergeTrip(known: Trip, stated: Trip): Trip {
  const said = Object.entries(stated).filter(([, value]) => value && !(Array.isArray(value) && !value.length));
  const merged: Trip = { ...known, ...Object.fromEntries(said) };
  const without = (names: string[], gone: string[]) => names.filter((name) => !gone.map(fold).includes(fold(name)));
  const opposite = {
    mustSee: stated.avoid,
    interests: stated.avoid,
    avoid: [...stated.mustSee, ...stated.interests],
    diet: [],
    wishes: [],
  };
  for (const list of GATHERED)
    merged[list] = [...without(known[list], [...stated[list], ...opposite[list]]), ...stated[list]].slice(-MAX_NAMES);

  if (stated.month && !stated.startDate && stated.month !== known.month) merged.startDate = null;
  if (merged.startDate) merged.month = monthOf(merged.startDate);
  if (!stated.days && stated.split.length && stated.split.length === merged.destinations.length) {
    merged.days = Math.min(
      MAX_DAYS,
      stated.split.reduce((sum, part) => sum + part.days, 0),
    );
  }
  return merged;
}

const PARTY = [
  "travellers",
  "pace",
  "interests",
  "style",
  "currency",
  "children",
  "limitedWalking",
  "lateStart",
  "diet",
] as const;
const OCCASION = ["days", "startDate", "month", "budget"] as const;

/** What carries over to a plan for somewhere else: the party always, and the dates and sum unless it is a new length too. */
export function carryOver(known: Trip, stated: Trip): Trip {
  const fields = stated.days ? PARTY : [...PARTY, ...OCCASION];
  return { ...emptyTrip(), ...Object.fromEntries(fields.map((field) => [field, known[field]])) };
}

/** Whether both name somewhere, and not the same places. */
export function isElsewhere(a: Trip["destinations"], b: Trip["destinations"]): boolean {
  const key = (places: Trip["destinations"]) =>
    String(places.map(({ name, region }) => fold(`${name} ${region ?? ""}`)).sort());
  return a.length > 0 && b.length > 0 && key(a) !== key(b);
}

export function withFields(trip: Trip, request: PlanRequest, destinations: Trip["destinations"]): Trip {
  const { days, endDate, budget, currency, pace } = request;
  const merged = mergeTrip(trip, {
    ...emptyTrip(),
    destinations,
    days: days ?? null,
    startDate: request.startDate ?? null,
    travellers: request.travellers ?? null,
    budget: budget
      ? { amount: budget, currency: currency ?? trip.budget?.currency ?? trip.currency ?? NO_CURRENCY }
      : null,
    currency: currency ?? null,
    hotel: request.hotel ?? null,
  });
  if (pace) merged.pace = pace === "normal" ? null : pace;
  if (request.interests?.length) merged.interests = request.interests;
  return endDate ? endingOn(merged, endDate) : merged;
}

function endingOn(trip: Trip, endDate: string): Trip {
  if (trip.startDate) {
    const days = daysBetween(trip.startDate, endDate) + 1;
    if (days >= 1 && days <= MAX_DAYS) return { ...trip, days };
    throw new Problem("invalid_request", `endDate must be within ${MAX_DAYS} days after the start, ${trip.startDate}.`);
  }
  if (!trip.days) return trip;
  const startDate = addDays(endDate, 1 - trip.days);
  return { ...trip, startDate, month: monthOf(startDate) };
}

/** Makes the budget a total in a known currency, once the length and the destination are settled. */
export function settleMoney(
  trip: Trip,
  per: Reading["budgetPer"],
  days: number,
  localCurrency: string,
  rates: Rates,
): Trip {
  const currency = trip.currency && knowsCurrency(rates, trip.currency) ? trip.currency : null;
  if (!trip.budget) return { ...trip, currency };
  const stated = trip.budget.currency === NO_CURRENCY ? localCurrency : trip.budget.currency;
  if (!knowsCurrency(rates, stated)) {
    throw new Problem(
      "invalid_request",
      `I have no exchange rate for the budget's currency, ${stated}. Give it in another, such as USD.`,
    );
  }
  const amount = trip.budget.amount * (per.day ? days : 1) * (per.person ? partySize(trip) : 1);
  return { ...trip, currency, budget: { amount, currency: stated } };
}

export function refusePastStart({ startDate }: Trip, today: string): void {
  // A day's grace, since the asker may be behind the server's clock.
  if (startDate && daysBetween(today, startDate) < -1) {
    throw new Problem("invalid_request", `The start date, ${startDate}, is in the past: today is ${today}.`);
  }
}
