import { distanceKm } from "../../core/geo.js";
import type { Result, Warning } from "../../core/result.js";
import type { Trip } from "../../core/trip.js";
import { findDayTrip } from "../../guide/day-trips.js";
import { largestTownIn, locateTown } from "../../guide/gazetteer.js";
import type { StockReply } from "../../models/model.js";
import { renderMarkdown } from "../../render/markdown.js";
import { wordsFor } from "../../words/words.js";
import type { Memory } from "../thread/memory.js";
import type { Turn } from "../turn.js";
import type { Content } from "./present-plan.js";

const ASKS_BACK = new Set<StockReply>(["greeting", "where_to", "no_plan_yet", "edit_unclear", "unreadable"]);
const NOT_UNDERSTOOD = new Set<StockReply>(["edit_unclear", "unreadable"]);
const NEAREST_SHOWN = 3;

/** The result that a memory stands for. */
export async function present(turn: Turn, memory: Memory, thread: string, ignoredFields: string[]): Promise<Result> {
  const { facts, text } = memory;
  const { words } = turn;
  const content = await contentOf(turn, memory);
  const messages = { ...words.notices, not_covered: words.turnOnSearch, not_understood: words.stock.unreadable };
  const notices = facts.notices.map((code): Warning => ({ code, message: messages[code] }));
  const inEnglish = content.kind === "itinerary" && !wordsFor(turn.language);

  const result = {
    mode: facts.mode,
    language: words.language,
    title: null,
    changes: [],
    trip: facts.trip,
    assumptions: text.said?.assumptions ?? [],
    itinerary: null,
    tips: [],
    sources: text.said?.sources ?? [],
    enquiry: null,
    ...content,
    warnings: [
      ...notices,
      ...(ignoredFields.length
        ? [{ code: "unknown_field" as const, message: words.ignoredFields(ignoredFields) }]
        : []),
      ...(content.warnings ?? []),
      ...(inEnglish ? [{ code: "labels_in_english" as const, message: words.labelsInEnglish }] : []),
    ],
    steps: turn.steps,
    data:
      content.kind === "answer"
        ? turn.findings.flatMap(({ name, outcome, data }) => (outcome === "ok" ? { tool: name, value: data } : []))
        : [],
    usage: turn.setup.usage,
  };
  const { kind, mode, ...rest } = result;
  return { kind, mode, reply: renderMarkdown(result), ...rest, thread };
}

async function contentOf(turn: Turn, { facts: { body, plan, trip }, text }: Memory): Promise<Content> {
  const { words, setup } = turn;
  switch (body.type) {
    case "plan":
      return plan
        ? (await import("./present-plan.js")).presentPlan(turn, plan, text, body.edit)
        : { kind: "clarify", message: words.stock.no_plan_yet };
    case "stock": {
      const warnings = NOT_UNDERSTOOD.has(body.stock)
        ? [{ code: "not_understood" as const, message: words.notUnderstood }]
        : [];
      return { kind: ASKS_BACK.has(body.stock) ? "clarify" : "answer", message: words.stock[body.stock], warnings };
    }
    case "not_offered": {
      const message = words.notOffered(setup.owner.destinations.map(({ name }) => name));
      return { kind: "answer", message, warnings: [{ code: "not_covered", message: words.noPlanMade }] };
    }
    case "uncovered": {
      const nearest = nearestCovered(turn, trip);
      const dayTrip = trip.destinations[0] && findDayTrip(trip.destinations[0], setup.guide);
      const names = trip.destinations.map(({ name, region }) => [name, region].filter(Boolean).join(", "));
      const lines = [
        dayTrip ? words.dayTripFrom(dayTrip.town.name, dayTrip.host) : words.notCovered(names),
        nearest.length > 0 && words.nearestCovered(nearest),
        !body.searched && words.turnOnSearch,
      ];
      return {
        kind: "answer",
        message: lines.filter(Boolean).join("\n"),
        warnings: [{ code: "not_covered", message: words.noPlanMade }],
      };
    }
    default:
      return {
        kind: body.type === "question" ? "clarify" : "answer",
        message: text.said?.message || words.stock.unknown,
      };
  }
}

function nearestCovered({ setup }: Turn, { destinations: [asked] }: Trip): string[] {
  const { destinations } = setup.guide.index();
  const at = asked && (locateTown(asked) ?? (asked.country ? largestTownIn(asked.country) : undefined));
  if (!at) return [];
  return destinations
    .toSorted((a, b) => distanceKm(a, at) - distanceKm(b, at))
    .slice(0, NEAREST_SHOWN)
    .map((entry) => `${entry.name} (${Math.round(distanceKm(entry, at) / 10) * 10} km)`);
}
