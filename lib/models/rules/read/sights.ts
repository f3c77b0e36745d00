import { distinct } from "../../../core/lists.js";
import { fold } from "../../../core/text.js";
import type { Guide } from "../../../guide/guide.js";
import { outside, overlaps, type Span } from "../../../parse/patterns.js";
import { isInterest } from "./interests.js";
import type { Passage } from "./passage.js";
import { areListed } from "./places/cues.js";
import { sightIn } from "./places/destinations.js";
import type { Named } from "./places/names.js";
import type { Cast } from "./places/roles.js";
import { spareWords } from "./unused.js";
import type { Wants } from "./wants.js";

export interface Scene {
  text: Passage;
  guide: Guide;
  cast: Cast[];
  /** The mentions that are destinations. */
  chosen: Cast[];
  /** This question's destinations, or else the conversation's. */
  places: Named[];
}

/** What has to be in the plan and what must not, in the asker's words unless they are a slip. */
export function readSights({ text, guide, cast, chosen, places }: Scene, wants: Wants) {
  const mentionAt = (span: Span) => cast.find((each) => overlaps(each, span));
  const isDestination = ({ place }: Cast) => chosen.some((each) => each.place.name === place.name);
  const nameOf = (span: Span) => {
    const mention = mentionAt(span);
    if (!mention || mention.start > span.start + 4 || mention.end < span.end) return text.typed(span);
    return mention.isMisspelt ? (mention.sights[0]?.name ?? mention.place.name) : text.typed(mention);
  };
  const wanted = wants.wanted.filter((item) => {
    const mention = mentionAt(item);
    if (mention) return !isDestination(mention);
    return !text.isPost && item.isFirm && spareWords(text, item).length > 0 && !isInterest(text.words(item));
  });
  const isToBeSeen = (mention: Cast) => {
    const { standing, place, sights } = mention;
    const isThere = sightIn(mention, places, guide);
    // A post names many towns that it does not ask for.
    if (text.isPost) return isThere && /\b(do|see) (the )?$| and the $/.test(text.before(mention));
    const holder = places.find(({ country }) => country === place.country);
    if (standing === "minor") return holder && mention.strength > 0;
    if (standing === "major") return isThere || (holder && holder.kind !== "town" && place.kind === "town");
    const isFamous = places.length > 0 && text.isCapital(mention) && sights.some(({ rank }) => rank === 1);
    return (
      isThere ||
      isFamous ||
      (sights.length && chosen.some((each) => each.end < mention.start && areListed(text, each, mention)))
    );
  };
  const recognised = cast.filter(
    (each) => each.role === "destination" && !each.gateway && !isDestination(each) && isToBeSeen(each),
  );
  const avoided = outside(cast, wants.avoided).filter(({ role }) => role === "avoided");
  const names = (spans: Span[]) => distinct(spans.toSorted((a, b) => a.start - b.start).map(nameOf), fold);
  text.note(...wanted, ...recognised, ...avoided);
  return { mustSee: names([...wanted, ...recognised]), avoid: names([...wants.avoided, ...avoided]) };
}
