import { distinct } from "../../../core/lists.js";
import { MAX_DAYS, type Trip } from "../../../core/trip.js";
import { findLengths, type Length, toDays } from "../../../parse/lengths.js";
import { COUNT } from "../../../parse/numbers.js";
import { phrases } from "../../../parse/patterns.js";
import { pairUp, withBareFigures } from "../../../parse/stays.js";
import type { Passage } from "./passage.js";
import type { Mention } from "./places/mentions.js";
import { placesIn } from "./places/roles.js";

type Duration = Pick<Trip, "days" | "split">;

/** Tested on the words around a length, with @ in its place. */
const NOT_A_STAY = phrases`
  @ (ago, later, earlier, ahead, in advance, old, pregnant, from now, notice, left on, validity, (\w+ )?(pass, ticket, visa), by day,
  market, train, bus, life, out\b(?! in)), (is, are) @ away, (?<!for )@ (before, after),
  (per, every, each, once, twice, times, (?<!\b(a, our, my) )first, last, within, valid for, than, hours?, hrs?, things, sights, km, miles) @,
  (leav\w+, going, go, fly\w*, heading, off, travell?ing, (it, trip) is)\b.* in @, (thinking, wanted, planned, originally)\b.*@.*\bbut .*${COUNT} ?(days, nights, weeks?)
`;
/** What makes "a day" a stay, as that of "three meals a day" is not. */
const AS_STAY = phrases`(^, for, plan, plan me, spend, spending, have, got, in, just, only, out, with) ?@, @ (in, at(?! an?\b), around, trip, out)`;

/** Every length of stay in the question, in order. */
export function readLengths(text: Passage): Length[] {
  const isStay = (length: Length) =>
    !NOT_A_STAY.test(text.around(length)) &&
    (/^the /.test(text.words(length))
      ? /\b(for|spend|spending) $/.test(text.before(length))
      : !/^an? (\w+ )?(day|night)$/.test(text.words(length)) || AS_STAY.test(text.around(length)));
  const lengths = withBareFigures(findLengths(text.unread).filter(isStay), text.unread, text.raw);
  text.claim(...lengths);
  return lengths;
}

function addUp(text: Passage, lengths: Length[], mentions: Mention[]): Duration {
  const isTour = placesIn(mentions).length > 1;
  const paired = pairUp(text.lower, lengths, mentions).map(({ place: { place }, length }) => ({
    name: place.name,
    length,
  }));
  const stays = distinct(paired, ({ name }) => name);
  const unpaired = lengths.filter((length) => !stays.some((stay) => stay.length === length));
  const toSplit = (some: typeof stays) =>
    some.map(({ name, length }) => ({ name, days: length.count })).filter(({ days }) => days >= 1 && days <= MAX_DAYS);
  const [first, last] = [stays[0], stays.slice(1).at(-1)];
  if (first && last) {
    // A stop that is no destination, such as a day trip, still takes its days.
    const amid = unpaired.filter(
      ({ start, isWeak }) => !isWeak && start > first.length.start && start < last.length.start,
    );
    const parts = [...stays.map(({ length }) => length), ...amid];
    const total = parts.reduce((days, { count }) => days + count, Number(parts.some(({ isNights }) => isNights)));
    const whole = unpaired.find((length) => !length.isWeak && toDays(length) >= total - 1);
    return { days: whole ? toDays(whole) : total, split: toSplit(stays) };
  }
  const candidates = isTour ? lengths.toSorted((a, b) => b.count - a.count) : [first?.length ?? [], unpaired].flat();
  // "I have been saving for six months" is no reason to refuse a trip.
  const chosen = candidates.find(({ isWeak, count }) => !isWeak && count <= MAX_DAYS) ?? candidates[0];
  if (chosen?.isVague) text.assume(chosen, text.says.days(toDays(chosen)));
  return {
    days: chosen ? toDays(chosen) : null,
    split: toSplit(stays.filter(({ length }) => isTour && length !== chosen)),
  };
}

/** The trip's length and its split. A post has a length only if it is firm and no other outruns it. */
export function readDuration(text: Passage, lengths: Length[], mentions: Mention[]): Duration {
  const { days, split } = addUp(text, lengths, mentions);
  const isFirm = lengths.some(({ isWeak, isVague }) => !isWeak && !isVague);
  const isOutrun = lengths.some(({ count }) => count > Number(days) && count <= MAX_DAYS);
  return { days: text.isPost && (!isFirm || isOutrun) ? null : days, split };
}
