import { fold } from "../../core/text.js";
import { type GuideSource, placesIn } from "../source.js";
import type { Masks } from "./terms.js";
import type { Example } from "./train.js";

/** The questions on each topic and each note. A note's own words count too, since they are what it can answer. */
export function examplesOf({ asked, handbook }: GuideSource): Example[] {
  const notes = [...handbook.values()].flat();
  return [
    ...[...asked].flatMap(([label, lines]) => lines.map((text) => ({ label, text }))),
    ...notes.flatMap(({ id, title, note, asked }) => [title, ...note, ...asked].map((text) => ({ label: id, text }))),
  ];
}

/** The guide's names, so that what is learnt of one town or sight holds for all. */
export function masksOf({ destinations, routes, countries }: GuideSource): Masks {
  const towns = [...destinations.values()];
  const regions = new Intl.DisplayNames("en", { type: "region" });
  const sights = towns.flatMap(placesIn).filter(({ rank }) => rank === 1);
  const places = [...towns, ...towns.flatMap(({ dayTrips }) => dayTrips), ...routes.values()];
  const lands = [...countries.keys()].map((code) => ({ name: regions.of(code.toUpperCase()) ?? code, aka: [] }));
  const under = (mask: string, named: { name: string; aka: string[] }[]) =>
    named.flatMap(({ name, aka }) => [name, ...aka].map((each): [string, string] => [fold(each), mask]));
  return new Map([...under("sight", sights), ...under("place", [...places, ...lands])]);
}
