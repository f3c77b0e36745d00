import { monthOf, nextDates } from "../core/calendar.js";
import { toTime } from "../core/clock.js";
import { distanceKm } from "../core/geo.js";
import { namedBy, namedExactly } from "../core/names.js";
import type { Itinerary } from "../core/result.js";
import { visitsOf } from "../core/timetable.js";
import { placeById } from "../plan/brief.js";
import { plannedIn, townsOf } from "../plan/commands/find.js";
import { dateOf, hasComposedDays, isComposed, type PlanDay } from "../plan/plan.js";
import { type Omission, omissionsOf } from "../planner/unscheduled.js";
import type { Showing } from "./showing.js";

const PARK_KM = 25;

/** What was asked for and is not in the plan, each with the reason. */
export function presentOmissions(show: Showing): Itinerary["unscheduled"] {
  const { plan, facts, context, words } = show;
  const reasons = {
    days: words.noDayLeft,
    unknown: words.notInGuide,
    not_offered: words.notOfferedHere,
    no_time: words.noTime,
  };
  const isOutside = ({ day }: { day: number | null }) => day !== null && (day < 0 || day >= plan.days.length);
  const nameOf = (id: string) => placeById(id, townsOf(plan, facts), plan, facts.guide)?.name ?? id;
  const stranded = [
    ...plan.holds.filter(isOutside).map((hold) => ({ ...hold, label: nameOf(hold.place) })),
    ...plan.blocks.filter(isOutside),
  ];
  // A model may see a must-see in an item of its own, such as "Machu Picchu by the Sun Gate".
  const composed = plan.handedIn ? [] : plan.own.map(({ name }) => ({ name, aliases: [] }));
  const seen = plannedIn(plan, facts).map(({ place }) => place);
  const missed = omissionsOf(context, seen).filter(
    ({ name, why }) =>
      !namedBy(name, composed).length &&
      !isExplored(name, show) &&
      !(why === "no_time_there" && isStopover(name, show)),
  );
  const dropped = plan.dropped.filter(
    ({ name, why }) => why !== "no_time" || ![...seen, ...missed].some((each) => each.name === name),
  );
  return [
    ...dropped.map(({ name, why }) => ({ name, reason: reasons[why] })),
    ...stranded.map(({ label, day, start }) => ({
      name: label,
      reason: words.outsideTheTrip(dateOf(plan, day ?? 0), toTime(start ?? 0)),
    })),
    ...missedSeasons(show),
    ...missed.map((omission) => ({ name: omission.name, reason: reasonFor(omission, show) })),
  ];
}

/** A town that a model put on the route only to sleep in. */
function isStopover(town: string, { plan }: Showing): boolean {
  return hasComposedDays(plan) && plan.stays.some(({ name, days }) => name === town && days === 1);
}

/** A park is one point on the map, and a model's day on its trails may not pass it. */
function isExplored(name: string, { plan, context }: Showing): boolean {
  const place = context.wishes.mustSee.get(name);
  const isWithin = (day: PlanDay, index: number) =>
    place && isComposed(plan, index) && visitsOf(day).some((stop) => distanceKm(stop, place) < PARK_KM);
  return place?.category === "nature" && /\bpark\b/i.test(place.name) && plan.days.some(isWithin);
}

/** An interest that is a season's own name, such as cherry blossom, on a trip that falls outside it. */
function missedSeasons(show: Showing): Itinerary["unscheduled"] {
  const { brief, days, wishes } = show.context;
  const seasons = brief.stays.flatMap(({ town }) => town.seasons.map((season) => ({ ...season, aliases: [] })));
  return brief.trip.interests.flatMap((name) => {
    const meant = brief.trip.month && !wishes.mustSee.has(name) ? namedExactly(name, seasons) : [];
    const isOn = meant.some(({ months }) => days.some(({ part }) => months.includes(part.when.month ?? 0)));
    const dates = meant.flatMap((season) => season.dates ?? []);
    return isOn || !dates.length ? [] : { name, reason: reasonFor({ name, why: "out_of_season", dates }, show) };
  });
}

export function reasonFor(omission: Omission, { words, facts, plan }: Showing): string {
  switch (omission.why) {
    case "out_of_season": {
      const next = nextDates(omission.dates, plan.trip.startDate ?? nextMonthStart(plan.trip.month, facts.today));
      return next ? words.outOfSeason(...next) : words.noTime;
    }
    case "closed_month":
      return words.closedInMonth(omission.month);
    case "closed_weekdays":
      return words.closedOnWeekdays(omission.weekdays);
    case "closed_date":
      return words.closedOnDate(omission.date);
    default:
      return {
        not_found: words.notFound,
        needs_day: words.needsWholeDay,
        no_time: words.noTime,
        no_time_there: words.noTimeThere,
      }[omission.why];
  }
}
/** The first day of a month when it next comes round, or today if no month is given. */
function nextMonthStart(month: number | null, today: string): string {
  const year = Number(today.slice(0, 4)) + Number(month !== null && month < monthOf(today));
  return month ? `${year}-${String(month).padStart(2, "0")}-01` : today;
}
