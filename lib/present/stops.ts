import { nextDates } from "../core/calendar.js";
import { DAY_MINUTES, toTime } from "../core/clock.js";
import { placeIn } from "../core/destination.js";
import type { Point } from "../core/geo.js";
import { directionsUrl, pinUrl, placeUrl } from "../core/map-links.js";
import type { Place, Restaurant } from "../core/place.js";
import type { Stop } from "../core/result.js";
import type { Leg, TimedMeal, TimedStop, TimedVisit } from "../core/timetable.js";
import { closedWeekdays, openingOn, openMonths, type Venue } from "../places/hours.js";
import { isWrittenByModel, type Plan, type PlanDay, reasonKey } from "../plan/plan.js";
import type { Stay } from "../planner/brief.js";
import { commitmentTo } from "../planner/check/flaw.js";
import type { TripDay } from "../planner/days.js";
import { dietsIn } from "../words/words.js";
import { type Showing, sentences } from "./showing.js";

/** A stop, with where it is in its day. */
export interface Placed<Kind extends TimedStop = TimedStop> {
  stop: Kind;
  id: string;
  day: TripDay;
  timetable: PlanDay;
  /** The stay whose town it is in, or is reached from. */
  stay: Stay;
  isAway: boolean;
  /** How far its clocks are ahead of the day's. */
  ahead: number;
  /** It is on the other side of the date line, where the day has begun earlier, and is shown by its own clocks. */
  isEarly: boolean;
  previous: Point;
}

/** The guide lists sweets and drinks after these. */
const MAIN_DISHES = 3;
const VEGETARIAN = /^(pure )?veg(etarian)?$/i;

export function legOf(leg: Leg, from: Point, to: Point): Stop["travel"] {
  const { minutes, km, mode } = leg;
  const mapUrl = minutes ? directionsUrl([from, to], mode) : null;
  return mapUrl ? { minutes, km, mode, mapUrl } : { minutes, km, mode };
}

export function baseStop({ stop, id, previous }: Placed): Stop {
  return {
    kind: stop.kind,
    id,
    name: stop.name,
    start: toTime(stop.start),
    end: toTime(stop.end),
    lat: stop.lat,
    lon: stop.lon,
    travel: legOf(stop.leg, previous, stop),
    hours: null,
    note: "",
    mapUrl: pinUrl(stop),
  };
}

/** A visit, a meal or busy hours, with today's facts about its place. */
export function presentStop(placed: Placed, show: Showing): Stop {
  const { stop, day, stay, ahead, isAway } = placed;
  const fixed = commitmentTo(stop, day.index, show.context.brief.commitments);
  const local = ahead &&
    !isAway && {
      start: toTime(stop.start + ahead),
      end: toTime(stop.end + ahead),
      timeZone: stay.town.timeZone,
      daysLater: 0,
    };
  const place = fixed?.place ?? undefined;
  const details =
    stop.kind === "visit"
      ? visitDetails(placed as Placed<TimedVisit>, place ?? placeOf(stop, day), show)
      : stop.kind === "meal"
        ? mealDetails(placed as Placed<TimedMeal>, place, show)
        : {
            note: sentences(place && show.words.heldAt(place.name), lineFor(placed, show.plan)),
            ...(place && { mapUrl: cardUrl(place, placed) }),
          };
  const shown = baseStop(placed);
  if (local) Object.assign(shown, { local }, placed.isEarly && { start: local.start, end: local.end });
  return Object.assign(shown, details, fixed && fixed.start !== null && { pinned: true });
}

export function placeOf({ id }: TimedVisit, { stay, journey }: TripDay): Place | undefined {
  return placeIn(stay.town, id) ?? (journey ? placeIn(journey.from.town, id) : undefined);
}

