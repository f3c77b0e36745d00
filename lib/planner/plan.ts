import type { Itinerary } from "../core/result.js";
import { arrange } from "./arrange.js";
import type { Brief, DayLayout } from "./brief.js";
import { affordableCost, overBudget, poorestValue } from "./budget.js";
import type { Level } from "./cost.js";
import { type Desk, openDesk } from "./desk.js";
import type { Thrift } from "./scores.js";
import { buildTimetable, type HeldDay } from "./timetable.js";
import { unscheduledOf } from "./unscheduled.js";

export interface Plan {
  itinerary: Itinerary;
  layout: DayLayout[];
  /** The standard of room and meals that the cost assumes. */
  level: Level;
}

const MOST_CUTS = 3;

/** Plans from nothing. A budget first lowers the standard of room and meals, then favours cheap sights, then cuts tickets. */
export function planTrip(brief: Brief): Plan {
  const attempt = (thrift: Thrift, cut: string[] = []) => {
    const desk = openDesk(
      { ...brief, choices: { ...brief.choices, excluded: [...brief.choices.excluded, ...cut] } },
      thrift,
    );
    const choices = arrange(desk);
    return { desk, choices, over: overBudget(brief, affordableCost(desk, choices).cost) };
  };
  // When bed, board and transfers alone cost too much, there is no gain in missing the unmissable.
  const hopeless = brief.trip.budget !== null && overBudget(brief, affordableCost(openDesk(brief, 0), []).cost) > 0;
  let best = attempt(hopeless ? 2 : brief.trip.style === "budget" ? 1 : 0);
  if (best.over && !hopeless && brief.trip.style !== "budget") best = attempt(1);

  const cut: string[] = [];
  for (let round = 0; best.over && !hopeless && round <= MOST_CUTS; round++) {
    cut.push(...poorestValue(best.desk, best.choices, best.over));
    best = attempt(round < MOST_CUTS ? 1 : 3, cut);
  }
  return finishPlan(best.desk, best.choices);
}

export function finishPlan(desk: Desk, held: HeldDay[]): Plan {
  const { days, layout, choices } = buildTimetable(desk, held);
  const { cost, level } = affordableCost(desk, choices);
  return { itinerary: { days, cost, unscheduled: unscheduledOf(desk, choices) }, layout, level };
}
