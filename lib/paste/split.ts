import { daysBetween } from "../core/calendar.js";
import { distinct } from "../core/lists.js";
import { nameKey } from "../core/names.js";
import { fold } from "../core/text.js";
import { MAX_DAYS, MAX_DESTINATIONS, MAX_NAMES, type Trip } from "../core/trip.js";
import { countryCode } from "../guide/answers/place-names.js";
import { hostsOf, type Listed, listedNames } from "../guide/listed.js";
import { findDates, onOrAfter } from "../parse/dates.js";
import { isEnglishWord } from "../parse/english.js";
import { findLengths, type Length } from "../parse/lengths.js";
import { COUNT } from "../parse/numbers.js";
import type { Span } from "../parse/patterns.js";
import { pairUp, withBareFigures } from "../parse/stays.js";
import { type Day, lengthOf } from "./days.js";
import { WISHES } from "./kind.js";
import { isPlain, masked, type Names } from "./names.js";
import { NAME } from "./phrase.js";

// A split of nights: towns, each with its length, whether or not the guide has them.

export type Stay = Trip["split"][number] & { isNights?: boolean };

const PLACE = `(?<place>${NAME.source.slice(1)})`;
const NO_PLACE = new RegExp(`\\b(${COUNT.source}|nights?|days?|weeks?|then|\\d+[nd]|a(?= night| week))\\b`, "gi");
const BARE = /^\W*(\p{L}+(?: \p{L}+){0,2})\W*$/u;
const UNWANTED =
  /\b(?:(?:don't|do not|no) (?:need|want|care|interest)|not interested|skipping)(?:(?! but )[^.,;!?\n])*/gi;
const LONGEST_ENTRY_CHARS = 50;
/** In "zadar 2, split 2, mostar 2" each word is a place, whatever else it may mean. */
const ENTRY = /(?<=\d, )\p{Ll}[\p{Ll}/]+(?= \d\d?[,.])/gu;
const SENTENCE = /(?<=[.!?])\s/;
const LISTED = /^(,|,? (and|to|then|and then|plus)| ?[-–→>/+&]+)? ?((the|el|la) )?$/i;
const NO_ROUTE = /\b([bB]etween|or (?!is|am|are|should|too|not|would)|vs|versus|[fF]ly(ing)?|[fF]lights?)\b/;
const GOES_HOME = /\b(home|depart\w*|fl(y|ight) (out|back))\b/i;
const ENDS_IN = new RegExp(`(?:^\\W*|\\b(?:to|in|sleep|overnight) )${PLACE}`, "gu");

export function staysOf(text: string, days: Day[], names: Names): Stay[] {
  return days.length > 1 ? staysByDay(days, names) : staysIn(text, names);
}

/** The guide's town or day trip that a stop names. */
export function stopNamed(name: string, names: Names): Listed | undefined {
  const listed = [(nameKey(name) && listedNames(names.guide).get(nameKey(name))) || [], names.find(name)].flat();
  return listed.find(({ town, sights }) => town || sights.some(({ isDayTrip }) => isDayTrip));
}

/** "Hanoi, Ha Giang and Cat Ba": the longest list of places, none with days of its own, unless it is a choice or a flight. */
export function stopsListed(text: string, names: Names): Stay[] {
  const sentences = text.replace(/(?<=\p{Ll}{3})-(?=\p{Lu})/gu, ", ").split(/[.!?\n]/);
  const lists = sentences.flatMap((sentence) => {
    const known = names.find(sentence).filter(({ typed }) => stopNamed(typed, names));
    const others = [...masked(sentence, known, "~").matchAll(new RegExp(`${PLACE}|\\p{L}+`, "gu"))]
      .filter(([typed]) => stopNamed(typed, names)?.town || (/^\p{Lu}../u.test(typed) && !isPlain(typed)))
      .filter(([typed]) => !countryCode(names.guide.index(), typed))
      .map(({ 0: typed, index }) => ({ typed, start: index, end: index + typed.length }));
    const runs: Stay[][] = [];
    [...known, ...others]
      .sort((a, b) => a.start - b.start)
      .forEach(({ typed, start }, at, all) => {
        if (!at || !LISTED.test(sentence.slice(all[at - 1]?.end, start))) runs.push([]);
        runs.at(-1)?.push({ name: stopNamed(typed, names)?.town?.name ?? typed, days: 0 });
      });
    return NO_ROUTE.test(sentence) ? [] : runs;
  });
  const [longest = []] = lists.sort((a, b) => b.length - a.length);
  return distinct(longest, ({ name }) => name);
}

/** In days, the longest that a text speaks of. */
export function statedLength(text: string): number {
  const isStay = ({ end, isWeak }: Length) => !isWeak && !/^ (ago|before|after|later)/.test(text.slice(end, end + 8));
  return Math.max(
    0,
    ...findLengths(text.toLowerCase())
      .filter(isStay)
      .map(({ count }) => (count > MAX_DAYS ? 0 : count)),
  );
}

/** Whether the guide knows enough of the stays to plan them, and they make up the length that the trip is said to have. */
export function isWholeRoute(stays: Stay[], text: string, names: Names, hasModel: boolean): boolean {
  const known = stays.flatMap(({ name }) => names.find(name)[0] ?? []);
  const towns = known.filter(({ town }) => town).length;
  // A model may fill in the towns that the guide lacks.
  const isSplit =
    stays.length > 1 && (hasModel ? towns > 0 && 2 * known.length >= stays.length : towns === stays.length);
  const total = lengthOfAll(stays);
  // "Two weeks" is said of twelve days too.
  const isPart = statedLength(text) > total + (/\bweeks\b/i.test(text) ? 2 : 1);
  // The planner stays in a town only once.
  const isRepeated = !hasModel && new Set(stays.map(({ name }) => name)).size < stays.length;
  return isSplit && !isPart && !isRepeated && stays.length <= MAX_DESTINATIONS && total <= MAX_DAYS;
}

/** Only the listed towns are stops, and of the other places that a post names, only those that are wished for. */
export function withStays(trip: Trip, stays: Stay[], text: string, names: Names): Trip {
  const wishes = fold(
    text
      .split(SENTENCE)
      .filter((sentence) => WISHES.test(sentence))
      .join(),
  );
  const unwanted = (text.match(UNWANTED)?.join().match(new RegExp(PLACE, "gu")) ?? []).filter(
    (name) => names.isLikeSight(name) && !names.find(name)[0]?.town,
  );
  return {
    ...{ ...trip, keepOrder: true, days: lengthOfAll(stays) },
    destinations: stays.map(({ name }) => ({ name, country: names.find(name)[0]?.town?.country ?? null })),
    avoid: [...new Set([...trip.avoid, ...unwanted])].slice(0, MAX_NAMES),
    split: stays.map(({ name, days }) => ({ name, days })),
    mustSee: trip.mustSee.filter((name) => wishes.includes(fold(name)) && !stays.some((stay) => stay.name === name)),
  };
}

function lengthOfAll(stays: Stay[]): number {
  return stays.reduce((sum, { days }) => sum + days, Number(stays.some(({ isNights }) => isNights)));
}

/** "Rome 3 nights, Orvieto (1), then 2 in Florence": those of the sentence or list that has most. */
function staysIn(text: string, names: Names): Stay[] {
  // "Night train to Chiang Mai, 3 there", "Cairns and the reef 4" and "Kyoto 3 (one day Nara)".
  const plain = withCapitals(withNights(text), names)
    .replace(/, (\d\d?(?: nights?| days?)?) there\b/g, " $1")
    .replace(/ and the \p{Ll}+(?= \d)| \([^)\n]*\p{Lu}[^)\n]*\)/gu, "");
  const inRun = (typed: string): Stay[] => {
    const words = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    const places = [...typed.matchAll(new RegExp(PLACE, "gu"))].flatMap((match) => placeAt(match, names) ?? []);
    const lengths = withBareFigures(findLengths(words), words, typed);
    return pairUp(words, lengths, places)
      .map(({ place: { name }, length }) => ({ name, days: length.count, isNights: length.isNights }))
      .filter(({ days }) => days > 0);
  };
  // Short sentences are the entries of one list.
  const runs = plain
    .split(/(?<=[^.!?\n]{40}[.!?]|\?)\s|\.\s(?=[^.!?\n]{40})/)
    .map((run) => inRun(run.replaceAll(". ", ", ")));
  const [[first, ...rest] = []] = runs.sort((a, b) => b.length - a.length);
  // "10 days in Peru" is the whole of what follows.
  const isWhole =
    rest.length > 1 &&
    first &&
    !names.find(first.name).length &&
    (!first.isNights || countryCode(names.guide.index(), first.name)) &&
    first.days >= lengthOfAll(rest) - 2;
  return isWhole || !first ? rest : [first, ...rest];
}

