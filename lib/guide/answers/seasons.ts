import type { Destination, Season } from "../../core/destination.js";
import { borrowed, climateIn, describeMonth } from "./climate.js";
import { mentioning, monthName, monthRuns } from "./phrasing.js";
import type { Answer, Covered, Question } from "./question.js";

const SEASONS_SHOWN = 4;

type TownSeason = Season & { town: string };

export function when(subject: Covered, { month, about }: Question): Answer {
  const { towns, name } = subject;
  const [town] = towns;
  const all = seasonsOf(towns);
  const wanted = mentioning(about, all, textOf);
  const data = { towns: towns.map(({ name, bestMonths, seasons }) => ({ name, bestMonths, seasons })), month };
  if (wanted.length) return { lines: [borrowed(subject), ...wanted.slice(0, 3).map(describer(towns))], data };

  const verdict = (each: Destination) => {
    if (!month) return `${monthRuns(each.bestMonths)}, with highs of ${highsAtBest(each)}`;
    const standing = each.bestMonths.includes(month) ? "among the best" : "outside the best";
    return `${monthName(month)} is ${standing} months (${monthRuns(each.bestMonths)}), with ${describeMonth(each, month)}`;
  };
  const verdicts =
    towns.length > 1
      ? [`When to go to ${name}:`, ...towns.map((each) => `- ${each.name}: ${verdict(each)}.`)]
      : [`${month ? `In ${town.name},` : `The best time for ${town.name} is`} ${verdict(town)}.`];
  const notable = during(month, all).slice(0, SEASONS_SHOWN);
  return {
    lines: [
      borrowed(subject),
      ...verdicts,
      notable.length > 0 && "Worth knowing:",
      ...notable.map((season) => `- ${describer(towns)(season)}`),
    ],
    data,
  };
}

export function events({ towns, name, dayTrip }: Covered, { month, about }: Question): Answer {
  const current = during(month, seasonsOf(towns));
  const wanted = mentioning(about, current, textOf);
  const seasons = wanted.length ? wanted : current;
  const scope = `${dayTrip ? `${towns[0].name}, the base for ${name}` : name}${month ? ` in ${monthName(month)}` : ""}`;
  return {
    lines: [
      seasons.length ? `Yearly events and seasons in ${scope}:` : `My guide lists no yearly event for ${scope}.`,
      ...seasons.slice(0, SEASONS_SHOWN + 1).map((season) => `- ${describer(towns)(season)}`),
      "The guide has no listings of concerts or exhibitions, and dates shift from year to year.",
    ],
    data: { seasons, month },
  };
}

/** Each town's first season comes before any town's second, so that a short list covers them all. */
function seasonsOf(towns: Destination[]): TownSeason[] {
  return towns
    .flatMap((town) => town.seasons.map((season, position) => ({ season: { ...season, town: town.name }, position })))
    .sort((a, b) => a.position - b.position)
    .map(({ season }) => season);
}

function during(month: number | null, seasons: TownSeason[]): TownSeason[] {
  return seasons.filter((season) => !month || season.months.includes(month));
}

function textOf({ name, note }: Season): string {
  return `${name} ${note}`;
}

function describer(towns: Destination[]) {
  return ({ name, town, months, note }: TownSeason) =>
    `${name}${towns.length > 1 ? ` in ${town}` : ""} (${monthRuns(months)}): ${note}`;
}

function highsAtBest(town: Destination): string {
  const highs = town.bestMonths.map((month) => climateIn(town, month).highC);
  return `${[...new Set([Math.min(...highs), Math.max(...highs)])].join(" to ")}°C`;
}
