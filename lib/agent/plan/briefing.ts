import type { Town } from "../../core/destination.js";
import { distanceKm, pointOf } from "../../core/geo.js";
import { knowsCurrency } from "../../core/money.js";
import { namedBy } from "../../core/names.js";
import type { Guide } from "../../guide/guide.js";
import { toRestaurant } from "../../guide/map-places.js";
import { networkOf } from "../../guide/network.js";
import type { Brief, Stay } from "../../planner/brief.js";
import { findTransfer } from "../../planner/transfers.js";
import type { Words } from "../../words/words.js";
import { homeBaseIn, type Owner, offers } from "../owner.js";
import type { PlanRecord, Text } from "../thread/memory.js";
import { invalidThread } from "../thread/seal.js";
import { ROW_REACH_KM, townOf } from "./towns.js";

export interface Setting {
  guide: Guide;
  owner: Owner;
  words: Words;
}

/** The planner's brief, from what a thread keeps. A new plan goes through here too, so a stored one comes back the same. */
export function briefOf(record: Omit<PlanRecord, "layout" | "dropped">, text: Text, setting: Setting): Brief {
  const { guide, owner, words } = setting;
  const network = networkOf(guide);
  const { rates } = network;
  const { trip } = record;

  const stays: Stay[] = [];
  for (const { id, days, arriveBy } of record.stays) {
    // A town that is visited twice must be one object, or its sights would be too.
    const town = stays.find((stay) => stay.town.id === id)?.town ?? townOf(id, guide, text, trip.hotel);
    if (!town || !offers(owner, guide.index(), town))
      throw invalidThread("it is for a destination that this server does not plan");
    const from = stays.at(-1)?.town;
    stays.push({
      town,
      days,
      base: homeBaseIn(owner, town) ?? hotelIn(town, trip.hotel, text) ?? suggestedBase(town, words),
      arrival: from ? findTransfer(from, town, network, trip.transport, arriveBy) : null,
      restaurants: (text.found[id]?.restaurants ?? []).map(toRestaurant),
    });
  }

  const currency = [trip.currency, trip.budget?.currency, stays[0]?.town.currency];
  return {
    trip: { ...trip, days: stays.reduce((sum, stay) => sum + stay.days, 0) },
    stays,
    choices: { picks: text.picks, reasons: text.reasons, excluded: record.excluded },
    today: record.today,
    currency: currency.find((code) => code && knowsCurrency(rates, code)) ?? "USD",
    rates,
    words,
  };
}

/** The asker's hotel as a map search found it, or else the area or sight of the guide that they named. */
export function hotelIn(town: Town, hotel: string | null, { named }: Pick<Text, "named">): Stay["base"] | null {
  if (!hotel) return null;
  const row = named.find(({ asked, row }) => asked === hotel && distanceKm(row, town) <= ROW_REACH_KM)?.row;
  const areas = [...town.stay, ...town.eat].map((area) => ({ ...area, aliases: [] }));
  const spot = row ?? namedBy(hotel.replace(/^(near|by|in|around) /i, ""), [...areas, ...town.places])[0];
  return spot ? { name: spot.name, ...pointOf(spot) } : null;
}

function suggestedBase(town: Town, words: Words): Stay["base"] {
  const [area] = town.stay;
  return { name: area?.name ?? words.townCentre(town.name), ...pointOf(area ?? town) };
}
