import type { Span } from "./clauses.js";
import { phrases } from "./patterns.js";
import type { Text } from "./text.js";
import { itemsAfter } from "./wants.js";

const LODGING = phrases`
  (staying, we stay, booked( in)?, sleeping, to stay) (at, in, near),
  (hotel, airbnb, hostel, apartment) (is )?(in, near, at), hotel( is, \s?:)
`;
const KIND_OF_LODGING = phrases`
  ^(\w+ )?(hostels?, hotels?, airbnbs?, apartments?, place, area, town, centre, center, city, one, friend, family,
  budget, booked, already, sorted)
`;
const TWO_CAPITALS = /^\p{Lu}\S+ \p{Lu}/u;

/** The hotel or the area that the asker stays in, unless that is a destination itself or only a kind of lodging. */
export function readHotel(text: Text, destinations: Span[]): string | null {
  const names = text
    .find(LODGING)
    .flatMap((cue) => itemsAfter(text, cue.end, false).slice(0, 1))
    .filter((item) => !destinations.some(({ start }) => start === item.start))
    .map((item) => text.typed(item));
  return names.find((name) => TWO_CAPITALS.test(name) || !KIND_OF_LODGING.test(name.toLowerCase())) ?? null;
}
