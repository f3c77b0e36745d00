import { fallsIn } from "../core/calendar.js";
import type { Destination, Town } from "../core/destination.js";
import { type Category, isMuseum, type Place } from "../core/place.js";
import { closedWeekdays, openMonths } from "../places/hours.js";
import { interestTest } from "../places/kinds.js";
import type { Brief } from "./brief.js";
import { springMonth } from "./daylight.js";
import type { Wishes } from "./wishes.js";

/** How hard a budget presses: 0 not at all, 1 cheap things first, 2 pay only for the unmissable, 3 only for must-sees. */
export type Thrift = 0 | 1 | 2 | 3;

/** Points for a minute at a place of each rank. */
const RANK_WEIGHT = { 1: 12, 2: 4.8, 3: 3.1 };
/** The first few are what a town is known for, and no sum of lesser sights should make up for missing one. */
const HEADLINE_MINUTES = [320, 120, 50];
/** Having seen a place at all is worth this many minutes. The rest goes by length, so that five small sights do not outbid one great one. */
const SEEN_MINUTES = 40;
const MUST_SEE_POINTS = 100_000;
/** Each further place of a category is worth this share of the one before. */
const SAMENESS = 0.95;
const FULL_DAY_PICKS = 3;
const BEACH_WEATHER_C = 21;

/** What each of a town's or a day trip's places is worth to this party. Those not worth planning are left out. */
export function scorePlaces(
  places: Place[],
  town: Town,
  brief: Brief,
  wishes: Wishes,
  thrift: Thrift,
): Map<Place, number> {
  const interests = brief.trip.interests.map(interestTest);
  const seen = new Map<Category, number>();
  const scores = new Map<Place, number>();

  for (const [position, place] of places.entries()) {
    if (wishes.required.has(place)) scores.set(place, MUST_SEE_POINTS);
    if (scores.has(place) || wishes.ruledOut.has(place) || isUnsuitable(place, town, brief)) continue;

    const wanted = interests.some((test) => test(place));
    const repeats = wanted || place.rank === 1 ? 0 : (seen.get(place.category) ?? 0);
    seen.set(place.category, (seen.get(place.category) ?? 0) + 1);
    const score =
      weightOf(place, brief) *
      (1 - (0.35 * position) / places.length) *
      (wanted ? (place.rank === 1 ? 1.3 : 2.2) : 1) *
      SAMENESS ** Math.min(repeats, 6) *
      partyFactor(place, wanted, brief) *
      priceFactor(place, town, thrift) *
      (place.visitMinutes + SEEN_MINUTES + (place.rank === 1 ? (HEADLINE_MINUTES[position] ?? 0) : 0));
    if (score > 0) scores.set(place, score);
  }
  return scores;
}

/** A score without the part that comes from the length of the visit. */
export function appealOf(place: Place, score: number): number {
  return score / (place.visitMinutes + SEEN_MINUTES);
}

function isUnsuitable(place: Place, town: Town, { trip, choices }: Brief): boolean {
  const highC = trip.month ? town.climate?.highC[trip.month - 1] : undefined;
  return (
    choices.excluded.includes(place.id) ||
    (place.onlyIfChosen === true && !choices.picks.includes(place.id)) ||
    (trip.children && (place.tags.includes("adults") || place.category === "nightlife")) ||
    (trip.limitedWalking && (place.tags.includes("strenuous") || place.category === "hike")) ||
    (place.category === "beach" && place.rank > 1 && highC !== undefined && highC < BEACH_WEATHER_C) ||
    // Without dates, a Sunday market or a tulip garden would most likely be shut.
    (!trip.startDate && closedWeekdays(place, trip.month).length > 3) ||
    (!trip.startDate && place.only !== undefined && !lastsTheMonth(place, trip.month)) ||
    (!trip.month && (openMonths(place).length < 4 || !openMonths(place).includes(usualMonth(town))))
  );
}

/** When most people would go. With no month given, it keeps a plan to one season's sights. */
function usualMonth(town: Town): number {
  const { bestMonths = [] } = town as Partial<Destination>;
  const spring = springMonth(town.lat);
  return bestMonths.includes(spring) ? spring : (bestMonths[bestMonths.length >> 1] ?? spring);
}

function lastsTheMonth({ only = [] }: Place, month: number | null): boolean {
  const days = ["05", "25"].map((day) => `2027-${String(month).padStart(2, "0")}-${day}`);
  return days.every((date) => fallsIn(date, only));
}

/** A model's picks outrank the guide's order, though what it passed over of the unmissable still gets in. */
function weightOf(place: Place, { choices: { picks }, trip }: Brief): number {
  const own = RANK_WEIGHT[place.rank];
  if (!picks.length) return own;
  const position = picks.indexOf(place.id);
  // Where the picks make full days, a lesser sight is worth only a short way off their path.
  if (position < 0) return own * (place.rank > 1 && picks.length >= FULL_DAY_PICKS * (trip.days ?? 1) ? 0.3 : 0.7);
  return Math.max(own, RANK_WEIGHT[1] - (6 * position) / picks.length);
}

function partyFactor(place: Place, wanted: boolean, { trip }: Brief): number {
  const { tags, category, rank } = place;
  if (trip.children && tags.includes("kids")) return rank === 1 ? 1.2 : 2;
  if (wanted) return 1;
  if (trip.children) return isMuseum(place) ? 0.45 : 1;
  if (rank === 1) return 1;
  return category === "zoo" || category === "theme-park" ? 0.6 : 1;
}

function priceFactor({ price, rank }: Place, town: Town, thrift: Thrift): number {
  if (!price || !thrift) return 1;
  if (thrift === 3 || (thrift === 2 && rank > 1)) return 0;
  // A ticket is dear or cheap against what a frugal day's food costs there.
  return town.costs ? 1 / (1 + (0.6 * price) / town.costs.food[0]) : 1;
}
