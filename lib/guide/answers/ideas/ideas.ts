import { distanceKm } from "../../../core/geo.js";
import { convert } from "../../../core/money.js";
import { openMonths } from "../../../places/hours.js";
import { locateTown } from "../../gazetteer.js";
import type { Entry, GuideIndex } from "../../index-types.js";
import { countryName } from "../../lookup.js";
import { budgetUsd } from "../budget.js";
import { wetness } from "../climate.js";

import { inContext } from "../particulars.js";
import { count, list, monthName, monthRuns, planOffer, quoted, roughly } from "../phrasing.js";
import { readPlace, withArticle } from "../place-names.js";
import { type Answer, NotInGuide, type Question } from "../question.js";
import { HEALTH } from "../vocabulary.js";
import { type Idea, type Search, weigh } from "./ranking.js";
import { reachFrom } from "./reach.js";
import { type Area, areaNamed } from "./regions.js";
import { readWishes } from "./wishes.js";

const IDEAS_SHOWN = 5;
const CLOSEST_SHOWN = 3;
/** In clauses. */
const MOST_UNWEIGHED = 2;
/** Many governments advise against all travel there, so it is suggested only to someone who names it. */
const ADVISED_AGAINST = ["RU"];

/** Destinations that keep to every limit stated. When none does, it says so before it names the closest. */
export function ideas(place: string | undefined, question: Question): Answer {
  const search = searchFor(place, question);
  const { within, unknown, reach, unweighed } = search;
  const all = question.guide.index().destinations;
  if (unknown.length && !within.length) throw new NotInGuide(`My guide does not cover ${list(unknown)}.`);
  if (search.hours && !reach && !within.length)
    throw new NotInGuide("Tell me where you set out from, and I can keep the journey short.");
  // A list that passes over most of the wishes would still read as if it met them.
  // A lone sentence has no asides, but what the guide has in its region is worth seeing all the same.
  const isPassedOver =
    !hasWish(search) ||
    (!/[;.] /.test(question.about) && !within.length) ||
    inContext(unweighed, question.about).length > MOST_UNWEIGHED;
  if (question.verbatim && unweighed.length && (isPassedOver || HEALTH.test(question.about))) {
    throw new NotInGuide(`My guide cannot choose places by ${quoted(unweighed, question.about) || "that"}.`);
  }
  const isOffered = ({ country }: Entry) =>
    !ADVISED_AGAINST.includes(country) || within.some(({ name, town }) => town || name === countryName(country));
  const inside = all.filter(
    (entry) => isOffered(entry) && (!within.length || within.some(({ holds }) => holds(entry))),
  );
  if (!inside.length) return nearestTo(within, all, question);

  const ranked = inside
    .filter((entry) => isAllowed(entry, search))
    .map((entry) => weigh(entry, search))
    .sort((a, b) => b.score - a.score);
  const affordable = ranked.filter(({ trip }) => !trip || trip.usd <= (search.budgetUsd ?? 0));
  const fitting = affordable.filter(({ lacks, offByC }) => !lacks.length && !offByC);
  const picks = fitting.length ? varied(fitting) : closest(affordable, search);
  if (!picks.length) throw new NotInGuide(`My guide has nowhere that fits: ${scopeOf(search)}.`);
  const gaps = within.filter(
    ({ holds }) => within[1] && !ranked.some(({ entry, lacks }) => holds(entry) && !lacks.length),
  );
  const gap = gaps.length > 0 && `My guide has nothing for that in ${list(gaps.map(({ name }) => withArticle(name)))}.`;
  // What is left would read as the pick of them all.
  if (gap && question.verbatim && gaps.length * 2 > within.length) throw new NotInGuide(gap);

  const left = [reach ? !search.budgetUsd && "fares" : "the journey", "visas", "safety"].filter(
    (each) => each !== false,
  );
  const scope = scopeOf(search);
  return {
    lines: [
      unweighed.length > 0 &&
        `My guide cannot choose places by ${quoted(unweighed, question.about) || "all that you ask"}, so I have no sure answer. These are related, and may help:`,
      gap,
      fitting.length
        ? `Ideas${scope && ` (${scope})`}:`
        : `Nowhere in my guide fits all of that (${scope}). The closest:`,
      ...picks.map((idea) => describe(idea, search)),
      `Costs are typical, for one of two sharing a room${reach && search.budgetUsd ? ", with a fare guessed from the distance" : ""}. Not weighed: ${list(left)}.`,
    ],
    data: {
      month: search.question.month,
      ideas: picks.map(({ entry, highC, rainMm }) => ({ ...entry, highC, rainMm })),
      unweighed,
    },
    offers: picks.map(({ entry, trip }) =>
      offerOf(entry, { ...search.question, days: trip?.days ?? search.question.days }),
    ),
  };
}

function searchFor(place: string | undefined, asked: Question): Search {
  const index = asked.guide.index();
  const wishes = readWishes(asked.about, index);
  const origin = (asked.from && addressed(asked.from, index)) || wishes.origin;
  const winter = /\bwinter\b/i.test(asked.about) ? ((origin?.locate()?.lat ?? 0) < 0 ? 7 : 1) : null;
  const days = asked.days ?? (/\b(weekend|city break)/i.test(asked.about) ? 3 : undefined);
  const question = { ...asked, days, month: asked.month ?? winter };
  const named = place ? addressed(place, index) : undefined;
  // The sentence tells better than `place` what part a name plays in it.
  const read = [origin, wishes.like, wishes.near, ...wishes.outside];
  const added = wishes.within.length || read.some((area) => area?.name === named?.name) ? undefined : named;
  const near = wishes.near ?? (added?.town && added);
  const within = added && !added.town ? [added] : wishes.within;
  const unknown = place && !named ? [place] : wishes.unknown;
  const start = near ?? origin;
  return {
    ...{ ...wishes, within, near, unknown, question },
    reach: start && reachFrom(start, { ...wishes, within, near }, question.days, index),
    budgetUsd: budgetUsd(question)?.usd,
    model: wishes.like && index.destinations.find(wishes.like.holds),
  };
}