function placeAt({ 0: typed, index }: RegExpExecArray, names: Names): (Span & { name: string }) | undefined {
  const [known] = names.find(typed);
  // A sentence's first word has a capital too, as in "Planning Athens 2 nights".
  const skipped = known && isEnglishWord(typed.slice(0, known.start).trim().toLowerCase()) ? known.start : 0;
  const name = typed.slice(skipped).replace(/\.$/, "");
  const start = index + skipped;
  return stopNamed(name, names) || !isPlain(name) ? { name, start, end: start + name.length } : undefined;
}

/** "3-7 April Tokyo" is four nights there. */
function withNights(text: string): string {
  return text.replace(/.+/g, (line) => {
    const [from, to, other] = findDates(line.toLowerCase());
    const first = from && onOrAfter(from, "2000-01-01");
    const last = first && to && !other && line.slice(from.end, to.start).length < 5 && onOrAfter(to, first);
    if (!last || line.length > LONGEST_ENTRY_CHARS) return line;
    return `${line.slice(0, from.start)}${daysBetween(first, last)} nights${line.slice(to.end).replace(/^ ?[:-]/, "")}`;
  });
}

/** Capitals mark the places, and nothing else. */
function withCapitals(text: string, names: Names): string {
  const capital = (typed: string) => typed.replace(/(?<![\p{L}'])\p{Ll}/gu, (letter) => letter.toUpperCase());
  const inLine = (line: string) =>
    names.find(line).reduce((made, { typed }) => (/^\p{Ll}/u.test(typed) ? made.replace(typed, capital) : made), line);
  return text
    .replace(NO_PLACE, (word) => word.toLowerCase())
    .replace(/.+/g, inLine)
    .replace(ENTRY, capital);
}

/** Sights beside the day trips, which have days of their own in an outline too. */
export function countSightsOf(days: Day[], names: Names): number {
  const sightsIn = (text: string) =>
    names
      .find(text)
      .filter(({ town, sights }) => !town && !(BARE.test(text) && sights.some(({ isDayTrip }) => isDayTrip)));
  return days.flatMap(({ text }) => text.split("\n").flatMap(sightsIn)).length;
}

/** "Days 1-3: Rome. Day 4: bus to Orvieto". None if most days have sights of their own. */
function staysByDay(days: Day[], names: Names): Stay[] {
  if (countSightsOf(days, names) > Math.max(1, days.length / 2)) return [];
  const isStop = (name: string) =>
    stopNamed(name, names) || !(names.find(name).length || name.toLowerCase().split(" ").every(isEnglishWord));
  const stays: Stay[] = [];
  for (const [position, day] of days.entries()) {
    const [last, line = ""] = [stays.at(-1), ...day.text.split("\n")];
    const isAway = last && (/day ?trip/i.test(line) || (!days[position + 1] && GOES_HOME.test(line)));
    const title = isAway ? "" : line.replace(/\bfrom \p{Lu}\S+/gu, "");
    const other = [...title.matchAll(ENDS_IN)]
      .map(({ groups }) => groups?.place?.replace(/\.$/, "") ?? "")
      .findLast(isStop);
    const town = names.find(title).findLast(({ town }) => town);
    const isOnward = other && town && title.lastIndexOf(` to ${other}`) >= town.end;
    const name = (isOnward ? other : town?.typed) ?? other ?? last?.name;
    const length = (days[position + 1]?.index ?? day.index + lengthOf(day)) - day.index;
    if (name) stays.push({ name, days: length });
  }
  return joined(stays, names);
}

/** Joins the days of one town. A day trip that leads to no other town is a day of its base. */
function joined(stays: Stay[], names: Names): Stay[] {
  const kept: Stay[] = [];
  for (const [position, stay] of stays.entries()) {
    const base = kept.at(-1);
    const home = base && stopNamed(base.name, names)?.town?.id;
    const isNear = ({ name }: Stay) => {
      const stop = stopNamed(name, names);
      return home && stop && (stop.town ? stop.town.id === home : hostsOf(stop).includes(home));
    };
    if (base && (base.name === stay.name || stays.slice(position, position + 2).every(isNear))) base.days += stay.days;
    else kept.push(stay);
  }
  return kept;
}
