import { fold } from "../../../../core/text.js";
import { DEMONYMS } from "../../../../guide/demonyms.js";
import { namesakes } from "../../../../guide/gazetteer.js";
import type { Guide } from "../../../../guide/guide.js";
import type { Sight } from "../../../../guide/index-types.js";
import { countryName } from "../../../../guide/lookup.js";
import { MONTH, WEEKDAY } from "../../../../parse/calendar-words.js";
import { corrections, isCommonWord, isEnglishWord, isInformalWord } from "../../../../parse/english.js";
import { phrases, type Span } from "../../../../parse/patterns.js";
import { isInterest } from "../interests.js";
import type { Passage } from "../passage.js";
import { fromGazetteer, gatewayTable, type Named, placeTable, sightTable, townOf } from "./names.js";
import { type Run, runsFrom, type Token, tokenise } from "./tokens.js";
import { looksLikeName, mayBeTown, readsAsName, readsAsTown, STARTS_NAME } from "./word-or-name.js";

/** A name in the question. */
export interface Mention extends Span {
  key: string;
  place: Named;
  /** `major` needs no help from the words around it to be taken for a place; `minor` and `unknown` do. */
  standing: "major" | "minor" | "unknown" | "sight";
  /** The guide's sights and day trips of this name. */
  sights: Sight[];
  isMisspelt?: true;
  /** The airport, station or port that it names, which stands for its town. */
  gateway?: string;
}

interface Scan {
  text: Passage;
  guide: Guide;
  places: Map<string, Named>;
  sights: Map<string, Sight[]> | undefined;
  mentions: Mention[];
}

const MAX_MENTIONS = 60;
/** In thousands of people. */
const CITY_SIZE = 100;
const MAJOR_SIZE = 250;

const JOURNEY_BEFORE = phrases`(land, arriv, fly, flight, leav, depart, dock, lay ?over, train, connect)\w* (\S+ ){0,4}$`;
const OF_THE_CALENDAR = phrases`${MONTH}, ${WEEKDAY}`;
const LANDMARK = phrases`tower, museum, park, square, bridge, palace, temple, castle, cathedral, market, wall, falls, statue, fountain, the met`;

/** Every name of a place or a sight, the longest at each word, whatever its part in the question. */
export function findMentions(text: Passage, guide: Guide): Mention[] {
  const tokens = tokenise(text);
  const places = placeTable(guide.index());
  // A plain request never loads the sights.
  const isNotable = ({ key, isCapital }: Token) =>
    !/\d/.test(key) && (isCapital || !isCommonWord(key)) && !OF_THE_CALENDAR.test(key) && !places.get(key)?.ids.length;
  const sights = LANDMARK.test(text.lower) || tokens.some(isNotable) ? sightTable(guide) : undefined;
  const mentions: Mention[] = [];
  const scan = { text, guide, places, sights, mentions };
  for (const [position, token] of tokens.entries()) {
    if (token.start < (mentions.at(-1)?.end ?? 0) || /^(the|\d+)$/.test(token.key)) continue;
    // San José is only the start of San José del Cabo.
    const runs = runsFrom(token, tokens.slice(position + 1)).filter(
      ({ end }) => !/^[ -](de|del|de la|di|da|sur|upon)[ -]\p{Lu}\p{Ll}/u.test(text.raw.slice(end, end + 10)),
    );
    const mention = asListed(scan, runs) ?? asMisspelt(scan, runs) ?? asUnlisted(scan, runs);
    if (mention && mentions.push(mention) === MAX_MENTIONS) break;
  }
  return mentions;
}

function toMention(scan: Scan, run: Run, standing: Mention["standing"], place?: Named): Mention {
  const { start, end, key } = run;
  const sights = scan.sights?.get(key) ?? [];
  const name = sights[0]?.name ?? scan.text.typed(run).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return { start, end, key, sights, standing, place: place ?? { name, country: null, kind: "town", ids: [] } };
}

function asListed(scan: Scan, [run, ...shorter]: Run[]): Mention | undefined {
  return run && (asGateway(scan, run) ?? asPlace(scan, run) ?? asListed(scan, shorter));
}

