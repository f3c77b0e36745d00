import type { Day, Itinerary, Result } from "../core/result.js";
import { issueLineOf, splitMessage, warningsOf } from "./issues.js";
import { type Locale, localeOf } from "./locale.js";
import { citations } from "./markdown/citations.js";
import { dayBlocks, outlineOf } from "./markdown/days.js";
import { labelled, proseBlocks } from "./markdown/prose.js";
import { link, list, references, runIn, section, text } from "./markdown/syntax.js";
import { costLineOf, originOf, smallPrintOf } from "./phrases.js";

type Content = Omit<Result, "reply" | "thread">;

/** A shorter plan is taken in at a glance as it is. */
const OUTLINED_DAYS = 5;

/** For a reader who has `seen` an earlier plan, its unchanged days are at most outlined. */
export function renderMarkdown(result: Content, seen?: Day[]): string {
  const locale = localeOf(result.language, result.labels);
  const { words } = locale;
  const { itinerary, enquiry, sources, mode } = result;
  const { days = [], unscheduled = [], cost = null, links = [] } = itinerary ?? {};
  const refs = references();
  const origin = originOf(result, locale);
  const { verdict, opening } = splitMessage(result);
  const issues = result.issues.map((issue) => text(issueLineOf(issue, locale)));
  const warnings = warningsOf(result).map(({ message }) => text(message));
  const isWhole = itinerary && !seen;
  const cites = citations(sources);
  const blocks = [
    result.title ? `# ${text(result.title)}` : "",
    ...(verdict ? [`**${text(verdict)}**`, list(issues)] : []),
    isWhole && mode === "offline" ? `_${origin}_` : "",
    ...proseBlocks(opening, cites),
    runIn(words.changes, result.changes.map(text).join(" ")),
    warnings.length ? `> ${runIn(words.note, warnings.join("  \n> "))}` : "",
    verdict ? "" : section(words.issues, issues),
    days.length >= OUTLINED_DAYS ? outlineOf(days, locale) : "",
    ...days
      .filter((day) => !seen?.includes(day))
      .flatMap((day) => dayBlocks(day, days, result.trip?.departureTime ?? null, locale, refs)),
    section(
      words.unscheduled,
      unscheduled.map(({ name, reason }) => text(`${name}: ${reason}`)),
    ),
    ...costBlocks(cost, locale),
    section(
      words.tips,
      result.tips.map((tip) => labelled(tip, cites)),
    ),
    runIn(words.links, links.map(({ title, url }) => link(title, url)).join(" · ")),
    runIn(words.assumptions, result.assumptions.map(text).join(" ")),
    runIn(words.sources, cites.links(refs)),
    enquiry ? link(enquiry.label, enquiry.url) : "",
    isWhole ? `_${[mode === "live" && origin, smallPrintOf(days, locale)].filter(Boolean).join(" ")}_` : "",
    !itinerary && mode === "offline" ? `_${origin}_` : "",
    refs.definitions(),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function costBlocks(cost: Itinerary["cost"], locale: Locale): string[] {
  if (!cost) return [];
  const lines = cost.lines.map(({ label, amount }) => text(`${label}: ${locale.money(amount, cost.currency)}`));
  return [`## ${costLineOf(cost, locale)}`, list(lines), text(cost.note)];
}
