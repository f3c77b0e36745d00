import { distanceKm, type Point } from "../../../../core/geo.js";
import { locateTown } from "../../../../guide/gazetteer.js";
import type { GuideIndex } from "../../../../guide/index-types.js";
import { isStayAt } from "../duration.js";
import type { Length } from "../lengths.js";
import type { Text } from "../text.js";
import { areListed, isDeclared } from "./cues.js";
import { isAside, isPlainlyAsked } from "./evidence.js";
import type { Named } from "./names.js";
import { comesNext } from "./relevance.js";
import type { Cast } from "./roles.js";

const NEAR_AT_HOME_KM = 900;
const NEAR_ABROAD_KM = 300;

export interface Post {
  text: Text;
  cast: Cast[];
  lengths: Length[];
  index: GuideIndex;
}

/** The trips that the names form: by a list, a sequence, days of their own, nearness or one named country. */
export function groupTied(post: Post, mentions: Cast[]): Cast[][] {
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
  return whole.kind === "country" && part.country === whole.country;
}

export function hasOwnDays({ text, lengths }: Post, stop: Cast): boolean {
  return lengths.some((length) => isStayAt(text, length, stop));
}

function areOneJourney(post: Post, first: Cast, second: Cast): boolean {
  const { text } = post;
  if (text.clauseOf(first) === text.clauseOf(second) || second.role === "gateway") return true;
  if (isDeclared(text, second)) return false;
  return (
    comesNext(text, second) || [first, second].every((stop) => isPlainlyAsked(text, stop) && hasOwnDays(post, stop))
  );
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
