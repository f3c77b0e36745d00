import type { TransferMode } from "../core/destination.js";
import { distanceKm, type Point } from "../core/geo.js";
import { type JourneyMode, type Leg, NO_LEG } from "../core/timetable.js";
import { walkOf } from "../places/travel.js";
import { legOn } from "./as-written.js";
import type { TripDay } from "./days.js";

/** A model's word on how to get somewhere. */
export interface Way {
  mode: Leg["mode"] | TransferMode | "ski";
  minutes: number;
}

/** Where the party is, and from when it is free. */
export interface Position {
  here: Point;
  now: number;
  /** How far from `here` it really is, after a way to somewhere that has no position. */
  astray: Leg;
  /** How far from `here` a hike or a ride may have ended. */
  roamedKm: number;
}

/** A model that names no way means a walk, though it be this much longer than we would choose. */
const MEANT_WALK = 1.5;
/** And one that says to walk, in too few minutes, still means that. */
const SAID_WALK = 2.2;
const CYCLING_KMH = 15;
const AS_LEGS = { train: "transit", bus: "transit", flight: "transit", ferry: "boat" } as const;
/** Over the straight line. A way that would be faster is a mistake, and our own estimate stands. */
const TOP_KMH = { walk: 5, bike: 22, transit: 130, taxi: 75, car: 85, boat: 45 };
export const TRANSFERS: Record<Way["mode"], JourneyMode> = {
  ...{ train: "train", bus: "bus", car: "car", ferry: "ferry", flight: "flight" },
  ...{ walk: "walk", ski: "walk", bike: "bike", transit: "bus", taxi: "car", boat: "ferry" },
};

export const needsNoTicket = (mode: Way["mode"]) => mode === "car" || mode === "walk" || mode === "bike";

/** The model's way where it can be true, and otherwise our estimate. A null `point` is somewhere that has no position. */
export function legBy(way: Way | null, { here, astray, roamedKm }: Position, point: Point | null, day: TripDay): Leg {
  const ours = point ? legOn(day, here, point) : NO_LEG;
  if (!way) {
    if (point && astray.minutes > ours.minutes) return astray;
    return (ours.mode !== "walk" && walkOf(ours.km, day.part.mobility.slow, MEANT_WALK)) || ours;
  }
  // A run from one part of a mountain to the next is the skiing itself.
  if (way.mode === "ski") return NO_LEG;
  const mode = way.mode in AS_LEGS ? AS_LEGS[way.mode as keyof typeof AS_LEGS] : (way.mode as Leg["mode"]);
  const leastKm = point && !astray.minutes ? distanceKm(here, point) - roamedKm : 0;
  const isPossible = way.minutes >= (60 * leastKm) / TOP_KMH[mode];
  // The pins of a hike lie further apart than the way from one part of it to the next.
  const mostKm = roamedKm ? Math.round((way.minutes * TOP_KMH[mode]) / 6) / 10 : Infinity;
  const isMeasured = leastKm > 0 && !roamedKm && mode === "walk" && ours.mode === "walk";
  if (isPossible && !isMeasured) return { minutes: way.minutes, km: Math.min(ours.km, mostKm), mode };
  // Whoever is out on a bike does not leave it for a taxi.
  if (mode === "bike") return { minutes: Math.ceil((60 * ours.km) / CYCLING_KMH), km: ours.km, mode };
  return (mode === "walk" && walkOf(ours.km, day.part.mobility.slow, SAID_WALK)) || ours;
}
