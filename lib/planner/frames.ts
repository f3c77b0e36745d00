import { addDays, instantOf, monthOf, utcOffsetMinutes } from "../core/calendar.js";
import { toMinutes } from "../core/clock.js";
import type { Point } from "../core/geo.js";
import type { Trip } from "../core/trip.js";
import type { Brief, Stay, Transfer } from "./brief.js";
import { type Daylight, daylightOn, typicalDate } from "./daylight.js";
import type { When } from "./hours.js";
import { downToMark, type Mobility, upToMark } from "./travel.js";

/** A stretch of a day in one area, and its limits. Times are minutes from midnight in the day's zone. */
export interface Frame {
  when: When;
  daylight: Daylight;
  /** How far the area's clocks are ahead of the day's, on a day trip into another zone. */
  clocksAhead: number;
  /** Where it starts and ends. */
  origin: Point;
  mobility: Mobility;
  from: number;
  /** Earlier than `from` when the party could get up for something that happens only at dawn. */
  earliest: number;
  until: number;
  /** When the party is back, unless something unmissable keeps it out. */
  bedtime: number;
  /** Ordinary sights end by then, which leaves the evening to dinner and to what belongs there. */
  sightsUntil: number;
  /** Minutes of visiting and travelling. */
  maxLoad: number;
  mealTimes: { lunch: number; dinner: number };
}

/** The part of a journey between towns that falls on one day. */
export interface Journey {
  transfer: Transfer;
  from: Stay;
  start: number;
  end: number;
  /** The departure by the clocks of the town left, when those differ from the day's. */
  localStart: number | null;
}

export interface TripDay {
  index: number;
  stay: Stay;
  timeZone: string;
  journey: Journey | null;
  /** Neither a journey, an arrival nor a departure cuts it. */
  whole: boolean;
  frame: Frame;
}

const PACES = {
  relaxed: { from: 570, sightsUntil: 1080, bedtime: 1320, maxLoad: 350 },
  gentle: { from: 540, sightsUntil: 1080, bedtime: 1275, maxLoad: 430 },
  usual: { from: 525, sightsUntil: 1125, bedtime: 1365, maxLoad: 530 },
  packed: { from: 480, sightsUntil: 1200, bedtime: 1410, maxLoad: 700 },
};
const DAWN = 270;
const LATE_START = 630;
const CHILDREN_DINNER = 1140;
const DAY = 1440;
/** Sitting in a car tires less than sightseeing, so driving country allows a longer day. */
const DRIVING_ALLOWANCE = 90;
const SETTLE_IN_MINUTES = 20;
const LANDING_MINUTES = 75;
const CHECK_IN_MINUTES = 150;
const STATION_MINUTES = 60;

export function layOutDays(brief: Brief): TripDay[] {
  const total = brief.stays.reduce((sum, stay) => sum + stay.days, 0);
  const days: TripDay[] = [];
  brief.stays.forEach((stay, position) => {
    const legs = journeyLegs(stay, brief.stays[position - 1], whenOf(brief, days.length), brief.trip);
    for (let day = 0; day < stay.days; day++) {
      const { journey = null, timeZone = stay.town.timeZone } = legs[day] ?? {};
      const usual = usualFrame(stay, whenOf(brief, days.length), brief.trip);
      const free = freeTime(usual, stay, journey, brief.trip, { first: !days.length, last: days.length === total - 1 });
      const whole = !journey && free.from === usual.from && free.until >= usual.bedtime;
      days.push({
        index: days.length,
        stay,
        timeZone,
        journey,
        whole,
        frame: cut(usual, free, journey),
      });
    }
  });
  return days;
}

/** How far `other` is ahead of `zone` at noon on a date. */
export function clocksAhead(other: string, zone: string, date: string): number {
  if (other === zone) return 0;
  const noon = instantOf(date, 720, zone);
  return utcOffsetMinutes(other, noon) - utcOffsetMinutes(zone, noon);
}

function whenOf({ trip, today }: Brief, index: number): When {
  const date = trip.startDate && addDays(trip.startDate, index);
  return { date, month: date ? monthOf(date) : trip.month, today };
}

