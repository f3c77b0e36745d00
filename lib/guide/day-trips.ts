import type { Town } from "../core/destination.js";
import { distanceKm } from "../core/geo.js";
import { namedExactly } from "../core/names.js";
import { slug } from "../core/text.js";
import { locateTown } from "./gazetteer.js";
import type { Guide } from "./guide.js";
import type { Asked } from "./lookup.js";

const NAMESAKE_KM = 50;

/** A day trip that is asked for by itself, as a town of its own, with the name of the destination that lists it. */
export function findDayTrip(asked: Asked, guide: Guide): { town: Town; host: string } | undefined {
  const located = locateTown(asked);
  for (const sight of namedExactly(
    asked.name,
    guide.sights().filter((each) => each.isDayTrip),
  )) {
    const town = dayTripTown(`${sight.destination}>${slug(sight.name)}`, guide);
    const isThere = town && (located ? distanceKm(located, town) <= NAMESAKE_KM : !asked.region);
    if (isThere && town.country === (asked.country ?? town.country))
      return { town, host: guide.destination(sight.destination)?.name ?? "" };
  }
  return undefined;
}

/** Its id is its host's and its own, as in `kyoto>nara`. It takes the host's costs and customs, and nothing that is particular to the host. */
export function dayTripTown(id: string, guide: Guide): Town | undefined {
  const [hostId = "", own] = id.split(">");
  const host = own ? guide.destination(hostId) : undefined;
  const trip = host?.dayTrips.find(({ name }) => slug(name) === own);
  if (!host || !trip) return undefined;
  const { country, currency, costs, meals, arrive } = host;
  const { name, aliases, lat, lon, places } = trip;
  return {
    ...{ id, name, aliases, lat, lon, places, country, currency, costs, meals },
    timeZone: trip.timeZone ?? host.timeZone,
    landmass: trip.mode === "ferry" || trip.mode === "flight" ? id : host.landmass,
    days: { min: 1, ideal: 1 },
    around: { mode: trip.around, kmh: null, note: "" },
    arrive: { minutes: arrive.minutes + trip.minutes, note: "" },
    climate: null,
    ...{ stay: [], eat: [], dishes: [], vegetarian: [], dayTrips: [], seasons: [], tips: [] },
  };
}
