import { toMinutes, toTime } from "../../../core/clock.js";
import type { Span } from "./clauses.js";
import { COUNT, toNumber } from "./numbers.js";
import { phrases } from "./patterns.js";
import type { Match, Text } from "./text.js";

export interface ClockTime extends Span {
  /** `HH:MM`. */
  time: string | null;
}

interface Times {
  first: ClockTime | undefined;
  arrivalTime: string | null;
  departureTime: string | null;
  isLayover: boolean;
}

const TIME = phrases`
  (?<hour>1[0-2], 0?\d)([:.](?<minute>[0-5]\d))?\s?(?<half>[ap])\.?m,
  (?<hour24>2[0-3], [01]?\d)[:h](?<minute24>[0-5]\d), noon, midday, midnight
`;
const ARRIVES = phrases`land(s, ing)?, arriv\w+, (get, gets, getting, fly, flying) in(to)?, dock(s, ing)?`;
const LEAVES = phrases`
  leav\w+, depart\w*, (fly, flies, flying, flight, train) (\w+ )?(home, out, back),
  (next, onward, return, connecting) flight, tak(e, es, ing) off, back (on board, at the airport), sails?, out at
`;
const LAYOVER = phrases`
  lay ?over, stop ?over, (in, hours?) transit, between flights, (cruise, ship) (docks, stops, calls), port day,
  shore excursion, hour connection
`;
const HOURS = phrases`(?<hours>${COUNT}) ?(hours?, hrs?, h)`;

/** When the traveller lands and leaves. A layover's hours give one from the other. */
export function readTimes(text: Text): Times {
  const times = text.take(TIME);
  const labelled = (cue: RegExp, other: RegExp) =>
    times.find((time) => {
      const lead = text.lower.slice(Math.max(0, time.start - 60), time.start);
      return (text.find(cue, lead).at(-1)?.end ?? -1) > (text.find(other, lead).at(-1)?.end ?? -1);
    });
  let [arrival, departure] = [labelled(ARRIVES, LEAVES), labelled(LEAVES, ARRIVES)];
  const hours = LAYOVER.test(text.unread) ? toNumber(text.find(HOURS)[0]?.groups.hours ?? "0") : null;
  const isLayover = hours !== null && hours < 24 && !/\b(\d|two|three)[ -](days?|nights?)\b/.test(text.unread);
  if (isLayover) {
    arrival ??= times.find((time) => time !== departure);
    departure ??= times.find((time) => time !== arrival);
  }
  const [arrivalTime, departureTime] = [clockTime(arrival, "00:00"), clockTime(departure, "23:59")];
  const first = times[0] && { ...times[0], time: clockTime(times[0], "00:00") };
  const ends = isLayover ? layoverTimes(text, arrivalTime, departureTime, hours) : { arrivalTime, departureTime };
  return { ...ends, first, isLayover };
}

function layoverTimes(text: Text, arrival: string | null, departure: string | null, hours: number) {
  const shifted = (time: string, by: number) => toTime(Math.min(1439, Math.max(0, toMinutes(time) + by * 60)));
  if (!hours) return { arrivalTime: arrival, departureTime: departure };
  const arrivalTime = arrival ?? (departure ? shifted(departure, -hours) : "09:00");
  if (!arrival && !departure) text.assumptions.push("Assumed that the layover starts at 09:00.");
  return { arrivalTime, departureTime: departure ?? shifted(arrivalTime, hours) };
}

function clockTime(match: Match | undefined, midnight: string): string | null {
  if (!match) return null;
  const { hour, minute = 0, half, hour24, minute24 } = match.groups;
  if (hour24) return toTime(Number(hour24) * 60 + Number(minute24));
  if (hour) return toTime(((Number(hour) % 12) + (half === "p" ? 12 : 0)) * 60 + Number(minute));
  return match.text === "midnight" ? midnight : "12:00";
}
