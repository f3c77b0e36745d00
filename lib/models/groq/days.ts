import { weekdayOf } from "../../core/calendar.js";
import { DAY_MINUTES, toMinutes, toTime } from "../../core/clock.js";
import { placeIn, placesOf, TRANSFER_MODES } from "../../core/destination.js";
import { distanceKm } from "../../core/geo.js";
import { namedExactly } from "../../core/names.js";
import type { Place } from "../../core/place.js";
import { fold } from "../../core/text.js";
import { LEG_MODES } from "../../core/timetable.js";
import { NAMED_REACH_KM } from "../../places/finds.js";
import { closedWeekdays, openingOn } from "../../places/hours.js";
import type { ComposedDay, ComposedItem } from "../../plan/composed-items.js";
import type { Approach, Brief } from "../../planner/brief.js";
import type { TripDay } from "../../planner/days.js";
import { timeAtGateways, timeInTown } from "../../planner/ends.js";
import type { Way } from "../../planner/ways.js";
import { name } from "./facts.js";
import { WEEKDAYS } from "./plan-view.js";
import type { PlanFields } from "./protocol.js";

// The days that a model composes: as it is shown them, and as it sends them back.

const MODES = [...LEG_MODES, ...TRANSFER_MODES, "ski"] as const;
const MOST_ITEMS = 14;
const MOST_OTHER_HOURS = 3;
const USUAL_MINUTES = 60;

/** What the traveller has fixed, by the ids that the model is shown. */
const fixedOn = ({ fixed }: TripDay) =>
  new Map(fixed.filter(({ start }) => start !== null).map((each, position) => [`f${position + 1}`, each]));

export function describeDay(day: TripDay, brief: Brief): string {
  const { index, stay, journey, part } = day;
  const { date, month } = part.when;
  const ahead = day.before?.part.clocksAhead;
  const facts = [
    `Day ${index + 1}${date ? `, ${weekdayName(weekdayOf(date))} ${date}` : ""}, ${stay.town.name}`,
    !index && describeArrival(brief),
    index + 1 === brief.trip.days && describeDeparture(brief),
    index > 0 &&
      !journey &&
      part.earliest >= part.from &&
      part.from < part.until &&
      `start no earlier than ${toTime(part.from)}`,
    journey &&
      `"go" is the journey from ${journey.from.town.name}, ${journey.end - journey.start} min by ${journey.transfer.mode}${stay.booked ? `, booked, from ${toTime(journey.start)}` : journey.transfer.verified ? "" : " at a guess"}`,
    ahead && `clocks go ${ahead > 0 ? "back" : "forward"} ${Math.abs(ahead)} min on the way, so give local times`,
    month && (!index || journey) && `first light ${toTime(part.daylight.dawn)}, sunset ${toTime(part.daylight.sunset)}`,
    part.wet.length > 0 && `heavy rain ${part.wet.map((span) => span.map(toTime).join("-")).join(", ")}`,
    ...[...fixedOn(day)].map(
      ([id, { start, minutes, busy, place, meal }]) =>
        `${id} is fixed, ${toTime(start ?? 0)}${busy === null ? `, ${meal ?? "booked"} at` : `-${toTime((start ?? 0) + minutes)}`} ${[busy, place?.name].filter(Boolean).join(" at ")}`,
    ),
  ];
  return facts.filter(Boolean).join("; ");
}

function describeArrival(brief: Brief): string {
  const { trip, ends, approach } = brief;
  const { outside } = timeAtGateways(brief);
  if (outside === null) return approach.out ? `they come from ${trip.origin}, ${roughly(approach.out)}` : "";
  const { name, kind, minutes } = ends.arrival;
  return `they arrive at ${trip.arrivalTime} (${name || kind}) and are outside by ${toTime(outside)}; if the way to town takes ${minutes} min, their day starts at ${toTime(timeInTown(brief).from)}`;
}

function describeDeparture(brief: Brief): string {
  const { trip, ends, approach } = brief;
  const { due } = timeAtGateways(brief);
  if (due === null) return approach.home ? `they go home to ${trip.origin}, ${roughly(approach.home)}` : "";
  const { name, kind, minutes } = ends.departure;
  return `they leave at ${trip.departureTime} (${name || kind}) and must be there by ${toTime(due)}; if the way takes ${minutes} min, they set off by ${toTime(timeInTown(brief).until)}`;
}

const roughly = ({ mode, minutes }: Approach) => `perhaps ${minutes} min by ${mode}`;
const weekdayName = (weekday: number) => WEEKDAYS[weekday]?.slice(0, 3);

