import { instantOf, utcOffsetMinutes } from "../../core/calendar.js";
import { toMinutes } from "../../core/clock.js";
import { distanceKm, type Point } from "../../core/geo.js";
import type { Day, Stop } from "../../core/result.js";
import type { Brief, Stay } from "../brief.js";
import type { Fault } from "./check.js";
import { isOpenOnDate, isUsuallyOpen } from "./hours.js";

/** Nobody covers the straight line between two stops faster than this. */
const TOP_KMH = { walk: 5, transit: 45, taxi: 80, car: 80, boat: 80 };
const REACH_KM = { town: 115, dayTrip: 75 };

export function* checkDay(day: Day, stay: Stay, brief: Brief): Generator<Fault> {
  let [here, free]: [Point, number] = [day.base, 0];
  for (const stop of day.stops) {
    const [start, end] = [toMinutes(stop.start), toMinutes(stop.end)];
    if (end <= start || start < free) yield { check: "overlap", about: stop.name };
    else if (start < free + stop.travel.minutes) yield { check: "travel", about: stop.name };
    if (stop.kind !== "transfer") {
      const leastMinutes = (distanceKm(here, stop) / TOP_KMH[stop.travel.mode]) * 60;
      if (stop.travel.minutes < Math.floor(leastMinutes)) yield { check: "travel", about: stop.name };
      yield* checkVenue(stop, day, stay, brief);
    }
    [here, free] = [stop, end];
  }
}

function* checkVenue(stop: Stop, day: Day, { town, restaurants }: Stay, brief: Brief): Generator<Fault> {
  const dayTrip = town.dayTrips.find((trip) => trip.name === day.dayTrip);
  const away = dayTrip?.places.find((place) => place.id === stop.id);
  const venue =
    stop.kind === "meal"
      ? restaurants.find((restaurant) => restaurant.name === stop.name && distanceKm(restaurant, stop) < 0.01)
      : (away ?? town.places.find((place) => place.id === stop.id));
  if (stop.kind === "visit" && (!venue || distanceKm(venue, stop) > 0.01))
    yield { check: "unknown_place", about: stop.name };

  const inReach = distanceKm(town, stop) <= REACH_KM.town || (dayTrip && distanceKm(dayTrip, stop) <= REACH_KM.dayTrip);
  if (!inReach) yield { check: "distance", about: stop.name };
  if (!venue) return;

  const month = String(brief.trip.month ?? (town.lat < 0 ? 10 : 4)).padStart(2, "0");
  const noon =
    away && dayTrip?.timeZone && instantOf(day.date ?? `${brief.today.slice(0, 4)}-${month}-15`, 720, day.timeZone);
  const shift = noon ? utcOffsetMinutes(dayTrip?.timeZone ?? "", noon) - utcOffsetMinutes(day.timeZone, noon) : 0;
  const [from, to] = [toMinutes(stop.start) + shift, toMinutes(stop.end) + shift];
  const open = day.date
    ? isOpenOnDate(venue, day.date, brief.today, from, to)
    : isUsuallyOpen(venue, brief.trip.month, from, to);
  if (!open) yield { check: "hours", about: stop.name };
}
