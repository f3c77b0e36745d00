import { placesOf, type Route } from "../../core/destination.js";
import { distanceKm, type Point } from "../../core/geo.js";
import { namedExactly } from "../../core/names.js";
import type { Suggestion } from "../../core/result.js";
import { locateTown } from "../gazetteer.js";
import type { Guide } from "../guide.js";
import { type Asked, countryName, findDestination } from "../lookup.js";
import { findSketch } from "../sketches.js";
import { mentions, names, planOffer } from "./phrasing.js";
import { countryCode, readPlace, withArticle } from "./place-names.js";
import { type Covered, NotInGuide, type Question, type Subject } from "./question.js";

const MAIN_STOPS = 3;
const SAME_PLACE_KM = 50;

/** What the guide has under a name: a destination, a route, a country, a day trip, or the town of a sight. A route goes without the stops that `unwanted` names. */
export function findSubject(guide: Guide, text: string, country?: string, unwanted = ""): Subject {
  const readings = readPlace(guide.index(), text, country);
  for (const asked of readings) {
    const subject = guided(guide, asked, unwanted) ?? bySight(guide, asked);
    if (subject) return subject.dayTrip || subject.sight ? { ...subject, sketch: findSketch(guide, asked) } : subject;
  }
  const sketch = readings.map((asked) => findSketch(guide, asked)).find(Boolean);
  if (sketch) return { name: withArticle(sketch.name), country: sketch.country, towns: [], sketch };
  const countries = readings.map(
    (asked) => asked.country ?? countryCode(guide.index(), asked.name) ?? locateTown(asked)?.country,
  );
  const located = readings.map(locateTown).find(Boolean);
  const isCountry = countryCode(guide.index(), text) !== undefined;
  return { name: withArticle(text), country: (!isCountry && located?.country) || (countries[0] ?? null), towns: [] };
}

/** A plan for the subject, of the length asked or else the usual one. */
export function planFor({ name, country, towns, route, dayTrip }: Covered, { days, month }: Question): Suggestion {
  const usual = dayTrip ? 1 : towns.reduce((sum, town) => sum + town.days.ideal, 0);
  return planOffer(name, route || !country ? null : countryName(country), days ?? usual, month);
}

export function isCovered<Found extends Subject>(subject: Found): subject is Found & Covered {
  return subject.towns.length > 0;
}

export function notCovered(guide: Guide, { name, country }: Subject): NotInGuide {
  const at = locateTown({ name, country });
  const others = guide
    .index()
    .destinations.filter((entry) => entry.country === country)
    .sort((a, b) => (at ? distanceKm(a, at) - distanceKm(b, at) : b.days.ideal - a.days.ideal))
    .slice(0, 5);
  const land = country && withArticle(countryName(country));
  const place = land && land !== name && !name.includes(",") ? `${name} (${countryName(country)})` : name;
  return new NotInGuide(
    `My guide does not cover ${place}.${others.length ? ` In ${land} it has ${names(others)}.` : ""}`,
  );
}

function guided(guide: Guide, asked: Asked, unwanted: string): Subject | undefined {
  const index = guide.index();
  const code = asked.country ? undefined : countryCode(index, asked.name);
  const found =
    findDestination(index, asked) ??
    (code ? findDestination(index, { name: countryName(code), country: code }) : undefined);
  if (!found) return undefined;
  if (found.kind === "route") return alongRoute(guide, found.route, unwanted);
  const town = guide.destination(found.entry.id);
  return town && !isNamesake(asked, town) ? { name: town.name, country: town.country, towns: [town] } : undefined;
}

function alongRoute(guide: Guide, whole: Route, unwanted: string): Subject {
  const refused = guide.index().destinations.filter(({ name }) => mentions(unwanted, name));
  const stops = whole.stops.filter((stop) => !refused.some(({ id }) => id === stop.id));
  // Its summary may tell of those stops.
  const route = stops.length && stops.length < whole.stops.length ? { ...whole, stops, summary: "" } : whole;
  const towns = route.stops
    .toSorted((a, b) => a.fromDays - b.fromDays)
    .slice(0, MAIN_STOPS)
    .flatMap(({ id }) => guide.destination(id) ?? []);
  return { name: withArticle(route.name), country: route.country, towns, route };
}

function bySight(guide: Guide, asked: Asked): Subject | undefined {
  const sights = namedExactly(asked.name, guide.sights()).sort((a, b) => +b.isDayTrip - +a.isDayTrip);
  const found: Subject[] = [];
  for (const sight of sights.slice(0, MAIN_STOPS)) {
    const town = guide.destination(sight.destination);
    if (!town) continue;
    const dayTrip = town.dayTrips.find((trip) => [trip, ...trip.places].some(({ name }) => name === sight.name));
    // A day trip may cross a border, and a sight may bear the name of a town far away.
    const located = locateTown(asked);
    const isThere = located && distanceKm(located, dayTrip ?? town) <= SAME_PLACE_KM;
    const isOtherTown = located && !isThere && (!sight.isDayTrip || asked.region);
    if (isOtherTown || (!isThere && (asked.country ?? town.country) !== town.country)) continue;
    const place = sight.isDayTrip ? undefined : placesOf(town).find(({ name }) => name === sight.name);
    const country = isThere ? located.country : town.country;
    found.push({ name: (dayTrip ?? town).name, country, towns: [town], dayTrip, sight: place });
  }
  // Several towns may list one day trip, and the nearest is its base.
  const same = found.filter(({ name }) => name === found[0]?.name);
  return same.sort((a, b) => (a.dayTrip?.minutes ?? 0) - (b.dayTrip?.minutes ?? 0))[0];
}

/** Whether a stated region holds another town of that name. */
export function isNamesake(asked: Asked, at: Point): boolean {
  const located = asked.region ? locateTown(asked) : undefined;
  return located !== undefined && distanceKm(located, at) > SAME_PLACE_KM;
}
