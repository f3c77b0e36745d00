import type { Gateway, Town } from "../core/destination.js";
import type { Point } from "../core/geo.js";
import type { Rates } from "../core/money.js";
import type { Place, Restaurant, Span } from "../core/place.js";
import type { Meal } from "../core/timetable.js";
import type { Trip } from "../core/trip.js";
import type { Transfer } from "../places/transfers.js";

export interface Stay {
  town: Town;
  /** The day of the journey there is the first of them. */
  days: number;
  base: Point & { name: string };
  /** From the stay before. */
  arrival: Transfer | null;
  /** When the traveller's own train or flight there leaves and arrives, each by the local clock. */
  booked: { leaves: number; arrives: number | null } | null;
  restaurants: Restaurant[];
}

/** What a model chose, by place id. The rules model leaves it empty, and the guide's ranks decide. */
export interface Choices {
  /** Best first. */
  picks: string[];
  excluded: string[];
}

/** Something that the traveller fixed on a day. It is scheduled even where it cannot work, and the checker then says so. */
export interface Commitment {
  /** The index of its day; null for busy hours that every day has. */
  day: number | null;
  /** What busy hours are for; null for a visit or a meal. */
  busy: string | null;
  meal: Meal | null;
  /** Null for busy hours that are spent at the base. */
  place: Place | null;
  /** By the local clock. Null fixes only the day. */
  start: number | null;
  /** Null takes the usual time, or what there is before the next commitment. */
  minutes: number | null;
  /** Its turn among the day's visits. Those with none come after. */
  position: number | null;
  /** The traveller holds a booking for it, and so has paid. */
  isBooked?: boolean;
}

/** A day's forecast in one town. */
export interface Forecast {
  highC: number;
  lowC: number;
  rainMm: number;
  /** Hours of heavy rain, by the local clock. */
  wet: Span[];
}

/** The way between the traveller's origin and one end of the trip. */
export type Approach = Pick<Transfer, "mode" | "minutes">;

/** A model's word on what things cost. Null leaves a price to the guide. */
export interface Prices {
  currency: string;
  /** A night; 0 when beds are paid for, or on wheels. */
  room: number | null;
  /** A head a day. */
  food: number | null;
  /** A head, for the whole trip: a lift pass, lessons, a cruise. */
  extras: { label: string; each: number }[];
  /** A head, from home and back, where the budget must cover that. */
  journey?: number;
}

/** Everything that a plan is made from. */
export interface Brief {
  trip: Trip;
  stays: Stay[];
  choices: Choices;
  commitments: Commitment[];
  /** Where the trip begins and ends. The name is "" when the traveller gave none. */
  ends: { arrival: Gateway; departure: Gateway };
  /** Where the origin is within a day's drive, and neither the traveller nor a model has timed the way. */
  approach: { out: Approach | null; home: Approach | null };
  prices: Prices | null;
  /** By town id, and then by date. */
  forecasts: Record<string, Record<string, Forecast>>;
  /** Of the cost estimate. */
  currency: string;
  rates: Rates;
}

/** Each day's stay, in order. */
export function dayByDay<Item extends { days: number }>(stays: Item[]): Item[] {
  return stays.flatMap((stay) => Array.from({ length: stay.days }, () => stay));
}
