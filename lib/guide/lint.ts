import { distanceKm, type Point } from "../core/geo.js";
import { fold } from "../core/text.js";
import { TOPICS, UNANSWERED } from "./answers/topics.js";
import { placeKey } from "./gazetteer.js";
import type { DestinationFile, PlaceFile, RouteFile } from "./schema.js";
import { type GuideSource, placesIn } from "./source.js";

/** How far a place may lie from its town's centre before it has to be a day trip. */
const REACH_KM = { transit: 35, taxi: 45, boat: 35, car: 110 };
const DAY_TRIP_REACH_KM = 70;

/** Faults that no single field shows. Each line starts with its file. */
export function lintGuide(source: GuideSource): string[] {
  const destinations = [...source.destinations].flatMap(([id, file]) =>
    [...lintDestination(file, source)].map((problem) => `destinations/${id}.yaml: ${problem}`),
  );
  const routes = [...source.routes].flatMap(([id, file]) =>
    [...lintRoute(file, source)].map((problem) => `routes/${id}.yaml: ${problem}`),
  );
  return [...source.problems, ...destinations, ...routes, ...lintLabels(source), ...lintSketches(source)];
}

/** The classifier tells topics and notes apart by name, and cannot learn from a question that is under two. */
function* lintLabels({ asked, handbook }: GuideSource) {
  const labels = new Set<string>([...TOPICS, ...UNANSWERED]);
  for (const topic of asked.keys()) if (!labels.has(topic)) yield `asked/${topic}.txt: there is no such topic`;
  const lists = [...asked].map(([topic, questions]) => ({ file: `asked/${topic}.txt`, questions }));
  for (const [area, notes] of handbook) {
    const file = `handbook/${area}.yaml`;
    for (const { id, asked: questions } of notes) {
      if (labels.has(id)) yield `${file}: the id "${id}" is taken`;
      labels.add(id);
      lists.push({ file, questions });
    }
  }
  const seen = new Set<string>();
  for (const { file, questions } of lists) {
    for (const question of questions) {
      if (seen.has(fold(question))) yield `${file}: "${question}" is listed twice`;
      seen.add(fold(question));
    }
  }
}

/** Within a country a name leads to one sketch, and never to a place that can be planned, which would hide it. */
function* lintSketches({ sketches, destinations, routes }: GuideSource) {
  const countries = new Intl.DisplayNames("en", { type: "region" });
  const keysOf = (names: string[], country = "") => names.map((name) => `${country} ${placeKey(name)}`);
  const planned = new Set([
    ...[...routes.values()].flatMap(({ name, aka, country }) => keysOf([name, ...aka], country)),
    ...[...destinations.values()].flatMap(({ name, aka, region, country }) =>
      keysOf([name, ...aka, region, countries.of(country) ?? name], country),
    ),
  ]);
  const seen = new Set<string>();
  for (const [area, file] of sketches) {
    for (const { name, aliases, country } of file) {
      const keys = keysOf([name, ...aliases], country);
      // A route that crosses borders has no country.
      if ([...keys, ...keysOf([name, ...aliases])].some((key) => planned.has(key)))
        yield `sketches/${area}.yaml: the guide can plan ${name}, or one of its aliases`;
      if (keys.some((key) => seen.has(key))) yield `sketches/${area}.yaml: ${name} shares a name with another sketch`;
      for (const key of keys) seen.add(key);
    }
  }
}

function* lintDestination(file: DestinationFile, source: GuideSource) {
  if (!source.countries.has(file.country.toLowerCase()))
    yield `countries/${file.country.toLowerCase()}.yaml is missing`;
  if (file.days.min > file.days.ideal) yield "days.min is above days.ideal";
  if (file.climate.lowC.some((low, month) => low > (file.climate.highC[month] ?? low))) yield "a low is above its high";
  for (const { to } of file.links) if (!source.destinations.has(to)) yield `links: there is no destination "${to}"`;

  yield* outOfReach([...file.places, ...file.stay, ...file.eat], file.at, REACH_KM[file.around.mode]);
  for (const trip of file.dayTrips) yield* outOfReach(trip.places, trip.at, DAY_TRIP_REACH_KM);

  const names = new Set<string>();
  for (const place of placesIn(file)) {
    if (names.has(fold(place.name))) yield `${place.name} is listed twice`;
    names.add(fold(place.name));
    if (place.short && !place.hours) yield `${place.name} has short hours but no usual ones`;
    if (!fitsItsHours(place)) yield `${place.name} is never open for its ${place.minutes} minutes`;
  }
}

function* outOfReach(spots: { name: string; at: Point }[], centre: Point, reachKm: number) {
  for (const spot of spots) {
    const km = Math.round(distanceKm(spot.at, centre));
    if (km > reachKm) yield `${spot.name} is ${km} km from the centre, over ${reachKm}: mend it or make it a day trip`;
  }
}

function fitsItsHours({ hours, minutes }: PlaceFile): boolean {
  return hours?.some((rule) => rule.open.some(([from, to]) => to - from >= minutes)) ?? true;
}

function* lintRoute(file: RouteFile, source: GuideSource) {
  if (!file.stops.some((stop) => stop.fromDays === 1)) yield "no stop has fromDays: 1";
  for (const { id } of file.stops) if (!source.destinations.has(id)) yield `there is no destination "${id}"`;

  const linksTo = (from: string, to: string) => source.destinations.get(from)?.links.some((link) => link.to === to);
  const gaps = new Set<string>();
  for (const length of new Set(file.stops.map((stop) => stop.fromDays))) {
    const ids = file.stops.filter((stop) => stop.fromDays <= length).map((stop) => stop.id);
    const needed = ids.reduce((sum, id) => sum + (source.destinations.get(id)?.days.min ?? 0), 0);
    if (ids.length > 1 && needed > length) yield `at ${length} days its stops need ${needed} days or more`;
    ids.forEach((to, index) => {
      const from = ids[index - 1];
      if (from && !linksTo(from, to) && !linksTo(to, from)) gaps.add(`no link joins ${from} and ${to}`);
    });
  }
  yield* gaps;
}
