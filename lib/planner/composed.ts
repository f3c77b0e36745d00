import { DAY_MINUTES } from "../core/clock.js";
import { distanceKm, type Point, pointOf } from "../core/geo.js";
import type { Place } from "../core/place.js";
import { type Leg, type Meal, NO_LEG, type TimedStop } from "../core/timetable.js";
import { openingOn } from "../places/hours.js";
import { downToMark, upToMark } from "../places/travel.js";
import type { Fixed } from "./commitments.js";
import type { TripDay } from "./days.js";
import { journeyStop } from "./stops.js";
import { legBy, needsNoTicket, type Position, TRANSFERS, type Way } from "./ways.js";

// Times a day that a model has put in order. Its hours are wishes: each stop waits for the one before, for the way there
// and for opening time, and is cut short or dropped for closing time, a booking or the way home.

export interface Item {
  /** A place; something that the traveller fixed, by its start; or the day's journey to the next town. */
  what: Place | { fixedAt: number } | "journey";
  /** False when the place is wherever the party then is, or at the end of `way`. */
  isPlaced: boolean;
  /** It may begin and end some way from its position, as a hike or a ride does. */
  roams: boolean;
  /** The earliest start, by the day's clocks. */
  at: number | null;
  minutes: number;
  meal: Meal | null;
  way: Way | null;
}

/** A visit keeps at least this share of its length, and starts no later than this after its hour. */
const LEAST_SHARE = 0.55;
const LATEST_MINUTES = 150;
const BEFORE_A_BOOKING = 10;
const AFTER_A_JOURNEY = 10;
const IN_TOWN_KM = 25;
const EDGE_OF_TOWN_KM = 5;
/** By bike or boat. */
const ROAMING_KMH = 15;
const LONG_OUTING_KM = 45;
const ON_THE_SPOT: Way = { mode: "walk", minutes: 0 };

/** `back` is the way to the base. Items that cannot be kept have no stop. */
export function timeComposed(day: TripDay, items: Item[], back: Way | null, from: Position, isLast: boolean) {
  const walk = new DayWalk(day, items, back, from);
  for (const item of items) walk.take(item);
  return walk.finish(isLast);
}

class DayWalk {
  private readonly stops: TimedStop[] = [];
  private readonly due: Fixed[];
  private at: Position;
  private journey: TripDay["journey"];

  constructor(
    private readonly day: TripDay,
    private readonly items: Item[],
    private readonly back: Way | null,
    from: Position,
  ) {
    this.due = day.fixed.filter(({ start }) => start !== null).sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
    this.journey = day.journey;
    this.at = { ...from, now: Math.max(from.now, day.journey ? 0 : day.part.earliest) };
  }

  take(item: Item): void {
    const { what } = item;
    if (what === "journey") this.travel(item);
    else if ("fixedAt" in what) this.keepBookings(what.fixedAt);
    else this.visit(what, item);
  }

  finish(isLast: boolean): { stops: TimedStop[]; back: Leg; ends: Position | null } {
    this.travel();
    const listed = this.stops.length;
    this.keepBookings(Infinity);
    // The model's way back is from its own last item.
    const way = this.stops.length === listed ? this.back : null;
    const { now, astray } = this.at;
    // The night is spent aboard, or wherever the day's last item is.
    const isAway = now >= DAY_MINUTES;
    const isUnknown = !way && (isLast || astray.minutes > 0);
    const back = isAway || isUnknown || !this.stops.length ? NO_LEG : this.legTo(this.day.stay.base, way);
    return { stops: this.stops, back, ends: isAway ? { ...this.at, now: now - DAY_MINUTES } : null };
  }

