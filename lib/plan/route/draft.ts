import { placesOf, type TransferMode } from "../../core/destination.js";
import { namedExactly } from "../../core/names.js";
import { fold, slug } from "../../core/text.js";
import { MAX_NAMES, type Trip } from "../../core/trip.js";
import { findDayTrip } from "../../guide/day-trips.js";
import type { Guide } from "../../guide/guide.js";
import { type Asked, countryName, findDestination } from "../../guide/lookup.js";
import { type Candidate, type Part, planRoute, ROUTE_DAYS, shareDays, usualDays } from "../../planner/route.js";
import type { Facts, Plan } from "../plan.js";
import { isAvoided, stopsOn } from "./stops.js";
import { asDayTrip, asRoadTrip } from "./ways.js";

/** A town that could be a base. One that the guide lacks has no position until a map search finds it. */
export interface Prospect extends Candidate {
  country: string;
  /** Null for a town of the guide. */
  search: { region: string | null } | null;
  arriveBy: TransferMode | null;
}

/** A town to sleep in, as a model proposes it. */
export interface ProposedBase {
  town: string;
  country: string;
  days: number;
  arriveBy: TransferMode | null;
}

export interface Draft {
  /** With the sights that were given as destinations among its must-sees. */
  trip: Trip;
  bases: { town: Prospect; days: number }[];
  dropped: Plan["dropped"];
}

export interface Scope extends Pick<Facts, "guide" | "offers"> {
  canSearch: boolean;
  /** The owner plans only some places. */
  isLimited: boolean;
}

/** The few places of a day trip fill no more than this. */
const DAY_TRIP_TOWN_DAYS = 2;
const UNKNOWN_TOWN_DAYS = { min: 1, ideal: 3 };

/** Turns the destinations as asked into towns to sleep in. A model's bases are used where the asker left the choice open. */
export function draftRoute(asked: Trip, proposed: ProposedBase[], scope: Scope): Draft {
  const index = scope.guide.index();
  const { trip, route } = asDayTrip(asked, scope.guide) ?? asRoadTrip(asked, index);
  if (route) return fromGuide({ ...trip, destinations: route, keepOrder: true }, scope, trip);
  const found = trip.destinations.map((asked) => findDestination(index, asked));
  const countries = trip.destinations.map((asked) => asked.country);
  const towns = proposed
    .filter((base) => !countries.length || countries.includes(null) || countries.includes(base.country))
    .map((base) => fromProposal(base, trip, scope))
    .filter((town) => !isAvoided(town, trip));
  const usable = towns.length > 0 && towns.every((town) => (!town.search || scope.canSearch) && scope.offers(town));
  const coversNamedTowns = found.every(
    (each) => each?.kind !== "destination" || towns.some((town) => town.id === each.entry.id),
  );
  // The guide lists a region under its chief town, as Tasmania is under Hobart, or the town under its region, as Chania is under Crete.
  const isRegion = ({ id }: { id: string }, position: number) =>
    proposed.some(
      (base) =>
        fromProposal(base, trip, scope).id === id &&
        fold(base.town) !== fold(trip.destinations[position]?.name ?? "") &&
        (towns.length > 1 || fold(base.town) === fold(towns[0]?.name ?? "")),
    );
  const leftOpen = found.some((each, position) => each?.kind !== "destination" || isRegion(each.entry, position));
  // A week in Cusco may sleep below Machu Picchu, as long as most of it is where they said.
  const namedShare =
    sumOf(towns.filter(({ id }) => found.some((each) => each?.kind === "destination" && each.entry.id === id))) /
    sumOf(towns);
  const hasNightsAway =
    found.length === 1 && (trip.days ?? 0) >= ROUTE_DAYS && !trip.hotel && namedShare >= 0.5 && namedShare < 1;
  return usable && (leftOpen || hasNightsAway) && coversNamedTowns
    ? { trip, bases: inProportion(towns, trip.days), dropped: [] }
    : fromGuide(trip, scope);
}

const sumOf = (towns: Prospect[]) => towns.reduce((sum, { days }) => sum + days.ideal, 0);

/** A town with no coordinates is never put on a timetable. The guide's own route takes over, or else its days go to the others. */
export function withoutTowns(draft: Draft, isLost: (town: Prospect) => boolean, facts: Facts): Draft {
  const lost = draft.bases.filter(({ town }) => isLost(town));
  if (!lost.length) return draft;
  const known = draftRoute(draft.trip, [], { ...facts, canSearch: false, isLimited: false });
  if (known.bases.length && !known.dropped.length) return known;
  const towns = draft.bases
    .filter((base) => !lost.includes(base))
    .map(({ town, days }) => ({ ...town, days: { min: 1, ideal: days } }));
  return {
    trip: draft.trip,
    bases: inProportion(
      towns,
      draft.bases.reduce((sum, { days }) => sum + days, 0),
    ),
    dropped: [...draft.dropped, ...lost.map(({ town }) => ({ name: town.name, why: "unknown" as const }))],
  };
}

/** Keeps a route's order and proportions over `days`. */
function inProportion(towns: Prospect[], days: number | null): Draft["bases"] {
  const distinct = towns.filter((town, position) => town.id !== towns[position - 1]?.id);
  const total = days ?? unaskedLength(distinct.map((town) => town.days.ideal));
  const kept = distinct.slice(0, total);
  const shares = shareDays(
    kept.map((town) => ({ fixed: town.days.ideal, least: 1, ideal: town.days.ideal })),
    total,
  );
  return kept.map((town, position) => ({ town, days: shares[position] ?? 1 }));
}

