import { largestTownIn, locateTown } from "../gazetteer.js";
import type { Entry, GuideIndex } from "../index-types.js";
import { type Asked, countryName, findDestination } from "../lookup.js";
import { countryCode, readPlace, withArticle } from "./place-names.js";
import { isNamesake } from "./subject.js";

export interface Zoned {
  /** Says which namesake, or which town of a country, was taken. */
  name: string;
  timeZone: string;
  /** The guide's other towns in a country or region, whose clocks may differ. */
  others: { name: string; timeZone: string }[];
}

/** Abbreviations stand for the clocks of their region, summer time and all, as people mean them. */
const ABBREVIATIONS: [RegExp, string][] = [
  [/^(E[SD]?T|eastern( time)?)$/i, "America/New_York"],
  [/^(C[SD]?T|central time)$/i, "America/Chicago"],
  [/^(M[SD]T|mountain time)$/i, "America/Denver"],
  [/^(P[SD]T|pacific( time)?)$/i, "America/Los_Angeles"],
  [/^BST$/i, "Europe/London"],
  [/^CES?T$/i, "Europe/Paris"],
  [/^IST$/i, "Asia/Kolkata"],
  [/^JST$/i, "Asia/Tokyo"],
  [/^AE[SD]T$/i, "Australia/Sydney"],
];

/** The clocks of an IANA zone, a place of the guide, a country, or any town of the gazetteer. */
export async function findZone(index: GuideIndex, text: string): Promise<Zoned | undefined> {
  const zone = namedZone(text);
  if (zone) return zone;
  const readings = readPlace(index, text);
  const guided = readings.map((asked) => fromGuide(index, asked)).find(Boolean);
  if (guided) return guided;

  const country = countryCode(index, text);
  const town = country ? largestTownIn(country) : readings.map(locateTown).find(Boolean);
  if (!town) return undefined;
  const { default: zoneAt } = await import("@photostructure/tz-lookup");
  const within = country || !["US", "CA", "AU"].includes(town.country) || town.isRegion ? "" : town.region;
  const name = [...new Set([town.name, within || countryName(town.country)])].join(", ");
  return { name, timeZone: zoneAt(town.lat, town.lon), others: [] };
}

function namedZone(text: string): Zoned | undefined {
  if (/^(UTC|GMT)$/i.test(text)) return { name: "UTC", timeZone: "UTC", others: [] };
  const name = ABBREVIATIONS.find(([pattern]) => pattern.test(text))?.[1] ?? text.replaceAll(" ", "_");
  if (!name.includes("/")) return undefined;
  try {
    return { name, timeZone: new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone, others: [] };
  } catch {
    return undefined;
  }
}

function fromGuide(index: GuideIndex, asked: Asked): Zoned | undefined {
  const country = countryCode(index, asked.name);
  const found = findDestination(index, country && !asked.region ? { name: countryName(country), country } : asked);
  if (found?.kind === "destination") {
    const { name, timeZone, country } = found.entry;
    const label = [...new Set([name, countryName(country)])].join(", ");
    return isNamesake(asked, found.entry) ? undefined : { name: label, timeZone, others: [] };
  }
  if (!found) return undefined;
  const stops = found.route.stops
    .toSorted((a, b) => a.fromDays - b.fromDays)
    .flatMap(({ id }) => index.destinations.find((entry) => entry.id === id) ?? []);
  // A town that gives its name to a zone stands for that zone best.
  const namesZone = ({ name, timeZone }: Entry) => Number(timeZone.endsWith(name.replaceAll(" ", "_")));
  const towns = [...stops, ...index.destinations.filter((entry) => entry.country === country)];
  const [main, ...rest] = towns.sort((a, b) => namesZone(b) - namesZone(a));
  if (!main) return undefined;
  const others = rest.filter(({ timeZone }) => timeZone !== main.timeZone);
  const name = others.length ? `${main.name}, ${found.route.name}` : withArticle(found.route.name);
  return { name, timeZone: main.timeZone, others };
}
