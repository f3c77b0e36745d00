import { fold } from "../../../../core/text.js";
import { namesakes, usState } from "../../../../guide/gazetteer.js";
import type { Passage } from "../passage.js";
import { cueStrength } from "./cues.js";
import type { Mention } from "./mentions.js";
import { fromGazetteer, type Named } from "./names.js";

const ADDRESS_GAP = /^(?:,? ?|,? in (?:the )?| ?\((?:in |the one in )?)$/;
/** In capitals, or else not a word. */
const POSTAL_CODE = /^,? ([A-Z]{2}|(?!in|or|me|hi|ok|oh|on|id)[a-z]{2})\b(?!['-])/;
/** Where a state is part of an address, and namesakes within the country are common. */
const FEDERATIONS = ["US", "CA", "AU"];
const PROVINCES: Record<string, string> = { AB: "Alberta", BC: "British Columbia", NS: "Nova Scotia", ON: "Ontario" };
/** In thousands of people. */
const SIZE_OF_A_RIVAL = 50;

/** Joins "Paris, Texas" into one mention, and settles which of several namesakes each name means. */
export function settleNamesakes(text: Passage, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const found of mentions) {
    const [mention, last] = [withPostalCode(text, found), joined.at(-1)];
    if (last && mention.start < last.end) continue;
    const place = last && ADDRESS_GAP.test(text.between(last, mention)) && addressed(text, last, mention);
    if (place) joined.splice(-1, 1, moved(last, place, mention.end));
    else joined.push(mention);
  }
  return joined.map((mention) => inNamedCountry(text, mention, joined));
}

function moved(mention: Mention, place: Named, end: number): Mention {
  const isSight = mention.standing === "sight" && !place.region;
  return { ...mention, place, end, ...(!isSight && { standing: "major", sights: [] }) };
}

const regionNamed = (name: string) => namesakes(fold(name)).find((each) => each.isRegion);

/** "Paris, TX" and "athens ga". */
function withPostalCode(text: Passage, mention: Mention): Mention {
  const [whole, code] = POSTAL_CODE.exec(text.raw.slice(mention.end, mention.end + 7)) ?? [];
  const state = code && regionNamed(PROVINCES[code.toUpperCase()] ?? usState(code.toUpperCase()) ?? "");
  const place = state && /[a-z]/.test(text.raw) && townIn(mention, state.country, state.name);
  return place && whole ? moved(mention, place, mention.end + whole.length) : mention;
}

function addressed(text: Passage, town: Mention, { place: whole, key }: Mention): Named | undefined {
  if (town.place.kind !== "town" || !whole.country) return undefined;
  const region = whole.kind === "country" && key !== "georgia" ? undefined : regionNamed(key);
  // "Nara, Kyoto" is two stops, though Kyoto is a province too.
  const isState = region && (whole.kind !== "town" || FEDERATIONS.includes(region.country));
  const found =
    (isState && townIn(town, region.country, region.name)) || (whole.kind === "country" && townIn(town, whole.country));
  if (found || whole.kind === "town" || town.standing === "sight") return found || undefined;
  // A hamlet that the gazetteer lacks must still not be taken for its famous namesake.
  const isAbroad = region?.country === "US" && town.place.country !== "US";
  if (town.standing === "major" ? !isAbroad : !cueStrength(text, town)) return undefined;
  return { name: town.place.name, country: whole.country, kind: "town", ids: [], region: region?.name };
}

/** The place of that name inside a country or one of its regions, if there is one. */
function townIn({ place, key }: Mention, country: string, region?: string): Named | undefined {
  const found = [place, ...namesakes(key).map(fromGazetteer)].find(
    (each) => each.kind === "town" && each.country === country && fold(each.within ?? "").includes(fold(region ?? "")),
  );
  return found && { ...found, ...(region && { region }) };
}

/** In "Argentina: Salta and Córdoba", Córdoba is not the one in Spain. Beside an American town, Georgia is the state. */
function inNamedCountry(text: Passage, mention: Mention, all: Mention[]): Mention {
  const { place, key } = mention;
  const other = all.find((each) => each.key !== key && each.place.country);
  if (key === "georgia" && (other?.place.country === "US" || /\bstate\b/.test(text.lower)))
    return { ...mention, place: { ...place, country: "US", kind: "area", ids: [] } };
  const isHome = (each: Mention) => text.before(each).endsWith("from ") || text.clauseOf(each).isPast;
  const others = all.filter((other) => other !== mention && other.standing === "major" && !isHome(other));
  const isSettled = place.kind === "country" || place.region || isHome(mention);
  if (isSettled || !place.country || others.some((other) => other.place.country === place.country)) return mention;
  const isFamous = place.ids.length > 0;
  const hints = others.filter((other) => !isFamous || (other.place.kind === "country" && other.end < mention.start));
  const rival = (hints.length ? namesakes(key) : []).find(
    ({ country, size }) =>
      hints.some((hint) => hint.place.country === country) && (!isFamous || size >= SIZE_OF_A_RIVAL),
  );
  return rival ? { ...mention, place: fromGazetteer(rival) } : mention;
}
