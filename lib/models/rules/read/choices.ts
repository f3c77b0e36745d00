import { overlaps, phrases, type Span } from "../../../parse/patterns.js";
import { areListed } from "./places/cues.js";
import type { Named } from "./places/names.js";
import { type Cast, placesIn } from "./places/roles.js";
import { contains } from "./places/trips.js";
import type { Scene } from "./sights.js";

// The part that each name plays in a question: its subject, one of its options, or something turned down.

const SETS_AGAINST =
  /^( ?\([^)]*\))?( (?!other|rather)\w+)?[,?]? (or|vs?\.?|versus|than|compared (to|with)) ((maybe|perhaps|to|in|the|go|visit|do|should|we|i) )*$/;
const TURNS_DOWN = phrases`
  not?, never, neither, nor, hat\w+, skip\w*, dropp\w+, cut, (is, are, ruled, leaving, left) out, too \w+, besides, beyond, apart from, other than, already, veto\w*
`;

const HOLDS = phrases`(valid, hold, my) (an? )?@, @ (passport, citizen)s?`;

const SCALE = ["town", "area", "country"];

export function placesNamed(span: Span, { cast }: Scene): Cast[] {
  const isPlace = ({ standing, strength, role }: Cast) =>
    (standing !== "unknown" || strength > 0) && !/none|past|avoided/.test(role);
  return cast.filter((each) => overlaps(each, span) && isPlace(each));
}

/** It errs towards yes, since leaving a place out of some notes costs less than offering one that was ruled out. */
export function isTurnedDown(mention: Cast, { text }: Scene): boolean {
  return /past|avoided/.test(mention.role) || TURNS_DOWN.test(text.words(text.clauseOf(mention)));
}

/** The places that a question sets against each other. If it is known to choose, any list of them in the message will do. */
export function optionsIn(ask: Span, scene: Scene, chooses = false): Cast[] {
  const { text, cast } = scene;
  const named = placesNamed(text.whole, scene);
  const lists: Cast[][] = [];
  for (const each of cast) {
    const last = lists.at(-1)?.at(-1);
    const gap = last ? text.between(last, each) : "\n";
    if (last && !gap.includes("\n") && (areListed(text, last, each) || SETS_AGAINST.test(gap)))
      lists.at(-1)?.push(each);
    else if (named.includes(each)) lists.push([each]);
  }
  const isOut = ({ role, standing }: Cast) => /gateway|origin|past|avoided/.test(role) && standing !== "unknown";
  const isSet = (list: Cast[]) => list.some((each, at) => SETS_AGAINST.test(text.between(list[at - 1] ?? each, each)));
  const isMeant = (list: Cast[]) =>
    list.some((each) => overlaps(each, ask))
      ? chooses || isSet(list)
      : chooses && (list[2] || isSet(list)) && !list.some((each) => isTurnedDown(each, scene));
  const options = lists.find((list) => list[1] && !list.some(isOut) && isMeant(list)) ?? [];
  // "Italy: Rome or Naples".
  return options.filter((each, at) => at > 0 || !options.slice(1).every((part) => contains(each, part)));
}

/** What a question is about: its title's places, or else the last that are named up to it, or else the trip's. */
export function subjectsFor(ask: Span, scene: Scene): Named[] {
  const { text, cast, places } = scene;
  const spans = text.isTitled ? [text.opening] : text.sentences.filter(({ start }) => start < ask.end).reverse();
  const named = spans.map((each) => subjectsIn(each, scene)).find(Boolean) ?? (text.isPost && places[1] ? [] : places);
  // "In Florence, and have done the Uffizi" is told in the past tense.
  const here = cast.filter(
    (each) => each.role === "past" && overlaps(each, text.opening) && /\bin $/i.test(text.before(each)),
  );
  return named.length ? named : placesIn(here);
}

/** What a sentence is about: the towns of a list, or else the first place. Undefined if it names none. */
function subjectsIn(sentence: Span, scene: Scene): Named[] | undefined {
  const { text, chosen } = scene;
  const named = placesNamed(sentence, scene).filter(
    (each) =>
      !HOLDS.test(text.around(each)) &&
      ((each.standing === "major" && !/origin|background/.test(each.role)) || chosen.includes(each)),
  );
  const isWhole = ({ place }: Cast) =>
    named.some(
      ({ place: part }) => part.country === place.country && SCALE.indexOf(part.kind) < SCALE.indexOf(place.kind),
    );
  const parts = named.filter((each) => !isWhole(each));
  const apart = parts.findIndex((each, at) => at > 0 && !areListed(text, parts[at - 1] ?? each, each));
  return parts.length ? placesIn(apart < 0 || text.isTerse ? parts : parts.slice(0, apart)) : undefined;
}