function usualFrame({ town, base }: Stay, when: When, trip: Trip): Frame {
  const slow = trip.children || trip.limitedWalking;
  const pace = PACES[trip.pace ?? (slow ? "gentle" : "usual")];
  const from = trip.lateStart ? LATE_START : pace.from;
  // Children eat as early as a late-dining town allows.
  const dinner = trip.children
    ? Math.min(town.meals.dinner, Math.max(CHILDREN_DINNER, town.meals.dinner - 60))
    : town.meals.dinner;
  const bedtime = Math.min(
    DAY - 5,
    Math.max((trip.children ? PACES.gentle : pace).bedtime, dinner + (slow ? 110 : 180)),
  );
  const mode = trip.limitedWalking && town.around.mode === "transit" ? "taxi" : town.around.mode;
  return {
    when,
    daylight: daylightOn(typicalDate(when, town.lat), town, town.timeZone),
    clocksAhead: 0,
    origin: base,
    mobility: { mode, kmh: town.around.kmh, slow },
    from,
    earliest: DAWN,
    until: trip.children ? bedtime : DAY - 5,
    bedtime,
    sightsUntil: Math.max(pace.sightsUntil, dinner - 60),
    maxLoad: pace.maxLoad + (mode === "car" ? DRIVING_ALLOWANCE : 0),
    mealTimes: { ...town.meals, dinner },
  };
}

function freeTime(
  usual: Frame,
  { town }: Stay,
  journey: Journey | null,
  trip: Trip,
  day: { first: boolean; last: boolean },
) {
  const overland = trip.transport !== null && trip.days !== 1;
  let { earliest, until } = usual;
  if (journey) earliest = journey.end + SETTLE_IN_MINUTES;
  if (day.first && trip.arrivalTime) {
    earliest = Math.max(
      earliest,
      toMinutes(trip.arrivalTime) + (overland ? STATION_MINUTES : LANDING_MINUTES + town.arrive.minutes),
    );
  }
  if (day.last && trip.departureTime) {
    const leaves = toMinutes(trip.departureTime);
    // A layover that ends before it starts runs past midnight.
    const overnight = day.first && trip.arrivalTime !== null && trip.departureTime <= trip.arrivalTime;
    until = Math.min(
      until,
      leaves + (overnight ? DAY : 0) - (overland ? STATION_MINUTES : CHECK_IN_MINUTES + town.arrive.minutes),
    );
  }
  return { earliest: upToMark(earliest), from: Math.max(usual.from, upToMark(earliest)), until: downToMark(until) };
}

function cut(usual: Frame, free: Pick<Frame, "earliest" | "from" | "until">, journey: Journey | null): Frame {
  const tiring = journey ? (journey.end - journey.start) * 0.6 : 0;

  return {
    ...usual,
    ...free,
    earliest: free.until > free.from ? free.earliest : free.from,
    until: Math.max(free.from, free.until),
    bedtime: Math.min(usual.bedtime, free.until),
    maxLoad: Math.max(120, usual.maxLoad - tiring),
  };
}

/** A journey that lands after midnight fills its first day by the clocks left behind, and ends on a later one. */
function journeyLegs(
  stay: Stay,
  from: Stay | undefined,
  when: When,
  trip: Trip,
): { journey: Journey; timeZone: string }[] {
  const transfer = stay.arrival;
  if (!transfer || !from) return [];
  const [zone, zoneLeft] = [stay.town.timeZone, from.town.timeZone];
  const ahead = clocksAhead(zone, zoneLeft, typicalDate(when, stay.town.lat));
  const usualStart = trip.lateStart ? 600 : trip.pace === "relaxed" ? 570 : 510;
  const localStart = Math.max(transfer.minutes > 360 ? 450 : usualStart, -ahead);
  const end = localStart + ahead + transfer.minutes;
  const leg = (start: number, end: number, timeZone: string, localStart: number | null = null) => ({
    journey: { transfer, from, start, end: Math.min(end, DAY), localStart },
    timeZone,
  });
  if (end <= DAY) return [leg(localStart + ahead, end, zone, ahead ? localStart : null)];
  // The two clocks change over at midnight, or just before landing if that comes first, so that no hour is counted twice.
  const changeOver = Math.min(DAY, localStart + transfer.minutes - 30);
  const later = Array.from({ length: Math.ceil(end / DAY) - 1 }, (_, day) => DAY * (day + 1));
  const rest = later.map((midnight) => leg(Math.max(0, changeOver + ahead - midnight), end - midnight, zone));
  return [leg(localStart, changeOver, zoneLeft), ...rest];
}