  private visit(place: Place, wished: Item): void {
    const { journey, day } = this;
    const isOwn = place.id.startsWith("own/");
    // A meal of the model's own with no way to it is eaten where they are, whatever it is said to be near.
    const isOnTheSpot =
      isOwn &&
      wished.meal &&
      !wished.way &&
      this.stops.length > 0 &&
      distanceKm(place, this.base()) > 0 &&
      this.legTo(place, null).mode !== "walk";
    const item = isOnTheSpot ? { ...wished, isPlaced: false } : wished;
    const isIn = (town: Point) => item.isPlaced && distanceKm(place, town) < IN_TOWN_KM;
    // A drive may stop anywhere on its way, up to the edge of the next town.
    const isAhead = journey && isIn(day.stay.town) && !isIn(journey.from.town) && !this.isDriveListed();
    if (isAhead || (journey && !this.isJourneyListed() && (item.at ?? 0) >= journey.start)) this.travel();
    const isLeftBehind = day.journey && !this.journey && isIn(day.journey.from.town) && !isIn(day.stay.town);
    if (isLeftBehind || this.due.some(({ start, meal }) => start === item.at || (meal && meal === item.meal))) return;

    for (;;) {
      const from = { ...this.at, roamedKm: this.at.roamedKm + roamedKm(item) };
      const way = item.way ?? (isOwn && item.isPlaced && this.hasLeftThemThere() ? ON_THE_SPOT : null);
      const leg = this.legTo(item.isPlaced ? place : null, way, from);
      const ready = Math.max(upToMark(this.at.now + leg.minutes), item.at ?? (this.stops.length ? 0 : day.part.from));
      const slot = this.slotFor(place, item, ready, leg);
      if (slot) {
        this.add(
          { ...stopAt(item.isPlaced ? place : { ...place, ...pointOf(this.at.here) }, item), ...slot, leg },
          item,
        );
        return;
      }
      const next = this.due[0]?.start ?? null;
      // What does not fit before a booking may fit after it, unless the model put it first.
      if (next === null || ((item.at ?? 0) < next && this.itemFor(next))) return;
      this.keepBookings(next);
    }
  }

  /** What the model names with no way to it is where a long outing, or one of its own making, has ended. */
  private hasLeftThemThere(): boolean {
    const last = this.stops.at(-1);
    return this.at.roamedKm >= (last?.kind === "visit" && last.id.startsWith("own/") ? 1 : LONG_OUTING_KM);
  }

  private slotFor(place: Place, item: Item, ready: number, leg: Leg) {
    const [{ part }, { at, minutes, isPlaced }] = [this.day, item];
    const here = isPlaced ? place : this.at.here;
    const there = { ...this.at, here, astray: isPlaced ? NO_LEG : leg, roamedKm: roamedKm(item) };
    const [next] = this.due;
    const toNext = next && this.legToFixed(next, there).minutes + (next.place ? BEFORE_A_BOOKING : 0);
    const limits = [
      next ? (next.start ?? 0) - (toNext ?? 0) : Infinity,
      this.journey && !this.isJourneyListed()
        ? this.journey.start - this.legTo(this.journey.from.base, null, there).minutes
        : Infinity,
      part.leaving && !this.journey ? part.until - this.wayOut(there) : Infinity,
      DAY_MINUTES,
    ];
    const open = openingOn(place, part.when)?.open ?? [[0, DAY_MINUTES]];
    const ahead = (this.journey && this.day.before?.part.clocksAhead) || 0;
    return open
      .map(([opens, closes]) => {
        const start = Math.max(ready, upToMark(opens - ahead));
        return { start, end: Math.min(start + upToMark(minutes), downToMark(Math.min(closes - ahead, ...limits))) };
      })
      .find(({ start, end }) => {
        const isLongEnough = end - start >= LEAST_SHARE * minutes || (end === DAY_MINUTES && end - start >= 60);
        return isLongEnough && start - (at ?? ready) <= LATEST_MINUTES;
      });
  }

  /** Whoever leaves town that day need not go back to the base first. */
  private wayOut(from: Position): number {
    const { base, town } = this.day.stay;
    const isInTown = !from.astray.minutes && distanceKm(from.here, town) < IN_TOWN_KM / 3;
    return isInTown && !this.back ? 0 : this.legTo(base, this.back, from).minutes;
  }

  private keepBookings(until: number): void {
    for (let next = this.due[0]; next && (next.start ?? 0) <= until; next = this.due[0]) {
      const { place, busy, meal, minutes } = next;
      const start = next.start ?? 0;
      if (this.journey && start >= this.journey.start && !this.isJourneyListed()) this.travel();
      this.due.splice(this.due.indexOf(next), 1);
      const times = { start, end: Math.min(DAY_MINUTES, start + minutes), leg: this.legToFixed(next, this.at) };
      const item = this.isPlacedByModel(next) ? this.itemFor(start) : undefined;
      const stop =
        place && busy === null
          ? stopAt(item ? { ...place, ...pointOf(this.at.here) } : place, { meal })
          : { kind: "busy" as const, name: busy ?? "", ...pointOf(place ?? this.base()) };
      this.add({ ...stop, ...times }, item && { ...item, isPlaced: false, roams: true });
    }
  }

