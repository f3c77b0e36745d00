import { clip } from "../../../core/text.js";
import {
  MAX_DAYS,
  MAX_DESTINATIONS,
  MAX_NAME_LENGTH,
  MAX_NAMES,
  MAX_TRAVELLERS,
  type Trip,
} from "../../../core/trip.js";
import type { Text } from "./text.js";

/** Notes as a fault whatever a trip cannot hold, and leaves it out. */
export function withinLimits(text: Text, trip: Trip): Trip {
  const bounded = (value: number | null, most: number, fault: string) => {
    if (value === null || (value >= 1 && value <= most)) return value;
    text.faults.push(fault);
    return null;
  };
  const short = (name: string) => clip(name, MAX_NAME_LENGTH);
  const few = (names: string[]) => names.map(short).filter(Boolean).slice(0, MAX_NAMES);
  if (trip.destinations.length > MAX_DESTINATIONS)
    text.faults.push(`A trip can have at most ${MAX_DESTINATIONS} destinations.`);
  return {
    ...trip,
    destinations: trip.destinations.slice(0, MAX_DESTINATIONS),
    split: trip.split.slice(0, MAX_DESTINATIONS),
    days: bounded(trip.days, MAX_DAYS, `A trip of ${trip.days} days cannot be planned: ask for 1 to ${MAX_DAYS}.`),
    travellers: bounded(
      trip.travellers,
      MAX_TRAVELLERS,
      `A party of ${trip.travellers} cannot be planned for: ask for 1 to ${MAX_TRAVELLERS}.`,
    ),
    mustSee: few(trip.mustSee),
    avoid: few(trip.avoid),
    interests: few(trip.interests),
    wishes: few(trip.wishes),
  };
}
