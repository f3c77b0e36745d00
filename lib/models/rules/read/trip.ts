import { monthOf } from "../../../core/calendar.js";
import { emptyTrip, MAX_DESTINATIONS, type Trip } from "../../../core/trip.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { Guide } from "../../../guide/guide.js";
import type { GuideIndex } from "../../../guide/index-types.js";
import { MONTH } from "../../../parse/calendar-words.js";
import { findDates } from "../../../parse/dates.js";
import { outside, phrases, type Span } from "../../../parse/patterns.js";
import { findSums, type Sum } from "../../../parse/sums.js";
import type { Conversation, Reading } from "../../model.js";
import { readBudget } from "./budget.js";
import { isTurnedDown } from "./choices.js";
import { readDates } from "./dates.js";
import { readLengths } from "./duration.js";
import { readEnds } from "./ends.js";
import { readHotels } from "./hotel.js";
import { readInterests } from "./interests.js";
import { withinLimits } from "./limits.js";
import { findOrders, type Ordered, toCommands } from "./orders.js";
import { readParty } from "./party.js";
import type { Passage } from "./passage.js";
import { type Doubts, readPeriod } from "./period.js";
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
export interface Stated extends Scene, Doubts, Pick<Reading, "trip" | "budgetPer"> {
  /** That a question is about: the message's own, or else that of the trip in hand. */
  month: number | null;
  requests: Request[];
  ordered: Ordered;
  /** Other trips that the message could as well mean. */
  rivals: Named[][];
  /** Places that were named as if to be visited, and are not. */
  passedOver: Named[];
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
  const { standIn, rivalDays, isLengthInDoubt, ...period } = readPeriod(scene, dates, lengths, present, conversation);
  const { startDate, month } = period;
  const start = plan.length ? known.startDate : (startDate ?? known.startDate ?? standIn);
  const length = plan.length || (period.days ?? known.days);
  const ordered = toCommands(orders, { ...conversation, start, length }, towns);
  text.note(...ordered.met, ...ordered.unmet);
  const hasLength = plan.length > 0 || lengths.some(({ count }) => count > 1);
  const { isOneDay, usedTimes, ...ends } = readEnds(scene, outside(times, ordered.met), hasLength);
  const sights = readSights(scene, wants);
  const hotels = readHotels(scene, towns);
  const preferences = readPreferences(text, present);
  text.claim(...wants.avoided);

  const trip = withinLimits(text, {
    ...{ ...emptyTrip(), ...party, ...money, ...preferences, ...sights, ...hotels, ...ends, ...period },
    days: isOneDay ? 1 : period.days,
    interests: readInterests(text, lengths),
    destinations: named.map(({ name, country, region }) => ({ name, country, ...(region && { region }) })),
    keepOrder: named.length > 1 && chosen.some((each, at) => IN_ORDER.test(text.between(chosen[at - 1] ?? each, each))),
  });
  const isNewPlace = named.some((place) => !known.destinations.some(({ country }) => country === place.country));
  const written = findDates(present);
  const commanded = JSON.stringify(ordered.commands);
  const figures = [
    ...times.filter((time) => (!time.isBare || text.before(time).endsWith("at ")) && !commanded.includes(time.from)),
    ...outside(written, ordered.met),
    ...text.find(DAY_OF_MONTH),
    ...(orders.length ? findSums(text.lower, text.raw) : sums),
  ];
  const used = [...dates.used, ...usedTimes, ...usedSums, ...ordered.unmet];
  return {
    unusedFigures: outside(figures, used),
    ...{ ...scene, trip, budgetPer, standIn, rivalDays, isLengthInDoubt, requests, ordered, sums, localCurrency },
    month: month ?? (isNewPlace ? null : known.startDate ? monthOf(known.startDate) : known.month),
    rivals: rivals.map(placesIn),
    passedOver: passedOver(scene, trip),
    facts: [...chosen, ...lengths, ...sums, ...written, ...text.find(phrases`${MONTH}`, present)],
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
