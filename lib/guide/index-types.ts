import type { Country, Destination, Link, Route } from "../core/destination.js";
import type { Rates } from "../core/money.js";

/** Enough of a destination to find it, suggest it and route through it without loading its file. */
export type Entry = Pick<
  Destination,
  | "id"
  | "name"
  | "aliases"
  | "country"
  | "region"
  | "lat"
  | "lon"
  | "timeZone"
  | "landmass"
  | "days"
  | "themes"
  | "bestMonths"
> & {
  highC: number[];
  rainMm: number[];
  /** Half a mid-range room, food and local transport. */
  dailyUsd: number;
};

export interface GuideIndex {
  destinations: Entry[];
  routes: Route[];
  links: Link[];
  countries: Record<string, Country>;
  rates: Rates;
}

/** A place or a day trip by name, for telling which destination a sight belongs to. */
export interface Sight {
  name: string;
  aliases: string[];
  destination: string;
  rank: 1 | 2 | 3;
  /** A day trip itself, as against a place. */
  isDayTrip: boolean;
}

/** General know-how from the handbook, which holds anywhere. */
export interface Note {
  id: string;
  title: string;
  note: string[];
}

/** A few facts on a place that the guide cannot plan. */
export interface Sketch {
  name: string;
  aliases: string[];
  country: string;
  summary: string;
  when: string;
  days: string;
  access: string;
  /** Each is "Name: one line", the best first. */
  sights: string[];
}
