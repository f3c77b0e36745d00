import { distanceKm, type Point } from "../../../../core/geo.js";
import { locateTown } from "../../../../guide/gazetteer.js";
import type { GuideIndex } from "../../../../guide/index-types.js";
import { isStayAt } from "../duration.js";
import { asksForPlan, COMPARES, questionsIn } from "../intent.js";
import type { Length } from "../lengths.js";
import type { Text } from "../text.js";
import { areListed, isDeclared } from "./cues.js";
import { sightIn } from "./destinations.js";
import { evidenceFor, isAside } from "./evidence.js";
import type { Named } from "./names.js";
import { addsStop } from "./relevance.js";
import type { Cast } from "./roles.js";

const NEAR_AT_HOME_KM = 900;
const NEAR_ABROAD_KM = 300;
/** The lead in evidence that settles which trip is meant. */
const CLEAR_LEAD = 2;

interface Post {
  text: Text;
  cast: Cast[];
  lengths: Length[];
  index: GuideIndex;
}

export interface OneTrip {
  chosen: Cast[];
  /** The lengths of stay that belong to no other trip. */
  lengths: Length[];
  /** The names to choose from, when the question leaves open which trip is meant. No plan may be made then. */
  rivals: string[];
}

/** Places share a plan only when the text ties them together. Of trips that are not tied, one must clearly win. */
export function settleOneTrip(post: Post, chosen: Cast[]): OneTrip {
  const { text, cast, lengths } = post;
  const isPassedOver = (mention: Cast) =>
    mention.role === "destination" && mention.standing === "major" && evidenceFor(text, mention) > 0;
  const candidates = cast.filter((mention) => chosen.includes(mention) || isPassedOver(mention));
  const trips = chosen.length && candidates.length > 1 ? groupTied(post, candidates) : [];
  const [best, second, ...others] = trips
    .map((trip) => ({ trip, score: scoreTrip(post, trip, chosen) }))
    .sort((a, b) => b.score - a.score);
  if (!best || !second) return { chosen, lengths, rivals: [] };

  const losers = candidates.filter((mention) => !best.trip.includes(mention));
  const kept = best.trip.filter((mention) => chosen.includes(mention));
  const close = [best, second, ...others].filter(({ score }) => best.score - score < CLEAR_LEAD);
  if (close.length > 1 || asksAbout(text, losers)) {
    const names = (close.length > 1 ? close.flatMap(({ trip }) => trip) : candidates).map(({ place }) => place.name);
    return { chosen, lengths, rivals: [...new Set(names)] };
  }
  const own = lengths.filter((length) => !losers.some((loser) => isStayAt(text, length, loser)));
  return { chosen: kept.length ? kept : best.trip, lengths: own, rivals: [] };
}

/** A question of fact may well be about two unrelated places. */
function asksAbout(text: Text, mentions: Cast[]): boolean {
  if (asksForPlan(text)) return false;
  const asked = questionsIn(text);
  return COMPARES.test(asked) || mentions.some(({ key }) => asked.includes(key));
}

function scoreTrip({ text, cast, index }: Post, trip: Cast[], chosen: Cast[]): number {
  const places = trip.map(({ place }) => place);
  const hasSights = cast.some(
    (mention) =>
      ["wanted", "destination"].includes(mention.role) && !trip.includes(mention) && sightIn(mention, places, index),
  );
  const isLikely = trip.some((stop) => chosen.includes(stop) && !isAside(text, stop));
  return Math.max(...trip.map((mention) => evidenceFor(text, mention))) + 2 * Number(hasSights) + Number(isLikely);
}

function groupTied(post: Post, mentions: Cast[]): Cast[][] {
  const asides = new Set<Cast>();
  for (const [position, mention] of mentions.entries()) {
    const previous = mentions[position - 1];
    if (isAside(post.text, mention) || (previous && asides.has(previous) && areListed(post.text, previous, mention)))
      asides.add(mention);
  }
  const isTied = (first: Cast, second: Cast) =>
    first.place.name === second.place.name ||
    areListed(post.text, first, second) ||
    liesIn(first.place, second.place) ||
    liesIn(second.place, first.place) ||
    (asides.has(first) === asides.has(second) && (areOneJourney(post, first, second) || areNear(post, first, second)));
  let trips: Cast[][] = [];
  for (const mention of mentions) {
    const tied = trips.filter((trip) => trip.some((earlier) => isTied(earlier, mention)));
    trips = [...trips.filter((trip) => !tied.includes(trip)), [...tied.flat(), mention]];
  }
  return trips;
}

function liesIn(part: Named, whole: Named): boolean {
  return whole.kind !== "town" && (whole.country ? part.country === whole.country : whole.kind === "area");
}

function areOneJourney({ text, lengths }: Post, first: Cast, second: Cast): boolean {
  if (text.clauseOf(first) === text.clauseOf(second) || second.role === "gateway") return true;
  if (isDeclared(text, second)) return false;
  const hasOwnDays = (stop: Cast) => lengths.some((length) => isStayAt(text, length, stop));
  return addsStop(text, second) || (hasOwnDays(first) && hasOwnDays(second));
}

function areNear({ text, cast, index }: Post, first: Cast, second: Cast): boolean {
  const [from, to] = [first.place, second.place];
  // A name that no table has is kept, so that it is never dropped in silence.
  if (!from.country || !to.country) return true;
  const isOneCountry = from.country === to.country;
  const isCountryNamed = cast.some(
    ({ place, role }) => role === "destination" && place.kind === "country" && place.country === from.country,
  );
  if (isOneCountry && isCountryNamed) return true;
  if (isDeclared(text, second)) return false;
  const [start, end] = [positionOf(from, index), positionOf(to, index)];
  return start && end ? distanceKm(start, end) < (isOneCountry ? NEAR_AT_HOME_KM : NEAR_ABROAD_KM) : isOneCountry;
}

function positionOf(place: Named, index: GuideIndex): Point | undefined {
  if (place.kind !== "town") return undefined;
  return index.destinations.find(({ id }) => place.ids.includes(id)) ?? locateTown(place);
}
