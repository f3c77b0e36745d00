import type { DayTrip } from "../../core/destination.js";
import { placesOf } from "../../core/destination.js";
import type { Place } from "../../core/place.js";
import { type Desk, isSameSight, unseen } from "../desk.js";
import { planFeature, takesTheDay } from "../features.js";
import type { TripDay } from "../frames.js";
import { loadOf } from "../tasks.js";
import { type DayChoice, timeDay } from "../time-day.js";
import type { HeldDay } from "../timetable.js";

/** In points of score. */
const LOAD_MINUTE_COST = 7;

/** A plan's days, open to small changes. A day that no move touches stays exactly as it was. */
export class Board {
  constructor(
    readonly desk: Desk,
    readonly held: HeldDay[],
  ) {}

  on(day: TripDay): HeldDay {
    return this.held[day.index] ?? { dayTrip: null, places: [] };
  }

  /** A changed day chooses its meals afresh. */
  set(day: TripDay, { dayTrip, places }: DayChoice): void {
    const goes = places.some((place) => dayTrip?.places.includes(place));
    this.held[day.index] = { dayTrip: goes ? dayTrip : null, places };
  }

  planned(): Place[] {
    return this.held.flatMap((day) => day.places);
  }

  dayOf(place: Place): TripDay | undefined {
    return this.desk.days.find((day) => this.on(day).places.some((other) => isSameSight(place, other)));
  }

  drop(place: Place): void {
    const day = this.dayOf(place);
    if (day)
      this.set(day, { ...this.on(day), places: this.on(day).places.filter((other) => !isSameSight(place, other)) });
  }

  score(day: TripDay, place: Place): number {
    return this.desk.scores(day.stay, this.dayTripOf(day, place)).get(place) ?? 0;
  }

  /** A day's sights that may give way, the least valued first. */
  spare(day: TripDay): Place[] {
    const spare = this.on(day).places.filter((place) => !this.desk.wishes.required.has(place));
    return spare.sort((a, b) => this.score(day, a) - this.score(day, b));
  }

  /** The minutes of visiting and travelling that a choice makes; null when it cannot be timed. */
  load(day: TripDay, choice: DayChoice = this.on(day)): number | null {
    const timed = timeDay(day, choice, this.desk.wishes.required);
    return timed ? timed.town.load + (timed.outing?.load ?? 0) : null;
  }

  /** Adds the best unplanned sight that passes `test` and keeps the day within `maxLoad`. */
  addBest(day: TripDay, test: (place: Place) => boolean, maxLoad: number): Place | undefined {
    const { dayTrip, places } = this.on(day);
    const before = this.load(day) ?? 0;
    const scores = new Map([...this.desk.scores(day.stay), ...this.desk.scores(day.stay, dayTrip)]);
    const options = [...unseen(scores, this.planned())].flatMap(([place, score]) => {
      const load =
        test(place) && before + loadOf(place) <= maxLoad
          ? this.load(day, { dayTrip, places: [...places, place] })
          : null;
      return load !== null && load <= maxLoad
        ? { place, gain: score - LOAD_MINUTE_COST * (load - before - loadOf(place)) }
        : [];
    });
    const [best] = options.sort((a, b) => b.gain - a.gain);
    if (best) this.set(day, { dayTrip, places: [...places, best.place] });
    return best?.place;
  }

  /** Puts a sight on whichever of `days` loses least by it. Returns the sights that gave way, or null if no day can take it. */
  insert(place: Place, days: TripDay[], mayDisplace: boolean): Place[] | null {
    const options = days.flatMap((day) => {
      const choice = placesOf(day.stay.town).includes(place) && this.makeRoom(day, place);
      if (!choice) return [];
      const displaced = this.on(day).places.filter((other) => !choice.places.includes(other));
      if (displaced.some((other) => !mayDisplace || this.desk.wishes.required.has(other))) return [];
      const lost = displaced.reduce((sum, other) => sum + this.score(day, other) - LOAD_MINUTE_COST * loadOf(other), 0);
      const detour = (this.load(day, choice) ?? 0) - (this.load(day) ?? 0);
      return {
        day,
        choice,
        displaced,
        cost: lost + LOAD_MINUTE_COST * (detour + 2 * displaced.reduce((sum, other) => sum + loadOf(other), 0)),
      };
    });
    const [best] = options.sort((a, b) => a.cost - b.cost);
    if (best) this.set(best.day, best.choice);
    return best?.displaced ?? null;
  }

  private makeRoom(day: TripDay, place: Place): DayChoice | null {
    const held = this.on(day);
    const dayTrip = this.dayTripOf(day, place);
    if (dayTrip && dayTrip !== held.dayTrip) {
      const scores = unseen(this.desk.scores(day.stay, dayTrip), this.planned()).set(place, 1e6);
      return planFeature(this.desk, day, { dayTrip, main: place, scores });
    }
    const maxLoad = takesTheDay(place)
      ? Infinity
      : Math.max(day.frame.maxLoad + 45, this.load(day) ?? 0, loadOf(place) + 120);
    const fits = (places: Place[]) =>
      (this.load(day, { ...held, places: [...places, place] }) ?? Number.NaN) <= maxLoad;
    // Start from the must-sees, and take back as many of the rest as fit, the best first.
    let kept = held.places.filter((other) => this.desk.wishes.required.has(other));
    if (!fits(kept)) return null;
    for (const other of this.spare(day).reverse()) if (fits([...kept, other])) kept = [...kept, other];
    return { dayTrip: held.dayTrip, places: [...kept, place] };
  }

  private dayTripOf(day: TripDay, place: Place): DayTrip | null {
    return day.stay.town.dayTrips.find((trip) => trip.places.includes(place)) ?? null;
  }
}
