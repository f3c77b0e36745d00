import { daysBetween } from "../../core/calendar.js";
import type { Town } from "../../core/destination.js";
import { placesOf } from "../../core/destination.js";
import { namedExactly } from "../../core/names.js";
import type { Trip } from "../../core/trip.js";
import type { Guide } from "../../guide/guide.js";
import { countryName } from "../../guide/lookup.js";
import { LIVE_HOURS_HOLD_DAYS } from "../../planner/hours.js";
import { kindTest, wantTest } from "../../planner/kinds.js";
import { findSight } from "../../planner/wishes.js";
import { ENDPOINTS } from "../../services/serper.js";
import type { Owner } from "../owner.js";
import type { Draft, Prospect } from "./bases.js";
import { hotelIn } from "./briefing.js";

// Which map searches a plan is worth. Credits go first on what the guide lacks.

export type Whereabouts = Pick<Prospect, "id" | "name" | "country" | "lat" | "lon"> & Partial<Pick<Prospect, "search">>;

export interface Lookup {
  town: Whereabouts;
  query: string;
  endpoint: "maps" | "places";
  wants: "sights" | "restaurants" | { name: string };
}

/** What the model's own searches have left. */
export interface Allowance {
  credits: number;
  /** A call past these would wait a second for its turn, which only what the guide lacks is worth. */
  callsAtOnce: number;
}

const MEALS = /food|wine|eat|coffee/i;

/** Of the hotel and the must-sees, those that no town's own places can account for. */
export function namesToLookUp(towns: Town[], { hotel, mustSee }: Trip, owner: Owner): string[] {
  const [places, dayTrips] = [towns.flatMap(placesOf), towns.flatMap((town) => town.dayTrips)];
  const sights = mustSee.filter(
    (name) => !kindTest(name) && !namedExactly(name, towns).length && !findSight(name, places, dayTrips),
  );
  const isPlaced = owner.homeBase || towns.some((town) => hotelIn(town, hotel, { named: [] }));
  return [...(hotel && !isPlaced ? [hotel] : []), ...sights];
}

export function lookupsForNames(names: string[], [town, ...others]: Whereabouts[], { hotel }: Trip): Lookup[] {
  if (!town) return [];
  return names.map((name) => {
    // A hotel needs no hours, and is taken to be in the first town. A sight may be anywhere on the route.
    const where = others.length && name !== hotel ? countryName(town.country) : addressOf(town);
    return { town, query: `${name}, ${where}`, endpoint: name === hotel ? "places" : "maps", wants: { name } };
  });
}

/** For the bases that have not been looked up yet. */
export function lookupsForRoute(
  bases: Draft["bases"],
  named: Lookup[],
  trip: Trip,
  today: string,
  guide: Guide,
  allowance: Allowance,
): Lookup[] {
  const lacking = bases.filter(({ town }) => town.search);
  const inGuide = bases.filter(({ town }) => !town.search);
  const sights = (town: Prospect, kind: string, endpoint: Lookup["endpoint"] = "maps"): Lookup => ({
    town,
    endpoint,
    query: `top ${kind} attractions in ${addressOf(town)}`,
    wants: "sights",
  });
  const restaurants = ({ town }: Draft["bases"][number]): Lookup => ({
    town,
    endpoint: "maps",
    query: `best ${trip.diet[0] ?? "local"} restaurants in ${addressOf(town)}`,
    wants: "restaurants",
  });

  // Every town must be placed, so on a long route the last ones go without hours.
  const withHours = Math.floor(
    (allowance.credits - lacking.length) / (ENDPOINTS.maps.credits - ENDPOINTS.places.credits),
  );
  const needed = [
    ...lacking.map(({ town }, position) => sights(town, "tourist", position < withHours ? "maps" : "places")),
    ...named,
  ];

  const isSoon = trip.startDate !== null && daysBetween(today, trip.startDate) <= LIVE_HOURS_HOLD_DAYS;
  const moreSights = inGuide.flatMap(({ town, days }) => {
    const known = guide.destination(town.id);
    if (isSoon || days > (known?.days.ideal ?? days) + 2) return sights(town, "tourist");
    const unserved = trip.interests.find(
      (interest) => !MEALS.test(interest) && (known?.places.filter(wantTest(interest)).length ?? 0) < 2,
    );
    return unserved && bases.length === 1 ? sights(town, unserved) : [];
  });
  const welcome = [...moreSights, ...[...lacking, ...inGuide].map(restaurants)];
  return affordable(
    [...needed, ...welcome.slice(0, Math.max(1, allowance.callsAtOnce - needed.length))],
    allowance.credits,
  );
}

export function affordable(lookups: Lookup[], credits: number): Lookup[] {
  let left = credits;
  return lookups.filter(({ endpoint }) => {
    const fits = ENDPOINTS[endpoint].credits <= left;
    if (fits) left -= ENDPOINTS[endpoint].credits;
    return fits;
  });
}

function addressOf({ name, country, search }: Whereabouts): string {
  return [name, search?.region, country && countryName(country)].filter(Boolean).join(", ");
}
