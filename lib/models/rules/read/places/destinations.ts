import { fold } from "../../../../core/text.js";
import type { GuideIndex, Sight } from "../../../../guide/index-types.js";
import type { Text } from "../text.js";
import { isCommonWord } from "../words.js";
import { areListed } from "./cues.js";
import { fromEntry, type Named } from "./names.js";
import type { Cast } from "./roles.js";

const GOES_BACK = /\b(again|go(ing)? back|return(ing)?|(second|third|this) (time|visit|trip)|before|there)\b/;
const STAYS_HOME = /\b(here|staycation|my (own )?(city|town)|visiting me|(visit|visiting) (her|him|them)|there)\b/;

/** The names that are where the trip goes. `settled` are the destinations that the conversation already has. */
export function chooseDestinations(text: Text, cast: Cast[], index: GuideIndex, hasSettled: boolean): Cast[] {
  const named = cast.filter(({ role }) => role === "destination" || role === "gateway" || role === "wanted");
  const towns = named.filter((mention) => !isSightOf(mention, named, index));
  const chosen = withoutContainers(
    credible(
      text,
      towns.filter(({ standing }) => standing !== "sight"),
      hasSettled,
    ),
  );
  const outings = towns.filter(
    (mention) =>
      isTownOfItsOwn(mention, chosen, index) &&
      (mention.strength === 2 ||
        (!chosen.length && !hasSettled) ||
        chosen.some((other) => areListed(text, other, mention) && other.end <= mention.start)),
  );
  if (chosen.length || outings.length)
    return withoutContainers([...chosen, ...outings]).sort((a, b) => a.start - b.start);
  if (hasSettled) return [];
  const homes = named.flatMap((mention) => homeOf(mention, index));
  return homes.length ? homes : lastResort(text, cast);
}

/** The sight of that name in one of these places, or on a route through it. */
export function sightIn(mention: Cast, places: Named[], index: GuideIndex): Sight | undefined {
  const countryOf = (sight: Sight) => index.destinations.find(({ id }) => id === sight.destination)?.country;
  return mention.sights.find((sight) =>
    places.some(
      (place) =>
        place.ids.includes(sight.destination) || (place.kind === "country" && place.country === countryOf(sight)),
    ),
  );
}

/** The Vatican is a country, but beside Rome it is a sight. */
function isSightOf(mention: Cast, named: Cast[], index: GuideIndex): boolean {
  if (mention.place.ids.length && !(mention.role === "wanted" && /day ?trip/.test(mention.key))) return false;
  const towns = named
    .filter((other) => other.key !== mention.key && other.place.kind === "town")
    .map(({ place }) => place);
  return sightIn(mention, towns, index) !== undefined;
}

/** A day trip of the guide that is asked for as a place to stay. */
function isTownOfItsOwn(mention: Cast, chosen: Cast[], index: GuideIndex): boolean {
  if (mention.standing !== "sight" || !mention.place.country || (mention.role === "wanted" && chosen.length))
    return false;
  const homes = mention.sights.map((sight) => index.destinations.find(({ id }) => id === sight.destination)?.country);
  return mention.sights.some((sight) => sight.isDayTrip) || !homes.includes(mention.place.country);
}

function credible(text: Text, mentions: Cast[], hasSettled: boolean): Cast[] {
  const isTyped = (mention: Cast) => mention.standing !== "unknown" || /^\p{Lu}/u.test(text.typed(mention));
  const firm = mentions.filter(
    (mention) =>
      mention.strength === 2 && mention.role !== "wanted" && (isTyped(mention) || !followsComma(text, mention)),
  );
  const major = mentions.filter(
    ({ standing, isMisspelt, strength }) => standing === "major" || (isMisspelt && strength > 0),
  );
  const nearFirm = (mention: Cast) =>
    firm.some(
      (other) =>
        other.place.country === mention.place.country ||
        !other.place.country ||
        other.standing !== "major" ||
        text.clauseOf(other) === text.clauseOf(mention),
    );
  const kept = new Set([
    ...firm,
    ...major.filter((mention) => !firm.length || mention.strength > 0 || nearFirm(mention)),
  ]);
  if (!kept.size) {
    const likely = mentions.filter(
      (mention) =>
        mention.isMisspelt ||
        (mention.standing === "minor"
          ? !hasSettled || mention.role !== "wanted"
          : !hasSettled && isLikelyName(text, mention)),
    );
    for (const mention of likely.slice(0, 1)) kept.add(mention);
  }
  const joinsList = (mention: Cast, other: Cast | undefined) =>
    other &&
    kept.has(other) &&
    (mention.role !== "wanted" || mention.standing === "minor") &&
    (isTyped(mention) || !followsComma(text, mention)) &&
    (other.start < mention.start ? areListed(text, other, mention) : areListed(text, mention, other));
  for (const [position, mention] of mentions.entries())
    if (joinsList(mention, mentions[position - 1])) kept.add(mention);
  for (const [position, mention] of [...mentions.entries()].reverse())
    if (joinsList(mention, mentions[position + 1])) kept.add(mention);
  return mentions.filter((mention) => kept.has(mention));
}

