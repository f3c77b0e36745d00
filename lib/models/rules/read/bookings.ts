import { DAY_MINUTES, toMinutes, toTime } from "../../../core/clock.js";
import { fold } from "../../../core/text.js";
import { DAY_PART, UNTIL } from "../../../parse/calendar-words.js";
import { COUNT } from "../../../parse/numbers.js";
import { fragment, type Match, phrases } from "../../../parse/patterns.js";
import { LASTS, minutesIn } from "../../../parse/time.js";
import type { Passage } from "./passage.js";
import { type Calendar, daysOf, fromTo } from "./plan-days.js";
import { dayWith, isNamed, type Loose, type Order, type Request } from "./requests.js";

const NAP = phrases`naps?, nap ?time, siestas?`;
export const BUSY = phrases`
  wedding( (reception, ceremony))?, conference, congress, convention, (work , business )?(meetings?, calls?),
  (?<=(i, we, am, are, be, ha(ve, s) to, need to, have) )work(ing)?(?! out), workshop, seminar, training, classes, lessons?, lectures?,
  interview, exam, appointment, graduation, funeral, (birthday , (?<=\ba ))party(?! of), reunion, ${NAP},
  (?<=(am, are, be) )(busy, tied up, unavailable, not (free, available))
`;
export const BOOKED = fragment`
  tickets?, (pre ?)?book(ed, ings?), reserv(ed, ations?), (timed )?entry, (time )?slot, table, seats, passes
`;
const OCCASION = phrases`${BOOKED}, tour, show, concert, match, game, class, lunch, dinner, brunch`;
const MODE = fragment`train, flight, bus, coach, ferry`;
/** These are the trip's own ends and lodging. */
const NOT_A_BOOKING = phrases`
  ${MODE}s?, plane, fly\w*, land\w*, arriv\w+, depart\w*, ship, docks?, hotel, airbnb, hostel, room, check (in, out), car, booked ${COUNT} (days, nights, weeks?),
  not(?! free, \savailable), no, if, whether, should, need to, sold out, fully booked
`;
const HAS_APPOINTMENT = phrases`^(i, we) have (an? )?(?<what>(?!(to, free, time, only, from, the)\b)[a-z]+)(?=.*@)`;
const JOURNEY = phrases`(?<way>${MODE}, fly, flying)\b.*? (between, to (?<to>(?!the\b)\p{L}+))`;
const AROUND_NAME = fragment`
  i, we, he, she, they, it, am, are, is, was, will, be, have, has, hold, got, bought, made, already, also, just, now, there, an?, the,
  our, my, for, to, at, on, in, from, and, all, day, see, visit, ${COUNT}, people, of us, ${BOOKED}, lunch, dinner, brunch,
  ${DAY_PART}, night, pin, starts?, moved, instead
`;
const NAME_EDGES = new RegExp(fragment`^(\W*\b${AROUND_NAME}\b)*\W*, (\W+${AROUND_NAME}\b)*[\s,:(]*$`, "gi");
const DAILY = phrases`(every, each) (\w*day, ${DAY_PART}), daily, ${DAY_PART}s, a day`;
const VENUE = /\b(?:at|in) (?:the )?(?<venue>\p{Lu}[^\s,]*(?: (?:(?:de|di|del|of|la) )?\p{Lu}[^\s,]*)*)/u;

type Stretch = [from: string, to: string];
const PARTS: [RegExp, Stretch][] = [
  [phrases`mornings?`, ["08:00", "13:00"]],
  [NAP, ["13:00", "15:00"]],
  [phrases`afternoons?`, ["13:00", "18:00"]],
  [phrases`evenings?, night, tonight, party, dinner`, ["18:00", "23:00"]],
];
const WHOLE_DAY: Stretch = ["08:00", "23:00"];
const WORKING_DAY: Stretch = ["09:00", "17:00"];
const MEAL_TIMES = { lunch: "13:00", dinner: "20:00" };
const USUAL_MINUTES = 120;

