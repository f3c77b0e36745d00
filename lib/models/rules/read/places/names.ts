import { memo } from "../../../../core/memo.js";
import { countries } from "../../../../guide/countries.js";
import { type Located, placeKey } from "../../../../guide/gazetteer.js";
import type { Guide } from "../../../../guide/guide.js";
import type { Entry, GuideIndex, Sight } from "../../../../guide/index-types.js";
import { countryName } from "../../../../guide/lookup.js";

/** What a name in a question stands for. */
export interface Named {
  name: string;
  country: string | null;
  /** An area is a state, a coast or a group of countries: anything but a country that can hold towns. */
  kind: "town" | "area" | "country";
  /** The state or province that a town lies in, where known. */
  within?: string;
  /** The state or province that the asker gave. */
  region?: string;
  /** The guide's destinations that it is, or that its route passes. */
  ids: string[];
}

/** Regions that span several countries, and that the guide has no route through. */
const WORLD_REGIONS =
  `Southern Europe, Iberia, Mediterranean, Alps, Pyrenees, Asia, East Asia, South Asia, Central Asia, Himalayas,
  Africa, West Africa, North Africa, Sahara, North America, Latin America, Caribbean, Andes, Oceania, South Pacific, Borneo, Arctic`.split(
    /,\s+/,
  );

/** By `placeKey`: the guide's places, all countries, and well-known regions. */
export const placeTable = memo(
  (index: GuideIndex) => new Map(namedPlaces(index).map(([name, place]) => [placeKey(name), place])),
);

export const sightTable = memo((guide: Guide) => {
  const table = new Map<string, Sight[]>();
  for (const sight of guide.sights())
    for (const key of [sight.name, ...sight.aliases].map(placeKey)) table.set(key, [...(table.get(key) ?? []), sight]);
  return table;
});

/** Airports, stations and ports, by name and by IATA code. Of the towns that one serves, the nearest. */
export const gatewayTable = memo((guide: Guide) => {
  const gateways = guide.gateways().toSorted((a, b) => b.minutes - a.minutes);
  return new Map(
    gateways.flatMap((each) => [each.code, ...[each.name, ...each.aliases].map(placeKey)].map((key) => [key, each])),
  );
});

/** As the tools take a place: "Portland, Maine". */
export function addressOf({ name, region }: Named): string {
  return region && region !== name ? `${name}, ${region}` : name;
}

export function townOf(id: string, guide: Guide): Named | undefined {
  const entry = guide.index().destinations.find((each) => each.id === id);
  return entry && fromEntry(entry);
}

function fromEntry({ id, name, country, region }: Entry): Named {
  return { name, country, kind: "town", within: region, ids: [id] };
}

export function fromGazetteer({ name, country, region, isRegion }: Located): Named {
  return { name, country, kind: isRegion ? "area" : "town", within: region, ids: [] };
}

/** A later name wins over an earlier one. */
function namedPlaces(index: GuideIndex): [string, Named][] {
  const under = (names: readonly string[], place: Named) => names.map((name): [string, Named] => [name, place]);
  const namesOf = new Map(countries());
  // To a traveller the Vatican is a sight.
  namesOf.delete("VA");
  const routes = index.routes.map(({ name, aliases, country, stops }) => {
    const kind = namesOf.get(country ?? "")?.includes(name) ? "country" : "area";
    return { aliases, place: { name, country, kind, ids: stops.map(({ id }) => id) } satisfies Named };
  });
  const guided = [
    ...routes,
    ...index.destinations.map((entry) => ({ aliases: entry.aliases, place: fromEntry(entry) })),
  ];
  return [
    ...WORLD_REGIONS.flatMap((name) => under([name], { name, country: null, kind: "area", ids: [] })),
    ...[...namesOf].flatMap(([country, names]) => {
      const route = routes.find(({ place }) => place.kind === "country" && place.country === country);
      return under(names, route?.place ?? { name: countryName(country), country, kind: "country", ids: [] });
    }),
    ...guided.flatMap(({ aliases, place }) => under(aliases, place)),
    ...guided.flatMap(({ place }) => under([place.name], place)),
  ];
}
