import { daysBetween } from "../core/calendar.js";
import { distanceKm, type Point, pointOf } from "../core/geo.js";
import { namedBy } from "../core/names.js";
import type { Trip } from "../core/trip.js";
import { locateTown } from "../guide/gazetteer.js";
import { countryName } from "../guide/lookup.js";
import { isRestaurant, isSight } from "../guide/map-places.js";
import { wantTest } from "../planner/kinds.js";
import { Unavailable } from "../services/breaker.js";
import { ENDPOINTS } from "../services/serper.js";
import type { MapRow } from "../services/serper-rows.js";
import type { Draft, Prospect } from "./bases.js";
import type { FoundTown, Text } from "./memory.js";
import { NAMED_REACH_KM, ROW_REACH_KM } from "./towns.js";
import type { Turn } from "./turn.js";

export type Scouted = Pick<Text, "found" | "named">;

interface Lookup {
  town: Prospect;
  query: string;
  endpoint: "maps" | "places";
  keep(rows: MapRow[]): void | Promise<void>;
}

/** A fifth call would wait a second for its turn, which only what the guide lacks is worth. */
const CALLS_AT_ONCE = 4;
const LIVE_HOURS_DAYS = 14;
const FEWEST_SIGHTS = 3;
const FOOD = /food|wine|eat|coffee/i;
const SAME_TOWN_KM = 100;

/**
 * Looks up a route's towns, and the must-sees and hotel in `names`, all at once and within `credits`.
 * They go first on what the guide lacks. Nothing in `known` is looked up again.
 */
export async function scout(
  turn: Turn,
  bases: Draft["bases"],
  trip: Trip,
  names: string[],
  known: Scouted,
  spare: { credits: number; calls: number },
) {
  const scouted: Scouted = { found: structuredClone(known.found), named: [...known.named] };
  const towns = [...new Map(bases.map(({ town }) => [town.id, town])).values()];
  const recordOf = (town: Prospect): FoundTown => {
    const record = scouted.found[town.id] ?? { town: null, sights: [], restaurants: [] };
    scouted.found[town.id] = record;
    return record;
  };
  const lacking = towns.filter((town) => town.search && !known.found[town.id]?.town);
  const inGuide = towns.filter((town) => !town.search && !known.found[town.id]);

  const sights = (town: Prospect, endpoint: Lookup["endpoint"], kind = "tourist"): Lookup => ({
    town,
    endpoint,
    query: `top ${kind} attractions in ${addressOf(town)}`,
    keep: async (rows) => void Object.assign(recordOf(town), await placeTown(turn, town, rows.filter(isSight))),
  });
  const restaurants = (town: Prospect): Lookup => ({
    town,
    endpoint: "maps",
    query: `best ${trip.diet[0] ?? "local"} restaurants in ${addressOf(town)}`,
    keep: (rows) => void recordOf(town).restaurants.push(...rows.filter(isRestaurant)),
  });
  const byName = (asked: string, town: Prospect): Lookup => ({
    town,
    endpoint: asked === trip.hotel ? "places" : "maps",
    query: `${asked}, ${towns.length > 1 && asked !== trip.hotel ? countryName(town.country) : addressOf(town)}`,
    keep: (rows) =>
      void scouted.named.push(
        ...rows
          .filter((row) => answersTo(asked, row))
          .slice(0, 1)
          .map((row) => ({ asked, row })),
      ),
  });

  const withHours = Math.floor((spare.credits - lacking.length) / (ENDPOINTS.maps.credits - ENDPOINTS.places.credits));
  const soon = trip.startDate && daysBetween(turn.setup.context.today, trip.startDate) <= LIVE_HOURS_DAYS;
  const needed = [
    ...lacking.map((town, position) => sights(town, position < withHours ? "maps" : "places")),
    ...names
      .filter((name) => !known.named.some(({ asked }) => asked === name))
      .flatMap((name) => (towns[0] ? byName(name, towns[0]) : [])),
  ];
  const outstays = (town: Prospect) =>
    bases.some(
      (base) => base.town === town && base.days > (turn.setup.guide.destination(town.id)?.days.ideal ?? 0) + 2,
    );
  const unserved = (town: Prospect) => {
    const places = turn.setup.guide.destination(town.id)?.places ?? [];
    return towns.length === 1
      ? trip.interests.find((interest) => places.filter(wantTest(interest)).length < 2 && !FOOD.test(interest))
      : undefined;
  };
  const welcome = [
    ...inGuide.flatMap((town) =>
      soon || outstays(town) || unserved(town) ? sights(town, "maps", soon ? undefined : unserved(town)) : [],
    ),
    ...[...lacking, ...inGuide].map(restaurants),
  ].slice(0, Math.max(1, CALLS_AT_ONCE - spare.calls - needed.length));

  let left = spare.credits;
  const affordable = [...needed, ...welcome].filter(({ endpoint }) => {
    const fits = ENDPOINTS[endpoint].credits <= left;
    if (fits) left -= ENDPOINTS[endpoint].credits;
    return fits;
  });
  await Promise.all(affordable.map((lookup) => run(turn, lookup)));
  return withinReach(scouted, towns);
}

