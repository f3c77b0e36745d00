import { isInSeason } from "../../core/destination.js";
import { type Party, partyOf } from "../../core/party.js";
import type { Place } from "../../core/place.js";
import type { Trip } from "../../core/trip.js";
import { isFromMap } from "../../places/map-rows.js";
import type { Shortlist } from "../../planner/candidates.js";
import type { TripDay } from "../../planner/days.js";
import { languageOf } from "../../words/language.js";
import type { Dossier } from "../model.js";
import { describeDay, describeHours } from "./days.js";
import { estimateTokens, fitText } from "./tokens.js";

/** What a model makes a plan from. */
export interface Menu {
  stays: Shortlist[];
  /** Those that it is to compose. With none it only picks, and the solver makes the days. */
  days: TripDay[];
  /** A line for each of them. */
  dayLines: string[];
  party: Party;
  nights: number;
  /** That of the prices so far, which a revision need not repeat. */
  currency: string | null;
  /** Those of the plan that it revises; null for a new one. */
  tips: string[] | null;
  /** Sights and restaurants, by ids that cost two tokens each. */
  candidates: Map<string, Place>;
  /** Code has its own words in the asker's language, so only the guide's are left for this turn to translate. */
  translates: boolean;
  /** Those of the guide's words that are not about one place. */
  lines: string[];
}

const MOST_REASONS = 30;
const MOST_LINES = 24;
const DAYS_MAY_TAKE_TOKENS = 250;
const TIP_TOKENS = 40;
const DISHES_A_TOWN = 3;
const RESTAURANTS = { aDay: 3, least: 8 };

export function menuOf(stays: Shortlist[], { language, trip, composition }: Dossier): Menu {
  const days = composition?.days ?? [];
  const translates = languageOf(language) !== "en";
  const towns = stays.map(({ town }) => town);
  const outings = stays.flatMap(({ town, candidates }) =>
    town.dayTrips.filter(({ places }) => places.some((place) => candidates.includes(place))),
  );
  const lines = [
    ...[...trip.destinations, ...towns, ...outings].map(({ name }) => name),
    ...[...trip.mustSee, ...trip.diet],
    ...(days.length ? [] : towns.flatMap((town) => town.dishes.slice(0, DISHES_A_TOWN))),
  ];
  const numberedAs = (letter: string, places: Place[]) =>
    [...new Set(places)].map((place, index) => [`${letter}${index + 1}`, place] as const);
  return {
    stays,
    days,
    dayLines: composition?.days.map((day) => describeDay(day, composition.brief)) ?? [],
    party: partyOf(trip),
    nights: (composition?.brief.trip.days ?? 1) - 1,
    currency: composition?.brief.prices?.currency ?? null,
    tips: composition?.revises?.tips ?? null,
    candidates: new Map([
      ...numberedAs(
        "p",
        stays.flatMap(({ candidates }) => candidates),
      ),
      ...numberedAs("r", days.length ? stays.flatMap(restaurantsOf) : []),
    ]),
    translates,
    lines: translates ? [...new Set(lines)].slice(0, MOST_LINES) : [],
  };
}

function restaurantsOf({ days, eateries = [] }: Shortlist): Place[] {
  return eateries.slice(0, Math.max(RESTAURANTS.least, days * RESTAURANTS.aDay));
}

/** Where they do not all fit, each town loses the last of its candidates. */
export function describeMenu(menu: Menu, { startDate, month }: Trip, maxTokens: number): string {
  const { stays, days, dayLines, party, nights, tips, candidates, lines } = menu;
  const ids = new Map([...candidates].map(([id, place]) => [place, id]));
  const towns = stays.map((stay, position) => {
    const { town } = stay;
    const here = days.filter((day) => day.stay.town.id === town.id);
    const describe = (place: Place) => {
      const dayTrip = town.dayTrips.find((trip) => trip.places.includes(place));
      const away = dayTrip
        ? ` (day trip to ${dayTrip.name}${here.length ? `, ${dayTrip.mode} ${dayTrip.minutes}` : ""})`
        : "";
      return `${ids.get(place)} ${place.name}${away}: ${[factsOf(place, here.length > 0), describeHours(place, here)].filter(Boolean).join("; ")}`;
    };
    const whens = here.length ? here.map(({ part }) => part.when) : [{ date: startDate, month }];
    const seasons = town.seasons
      .filter((season) => whens.some((when) => isInSeason(season, when)))
      .slice(0, position < 3 && !lines.length ? 1 : 0);
    return {
      heading: `${town.name}, ${stay.days} days. Candidates${here.length && town.currency ? `, with tickets in ${town.currency}` : ""}:`,
      lists: [stay.candidates, here.length ? restaurantsOf(stay) : []].map((places) => places.map(describe)),
      seasons: seasons.map(
        ({ name, note }) => `${here.length ? "In season" : "Already told to the asker"}, ${name}: ${note}`,
      ),
    };
  });
  const textWith = (share: number) =>
    [
      ...towns.flatMap(({ heading, lists, seasons }) => [
        heading,
        ...lists.flatMap((list) => list.slice(0, Math.ceil(list.length * share))),
        ...seasons,
      ]),
      ...(tips?.length ? ["Tips so far:", numbered(tips.map((tip) => fitText(tip, TIP_TOKENS)))] : []),
      ...(days.length ? [describeParty(party, nights), "Days to compose:", ...dayLines] : []),
      ...(lines.length ? ["Lines:", numbered(lines)] : []),
    ].join("\n");
  const share = [1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2, 0.1].find((each) => estimateTokens(textWith(each)) <= maxTokens);
  // The days matter more than the findings and the earlier turns, whose room they may take.
  return fitText(textWith(share ?? 0), maxTokens + (share ? 0 : DAYS_MAY_TAKE_TOKENS));
}

function describeParty({ adults, childAges }: Party, nights: number): string {
  return `Price it for ${adults} adults${childAges.length ? `, children aged ${childAges.join(", ")}` : ""}, ${nights} nights.`;
}

export function numbered(lines: string[]): string {
  return lines.map((line, index) => `${index + 1}. ${line}`).join("\n");
}

function factsOf(place: Place, isComposed: boolean): string {
  if (isFromMap(place)) return fitText(place.why, 20);
  if (isComposed)
    return [
      place.rank === 1 && "unmissable",
      `${place.visitMinutes} min`,
      place.best,
      place.price && `${place.tags.includes("skiing") ? "day pass" : "ticket"} ${place.price}`,
    ]
      .filter(Boolean)
      .join(" ");
  const tags = place.tags.filter((tag) => tag !== "outdoor").slice(0, 2);
  const facts = [
    place.rank === 1 && "unmissable",
    place.category,
    ...tags,
    place.visitMinutes > 240 ? "all day" : place.best,
  ];
  return [...new Set(facts.filter(Boolean))].join(" ");
}

/** Output is what takes the time, so words are asked for only where the guide has none that the asker can read. */
export function wordsWanted({ days, translates }: Menu, mostItems: number): string {
  if (days.length) {
    const isLong = mostItems < 5 * days.length;
    return `You have room for at most ${mostItems} items in all.${isLong ? " Give three or four a day with a short why, leaving out ordinary meals, and leave days of plain sightseeing to code if you must." : ""}`;
  }
  return translates
    ? `A stop with no reason has no description, so pick enough to fill the days, and write a reason for each pick, up to ${MOST_REASONS}. Let the tips cover where to stay, getting about and what to eat.`
    : "Write at most 4 reasons, where you can say something personal. Code adds tips on where to stay and getting about.";
}
