import { addDays, daysBetween, monthOf, onWeekday, standInDate } from "../../../core/calendar.js";
import { placesOf } from "../../../core/destination.js";
import { emptyTrip, MAX_DAYS, MAX_DESTINATIONS, type Trip } from "../../../core/trip.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { Guide } from "../../../guide/guide.js";
import type { GuideIndex } from "../../../guide/index-types.js";
import { MONTH, toWeekday } from "../../../parse/calendar-words.js";
import { findDates } from "../../../parse/dates.js";
import { matching, overlaps, phrases, type Span } from "../../../parse/patterns.js";
import { isStayAt } from "../../../parse/stays.js";
import { findSums, type Sum } from "../../../parse/sums.js";
import { eventNamed, seasonOf } from "../../../places/seasons.js";
import { springMonth } from "../../../planner/daylight.js";
import type { Conversation, Reading } from "../../model.js";
import { readBudget } from "./budget.js";
import { isTurnedDown } from "./choices.js";
import { firstOfEveryDay, readDates } from "./dates.js";
import { readDuration, readLengths, sureDays } from "./duration.js";
import { readEnds } from "./ends.js";
import { readHotels } from "./hotel.js";
import { INTERESTS, readInterests } from "./interests.js";
import { withinLimits } from "./limits.js";
import { readMonth } from "./months.js";
import { findOrders, type Ordered, toCommands } from "./orders.js";
import { readParty } from "./party.js";
import type { Passage } from "./passage.js";
import { chooseDestinations } from "./places/destinations.js";
import { findMentions } from "./places/mentions.js";
import { type Named, placeTable } from "./places/names.js";
import { settleNamesakes } from "./places/namesakes.js";
import { type Cast, castRoles, placesIn } from "./places/roles.js";
import { contains } from "./places/trips.js";
import { readPreferences } from "./preferences.js";
import { type Request, splitRequests } from "./requests.js";
import { readSights, type Scene } from "./sights.js";
import { findHours, type Hours } from "./times.js";
import { readWants } from "./wants.js";

/** A message's trip, with what was found on the way to it. */
export interface Stated extends Scene, Pick<Reading, "trip" | "budgetPer"> {
  /** That a question is about: the message's own, or else that of the trip in hand. */
  month: number | null;
  /** For a trip that has a first weekday and no date, a date on which the same sights are shut. */
  standIn: string | null;
  requests: Request[];
  ordered: Ordered;
  /** Other trips that the message could as well mean. */
  rivals: Named[][];
  /** Places that were named as if to be visited, and are not. */
  passedOver: Named[];
  /** Its lengths of stay do not come to one trip's. */
  isLengthInDoubt: boolean;
  /** The days that it counts, where its dates or weekdays make another number. */
  rivalDays: number | null;
  /** The times, dates and sums that have no part in the trip or its commands. */
  unusedFigures: Span[];
  /** Where it gives the trip's places and lengths. */
  facts: Span[];
  sums: Sum[];
  /** The first time of day in the message. */
  time: Hours | undefined;
  /** The currency of the first of `places`. */
  localCurrency: string | undefined;
}

/** Spares a plain question the cost of looking for one. */
const MAY_HOLD_BOOKING = /\d|day|nap|siesta|morning|noon|evening|night|tomorrow/;
const DAY_OF_MONTH = phrases`(?<=on )the \d\d?(st, nd, rd, th)`;
const IN_ORDER = phrases`->, then, followed by, (end, finish)\w* in, first, ^ to $`;

