import type { Country, Destination } from "../core/destination.js";
import { convert, type Rates } from "../core/money.js";
import type { Category, Place } from "../core/place.js";
import { slug } from "../core/text.js";
import type { Entry, GuideIndex, Note, Sight } from "./index-types.js";
import { neighbourTrips } from "./neighbours.js";
import type { DestinationFile, PlaceFile } from "./schema.js";
import type { GuideSource } from "./source.js";

const ALWAYS_OUTDOOR = new Set<Category>(["ruin", "park", "nature", "beach", "hike", "town"]);

/** Turns the guide's files into what requests read, by file name, so that no request parses or checks YAML. */
export function compileGuide(source: GuideSource): Map<string, unknown> {
  const countries: Record<string, Country> = {};
  for (const [id, file] of source.countries) {
    countries[id.toUpperCase()] = { ...file, code: id.toUpperCase(), entry: file.entry ?? null };
  }
  const destinations = [...source.destinations].flatMap(([id, file]) => {
    const country = countries[file.country];
    return country ? [toDestination(id, file, country)] : [];
  });
  const index: GuideIndex = {
    destinations: destinations.map((destination) => toEntry(destination, source.rates)),
    routes: [...source.routes].map(([id, { aka, country, ...route }]) => ({
      ...route,
      id,
      aliases: aka,
      country: country ?? null,
    })),
    links: destinations.flatMap(({ id, currency }) =>
      (source.destinations.get(id)?.links ?? []).map((link) => ({ ...link, from: id, currency })),
    ),
    countries,
    rates: source.rates,
  };
  return new Map<string, unknown>([
    ["index.json", index],
    [
      "gateways.json",
      destinations.flatMap(({ id, gateways = [] }) => gateways.map((gateway) => ({ ...gateway, town: id }))),
    ],
    ["handbook.json", [...source.handbook.values()].flat().map(({ asked: _, ...note }): Note => note)],
    ["sketches.json", [...source.sketches.values()].flat()],
    ["sights.json", destinations.flatMap(toSights)],
    ...destinations.map((town) => {
      const dayTrips = [...town.dayTrips, ...neighbourTrips(town, destinations, index.links, source.rates)];
      return [`destinations/${town.id}.json`, { ...town, dayTrips }] as const;
    }),
  ]);
}

function toDestination(id: string, { aka, at, links: _, ...file }: DestinationFile, country: Country): Destination {
  const toPlaces = (places: PlaceFile[]) => places.map((place) => toPlace(place, id, file));
  return {
    ...file,
    ...at,
    id,
    aliases: [...new Set([...aka, ...Object.values(file.names ?? {})])],
    gateways: file.gateways.map(({ aka, at, code, ...gateway }) => ({
      ...gateway,
      ...at,
      aliases: aka,
      code: code ?? null,
    })),
    currency: file.currency ?? country.currency,
    meals: country.meals,
    around: { ...file.around, kmh: file.around.kmh ?? null },
    stay: file.stay.map(({ at, ...area }) => ({ ...area, ...at })),
    eat: file.eat.map(({ at, ...area }) => ({ ...area, ...at })),
    places: toPlaces(file.places),
    dayTrips: file.dayTrips.map(({ aka, at, ...trip }) => ({
      ...trip,
      ...at,
      aliases: aka,
      price: trip.price ?? null,
      timeZone: trip.timeZone ?? null,
      places: toPlaces(trip.places),
    })),
  };
}

function toPlace(
  { aka, at, minutes, hours, ...place }: PlaceFile,
  destination: string,
  { written, shutdowns = [] }: Pick<DestinationFile, "written" | "shutdowns">,
): Place {
  return {
    ...place,
    ...at,
    id: `${destination}/${place.id ?? slug(place.name)}`,
    closed: [...place.closed, ...shutdowns.flatMap(({ dates }) => dates)],
    aliases: aka,
    tags: ALWAYS_OUTDOOR.has(place.category) ? [...new Set([...place.tags, "outdoor" as const])] : place.tags,
    visitMinutes: minutes,
    hours: hours ? { rules: hours, source: "guide", asOf: written } : null,
    price: place.price ?? null,
    best: place.best ?? null,
    via: place.via ?? null,
  };
}

function toEntry(destination: Destination, rates: Rates): Entry {
  const { id, name, aliases, country, region, lat, lon, timeZone, landmass, days, themes, bestMonths } = destination;
  const { costs, climate, currency } = destination;
  const daily = costs ? costs.room[1] / 2 + costs.food[1] + costs.transport[1] : 0;
  return {
    ...{ id, name, aliases, country, region, lat, lon, timeZone, landmass, days, themes, bestMonths },
    highC: climate.highC,
    rainMm: climate.rainMm,
    dailyUsd: Math.round(convert(daily, currency, "USD", rates)),
  };
}

function toSights({ id, places, dayTrips }: Destination): Sight[] {
  const toSight = (isDayTrip: boolean) => (sight: Pick<Place, "name" | "aliases" | "rank">) => ({
    name: sight.name,
    aliases: sight.aliases,
    destination: id,
    rank: sight.rank,
    isDayTrip,
  });
  return [
    ...[...places, ...dayTrips.flatMap((trip) => trip.places)].map(toSight(false)),
    ...dayTrips.map(toSight(true)),
  ];
}
