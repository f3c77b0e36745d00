import type { DayTrip } from "../core/destination.js";
import { daylightOn, typicalDate } from "./daylight.js";
import { clocksAhead, type Frame, type TripDay } from "./frames.js";
import { upToMark } from "./travel.js";

/** Getting to the station, the pier or the car, and waiting there. */
const ACCESS_MINUTES = { train: 25, bus: 20, car: 10, ferry: 30, flight: 120 };
const EARLIEST_DEPARTURE = 330;
/** Back any later, and there is only dinner and the evening. */
const RESTING_MINUTES = 20;

/** One way, door to door. */
export function outingMinutes(trip: DayTrip): number {
  return upToMark(trip.minutes + ACCESS_MINUTES[trip.mode]);
}

/** The time that a day leaves at the far end of a day trip. The further it is, the earlier the start. */
export function outingFrame({ frame, timeZone, whole }: TripDay, trip: DayTrip): Frame {
  const oneWay = outingMinutes(trip);
  const early = Math.max(EARLIEST_DEPARTURE, frame.earliest, frame.from - upToMark(Math.max(0, oneWay - 45) * 0.8));
  const from = (whole ? early : frame.from) + oneWay;
  const date = typicalDate(frame.when, trip.lat);
  return {
    ...frame,
    daylight: daylightOn(date, trip, timeZone),
    clocksAhead: clocksAhead(trip.timeZone ?? timeZone, timeZone, date),
    origin: trip,
    mobility: { ...frame.mobility, mode: trip.around, kmh: null },
    from,
    earliest: from,
    until: frame.bedtime - oneWay,
    bedtime: frame.bedtime - oneWay,
    maxLoad: Math.max(300, frame.maxLoad - oneWay),
  };
}

/** What is left of the day in town, for a party that gets back at `returns` after `load` minutes of travel and visits. */
export function frameAfterOuting(frame: Frame, returns: number, load: number): Frame {
  const from = returns + RESTING_MINUTES;
  return {
    ...frame,
    from,
    earliest: from,
    until: Math.max(from, frame.until),
    maxLoad: Math.max(0, frame.maxLoad - load),
  };
}
