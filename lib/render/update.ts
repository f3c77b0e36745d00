import { isDeepStrictEqual } from "node:util";
import type { Result } from "../core/result.js";
import { renderMarkdown } from "./markdown.js";

/** A reply for someone who has just read the plan `before` it. After a change, that is what differs. */
export function renderUpdate(result: Result, before: Result | undefined): string {
  const [now, then] = [result.itinerary, before?.itinerary];
  if (!now || !before || !then || !result.changes.length || result.calendar?.id !== before.calendar?.id)
    return result.reply;
  const fresh = <Item>(items: Item[], known: Item[]) =>
    items.filter((item) => !known.some((each) => isDeepStrictEqual(each, item)));
  const seen = now.days.filter((day, index) => isDeepStrictEqual(day, then.days[index]));

  const cost = isDeepStrictEqual(now.cost, then.cost) ? null : now.cost;
  const update = {
    ...result,
    message: fresh(result.message.split("\n"), before.message.split("\n")).join("\n"),
    itinerary: { ...now, cost, links: fresh(now.links, then.links) },
    tips: fresh(result.tips, before.tips),
    assumptions: fresh(result.assumptions, before.assumptions),
    // A change that is refused twice is refused aloud twice.
    warnings: fresh(
      result.warnings,
      before.warnings.filter(({ code }) => code !== "not_understood"),
    ),
    sources: fresh(result.sources, before.sources),
  };
  return renderMarkdown(update, seen);
}
