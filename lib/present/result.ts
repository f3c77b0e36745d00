import { distanceKm } from "../core/geo.js";
import type { Result, Warning } from "../core/result.js";
import type { StockReply } from "../core/stock.js";
import type { Trip } from "../core/trip.js";
import { findDayTrip } from "../guide/day-trips.js";
import { largestTownIn, locateTown } from "../guide/gazetteer.js";
import type { Asked } from "../guide/lookup.js";
import { findSketch, tellSketch } from "../guide/sketches.js";
import type { Facts } from "../plan/plan.js";
import { sealPlan, sealThread } from "../plan/thread/seal.js";
import type { Thread } from "../plan/thread/thread.js";
import { renderMarkdown } from "../render/markdown.js";
import type { Finding } from "../tools/registry.js";
import { type Words, wordsFor } from "../words/words.js";

/** What a result tells of its request, beside the thread. */
interface Circumstances extends Pick<Result, "steps" | "usage"> {
  facts: Facts;
  owner: { destinations: Asked[]; enquiryUrl: string | null };
  findings: Finding[];
  /** Fields that were sent and mean nothing here. */
  ignored: string[];
  secret: string | null;
  /** The thread as it came, if it can go back as it is. */
  sealed: string | null;
  page?: string;
}

type Content = Pick<Result, "kind" | "message"> & Partial<Result>;

const ASKS_BACK = new Set<StockReply>([
  "greeting",
  "where_to",
  "no_plan_yet",
  "edit_unclear",
  "unreadable",
  "keep_or_replace",
]);
const NOT_UNDERSTOOD = new Set<StockReply>(["edit_unclear", "unreadable"]);
const NEAREST_SHOWN = 3;
const SKETCHES_SHOWN = 2;

/** The result that a thread stands for. */
export async function present(thread: Thread, circumstances: Circumstances): Promise<Result> {
  const { last, plan, removed } = thread;
  const { owner, findings, ignored, secret, sealed, page, steps, usage } = circumstances;
  const words = wordsFor(last.language);
  const content = await contentOf(thread, circumstances, words);
  const isPlan = content.kind === "itinerary";
  const messages = { ...words.notices, not_covered: words.guideOnly, not_understood: words.stock.unreadable };
  const translation = isPlan ? plan?.prose.translation : undefined;
  const translated = translation && Object.keys(translation.labels).length ? translation : null;
  const inEnglish = isPlan && !translated && !last.language.toLowerCase().startsWith(words.language);
  const wantsToBook = last.shown.type === "stock" && last.shown.stock === "no_booking";
  const shared = page && sealPlan(thread, secret);

  const result = {
    mode: last.mode,
    language: translated?.language ?? words.language,
    ...(translated && { labels: translated.labels }),
    title: null,
    changes: [],
    trip: last.trip,
    itinerary: null,
    issues: [],
    verdict: null,
    tips: [],
    ...content,
    suggestions: [...last.offers, ...(content.suggestions ?? [])],
    assumptions: [...last.assumptions, ...(content.assumptions ?? [])],
    sources: isPlan && !last.said?.sources.length ? (plan?.prose.sources ?? []) : (last.said?.sources ?? []),
    warnings: [
      ...last.notices.map((code): Warning => ({ code, message: messages[code] })),
      ...(ignored.length ? [{ code: "unknown_field" as const, message: words.ignoredFields(ignored) }] : []),
      ...(content.warnings ?? []),
      ...(inEnglish ? [{ code: "labels_in_english" as const, message: words.labelsInEnglish }] : []),
    ],
    enquiry: owner.enquiryUrl && (isPlan || wantsToBook) ? { label: words.enquire, url: owner.enquiryUrl } : null,
    steps,
    data: last.said
      ? findings.flatMap(({ name, outcome, data }) => (outcome === "ok" ? { tool: name, value: data } : []))
      : [],
    usage,
    calendar: plan && { id: plan.id, removed },
    link: shared ? `${page}#${shared}` : null,
  };
  const { kind, mode, ...rest } = result;
  return { kind, mode, reply: renderMarkdown(result), ...rest, thread: sealed ?? sealThread(thread, secret) };
}

async function contentOf({ plan, last }: Thread, { facts, owner }: Circumstances, words: Words): Promise<Content> {
  const { shown, said, trip } = last;
  switch (shown.type) {
    case "plan": {
      if (!plan) return { kind: "clarify", message: words.stock.no_plan_yet };
      const content = await (await import("./plan.js")).presentPlan(plan, shown, facts, words);
      return { ...content, message: [content.message, said?.message].filter(Boolean).join("\n") };
    }
    case "stock": {
      const warnings = NOT_UNDERSTOOD.has(shown.stock)
        ? [{ code: "not_understood" as const, message: words.notUnderstood }]
        : [];
      return { kind: ASKS_BACK.has(shown.stock) ? "clarify" : "answer", message: words.stock[shown.stock], warnings };
    }
    case "not_offered": {
      const message = words.notOffered(owner.destinations.map(({ name }) => name));
      return { kind: "answer", message, warnings: [{ code: "not_covered", message: words.noPlanMade }] };
    }
    case "uncovered": {
      const nearest = nearestCovered(trip, facts);
      const dayTrip = trip.destinations[0] && findDayTrip(trip.destinations[0], facts.guide);
      const names = trip.destinations.map(({ name, region }) => [name, region].filter(Boolean).join(", "));
      const lines = [
        dayTrip ? words.dayTripFrom(dayTrip.town.name, dayTrip.host) : words.notCovered(names),
        ...(words.language === "en" ? sketchesOf(trip, facts) : []),
        nearest.length > 0 && words.nearestCovered(nearest),
        !shown.searched && words.guideOnly,
      ];
      return {
        kind: "answer",
        message: lines.filter(Boolean).join("\n"),
        warnings: [{ code: "not_covered", message: words.noPlanMade }],
      };
    }
    default:
      return { kind: shown.type === "question" ? "clarify" : "answer", message: said?.message || words.stock.unknown };
  }
}

function sketchesOf({ destinations }: Trip, { guide }: Facts): string[] {
  const sketches = destinations.flatMap((asked) => findSketch(guide, asked) ?? []);
  return sketches.slice(0, SKETCHES_SHOWN).flatMap((sketch) => tellSketch(sketch));
}

function nearestCovered({ destinations: [asked] }: Trip, { guide }: Facts): string[] {
  const at = asked && (locateTown(asked) ?? (asked.country ? largestTownIn(asked.country) : undefined));
  if (!at) return [];
  return guide
    .index()
    .destinations.toSorted((a, b) => distanceKm(a, at) - distanceKm(b, at))
    .slice(0, NEAREST_SHOWN)
    .map((entry) => `${entry.name} (${Math.round(distanceKm(entry, at) / 10) * 10} km)`);
}
