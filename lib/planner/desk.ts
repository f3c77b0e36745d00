import type { DayTrip } from "../core/destination.js";
import type { Place } from "../core/place.js";
import type { Brief, Stay } from "./brief.js";
import { layOutDays, type TripDay } from "./frames.js";
import { scorePlaces, type Thrift } from "./scores.js";
import { readWishes, type Wishes } from "./wishes.js";

/** A brief made ready for planning: what every step needs, worked out once. */
export interface Desk {
  brief: Brief;
  days: TripDay[];
  wishes: Wishes;
  thrift: Thrift;
  /** The places worth planning in a stay's town, or on one of its day trips. */
  scores(stay: Stay, dayTrip?: DayTrip | null): Map<Place, number>;
}

export function openDesk(brief: Brief, thrift: Thrift): Desk {
  const wishes = readWishes(brief);
  const scored = new Map<Place[], Map<Place, number>>();
  return {
    brief,
    wishes,
    thrift,
    days: layOutDays(brief),
    scores({ town }, dayTrip) {
      const { places } = dayTrip ?? town;
      const scores = scored.get(places) ?? scorePlaces(places, town, brief, wishes, thrift);
      scored.set(places, scores);
      return scores;
    },
  };
}

/** Two towns may list one sight, each with its own id. */
export function isSameSight(a: Place, b: Place): boolean {
  if (a === b) return true;
  const near = Math.abs(a.lat - b.lat) < 0.05 && Math.abs(a.lon - b.lon) < 0.05;
  return near && (a.name === b.name || a.aliases.includes(b.name) || b.aliases.includes(a.name));
}

export function unseen(scores: Map<Place, number>, seen: Place[]): Map<Place, number> {
  return new Map([...scores].filter(([place]) => !seen.some((other) => isSameSight(place, other))));
}
