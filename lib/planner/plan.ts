import { convert } from "../core/money.js";
import type { Itinerary } from "../core/result.js";
import { arrange } from "./arrange.js";
import type { Brief, DayLayout } from "./brief.js";
import { type Cost, estimateCost, LEVELS, type Level } from "./cost.js";
import { type Desk, openDesk } from "./desk.js";
import type { Thrift } from "./scores.js";
import type { DayChoice } from "./time-day.js";
import { buildTimetable, type HeldDay } from "./timetable.js";
import { unscheduledOf } from "./unscheduled.js";

export interface Plan {
  itinerary: Itinerary;
  layout: DayLayout[];
  /** The standard of room and meals that the cost assumes. */
  level: Level;
}

/** Plans from nothing. A budget first lowers the standard of room and meals, and then steers towards cheaper sights. */
export function planTrip(brief: Brief): Plan {
  const attempt = (thrift: Thrift) => {
    const desk = openDesk(brief, thrift);
    const choices = arrange(desk);
    return { desk, choices, affordable: !overBudget(brief, affordableCost(brief, choices).cost) };
  };
  const first = attempt(brief.trip.style === "budget" ? 1 : 0);
  if (first.affordable) return finishPlan(first.desk, first.choices);

  const barest = attempt(3);
  // When even a trip with no tickets costs too much, there is no gain in missing the unmissable.
  const thrifts: Thrift[] = barest.affordable ? [1, 2] : [2];
  for (const thrift of thrifts) {
    const { desk, choices, affordable } = attempt(thrift);
    if (affordable || !barest.affordable) return finishPlan(desk, choices);
  }
  return finishPlan(barest.desk, barest.choices);
}

export function finishPlan(desk: Desk, held: HeldDay[]): Plan {
  const { days, layout, choices } = buildTimetable(desk, held);
  const { cost, level } = affordableCost(desk.brief, choices);
  return { itinerary: { days, cost, unscheduled: unscheduledOf(desk, choices) }, layout, level };
}

/** By how much, in the cost's currency; 0 when it is within the budget or there is none. */
export function overBudget({ trip, currency, rates }: Brief, cost: Cost | null): number {
  if (!trip.budget || !cost) return 0;
  return Math.max(0, Math.round(cost.total - convert(trip.budget.amount, trip.budget.currency, currency, rates)));
}

/** The cost at the standard asked for, or at the best one below it that the budget allows. */
function affordableCost(brief: Brief, choices: DayChoice[]): { cost: Cost | null; level: Level } {
  for (let level: Level = LEVELS[brief.trip.style ?? "mid"]; ; level = (level - 1) as Level) {
    const cost = estimateCost(brief, choices, level);
    if (level === 0 || !overBudget(brief, cost)) return { cost, level };
  }
}
