import { distanceKm } from "../../core/geo.js";
import type { Party } from "../../core/party.js";
import { heads } from "../../core/party.js";
import type { Place } from "../../core/place.js";
import { fold } from "../../core/text.js";
import { NAMED_REACH_KM } from "../../places/finds.js";
import { plainWriting, type Writing } from "../model.js";
import type { Menu } from "./candidates.js";
import { toDays } from "./days.js";
import { name } from "./facts.js";
import type { PlanFields } from "./protocol.js";
import { isTimetable } from "./timetables.js";

const unlessTimetable = (text: string) => (isTimetable(text) ? "" : text);

/** Turns the ids that the model was shown into places. An id that it made up is dropped, with whatever hung on it. */
export function toWriting(fields: PlanFields, menu: Menu): Writing {
  const { candidates, translates, lines } = menu;
  const place = (id: string | null) => candidates.get(id?.toLowerCase() ?? "");
  const ids = (shown: string[]) => [...new Set(shown.flatMap((id) => place(id)?.id ?? []))];
  const known = <Item extends { id: string }>(items: Item[]) =>
    items.flatMap((item): [Place, Item][] => {
      const found = place(item.id);
      return found ? [[found, item]] : [];
    });

  const picks = ids(fields.picks);
  const names = known([...fields.reasons, ...fields.names]).flatMap(([each, told]) =>
    told.name ? [[each.name, name(told.name)]] : [],
  );
  return {
    ...plainWriting(unlessTimetable(fields.reply)),
    lodgings: toLodgings(fields.lodgings, menu),
    prices: toPrices({ ...fields.prices, currency: fields.prices.currency ?? menu.currency }, menu.party),
    staleTips: fields.stale_tips.map((number) => number - 1),
    aside: fields.aside,
    days: toDays(fields.days, menu.days, candidates),
    picks,
    excluded: ids(fields.exclude).filter((id) => !picks.includes(id)),
    reasons: Object.fromEntries(known(fields.reasons).map(([{ id }, { why }]) => [id, why])),
    translations: translates ? { ...Object.fromEntries(names), ...toTranslations(fields.lines, lines) } : null,
    tips: fields.tips.flatMap(({ text, about }) => {
      if (isTimetable(text)) return [];
      if (!about) return { text, place: null };
      if (/^s\d+$/.test(about)) return { text: text.includes(`[${about}]`) ? text : `${text} [${about}]`, place: null };
      const subject = place(about);
      return subject ? { text, place: subject.id } : [];
    }),
  };
}

function toLodgings(lodgings: PlanFields["lodgings"], { stays, days, candidates }: Menu): Writing["lodgings"] {
  const venue = days.flatMap(({ fixed }) => fixed).find(({ place }) => place)?.place;
  return lodgings.flatMap((lodging, position) => {
    const { town } = stays.find((stay) => fold(stay.town.name) === fold(lodging.town)) ?? stays[position] ?? {};
    const near = lodging.near?.startsWith("f") ? venue : candidates.get(lodging.near ?? "");
    return town
      ? {
          town: town.id,
          name: name(lodging.name),
          near: near && distanceKm(near, town) <= NAMED_REACH_KM ? near : null,
        }
      : [];
  });
}

/** A model prices the whole party. The plan keeps prices by the head and the room, which follow a change of party. */
function toPrices({ currency, room, food, extras, journey }: PlanFields["prices"], party: Party): Writing["prices"] {
  if (!currency) return undefined;
  const each = (total: number) => Math.round((100 * total) / heads(party, "fares")) / 100;
  return {
    ...{
      currency,
      room: room && Math.round((100 * room) / party.rooms) / 100,
      food,
      ...(journey && { journey: each(journey) }),
    },
    extras: extras.map(({ label, total }) => ({ label: name(label), each: each(total) })),
  };
}

/** By the English. One that loses a figure or a blank is dropped, since those are what code has checked. */
export function toTranslations(translated: PlanFields["lines"], lines: string[]): Record<string, string> {
  const pairs = translated.flatMap(({ n, text }) => {
    const english = lines[n - 1];
    const marks = english?.match(/\{\d\}|[1-9]\d*/g) ?? [];
    return english && marks.every((mark) => text.includes(mark)) ? [[english, text]] : [];
  });
  return Object.fromEntries(pairs);
}
