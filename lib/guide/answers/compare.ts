import type { Area, Destination } from "../../core/destination.js";
import type { Place } from "../../core/place.js";
import { climateIn, wetness } from "./climate.js";
import { UK_ADVICE } from "./country.js";
import type { Kind } from "./ideas/kinds.js";
import { readWishes } from "./ideas/wishes.js";
import { dailyUsd, outline } from "./overview.js";
import { nameTest, wordsIn } from "./particulars.js";
import { count, duration, list, monthName, monthRuns, names, notWeighed, price, roughly } from "./phrasing.js";
import { type Answer, type Covered, type Line, NotInGuide, type Question, type Subject } from "./question.js";
import { isInSeason, placesOf, placeTest, sightsNamedIn } from "./sights.js";
import { sketchFor, sketchProfile } from "./sketch.js";
import { findSubject, isCovered, planFor } from "./subject.js";
import { outing } from "./transport.js";

const SIGHTS_SHOWN = 3;
/** Typical costs closer than this are the same. */
const CLEAR_SAVING = 0.1;
const CLEAR_DEGREES = 3;
const CLEAR_RAIN_MM = 40;
const LABELS: Record<string, string> = { solo: "going solo", beach: "beaches", art: "art and museums" };
const COMPARING =
  /^(vs|versus|compar\w+|differen\w+|torn|choice|choosing|instead|expensive|costs?|pric\w+|warmer|drier|nicer|suits?|base|daytrips?|skip|add|car|walk\w*|transport)$/;

/** A verdict on each thing asked, where the guide's facts give one, and then the same few facts for every place. */
export function compare(first: Subject, question: Question): Answer {
  const { guide, about, versus = [], cite } = question;
  const all = [first, ...versus.map((name) => rivalOf(first, name, question))];
  const sketches = [...new Set(all.flatMap((subject) => sketchFor(subject, question) ?? []))];
  const known = all.filter(isCovered).filter((subject) => !sketchFor(subject, question));
  const missing = all.filter((subject) => !isCovered(subject) && !subject.sketch);
  const gap =
    missing.length > 0 &&
    `My guide does not cover ${names(missing)}, so I cannot weigh ${missing.length > 1 ? "them" : "it"}.`;
  if (gap && !known.length && !sketches.length) throw new NotInGuide(gap);
  // Two names for one destination are parts of it, such as two towns of an island.
  const labels = known.map(labelOf);
  const twice = labels.find((label, position) => labels.indexOf(label) < position);
  const areas = areasNamed(known[0]?.towns[0], about);
  if (areas.length > 1 && (twice || /\b(stay|base|hotel)/i.test(about))) {
    return { lines: ["As places to stay:", ...areas.map(({ name, note }) => `- ${name}: ${note}`)], data: { areas } };
  }
  if (twice) throw new NotInGuide(`My guide has those as one destination, ${twice}, so I cannot compare them.`);

  const wishes = readWishes(about, guide.index());
  const isName = nameTest([...labels, ...versus, ...[...missing, ...sketches].map(({ name }) => name)]);
  const kinds = wishes.kinds.filter(({ name }) => !["city", "island", "tropical"].includes(name) && !isName(name));
  const unweighed = wishes.unweighed.filter(
    (phrase) => !wordsIn(phrase).every((word) => isName(word) || COMPARING.test(word)),
  );
  const areTowns = known.length > 1 && known.every(({ dayTrip, sight }) => !dayTrip && !sight);
  const verdicts = [
    ...(known.length > 1 ? kinds.map((kind) => forKind(kind, known, question)) : []),
    ...(areTowns ? [onWeather(known, question), onCost(known, question), onLength(known, question)] : []),
  ];
  return {
    lines: [
      gap,
      notWeighed(unweighed, about),
      /\b(fly\w*|flights?)\b/i.test(about) && "I have no flights or air fares to compare.",
      ...verdicts,
      ...known.flatMap((subject) => profile(subject, question)),
      ...sketches.flatMap(sketchProfile),
      /\bsafe/i.test(about) && `I do not judge safety, which changes: read the current advice ${cite(UK_ADVICE)}`,
    ],
    data: {
      places: known.map(({ name, towns }) => ({ name, towns: towns.map(outline) })),
      sketches,
      missing: missing.map(({ name }) => name),
    },
    offers: known.filter(({ sight }) => !sight).map((subject) => planFor(subject, question)),
  };
}

/** A name that is both a state's and a country's, as Georgia is, means the state only beside a place in the same country. */
function rivalOf({ country }: Subject, name: string, { guide }: Question): Subject {
  const found = findSubject(guide, name);
  return found.country === country ? found : findSubject(guide, name, name);
}

const labelOf = ({ sight, name }: Subject) => sight?.name ?? name;

function areasNamed(town: Destination | undefined, sentence: string): Area[] {
  const partsOf = ({ name }: Area) => name.split(/ and |, /).map((part) => ({ name: part, aliases: [] }));
  return town?.stay.filter((area) => sightsNamedIn(sentence, partsOf(area)).length) ?? [];
}

/** Each town's best comes before any town's second. */
function sightsOf({ towns, dayTrip, sight }: Covered, question: Question, fits = (_: Place) => true): Place[] {
  const byTown = towns.map((town) =>
    (sight ? [sight] : placesOf(town, dayTrip)).filter((place) => isInSeason(place, question) && fits(place)),
  );
  return [0, 1, 2].flatMap((position) => byTown.flatMap((places) => places[position] ?? [])).slice(0, SIGHTS_SHOWN);
}

