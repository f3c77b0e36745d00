import { DAY_MINUTES } from "../core/clock.js";
import type { Brief } from "../planner/brief.js";
import { timeAtGateways, timeInTown } from "../planner/ends.js";
import type { ComposedDay, ComposedItem } from "./composed-items.js";
import { type EndWay, type Plan, wayKey } from "./plan.js";

// A model writes the trip's coming and going as items. Where the traveller gave the time of a flight, train or ship, code
// keeps its own margins and takes only the length of the way. Otherwise the item is a stop like any other.

type End = keyof Brief["ends"];

/** The days without the ways that code now times, and those ways with their lines. */
export function withEndsApart(days: ComposedDay[], brief: Brief, ways: Plan["ways"] = {}) {
  const { outside, due } = timeAtGateways(brief);
  const [first, last] = [0, (brief.trip.days ?? 1) - 1].map((index) => days.find((day) => day.index === index));
  const { from, until } = timeInTown(brief);
  const coming = asTravel(first?.items[0], (middle) => outside !== null && middle < from);
  const going = asTravel(last?.items.at(-1), (middle) => due !== null && middle > until);

  function wayAt(end: End, day: ComposedDay | undefined, item: ComposedItem | undefined): EndWay | undefined {
    const town = brief.stays.at(end === "arrival" ? 0 : -1)?.town.id ?? "";
    const isTimed = (end === "arrival" ? outside : due) !== null;
    if (!item) return day && !isTimed ? undefined : ways[end];
    // Whoever is told to set off early has been given more time for the way.
    const allowed = end === "departure" && due !== null && item.at !== null ? due - item.at : 0;
    const minutes = Math.min(DAY_MINUTES, Math.max(item.minutes, item.way?.minutes ?? 0, allowed));
    return { town, gateway: isTimed ? brief.ends[end].name : null, minutes };
  }

  const [timedIn, timedOut] = [outside !== null && coming, due !== null && going];
  const apart = days.map((day) => ({
    ...day,
    items: day.items.filter((item) => item !== timedIn && item !== timedOut),
  }));
  const lines = {
    ...(timedIn && { [wayKey("arrival")]: lineOf(timedIn) }),
    ...(timedOut && { [wayKey("departure")]: lineOf(timedOut) }),
  };
  const [arrival, departure] = [wayAt("arrival", first, coming), wayAt("departure", last, going)];
  return { days: apart, lines, ways: { ...(arrival && { arrival }), ...(departure && { departure }) } };
}

/** The item itself is not shown, and its line may lean on its name. */
function lineOf({ what, why }: ComposedItem): string {
  return typeof what === "object" && "own" in what ? `${what.own}. ${why}`.trim() : why;
}

/** One that the model did not label shows by its hour, at which the party is not in town. */
function asTravel(item: ComposedItem | undefined, isAway: (middle: number) => boolean): ComposedItem | undefined {
  if (!item || typeof item.what !== "object" || !("own" in item.what)) return undefined;
  const isUnlabelled = !item.kind && item.at !== null && isAway(item.at + item.minutes / 2);
  return item.kind === "travel" || isUnlabelled ? item : undefined;
}