/** "Heathrow" and "LHR". Names of sizeable towns, such as Logan and Waterloo, also need a journey to be spoken of. */
function asGateway(scan: Scan, run: Run): Mention | undefined {
  const { text, guide, places, sights } = scan;
  if (!sights || places.has(run.key)) return undefined;
  const isCode = /^[A-Z]{3}$/.test(text.typed(run)) && run.first.isCapital && !isInformalWord(run.key);
  const gateway = gatewayTable(guide).get(isCode ? text.typed(run) : run.key);
  const isPlain = run.words.every(({ key, isEnglish }) => isEnglish && key !== "airport");
  const isOtherwise = isPlain || sights.has(run.key) || namesakes(run.key).some(({ size }) => size > 20);
  if (!gateway || (isOtherwise && !(run.first.isCapital && JOURNEY_BEFORE.test(text.before(run))))) return undefined;
  return { ...toMention(scan, run, "major", townOf(gateway.town, guide)), sights: [], gateway: gateway.name };
}

function asPlace(scan: Scan, run: Run): Mention | undefined {
  const { text, places, sights, mentions } = scan;
  const place = places.get(run.key);
  if (place) return readsAsName(text, run, mentions.at(-1)) ? toMention(scan, run, "major", place) : undefined;
  // "Rome's museums" and "an Italian road trip".
  const isTrip = /^ (road ?trip|trip|holiday|vacation|itinerary|islands?)/.test(text.after(run));
  const root = text.words(run).endsWith("'s") ? run.key.slice(0, -1) : isTrip && DEMONYMS.get(run.key);
  const derived = root && root.length > 3 && places.get(root);
  if (derived) return toMention(scan, run, "major", derived);
  if (isInterest(run.key, true)) return undefined;
  const [town] = mayBeTown(text, run) ? namesakes(run.key) : [];
  const isWord =
    !run.first.isCapital && (text.isTerse || text.raw === text.lower ? isCommonWord : isEnglishWord)(run.key);
  // Memphis is in Tennessee, unless Cairo or Egypt is spoken of.
  const isAbroad = ({ destination, isDayTrip, rank }: Sight) => {
    const home = townOf(destination, scan.guide);
    return (
      !isDayTrip &&
      rank > 1 &&
      home?.country !== town?.country &&
      ![home?.name, countryName(home?.country ?? "")].some((name) => name && text.lower.includes(fold(name)))
    );
  };
  if (town && town.size >= CITY_SIZE && !isWord && sights?.get(run.key)?.every(isAbroad))
    return { ...toMention(scan, run, "major", fromGazetteer(town)), sights: [] };
  if (sights?.has(run.key) && !isWord) return toMention(scan, run, "sight", town && fromGazetteer(town));
  if (!town || !readsAsTown(text, run, town, mentions.at(-1))) return undefined;
  return toMention(scan, run, town.size >= MAJOR_SIZE && run.key.length > 3 ? "major" : "minor", fromGazetteer(town));
}

function asMisspelt(scan: Scan, runs: Run[]): Mention | undefined {
  const { places, sights } = scan;
  // Australians are no slip for Australia, nor is "Lisbon I" for Lisbon.
  const odd = runs
    .slice(-3)
    .filter(
      ({ key, first, words }) =>
        (first.isCapital || !first.isEnglish || STARTS_NAME.test(first.key)) &&
        !words.every((word) => word.isEnglish) &&
        !/(ians?|ese| \w)$/.test(key),
    );
  for (const run of odd) {
    const key = mend(run.key, places) ?? (sights && run.key.length > 6 ? mend(run.key, sights) : undefined);
    const place = places.get(key ?? "");
    if (key) return { ...toMention(scan, { ...run, key }, place ? "minor" : "sight", place), isMisspelt: true };
  }
  return undefined;
}

/** The key that a slip stands for, unless it is as near to two different places. */
function mend(typed: string, table: Map<string, Named | Sight[]>): string | undefined {
  const keys = corrections(typed, [...table.keys()]);
  return new Set(keys.map((key) => [table.get(key)].flat()[0]?.name)).size === 1 ? keys[0] : undefined;
}

function asUnlisted(scan: Scan, runs: Run[]): Mention | undefined {
  // "Sunny Lisbon" and "south of France" hold a known place, while "New London" and "Camino de Santiago" are others.
  const hidesPlace = ({ key, first, words }: Run) =>
    (/^(north|south|east|west)/.test(key) || !(STARTS_NAME.test(first.key) || / d[aeio]l? /.test(key))) &&
    words.slice(1).some((word) => scan.places.has(word.key));
  const run = runs.find((each) => looksLikeName(each) && !hidesPlace(each));
  return run && toMention(scan, run, "unknown");
}