/** Whether the guide marks a place for a kind of holiday, and what it has to show for it. */
function standing({ name, theme, offeredBy }: Kind, subject: Covered, question: Question) {
  const { route, towns, dayTrip, sight } = subject;
  if (theme && route) {
    const stops = question.guide
      .index()
      .destinations.filter((entry) => entry.themes.includes(theme) && route.stops.some(({ id }) => id === entry.id));
    return { isMarked: stops.length > 0, shown: stops.slice(0, SIGHTS_SHOWN) };
  }
  const fits = offeredBy ?? placeTest(theme === "families" ? "kids" : name);
  const isLocal = (place: Place) => Boolean(offeredBy || dayTrip || sight) || towns[0].places.includes(place);
  const shown =
    theme === "quiet" || theme === "solo" ? [] : sightsOf(subject, question, (place) => fits(place) && isLocal(place));
  return { isMarked: theme && !dayTrip && !sight ? towns[0].themes.includes(theme) : shown.length > 0, shown };
}

function forKind(kind: Kind, subjects: Covered[], question: Question): string {
  const sides = subjects.map((subject) => ({ name: labelOf(subject), ...standing(kind, subject, question) }));
  const marked = sides.filter(({ isMarked }) => isMarked);
  const all = `${sides.length > 2 ? "all" : "both"} are good`;
  const verdict =
    marked.length === sides.length
      ? all
      : `my guide singles out ${marked.length ? names(marked) : sides.length > 2 ? "none" : "neither"}`;
  const evidence = sides.flatMap(({ name, shown }) => (shown.length ? `${name} has ${names(shown)}.` : []));
  return [`For ${LABELS[kind.name] ?? kind.name}, ${verdict}.`, ...evidence].join(" ");
}

function onWeather(subjects: Covered[], { month }: Question): Line {
  if (!month) return null;
  const sides = subjects.map(({ name, towns: [town] }) => ({
    name,
    isBest: town.bestMonths.includes(month),
    ...climateIn(town, month),
  }));
  const [warmest, nextWarmest] = sides.toSorted((a, b) => b.highC - a.highC);
  const [driest, nextDriest] = sides.toSorted((a, b) => a.rainMm - b.rainMm);
  const best = sides.filter(({ isBest }) => isBest);
  const more = (than: string, most: string) => (sides.length > 2 ? most : than);
  const leads = [
    warmest &&
      nextWarmest &&
      warmest.highC - nextWarmest.highC >= CLEAR_DEGREES &&
      `${warmest.name} is ${more("warmer", "warmest")}`,
    driest &&
      nextDriest &&
      nextDriest.rainMm - driest.rainMm >= CLEAR_RAIN_MM &&
      `${driest.name} is ${more("drier", "driest")}`,
  ].filter((lead) => typeof lead === "string");
  const season = best.length
    ? `It is among the best months for ${names(best)}.`
    : `It is not among the best months for ${more("either", "any")}.`;
  return `In ${monthName(month)}, ${leads.length ? list(leads) : "the weather is much alike"}. ${season}`;
}

function onCost(subjects: Covered[], { guide }: Question): Line {
  const [cheapest, next] = subjects
    .map((subject) => ({ name: subject.name, usd: dailyUsd(subject, guide) }))
    .sort((a, b) => a.usd - b.usd);
  if (!cheapest || !next) return null;
  const saving = 1 - cheapest.usd / next.usd;
  return saving < CLEAR_SAVING
    ? `${names([cheapest, next])} cost about the same.`
    : `A day in ${cheapest.name} costs about ${Math.round(saving * 20) * 5}% less than in ${next.name}.`;
}

const daysFor = ({ towns }: Covered, pace: "min" | "ideal") => towns.reduce((sum, town) => sum + town.days[pace], 0);

function onLength(subjects: Covered[], { days }: Question): Line {
  if (!days) return null;
  const rushed = subjects.filter((subject) => daysFor(subject, "min") > days);
  return rushed.length > 0 && `With ${count(days, "day")}, you would see only part of ${names(rushed)}.`;
}

function profile(subject: Covered, question: Question): Line[] {
  const { guide, month, about } = question;
  const { towns, route, dayTrip, sight, name } = subject;
  const [town] = towns;
  if (sight) {
    const ticket =
      sight.price === null ? "" : `; ${sight.price ? `about ${price(sight.price, town.currency)}` : "free"}`;
    return [`${sight.name}: ${sight.why} Allow ${duration(sight.visitMinutes)}${ticket}.`];
  }
  const best = sightsOf(subject, question);
  if (dayTrip) return [outing(subject), ...best.map((place) => `- ${place.name}: ${place.why}`)];
  const { highC, rainMm } = climateIn(town, month ?? 1);
  const where = towns.length > 1 ? ` in ${town.name}` : "";
  return [
    route && !where && route.name !== town.name
      ? `${route.name}, of which my guide has only ${town.name}: ${town.summary}`
      : `${route?.name ?? name}: ${route?.summary || town.summary}`,
    `- See ${names(best)}.`,
    /\b(car|walk\w*|transport|get(ting)? around)\b/i.test(about) && `- Getting around${where}: ${town.around.note}`,
    `- Allow ${count(daysFor(subject, "ideal"), "day")}${towns.length > 1 ? ` for ${names(towns)}` : ""}, at about ${roughly(dailyUsd(subject, guide), "USD")} a day each, mid-range.`,
    month
      ? `- ${monthName(month)}${where}: highs of ${highC}°C and ${wetness(rainMm, highC)}.`
      : `- Best time${where}: ${monthRuns(town.bestMonths)}.`,
  ];
}
