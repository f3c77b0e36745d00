import { toMinutes, toTime } from "../../../core/clock.js";
import { UNTIL, WEEKDAY } from "../../../parse/calendar-words.js";
import { phrases, type Span } from "../../../parse/patterns.js";
import { LASTS, minutesIn } from "../../../parse/time.js";
import { RETURNS_CAR } from "./places/cues.js";
import { addressOf } from "./places/names.js";
import type { Scene } from "./sights.js";
import type { Hours } from "./times.js";

const ARRIVES = phrases`
  land(s, ing)?, touch(es, ing)? ?down, arriv\w+, (get, gets, getting, fly, flying, flights?) in(to)?, dock(s, ing)?, in port, (start, begin)(n?ing)? (in, at, from)
`;
const LEAVES = phrases`
  leav\w+, depart\w*, (fly, flies, flying, flight, train) (\w+ )?(home, out, back), (next, onward, return, connecting) flight,
  tak(e, es, ing) off, back (on board, on the ship, at the airport), all aboard, sails?, out (at, of, from), (end, finish)\w* (in, at),
  (home, back) from, (out, home, back) (on )?${WEEKDAY}
`;
const SHIP = phrases`(?<!(river, dinner, canal, sunset, harbou?r, boat) )cruise( ship)?, ship, all aboard, port day, shore excursion, in port`;
const LAYOVER = phrases`lay ?over, stop ?over, (in, hours?) transit, between flights, hour connection`;
const LOOP = phrases`loop, circular, ${RETURNS_CAR}, (start, begin)\w* and (end, finish)\w*`;
const BOTH_WAYS = phrases`(in and out of, round ?trip (from, to), to and from, ${LOOP}( (in, at, from))?) (the )?$`;
const LAYOVER_START = "09:00";
/** The two ends of "Friday noon to Monday 6pm", with @ for the time. */
const OPENS_DAYS = phrases`${WEEKDAY} (at )?@${UNTIL}${WEEKDAY}`;
const CLOSES_DAYS = phrases`${WEEKDAY}( \S+){0,2}${UNTIL}${WEEKDAY} (at )?@`;
const DAY_PARTS: Record<string, string> = { morning: "10:00", afternoon: "15:00", evening: "19:00", night: "21:00" };
const DAY_PART = phrases`(?<=${WEEKDAY} )(${Object.keys(DAY_PARTS).join("|")})`;

/** Where and when the trip begins and ends. A day in port or between flights `isOneDay`. */
export function readEnds({ text, cast }: Scene, times: Hours[], hasLength: boolean) {
  const cueOf = (span: Span, reach = /.*$/) => {
    if (OPENS_DAYS.test(text.around(span))) return "arrives";
    if (CLOSES_DAYS.test(text.around(span))) return "leaves";
    const lead = String(
      reach.exec(text.lower.slice(Math.max(text.sentenceOf(span).start, span.start - 70), span.start)),
    );
    const [arrives = -1, leaves = -1] = [ARRIVES, LEAVES].map((cue) => text.find(cue, lead).at(-1)?.end);
    if (arrives !== leaves) return arrives > leaves ? "arrives" : "leaves";
    return /^ (flight|train) (home|back|out)|^ departure/.test(text.after(span)) ? "leaves" : undefined;
  };
  const gateways = cast.filter(({ role, gateway }) => role === "gateway" || (gateway && role === "destination"));
  const endAt = (cue: string) => {
    const mention = gateways.find((each) => BOTH_WAYS.test(text.before(each)) || (cueOf(each) ?? "arrives") === cue);
    return mention && (mention.gateway ?? mention.place.name);
  };
  const isShip = (times.length > 0 || /\b(dock|port|stop|shore)/.test(text.lower)) && text.has(SHIP);
  const isCall = (text.has(LAYOVER) || isShip) && !hasLength;
  const hours = isCall ? (minutesIn(text.take(LASTS, ({ text }) => !/min/.test(text))[0]?.text ?? "") ?? 0) / 60 : 0;

  let [arrival, departure] = ["arrives", "leaves"].map((cue) => {
    const time = times.find((each) => cueOf(each) === cue);
    // In "we land on Friday and have Saturday night free" the cue is not the night's.
    const part = text.find(DAY_PART, text.unexplained).find((each) => cueOf(each, /(?:(?! and )[^,])*$/) === cue);
    // With no weekday before it, "leaving on Friday night" is from home.
    if (time || !part || (cue === "leaves" && !WEEKDAY.test(text.lower.slice(0, part.start - 10)))) return time;
    const from = DAY_PARTS[part.text] ?? "";
    text.assume(part, from);
    return { ...part, from, to: undefined, isBare: false };
  });
  if (isCall) {
    const others = times.filter((time) => !time.isBare && !cueOf(time));
    [arrival, departure] = [arrival ?? others.shift(), departure ?? others.shift()];
  }
  const usedTimes = [arrival ?? [], departure ?? []].flat();
  text.claim(...usedTimes);
  const byTrain = (time?: Hours) => time && /\b(train|eurostar)\b(?!.*\b(fl[iy]|land))/.test(text.before(time));
  const by = (time?: Hours) => (isShip ? "cruise port" : byTrain(time) ? "train station" : null);
  const later = (time: string, sign: number) =>
    toTime(Math.min(1439, Math.max(0, toMinutes(time) + sign * hours * 60)));
  const leaves = departure?.from ?? (isCall ? arrival?.to : undefined);
  const arrives = arrival?.from ?? (hours ? (leaves ? later(leaves, -1) : LAYOVER_START) : null);
  const [layover] = text.find(LAYOVER);
  if (layover && hours && !arrival && !leaves) text.assume(layover, `${arrives}–${later(LAYOVER_START, 1)}`);
  text.has(ARRIVES);
  text.has(LEAVES);

  const home = cast.find(({ role, standing }) => role === "origin" && standing !== "sight" && standing !== "unknown");
  return {
    origin: home ? addressOf(home.place) : null,
    arriveAt: endAt("arrives") ?? (arrives || isCall ? by(arrival) : null),
    leaveFrom: endAt("leaves") ?? (leaves || isCall ? by(departure) : null),
    loop: text.has(LOOP),
    arrivalTime: arrives,
    departureTime: leaves ?? (hours && arrives ? later(arrives, 1) : null),
    isOneDay: isCall && hours < 24,
    usedTimes,
  };
}
