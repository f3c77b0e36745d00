import { DAY_MINUTES } from "../core/clock.js";
import { distanceKm } from "../core/geo.js";
import { namedBy, namedExactly } from "../core/names.js";
import type { Hours, Place, Restaurant } from "../core/place.js";
import { slug } from "../core/text.js";
import type { MapRow } from "../services/serper-rows.js";
import { isEateryType, isVenueType, sightTypeOf, usualVisit } from "./map-types.js";

const SHUT = /(permanently|temporarily) closed|closed (permanently|temporarily)/i;
const SAME_SPOT_KM = 0.06;
const SAME_SIGHT_KM = 1.5;
const GOOD_RATING = 4;
const POOR_RATING = 3.7;
const DINNER_ENDS = 1260;

export function typesOf({ type, types = [] }: MapRow): string[] {
  return [type, ...types].filter(Boolean);
}

export function isSight(row: MapRow): boolean {
  return (
    sightTypeOf(typesOf(row), row.name) !== null && (row.rating ?? GOOD_RATING) >= POOR_RATING && isInBusiness(row)
  );
}

/** No sight, but a bar, a shop, a café or a hall that is well liked. */
export function isVenue(row: MapRow): boolean {
  return !isSight(row) && isVenueType(row.type) && (row.rating ?? GOOD_RATING) >= GOOD_RATING && isInBusiness(row);
}

export function isEatery(row: MapRow): boolean {
  return isEateryType(row.type);
}

/** One that is good enough for us to choose. */
export function isRestaurant(row: MapRow): boolean {
  return isEatery(row) && (row.rating ?? GOOD_RATING) >= GOOD_RATING && hoursOf(row) !== null && isInBusiness(row);
}

export function isFromMap({ id }: Pick<Place, "id">): boolean {
  return id.startsWith("map/");
}

export function toRestaurant(row: MapRow): Restaurant {
  const { name, lat, lon, url, placeId } = row;
  return {
    id: idOf(row),
    name,
    lat,
    lon,
    hours: hoursOf(row),
    why: describe(row),
    ...(url && { url }),
    ...(placeId && { placeId }),
  };
}

/** `rank` is the row's standing among its town's. */
export function toPlace(row: MapRow, rank: Place["rank"]): Place {
  const { category, minutes, tags } = usualVisit(typesOf(row), row.name);
  const spans = row.week.flatMap((day) => day ?? []);
  const longest = Math.max(0, ...spans.map(([from, to]) => to - from));
  const opensLate = longest > 0 && row.week.every((day) => (day?.[0]?.[0] ?? DAY_MINUTES) >= 1020);
  const servesDinner = !spans.length || spans.some(([, to]) => to >= DINNER_ENDS);
  return {
    ...toRestaurant(row),
    aliases: [],
    category,
    tags,
    rank,
    visitMinutes: Math.min(minutes, longest || minutes),
    closed: [],
    price: null,
    best: opensLate ? "evening" : null,
    book: false,
    via: null,
    ...(isEatery(row) && { serves: servesDinner ? ["lunch", "dinner"] : ["lunch"] }),
  };
}

/** The most reviewed are the unmissable, unless they are not well rated. */
export function rankRows(rows: MapRow[]): Place[] {
  return rows
    .toSorted((a, b) => b.reviews - a.reviews)
    .map((row, position) =>
      toPlace(row, (row.rating ?? GOOD_RATING) < GOOD_RATING ? 3 : position < 4 ? 1 : position < 13 ? 2 : 3),
    );
}

/** The place that a row is a second listing of: the same name close by, or another name for the same spot. */
export function twinOf(place: Place, places: Place[]): Place | undefined {
  const near = places.filter((other) => distanceKm(place, other) <= SAME_SIGHT_KM);
  const close = near.filter((other) => distanceKm(place, other) <= 0.4);
  return (
    namedExactly(place.name, near)[0] ??
    namedBy(place.name, close)[0] ??
    close.find((other) => namedBy(other.name, [place]).length > 0) ??
    close.find(
      (other) => !isFromMap(other) && distanceKm(place, other) <= SAME_SPOT_KM && other.category === place.category,
    )
  );
}

function isInBusiness(row: MapRow): boolean {
  return !SHUT.test(`${row.name} ${row.about}`) && !row.week.every((spans) => spans?.length === 0);
}

/** The position keeps namesakes apart. */
export function idOf({ name, lat, lon }: MapRow): string {
  return `map/${slug(name).slice(0, 60)}@${lat.toFixed(3)},${lon.toFixed(3)}`;
}

function describe(row: MapRow): string {
  const { about, type, rating, price } = row;
  const kind = typesOf(row).find((each) => !/attraction/i.test(each)) ?? type;
  const marks = rating && (!about || isEatery(row)) ? `★ ${rating.toFixed(1)}${price ? ` · ${price}` : ""}` : "";
  return [about || (!/^(restaurant)?$/i.test(kind) && `${kind}.`), marks].filter(Boolean).join(" ");
}

function hoursOf({ week, readOn }: MapRow): Hours | null {
  const months = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const rules = week.flatMap((open, weekday) => (open ? { months, weekdays: [weekday], open } : []));
  return rules.length ? { rules, source: "live", asOf: readOn } : null;
}
