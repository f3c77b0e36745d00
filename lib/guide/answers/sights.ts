import type { DayTrip, Destination } from "../../core/destination.js";
import { distanceKm } from "../../core/geo.js";
import { type Named, namedBy, namedExactly } from "../../core/names.js";
import type { Place } from "../../core/place.js";
import { openMonths } from "../../places/hours.js";
import { kindTest } from "../../places/kinds.js";
import { datesDuring, datesName } from "./dates.js";
import { askedIn, nameTest, particularsOf, splitAversions, wordsIn } from "./particulars.js";
import { duration, mentions, monthName, names } from "./phrasing.js";
import type { Answer, Covered, Question } from "./question.js";
import { planFor } from "./subject.js";

const SIGHTS_SHOWN = 8;
const SIGHTS_A_STOP = 4;
const LONGEST_NAME_WORDS = 6;
const WALKING_KM = 1.5;
/** Other words for the kinds of place that `kindTest` knows. */
const SAME_KIND: [RegExp, string][] = [
  [/\b(toddlers?|bab(y|ies)|sons?|daughters?|grand(kids|children)|(kid|child|family).friendly)\b/gi, "kids"],
  [/\b(rain(s|ing)?|bad weather|freezing|cold$)\b/gi, "indoors"],
  [/\b(cheap|budget)\b/gi, "free"],
];
const FINER_THAN_ITS_KIND =
  /\b(street art|modern|jazz|opera|aquariums?|waterfalls?|lakes?|beer|brewer|football|baseball|snorkel|diving|surf|cooking)/i;
/** Unlike a taste, such a phrase rules the other places out. */
const isLimit = (phrase: string) => /free|kid|child|rain|indoor|hidden/i.test(phrase) || AFTER_HOURS.test(phrase);
const AFTER_HOURS = /^(at night|after dark|in the evenings?)$/i;
const MODES = {
  train: "trains?|rail|public trans\\w+",
  bus: "bus(es)?|coach|public trans\\w+",
  ferry: "ferr(y|ies)|boats?|public trans\\w+",
  flight: "fl(y|ying|ights?)",
  car: "car|driv\\w+",
};
const FOR_ALL_AGES = /park|nature|beach|viewpoint|market|zoo|neighbourhood|palace|town/;
const OFFBEAT = /hidden|gems|beaten|touristy|unusual|offbeat|lesser|underrated|obvious/i;

/** A subject's places, best first: one that is a day trip away counts for less, as does a lesser trip. */
export function placesOf(town: Destination, dayTrip: DayTrip | undefined): Place[] {
  const places = dayTrip?.places ?? [...town.places, ...town.dayTrips.flatMap((trip) => trip.places)];
  const standing = (place: Place) => place.rank + (tripTo(place, town)?.rank ?? 0.5);
  return places.toSorted((a, b) => standing(a) - standing(b));
}

/** Those whose full name is in a sentence, the longest name first. */
export function sightsNamedIn<Item extends Named>(sentence: string, items: Item[]): Item[] {
  const words = wordsIn(sentence);
  const lengths = Array.from({ length: LONGEST_NAME_WORDS }, (_, shorter) => LONGEST_NAME_WORDS - shorter);
  const phrases = lengths.flatMap((length) => words.map((_, start) => words.slice(start, start + length).join(" ")));
  return [...new Set([...new Set(phrases)].flatMap((phrase) => namedExactly(phrase, items)))];
}

/** The places that a phrase asks for: those of its kind, or else those described in its words. */
export function placeTest(phrase: string): (place: Place) => boolean {
  if (AFTER_HOURS.test(phrase))
    return ({ best, category }) =>
      best === "evening" || /nightlife|show/.test(category) || (best === "sunset" && /evening/i.test(phrase));
  if (OFFBEAT.test(phrase)) return ({ rank, tags }) => rank === 3 && !tags.includes("crowded");
  const kind =
    !FINER_THAN_ITS_KIND.test(phrase) &&
    kindTest(SAME_KIND.reduce((text, [words, same]) => text.replace(words, same), phrase));
  const words = phrase.replace(/street art/i, "murals");
  return (
    kind ||
    (({ name, aliases, why }) => [phrase, words].some((each) => mentions([name, ...aliases, why].join(" "), each)))
  );
}

