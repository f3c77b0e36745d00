import { NO_CURRENCY } from "../../../core/money.js";
import { clip, fold } from "../../../core/text.js";
import { splitAversions } from "../../../guide/answers/particulars.js";
import { isTopic, type Topic } from "../../../guide/answers/topics.js";
import { HEALTH } from "../../../guide/answers/vocabulary.js";
import { overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import { isTurnedDown, placesNamed, subjectsFor } from "./choices.js";
import type { Clause } from "./clauses.js";
import { WANTS_IDEAS } from "./intent.js";
import { INTERESTS } from "./interests.js";
import { monthsNamed } from "./months.js";
import { sightIn } from "./places/destinations.js";
import { addressOf, type Named, townOf } from "./places/names.js";
import { type Cast, placesIn } from "./places/roles.js";
import type { Matter } from "./topics.js";
import type { Stated } from "./trip.js";
import { quote } from "./unused.js";

const MAX_PLACES = 3;
/** A second note with this share of the score of the first is as likely to be the one. */
const CLOSE = 0.85;
const NEWS = phrases`strikes?, protests?, advisor(y, ies), closures?, news, now, currently, latest, wildfires?, floods?, unrest`;
const INTO_TOWN = phrases`airport, (in)?to (the, our, my) (city, cent(re, er), hotel), into town, downtown`;
const BEEN_BEFORE = phrases`(second, third, fourth, fifth, \d+(nd, rd, th)) (time, visit), been before`;
const CHANGES = phrases`forecast, restaurants?, to eat, today, tomorrow, this week\w*, ${NEWS}`;
const WISHES = phrases`wants?, need, like, loves?, enjoy, into, looking, prefer\w*, interest\w+, keen, ideally, hoping, no, somewhere, within, hours`;
/** These choose for the asker, which the guide cannot do by what a body can manage. */
const CHOICES = /sights|stay|length|transport|overview|ideas/;

/** What answers a question. None if the guide cannot, or the place is in doubt. */
export function callsOn({ topic: asked, note, near, scoreOf }: Matter, ask: Span, stated: Stated): ToolCall[] {
  const { text, cast, trip } = stated;
  const notes = note ? [note, ...near.slice(0, 1).filter(({ id }) => scoreOf(id) > scoreOf(note.id) * CLOSE)] : [];
  // A note holds anywhere, so what holds in a place that is named is searched for.
  if (note)
    return [...notes.map(({ title }) => noteCall(title)), ...(stated.chosen.length ? [searchCall(ask, stated)] : [])];
  if (!isTopic(asked) || asked === "compare" || (CHOICES.test(asked) && HEALTH.test(text.lower))) return [];
  const subjects = subjectsFor(ask, stated);
  if (asked === "entry" && subjects.some(({ country }) => country !== subjects[0]?.country)) return [];
  // Where to go in a town is what to see there, and what to see in a continent is where to go.
  const isInTown =
    subjects[0]?.kind === "town" &&
    cast[0]?.standing !== "sight" &&
    (text.isTitled || !text.isPost) &&
    !WANTS_IDEAS.test(text.words(text.isTitled ? text.opening : text.whole));
  const isAnywhere = subjects.length ? !subjects[0]?.country : WANTS_IDEAS.test(text.lower);
  const topic =
    asked === "ideas" && isInTown ? "sights" : /sights|transport/.test(asked) && isAnywhere ? "ideas" : asked;

  if (topic === "sights" && subjects[1] && /between/.test(text.words(ask))) return [];
  if (topic === "ideas") return [ideasCall(ask, stated)];
  // The guide must meet what comes before a semicolon. When to go may turn on an occasion that is told elsewhere.
  const words = [text.typed(ask), ...(topic === "when" && !text.isPost ? [wishesIn(ask, stated)] : [])].join("; ");

  const isWay = topic === "between" || (topic === "transport" && cast.some(({ gateway }) => gateway));
  const journey = isWay && journeyCall(ask, words, stated);
  if (journey || (topic === "between" && text.opening.end < text.raw.length)) return journey ? [journey] : [];
  const home = /costs|hours|overview|length/.test(topic) && homeOfSight(ask, stated);
  const about = { about: text.typed(ask), from: trip.origin };
  if (home) return [guideCall(topic === "costs" ? "hours" : topic, home, stated, about)];
  const calls = subjects
    .slice(0, /money|practical|entry/.test(topic) ? 1 : MAX_PLACES)
    .flatMap((place) => placeCalls(topic === "between" ? "transport" : topic, place, words, stated));
  const mayHaveChanged = /entry|safety|events/.test(topic) || CHANGES.test(text.words(ask));
  return calls.length && mayHaveChanged ? [...calls, searchCall(ask, stated)] : calls;
}

function placeCalls(topic: Topic, place: Named, words: string, stated: Stated): ToolCall[] {
  const { text, trip, places } = stated;
  const months = /when|weather/.test(topic) ? monthsNamed(text) : [];
  if (months[1] || (topic === "when" && text.isPost && !months.length))
    return (months.length === 2 ? months : [null]).map((month) =>
      guideCall(topic, place, stated, { month, date: null, about: month ? "" : words }),
    );
  const asked = topic === "length" ? "" : words;
  const diet = topic === "food" ? [...trip.diet, ...(/not eat [\w ]+/.exec(text.lower) ?? [])] : [];
  const known = [...diet, refusals(stated)].filter(Boolean);
  const about = topic === "sights" ? aboutSights(asked, stated) : [asked, ...known].join("; ");
  const isWhole = !places[1] && places[0]?.name === place.name && !/how (many|long)/i.test(words);
  const days = trip.split.find(({ name }) => name === place.name)?.days ?? (isWhole ? trip.days : null);
  return [guideCall(topic, place, stated, { about, days, versus: namesIn(stated.chosen, stated) })];
}

/** Where the guide has the sight or day trip that a question names first. */
function homeOfSight(ask: Span, stated: Stated): Named | undefined {
  const [first] = placesNamed(ask, stated);
  if (first?.standing !== "sight") return undefined;
  const sight = sightIn(first, stated.places, stated.guide) ?? first.sights.find(({ isDayTrip }) => isDayTrip);
  const town = sight && townOf(sight.destination, stated.guide);
  return town && sight.isDayTrip ? { ...town, name: sight.name } : town;
}

export const noteCall = (about: string): ToolCall => ({ name: "guide", args: { topic: "handbook", about } });

function guideCall(topic: Topic, place: Named | undefined, { trip, month }: Stated, args: object): ToolCall {
  const date = trip.days && trip.days > 1 ? null : trip.startDate;
  return {
    name: "guide",
    args: { topic, destination: place && addressOf(place), country: place?.country, month, date, ...args },
  };
}

/** As they were typed, so that the guide does not take them for wishes. */
const namesIn = (places: Cast[], { text }: Stated) => places.slice(0, 4).map((each) => text.typed(each));

export function searchCall(ask: Span, { text, places }: Stated): ToolCall {
  const unnamed = places.filter(({ name }) => !fold(text.typed(ask)).includes(fold(name))).slice(0, MAX_PLACES);
  const query = clip([...unnamed.map(({ name }) => name), text.typed(ask)].join(" "), 200);
  return { name: "search", args: { query, news: NEWS.test(text.words(ask)) } };
}

export function compareCall(options: Cast[], ask: Span, stated: Stated): ToolCall {
  const { text, trip } = stated;
  const [first, ...others] = placesIn(options);
  const about = [text.typed(text.isTitled ? text.opening : ask), ...tastesOf(stated)].join("; ");
  return guideCall("compare", first, stated, { versus: others.slice(0, 4).map(addressOf), about, days: trip.days });
}

/** The guide reads the wishes itself. Of a longer message it gets those alone, with no name that would mislead it. */
function wishesIn(ask: Span, stated: Stated): string {
  const { text, cast } = stated;
  if (text.opening.end === text.raw.length) return text.raw;
  const isHead = (span: Span) => overlaps(ask, span) || (text.isTitled && overlaps(text.opening, span));
  const isRegion = (each: Cast) =>
    each.place.kind !== "town" && (text.isTerse || / (in|of) (the )?$/.test(text.before(each)));
  const named = cast.filter((each) => each.standing !== "unknown" && each.role !== "origin" && !isHead(each));
  const refused = named.filter((each) => isTurnedDown(each, stated));
  const asides = named.filter((each) => refused.includes(each) || !isRegion(each));
  const isWish = (clause: Clause) =>
    !clause.isPast &&
    !asides.some((each) => overlaps(each, clause)) &&
    (!text.isPost || WISHES.test(text.words(clause)));
  const wishes = text.clauses
    .filter((each) => isHead(each) || isWish(each))
    .map((each) => quote(text, each).replace(/\W+(and|but|so)$|\?$/, ""));
  return [...wishes, ...refused.map((each) => `not ${text.typed(each)}`)].join("; ");
}

function ideasCall(ask: Span, stated: Stated): ToolCall {
  const { text, trip, budgetPer } = stated;
  // A day or two in a post is more often a part of its story.
  const days = text.isPost && (trip.days ?? 0) < 3 ? null : trip.days;
  const { amount = 0, currency = NO_CURRENCY } = trip.budget ?? {};
  const each = (amount * (budgetPer.day ? (days ?? 7) : 1)) / (budgetPer.person ? 1 : (trip.travellers ?? 1));
  const budget = each ? `${Math.round(each)} ${currency === NO_CURRENCY ? "USD" : currency}` : null;
  return guideCall("ideas", undefined, stated, {
    about: wishesIn(ask, stated),
    from: trip.origin,
    days,
    budget,
  });
}

/** Between the two places that are named, or else the trip's, or from an airport into its town. */
function journeyCall(ask: Span, words: string, stated: Stated): ToolCall | undefined {
  const { text, cast, places, trip } = stated;
  const lists = [text.opening, text.sentenceOf(ask)].map((span) => placesNamed(span, stated));
  const named = lists.find((list) => list[1] && list.length < 4) ?? lists[1] ?? [];
  const start = named.find((each) => /\b(from|between) (the )?$/.test(text.before(each))) ?? (named[1] && named[0]);
  const end = named.find((each) => each !== start);
  const airport = INTO_TOWN.test(text.words(ask)) && !named[1] && cast.find(({ gateway }) => gateway);
  if (airport) return guideCall("between", airport.place, stated, { from: airport.gateway });

  const nameOf = (each: Cast) => each.gateway ?? (each.standing === "sight" ? text.typed(each) : addressOf(each.place));
  const other = text.isTerse ? places.find(({ name }) => name !== (start ?? end)?.place.name) : undefined;
  const from = start ? nameOf(start) : other && end ? addressOf(other) : trip.origin;
  const destination = end ? nameOf(end) : other && addressOf(other);
  if (!from || !destination) return undefined;
  const about = `${words}${/overland|(without|not?|stopped) (\w+ )?fl[yi]/.test(text.lower) ? "; overland" : ""}`;
  return guideCall("between", undefined, stated, {
    from,
    destination,
    about,
    versus: namesIn(named.slice(0, 2), stated),
  });
}

/** What is asked about a place's sights, and then what the asker is known to like and to have ruled out. */
function aboutSights(asked: string, stated: Stated): string {
  const { text } = stated;
  const lead = `${asked}${BEEN_BEFORE.test(text.lower) ? "; hidden gems" : ""}`;
  const { unwanted } = splitAversions(text.raw);
  return [lead, ...tastesOf(stated), refusals(stated), unwanted].filter(Boolean).join("; ");
}

/** Beyond its opening, a sight that a message tells of without wanting it is seen or booked, and so is no news. */
function refusals(stated: Stated): string {
  const { text, cast, trip } = stated;
  const isTold = (each: Cast) =>
    each.standing === "sight" && each.role !== "wanted" && !text.words(text.sentenceOf(each)).endsWith("?");
  const refused = cast.filter(
    (each) =>
      each.start >= text.opening.end && each.standing !== "unknown" && (isTold(each) || isTurnedDown(each, stated)),
  );
  return [...new Set([...trip.avoid, ...refused.map((each) => text.typed(each))])]
    .map((name) => `not ${name}`)
    .join("; ");
}

function tastesOf({ trip }: Stated): string[] {
  return [...trip.interests.filter((interest) => interest in INTERESTS), ...(trip.children ? ["kids"] : [])];
}
