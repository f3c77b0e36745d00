import { namesakes, placeKey } from "../../../../guide/gazetteer.js";
import type { Guide } from "../../../../guide/guide.js";
import type { Sight } from "../../../../guide/index-types.js";
import type { Span } from "../clauses.js";
import { phrases } from "../patterns.js";
import type { Text } from "../text.js";
import { correction, isCommonWord } from "../words.js";
import { areListed, cueStrength } from "./cues.js";
import { fromGazetteer, type Named, type NameTable, placeTable, sightTable } from "./names.js";
import { type Token, tokenise } from "./tokens.js";

/** A name in the question. */
export interface Mention extends Span {
  key: string;
  place: Named;
  /** `major` needs no help from the words around it to be taken for a place; `minor` and `unknown` do. */
  standing: "major" | "minor" | "unknown" | "sight";
  /** The guide's sights and day trips of this name. */
  sights: Sight[];
  isMisspelt: boolean;
}

const MAX_MENTIONS = 60;
const MAX_NAME_WORDS = 6;
const MAX_CORRECTIONS = 12;
/** In thousands of people. */
const MAJOR_SIZE = 250;
const SIZE_TO_OUTWEIGH_A_WORD = 60;

const STARTS_NAME =
  /^(new|san|santa|st|saint|port|fort|ft|mount|mt|lake|cape|isle|north|south|west|east|little|palm|salt|key|la|le|el|los|las)$/;
const LINKS_NAME = /^(de|del|di|da|do|la|le|of|on|upon|am|sur)$/;
const LANDMARK = phrases`
  tower, museum, park, square, bridge, palace, temple, castle, cathedral, market, wall, gardens?, falls, house, city,
  statue, building, gallery, island, mount, mountain, fountain, steps, eye, ben, bay, valley, circle, lagoon, world
`;
const USED_AS_WORD_BEFORE = phrases`(a, an, my, our, some, very, really, be, is, so, we, i, us, roast, cold, hot, fine) $`;
const USED_AS_WORD_AFTER = phrases`
  ^ (?!(in, for, and, or, to, on, with, from, at, this, next, then, by, is, vs, itinerary, weather, please, over, during,
  as, but, so, we, i, worth, safe, expensive, like, have, has, get, France, croatia, england, uk)\b)[a-z]
`;

interface Scan {
  text: Text;
  places: NameTable<Named>;
  sights: NameTable<Sight[]> | undefined;
  correctionsLeft: number;
  previous: Mention | undefined;
}

/** Every name of a place or a sight, the longest at each word, whatever its part in the question. */
export function findMentions(text: Text, guide: Guide): Mention[] {
  const tokens = tokenise(text);
  const places = placeTable(guide.index());
  const sights = mayNameSight(text, tokens, places) ? sightTable(guide) : undefined;
  const scan: Scan = { text, places, sights, correctionsLeft: MAX_CORRECTIONS, previous: undefined };
  const mentions: Mention[] = [];
  for (const [position, token] of tokens.entries()) {
    if (token.start < (scan.previous?.end ?? 0) || token.key === "the") continue;
    const runs = runsFrom(tokens, position);
    const mention = firstOf(runs, (run) => listed(scan, run)) ?? misspelt(scan, runs) ?? unlisted(scan, runs);
    if (!mention) continue;
    scan.previous = mention;
    if (mentions.push(mention) === MAX_MENTIONS) break;
  }
  return mentions;
}

function mayNameSight(text: Text, tokens: Token[], places: NameTable<Named>): boolean {
  const pair = (position: number) => `${tokens[position]?.key} ${tokens[position + 1]?.key}`;
  const isPlace = (key: string, position: number) =>
    [key, pair(position), pair(position - 1)].some((name) => places.byKey.has(name));
  const isNotable = ({ key, isCapital }: Token) => !/\d|^itinerary$/.test(key) && (isCapital || !isCommonWord(key));
  return (
    LANDMARK.test(text.lower) || tokens.some((token, position) => isNotable(token) && !isPlace(token.key, position))
  );
}

interface Run extends Span {
  key: string;
  words: Token[];
}

/** The possible names that start at a word, longest first. */
function runsFrom(tokens: Token[], position: number): Run[] {
  const runs: Run[] = [];
  for (const token of tokens.slice(position, position + MAX_NAME_WORDS)) {
    const [shorter] = runs;
    if (shorter && !token.isJoined) break;
    const word = token.key === "st" ? "saint" : token.key;
    const key = shorter ? `${shorter.key} ${word}` : word;
    runs.unshift({
      start: shorter?.start ?? token.start,
      end: token.end,
      key,
      words: [...(shorter?.words ?? []), token],
    });
  }
  return runs;
}

function firstOf(runs: Run[], read: (run: Run) => Mention | undefined): Mention | undefined {
  for (const run of runs) {
    const mention = read(run);
    if (mention) return mention;
  }
  return undefined;
}

function toMention(
  scan: Scan,
  { start, end, key }: Run,
  place: Named | undefined,
  standing: Mention["standing"],
): Mention {
  const sights = scan.sights?.byKey.get(key) ?? [];
  const name =
    sights[0]?.name ?? scan.text.typed({ start, end }).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return {
    start,
    end,
    key,
    sights,
    standing,
    isMisspelt: false,
    place: place ?? { name, country: null, kind: "town", ids: [] },
  };
}