/** Whether there is more to choose by than where and when. */
function hasWish({ kinds, climate, like, cheap, within }: Search): boolean {
  return (
    Boolean(climate || like || (cheap && within.length)) || kinds.some(({ name }) => !/^(island|city|solo)$/.test(name))
  );
}

/** Reads "Portland, Maine" as well as "Portland". */
function addressed(address: string, index: GuideIndex): Area | undefined {
  const [name = ""] = address.split(",");
  const town = address.includes(",") && readPlace(index, address).map(locateTown).find(Boolean);
  return town && !town.isRegion
    ? { name: town.name, town, holds: () => false, locate: () => town }
    : areaNamed(name, index);
}

function isAllowed(entry: Entry, { outside, like, model, cheap, refused, reach, carFree, question }: Search): boolean {
  return (
    ![...outside, like].some((area) => area?.holds(entry)) &&
    !refused.some(({ theme }) => theme && entry.themes.slice(0, 3).includes(theme)) &&
    !(model && !entry.themes.some((theme) => theme === model.themes[0])) &&
    !(model && cheap && entry.dailyUsd >= model.dailyUsd) &&
    (!reach || reach.allows(entry)) &&
    (!carFree || question.guide.destination(entry.id)?.around.mode === "transit")
  );
}

/** The best of each country first, so that five ideas are five different holidays. */
function varied(ranked: Idea[]): Idea[] {
  const best = ranked.slice(0, IDEAS_SHOWN * 2);
  const firsts = best.filter((idea) => best.find(({ entry }) => entry.country === idea.entry.country) === idea);
  return [...new Set([...firsts, ...best])].slice(0, IDEAS_SHOWN);
}

/** Only the weather, or up to half of the kinds, may be missed. */
function closest(ranked: Idea[], { kinds }: Search): Idea[] {
  return ranked
    .filter(({ lacks }) => lacks.length * 2 <= kinds.length)
    .sort((a, b) => a.offByC + 4 * a.lacks.length - (b.offByC + 4 * b.lacks.length))
    .slice(0, CLOSEST_SHOWN);
}

function nearestTo(within: Area[], all: Entry[], question: Question): Answer {
  const gap = `My guide has no destination in ${list(within.map(({ name }) => withArticle(name)))}.`;
  const at = within[0]?.locate();
  if (!at) throw new NotInGuide(gap);
  const nearest = all.reduce((a, b) => (distanceKm(b, at) < distanceKm(a, at) ? b : a));
  return {
    lines: [`${gap} The nearest that it has is ${addressOf(nearest)}.`],
    data: { ideas: [], nearest },
    offers: [offerOf(nearest, question)],
  };
}

function scopeOf({
  within,
  outside,
  kinds,
  climate,
  cheap,
  like,
  near,
  reach,
  hours,
  overland,
  carFree,
  question,
}: Search): string {
  const { month, days } = question;
  const areas = (some: Area[]) => list(some.map(({ name }) => withArticle(name)));
  const purse = budgetUsd(question);
  return [
    climate,
    cheap && "cheap",
    ...kinds.map(({ name }) => name),
    like && `like ${like.name}`,
    within.length > 0 && `in ${areas(within)}`,
    outside.length > 0 && `not ${areas(outside)}`,
    reach && `${near ? "near" : "from"} ${withArticle(reach.name)}`,
    hours && `within ${count(hours, "hour")}`,
    overland && "overland",
    carFree && "with public transport",
    month && `in ${monthName(month)}`,
    days && count(days, "day"),
    purse && `${purse.name} each`,
  ]
    .filter(Boolean)
    .join(", ");
}

function landOf({ name, country, region }: Entry): string {
  return country === "US" ? region : ["HK", "MO"].includes(country) ? name : countryName(country);
}

const addressOf = (entry: Entry) => [...new Set([entry.name, landOf(entry)])].join(", ");

function offerOf(entry: Entry, { days, month }: Question) {
  return planOffer(entry.name, landOf(entry), days ?? entry.days.ideal, month);
}

function describe({ entry, highC, rainMm, lacks, draws, trip }: Idea, { kinds, reach, question }: Search): string {
  const { month, guide } = question;
  const currency = budgetUsd(question)?.currency ?? "USD";
  const money = (usd: number) => roughly(convert(usd, "USD", currency, guide.index().rates), currency);
  const asked = entry.themes.filter((theme) => kinds.some((kind) => kind.theme === theme));
  const [season] = draws.map(openMonths).filter((months) => months.length < 12);
  const facts = [
    [...new Set([...asked, ...entry.themes])].slice(0, 3).join(", "),
    list([...new Set(draws.map(({ name }) => name))]),
    lacks.length > 0 && `not noted for ${list(lacks.map(({ name }) => name))}`,
    month ? `highs of ${highC}°C and ${wetness(rainMm, highC)}` : `best in ${monthRuns(season ?? entry.bestMonths)}`,
    reach?.isExact && `${Number(reach.kmTo(entry).toPrecision(2)).toLocaleString("en")} km away`,
    trip
      ? `about ${money(trip.usd)} for ${count(trip.days, "day")} ${trip.isFrugal ? "on a tight budget" : "mid-range"}`
      : `about ${money(entry.dailyUsd)} a day`,
  ];
  return `- ${addressOf(entry)}: ${facts.filter(Boolean).join("; ")}.`;
}