async function run(turn: Turn, { town, query, endpoint, keep }: Lookup): Promise<void> {
  const started = performance.now();
  const rows = await turn.setup.context.searcher
    ?.map(query, town.search ? null : pointOf(town), endpoint)
    .catch((error) => {
      if (!(error instanceof Unavailable)) throw error;
      turn.notices.add("search_unavailable");
    });
  turn.logStep("places", { query }, Boolean(rows), started);
  if (rows) await keep(rows);
}

/** A town that the guide lacks lies at its median row, unless that is plainly a namesake somewhere else. */
async function placeTown(turn: Turn, town: Prospect, sights: MapRow[]): Promise<Pick<FoundTown, "town" | "sights">> {
  if (!town.search) return { town: null, sights };
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
  const centre = { lat: median(sights.map((row) => row.lat)), lon: median(sights.map((row) => row.lon)) };
  const {
    name,
    country,
    search: { region },
  } = town;

  const expected = region ? locateTown({ name, country, region }) : undefined;
  const twin = turn.setup.guide.index().destinations.find((entry) => distanceKm(entry, centre) < 10);
  const elsewhere =
    (expected && distanceKm(expected, centre) > SAME_TOWN_KM) || (twin && country && twin.country !== country);
  if (elsewhere || sights.filter((row) => distanceKm(row, centre) <= ROW_REACH_KM).length < FEWEST_SIGHTS)
    return { town: null, sights: [] };
  const { default: zoneAt } = await import("@photostructure/tz-lookup");
  return { town: { name, country, timeZone: zoneAt(centre.lat, centre.lon), ...centre }, sights };
}

/** The map's bias towards a place is weak, so rows from far away are common. */
function withinReach({ found, named }: Scouted, towns: Prospect[]): Scouted {
  const centres = new Map(
    towns.map((town): [string, Point | null] => [town.id, town.search ? (found[town.id]?.town ?? null) : town]),
  );
  const near = (row: MapRow, centre: Point | null | undefined, km: number) =>
    Boolean(centre && distanceKm(row, centre) <= km);
  const kept = Object.entries(found).flatMap(([id, record]) => {
    const inTown = (rows: MapRow[]) => rows.filter((row) => near(row, centres.get(id), ROW_REACH_KM));
    return centres.get(id)
      ? [[id, { ...record, sights: inTown(record.sights), restaurants: inTown(record.restaurants) }] as const]
      : [];
  });
  const reachable = named.filter(({ row }) =>
    [...centres.values()].some((centre) => near(row, centre, NAMED_REACH_KM)),
  );
  return { found: Object.fromEntries(kept), named: reachable.slice(-20) };
}

/** A map search always returns something, so a row counts only if its name bears out the one asked for. */
function answersTo(asked: string, row: MapRow): boolean {
  return (
    namedBy(asked, [{ name: row.name, aliases: [] }]).length +
      namedBy(row.name, [{ name: asked, aliases: [] }]).length >
    0
  );
}

function addressOf({ name, country, search }: Prospect): string {
  return [name, search?.region, country && countryName(country)].filter(Boolean).join(", ");
}