/** After a comma or a bare space, an odd word in lower case is more likely slang or a slip than a town. */
function followsComma(text: Text, mention: Cast): boolean {
  return mention.start > 0 && !/(\b(and|then|in|to|for|around|visiting)|->|\+|:) $/.test(text.before(mention));
}

function isLikelyName(text: Text, mention: Cast): boolean {
  const isAll = mention.end - mention.start >= text.raw.replace(/[ .?!]+$/, "").length;
  return (
    isAll ||
    /\b(in|to|visit|around|explore) (the )?$/.test(text.before(mention)) ||
    (mention.start > 0 && mention.strength > 0 && /^\p{Lu}/u.test(text.typed(mention)))
  );
}

function contains({ place: whole }: Cast, { place: part }: Cast): boolean {
  if (whole.kind === "town" || whole.name === part.name) return false;
  if (whole.kind === "country") return part.kind !== "country" && part.country === whole.country;
  if (!whole.country) return part.country !== null;
  return (
    part.kind === "town" &&
    part.country === whole.country &&
    (part.ids.some((id) => whole.ids.includes(id)) || fold(part.within ?? "").includes(fold(whole.name)))
  );
}

/** "Italy: Rome and Florence" is the two cities, but "Italy, flying into Rome" and "Japan, must see Kyoto" are the countries. */
function withoutContainers(mentions: Cast[]): Cast[] {
  const isStay = (mention: Cast) =>
    mentions.some((other) => other.place.name === mention.place.name && other.role === "destination");
  const wholes = mentions.filter((whole) => mentions.some((part) => contains(whole, part)));
  const yields = (whole: Cast) => mentions.some((part) => contains(whole, part) && isStay(part));
  const hasStay = mentions.some((mention) => mention.role !== "wanted");
  return mentions.filter((mention) => {
    if (wholes.includes(mention) && yields(mention)) return false;
    if (wholes.some((whole) => contains(whole, mention) && !yields(whole))) return false;
    return mention.role !== "wanted" || !hasStay || mention.standing === "major";
  });
}

/** A famous sight alone stands for its destination. */
function homeOf(mention: Cast, index: GuideIndex): Cast[] {
  const best = Math.min(...mention.sights.map(({ rank }) => rank));
  const homes = mention.sights
    .filter(({ rank }) => rank === best)
    .sort((a, b) => Number(a.isDayTrip) - Number(b.isDayTrip));
  const entries = index.destinations.filter(({ id }) => homes.some((sight) => sight.destination === id));
  const isPlainWords = mention.key.split(" ").every(isCommonWord);
  const isOnePlace =
    entries.length === 1 || (!isPlainWords && new Set(entries.map(({ country }) => country)).size === 1);
  const entry = entries.find(({ id }) => id === homes[0]?.destination);
  return entry && isOnePlace && (best === 1 || !isPlainWords) ? [{ ...mention, place: fromEntry(entry) }] : [];
}

/** "I have been to Rome before, plan three days there". */
function lastResort(text: Text, cast: Cast[]): Cast[] {
  const only = (roles: string[]) => {
    const found = cast.filter(
      ({ role, standing }) => roles.includes(role) && standing !== "unknown" && standing !== "sight",
    );
    return new Set(found.map(({ place }) => place.name)).size === 1 ? found : [];
  };
  if (/\b(some|any|else)where\b|\bwhere (should|would|can|to|else)\b/.test(text.lower)) return [];
  const lodging = only(["lodging"]);
  if (lodging.length) return lodging;
  const visited = GOES_BACK.test(text.lower) ? only(["past", "background"]) : [];
  return visited.length || !STAYS_HOME.test(text.lower) ? visited : only(["origin", "background"]);
}
