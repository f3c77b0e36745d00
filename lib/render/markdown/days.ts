import { toMinutes } from "../../core/clock.js";
import type { Day, Leg, Stop } from "../../core/result.js";
import type { Locale } from "../locale.js";
import { factsOf, freeTimeBefore, headingOf, legOf, nameOf, placeOf, setsOffFor, timesOf } from "../phrases.js";
import { webUrl } from "../plain.js";
import { link, list, type References, table, text } from "./syntax.js";

const NEXT_DOOR_MINUTES = 5;
const SHORT_WALK_MINUTES = 10;
const STROLL_MINUTES = 20;
const LONG_LEG_MINUTES = 40;
/** A shorter gap is plain from the times around it. */
const HALF_DAY_MINUTES = 180;
const HIGHLIGHTS = 3;

const isWalkOf = (most: number, { mode, minutes }: Leg) => mode === "walk" && minutes <= most;

/** A taxi's driver knows the way, and the day's route shows a stroll. A model's own item is not on the map. */
function needsDirections({ id, travel }: Stop): boolean {
  return !isWalkOf(STROLL_MINUTES, travel) && travel.mode !== "taxi" && !id.startsWith("own/");
}

/** A long one says when it begins, unless the stop before ended long ago and it may begin at any time. */
function wayTo(stop: Stop, day: Day, locale: Locale, refs: References): string {
  if (isWalkOf(NEXT_DOOR_MINUTES, stop.travel)) return "";
  const isDue = stop.travel.minutes > LONG_LEG_MINUTES && !freeTimeBefore(day, day.stops.indexOf(stop));
  const leg = legOf(stop.travel, locale);
  const way = leg && refs.link(leg, needsDirections(stop) ? stop.travel.mapUrl : null);
  return isDue ? `${way}, ${text(locale.words.leaveAt(setsOffFor(stop)))}` : way;
}

function stopItem(stop: Stop, day: Day, locale: Locale, refs: References): string {
  const way = wayTo(stop, day, locale, refs);
  const heading = `${timesOf(stop, locale)} **${text(nameOf(stop, locale))}**${way && ` (${way})`}`.trim();
  const facts = [
    ...factsOf(stop, day, locale).map((fact) => text(fact.short)),
    webUrl(stop.url) && link(locale.words.website, stop.url),
  ].filter(Boolean);
  const about = [text(stop.note), facts.length && `_${facts.join(" · ")}_`].filter(Boolean).join(" ");
  // Two trailing spaces are a line break that a terminal does not show.
  return [heading, about].filter(Boolean).join("  \n  ");
}

/** A note on the flight or the train home, which is at `leaves`, comes after the stops. */
export function dayBlocks(day: Day, days: Day[], leaves: string | null, locale: Locale, refs: References): string[] {
  const { words } = locale;
  const index = days.indexOf(day);
  const route = webUrl(day.mapUrl) ? ` (${refs.link(words.map, day.mapUrl)})` : "";
  const items = day.stops.flatMap((stop, position) => {
    // Before a long ride, the gap is more likely spent at its far end.
    const free = stop.travel.minutes <= LONG_LEG_MINUTES && freeTimeBefore(day, position);
    const isLong = free && toMinutes(free.end) - toMinutes(free.start) >= HALF_DAY_MINUTES;
    return [...(isLong ? [`${free.start}–${free.end} ${words.freeTime}`] : []), stopItem(stop, day, locale, refs)];
  });
  if (day.back && !isWalkOf(SHORT_WALK_MINUTES, day.back))
    items.push(`${text(words.back(day.base.name))} (${legOf(day.back, locale)})`);
  const leaving = leaves && index >= days.length - 2 ? day.notes.findLast((note) => note.includes(leaves)) : undefined;
  const newBase = day.base.name !== days[index - 1]?.base.name;
  return [
    `## ${text(headingOf(day, index, locale))}${route}`,
    newBase ? text(words.base(day.base.name)) : "",
    ...day.notes.filter((note) => note !== leaving).map(text),
    list(items),
    text(leaving ?? ""),
  ];
}

const lengthOf = ({ start, end }: Stop) => toMinutes(end) - toMinutes(start);

/** A nap, or a rest or a chore that a model wrote. */
function isPause(stop: Stop): boolean {
  if (stop.kind === "busy") return lengthOf(stop) < HALF_DAY_MINUTES;
  return stop.id.startsWith("own/") && stop.category === "neighbourhood";
}

/** The stops that take longest, in the day's order. */
function highlightsOf({ stops }: Day): Stop[] {
  const sights = stops.filter((stop) => stop.kind !== "meal" && !stop.transfer && !isPause(stop));
  const longest = sights.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, HIGHLIGHTS);
  return stops.filter((stop) => (sights.length ? longest.includes(stop) : stop.kind !== "meal"));
}

/** The trip at a glance, a day a row. It says where only if that changes. */
export function outlineOf(days: Day[], locale: Locale): string {
  const { words } = locale;
  const moves = new Set(days.map((day) => placeOf(day, locale))).size > 1;
  const rows = days.map((day, index) => [
    [words.day(index + 1), day.date && locale.date(day.date, "shortDay"), moves && (day.dayTrip ?? day.city)]
      .filter(Boolean)
      .join(" · "),
    highlightsOf(day)
      .map(({ name }) => name)
      .join(" → ") ||
      (day.notes[0]?.split(/(?<=[.。])\s/)[0] ?? words.freeTime),
  ]);
  return table([[words.allDays, words.highlights], ...rows].map((row) => row.map(text)));
}
