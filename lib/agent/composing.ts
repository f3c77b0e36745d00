import type { Command } from "../core/command.js";
import { pointOf } from "../core/geo.js";
import { namedBy } from "../core/names.js";
import { cleanProse } from "../core/prose.js";
import type { Source } from "../core/result.js";
import { statedOf, type Trip } from "../core/trip.js";
import type { Reading, Writing } from "../models/model.js";
import { kindTest } from "../places/kinds.js";
import { isFromMap } from "../places/map-rows.js";
import { contextFor } from "../plan/brief.js";
import { isComposable } from "../plan/compose.js";
import type { ComposedDay } from "../plan/composed-items.js";
import type { Plan, Prose } from "../plan/plan.js";
import { homeBaseIn, hotelIn } from "../plan/route/stays.js";
import { languageOf } from "../words/language.js";
import type { Job } from "./job.js";

// What new plans and changed ones share when a model composes their days.

/** A trip that states no more than these is plain sightseeing, which the solver plans well from a model's picks. */
const PLAIN: (keyof Trip)[] = [
  "destinations",
  "days",
  "startDate",
  "month",
  "travellers",
  "adults",
  "split",
  "keepOrder",
  "currency",
  "interests",
];
/** A longer question holds wishes that no field does. */
const PLAIN_CHARS = 110;

export function needsComposing(
  { trip, stays }: Plan,
  { commands, proposals }: Reading,
  { model, request }: Job,
): boolean {
  const isPlain =
    Object.keys(statedOf(trip)).every((field) => PLAIN.includes(field as keyof Trip)) &&
    trip.interests.every(kindTest) &&
    !stays.some(isFromMap) &&
    !commands.length &&
    !proposals.length &&
    (request.question ?? "").length <= PLAIN_CHARS;
  return model.mode === "live" && !isPlain;
}

export function composableDays(plan: Plan, { facts }: Job) {
  return contextFor(plan, facts).days.filter(isComposable);
}

/** Those that only choose or order sights. A model that composes a day does that itself. */
export function isAboutSights(command: Command): boolean {
  const isTimed = "at" in command && command.at;
  return ["add", "move", "swap", "order", "lighten", "fill", "clear"].includes(command.op) && !isTimed;
}

const line = (text: string, citable: Source[], maxChars: number) =>
  cleanProse(text, citable, maxChars).replace(/\s+/g, " ");

export function cleanDays(days: ComposedDay[], sources: Source[]): ComposedDay[] {
  return days.map((day) => ({
    ...day,
    note: line(day.note, [], 500),
    items: day.items.flatMap((item) => {
      const { what } = item;
      const named = typeof what === "object" && "own" in what ? { ...what, own: line(what.own, sources, 120) } : what;
      return typeof named === "object" && "own" in named && !named.own
        ? []
        : { ...item, what: named, why: line(item.why, [], 320) };
    }),
  }));
}

export function proseOf({ reply, reasons, tips, translations }: Writing, language: string, sources: Source[]): Prose {
  return {
    opening: cleanProse(reply, sources, 900),
    reasons: Object.fromEntries(Object.entries(reasons).map(([id, why]) => [id, line(why, [], 240)])),
    tips: tips.map((tip) => ({ ...tip, text: line(tip.text, sources, 600) })).filter((tip) => tip.text),
    sources: [...sources],
    ...(translations && {
      translation: { language: languageOf(language), phrases: translations, remarks: {}, labels: {} },
    }),
  };
}

/** A plan with the model's word on where to sleep, where the owner has not said and no hotel of the traveller's was found. */
export function withLodgings(plan: Plan, { lodgings }: Writing, { facts }: Job): Plan {
  const { stays } = contextFor(plan, facts).brief;
  const moved = plan.stays.map((stay, position) => {
    const town = stays[position]?.town;
    const lodging = lodgings.find((each) => each.town === stay.id);
    const name = lodging && line(lodging.name, [], 120);
    if (!town || !name || hotelIn(town, plan.trip, plan.finds) || homeBaseIn(town, facts)) return stay;
    // In a city, a name at the wrong position would make every way to the base wrong. A single night has few such ways.
    const [area] = namedBy(
      name,
      town.stay.map((each) => ({ ...each, aliases: [] })),
    );
    const at = area ?? lodging.near ?? (isFromMap(town) || stay.days === 1 ? stay.base : null);
    return at ? { ...stay, base: { name, ...pointOf(at) } } : stay;
  });
  return { ...plan, stays: moved };
}
