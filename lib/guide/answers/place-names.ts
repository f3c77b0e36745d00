import { fold } from "../../core/text.js";
import { countries, countryNames } from "../countries.js";
import { namesakes, placeKey, usState } from "../gazetteer.js";
import type { GuideIndex } from "../index-types.js";
import { type Asked, findDestination } from "../lookup.js";

const TAKES_THE = /^(United|Netherlands|Philippines|Maldives|Bahamas|Seychelles)|(Republic|Islands)$/;

let codes: Map<string, string> | undefined;

/** Retired codes share their successors' names, and `Intl.Locale` turns them into the current ones. */
function codeOf(name: string): string | undefined {
  codes ??= new Map([
    ...Object.entries(countryNames()).flatMap(([code, [name]]) =>
      [code, name].map((key) => [placeKey(key), code] as const),
    ),
    ...countries().flatMap(([code, names]) => names.map((key) => [placeKey(key), code] as const)),
  ]);
  const code = codes.get(placeKey(name));
  return code && new Intl.Locale(`und-${code}`).region;
}

/** The ISO code of a country, from a code, its English name or one of the guide's other names for it. */
export function countryCode(index: GuideIndex, name: string): string | undefined {
  const found = findDestination(index, { name, country: null });
  return codeOf(name) ?? (found?.kind === "route" ? codeOf(found.route.name) : undefined);
}

/** A name as it stands in a sentence: "the Netherlands". */
export function withArticle(name: string): string {
  return TAKES_THE.test(name) ? `the ${name}` : name;
}

/** Reads "Paris", "Paris, Texas", "Paris, TX, USA" and "Paris, France". */
export function readPlace(index: GuideIndex, text: string, country?: string): Asked[] {
  const [name = "", ...within] = text.split(",").map((part) => part.trim());
  const stated = country ? (countryCode(index, country) ?? null) : null;
  const [first, last] = [within[0], within.at(-1)];
  if (!first || !last || !fold(first)) return [{ name, country: stated }];

  // "Georgia" and "CA" are each a state and a country, so there may be two readings.
  const region = usState(first.toUpperCase()) ?? first;
  const holders = namesakes(placeKey(region)).filter(({ isRegion }) => isRegion);
  const named = countryCode(index, last);
  const asRegion = { name, country: stated ?? (holders.length === 1 ? (holders[0]?.country ?? null) : null), region };
  if (!named) return [asRegion];
  if (within.length > 1) return [{ name, country: named, region }];
  return [{ name, country: named }, ...(holders.length ? [asRegion] : [])];
}