/** Open in the period asked about. With none, an event of a few days is not among a town's sights. */
export function isInSeason(place: Place, question: Question): boolean {
  const { month } = question;
  if (!month) return !place.only || openMonths(place).length > 2;
  return place.only ? datesDuring(place.only, question).length > 0 : openMonths(place).includes(month);
}

/** It errs towards leaving out, which costs less than offering what was ruled out. */
function withoutRefused(places: Place[], sentence: string, town: string): Place[] {
  const refused = particularsOf(
    splitAversions(sentence).unwanted,
    (word) => /^(besides|beyond|exc|apart|avoid|already|saw|done)/.test(word) || nameTest([town])(word),
  ).flatMap((phrase) => {
    if (OFFBEAT.test(phrase) || /^(big|classics?|famous)$/.test(phrase)) return places.filter(({ rank }) => rank === 1);
    const kind = !namedExactly(phrase, places).length && kindTest(phrase);
    const isDescribed = ({ why }: Place) => /^\p{Lu}| /u.test(phrase) && mentions(why, phrase);
    const parts = [phrase, ...phrase.split(/['’]s\b| /).filter((word) => word && !kindTest(word))];
    return kind
      ? places.filter(kind)
      : [...parts.flatMap((part) => namedBy(part, places)), ...places.filter(isDescribed)];
  });
  return places.filter((place) => !refused.includes(place));
}

/** Places that meet every particular, or failing that any, and the particulars that they meet. */
function narrowed(places: Place[], { about, particulars }: Question): { chosen: Place[]; met: string[] } {
  const { wanted } = splitAversions(about);
  const [centre] = sightsNamedIn(/\b(?:near|around|close to|next to)\b(.*)/i.exec(wanted)?.[1] ?? "", places);
  const isNear = (place: Place) => !centre || (place !== centre && distanceKm(place, centre) <= WALKING_KM);
  const testOf = (phrase: string) => (centre && namedBy(phrase, [centre]).length ? isNear : placeTest(phrase));

  const met = particulars.filter((phrase) => places.some(testOf(phrase)));
  const all = places.filter((place) => met.every((phrase) => testOf(phrase)(place)));
  if (centre) return { chosen: all.toSorted((a, b) => distanceKm(a, centre) - distanceKm(b, centre)), met };
  // "Museums or parks" asks for each, and "free, with children" for both at once.
  if (met.length < 2 || (all.length > 1 && !met.some((phrase) => wanted.includes(` or ${phrase}`))))
    return { chosen: all, met };
  const each = met.flatMap((phrase) => places.filter(testOf(phrase)).slice(0, Math.ceil(SIGHTS_SHOWN / met.length)));
  return { chosen: [...new Set([...all, ...each])], met };
}

export function sights(subject: Covered, question: Question): Answer {
  const { about, month } = question;
  if (/\b(day.?trips?|excursions?)\b/i.test(about) && !subject.dayTrip) return dayTrips(subject, question);
  const { towns, name, dayTrip, route, sight } = subject;
  // The least of the day trips are whole towns, hours away.
  const near = (town: Destination) =>
    placesOf(town, dayTrip).filter((place) => dayTrip || tripTo(place, town)?.rank !== 3);
  const open = towns.flatMap(near).filter((place) => isInSeason(place, question));
  const nearby = sight && !dayTrip ? open.filter((place) => distanceKm(place, sight) <= WALKING_KM) : open;
  const allowed = withoutRefused(nearby, about, name);
  const { chosen: liked, met } = narrowed(allowed, question);
  // Tastes that come with a general question put some places first, and rule none out.
  const keepsTo = (place: Place, limit: string) =>
    placeTest(limit)(place) || (limit === "kids" && FOR_ALL_AGES.test(place.category));
  const withinLimits = (place: Place) => met.filter(isLimit).every((limit) => keepsTo(place, limit));
  const chosen = !met.some((phrase) => askedIn(about).includes(phrase))
    ? [
        ...new Set([
          ...liked.filter(withinLimits).slice(0, towns.length * SIGHTS_A_STOP),
          ...allowed.filter(withinLimits),
        ]),
      ]
    : liked;
  const rest = allowed.filter((place) => !chosen.includes(place));
  const byTown = towns
    .map((town) => ({ town, places: chosen.filter((place) => placesOf(town, dayTrip).includes(place)) }))
    .filter(({ places }) => places.length);

  const dates = ({ only }: Place) => (only ? ` (${datesName(datesDuring(only, question))})` : "");
  const rows = byTown.flatMap(({ town, places }) =>
    towns.length > 1
      ? `- ${town.name}: ${names(places.slice(0, SIGHTS_A_STOP))}.`
      : places
          .slice(0, SIGHTS_SHOWN)
          .map((place) => `- ${place.name}${outing(town, place, dayTrip)}${dates(place)}: ${place.why}`),
  );
  const others = question.guide
    .index()
    .destinations.filter(({ id }) => route?.stops.some((stop) => stop.id === id) && !towns.some((t) => t.id === id));
  const scope = `${sight && !dayTrip ? `${name} around ${sight.name}` : name}${month ? ` in ${monthName(month)}` : ""}`;
  return {
    lines: [
      rows.length
        ? `The best of ${scope}${met.length ? ` (${[...new Set(met.map((phrase) => phrase.toLowerCase()))].join(", ")})` : ""}:`
        : `My guide has no such sights in ${scope}.`,
      ...rows,
      !met.some(isLimit) &&
        chosen.length < 2 &&
        rest.length > 0 &&
        `Other main sights: ${names(rest.slice(0, SIGHTS_A_STOP))}.`,
      others.length > 0 && `With more time: ${names(others)}.`,
    ],
    data: { towns: byTown.map(({ town, places }) => ({ name: town.name, places })) },
    met,
    offers: [planFor(subject, question)],
  };
}

function outing(town: Destination, place: Place, asked: DayTrip | undefined): string {
  const trip = !asked && tripTo(place, town);
  return trip ? ` (a day trip${place.name.includes(trip.name) ? "" : ` to ${trip.name}`})` : "";
}

function tripTo(place: Place, town: Destination): DayTrip | undefined {
  return town.dayTrips.find((trip) => trip.places.includes(place));
}

export function journeyOut({ minutes, mode }: DayTrip): string {
  return `${duration(minutes)} by ${mode === "flight" ? "air" : mode}`;
}

function dayTrips({ towns, name }: Covered, { about, particulars }: Question): Answer {
  const suits = (trip: DayTrip) => particulars.filter((phrase) => trip.places.some(placeTest(phrase)));
  const { wanted, unwanted } = splitAversions(about);
  // "Without a car by train" turns down only the car.
  const [refused = "", ...instead] = unwanted.split(/(?<=\b(?:car|driving)),? (?:by|on|using|only|just) /i);
  const modesIn = (text: string) =>
    Object.entries(MODES).flatMap(([mode, words]) => (new RegExp(`\\b(${words})\\b`, "i").test(text) ? mode : []));
  // A car can go where a train or a bus does.
  const asked = modesIn([wanted, ...instead].join()).filter((mode) => !modesIn(refused).includes(mode));
  const isWayAsked = ({ mode }: DayTrip) => !asked.length || asked.includes(mode) || asked.includes("car");
  const isAllowed = (trip: DayTrip) =>
    !namedBy(trip.name, [{ name: unwanted, aliases: [] }]).length &&
    withoutRefused(trip.places, about, name).length * 2 > trip.places.length &&
    !modesIn(refused).includes(trip.mode) &&
    isWayAsked(trip);
  const lines = towns.flatMap((town) => {
    const trips = town.dayTrips
      .filter(isAllowed)
      .toSorted((a, b) => suits(b).length - suits(a).length || a.rank - b.rank)
      .slice(0, towns.length > 1 ? 3 : SIGHTS_SHOWN);
    const rows = trips.map((trip) => {
      const [first, ...rest] = placesOf(town, trip);
      const draw = first && rest.length ? `${names([first, ...rest.slice(0, 2)])}.` : first?.why;
      return `- ${trip.name}, ${journeyOut(trip)}: ${draw}`;
    });
    return rows.length
      ? [`Day trips from ${town.name}:`, ...rows]
      : `My guide lists no ${town.dayTrips.length ? "such " : ""}day trips from ${town.name}.`;
  });
  return {
    lines,
    data: { towns: towns.map(({ name, dayTrips }) => ({ name, dayTrips })) },
    met: [
      ...new Set(towns.flatMap((town) => town.dayTrips.flatMap(suits))),
      ...particulars.filter((phrase) => !phrase.replace("public ", "").includes(" ") && modesIn(phrase).length),
    ],
  };
}
