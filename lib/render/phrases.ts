// What every format says about a plan, as plain text. Each format escapes it in its own way.

import { toMinutes, toTime } from "../core/clock.js";
import type { Day, Leg, Result, Stop } from "../core/result.js";
import { fold } from "../core/text.js";
import type { Locale } from "./locale.js";

/** A shorter gap is slack, not time in which to do something else. */
const FREE_TIME_MINUTES = 75;

export interface Fact {
  kind: "hours" | "caution" | "price" | "book" | "journey";
  text: string;
}

/** Who made the result. */
export function originOf({ kind, mode }: Pick<Result, "kind" | "mode">, { words }: Locale): string {
  if (kind === "itinerary") return mode === "offline" ? words.offlinePlan : words.livePlan;
  return mode === "offline" ? words.offlineAnswer : words.liveAnswer;
}

/** How far a timetable can be trusted. */
export function smallPrintOf(days: Day[], { words, date }: Locale): string {
  const [written] = days
    .flatMap((day) => day.stops)
    .flatMap(({ hours }) => (hours?.source === "guide" ? [hours.asOf] : []))
    .sort();
  return [words.estimates, written && words.guideHours(date(written, "month")), words.checkFirst]
    .filter(Boolean)
    .join(" ");
}

export function placeOf(day: Day, { words }: Locale): string {
  return day.dayTrip ? words.dayTrip(day.dayTrip, day.city) : day.city;
}

export function headingOf(day: Day, index: number, locale: Locale): string {
  const date = day.date && locale.date(day.date, "full");
  return [locale.words.day(index + 1), date, placeOf(day, locale)].filter(Boolean).join(" · ");
}

/** A meal at a named restaurant also says which meal it is. */
export function nameOf({ name, meal }: Stop, { words }: Locale): string {
  return !meal || fold(name).startsWith(fold(words.meals[meal])) ? name : `${words.meals[meal]}: ${name}`;
}

/** Empty when there is no way to go. */
export function legOf(leg: Leg | null, { words, duration }: Locale): string {
  return leg?.minutes ? `${duration(leg.minutes)} ${words.by[leg.mode]}` : "";
}

/** The open stretch between the stop before and setting off for this one. */
export function freeTimeBefore(day: Day, index: number): { start: string; end: string } | null {
  const [before, stop] = [day.stops[index - 1], day.stops[index]];
  if (!before || !stop) return null;
  const leaves = toMinutes(stop.start) - stop.travel.minutes;
  if (leaves - toMinutes(before.end) <= FREE_TIME_MINUTES) return null;
  return { start: before.end, end: toTime(leaves - (leaves % 5)) };
}

function hoursOf({ open, source, asOf }: NonNullable<Stop["hours"]>, day: Day, { words, date }: Locale): string {
  const spans = open.map(([from, to]) => `${from}–${to}`).join(", ");
  // With no date, the hours are only those that all of a place's open days share.
  const openFor = day.date ? words.open : words.openAtLeast;
  const origin = source === "guide" ? words.typical : words.readOn(date(asOf, "short"));
  return `${spans === "00:00–24:00" ? words.openAllDay : openFor(spans)} (${origin})`;
}

export function factsOf(stop: Stop, day: Day, locale: Locale): Fact[] {
  const { words } = locale;
  const { transfer, hours, closedOn, price } = stop;
  const facts: Fact[] = [];
  const add = (kind: Fact["kind"], text: string) => facts.push({ kind, text });

  if (transfer) add("journey", `${locale.duration(transfer.minutes)} ${words.by[transfer.mode]}`);
  if (hours) add("hours", hoursOf(hours, day, locale));
  else if (stop.kind === "visit") add("caution", words.hoursUnknown);
  if (!day.date && closedOn?.length) add("caution", words.closedOn(closedOn.map(locale.weekday).join(", ")));
  if (price) add("price", price.amount ? locale.money(price.amount, price.currency) : words.free);
  if (stop.book) add("book", words.bookAhead);
  return facts;
}

export function factLineOf(stop: Stop, day: Day, locale: Locale): string {
  return factsOf(stop, day, locale)
    .map((fact) => fact.text)
    .join(" · ");
}
