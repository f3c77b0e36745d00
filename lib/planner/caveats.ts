import { placesOf } from "../core/destination.js";
import { convert } from "../core/money.js";
import type { Warning } from "../core/result.js";
import { dietsIn } from "../words/words.js";
import type { Brief } from "./brief.js";
import { overBudget } from "./budget.js";
import { interestTest } from "./kinds.js";
import type { Plan } from "./plan.js";
import { dislikesLongJourneys } from "./wishes.js";

const LONG_TRANSFER_MINUTES = 240;

/** What a plan could not meet or confirm. No stated wish is dropped in silence. */
export function caveatsOf(brief: Brief, plan: Plan): Warning[] {
  const { words, stays } = brief;
  const unverified = stays.filter((stay) => stay.arrival?.verified === false).map((stay) => stay.town.name);
  return [
    ...budgetWarnings(brief, plan),
    ...(unverified.length
      ? [{ code: "unverified_transfer" as const, message: words.transfersUnverified(unverified) }]
      : []),
    ...unconfirmed(brief, plan).map((message) => ({ code: "unconfirmed" as const, message })),
  ];
}

function budgetWarnings(brief: Brief, { itinerary: { cost, days } }: Plan): Warning[] {
  const { trip, words, currency, rates } = brief;
  if (trip.budget && !cost) return [{ code: "unconfirmed", message: words.budgetUnchecked }];
  const over = overBudget(brief, cost);
  if (!over || !cost || !trip.budget) return [];
  const budget = convert(trip.budget.amount, trip.budget.currency, currency, rates);
  const affordableDays = Math.floor((days.length * budget) / cost.total);
  const message = words.overBudget(words.money(over, currency), words.money(cost.total, currency), affordableDays);
  return [{ code: "over_budget", message }];
}

function unconfirmed({ trip, stays, words }: Brief, { itinerary, layout }: Plan): string[] {
  const ids = new Set(layout.flatMap((day) => day.places));
  const planned = stays.flatMap(({ town }) => placesOf(town)).filter((place) => ids.has(place.id));
  const transfers = itinerary.days.flatMap((day) => day.stops.flatMap((stop) => stop.transfer ?? []));
  // Every day has its meals, so an interest in food is always served.
  const unmet = trip.interests.filter(
    (interest) => !/food|eat/i.test(interest) && !planned.some(interestTest(interest)),
  );
  const longJourneys = transfers.some(({ minutes }) => minutes > LONG_TRANSFER_MINUTES)
    ? trip.avoid.filter(dislikesLongJourneys)
    : [];
  const wishes = trip.wishes.filter((wish) => !(trip.limitedWalking && /step.free|wheelchair/i.test(wish)));
  const needsCar =
    stays.some(({ town }) => town.around.mode === "car") ||
    transfers.some(({ mode }) => mode === "car" || mode === "flight");

  return [
    trip.limitedWalking && words.accessUnconfirmed,
    trip.diet.length > 0 && words.dietUnconfirmed(dietsIn(words, trip.diet)),
    unmet.length > 0 && words.interestsUnmet(unmet),
    longJourneys.length > 0 && words.longJourneysRemain,
    trip.transport === "train" && needsCar && words.notAllByTrain,
    wishes.length > 0 && words.wishesUnmet(wishes),
  ].filter((message) => message !== false);
}
