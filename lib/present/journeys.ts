import { DAY_MINUTES, toTime } from "../core/clock.js";
import type { Stop } from "../core/result.js";
import { NO_LEG, type TimedTransfer } from "../core/timetable.js";
import { aheadOn } from "../planner/daylight.js";
import { needsNoTicket } from "../planner/ways.js";
import { type Showing, sentences } from "./showing.js";
import { baseStop, lineFor, type Placed } from "./stops.js";

/** A transfer as it is shown on its own day, and on each later day that it runs into. */
export function presentTransfer(placed: Placed<TimedTransfer>, show: Showing): Stop[] {
  const { stop, day, timetable } = placed;
  const { words, plan } = show;
  const { mode, verified, start, end } = stop;
  const transfer = { mode, minutes: end - start, verified };
  const shown = { ...baseStop(placed), name: words.transfer(mode, stop.from, stop.name), transfer };
  if (stop.id === "out" && !verified) return [{ ...shown, note: words.transferUnverified }];
  if (stop.id !== "journey" || !day.journey) return [shown];

  const [from, to] = [day.journey.from.town, day.stay.town];
  const [leaves, arrives] = [
    start + aheadOn(day.part.when, from.timeZone, timetable.timeZone),
    end + aheadOn(day.part.when, to.timeZone, timetable.timeZone),
  ];
  const daysLater = arrives > 0 ? Math.ceil(arrives / DAY_MINUTES) - 1 : Math.floor(arrives / DAY_MINUTES);
  const isPlain = leaves === start && arrives === end && start >= 0 && end <= DAY_MINUTES;
  const [{ booked }, line] = [day.stay, lineFor(placed, plan)];
  const whole = {
    ...shown,
    ...(!isPlain && { local: { start: toTime(leaves), end: toTime(arrives), timeZone: from.timeZone, daysLater } }),
    ...(booked && { pinned: true }),
    note: sentences(
      booked &&
        words.bookedJourney(
          day.journey.transfer.mode,
          toTime(booked.leaves),
          booked.arrives === null ? null : toTime(booked.arrives),
        ),
      !isPlain && words.otherZone(toTime(leaves), from.name, toTime(arrives), to.name, daysLater),
      line || (!booked && day.journey.transfer.mode === mode && day.journey.transfer.note),
      verified || booked || line ? !(line && needsNoTicket(mode)) && words.doorToDoor : words.transferUnverified,
    ),
  };

  // Each day shows the part that falls between its own midnights, so that no instant is on two days.
  const pieces: Stop[] = [];
  for (let [later, shownUntil] = [0, start]; shownUntil < end && plan.days[day.index + later]; later++) {
    const midnight =
      later * DAY_MINUTES - aheadOn(day.part.when, plan.days[day.index + later]?.timeZone ?? "", timetable.timeZone);
    const nextZone = plan.days[day.index + later + 1]?.timeZone ?? to.timeZone;
    const nextMidnight = (later + 1) * DAY_MINUTES - aheadOn(day.part.when, nextZone, timetable.timeZone);
    // A journey that ends on the next day where it lands is shown there too, however briefly.
    const changeOver = daysLater > later ? Math.max(nextMidnight, Math.min(midnight + DAY_MINUTES, end - 30)) : end;
    const until = Math.min(end, midnight + DAY_MINUTES, Math.max(changeOver, shownUntil + 5));
    const times = {
      start: toTime(Math.max(0, Math.min(DAY_MINUTES, shownUntil - midnight))),
      end: toTime(Math.max(0, until - midnight)),
    };
    const rest = {
      id: `${whole.id}-${later + 1}`,
      travel: NO_LEG,
      note: "",
      transfer: { ...transfer, continued: true },
    };
    pieces.push({ ...whole, ...times, ...(later > 0 && rest) });
    shownUntil = Math.max(shownUntil, until);
  }
  return pieces;
}
