import type { Text } from "../text.js";
import { areListed } from "./cues.js";
import { relevant, weigh } from "./relevance.js";
import type { Cast } from "./roles.js";

/** Of the names that could be destinations, those that the question gives reason to take for one. */
export function credible(text: Text, mentions: Cast[], hasSettled: boolean): Cast[] {
  const plausible = mentions.filter((mention) => !isStrayWord(text, mention, mentions));
  const evident = plausible.filter(
    ({ standing, strength, role, isMisspelt }) =>
      standing === "major" || (isMisspelt ? strength > 0 : strength === 2 && role !== "wanted"),
  );
  const kept = new Set(relevant(text, evident));
  const lesser = plausible.filter((mention) => !evident.includes(mention) && mayStandAlone(text, mention, hasSettled));
  const [likeliest] = relevant(text, lesser.slice(0, 1));
  if (likeliest && [...kept].every((mention) => weigh(text, mention) < Math.min(0, weigh(text, likeliest)))) {
    kept.clear();
    kept.add(likeliest);
  }

  // A list is kept whole, so that an unknown town in it is never dropped in silence.
  for (const list of [plausible, plausible.toReversed()]) {
    list.forEach((mention, position) => {
      const other = list[position - 1];
      if (!other || !kept.has(other) || (mention.role === "wanted" && mention.standing === "unknown")) return;
      if (other.start < mention.start ? areListed(text, other, mention) : areListed(text, mention, other))
        kept.add(mention);
    });
  }
  return plausible.filter((mention) => kept.has(mention));
}

/** An unknown word that is more likely slang, a slip or an occasion ("Munich for Oktoberfest") than a town. */
function isStrayWord(text: Text, mention: Cast, all: Cast[]): boolean {
  if (mention.standing === "major" || mention.isMisspelt) return false;
  const before = text.before(mention);
  const followsPlace = all.some((other) => other.standing === "major" && other.end < mention.start);
  if (
    /\bwith $/.test(before) ||
    (followsPlace && mention.strength < 2 && /(?<!\b(?:and|then)) the $/.test(before)) ||
    (followsPlace && /\b(for|during) (the )?$/.test(before))
  )
    return true;
  if (mention.standing === "minor" || /^\p{Lu}\P{Lu}/u.test(text.typed(mention))) return false;
  if (mention.start === 0)
    return all.some(({ standing }) => standing === "major") && !/^ (and|->) /.test(text.after(mention));
  return !/(\b(and|then|in|to|for|around|visiting|visit|days?|about)|->|:) $/.test(before);
}

function mayStandAlone(text: Text, mention: Cast, hasSettled: boolean): boolean {
  if (mention.isMisspelt) return true;
  if (mention.standing === "minor") return !hasSettled || mention.role !== "wanted";
  if (hasSettled) return false;
  const isCapitalised = /^\p{Lu}/u.test(text.typed(mention));
  return (
    mention.strength > 0 && (isCapitalised || !mention.start || /\b(in|to|visit|around) $/.test(text.before(mention)))
  );
}
