import type { Destination, Town } from "../../core/destination.js";
import { distanceKm } from "../../core/geo.js";
import type { Place } from "../../core/place.js";

import { dayTripTown } from "../../guide/day-trips.js";
import type { Guide } from "../../guide/guide.js";
import { rankRows, toPlace, twinOf } from "../../guide/map-places.js";
import type { FoundTown, Text } from "../thread/memory.js";

/** How far from a town's centre a map row may lie. */
export const ROW_REACH_KM = 30;
/** Someone who names a sight will go further for it. */
export const NAMED_REACH_KM = 60;
const USUAL_MEALS = { lunch: 750, dinner: 1170 };

/** A town as the planner sees it: the guide's record or a found town, with any map rows merged in. */
export function townOf(id: string, guide: Guide, text: Text, hotel: string | null): Town | undefined {
  const found = Object.hasOwn(text.found, id) ? text.found[id] : undefined;
  const town =
    guide.destination(id) ?? dayTripTown(id, guide) ?? (found?.town ? fromMap(id, found.town, guide) : undefined);
  const named = text.named.filter(
    ({ asked, row }) => town && asked !== hotel && distanceKm(row, town) <= NAMED_REACH_KM,
  );
  if (!town || (!found?.sights.length && !named.length)) return town;

  // Beside a guide's own places, a map's most reviewed are seldom more than good.
  const listed = rankRows(found?.sights ?? []).map(
    (place): Place => (town.places.length ? { ...place, rank: 3 } : place),
  );
  const extras = [...listed, ...named.map(({ asked, row }) => ({ ...toPlace(row, 2), aliases: [asked] }))];
  const outOfTown = town.dayTrips.flatMap((trip) => trip.places);
  const places = [...town.places];
  for (const extra of extras) {
    const twin = twinOf(extra, places);
    if (twin) {
      const liveHours = extra.hours && twin.hours?.source !== "live" ? { liveHours: extra.hours } : {};
      places[places.indexOf(twin)] = { ...twin, ...liveHours, aliases: [...twin.aliases, ...extra.aliases] };
    } else if (!twinOf(extra, outOfTown)) places.push(sized(extra, text));
  }
  return { ...town, places };
}

/** A found town borrows the daily costs of a middling destination in its country; the nearest might be a resort. */
export function lookalikeOf(town: { country: string }, guide: Guide): Destination | undefined {
  const byCost = guide
    .index()
    .destinations.filter((entry) => entry.country === town.country)
    .sort((a, b) => a.dailyUsd - b.dailyUsd);
  return guide.destination(byCost[Math.floor(byCost.length / 3)]?.id ?? "");
}

function sized(place: Place, { visits }: Text): Place {
  const visit = Object.hasOwn(visits, place.id) ? visits[place.id] : undefined;
  return visit ? { ...place, visitMinutes: visit.minutes, best: visit.best ?? place.best } : place;
}

function fromMap(id: string, town: NonNullable<FoundTown["town"]>, guide: Guide): Town {
  const like = lookalikeOf(town, guide);
  return {
    ...town,
    id,
    aliases: [],
    landmass: null,
    days: { min: 1, ideal: 3 },
    currency: like?.currency ?? "USD",
    costs: like?.costs ?? null,
    around: { mode: "taxi", kmh: null, note: "" },
    meals: like?.meals ?? USUAL_MEALS,
    stay: [],
    eat: [],
    dishes: [],
    vegetarian: [],
    places: [],
    dayTrips: [],
    arrive: { minutes: 45, note: "" },
    climate: null,
    seasons: [],
    tips: [],
  };
}
