import { convert, knowsCurrency, NO_CURRENCY } from "../core/money.js";
import { partySize } from "../core/party.js";
import { Problem } from "../core/problem.js";
import type { BudgetPer, Trip } from "../core/trip.js";
import { locateTown } from "../guide/gazetteer.js";
import type { Guide } from "../guide/guide.js";
import { findDestination } from "../guide/lookup.js";
import { lengthOf, type Plan, type PlanStay } from "./plan.js";

interface Spending {
  trip: Trip;
  budgetPer: BudgetPer;
  language: string;
  stays: PlanStay[];
  days: number;
}

/** A sum is believable as a budget between these multiples of a mid-range trip's cost. */
const BELIEVABLE = [0.2, 12] as const;
const USUAL_DAILY_USD = 130;
const EURO_LANGUAGES = /^(es|fr|de|it|pt|nl|fi|el)\b/;

/** Makes the budget a total in a known currency, once the length and the destination are settled. */
export function settleMoney(spending: Spending, guide: Guide): Trip {
  const { trip, budgetPer, days } = spending;
  const { rates } = guide.index();
  const currency = trip.currency && knowsCurrency(rates, trip.currency) ? trip.currency : null;
  if (!trip.budget) return { ...trip, currency };
  const amount = trip.budget.amount * (budgetPer.day ? days : 1) * (budgetPer.person ? partySize(trip) : 1);
  const stated =
    trip.budget.currency === NO_CURRENCY ? (currency ?? likelyCurrency(amount, spending, guide)) : trip.budget.currency;
  if (!knowsCurrency(rates, stated)) {
    throw new Problem(
      "invalid_request",
      `I have no exchange rate for the budget's currency, ${stated}. Give it in another, such as USD.`,
      { reason: "no_exchange_rate", field: "currency" },
    );
  }
  return { ...trip, currency, budget: { amount, currency: stated } };
}

/** A plan that remembers what a newly stated budget is counted by. */
export function countedBy(plan: Plan, budgetPer: Spending["budgetPer"]): Plan {
  return budgetPer.day || budgetPer.person || plan.budgetPer ? { ...plan, budgetPer } : plan;
}

/** After a change of length or party, a budget by the day or by the head has a new total. */
export function withBudgetScaled(plan: Plan, before: Plan): Plan {
  const { trip, budgetPer } = plan;
  if (!budgetPer || !trip.budget || trip.budget.amount !== before.trip.budget?.amount) return plan;
  const units = (each: Plan) => (budgetPer.day ? lengthOf(each) : 1) * (budgetPer.person ? partySize(each.trip) : 1);
  const amount = (trip.budget.amount * units(plan)) / units(before);
  return amount === trip.budget.amount ? plan : { ...plan, trip: { ...trip, budget: { ...trip.budget, amount } } };
}

/** Of the currencies of home, of the destination and of the asker's language, the first in which the sum is a believable budget. */
function likelyCurrency(amount: number, { trip, language, stays, days }: Spending, guide: Guide): string {
  const index = guide.index();
  const { countries, rates, destinations } = index;
  const origin = trip.origin ? { name: trip.origin, country: null } : undefined;
  const found = origin && findDestination(index, origin);
  const home =
    found?.kind === "destination"
      ? found.entry.country
      : (found?.route.country ?? (origin && locateTown(origin)?.country));
  const usual = EURO_LANGUAGES.test(language) ? "EUR" : "USD";
  const [first] = stays;
  const candidates = [home, first?.country]
    .flatMap((code) => countries[code ?? ""]?.currency ?? [])
    .filter((code) => knowsCurrency(rates, code));

  const typicalUsd =
    (destinations.find(({ id }) => id === first?.id)?.dailyUsd ?? USUAL_DAILY_USD) * days * partySize(trip);
  const multiple = (code: string) => convert(amount, code, "USD", rates) / typicalUsd;
  const isBelievable = (code: string) => multiple(code) >= BELIEVABLE[0] && multiple(code) <= BELIEVABLE[1];
  const distance = (code: string) => Math.abs(Math.log(multiple(code)));
  return (
    [...candidates, usual].find(isBelievable) ??
    [...candidates, usual].reduce((best, code) => (distance(code) < distance(best) ? code : best))
  );
}
