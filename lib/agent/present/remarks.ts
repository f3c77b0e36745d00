import type { Destination, Season, Town } from "../../core/destination.js";
import type { Itinerary } from "../../core/result.js";
import { fold } from "../../core/text.js";
import type { Trip } from "../../core/trip.js";
import type { Brief } from "../../planner/brief.js";
import { springMonth } from "../../planner/daylight.js";
import { homeBaseIn } from "../owner.js";
import { hotelIn, type Setting } from "../plan/briefing.js";
import { lookalikeOf } from "../plan/towns.js";
import type { Text } from "../thread/memory.js";

/** A long route would bury the plan under every town's advice. */
const TOWNS_WITH_FULL_TIPS = 2;

/** What was filled in. `stated` is the trip as the asker gave it. */
export function assumptionsOf(
  stated: Trip,
  { stays, words, trip }: Brief,
  text: Text,
  { guide, owner }: Setting,
): string[] {
  const [first] = stays;
  const home = stays.map(({ town }) => homeBaseIn(owner, town)).find(Boolean);
  const hotelFound = stays.some(({ town }) => hotelIn(town, stated.hotel, text));
  const borrowed = stays.flatMap(({ town }) => {
    const like = !guide.destination(town.id) && lookalikeOf(town, guide);
    return like ? words.assumedCosts(town.name, like.name) : [];
  });
  return [
    !stated.days && words.assumedDays(trip.days ?? 0),
    !stated.travellers && (stated.children ? words.assumedFamily : words.assumedParty),
    !stated.startDate && words.assumedAnyWeekday,
    !stated.month && words.assumedSeason(springMonth(first?.town.lat ?? 0)),
    stated.startDate && trip.days !== 1 && !stated.arrivalTime && !stated.departureTime && words.assumedFullDays,
    home
      ? words.homeBase(home.name)
      : stated.hotel && !hotelFound && words.hotelUnknown(stated.hotel, first?.base.name ?? ""),
    ...borrowed,
    words.language !== "en" && stays.some(({ town }) => guide.destination(town.id)) && words.guideInEnglish,
  ].filter((line): line is string => Boolean(line));
}

/** The model's tips that still apply, and then the guide's. */
export function tipsOf(brief: Brief, { days }: Itinerary, text: Text): string[] {
  const { stays, trip, words } = brief;
  const visits = days.flatMap((day) => day.stops).filter((stop) => stop.kind === "visit");
  const own = text.tips
    .filter(({ place }) => !place || visits.some((visit) => visit.id === place))
    .map((tip) => tip.text);
  const toBook = visits.filter((visit) => visit.book).map((visit) => visit.name);
  const towns = [...new Map(stays.map((stay) => [stay.town, stay])).values()];
  // The guide is in English, so beside a model's tips in another language only what code can word is added.
  const inEnglish = !own.length || words.language === "en";
  const label = (town: Town, line: string) => (towns.length > 1 ? `${town.name}: ${line}` : line);
  const full = towns.length <= TOWNS_WITH_FULL_TIPS;

  const seasons = towns.flatMap(({ town }) =>
    seasonsOf(town, trip)
      .slice(0, full ? 2 : 1)
      .map(({ name, note }) => label(town, `${name}. ${note}`)),
  );
  const weather = towns.flatMap(({ town: { name, climate } }) => {
    const [high, low, rain] = [climate?.highC, climate?.lowC, climate?.rainMm].map(
      (values) => values?.[(trip.month ?? 0) - 1],
    );
    return trip.month && high !== undefined ? words.weather(name, trip.month, high, low ?? high, rain ?? 0) : [];
  });
  const practical = towns.flatMap(({ town, base }) => {
    const area = town.stay.find(({ name }) => name === base.name);
    const advice = full ? [town.around.note, ...town.tips.slice(0, own.length ? 0 : towns.length === 1 ? 2 : 1)] : [];
    return [
      ...(area && !trip.hotel && days.length > 1 ? [words.stayIn(town.name, area.name, area.note)] : []),
      ...advice.filter(Boolean).map((line) => label(town, line)),
    ];
  });
  return [
    ...own,
    ...(inEnglish ? seasons : []),
    ...weather,
    ...(toBook.length ? [words.bookAhead(toBook)] : []),
    ...(inEnglish ? practical : []),
  ];
}

/** With no model to open the plan: its route, or its one town's summary. */
export function openingOf({ stays, words }: Brief, written: string): string {
  const route = stays.length > 1 ? words.route(stays.map(({ town, days }) => ({ name: town.name, days }))) : "";
  const summary = (stays[0]?.town as Partial<Destination> | undefined)?.summary ?? "";
  return [written, route].filter(Boolean).join("\n") || summary;
}

/** Those of the trip's month; with no month, any that the asker's interests name. */
function seasonsOf({ seasons }: Town, { month, interests }: Trip): Season[] {
  const named = (season: Season) =>
    interests.some((interest) => fold(season.name).includes(fold(interest).replace(/s$/, "")));
  return seasons
    .filter((season) => (month ? season.months.includes(month) : named(season)))
    .sort((a, b) => Number(named(b)) - Number(named(a)));
}
