import { MONTH } from "./calendar-words.js";
import type { Length } from "./lengths.js";
import { COUNT, toNumber } from "./numbers.js";
import { matchesOf, overlaps, phrases, type Span } from "./patterns.js";

// A split of days: each place with the length that stands beside it.

export interface Stay<Place> {
  place: Place;
  length: Length;
}

const LENGTH_THEN_PLACE = phrases`^ ((in, at, on, for, around, exploring, visiting) )?(the )?$`;
const PLACE_THEN_LENGTH = phrases`^ ?(for( about)?, [:=x-], \()? ?$`;
const EACH_PLACE = phrases`^ (in )?each(?! (year, summer, winter, ${MONTH}))`;
/** The second figure in "3 days in Rome and 2 in Florence", and in "Rome for 3 days and Florence for 2". */
const BARE_FIGURE = phrases`(?<before>${COUNT}) (more )?in (the )?@, @ (for )?(?<after>${COUNT})(?=[,.;:?](?!\d), $, \s(and, then) )`;
/** "1 in Pisa, 2 in Florence", "Rome 3, Florence 2", "Tokyo (4 nights), Kyoto (3)". */
const BARE_SPLIT =
  /(?<=\b(?!Day|Ages?|Kids)[A-Z][^\s\d,.]+ (?:\(|x ?|- )?)\d\d?(?=[),;?\n]|[.:](?!\d)|$| (?:[(→/-]|then |too |in [A-Z]|and [A-Z]))|(?<=^|[,:] |and |then )\d\d?(?= (?:in )?[A-Z][a-z]+(?:[,.]|$| and))|(?<=^| )\d\d?(?= in (?:the )?[A-Z])/;
const CONTEXT_CHARACTERS = 30;

/** The lengths, with the bare figures that are lengths too. `typed` has its capitals, and `~` in `words` marks what is read already. */
export function withBareFigures(lengths: Length[], words: string, typed: string): Length[] {
  const bare = matchesOf(BARE_SPLIT, typed).filter(
    (figure) => words[figure.start] !== "~" && !lengths.some((length) => overlaps(length, figure)),
  );
  const isSplit = bare[1] || bare.some(({ start }) => typed[start - 1] === "(");
  const isNights = lengths[0]?.isNights ?? false;
  const figures = bare.map(({ start, end, text }) => ({ start, end, count: Number(text), isNights, isWeak: false }));
  return [...lengths, ...(isSplit ? figures : [])].sort((a, b) => a.start - b.start);
}

/** Whether a length stands right beside a place, as in "3 days in Rome" and "Rome for 3 days". */
export function isStayAt(words: string, length: Span, place: Span): boolean {
  return length.end <= place.start
    ? LENGTH_THEN_PLACE.test(words.slice(length.end, place.start))
    : PLACE_THEN_LENGTH.test(words.slice(place.end, length.start));
}

/** People put every length before its place or every length after, so the order that pairs more is meant. */
export function pairUp<Place extends Span>(words: string, lengths: Length[], places: Place[]): Stay<Place>[] {
  const [model] = lengths;
  const each = lengths.find((length) => !lengths[1] && EACH_PLACE.test(words.slice(length.end)));
  const pair = (side: "before" | "after") =>
    places.flatMap((place, at) => {
      // The length in "10 days in Rome and Florence" belongs to neither.
      const next = places[at + 1];
      if (!each && side === "before" && next && /^(,|,? and| ?[+/]) ?$/.test(words.slice(place.end, next.start)))
        return [];
      const around = `${words.slice(0, place.start).slice(-CONTEXT_CHARACTERS)}@${words.slice(place.end, place.end + CONTEXT_CHARACTERS)}`;
      const figure = BARE_FIGURE.exec(around)?.groups?.[side];
      const own = lengths.find(
        (length) => length.end < place.start === (side === "before") && isStayAt(words, length, place),
      );
      const length =
        each ??
        own ??
        (figure && model && places[1] && model.end < place.start && { ...model, count: toNumber(figure) });
      return length ? { place, length } : [];
    });
  const [leading, trailing] = [pair("before"), pair("after")];
  const mixed = [
    ...leading,
    ...trailing.filter((stay) => !leading.some(({ place, length }) => place === stay.place || length === stay.length)),
  ].sort((a, b) => a.place.start - b.place.start);
  return [leading, trailing, mixed].reduce((most, stays) => (stays.length > most.length ? stays : most));
}
