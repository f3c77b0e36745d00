import { phrases } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import type { Conversation } from "../../model.js";
import { addressOf } from "./places/names.js";
import type { Stated } from "./trip.js";

const TIME_NOW = phrases`
  what (time, day, date) is it, what is (the, today's) (\w+ )?(time, date)(?! (to, of)), (current, local) (time, date),
  ^time (now )?in, time (right )?now, time ?zone, time difference, hours (ahead, behind), what day is today
`;
const TIME_THEN = phrases`
  what time (is, will, would) (it, that, \d\w*),
  ^(what is , convert )?\d[\d:.]* ?([ap]m)? (\w+ ){1,4}(in, to)( \w+){1,3}\??$
`;
const COUNTS_DOWN = phrases`
  (how (long, many \w+), days, weeks, time) (is it, is there, are there, left, has it been, to go)? ?(until, till?,
  since, before), countdown
`;
const STARTS_TIMER = phrases`start (timing, (a, the, my) (timer, stopwatch, clock)), ^\W*(please )?time (my, me, this, our)`;
const READS_TIMER = phrases`
  how long (was (that, it, my, i), did (that, it, i, we, my \w+) (take, walk), has it been, have (i, we) been),
  stop (timing, the (timer, clock, stopwatch)), elapsed
`;

export function clockCall(
  { text, cast, places, trip, time }: Stated,
  conversation: Conversation,
): ToolCall | undefined {
  const call = (args: object): ToolCall => ({
    name: "clock",
    args: { place: null, other_place: null, moment: null, turns_ago: null, ...args },
  });
  if (STARTS_TIMER.test(text.lower)) return call({});
  const moment = COUNTS_DOWN.test(text.lower) && momentOf(text.lower, trip.startDate, conversation);
  if (moment) return call({ moment });
  if (READS_TIMER.test(text.lower)) {
    const started = conversation.turns.findLastIndex(({ question }) => STARTS_TIMER.test(question.toLowerCase()));
    return call({ turns_ago: started < 0 ? 1 : conversation.turns.length - started });
  }
  if (!TIME_NOW.test(text.lower) && !(time && TIME_THEN.test(text.lower))) return undefined;
  const named = cast.filter(({ standing, strength }) => standing !== "unknown" || strength > 0);
  // A time of day is on the clock of the place named right after it, or else just before it.
  const own =
    time &&
    (named.find((each) => /^ (in )?$/.test(text.between(time, each))) ?? named.findLast(({ end }) => end < time.start));
  const ordered = named.toSorted((a, b) => Number(b === own) - Number(a === own)).map(({ place }) => place);
  const isOfTrip = !named.length && /\b(there|difference|zone)\b/.test(text.lower);
  const [place = null, other = null] = (isOfTrip ? places : ordered).map(addressOf);
  return call({ place, other_place: other, moment: own ? time.from : null });
}

function momentOf(words: string, next: string | null, { today, trip }: Conversation): string | null {
  if (!next) return /\b(trip|holiday|vacation|leave|go|fly)\b/.test(words) ? trip.startDate : null;
  // A date with no year was read as its next occurrence.
  const looksBack = /\bsince\b/.test(words) && next > today && !/\d{4}/.test(words);
  return looksBack ? `${Number(next.slice(0, 4)) - 1}${next.slice(4)}` : next;
}
