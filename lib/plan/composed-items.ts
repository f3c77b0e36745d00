import { type Point, pointOf } from "../core/geo.js";
import type { Place } from "../core/place.js";
import { fold, slug } from "../core/text.js";
import { type ITEM_KINDS, MEALS } from "../core/timetable.js";
import { openingOn } from "../places/hours.js";
import { fromOwn, type OwnPlace } from "../places/own.js";
import type { Item } from "../planner/composed.js";
import type { TripDay } from "../planner/days.js";
import type { Way } from "../planner/ways.js";

// A model's items, and the places that they stand for.

/** Something that a model has put in a day. */
export interface ComposedItem extends Omit<Item, "what" | "isPlaced" | "meal" | "roams"> {
  /** Null for a sight or an activity. */
  kind: (typeof ITEM_KINDS)[number] | null;
  /** As an `Item`'s, or else the model's own name for it, with where it is if that is known. */
  what: Item["what"] | { own: string; near: Point | "base" | null };
  why: string;
}

export interface ComposedDay {
  index: number;
  items: ComposedItem[];
  back: Way | null;
  note: string;
}

/** Something of the model's own at a must-see, such as a ride along it, is the visit to it unless there is another or it is then shut. */
export function withMustSees(days: ComposedDay[], mustSees: Place[], tripDays: TripDay[]): ComposedDay[] {
  const isAt = (point: unknown, { id }: Place) =>
    typeof point === "object" && point !== null && "id" in point && point.id === id;
  const unmet = new Set(
    mustSees.filter((place) => !days.some(({ items }) => items.some(({ what }) => isAt(what, place)))),
  );
  const items = days.flatMap((day) => day.items);
  // A night's camp may be near the lake that the next day's hike is to.
  const isNamedIn = ({ what, kind }: ComposedItem, place: Place) =>
    typeof what === "object" &&
    "own" in what &&
    !kind &&
    isAt(what.near, place) &&
    fold(what.own).includes(fold(place.name));
  const asVisit = (item: ComposedItem, day: TripDay | undefined): ComposedItem => {
    const { what, kind, why, at } = item;
    if (typeof what !== "object" || !("own" in what) || kind) return item;
    const isOpen = (each: Place) =>
      (day && openingOn(each, day.part.when)?.open.some(([, closes]) => (at ?? 0) < closes)) ?? true;
    const isMeant = (each: Place) => isNamedIn(item, each) || !items.some((other) => isNamedIn(other, each));
    const place = [...unmet].find((each) => isAt(what.near, each) && isOpen(each) && isMeant(each));
    return place && unmet.delete(place) ? { ...item, what: place, why: `${what.own}. ${why}` } : item;
  };
  return days.map((day) => ({ ...day, items: day.items.map((item) => asVisit(item, tripDays[day.index])) }));
}

/** A place that is met again becomes one of the plan's own, so that each visit has its own line. It keeps its hours. */
export function toItems(items: ComposedItem[], { stay, journey }: TripDay, key: number, seen: Set<string>) {
  const eaten = new Set<Item["meal"]>();
  let base = (journey?.from ?? stay).base;
  return items.map((origin): Item & { origin: ComposedItem; own?: OwnPlace } => {
    const { what, kind } = origin;
    const meal = MEALS.find((each) => each === kind && !eaten.has(each)) ?? null;
    eaten.add(meal);
    if (what === "journey") base = stay.base;
    const item = { ...origin, origin, meal, isPlaced: true, roams: false };
    if (typeof what !== "object" || "fixedAt" in what) return { ...item, what };
    if ("id" in what && !seen.has(what.id)) {
      seen.add(what.id);
      // No road goes there, so with no word on the way there is none to estimate.
      return { ...item, what, isPlaced: !what.offRoad || origin.way !== null, roams: isWalked(what) };
    }
    const [name, near]: [string, Point | "base" | null] = "id" in what ? [what.name, what] : [what.own, what.near];
    const stem = `own/${slug(name).slice(0, 80)}-${key}`;
    const id = seen.has(stem) ? `${stem}-${seen.size}` : stem;
    seen.add(id);
    // Only a venue of the model's own has hours that nobody has checked.
    const isVenue = "own" in what && !kind && near !== "base";
    const category = isVenue || ("id" in what && !kind) ? "activity" : "neighbourhood";
    const own: OwnPlace = {
      id,
      name,
      ...pointOf(near && near !== "base" ? near : base),
      kind: "area",
      category,
      minutes: item.minutes,
    };
    const roams = "own" in what ? isVenue || kind === "travel" : isWalked(what);
    const hours: Partial<Place> = "id" in what ? { hours: what.hours, closed: what.closed } : {};
    return { ...item, what: { ...fromOwn(own), ...hours }, own, isPlaced: near !== null, roams };
  });
}

/** Its pin is one point of a trail, a summit, a park or a ski area. */
function isWalked({ offRoad, category, tags }: Place): boolean {
  return Boolean(offRoad) || category === "hike" || category === "nature" || tags.includes("skiing");
}