  /** At the model's hour and by its way, unless the traveller has booked it. The guide's time stands where they agree. */
  private travel(item?: Item): void {
    const { journey, day } = this;
    if (!journey) return;
    const listed = day.stay.booked ? undefined : (item ?? this.items.find(({ what }) => what === "journey"));
    const wished = listed ? (listed.at ?? (this.stops.length ? 0 : journey.start)) : journey.start;
    this.journey = null;
    this.keepBookings(wished - 1);

    const { transfer, from } = journey;
    const last = this.stops.at(-1);
    const mode = TRANSFERS[listed?.way?.mode ?? transfer.mode];
    const isDoorToDoor = listed && needsNoTicket(mode);
    const isAway = distanceKm(this.at.here, from.town) > (isDoorToDoor ? EDGE_OF_TOWN_KM : IN_TOWN_KM);
    const isOnTheRoad = last && (isAway || this.at.astray.minutes > (isDoorToDoor ? 15 : 45));
    const leg = last && !isOnTheRoad && !isDoorToDoor ? this.legTo(from.base, null) : NO_LEG;
    const [ours, theirs] = [journey.end - journey.start, listed?.way?.minutes ?? listed?.minutes];
    const agrees = !theirs || (transfer.verified && mode === transfer.mode && !isOnTheRoad && theirs < ours * 1.3);
    const start = day.stay.booked
      ? journey.start
      : Math.min(DAY_MINUTES - 5, Math.max(wished, upToMark(this.at.now + leg.minutes)));
    const end = start + (agrees ? ours : upToMark(theirs));
    const stop = journeyStop(day, {
      ...journey,
      start,
      end,
      transfer: { ...transfer, verified: agrees && transfer.verified },
    });
    this.add({
      ...stop,
      mode,
      leg,
      ...(isOnTheRoad && { from: this.stops.findLast(({ kind }) => kind !== "meal")?.name ?? from.town.name }),
    });
    this.at.now += AFTER_A_JOURNEY;
  }

  private add(stop: TimedStop, item?: Item): void {
    this.stops.push(stop);
    const astray = item && !item.isPlaced ? (item.way ? stop.leg : this.at.astray) : NO_LEG;
    // Whatever has no position is wherever the hike or the ride before it ended.
    const roamed = roamedKm(item) + (item && !item.isPlaced ? this.at.roamedKm : 0);
    this.at = { here: pointOf(stop), now: Math.max(this.at.now, stop.end), astray, roamedKm: roamed };
  }

  private legTo(point: Point | null, way: Way | null, from = this.at): Leg {
    return legBy(way, from, point, this.day);
  }

  /** Busy hours with no place are spent at the base. */
  private legToFixed(fixed: Fixed, from: Position): Leg {
    const point = this.isPlacedByModel(fixed) ? null : (fixed.place ?? this.base());
    return this.legTo(point, this.itemFor(fixed.start)?.way ?? null, from);
  }

  /** A booking that no map could place is at the end of the model's way to it. */
  private isPlacedByModel({ place, busy, start }: Fixed): boolean {
    return Boolean(place?.unplaced && busy === null && this.itemFor(start)?.way);
  }

  private itemFor(start: number | null): Item | undefined {
    return this.items.find(({ what }) => typeof what === "object" && "fixedAt" in what && what.fixedAt === start);
  }

  private isJourneyListed(): boolean {
    return !this.day.stay.booked && this.items.some(({ what }) => what === "journey");
  }

  private isDriveListed(): boolean {
    return (
      this.isJourneyListed() && this.items.some(({ what, way }) => what === "journey" && way && needsNoTicket(way.mode))
    );
  }

  private base(): Point {
    return (this.journey?.from ?? this.day.stay).base;
  }
}

function roamedKm(item: Item | undefined): number {
  return item?.roams ? (ROAMING_KMH * item.minutes) / 60 : 0;
}

function stopAt(place: Place, { meal }: Pick<Item, "meal">) {
  const at = { id: place.id, name: place.name, ...pointOf(place) };
  return meal
    ? { kind: "meal" as const, meal, where: "restaurant" as const, ...at }
    : { kind: "visit" as const, ...at };
}
