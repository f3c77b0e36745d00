import { MAX_DAYS, type Trip } from "../../../core/trip.js";
import type { Length } from "./lengths.js";
import { phrases } from "./patterns.js";
import type { Mention } from "./places/mentions.js";
import type { Text } from "./text.js";

interface Stay {
  place: Mention;
  length: Length;
}

const LENGTH_THEN_PLACE = phrases`^ ((in, at, on, for, around, exploring, visiting) )?(the )?$`;
const PLACE_THEN_LENGTH = phrases`^ ?(for( about)?, [:=x-], \()? ?$`;
/** The second figure in "3 days in Rome and 2 in Florence". */
const BARE_FIGURE = /\b(\d\d?) (?:more )?in (?:the )?$/;

/** The trip's length, and the days asked for in each destination. */
export function readDuration(text: Text, lengths: Length[], places: Mention[]): Pick<Trip, "days" | "split"> {
  const stays = pairUp(text, lengths, places);
  const names = new Set(places.map(({ place }) => place.name));
  const unpaired = lengths.filter((length) => !stays.some((stay) => stay.length === length));
  const toSplit = (kept: Stay[]) =>
    kept
      .map(({ place, length }) => ({ name: place.place.name, days: length.count }))
      .filter(({ days }) => days >= 1 && days <= MAX_DAYS);

  if (stays.length > 1) {
    const sum =
      stays.reduce((total, { length }) => total + length.count, 0) +
      Number(stays.some(({ length }) => length.isNights));
    const whole = unpaired.find((length) => !length.isWeak && toDays(length) >= sum - 1);
    const [first, ...rest] = stays as [Stay, ...Stay[]];
    const leadsList = !whole && stays.length < names.size && first.length.count > sum / 2;
    if (leadsList) return { days: toDays(first.length), split: toSplit(rest) };
    return { days: whole ? toDays(whole) : sum, split: toSplit(stays) };
  }
  const each = lengths.find((length) => /^ (in )?each\b/.test(text.after(length)));
  if (each && names.size > 1 && lengths.length === 1) {
    const days = each.count * names.size + Number(each.isNights);
    return { days, split: toSplit(places.map((place) => ({ place, length: each }))) };
  }
  const paired = stays.map(({ length }) => length);
  const candidates = names.size > 1 ? lengths.toSorted((a, b) => b.count - a.count) : [...paired, ...unpaired];
  const chosen = candidates.find((length) => !length.isWeak) ?? candidates[0];
  if (chosen?.assumption) text.assumptions.push(chosen.assumption);
  const parts = names.size > 1 ? stays.filter(({ length }) => length !== chosen) : [];
  return { days: chosen ? toDays(chosen) : null, split: toSplit(parts) };
}

function toDays({ count, isNights }: Length): number {
  return count + Number(isNights);
}

/** People put every length before its place or every length after, so the order that pairs more is meant. */
function pairUp(text: Text, lengths: Length[], places: Mention[]): Stay[] {
  const stays = (find: (place: Mention) => Length | undefined) =>
    places
      .flatMap((place) => [find(place) ?? []].flat().map((length) => ({ place, length })))
      .filter(
        (stay, position, all) => all.findIndex(({ place }) => place.place.name === stay.place.place.name) === position,
      );
  const before = (place: Mention) =>
    lengths.find((length) => length.end < place.start && LENGTH_THEN_PLACE.test(text.between(length, place))) ??
    bareFigure(text, place, lengths[0]);
  const after = (place: Mention) =>
    lengths.find((length) => length.start >= place.end && PLACE_THEN_LENGTH.test(text.between(place, length)));
  const [leading, trailing] = [stays(before), stays(after)];
  const most = trailing.length > leading.length ? trailing : leading;
  const mixed = stays((place) => before(place) ?? after(place));
  const isSound = new Set(mixed.map(({ length }) => length)).size === mixed.length;
  return isSound && most.length < 2 ? mixed : most;
}

function bareFigure(text: Text, place: Mention, model: Length | undefined): Length | undefined {
  const figure = BARE_FIGURE.exec(text.unread.slice(Math.max(0, place.start - 20), place.start))?.[1];
  return figure && model && model.end < place.start ? { ...model, count: Number(figure) } : undefined;
}
