import type { Day, Itinerary } from "../../core/result.js";
import type { Words } from "../../words/words.js";

/** How a plan differs from the one before, read from the two plans alone. `was` gives each day's old index. */
export function describeChanges(before: Itinerary, after: Itinerary, was: (number | null)[], words: Words): string[] {
  const changes: string[] = [];
  const [oldStart, newStart] = [before.days[0]?.date, after.days[0]?.date];
  if (newStart && newStart !== oldStart) changes.push(words.nowStarts(newStart));
  for (const index of before.days.keys()) if (!was.includes(index)) changes.push(words.dayRemoved(index + 1));

  const [oldSights, newSights] = [allVisits(before), allVisits(after)];
  for (const [index, day] of after.days.entries()) {
    const oldIndex = was[index] ?? null;
    const old = oldIndex === null ? undefined : before.days[oldIndex];
    if (!old) {
      changes.push(words.dayAdded(index + 1, day.dayTrip ?? day.city, visitsOf(day)));
      continue;
    }

    const dropped = visitsOf(old).filter((name) => !newSights.has(name));
    const added = visitsOf(day).filter((name) => !oldSights.has(name));
    const moved = visitsOf(day).filter((name) => oldSights.has(name) && !visitsOf(old).includes(name));
    if (dropped.length) changes.push(words.sightsRemoved(index + 1, dropped));
    if (added.length) changes.push(words.sightsAdded(index + 1, added));
    if (moved.length) changes.push(words.sightsMoved(index + 1, moved));
    const sameSights = visitsOf(old).toSorted().join() === visitsOf(day).toSorted().join();
    if (sameSights && timesOf(old) !== timesOf(day)) changes.push(words.dayRetimed(index + 1));
  }

  const [oldCost, newCost] = [before.cost, after.cost];
  if (oldCost && newCost && (oldCost.total !== newCost.total || oldCost.currency !== newCost.currency)) {
    changes.push(
      words.costChanged(words.money(oldCost.total, oldCost.currency), words.money(newCost.total, newCost.currency)),
    );
  }
  return changes;
}

function visitsOf(day: Day): string[] {
  return day.stops.filter((stop) => stop.kind === "visit").map((stop) => stop.name);
}

function timesOf(day: Day): string {
  return day.stops.map((stop) => `${stop.kind === "visit" ? stop.id : stop.kind}${stop.start}`).join();
}

function allVisits({ days }: Itinerary): Set<string> {
  return new Set(days.flatMap(visitsOf));
}