function listed(scan: Scan, run: Run): Mention | undefined {
  const isPossessive = scan.text.lower.startsWith("'s", run.end - 2);
  const place =
    scan.places.byKey.get(run.key) ?? (isPossessive ? scan.places.byKey.get(run.key.slice(0, -1)) : undefined);
  if (place) return readsAsName(scan, run) ? toMention(scan, run, place, "major") : undefined;
  const sights = scan.sights?.byKey.get(run.key);
  if (sights && run.words.length === 1 && isCommonWord(run.key) && !run.words[0]?.isCapital) return undefined;
  const town = mayBeTown(scan, run) ? namesakes(run.key)[0] : undefined;
  if (sights) return toMention(scan, run, town && fromGazetteer(town), "sight");
  if (!town) return undefined;
  const isWords = run.words.every((word) => word.isEnglish);
  if (isWords && run.words.length === 1 && !outweighsWord(scan, run, town.size)) return undefined;
  return toMention(scan, run, fromGazetteer(town), town.size >= MAJOR_SIZE && run.key.length > 3 ? "major" : "minor");
}

/** Tells Nice, Split, Bath, Turkey and the US from the words. */
function readsAsName({ text, previous }: Scan, run: Run): boolean {
  const [word] = run.words;
  if (!word || run.words.length > 1 || !word.isEnglish)
    return (
      run.key.length > 2 ||
      !/^ [a-z]{3}/.test(text.raw.slice(run.end, run.end + 4)) ||
      cueStrength(text, run) > 0 ||
      Boolean(word?.isCapital)
    );
  const before = text.before(run);
  if (run.key === "us") return /\bthe $/.test(before) || (word.isCapital && text.typed(run) === "US");
  if (word.isCapital) return run.key.length > 2 || text.typed(run) === run.key.toUpperCase();
  if (!isCommonWord(run.key) && run.key.length > 2) return !USED_AS_WORD_BEFORE.test(before.replace(/\b(is|a) $/, ""));
  const after = text.unread.slice(run.end, run.end + 20);
  if (
    USED_AS_WORD_AFTER.test(after) ||
    (/\bto $/.test(before) && /^ (in|~)/.test(after) && /(want|like|how|need) to $/.test(before))
  )
    return false;
  if (previous && areListed(text, previous, run)) return !/^ to\b/.test(after);
  if (USED_AS_WORD_BEFORE.test(before)) return /^(is )$/.test(before);
  return (
    cueStrength(text, run) > 0 &&
    !(/^ to (see|do|have|meet|know|visit|go)/.test(after) || (previous && !/\b(in|to) $/.test(before)))
  );
}

/** Keeps the gazetteer unloaded for questions in plain words. */
function mayBeTown({ text }: Scan, run: Run): boolean {
  const [first, last] = [run.words[0], run.words.at(-1)];
  if (!first || !last || run.key.length < 3) return false;
  const isNameLike = (word: Token) => word.isCapital || !word.isEnglish;
  if (first !== last && STARTS_NAME.test(first.key)) return true;
  if (first === last)
    return isNameLike(first) || (!isCommonWord(run.key) && cueStrength(text, run) === 2) || opensQuestion(text, run);
  return isNameLike(first)
    ? isNameLike(last) || /^(city|beach|springs|falls|town)$/.test(last.key)
    : isNameLike(last) && run.words.length === 2;
}

function opensQuestion(text: Text, run: Run): boolean {
  return (
    run.start === 0 &&
    /^,? (for )?~/.test(text.unread.slice(run.end, run.end + 7)) &&
    !/^(plan|need|want|got|have|just|only|best|make|top|about|for|a)$/.test(run.key)
  );
}

function outweighsWord({ text, previous }: Scan, run: Run, size: number): boolean {
  const isCapital = run.words[0]?.isCapital;
  if (isCapital && (cueStrength(text, run) > 0 || (previous && areListed(text, previous, run)))) return true;
  return size >= SIZE_TO_OUTWEIGH_A_WORD && cueStrength(text, run) === 2;
}

function misspelt(scan: Scan, runs: Run[]): Mention | undefined {
  const near = runs.slice(-3).filter(({ words }) => words.some((word) => !word.isEnglish));
  const [first] = runs.at(-1)?.words ?? [];
  if (!first || (first.isEnglish && !first.isCapital && !STARTS_NAME.test(first.key))) return undefined;
  if (!near.length || scan.correctionsLeft-- <= 0) return undefined;
  return firstOf(near, (run) => {
    const mend = (table: NameTable<unknown> | undefined) =>
      correction(run.key, table?.byInitial.get(run.key.charAt(0)) ?? []);
    const key = mend(scan.places) ?? (run.key.length > 6 ? mend(scan.sights) : undefined);
    if (!key || key.split(" ").length < run.words.length - Number(key.length >= run.key.length - 1)) return undefined;
    const place = scan.places.byKey.get(key);
    return { ...toMention(scan, { ...run, key }, place, place ? "minor" : "sight"), isMisspelt: true };
  });
}

/** A name that no table has: capitalised words, or one that is not English. */
function unlisted(scan: Scan, runs: Run[]): Mention | undefined {
  const isPart = (word: Token) => (word.isCapital ? !isCommonWord(word.key) || word.key.length > 3 : !word.isEnglish);
  const run = runs.find(({ words }) =>
    words.every((word, position) => {
      const isInner = position > 0 && position < words.length - 1;
      if (position > 0 && scan.places.byKey.has(word.key) && words[0]?.isEnglish) return false;
      return (
        isPart(word) ||
        (isInner && LINKS_NAME.test(word.key)) ||
        (!position && words.length > 1 && STARTS_NAME.test(word.key))
      );
    }),
  );
  if (!run || run.key.length < 3 || run.end - run.start > 60) return undefined;
  if (run.words.length === 1 && isCommonWord(run.key)) return undefined;
  return toMention(scan, { ...run, key: placeKey(run.key) }, undefined, "unknown");
}