/** With no length given, each part has its usual days, up to two weeks in all. */
function unaskedLength(usual: number[]): number {
  const total = usual.reduce((sum, days) => sum + days, 0);
  return Math.min(2 * ROUTE_DAYS, total);
}

function fromProposal({ town, country, days, arriveBy }: ProposedBase, trip: Trip, { guide }: Scope): Prospect {
  const region = trip.destinations.find((asked) => fold(asked.name) === fold(town))?.region;
  const found = findDestination(guide.index(), { name: town, country, ...(region ? { region } : {}) });
  const known =
    found?.kind === "destination" ? { ...found.entry, search: null } : unknownTown(town, country, region ?? null);
  return { ...known, arriveBy, days: { min: 1, ideal: days } };
}

function unknownTown(name: string, country: string, region: string | null): Prospect {
  const id = `map/${slug([name, region, country].filter(Boolean).join(" "))}`.slice(0, 80);
  return { id, name, country, lat: 0, lon: 0, days: UNKNOWN_TOWN_DAYS, search: { region }, arriveBy: null };
}

/** `stated` is the trip as the plan will keep it, where `trip` has the towns that stand for its destinations. */
function fromGuide(trip: Trip, scope: Scope, stated = trip): Draft {
  const [sights, left]: [string[], Draft["dropped"]] = [[], []];
  const parts: Part<Prospect>[] = [];
  const inGuide = trip.destinations.map((asked) => ({ asked, stops: stopsOf(asked, trip, scope) }));
  const known = inGuide.flatMap(({ stops }) => stops.map((stop) => stop.town.id));
  // The days given to a day trip are spent in its town.
  const daysOut = (id?: string) =>
    inGuide.reduce(
      (sum, { asked, stops }) =>
        sum + (!stops.length && hostOf(asked, known, scope.guide)?.id === id ? (namedDays(asked, trip) ?? 0) : 0),
      0,
    );

  for (let { asked, stops } of inGuide) {
    if (!stops.length) {
      const host = hostOf(asked, known, scope.guide);
      if (host) sights.push(asked.name);
      if (host && known.includes(host.id)) continue;
      const isTown = !asked.country || fold(countryName(asked.country)) !== fold(asked.name);
      const searched =
        scope.canSearch && isTown ? unknownTown(asked.name, asked.country ?? "", asked.region ?? null) : null;
      const brief = (namedDays(asked, trip) ?? trip.days ?? 1) <= DAY_TRIP_TOWN_DAYS || trip.destinations.length > 1;
      const listed = host ?? (brief && !searched ? findDayTrip(asked, scope.guide)?.town : undefined);
      stops = [listed ? { ...listed, search: null, arriveBy: null } : (searched ?? [])]
        .flat()
        .map((town) => ({ town, fromDays: 1 }));
    }
    const offered = stops.filter(({ town }) => scope.offers(town));
    const own = namedDays(asked, trip);
    const isHost = known.filter((id) => id === offered[0]?.town.id).length === 1;
    if (offered.length)
      parts.push({ name: asked.name, stops: offered, days: own && own + (isHost ? daysOut(offered[0]?.town.id) : 0) });
    else left.push({ name: asked.name, why: scope.isLimited ? "not_offered" : "unknown" });
  }
  const draft = {
    trip: { ...stated, mustSee: [...new Set([...stated.mustSee, ...sights])].slice(0, MAX_NAMES) },
    bases: [],
    dropped: left,
  };
  if (!parts.length) return draft;

  const days = trip.days ?? unaskedLength(parts.map(usualDays));
  const unplaced = parts.some((part) => part.stops.some((stop) => stop.town.search));
  const { bases, dropped } = planRoute(parts, days, trip.keepOrder || unplaced);
  return { ...draft, bases, dropped: [...draft.dropped, ...dropped.map((name) => ({ name, why: "days" as const }))] };
}

function stopsOf(asked: Asked, trip: Trip, { guide }: Scope): Part<Prospect>["stops"] {
  const found = findDestination(guide.index(), asked);
  const stops =
    found?.kind === "route" ? stopsOn(found.route, trip, guide) : found ? [{ town: found.entry, fromDays: 1 }] : [];
  return stops.map(({ town, fromDays }) => ({ town: { ...town, search: null, arriveBy: null }, fromDays }));
}

/** The destination from which a name is visited: any day trip of a town on the route, or else a sight that is not a town itself. */
function hostOf(asked: Asked, onRoute: string[], guide: Guide) {
  const { destinations } = guide.index();
  const entryOf = (id: string) =>
    destinations.find((entry) => entry.id === id && entry.country === (asked.country ?? entry.country));
  const sights = namedExactly(asked.name, guide.sights()).filter((sight) => entryOf(sight.destination));
  const nearby = sights.find((sight) => onRoute.includes(sight.destination));
  const landmark = sights.find((sight) => {
    if (sight.isDayTrip || sight.rank > 1 || asked.region) return false;
    const town = guide.destination(sight.destination);
    const place = town && namedExactly(asked.name, placesOf(town))[0];
    return place && place.category !== "town" && place.category !== "neighbourhood";
  });
  const sight = nearby ?? landmark;
  return sight && entryOf(sight.destination);
}

function namedDays(asked: Asked, trip: Trip): number | null {
  return trip.split.find((part) => fold(part.name) === fold(asked.name))?.days ?? null;
}
