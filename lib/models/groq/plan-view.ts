import { weekdayOf } from "../../core/calendar.js";
import { withoutCitations } from "../../core/prose.js";
import type { Day, Stop } from "../../core/result.js";
import { fold } from "../../core/text.js";
import type { Conversation, DayOutline } from "../model.js";
import { estimateTokens, fitText } from "./tokens.js";

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const ISSUES_SHOWN = 5;
const DAYS_IN_DETAIL = 3;

/** The current plan as a model reads it. A long one is an outline, with as many days in full as fit, those in question first and then the last. */
export async function planView(
  { plan, showPlan, question, today }: Conversation,
  maxTokens: number,
  focus: number[] = [],
): Promise<string> {
  const shown = await showPlan();
  if (!shown?.itinerary) return "";
  const { cost, unscheduled } = shown.itinerary;
  const rest = [
    cost
      ? `Estimated cost: ${cost.total} ${cost.currency} (${cost.lines.map(({ label, amount }) => `${label} ${amount}`).join(", ")})`
      : "",
    ...shown.issues.slice(0, ISSUES_SHOWN).map(({ day, message }) => `Issue on day ${day}: ${message}`),
    ...unscheduled.slice(0, ISSUES_SHOWN).map(({ name, reason }) => `Did not fit: ${name} (${reason})`),
  ].filter(Boolean);

  const base = (index: number) => shown.itinerary?.days[index]?.base.name ?? "";
  const heading = (day: DayOutline, index: number) => {
    const date = day.date ? `, ${WEEKDAYS[weekdayOf(day.date)]?.slice(0, 3)} ${day.date}` : "";
    const stay = base(index) === base(index - 1) ? "" : ` (staying in ${base(index)})`;
    return `Day ${index + 1}${date}, ${day.city}${stay}${day.dayTrip ? `, day trip to ${day.dayTrip}` : ""}`;
  };
  const lines = plan.map((day, index) => `${heading(day, index)}: ${outlineOf(day)}`);
  let room = maxTokens - estimateTokens([...lines, ...rest].join("\n"));
  const asked = (day: DayOutline, index: number) =>
    inQuestion(day, index, fold(question), today) +
    Number(index === plan.length - 1) / 2 +
    10 * Number(focus.includes(index));
  const inTurn = [...plan.entries()].sort(([a, one], [b, other]) => asked(other, b) - asked(one, a));
  const fill = (days: typeof inTurn, withDetail: boolean) => {
    for (const [index, day] of days) {
      const whole = shown.itinerary?.days[index];
      const stops = day.stops.map(
        (stop, turn) => describeStop(stop) + (withDetail ? detailOf(whole?.stops[turn]) : ""),
      );
      // The notes of the first and last days hold the way in and when to set off.
      const notes = withDetail || index === 0 || index === plan.length - 1 ? (whole?.notes ?? []) : [];
      const full = [`${heading(day, index)}: ${stops.join("; ") || "free"}${gettingAbout(whole)}`, ...notes].join(
        " | ",
      );
      const extra = estimateTokens(full) - estimateTokens(lines[index] ?? "");
      if (extra <= room) [lines[index], room] = [full, room - extra];
    }
  };
  // Ways and lines matter only to the days that are to be composed anew, or to a question.
  const focused = inTurn.filter(([index]) => focus.includes(index));
  fill(focused, false);
  fill(focused, true);
  fill(
    inTurn.filter((each) => !focused.includes(each)),
    false,
  );
  const isQuestion = !focus.length && /[?？؟]/.test(question);
  if (isQuestion) fill(inTurn.slice(0, DAYS_IN_DETAIL), true);
  const tips = shown.tips.filter((tip) => {
    room -= estimateTokens(tip) + 4;
    return isQuestion && room > 0;
  });
  return fitText(
    ["Current plan:", ...lines, ...rest, ...tips.map((tip) => `Tip: ${withoutCitations(tip)}`)].join("\n"),
    maxTokens + 10,
  );
}

function detailOf(stop: Stop | undefined): string {
  const way = stop?.travel.minutes ? ` (${stop.travel.mode} ${stop.travel.minutes})` : "";
  return way + (stop?.note ? ` "${stop.note}"` : "");
}

function outlineOf({ stops }: DayOutline): string {
  const [first] = stops.filter(({ kind }) => kind === "visit");
  return first ? `${first.name}, …` : "no sights";
}

function gettingAbout(day: Day | undefined): string {
  const legs = [...(day?.stops ?? []).map(({ travel }) => travel), ...(day?.back ? [day.back] : [])];
  const walkedKm = legs.reduce((sum, { mode, km }) => sum + (mode === "walk" ? km : 0), 0);
  const rides = [
    ...legs.filter(({ mode }) => mode !== "walk"),
    ...(day?.stops ?? []).flatMap(({ transfer }) => transfer ?? []),
  ];
  const riding = rides.reduce((sum, { minutes }) => sum + minutes, 0);
  return walkedKm || riding
    ? `. Between stops: ${walkedKm.toFixed(1)} km on foot${riding ? `, ${riding} min riding` : ""}`
    : "";
}

function describeStop({ kind, name, start, end, meal, pinned }: DayOutline["stops"][number]): string {
  const what = meal
    ? `${meal} (${name})`
    : kind === "transfer"
      ? `travel to ${name}`
      : kind === "busy"
        ? `busy: ${name}`
        : name;
  return `${start}-${end} ${what}${pinned ? " (booked)" : ""}`;
}

/** How plainly a question points at a day. */
function inQuestion({ date, city, stops }: DayOutline, index: number, question: string, today: string): number {
  const numbers = (question.match(/\d+/g) ?? []).map(Number);
  const mentions = (name: string) =>
    fold(name)
      .split(" ")
      .some((word) => word.length > 4 && question.includes(word));
  const isDated = date !== null && (numbers.includes(Number(date.slice(8))) || date === today);
  return (
    4 * Number(numbers.includes(index + 1)) +
    2 * Number(isDated || stops.some(({ name }) => mentions(name))) +
    Number(question.includes(fold(city)))
  );
}
