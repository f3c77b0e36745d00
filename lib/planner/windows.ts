import { weekdayOf } from "../core/calendar.js";
import type { Category, Place, Span } from "../core/place.js";
import type { Frame } from "./frames.js";
import { openingOn, overlap } from "./hours.js";
import { downToMark, legBetween, upToMark } from "./travel.js";

/** Nearly everything is open then, so it is where a visit with unknown hours goes. */
const SAFE_DAY: Span = [600, 990];
const SAFE_EVENING: Span = [1140, 1350];
const EVENING = { earliest: 1080, darkEnough: 1230 };
const NOON = 720;
/** These are over, or spoilt, by the afternoon. For other places a morning is only a preference. */
const MORNING_BOUND = new Set<Category>(["market", "hike"]);

export function visitMinutes(place: Place): number {
  return upToMark(place.visitMinutes);
}

export function isEvening(place: Place): boolean {
  return place.best === "evening" || place.category === "nightlife";
}

/** When a visit may start. With `anyTime`, hours and daylight still hold but its best time of day does not. */
export function startWindows(place: Place, frame: Frame, anyTime = false): Span[] {
  const minutes = visitMinutes(place);
  const open = openSpans(place, frame, anyTime).map(([from, to]): Span => [from, to - minutes]);
  const reached = upToMark(legBetween(frame.origin, place, frame.mobility).minutes);
  const lastStart = frame.until - reached - minutes;
  const within = (...limits: Span[]) =>
    limits
      .reduce((spans, limit) => overlap(spans, [limit]), open)
      .map(([from, to]): Span => [upToMark(from), downToMark(to)])
      .filter(([from, to]) => from <= to);

  const { sunrise, sunset } = frame.daylight;
  const awake: Span = [frame.from + reached, lastStart];
  if (isEvening(place)) {
    const dark = Math.max(EVENING.earliest, Math.min(sunset + 15, EVENING.darkEnough));
    const lit = place.category === "show" ? [] : within(awake, [dark, Infinity]);
    return anyTime ? within(awake) : lit.length ? lit : within(awake, [EVENING.earliest - 60, Infinity]);
  }
  if (place.best === "sunset" && !anyTime) {
    const atSunset = within(awake, [sunset - Math.max(minutes - 10, 25), sunset - 15]);
    if (atSunset.length) return atSunset;
  }

  const light: Span = place.tags.includes("outdoor") ? [sunrise - 30, sunset + 15 - minutes] : [0, Infinity];
  const morning = place.best === "morning" && MORNING_BOUND.has(place.category) && !anyTime;
  const byDay = within(awake, light, [0, morning ? NOON : anyTime ? Infinity : frame.sightsUntil - minutes]);
  if (byDay.length || !(place.rank === 1 || anyTime)) return byDay;
  // A balloon flight or a long day's hike is worth getting up for, but no earlier than it takes.
  const [, latest] = within([frame.earliest + reached, Math.min(lastStart, awake[0])]).at(-1) ?? [];
  if (latest === undefined || (latest + minutes > NOON && minutes < 240)) return [];
  return within([Math.min(latest, light[1]), Math.min(latest, light[1])], [frame.earliest + reached, Infinity]);
}

function openSpans(place: Place, { when, clocksAhead }: Frame, anyTime: boolean): Span[] {
  const open = openingOn(place, when)?.open ?? safeSpans(place, when.date, anyTime);
  return open.map(([from, to]) => [from - clocksAhead, to - clocksAhead]);
}

function safeSpans(place: Place, date: string | null, anyTime: boolean): Span[] {
  const minutes = visitMinutes(place);
  if (isEvening(place)) return [[SAFE_EVENING[0], Math.max(SAFE_EVENING[1], SAFE_EVENING[0] + minutes + 60)]];
  if (place.best === "sunset" && place.tags.includes("outdoor")) return [[SAFE_DAY[0], SAFE_EVENING[1]]];
  const usualClosingDay =
    date && weekdayOf(date) === 0 && (place.category === "museum" || place.category === "gallery");
  if (usualClosingDay && !anyTime) return [];
  const from = minutes > 240 ? SAFE_DAY[0] - 60 : SAFE_DAY[0];
  return [[from, Math.max(SAFE_DAY[1], SAFE_DAY[0] + minutes)]];
}
