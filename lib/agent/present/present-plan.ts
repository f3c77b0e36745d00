import { addDays } from "../../core/calendar.js";
import { Problem } from "../../core/problem.js";
import type { Result, Warning } from "../../core/result.js";
import { covers, findDestination } from "../../guide/lookup.js";
import { type Brief, dayByDay } from "../../planner/brief.js";
import { caveatsOf } from "../../planner/caveats.js";
import { checkItinerary } from "../../planner/check/check.js";
import { demandsOf } from "../../planner/demands.js";
import type { Plan } from "../../planner/plan.js";
import { describeChanges } from "../../planner/revise/changes.js";
import { restorePlan } from "../../planner/revise/revise.js";
import { briefOf, type Setting } from "../plan/briefing.js";
import type { Facts, PlanRecord, Text } from "../thread/memory.js";
import type { Turn } from "../turn.js";
import { holidayOn } from "./holidays.js";
import { assumptionsOf, openingOf, tipsOf } from "./remarks.js";

export type Content = Pick<Result, "kind" | "message"> & Partial<Result>;
type Edited = Extract<Facts["body"], { type: "plan" }>["edit"];

/** A plan as the asker sees it. Every plan, new or stored, passes the checker here before it leaves. */
export async function presentPlan(turn: Turn, record: PlanRecord, text: Text, edit: Edited): Promise<Content> {
  const { words, setup, setting } = turn;
  const brief = briefOf(record, text, setting);
  const plan = restorePlan(brief, record.layout);
  check(turn, brief, plan);

  const reasons = { days: words.noDayLeft, unknown: words.notInGuide, not_offered: words.notOfferedHere };
  const dropped = record.dropped.map(({ name, why }) => ({ name, reason: reasons[why] }));
  const unknown = record.dropped.filter(({ why }) => why === "unknown").map(({ name }) => name);
  const left = record.trip.destinations.filter(({ name }) => !record.dropped.some((each) => each.name === name));
  const asked = left.map(({ name, region }) => (region ? `${name}, ${region}` : name));
  // A follow-up may have added a town that is under no destination asked for.
  const isCovered = (id: string) =>
    record.trip.destinations.some((each) => covers(findDestination(setup.guide.index(), each), id));
  const asRouted = edit && record.stays.some(({ id }) => setup.guide.destination(id) && !isCovered(id));

  return {
    kind: "itinerary",
    title: words.title(
      plan.layout.length,
      asked.length && !asRouted ? asked : [...new Set(brief.stays.map(({ town }) => town.name))],
    ),
    message: openingOf(brief, text.said?.message ?? ""),
    trip: record.trip,
    itinerary: { ...plan.itinerary, unscheduled: [...dropped, ...plan.itinerary.unscheduled] },
    changes: edit ? changesOf(edit, record, plan, text, setting) : [],
    assumptions: [...(text.said?.assumptions ?? []), ...assumptionsOf(record.trip, brief, text, setting)],
    tips: tipsOf(brief, plan.itinerary, text),
    sources: text.planSources,
    warnings: [
      ...(edit?.refused ?? []).map((about): Warning => ({ code: "not_understood", message: words.editRefused(about) })),
      ...(unknown.length ? [{ code: "not_covered" as const, message: words.notCovered(unknown) }] : []),
      ...caveatsOf(brief, plan),
      ...(await holidayWarnings(brief)),
    ],
    enquiry: setup.owner.enquiryUrl ? { label: words.enquire, url: setup.owner.enquiryUrl } : null,
  };
}

function check(turn: Turn, brief: Brief, { itinerary }: Plan): void {
  const started = performance.now();
  const faults = checkItinerary(itinerary, brief, demandsOf(brief));
  turn.logStep("check", { stops: itinerary.days.flatMap((day) => day.stops).length }, !faults.length, started);
  if (!faults.length) return;
  turn.setup.log({ level: "error", event: "plan_failed_check", faults: faults.slice(0, 5) });
  throw new Problem(
    "unavailable",
    "The plan failed its own check, so I will not hand it over. Try other dates or wishes.",
    60,
  );
}

function changesOf(
  { before, was }: NonNullable<Edited>,
  record: PlanRecord,
  plan: Plan,
  text: Text,
  setting: Setting,
): string[] {
  const { words } = setting;
  const old = restorePlan(briefOf(before, text, setting), before.layout);
  const { month, startDate } = record.trip;
  const changes = [
    ...(month && !startDate && month !== before.trip.month ? [words.nowInMonth(month)] : []),
    ...describeChanges(old.itinerary, plan.itinerary, was, words),
    ...(plan.level === old.level ? [] : [words.levelChanged(plan.level)]),
  ];
  return changes.length ? changes : [words.nothingChanged];
}

async function holidayWarnings({ trip, stays, words }: Brief): Promise<Warning[]> {
  if (!trip.startDate) return [];
  const warnings: Warning[] = [];
  for (const [index, { town }] of dayByDay(stays).entries()) {
    const date = addDays(trip.startDate, index);
    const name = await holidayOn(date, town.country, words.language);
    if (name) warnings.push({ code: "public_holiday", message: words.holiday(date, name) });
  }
  return warnings;
}
