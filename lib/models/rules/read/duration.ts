import { MAX_DAYS, type Trip } from "../../../core/trip.js";
import { MONTH } from "../../../parse/calendar-words.js";
import { type Length, toDays } from "../../../parse/lengths.js";
import { COUNT, toNumber } from "../../../parse/numbers.js";
import { phrases } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";
import type { Mention } from "./places/mentions.js";
import { placesIn } from "./places/roles.js";

interface Stay {
  name: string;
  length: Length;
}

const LENGTH_THEN_PLACE = phrases`^ ((in, at, on, for, around, exploring, visiting) )?(the )?$`;
const PLACE_THEN_LENGTH = phrases`^ ?(for( about)?, [:=x-], \()? ?$`;
const EACH_PLACE = phrases`^ (in )?each(?! (year, summer, winter, ${MONTH}))`;
/** The second figure in "3 days in Rome and 2 in Florence", and in "Rome for 3 days and Florence for 2". */
const BARE_FIGURE = phrases`(?<before>${COUNT}) (more )?in (the )?@, @ for (?<after>${COUNT})(?=[,.;], $, \s(and, then) )`;

/** The trip's length, and the days asked for in each destination. */
export function readDuration(text: Passage, lengths: Length[], mentions: Mention[]): Pick<Trip, "days" | "split"> {
  const isTour = placesIn(mentions).length > 1;
  const stays = pairUp(text, lengths, mentions);
  const unpaired = lengths.filter((length) => !stays.some((stay) => stay.length === length));
  const toSplit = (some: Stay[]) =>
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

/** A post's length: the one in its opening, or else one that no other outruns. */
export function sureDays(text: Passage, lengths: Length[], { days, split }: Pick<Trip, "days" | "split">) {
  const titled = lengths.filter(({ end, count }) => end <= text.opening.end && count > 1 && count <= MAX_DAYS);
  if (titled[0] && !titled[1] && split.length < 2) return toDays(titled[0]);
  const isFirm = lengths.some(({ isWeak, isVague }) => !isWeak && !isVague);
  return days && isFirm && lengths.every(({ count }) => count <= days || count > MAX_DAYS) ? days : null;
}

/** Whether a length stands right beside a place, as in "3 days in Rome" and "Rome for 3 days". */
export function isStayAt(text: Passage, length: Length, place: Mention): boolean {
  return length.end <= place.start
    ? LENGTH_THEN_PLACE.test(text.between(length, place))
    : PLACE_THEN_LENGTH.test(text.between(place, length));
}

/** People put every length before its place or every length after, so the order that pairs more is meant. */
function pairUp(text: Passage, lengths: Length[], places: Mention[]): Stay[] {
  const [model] = lengths;
  const each = lengths.find((length) => !lengths[1] && EACH_PLACE.test(text.after(length)));
  const pair = (side: "before" | "after") =>
    places
      .flatMap((place, at) => {
        // The length in "10 days in Rome and Florence" belongs to neither.
        const next = places[at + 1];
        if (!each && side === "before" && next && /^(,|,? and| ?[+/]) ?$/.test(text.between(place, next))) return [];
        const figure = BARE_FIGURE.exec(text.around(place))?.groups?.[side];
        const own = lengths.find(
          (length) => length.end < place.start === (side === "before") && isStayAt(text, length, place),
        );
        const length =
          each ??
          own ??
          (figure && model && places[1] && model.end < place.start && { ...model, count: toNumber(figure) });
        return length ? { name: place.place.name, length } : [];
      })
      .filter((stay, at, all) => at === all.findIndex(({ name }) => name === stay.name));
  const [leading, trailing] = [pair("before"), pair("after")];
  const mixed = [
    ...leading,
    ...trailing.filter((stay) => !leading.some(({ name, length }) => name === stay.name || length === stay.length)),
  ];
  return [leading, trailing, mixed].reduce((most, stays) => (stays.length > most.length ? stays : most));
}
