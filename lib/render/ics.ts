import { createHash } from "node:crypto";
import ical, { type ICalEventData } from "ical-generator";
import { instantOf } from "../core/calendar.js";
import { toMinutes } from "../core/clock.js";
import { Problem } from "../core/problem.js";
import type { Day, Result, Stop } from "../core/result.js";
import { fold } from "../core/text.js";
import { daysToExport } from "./exportable.js";
import { type Locale, localeOf } from "./locale.js";
import { factLineOf, legOf, nameOf, originOf, smallPrintOf } from "./phrases.js";
import { webUrl, withoutTags } from "./plain.js";

type DatedDay = Day & { date: string };

const isDated = (day: Day): day is DatedDay => day.date !== null;

/** A trip is where it first goes and when it starts, so importing it again after an edit updates its events. */
function uidOf(stop: Stop, { trip }: Result, days: DatedDay[]): string {
  const key = [fold(trip.destinations[0]?.name ?? ""), days[0]?.date, stop.id];
  return `${createHash("sha256").update(JSON.stringify(key)).digest("hex").slice(0, 32)}@tripwright`;
}

function eventOf(stop: Stop, day: DatedDay, smallPrint: string, locale: Locale): ICalEventData {
  const [start, end] = [toMinutes(stop.start), toMinutes(stop.end)];
  const description = [
    // An app shows the event in the reader's zone, which before the trip is not the destination's.
    [`${stop.start}–${stop.end} (${day.timeZone})`, legOf(stop.travel, locale)].filter(Boolean).join(" · "),
    stop.note,
    factLineOf(stop, day, locale),
    ...(stop === day.stops[0] ? day.notes : []),
    smallPrint,
  ];
  const town = day.dayTrip ?? day.city;
  return {
    start: instantOf(day.date, start, day.timeZone),
    end: instantOf(day.date, end < start ? end + 1440 : end, day.timeZone),
    summary: withoutTags(nameOf(stop, locale)),
    description: description.map(withoutTags).filter(Boolean).join("\n"),
    location: {
      title: withoutTags(stop.kind === "transfer" ? stop.name : `${stop.name}, ${town}`),
      geo: { lat: stop.lat, lon: stop.lon },
    },
    // The library would put a backslash before these, which a reader keeps as part of the address.
    url: webUrl(stop.mapUrl)?.replace(/[,;]/g, encodeURIComponent),
  };
}

export function renderIcs(result: Result, now: Date): string {
  const days = daysToExport(result);
  if (!days.every(isDated)) {
    throw new Problem("start_date_needed", "A calendar needs dates. Give the trip's first day as startDate.");
  }
  const locale = localeOf(result.language);
  const smallPrint = `${originOf(result, locale)} ${smallPrintOf(days, locale)}`;
  const events = days.flatMap((day) =>
    day.stops.map((stop) => ({
      ...eventOf(stop, day, smallPrint, locale),
      id: uidOf(stop, result, days),
      stamp: now,
      // Apps replace an event only when this has grown.
      sequence: Math.floor(now.getTime() / 60_000),
    })),
  );
  const name = withoutTags(result.title ?? "");
  return `${ical({ name, prodId: { company: "Tripwright", product: "Tripwright" }, events })}\r\n`;
}
