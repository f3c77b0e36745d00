import type { LocalMode } from "../core/destination.js";
import { distanceKm, type Point } from "../core/geo.js";
import type { Leg } from "../core/result.js";

/** How a party gets about in one town. */
export interface Mobility {
  mode: LocalMode;
  /** Average road speed, where the guide gives one. */
  kmh: number | null;
  /** Children or limited walking: slower on foot, and sooner on wheels. */
  slow: boolean;
}

/** Streets are this much longer than the straight line. */
const DETOUR = 1.3;
const WALK = { kmh: 4.5, longestKm: 1.6 };
const SLOW_WALK = { kmh: 3.3, longestKm: 0.8 };
/** Past this, a ride leaves the town's streets for a railway or an open road. */
const TOWN_KM = 8;

/** `waitMinutes` covers reaching the stop or the car, waiting and parking. */
const RIDES: Record<LocalMode, { waitMinutes: number; townKmh: number; openKmh: number }> = {
  transit: { waitMinutes: 15, townKmh: 19, openKmh: 34 },
  taxi: { waitMinutes: 8, townKmh: 20, openKmh: 40 },
  car: { waitMinutes: 8, townKmh: 28, openKmh: 55 },
  boat: { waitMinutes: 14, townKmh: 11, openKmh: 16 },
};

/** An estimate from distance alone, which errs on the slow side. It is the same in both directions. */
export function legBetween(from: Point, to: Point, mobility: Mobility): Leg {
  const km = distanceKm(from, to) * DETOUR;
  const walk = mobility.slow ? SLOW_WALK : WALK;
  const shownKm = Math.round(km * 10) / 10;
  if (km <= walk.longestKm) return { minutes: Math.ceil((km / walk.kmh) * 60), km: shownKm, mode: "walk" };

  const ride = RIDES[mobility.mode];
  const openKmh = (mobility.mode !== "transit" && mobility.kmh) || ride.openKmh;
  const hours = Math.min(km, TOWN_KM) / Math.min(ride.townKmh, openKmh) + Math.max(0, km - TOWN_KM) / openKmh;
  return { minutes: Math.ceil(ride.waitMinutes + hours * 60), km: shownKm, mode: mobility.mode };
}

/** Timetables run on five-minute marks. Rounding up is also the slack between stops. */
export function upToMark(minutes: number): number {
  return Math.ceil(minutes / 5) * 5;
}

export function downToMark(minutes: number): number {
  return Math.floor(minutes / 5) * 5;
}
