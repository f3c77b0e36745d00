import type { Guide } from "../../../../guide/guide.js";
import { isInformalWord } from "../../../../parse/english.js";
import type { Length } from "../../../../parse/lengths.js";
import { phrases } from "../../../../parse/patterns.js";
import { isStayAt } from "../../../../parse/stays.js";
import { planRequests, WANTS_IDEAS } from "../intent.js";
import type { Passage } from "../passage.js";
import { areListed } from "./cues.js";
import { type Named, townOf } from "./names.js";
import { type Cast, placesIn } from "./roles.js";
import { likeliestTrips } from "./trips.js";

const REFERS_BACK = phrases`here, there(?! (is, are)), again, as a tourist, show it, (is, are) coming, yet, go(ing)? back, visit(ing)? (me, us, her, him, them), airport`;

/**
 * The names that are where the trip goes, and after them any other trip that the message could as well mean.
 * `hasSettled` is whether the conversation already has a destination.
 */
export function chooseDestinations(
  text: Passage,
  cast: Cast[],
  guide: Guide,
  lengths: Length[],
  hasSettled: boolean,
): Cast[][] {
  const isRuledOut = ({ key, strength }: Cast) =>
    strength < 2 && cast.some((other) => other.role === "avoided" && other.key === key);
  const visited = cast.filter((each) => /destination|gateway|wanted/.test(each.role) && !isRuledOut(each));
  // An airport stands for its town only when no other is named.
  const stops = visited.filter(({ gateway }) => !gateway);
  const named = hasSettled || stops.some(({ standing }) => standing === "major") ? stops : visited;
  // Pompeii is a town, but beside Naples it is a sight, unless it has days of its own.
  const towns = placesIn(named).filter(({ kind }) => kind === "town");
  const hasDays = (each: Cast) => lengths.some((length) => isStayAt(text.lower, length, each));
  const isSight = (each: Cast) => !each.place.ids.length && sightIn(each, towns, guide);
  const apart = named.filter((each) => !isSight(each) || (lengths[1] && hasDays(each)));
  const evident = credible(text, apart, hasSettled);
  const isOuting = (each: Cast) =>
    isTownOfItsOwn(each) && (evident.length ? each.role !== "wanted" : each.strength === 2 || !hasSettled);
  const candidates = apart.filter((each) => evident.includes(each) || isOuting(each));

  const homes = hasSettled ? [] : named.flatMap((each) => homeOf(each, guide));
  if (homes.length && candidates.every(({ standing, strength }) => standing === "unknown" && strength < 2))
    return [homes];
  return candidates.length ? likeliestTrips(text, candidates, hasDays) : hasSettled ? [] : [lastResort(text, cast)];
}

/** A well-known name is a place wherever it stands. Another needs the words around it, or a list, to say so. */
function credible(text: Passage, mentions: Cast[], hasSettled: boolean): Cast[] {
  // Any other word in lower case is more likely slang or a slip than a town.
  const isWrittenAsName = (each: Cast) =>
    (text.isCapital(each) && text.typed(each) !== each.key.toUpperCase()) ||
    /(\b(and|then|in|to|for|around|visiting|visit|days?|about)|->|:) $/.test(text.before(each));
  const plausible = mentions.filter((each) =>
    each.standing === "unknown" ? isWrittenAsName(each) : each.standing !== "sight",
  );
  const evident = plausible.filter(
    ({ standing, strength, role, isMisspelt }) =>
      standing === "major" || (isMisspelt ? strength > 0 : strength === 2 && role !== "wanted"),
  );
  const mayStandAlone = (each: Cast) =>
    (!hasSettled || (each.standing === "minor" && each.role !== "wanted")) &&
    (text.isTerse ? each.strength > 0 || each.standing === "minor" : /\b(in|to) $/.test(text.before(each)));
  const kept = new Set(evident.length ? evident : plausible.filter(mayStandAlone).slice(0, 1));
  // A list is kept whole, so that an unknown town in it is never dropped in silence.
  const pairs = plausible.slice(1).map((each, before) => [plausible[before] ?? each, each] as const);
  for (const [first, second] of [...pairs, ...pairs.toReversed()])
    if ((kept.has(first) || kept.has(second)) && areListed(text, first, second)) kept.add(first).add(second);
  return [...kept];
}

/** The sight of that name in one of these places, or on a route through it. */
export function sightIn({ sights }: Cast, places: Named[], guide: Guide) {
  return sights.find(({ destination }) =>
    places.some(
      ({ ids, kind, country }) =>
        ids.includes(destination) || (kind === "country" && country === townOf(destination, guide)?.country),
    ),
  );
}

/** A town that the guide has only as a day trip, or one that is plainly gone to and shares its name with a sight. */
function isTownOfItsOwn({ standing, place, sights, strength }: Cast): boolean {
  return standing === "sight" && place.country !== null && (strength === 2 || sights.some((sight) => sight.isDayTrip));
}

/** A famous sight alone stands for its destination. */
function homeOf(mention: Cast, guide: Guide): Cast[] {
  const { sights, key, isMisspelt } = mention;
  const best = Math.min(...sights.map(({ rank }) => rank));
  const homes = sights.filter(({ rank }) => rank === best).sort((a, b) => +a.isDayTrip - +b.isDayTrip);
  const [place, ...others] = homes.flatMap(({ destination }) => townOf(destination, guide) ?? []);
  // An unknown village is often a letter away from some minor sight.
  const isSure = !isInformalWord(key) && (best === 1 || !isMisspelt);
  return place && isSure && others.every(({ country }) => country === place.country) ? [{ ...mention, place }] : [];
}

/** The only place named, as in "I have been to Rome before, plan three days there". */
function lastResort(text: Passage, cast: Cast[]): Cast[] {
  const roles = REFERS_BACK.test(text.lower) ? ["lodging", "past", "background", "origin"] : ["lodging"];
  if (!planRequests(text).length) roles.push("background");
  const found = roles.map((role) => cast.filter((each) => each.role === role && /major|minor/.test(each.standing)));
  return (!WANTS_IDEAS.test(text.lower) && found.find((each) => placesIn(each).length === 1)) || [];
}