/** Reads each part in turn. The order matters: a rule claims its words, so that "3 May" is not also three people. */
export async function readTrip(text: Passage, conversation: Conversation, guide: Guide): Promise<Stated> {
  const index = guide.index();
  const { plan, trip: known, today } = conversation;
  const requests = plan.length || MAY_HOLD_BOOKING.test(text.lower) ? splitRequests(text, conversation) : [];
  const orders = findOrders(text, requests, conversation, index);
  const present = text.unread;
  const times = findHours(text).filter(
    (time) => !time.isBare || !(time.to || MONTH.test(text.after(time).slice(0, 6))),
  );
  text.claim(...times.filter(({ isBare }) => !isBare));
  const dates = await readDates(text, today);
  const sums = findSums(text.unread, text.raw);
  text.claim(...sums);
  const lengths = readLengths(text);
  const party = readParty(text, conversation);
  const wants = readWants(text);

  const mentions = settleNamesakes(text, findMentions(text, guide));
  const cast = castRoles(text, mentions, wants, Math.max(dates.days ?? 0, ...lengths.map(({ count }) => count)));
  const [chosen = [], ...rivals] = chooseDestinations(text, cast, guide, lengths, known.destinations.length > 0);
  const named = placesIn(chosen);
  const places = named.length ? named : known.destinations.map((asked) => toNamed(asked, index));
  const scene = { text, guide, cast, chosen, places };
  const towns = [...new Set(plan.length ? plan.map(({ city }) => city) : places.map(({ name }) => name))];
  for (const { place, standing, isMisspelt, ...span } of chosen) {
    if (standing === "sight" && place.ids.length) text.assumptions.push(text.says.fromSights(place.name));
    else if (isMisspelt) text.assume(span, place.name);
  }
  // So that Venice Beach is no interest in beaches, and Cape May no month.
  text.claim(...cast.filter(({ standing, key }) => standing !== "unknown" && key.includes(" ")));
  text.note(...chosen, ...cast.filter(({ standing, isMisspelt }) => standing !== "unknown" && !isMisspelt));

  const localCurrency = index.countries[places[0]?.country ?? ""]?.currency;
  const { budgetPer, usedSums, ...money } = readBudget(text, sums, localCurrency);
  // "We cannot afford a week in Hawaii" is no length of this trip's.
  const abroad = cast.filter(({ place }) => place.country && !places.some(({ country }) => country === place.country));
  const own = lengths.filter((length) => !abroad.some((each) => isStayAt(text.lower, length, each)));
  const stays = own.length ? own : lengths;
  const duration = readDuration(text, stays, chosen);
  const told = text.isPost ? sureDays(text, stays, duration) : duration.days;
  // Dates far wider than the stated length are a window to travel in.
  const isWindow = dates.days && told && told > 2 && dates.days > told + 2;
  // "Saturday to Saturday" can be a fortnight.
  const weeks = dates.days && told && !dates.start ? Math.max(0, Math.floor((told + 2 - dates.days) / 7)) : 0;
  const statedDays = dates.days && !isWindow ? dates.days + 7 * weeks : told;
  const startDate = dates.start && dates.isEnd && statedDays ? addDays(dates.start, 1 - statedDays) : dates.start;
  const lat =
    index.destinations.find(
      ({ id, country }) => id === places[0]?.ids[0] || (!places[0]?.ids[0] && country === places[0]?.country),
    )?.lat ?? 0;
  // Near the equator "summer" means the asker's own.
  const month = startDate ? monthOf(startDate) : readMonth(text, today, [...chosen, ...stays], lat < -15);
  const weekday =
    dates.weekday ?? (named.length && !startDate ? firstOfEveryDay(text, present, statedDays) : undefined);
  const standInFor = (day: number) => {
    const dated = !(plan.length && named.length) && known.startDate;
    // A trip that has its dates moves to the nearest such weekday.
    if (dated) return onWeekday(addDays(dated, -Math.min(3, daysBetween(today, dated))), day);
    return standInDate(day, month ?? known.month ?? seasonWished(scene, present) ?? springMonth(lat), today);
  };
  const standIn = weekday ? standInFor(toWeekday(weekday)) : null;
  const start = plan.length ? known.startDate : (startDate ?? known.startDate ?? standIn);
  const ordered = toCommands(
    orders,
    { ...conversation, start, length: plan.length || (statedDays ?? known.days) },
    towns,
  );
  text.note(...ordered.met, ...ordered.unmet);
  const ownTimes = times.filter((time) => !ordered.met.some((request) => overlaps(request, time)));
  const { isOneDay, usedTimes, ...ends } = readEnds(
    scene,
    ownTimes,
    plan.length > 0 || lengths.some(({ count }) => count > 1),
  );
  const days = isOneDay ? 1 : statedDays;
  const sights = readSights(scene, wants);
  const hotels = readHotels(scene, towns);
  const preferences = readPreferences(text, present);
  text.claim(...wants.avoided);

  const trip = withinLimits(text, {
    ...{ ...emptyTrip(), ...party, ...money, ...preferences, ...sights, ...hotels, ...ends, days, startDate, month },
    split: duration.split,
    interests: readInterests(text, lengths),
    destinations: named.map(({ name, country, region }) => ({ name, country, ...(region && { region }) })),
    keepOrder: named.length > 1 && chosen.some((each, at) => IN_ORDER.test(text.between(chosen[at - 1] ?? each, each))),
  });
  const isNewPlace = named.some((place) => !known.destinations.some(({ country }) => country === place.country));
  const firm = stays.filter(({ isWeak }) => !isWeak).map(({ count }) => count);
  const commanded = JSON.stringify(ordered.commands);
  const figures = [
    ...times.filter((time) => (!time.isBare || text.before(time).endsWith("at ")) && !commanded.includes(time.from)),
    ...findDates(present).filter((date) => !ordered.met.some((request) => overlaps(request, date))),
    ...text.find(DAY_OF_MONTH),
    ...(orders.length ? findSums(text.lower, text.raw) : sums),
  ];
  const used = [...dates.used, ...usedTimes, ...usedSums, ...ordered.unmet];
  const isRival = told && statedDays && firm.length === 1 && Math.abs(told - statedDays) > Math.max(1, told / 5);
  return {
    rivalDays: isRival && told <= MAX_DAYS && !stays[0]?.isVague && !named[1] ? told : null,
    unusedFigures: figures.filter((figure) => !used.some((span) => overlaps(span, figure))),
    ...{ ...scene, trip, budgetPer, standIn, requests, ordered, sums, localCurrency },
    month: month ?? (isNewPlace ? null : known.startDate ? monthOf(known.startDate) : known.month),
    rivals: rivals.map(placesIn),
    passedOver: passedOver(scene, trip),
    isLengthInDoubt: !dates.days && !duration.split.length && new Set(firm).size > 1,
    facts: [...chosen, ...lengths, ...sums, ...findDates(present), ...text.find(phrases`${MONTH}`, present)],
    time: times.find(({ isBare }) => !isBare),
  };
}

function passedOver(scene: Scene, { mustSee }: Trip): Named[] {
  const { text, cast, chosen } = scene;
  const isLeft = (each: Cast) =>
    each.role === "destination" &&
    each.standing === "major" &&
    !each.gateway &&
    !mustSee.includes(text.typed(each)) &&
    !chosen.some((own) => own.place.name === each.place.name || contains(each, own)) &&
    (!text.isPost ||
      (!isTurnedDown(each, scene) &&
        chosen.some((own) => (own.place.country ?? each.place.country) === each.place.country)));
  return placesIn(cast.filter(isLeft)).slice(0, MAX_DESTINATIONS);
}

function toNamed({ name, country, region }: Trip["destinations"][number], index: GuideIndex): Named {
  const known = placeTable(index).get(placeKey(name));
  const isKnown = known && (!country || known.country === country);
  return { ...(isKnown ? known : { name, country, kind: "town", ids: [] }), region };
}

function seasonWished({ places, guide }: Scene, words: string): number | null {
  const sights = places.flatMap(({ ids }) => ids.flatMap((id) => guide.destination(id) ?? [])).flatMap(placesOf);
  return seasonOf(matching(INTERESTS, words).flatMap((interest) => eventNamed(interest, sights) ?? []));
}