function visitDetails(
  placed: Placed<TimedVisit>,
  place: Place | undefined,
  { plan, words, context, facts }: Showing,
): Partial<Stop> {
  if (!place) return {};
  const { stop, day, timetable, stay } = placed;
  const { when, mealTimes, daylight } = day.part;
  const shortDays = openingOn(place, when)?.shortDays ?? [];
  const season = when.month ? [] : openMonths(place);
  const dates = !when.date && place.only && nextDates(place.only, facts.today);
  const hasLunch = timetable.stops.some((each) => each.kind === "meal" && each.meal === "lunch");
  const overLunch =
    !hasLunch && stop.start < mealTimes.lunch + 45 && stop.end > mealTimes.lunch && stop.end - stop.start > 180;
  const atSunset =
    place.best === "sunset" && !placed.isAway && stop.start <= daylight.sunset && daylight.sunset <= stop.end + 15;
  const [line, isComposed] = [lineFor(placed, plan), isWrittenByModel(plan, timetable)];
  const currency = (context.homeOf(place)?.town ?? stay.town).currency;
  return {
    hours: hoursOf(place, placed),
    note: sentences(
      line || place.why,
      place.via && !(line && isComposed) && words.startsFrom(place.via),
      place.offRoad && words.wayUnknown,
      place.repeats && !place.hours && words.activityUnchecked,
      atSunset &&
        when.month !== null &&
        !(line && isComposed) &&
        words.sunsetAt(toTime(daylight.sunset + placed.ahead)),
      overLunch && !isComposed && words.lunchInside,
      shortDays.length > 0 && words.otherHoursOn(shortDays),
      dates ? words.runsOn(...dates) : season.length > 0 && season.length < 12 && words.openMonths(season),
    ),
    mapUrl: cardUrl(place, placed),
    ...(place.url && { url: place.url }),
    ...(place.wiki && { wiki: place.wiki }),
    category: place.category,
    closedOn: closedWeekdays(place, when.month),
    ...(place.price === null ? {} : { price: { amount: place.price, currency } }),
    book: place.book,
  };
}

/** What a model said of a stop, or "". */
export function lineFor({ stop, timetable }: Placed, { prose: { reasons } }: Plan): string {
  const key = reasonKey(stop, timetable.key);
  return (Object.hasOwn(reasons, key) && reasons[key]) || "";
}

function mealDetails(placed: Placed<TimedMeal>, booked: Place | undefined, show: Showing): Partial<Stop> {
  const { stop, stay, day } = placed;
  const { meal, where, name } = stop;
  const restaurant = where === "restaurant" ? (booked ?? stay.restaurants.find(({ id }) => id === stop.id)) : undefined;
  if (where !== "restaurant")
    return {
      meal,
      name: (where === "area" ? show.words.mealIn : show.words.mealNear)(meal, name),
      note: mealNote(placed, show),
    };
  if (!restaurant) return { meal };
  return {
    meal,
    hours: hoursOf(restaurant, placed),
    note: lineFor(placed, show.plan) || restaurant.why || (booked ? "" : mealNote(placed, show)),
    mapUrl: cardUrl(restaurant, placed),
    ...(restaurant.url && { url: restaurant.url }),
    ...(restaurant.hours && { closedOn: closedWeekdays(restaurant, day.part.when.month) }),
  };
}

function mealNote(
  { stop, stay: { town }, timetable, day, isAway }: Placed<TimedMeal>,
  { words, plan: { trip } }: Showing,
): string {
  const area = stop.where === "area" && !trip.diet.length && town.eat.find(({ name }) => name === stop.name);
  if (area) return area.note;
  const beside = timetable.stops.find(
    (each) => each.kind === "visit" && each.lat === stop.lat && each.lon === stop.lon,
  );
  const category = !stop.id && beside?.kind === "visit" && placeOf(beside, day)?.category;
  if (category === "hike" || category === "nature") return words.picnic;

  const meatless = trip.diet.length > 0 && trip.diet.every((diet) => VEGETARIAN.test(diet));
  // The guide's dishes take no account of other diets, so with one none is suggested.
  const dishes = meatless ? town.vegetarian : trip.diet.length || isAway ? [] : town.dishes;
  const dish =
    dishes[((timetable.key - 1) * 2 + (stop.meal === "dinner" ? 1 : 0)) % Math.min(dishes.length, MAIN_DISHES)];
  const isFirstMeal = timetable.stops.find(({ kind }) => kind === "meal") === stop;
  return dish
    ? words.tryDish(dish)
    : trip.diet.length && isFirstMeal
      ? words.askForDiet(dietsIn(words, trip.diet))
      : "";
}

/** An activity has no card of its own to open. */
function cardUrl(place: Restaurant & Partial<Place>, { stay, timetable, isAway }: Placed): string {
  if (place.repeats && !place.via) return pinUrl(place);
  return placeUrl(`${place.via ?? place.name}, ${(isAway && timetable.dayTrip) || stay.town.name}`, place.placeId);
}

export function hoursOf(
  venue: Venue,
  { day, ahead, isEarly }: Pick<Placed, "day" | "ahead" | "isEarly">,
): Stop["hours"] {
  const opening = openingOn(venue, day.part.when);
  const hours = opening && (opening.hours ?? venue.hours);
  if (!opening || !hours) return null;
  const shown = (minutes: number, allDay: boolean) => toTime(allDay || isEarly ? minutes : minutes - ahead);
  const open = opening.open.map(([from, to]): [string, string] => [
    shown(from, to - from >= DAY_MINUTES),
    shown(to, to - from >= DAY_MINUTES),
  ]);
  return { open, source: hours.source, asOf: hours.asOf };
}