/** A booking, busy hours or a journey's time. `isTown` tells a town's name from a venue's. */
export function readBooking(request: Request, text: Passage, isTown: (name: string) => boolean): Order | undefined {
  const words = request.words.toLowerCase();
  const journey = new RegExp(JOURNEY, "iu").exec(request.words)?.groups;
  if (journey && request.hours.length) return readJourney(request, journey);
  if (NOT_A_BOOKING.test(words)) return undefined;
  const isTimed = request.days.length + request.hours.length > 0;
  const own = request.hours[0]?.to && !OCCASION.test(words) ? HAS_APPOINTMENT.exec(words)?.groups?.what : undefined;
  const isBusy = !/\b(booked|tickets?|meeting .*for (lunch|dinner))\b/.test(words);
  const label = isBusy ? (BUSY.exec(words)?.[0] ?? own) : undefined;
  if (label && (isTimed || DAILY.test(words) || NAP.test(label))) return readBusy(request, label, text, isTown);

  const untimed = request.words.replace(LASTS, "").replace(/\bmeeting(?= .*for (lunch|dinner))/i, "with");
  const place = untimed
    .split(/[@#]/)
    .map((part) => part.replace(NAME_EDGES, ""))
    .find(Boolean);
  const isBooked =
    OCCASION.test(words) || /^(pin|book)\b/.test(words) || /^[^@#]+ (at # on @|on @,? at #)$/.test(words);
  if (!place || !isTimed || !isBooked || isTown(place) || place.split(" ").length > 7) return undefined;
  const [hours] = request.hours;
  const isMeal = /\b(lunch|dinner|brunch|table|restaurant)\b/.test(words) && !/\b(cruise|show|tour)\b/.test(words);
  const meal = isMeal && ((hours ? hours.from < "16:00" : /unch\b/.test(words)) ? "lunch" : "dinner");
  const at = hours?.from ?? (meal ? MEAL_TIMES[meal] : undefined);
  if (!at && !phrases`${BOOKED}`.test(words)) return undefined;
  if (at && !hours) text.assume(request, at);
  const minutes = hours?.to ? toMinutes(hours.to) - toMinutes(hours.from) : minutesIn(words);
  return {
    request,
    name: place,
    commands(calendar) {
      const [name] = request.days;
      const [day] = name ? daysOf(name, calendar) : [calendar.length === 1 ? 1 : dayWith(place, calendar)];
      if (name ? !day : !day && meal) return [];
      if (!day || !at) return [{ op: "add", place, day, at }];
      const title = meal && place.startsWith("with ") ? `${capitalised(meal)} ${place}` : place;
      return [{ op: "pin", place: title, day, at, minutes, meal: meal || null }];
    },
  };
}

function readJourney(request: Request, { way = "", to }: Match["groups"]): Order {
  const [first, second] = request.hours;
  const goal = fold(request.words).split(" to ")[1] ?? "";
  const mode = fold(way).replace("coach", "bus").replace(/^fl.*/, "flight");
  return {
    request,
    isJourney: true,
    commands(calendar, towns) {
      const town = towns.slice(1).find((name) => (to ? goal.startsWith(fold(name)) : !towns[2]));
      const [day] = request.days.flatMap((name) => daysOf(name, calendar));
      const isTimed = town && !/^[^#]*\b(land|arriv|gets? in)/.test(request.words);
      return isTimed
        ? [{ op: "travel", to: town, at: first?.from, arrives: first?.to ?? second?.from, day, mode }]
        : [];
    },
  };
}

function readBusy(request: Request, word: string, text: Passage, isTown: (name: string) => boolean): Order {
  const words = text.words(request);
  const label = capitalised(
    word.replace(/^(tied|un|not ).*/, "busy").replace(/(?<=^work)ing$|(?<=nap|ing|call|siesta)s$/, ""),
  );
  const venue = VENUE.exec(request.words)?.groups?.venue;
  const place = venue && !isTown(venue) ? venue : undefined;
  const isCorrection = /\b(ends|finishes|move[sd]?|now|changed?|instead|actually)\b/.test(words);
  return {
    request,
    name: place ?? "",
    commands(calendar) {
      const named = request.days.map((each) => daysOf(each, calendar));
      if (isCorrection && dayWith(label, calendar, "busy")) return corrected(request, label, named.flat(), calendar);
      const usual = /wedding|reunion|\b(all|whole) day/.test(words) ? WHOLE_DAY : WORKING_DAY;
      const [from, to] = stretchOf(request, text, usual);
      const isRange = phrases`@${UNTIL}@`.test(request.words);
      const days = isRange ? fromTo(named[0]?.[0] ?? 1, named[1]?.[0] ?? 0) : named.flat();
      const isDaily = DAILY.test(words) || calendar.length === 1 || /nap|siesta|work$|confer|class/i.test(label);
      return (isDaily && !named.length ? [null] : days).map((day) => ({ op: "block", day, from, to, label, place }));
    },
  };
}

/** Busy hours are freed by their label on every day, so all are set again. Those that move keep their length. */
function corrected({ hours, words }: Request, name: string, days: number[], { plan }: Calendar): Loose[] {
  const held = plan.flatMap(({ stops }, index) =>
    stops.filter((stop) => stop.kind === "busy" && isNamed(stop, name)).map((stop) => ({ ...stop, day: index + 1 })),
  );
  const blocks = held.map(({ name: label, day, start, end }) => {
    const isMeant = !held[1] || !days.length || days.includes(day);
    const { from = start, to } = (isMeant && hours.at(-1)) || {};
    const later = toTime(Math.min(DAY_MINUTES, toMinutes(from) + toMinutes(end) - toMinutes(start)));
    const times =
      /\b(ends|finishes) /.test(words) && from > start ? { from: start, to: from } : { from, to: to ?? later };
    return { op: "block", label, day: (!held[1] && days.at(-1)) || day, ...times };
  });
  return [{ op: "unblock", label: held[0]?.name }, ...blocks];
}

/** The hours that a request gives, with whatever it leaves out taken from the part of the day or else from `usual`. */
export function stretchOf(request: Request, text: Passage, usual: Stretch = WHOLE_DAY): Stretch {
  const [words, [hours, second]] = [text.words(request), request.hours];
  const end = hours?.to ?? second?.from;
  if (hours && end) return [hours.from, end];
  const [from, to] = PARTS.find(([part]) => part.test(words))?.[1] ?? usual;
  const lead = hours ? text.before(hours) : "";
  const minutes = minutesIn(words);
  const start = hours?.from ?? from;
  const isOpenEnded = !minutes && to > start && (!hours || /\b(from|after) $/.test(lead) || to === WHOLE_DAY[1]);
  const stretch: Stretch = /\b(until|till?|before) $/.test(lead)
    ? [from < start ? from : WHOLE_DAY[0], start]
    : [start, isOpenEnded ? to : toTime(Math.min(DAY_MINUTES, toMinutes(start) + (minutes ?? USUAL_MINUTES)))];
  if (!(hours && minutes)) text.assume(request, stretch.join("–"));
  return stretch;
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
