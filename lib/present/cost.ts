import { partyOf } from "../core/party.js";
import type { Itinerary, Warning } from "../core/result.js";
import { choicesOf, contextFor } from "../plan/brief.js";
import { type Facts, type Plan, pastDays } from "../plan/plan.js";
import { affordableCost, budgetOf, overBudget } from "../planner/budget.js";
import type { Estimate } from "../planner/cost.js";
import type { Showing } from "./showing.js";

export function estimateOf(plan: Plan, facts: Facts): Estimate | null {
  const context = contextFor(plan, facts);
  return affordableCost(context, choicesOf(plan, context, pastDays(plan, facts.today)));
}

export function presentCost(estimate: Estimate | null, { context: { brief }, words }: Showing): Itinerary["cost"] {
  if (!estimate) return null;
  const { trip, stays, currency, rates } = brief;
  const { lines, extras, total, level, hostelBed, unpriced, hasBookings } = estimate;
  const { adults, childAges, rooms } = partyOf(trip);
  const { money } = words.formats;
  const hasNights = lines.lodging > 0;
  const budget = budgetOf(brief);
  // A model prices whatever beds and standard it has chosen.
  const isQuoted = Boolean(brief.prices?.food);
  const note = [
    words.costBasis(
      adults,
      childAges.length,
      isQuoted ? null : level,
      hasNights && !hostelBed && !isQuoted ? rooms : 0,
    ),
    adults > 1 && !childAges.length && words.costEach(money(Math.round(total / adults), currency)),
    !lines.journey && words.costLeavesOutJourney,
    trip.budget &&
      trip.prepaid &&
      words.costPrepaid(money(trip.budget.amount, trip.budget.currency), money(trip.prepaid, trip.budget.currency)),
    hasBookings && words.costBooked,
    hostelBed && hasNights && words.costHostel,
    unpriced && !extras.length && words.costUnpriced(unpriced),
    stays.some(({ town }) => town.currency !== currency) && words.costRates(rates.date),
  ];
  return {
    total,
    currency,
    lines: [
      ...(Object.keys(lines) as (keyof typeof lines)[]).map((line) => ({
        label: words.costLines[line],
        amount: lines[line],
      })),
      ...extras,
    ].filter(({ amount }) => amount),
    ...(budget !== null && { budget }),
    note: note.filter(Boolean).join(" "),
  };
}

export function budgetWarnings(estimate: Estimate | null, { context: { brief, days }, words }: Showing): Warning[] {
  if (brief.trip.budget && !estimate) return [{ code: "unconfirmed", message: words.budgetUnchecked }];
  const over = overBudget(brief, estimate);
  if (!over || !estimate) return [];
  const affordableDays = Math.max(0, Math.floor((days.length * (estimate.total - over)) / estimate.total));
  const money = (amount: number) => words.formats.money(amount, brief.currency);
  return [{ code: "over_budget", message: words.overBudget(money(over), money(estimate.total), affordableDays) }];
}
