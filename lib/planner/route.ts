import type { Town } from "../core/destination.js";
import { distanceKm, type Point } from "../core/geo.js";

/** Somewhere that could be a base. */
export type Candidate = Pick<Town, "id" | "name" | "lat" | "lon" | "days">;

export interface Base<Place extends Candidate> {
  town: Place;
  days: number;
}

/** One destination as asked: a town is a single stop, a country or region several. */
export interface Part<Place extends Candidate> {
  name: string;
  /** In travelling order. A stop joins once the part has `fromDays`; 0 marks one that holds a must-see. */
  stops: { town: Place; fromDays: number }[];
  /** When the asker gave them. */
  days: number | null;
}

/** The usual length of a trip to a country or a region. */
export const ROUTE_DAYS = 7;
/** The asker's order stands unless another is this much shorter. */
const WORTH_REORDERING = 0.85;

export function usualDays(part: Part<Candidate>): number {
  const ideal = part.stops.reduce((sum, stop) => sum + stop.town.days.ideal, 0);
  return part.days ?? Math.min(ideal, part.stops.length > 1 ? ROUTE_DAYS : ideal);
}

/** Chooses the bases, orders them and shares out the days. Parts for which no day is left are returned as `dropped`. */
export function planRoute<Place extends Candidate>(parts: Part<Place>[], totalDays: number, keepOrder: boolean) {
  const kept = parts.slice(0, totalDays);
  const ordered = keepOrder || kept.some((part) => part.days) ? kept : shortestOrder(kept);
  const shares = shareDays(
    ordered.map((part) => ({ fixed: part.days, least: part.stops[0]?.town.days.min ?? 1, ideal: usualDays(part) })),
    totalDays,
  );

  const bases: Base<Place>[] = [];
  ordered.forEach((part, position) => {
    const days = shares[position] ?? 1;
    const towns = chooseStops(part, days, [...bases.map((base) => base.town), ...townsAskedAlone(ordered, part)]);
    const last = bases.at(-1)?.town;
    const [first = last, end = last] = [towns[0], towns.at(-1)];
    if (last && first && end && distanceKm(last, end) < distanceKm(last, first)) towns.reverse();
    const townShares = shareDays(
      towns.map(({ days }) => ({ fixed: null, least: days.min, ideal: days.ideal })),
      days,
    );
    bases.push(...towns.map((town, index) => ({ town, days: townShares[index] ?? 1 })));
  });
  return { bases: mergeNeighbours(bases), dropped: parts.slice(totalDays).map((part) => part.name) };
}

/** Gives each a day, then its least, then a day at a time to whichever is furthest from its ideal. */
export function shareDays(wants: { fixed: number | null; least: number; ideal: number }[], total: number): number[] {
  const shares = wants.map((want) => ({ ...want, days: 1 }));
  const need = ({ fixed, least, ideal, days }: (typeof shares)[number], position: number) => {
    if (fixed) return days < fixed ? 3 - days / fixed : -100 - days / fixed;
    // Half of a first day goes on the journey there.
    return days < least ? 2 - days / least : -(days - (position ? 0.5 : 0)) / ideal;
  };
  for (let left = total - shares.length; left > 0; left--) {
    const needs = shares.map(need);
    const neediest = shares[needs.indexOf(Math.max(...needs))];
    if (neediest) neediest.days++;
  }
  return shares.map((share) => share.days);
}

function townsAskedAlone<Place extends Candidate>(parts: Part<Place>[], except: Part<Place>): Place[] {
  return parts.flatMap((part) =>
    part !== except && part.stops.length === 1 ? part.stops.map((stop) => stop.town) : [],
  );
}

function chooseStops<Place extends Candidate>({ stops }: Part<Place>, days: number, taken: Place[]): Place[] {
  const fresh = stops.filter((stop) => !taken.some((town) => town.id === stop.town.id));
  const chosen = new Set<Place>();
  let needed = 0;
  for (const { town, fromDays } of (fresh.length ? fresh : stops).toSorted((a, b) => a.fromDays - b.fromDays)) {
    const fits = fromDays ? fromDays <= days && needed + town.days.min <= days : chosen.size < days;
    if (chosen.size && !fits) continue;
    chosen.add(town);
    needed += town.days.min;
  }
  return stops.map((stop) => stop.town).filter((town) => chosen.has(town));
}

/** Tries the nearest-neighbour order from each start, which is exact enough for the handful of towns in a trip. */
function shortestOrder<Place extends Candidate>(parts: Part<Place>[]): Part<Place>[] {
  const centre = (part: Part<Place>): Point => part.stops[0]?.town ?? { lat: 0, lon: 0 };
  const apart = (a: Part<Place>, b: Part<Place>) => distanceKm(centre(a), centre(b));
  const length = (order: Part<Place>[]) =>
    order.reduce((km, part, index) => km + apart(order[index - 1] ?? part, part), 0);
  const orders = parts.map((start) => {
    const order = [start];
    while (order.length < parts.length) {
      const last = order.at(-1) ?? start;
      order.push(
        parts.filter((part) => !order.includes(part)).reduce((a, b) => (apart(last, b) < apart(last, a) ? b : a)),
      );
    }
    return order;
  });
  const best = orders.reduce((a, b) => (length(b) < length(a) - 1 ? b : a), parts);
  return length(best) < length(parts) * WORTH_REORDERING ? best : parts;
}

function mergeNeighbours<Place extends Candidate>(bases: Base<Place>[]): Base<Place>[] {
  const merged: Base<Place>[] = [];
  for (const base of bases) {
    const last = merged.at(-1);
    if (last?.town.id === base.town.id) last.days += base.days;
    else merged.push({ ...base });
  }
  return merged;
}
