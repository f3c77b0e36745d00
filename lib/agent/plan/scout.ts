import { distanceKm, type Point, pointOf } from "../../core/geo.js";
import { namedBy } from "../../core/names.js";
import type { Trip } from "../../core/trip.js";
import { locateTown } from "../../guide/gazetteer.js";
import type { Guide } from "../../guide/guide.js";
import { isRestaurant, isSight } from "../../guide/map-places.js";
import { Unavailable } from "../../services/breaker.js";
import { MAX_CREDITS } from "../../services/serper.js";
import type { MapRow } from "../../services/serper-rows.js";
import type { FoundTown, Text } from "../thread/memory.js";
import type { Turn } from "../turn.js";
import type { Draft } from "./bases.js";
import {
  type Allowance,
  affordable,
  type Lookup,
  lookupsForNames,
  lookupsForRoute,
  namesToLookUp,
  type Whereabouts,
} from "./lookups.js";
import { NAMED_REACH_KM, ROW_REACH_KM } from "./towns.js";

export type Scouted = Pick<Text, "found" | "named">;
type Answered = Lookup & { rows: MapRow[] };

const FEWEST_SIGHTS = 3;
const NAMESAKE_KM = 100;
const SAME_TOWN_KM = 10;
const MOST_NAMED = 20;

export function canSearchMaps({ setup }: Turn): boolean {
  return setup.tools.has("places");
}

/** Looks up a route's towns, must-sees and hotel, all at once. Nothing in `known` is paid for again. */
export async function scoutRoute(
  turn: Turn,
  bases: Draft["bases"],
  trip: Trip,
  known: Scouted,
  allowance: Allowance,
): Promise<Scouted> {
  const { guide, owner, context } = turn.setup;
  const distinct = [...new Map(bases.map((base) => [base.town.id, base])).values()];
  const towns = distinct.map(({ town }) => town);
  const names = namesToLookUp(
    towns.flatMap(({ id }) => guide.destination(id) ?? []),
    trip,
    owner,
  );
  const named = lookupsForNames(unpaid(names, known.named), towns, trip);
  const fresh = distinct.filter(({ town }) => !known.found[town.id]);
  const answered = await run(turn, lookupsForRoute(fresh, named, trip, context.today, guide, allowance));

  const found: Scouted["found"] = {};
  for (const town of towns) {
    const record =
      known.found[town.id] ??
      (await recordOf(
        town,
        answered.filter((each) => each.town.id === town.id),
        guide,
      ));
    if (record) found[town.id] = record;
  }
  const centres = towns.flatMap((town) => (town.search ? (found[town.id]?.town ?? []) : town));
  return { found, named: namedRows(answered, known.named, centres) };
}

/** Looks up names alone, for a route that stands. */
export async function scoutNames(
  turn: Turn,
  towns: Whereabouts[],
  names: string[],
  trip: Trip,
  known: Text["named"],
): Promise<Text["named"]> {
  const lookups = affordable(lookupsForNames(unpaid(names, known), towns, trip), MAX_CREDITS);
  if (lookups.length) turn.progress("searching");
  return namedRows(await run(turn, lookups), known, towns);
}

function unpaid(names: string[], known: Text["named"]): string[] {
  return names.filter((name) => !known.some(({ asked }) => asked === name));
}

/** One that fails is left out. */
async function run(turn: Turn, lookups: Lookup[]): Promise<Answered[]> {
  const answer = async (lookup: Lookup) => {
    const { town, query, endpoint } = lookup;
    const started = performance.now();
    const rows = await turn.setup.context.searcher
      ?.map(query, town.search ? null : pointOf(town), endpoint)
      .catch((error) => {
        if (!(error instanceof Unavailable)) throw error;
        turn.notices.add("search_unavailable");
      });
    turn.logStep("places", { query }, Boolean(rows), started);
    return rows ? [{ ...lookup, rows }] : [];
  };
  return (await Promise.all(lookups.map(answer))).flat();
}

/** The map's bias towards a place is weak, so rows from far away are common, and are dropped. */
async function recordOf(town: Whereabouts, answered: Answered[], guide: Guide): Promise<FoundTown | null> {
  const rowsOf = (wanted: Lookup["wants"]) => answered.flatMap(({ wants, rows }) => (wants === wanted ? rows : []));
  const listed = rowsOf("sights").filter(isSight);
  const centre = town.search
    ? { lat: median(listed.map((row) => row.lat)), lon: median(listed.map((row) => row.lon)) }
    : town;
  const inTown = (rows: MapRow[]) => rows.filter((row) => distanceKm(row, centre) <= ROW_REACH_KM);
  const record = {
    town: null,
    sights: inTown(listed),
    restaurants: inTown(rowsOf("restaurants").filter(isRestaurant)),
  };
  if (!town.search) return record.sights.length || record.restaurants.length ? record : null;
  if (record.sights.length < FEWEST_SIGHTS || isNamesake(town, centre, guide)) return null;

  const { default: zoneAt } = await import("@photostructure/tz-lookup");
  return {
    ...record,
    town: { name: town.name, country: town.country, timeZone: zoneAt(centre.lat, centre.lon), ...pointOf(centre) },
  };
}

function isNamesake({ name, country, search }: Whereabouts, centre: Point, guide: Guide): boolean {
  const expected = search?.region ? locateTown({ name, country, region: search.region }) : undefined;
  const there = guide.index().destinations.find((entry) => distanceKm(entry, centre) < SAME_TOWN_KM);
  return Boolean(
    (expected && distanceKm(expected, centre) > NAMESAKE_KM) || (there && country && there.country !== country),
  );
}

/** A map search always returns something, so a row counts only if it is near the route and its name bears out the one asked for. */
function namedRows(answered: Answered[], known: Text["named"], centres: Point[]): Text["named"] {
  const isNear = (row: MapRow) => centres.some((centre) => distanceKm(row, centre) <= NAMED_REACH_KM);
  const names = (phrase: string, name: string) => namedBy(phrase, [{ name, aliases: [] }]).length > 0;
  const fresh = answered.flatMap(({ wants, rows }) => {
    if (typeof wants === "string") return [];
    const row = rows.find((each) => isNear(each) && (names(wants.name, each.name) || names(each.name, wants.name)));
    return row ? { asked: wants.name, row } : [];
  });
  return [...known.filter(({ row }) => isNear(row)), ...fresh].slice(-MOST_NAMED);
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}
