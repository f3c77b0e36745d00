import { clip } from "../../../core/text.js";
import { MAX_DESTINATIONS, MAX_NAME_LENGTH } from "../../../core/trip.js";
import { overlaps, phrases } from "../../../parse/patterns.js";
import type { Scene } from "./sights.js";
import { itemsAfter } from "./wants.js";

const LODGING = phrases`
  (staying, we stay, booked( in)?, sleeping, to stay) (at, in, near),
  (hotel, airbnb, hostel, apartment) (is )?(in, near, at), hotel( is, \s?:),
  (?<=(staying, stay) at [^.]{3,60})(and, then) (at, (?=(the, hotel) [^.,]{3,30} in ))
`;
const KIND_OF_LODGING = phrases`
  ^(\w+ )?(hostels?, hotels?, airbnbs?, apartments?, place, area, town, centre, center, city, one, friend, family,
  budget, booked, already, sorted)
`;
const TWO_CAPITALS = /^\p{Lu}\S+ \p{Lu}/u;

/** The hotels or areas that the asker stays in, unless that is a destination itself or only a kind of lodging. */
export function readHotels({ text, cast }: Scene, towns: string[]) {
  const named = cast.filter(({ place, gateway }) => !gateway && towns.includes(place.name));
  const stays = text.find(LODGING).flatMap((cue) => {
    const sight = cast.find((each) => each.standing === "sight" && /^ (the )?$/.test(text.between(cue, each)));
    const item = sight ?? itemsAfter(text, cue.end, false)[0];
    const name = item ? text.typed(item) : "";
    const isKind = !TWO_CAPITALS.test(name) && KIND_OF_LODGING.test(name.toLowerCase());
    if (!item || isKind || named.some(({ start, standing }) => start === item.start && standing !== "sight")) return [];
    const town =
      named.find((each) => /^,? (in )?$/.test(text.between(item, each)) || overlaps(each, item)) ??
      named.findLast((each) => each.end <= cue.start && overlaps(text.sentenceOf(each), cue));
    text.note(cue, item);
    return { name: clip(name, MAX_NAME_LENGTH), town: towns.length > 1 ? town?.place.name : undefined };
  });
  return {
    hotel: stays.find(({ town }) => !town)?.name ?? null,
    hotels: stays.flatMap(({ name, town }) => (town ? { name, town } : [])).slice(0, MAX_DESTINATIONS),
  };
}
