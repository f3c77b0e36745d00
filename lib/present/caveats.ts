import type { Warning } from "../core/result.js";
import { interestTest } from "../places/kinds.js";
import { plannedIn } from "../plan/commands/find.js";
import { dateOf, hasComposedDays, isWrittenByModel } from "../plan/plan.js";
import { shutdownOn } from "../planner/day-part.js";
import { needsNoTicket } from "../planner/ways.js";
import { dislikesLongJourneys } from "../planner/wishes.js";
import { dietsIn } from "../words/words.js";
import { holidayOn } from "./holidays.js";
import type { Showing } from "./showing.js";

const LONG_TRANSFER_MINUTES = 240;

/** What a plan could not meet or confirm. No stated wish is dropped in silence. */
export async function caveatsOf(show: Showing): Promise<Warning[]> {
  const { plan, context, words } = show;
  const unknown = plan.dropped.filter(({ why }) => why === "unknown").map(({ name }) => name);
  // A drive or a walk that a model has timed has no timetable to check.
  const isSelfTimed = (id: string) =>
    context.days.some(
      ({ journey, stay, index }) =>
        journey &&
        stay.town.id === id &&
        isWrittenByModel(plan, plan.days[index]) &&
        plan.days[index]?.stops.some((stop) => stop.kind === "transfer" && needsNoTicket(stop.mode)),
    );
  const unverified = context.brief.stays
    .filter(({ arrival, booked, town }) => arrival?.verified === false && !booked && !isSelfTimed(town.id))
    .map(({ town }) => town.name);
  const warnings: Warning[] = [
    ...(unknown.length ? [{ code: "not_covered" as const, message: words.notCovered(unknown) }] : []),
    ...(unverified.length
      ? [{ code: "unverified_transfer" as const, message: words.transfersUnverified(unverified) }]
      : []),
    ...unconfirmed(show).map((message) => ({ code: "unconfirmed" as const, message })),
  ];
  for (const { index, stay } of context.days) {
    const date = dateOf(plan, index);
    const name =
      date &&
      !shutdownOn(stay.town, { date, month: null }) &&
      (await holidayOn(date, stay.town.country, words.language));
    if (date && name) warnings.push({ code: "public_holiday", message: words.holiday(date, name) });
  }
  return warnings;
}

function unconfirmed({ plan, facts, context, words }: Showing): string[] {
  const { trip, stays } = context.brief;
  const planned = trip.interests.length ? plannedIn(plan, facts).map(({ place }) => place) : [];
  const transfers = plan.days.flatMap(({ stops }) => stops.filter((stop) => stop.kind === "transfer"));
  // Every day has its meals, so an interest in food is always served. An event that is missed has its own reason.
  const unmet = trip.interests.filter(
    (interest) =>
      !/food|eat/i.test(interest) && !context.wishes.mustSee.has(interest) && !planned.some(interestTest(interest)),
  );
  const hasLongJourney = transfers.some(({ start, end }) => end - start > LONG_TRANSFER_MINUTES);
  const wishes = trip.wishes.filter((wish) => !(trip.limitedWalking && /step.free|wheelchair/i.test(wish)));
  const needsCar =
    stays.some(({ town }) => town.around.mode === "car") ||
    transfers.some(({ mode }) => mode === "car" || mode === "flight");

  return [
    trip.limitedWalking && words.accessUnconfirmed,
    trip.diet.length > 0 && words.dietUnconfirmed(dietsIn(words, trip.diet)),
    // A model serves an interest in ways that no category shows.
    unmet.length > 0 && !plan.prose.opening && words.interestsUnmet(unmet),
    hasLongJourney && trip.avoid.some(dislikesLongJourneys) && words.longJourneysRemain,
    trip.transport === "train" && needsCar && words.notAllByTrain,
    // A model that composes the days may well have arranged them.
    wishes.length > 0 && (hasComposedDays(plan) ? words.wishesUnchecked : words.wishesUnmet)(wishes),
  ].filter((message) => message !== false);
}
