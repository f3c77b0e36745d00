import type { Town, TransferMode } from "../core/destination.js";
import type { Point } from "../core/geo.js";
import type { Rates } from "../core/money.js";
import type { Restaurant } from "../core/place.js";
import type { Trip } from "../core/trip.js";
import type { Words } from "../words/words.js";

export interface Transfer {
  mode: TransferMode;
  /** Door to door. */
  minutes: number;
  /** For one adult. */
  priceUsd: number;
  verified: boolean;
  note: string;
}

export interface Stay {
  town: Town;
  /** The day of the journey there is the first of them. */
  days: number;
  base: Point & { name: string };
  /** From the stay before. */
  arrival: Transfer | null;
  restaurants: Restaurant[];
}

/** What a model chose, by place id. The rules model leaves it empty, and the guide's ranks decide. */
export interface Choices {
  /** Best first. */
  picks: string[];
  excluded: string[];
  /** Why to go, in place of the guide's line. */
  reasons: Record<string, string>;
}

/** Everything that a plan is made from. */
export interface Brief {
  trip: Trip;
  stays: Stay[];
  choices: Choices;
  /** The date on which any live hours were this week's. */
  today: string;
  /** Of the cost estimate. */
  currency: string;
  rates: Rates;
  words: Words;
}

/** What was decided for a day. Its order and times follow from this and the brief, so it is all that a thread keeps. */
export interface DayLayout {
  dayTrip: string | null;
  /** Place ids, on the day trip or in town. */
  places: string[];
  /** Where lunch and dinner are, by option id. Null leaves the choice open. */
  meals: string[] | null;
}

/** Each day's stay, in order. */
export function dayByDay<Item extends { days: number }>(stays: Item[]): Item[] {
  return stays.flatMap((stay) => Array.from({ length: stay.days }, () => stay));
}
