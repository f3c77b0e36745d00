import { isStayAt } from "../duration.js";
import { asksForPlan, COMPARES, questionsIn } from "../intent.js";
import type { Length } from "../lengths.js";
import type { Text } from "../text.js";
import { sightIn } from "./destinations.js";
import { evidenceFor, isAside } from "./evidence.js";
import type { Cast } from "./roles.js";
import { groupTied, hasOwnDays, type Post } from "./ties.js";

/** The lead in evidence that settles which trip is meant. */
const CLEAR_LEAD = 2;
/** With less, a name cannot win against one that has the days. */
const LEAST_TO_WIN = 2;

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
    mention.role === "destination" && mention.standing === "major" && mention.place.country !== null;
  const candidates = cast.filter((mention) => chosen.includes(mention) || isPassedOver(mention));
  const trips = chosen.length && candidates.length > 1 ? groupTied(post, candidates) : [];
  const [best, second, ...others] = trips
    .map((trip) => ({ trip, score: scoreTrip(post, trip, chosen) }))
    .sort((a, b) => b.score - a.score);
  if (!best || !second) return { chosen, lengths, rivals: [] };

  const losers = candidates.filter((mention) => !best.trip.includes(mention));
  const kept = best.trip.filter((mention) => chosen.includes(mention));
  const isDoubtful = best.score < LEAST_TO_WIN && losers.some((loser) => hasOwnDays(post, loser));
  const close = [best, second, ...others].filter(({ score }) => isDoubtful || best.score - score < CLEAR_LEAD);
  if (close.length > 1 || asksAbout(text, losers)) {
    const inDoubt = candidates.filter((each) => close.length < 2 || close.some(({ trip }) => trip.includes(each)));
    const names = inDoubt.map(({ place }) => place.name);
    const spare = spareLengths(text, lengths, candidates);
    return { chosen, lengths: spare.length ? spare : lengths, rivals: [...new Set(names)] };
  }
  return { chosen: kept.length ? kept : best.trip, lengths: spareLengths(text, lengths, losers), rivals: [] };
}

/** A question of fact may well be about two unrelated places. */
function asksAbout(text: Text, mentions: Cast[]): boolean {
  if (asksForPlan(text)) return false;
  const asked = questionsIn(text);
  return COMPARES.test(asked) || mentions.some(({ key }) => asked.includes(key));
}

function scoreTrip(post: Post, trip: Cast[], chosen: Cast[]): number {
  const { text, cast, index } = post;
  const places = trip.map(({ place }) => place);
  const hasSights = cast.some(
    (mention) =>
      ["wanted", "destination"].includes(mention.role) && !trip.includes(mention) && sightIn(mention, places, index),
  );
  const isLikely = trip.some((stop) => chosen.includes(stop) && !isAside(text, stop));
  return (
    Math.max(...trip.map((mention) => evidenceFor(text, mention, cast))) +
    2 * Number(hasSights) +
    scoreSpareLength(post, trip) +
    Number(isLikely)
  );
}

/** In "a month in Australia is done. Egypt is left. Ten days, please", the ten days can only be Egypt's. */
function scoreSpareLength({ text, cast, lengths }: Post, trip: Cast[]): number {
  const places = cast.filter(({ standing }) => standing === "major");
  const spare = spareLengths(text, lengths, places);
  const owners = spare.map((length) => places.findLast(({ end }) => end <= length.start));
  const owner = trip.find((stop) => owners.includes(stop));
  if (!owner) return 0;
  return spare.length < lengths.length ? 2 : Number(owner.strength > 0);
}

function spareLengths(text: Text, lengths: Length[], places: Cast[]): Length[] {
  return lengths.filter((length) => !places.some((place) => isStayAt(text, length, place)));
}