/** Its commonest hours on these days, and the days on which they differ or it is shut. */
export function describeHours(place: Place, days: TripDay[]): string {
  const known = days.flatMap(({ index, part }) => {
    const open = openingOn(place, part.when)?.open;
    return open
      ? {
          day: index + 1,
          text: open
            .map(([from, to]) => (to - from >= DAY_MINUTES ? "any hour" : `${clock(from)}-${clock(to)}`))
            .join(","),
        }
      : [];
  });
  const texts = known.map(({ text }) => text).filter(Boolean);
  const [usual] = texts.toSorted(
    (a, b) => texts.filter((text) => text === b).length - texts.filter((text) => text === a).length,
  );
  const shut = known.filter(({ text }) => !text).map(({ day }) => day);
  const { date, month } = days[0]?.part.when ?? {};
  const weekdays = days.length && !date ? closedWeekdays(place, month ?? null).map(weekdayName) : [];
  const others = known.filter(({ text }) => text && text !== usual).map(({ day, text }) => `day ${day} ${text}`);
  return [
    usual,
    ...others.slice(0, MOST_OTHER_HOURS),
    shut.length && `shut day ${shut}`,
    weekdays.length && `shut ${weekdays}`,
  ]
    .filter(Boolean)
    .join(", ");
}

const clock = (minutes: number) => toTime(minutes).replace(/^0|:00$/g, "");

/** Such as "bus 40". */
function toWay(text: string | null): Way | null {
  const said = text?.toLowerCase().replace("lift", "transit");
  const mode = MODES.find((each) => said?.includes(each));
  const minutes = Number(/\d+/.exec(text ?? "")?.[0]);
  return mode && minutes >= 0 && minutes <= DAY_MINUTES ? { mode, minutes } : null;
}

function isNear(place: Place, { stay, journey }: TripDay): boolean {
  return [stay, journey?.from ?? stay].some(({ town }) => distanceKm(place, town) <= NAMED_REACH_KM);
}

function isOfTheDay(place: Place, day: TripDay): boolean {
  return isNear(place, day) || [day.stay, day.journey?.from ?? day.stay].some(({ town }) => placeIn(town, place.id));
}

/** An id that the model made up, or one of another town's, costs its item. */
export function toDays(sent: PlanFields["days"], days: TripDay[], candidates: Map<string, Place>): ComposedDay[] {
  // A model that is given days 2 and 3 may call them 1 and 2.
  const isRenumbered = sent.length === days.length && sent.every(({ day }, turn) => day === turn + 1);
  return days.flatMap((day, position) => {
    const composed = isRenumbered ? sent[position] : sent.find((each) => each.day === day.index + 1);
    if (!composed) return [];
    const fixed = fixedOn(day);
    // A place that is written out by name has its hours checked all the same.
    const known = [...placesOf(day.stay.town), ...candidates.values()].filter((place) => isNear(place, day));
    const candidate = (id: string | null) => {
      const place = candidates.get(id ?? "");
      return place && isOfTheDay(place, day) ? place : undefined;
    };
    const leaves = composed.items.findIndex(({ what }) => what.toLowerCase() === "go");
    const items = composed.items
      .slice(0, MOST_ITEMS)
      .flatMap(({ what, near, at, minutes, kind, way, why }, turn): ComposedItem[] => {
        const ahead = (turn <= leaves && day.before?.part.clocksAhead) || 0;
        const id = what.toLowerCase().replace(/^([prf]\d+) .*/, "$1");
        // A quarter is also known by the names of what is in it.
        const named = namedExactly(what, known).find(
          (each) => each.category !== "neighbourhood" || fold(each.name) === fold(what),
        );
        const [place, start] = [candidate(id) ?? named, fixed.get(id)?.start];
        const beside = near === "base" ? ("base" as const) : (candidate(near) ?? fixed.get(near ?? "")?.place ?? null);
        const own = /^[prf]\d+$/.test(id) ? undefined : { own: name(what), near: beside };
        const subject = id === "go" ? "journey" : (place ?? (typeof start === "number" ? { fixedAt: start } : own));
        const length = Math.min(DAY_MINUTES, minutes ?? place?.visitMinutes ?? USUAL_MINUTES);
        return subject
          ? [
              {
                what: subject,
                at: at ? Math.max(0, Math.min(DAY_MINUTES, toMinutes(at) - ahead)) : null,
                minutes: length,
                kind,
                way: toWay(way),
                why,
              },
            ]
          : [];
      });
    return { index: day.index, items, back: toWay(composed.back), note: composed.note };
  });
}
