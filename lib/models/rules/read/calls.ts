import { NO_CURRENCY } from "../../../core/money.js";
import { clip, fold } from "../../../core/text.js";
import { splitAversions } from "../../../guide/answers/particulars.js";
import { isTopic, type Topic } from "../../../guide/answers/topics.js";
import { HEALTH, LIMIT } from "../../../guide/answers/vocabulary.js";
import { overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import { isTurnedDown, placesNamed, subjectsFor } from "./choices.js";
import { WANTS_IDEAS } from "./intent.js";
import { INTERESTS } from "./interests.js";
import { monthsNamed } from "./months.js";
import { blank } from "./passage.js";
import { sightIn } from "./places/destinations.js";
import { addressOf, type Named, townOf } from "./places/names.js";
import { type Cast, placesIn } from "./places/roles.js";
import type { Matter } from "./topics.js";
import type { Stated } from "./trip.js";

const MAX_PLACES = 3;
const NEWS = phrases`strikes?, protests?, advisor(y, ies), closures?, news, now, currently, latest, wildfires?, floods?, unrest`;
const INTO_TOWN = phrases`airport, (in)?to (the, our, my) (city, cent(re, er), hotel), into town, downtown`;
const BEEN_BEFORE = phrases`(second, third, fourth, fifth) (time, visit), been before`;
const CHANGES = phrases`forecast, restaurants?, (places, where) to eat, today, tomorrow, this (week, weekend), ${NEWS}`;
const WISHES = phrases`wants?, need, like, loves?, enjoy, into, looking, prefer\w*, interest\w+, keen, ideally, hoping, no, somewhere, within, hours`;
const HOLDS = phrases`(valid, have, has, hold, with, on, my) (an? )?@, @ (passport, citizen, residen, national)\w*`;
/** A question that is this like its examples is helped by the general answer, whatever else it says. */
const TYPICAL = { score: 0.35, topics: /sights|when|weather|stay|costs|between|transport|money/ };
/** These choose for the asker, which the guide cannot do by what a body can manage. */
const CHOICES = /sights|stay|length|transport|overview|ideas/;

/** What answers a question. None if the guide cannot, or the place is in doubt. */
export function callsOn({ topic: asked, note, scoreOf }: Matter, ask: Span, stated: Stated): ToolCall[] {
  const { text, cast, trip } = stated;
  // A note holds anywhere, so what holds in a place that is named is searched for.
  if (note) return [noteCall(note.title), ...(stated.chosen.length ? [searchCall(ask, stated)] : [])];
  if (!isTopic(asked) || asked === "compare" || (CHOICES.test(asked) && HEALTH.test(text.lower))) return [];
  const subjects = asked === "entry" ? entered(ask, stated) : subjectsFor(ask, stated);
  const isOfPlace = subjects.some(({ kind, country }) =>
    asked === "ideas" ? kind === "town" && stated.chosen[0]?.standing !== "sight" : country,
  );
  const seeksPlace = WANTS_IDEAS.test(text.lower) || (asked === "ideas" && text.isPost);
  const topic = /sights|ideas/.test(asked)
    ? isOfPlace && !(asked === "ideas" && seeksPlace)
      ? "sights"
      : "ideas"
    : asked;
  if (asked === "sights" && !subjects.length && !seeksPlace) return [];
  if (topic === "ideas") return [ideasCall(ask, stated)];
  // The guide must meet all that comes before a semicolon. Of the rest, it names what it could not weigh.
  const isTypical = text.opening.end < text.raw.length && scoreOf(asked) >= TYPICAL.score && TYPICAL.topics.test(topic);
  const words = `${isTypical && (topic === "between" || !LIMIT.test(text.words(ask))) ? "; " : ""}${text.typed(ask)}`;

  const isWay = topic === "between" || (topic === "transport" && cast.some(({ gateway }) => gateway));
  const journey = isWay && journeyCall(ask, words, stated);
  if (journey || (topic === "between" && !text.isTerse)) return journey ? [journey] : [];
  const home = /costs|hours|overview|length/.test(topic) && homeOfSight(ask, stated);
  if (home)
    return [
      guideCall(topic === "costs" ? "hours" : topic, home, stated, { about: text.typed(ask), from: trip.origin }),
    ];
  const towns = cast.filter(
    (each) =>
      each.place.kind === "town" &&
      each.place.ids.length &&
      each.place.country === subjects[0]?.country &&
      !isTurnedDown(each, stated),
  );
  // What to eat or where to stay in a country is asked of the towns that a post means to visit there.
  const calls = (
    text.isTitled && /food|stay/.test(topic) && subjects[0]?.kind !== "town" && towns[1] ? placesIn(towns) : subjects
  )
    .slice(0, /money|practical/.test(topic) ? 1 : MAX_PLACES)
    .flatMap((place) => placeCalls(topic === "between" ? "transport" : topic, place, words, stated));
  const mayHaveChanged = /entry|safety|events/.test(topic) || CHANGES.test(text.words(ask));
  return calls.length && mayHaveChanged ? [...calls, searchCall(ask, stated)] : calls;
}

function placeCalls(topic: Topic, place: Named, words: string, stated: Stated): ToolCall[] {
  const { text, trip, places } = stated;
  const months = /when|weather/.test(topic) ? monthsNamed(text) : [];
  if (months[1])
    return (months[2] ? [null] : months).map((month) => guideCall(topic, place, stated, { month, date: null }));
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

/** The one country whose border is in question, which is not that of a passport or a visa in hand. */
function entered(ask: Span, stated: Stated): Named[] {
  const { text } = stated;
  const all = placesNamed(text.whole, stated).filter(
    (each) => each.standing !== "unknown" && each.role !== "origin" && !HOLDS.test(text.around(each)),
  );
  const own = all.filter((each) => overlaps(each, ask));
  const places = stated.cast.length ? placesIn(own.length ? own : all) : stated.places;
  return places.every(({ country }) => country === places[0]?.country) ? places.slice(0, 1) : [];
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
  const asked = stated.text.isTerse && stated.text.typed(ask);
  const [first, ...others] = placesIn(options);
  const areas =
    /\b(stay|neighbou?rhood)/.test(stated.text.lower) && options.every(({ standing }) => standing !== "major");
  const about = [asked || (areas && `stay in ${options.map((each) => stated.text.typed(each))}`), ...tastesOf(stated)]
    .filter(Boolean)
    .join("; ");
  return guideCall("compare", first, stated, {
    versus: others.slice(0, 4).map(addressOf),
    about,
    days: stated.trip.days,
  });
}

/** The guide reads the wishes itself. Of a longer message it gets those alone, with no name that would mislead it. */
function wishesIn(ask: Span, stated: Stated): string {
  const { text, cast } = stated;
  if (text.opening.end === text.raw.length) return text.raw;
  const heads = [ask, ...(text.isTitled ? [text.opening] : [])];
  const isHead = (span: Span) => heads.some((head) => overlaps(head, span));
  const isRegion = (each: Cast) =>
    each.role === "destination" &&
    each.place.kind !== "town" &&
    (text.isTerse || / (in|of) (the )?$/.test(text.before(each)));
  const asides = cast.filter((each) => each.standing !== "unknown" && !isHead(each) && !isRegion(each));
  const plain = blank(text.raw, asides);
  const wishes = text.clauses.filter(
    (each) => isHead(each) || (!each.isPast && (!text.isPost || WISHES.test(text.words(each)))),
  );
  const refused = asides.filter((each) => isTurnedDown(each, stated)).map((each) => `not ${text.typed(each)}`);
  return [
    ...wishes.map(({ start, end }) =>
      plain
        .slice(start, end)
        .replace(/~+/g, "…")
        .replace(/^\s+|[\s.,?!]+$/g, ""),
    ),
    ...refused,
  ].join("; ");
}

function ideasCall(ask: Span, stated: Stated): ToolCall {
  const { trip, budgetPer } = stated;
  const { amount = 0, currency = NO_CURRENCY } = trip.budget ?? {};
  const each = (amount * (budgetPer.day ? (trip.days ?? 7) : 1)) / (budgetPer.person ? 1 : (trip.travellers ?? 1));
  const budget = each ? `${Math.round(each)} ${currency === NO_CURRENCY ? "USD" : currency}` : null;
  return guideCall("ideas", undefined, stated, {
    about: wishesIn(ask, stated),
    from: trip.origin,
    days: trip.days,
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
  const [one, other, third] = places.filter(({ name }) => name !== (start ?? end)?.place.name).map(addressOf);
  const from = start ? nameOf(start) : ((end || other ? one : undefined) ?? trip.origin);
  const destination = end ? nameOf(end) : (other ?? one);
  const isGuess = named.length < 2 && (!text.isTerse || (named.length ? other : third));
  if (!from || !destination || isGuess) return undefined;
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
  const tastes = tastesOf(stated).filter((taste) => !fold(lead).includes(fold(taste).slice(0, -3) || taste));
  const { unwanted } = splitAversions(text.raw);
  return [lead, ...tastes, refusals(stated), unwanted].filter(Boolean).join("; ");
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
