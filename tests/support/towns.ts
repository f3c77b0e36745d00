import type { Town } from "../../lib/core/destination.js";
import type { Place } from "../../lib/core/place.js";
import { emptyTrip, type Trip } from "../../lib/core/trip.js";
import { parseGuideHours } from "../../lib/guide/hours-text.js";
import type { Brief, Stay } from "../../lib/planner/brief.js";
import { en } from "../../lib/words/en.js";

export const CENTRE = { lat: 45, lon: 9 };
const RATES = { date: "2027-01-01", perUsd: { USD: 1, EUR: 0.8 } };

/** `km` east of the centre. `hours` is in the guide's notation, or null for unknown. */
export function place(
  name: string,
  { km = 0.3, hours = "24/7", ...rest }: Partial<Omit<Place, "hours">> & { km?: number; hours?: string | null } = {},
): Place {
  return {
    id: `town/${name}`,
    name,
    aliases: [],
    lat: CENTRE.lat,
    lon: CENTRE.lon + km / 78.6,
    category: "landmark",
    tags: [],
    rank: 2,
    visitMinutes: 60,
    hours: hours === null ? null : { rules: parseGuideHours(hours), source: "guide", asOf: "2027-01-01" },
    closed: [],
    price: 0,
    best: null,
    book: false,
    via: null,
    why: "Worth seeing.",
    ...rest,
  };
}

export function town(places: Place[], rest: Partial<Town> = {}): Town {
  return {
    ...CENTRE,
    id: "town",
    name: "Testville",
    aliases: [],
    country: "IT",
    timeZone: "Europe/Rome",
    landmass: "eurasia",
    days: { min: 1, ideal: 3 },
    currency: "EUR",
    costs: { room: [50, 100, 300], food: [20, 40, 100], transport: [5, 10, 40] },
    around: { mode: "transit", kmh: null, note: "" },
    meals: { lunch: 750, dinner: 1170 },
    stay: [],
    eat: [],
    dishes: ["risotto"],
    vegetarian: ["polenta"],
    places,
    dayTrips: [],
    arrive: { minutes: 30, note: "" },
    climate: null,
    seasons: [],
    tips: [],
    ...rest,
  };
}

export function stay(where: Town, days: number, rest: Partial<Stay> = {}): Stay {
  return {
    town: where,
    days,
    base: { name: "the hotel", lat: where.lat, lon: where.lon },
    arrival: null,
    restaurants: [],
    ...rest,
  };
}

export function brief(stays: Stay[], trip: Partial<Trip> = {}): Brief {
  const month = trip.startDate ? Number(trip.startDate.slice(5, 7)) : null;
  return {
    trip: { ...emptyTrip(), days: stays.reduce((sum, each) => sum + each.days, 0), month, ...trip },
    stays,
    choices: { picks: [], excluded: [], reasons: {} },
    today: "2027-01-02",
    currency: "EUR",
    rates: RATES,
    words: en,
  };
}
