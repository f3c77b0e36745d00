import type { Point } from "../core/geo.js";
import type { Place } from "../core/place.js";
import { groupNeighbours, varietyOf } from "./company.js";
import type { Frame } from "./frames.js";
import type { DayLimits, Problem } from "./solver/problem.js";
import { solve } from "./solver/solve.js";
import { loadOf, type Meal, mealTasks } from "./tasks.js";
import { legBetween, upToMark } from "./travel.js";
import { startWindows, visitMinutes } from "./windows.js";

/** A frame that the solver may fill. All those of one call share an origin and a way of getting about. */
export interface Vacancy {
  frame: Frame;
  meals: Meal[];
  admits(place: Place): boolean;
}

/** In points of score, against about 400 for an hour at a very good sight. */
const COSTS = { travelMinute: 6.5, finest: 20, fullDay: 450 };
/** Kept free around a meal, for getting to somewhere good. */
const MEAL_WALK_MINUTES = 10;
const ITERATIONS_PER_DAY = 130;

/** Shares out the best of the scored places among the vacancies. */
export function fillFrames(vacancies: Vacancy[], scores: Map<Place, number>, anyTime: Set<Place>): Place[][] {
  const [first] = vacancies;
  if (!first) return [];
  const places = [...scores.keys()];
  const spots: Point[] = [...places, first.frame.origin];
  const neighbours = groupNeighbours(places);
  const fullLoad = Math.max(1, ...vacancies.map(({ frame }) => frame.maxLoad));

  const problem: Problem = {
    sites: [...scores].map(([place, score]) => ({
      score,
      duration: visitMinutes(place),
      load: loadOf(place),
      ...(neighbours.get(place) ?? varietyOf(place, first.frame)),
    })),
    travel: spots.map((from) =>
      Int32Array.from(spots, (to) => upToMark(legBetween(from, to, first.frame.mobility).minutes)),
    ),
    days: vacancies.map((vacancy) => limitsOf(vacancy, places, anyTime)),
    costs: {
      // Where everything is a drive apart, the drive is part of the day out.
      travel: COSTS.travelMinute / (first.frame.mobility.mode === "car" ? 3 : 1),
      loadSquared: COSTS.fullDay / fullLoad ** 2,
    },
    finest: COSTS.finest,
  };
  const iterations = Math.min(2 * places.length ** 2, ITERATIONS_PER_DAY * Math.min(vacancies.length, 10));
  return solve(problem, iterations).map((day) => day.flatMap((site) => places[site] ?? []));
}

function limitsOf({ frame, meals, admits }: Vacancy, places: Place[], anyTime: Set<Place>): DayLimits {
  return {
    origin: places.length,
    from: frame.earliest,
    until: frame.until,
    maxLoad: frame.maxLoad,
    starts: places.map((place) => (admits(place) ? startWindows(place, frame, anyTime.has(place)) : [])),
    breaks: mealTasks(frame, meals).flatMap(({ starts: [starts], minutes }) =>
      starts ? { starts, duration: Math.min(minutes + MEAL_WALK_MINUTES, frame.until - starts[0]) } : [],
    ),
  };
}
