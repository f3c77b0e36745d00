import type { Entry } from "../index-types.js";
import { countryName } from "../lookup.js";
import { wetness } from "./climate.js";
import { list, monthName, monthRuns, roughly } from "./phrasing.js";
import { withArticle } from "./place-names.js";
import { type Answer, NotInGuide, type Question } from "./question.js";
import { readWishes, type Wishes } from "./wishes.js";

const IDEAS_SHOWN = 5;
/** Daytime highs that count as each kind of weather. */
const HIGHS_C = { warm: [25, 33], cool: [13, 24], cold: [-30, 3], pleasant: [15, 31] } as const;
/** Beyond a wished-for range by more than this, a place is not what was asked for. */
const NEAR_ENOUGH_C = 2;

interface Idea {
  entry: Entry;
  highC: number;
  rainMm: number;
  /** Degrees outside the range wished for. */
  offByC: number;
  score: number;
}

/** Ranks the guide's destinations from its index alone. */
export function ideas({ guide, about, month }: Question): Answer {
  const wishes = readWishes(about, guide.index());
  const { within, themes, climate, like, unweighed } = wishes;
  const region = within.length ? ` in ${list(within.map(({ name }) => withArticle(name)))}` : "";
  const ranked = guide
    .index()
    .destinations.filter((entry) => entry !== like && (!region || within.some(({ holds }) => holds(entry))))
    .filter((entry) => !(like && wishes.cheap) || entry.dailyUsd < like.dailyUsd)
    .filter((entry) => !themes.length || themes.some((theme) => entry.themes.includes(theme)))
    .map((entry) => weigh(entry, wishes, month))
    .sort((a, b) => b.score - a.score);
  const fitting = ranked.filter(({ offByC }) => !(climate || themes.includes("skiing")) || offByC <= NEAR_ENOUGH_C);
  const picks = varied(fitting.length ? fitting : ranked.toSorted((a, b) => a.offByC - b.offByC));
  if (!picks.length) throw new NotInGuide(`My guide has nowhere that fits “${about}”.`);

  const scope = `${region}${month ? ` in ${monthName(month)}` : ""}`;
  const sought = [climate, wishes.cheap && "cheap", ...themes, like && `like ${like.name}`].filter(Boolean).join(", ");
  const left = [...(unweighed.length ? [`“${unweighed.join(" ")}”`] : []), "flight time", "fares", "visas"];
  return {
    lines: [
      fitting.length
        ? `Ideas${scope}${sought ? ` (${sought})` : ""}:`
        : `Nowhere in my guide${scope} is really ${climate}. The closest:`,
      ...picks.map((idea) => describe(idea, wishes, month)),
      `Costs are typical, mid-range, for one of two sharing a room. I did not weigh ${left.join(", ")} or safety.`,
    ],
    data: { month, ideas: picks.map(({ entry, highC, rainMm }) => ({ ...entry, highC, rainMm })), unweighed },
  };
}

function weigh(entry: Entry, { themes, climate, cheap, like }: Wishes, month: number | null): Idea {
  const months = month ? [month] : entry.bestMonths;
  const mean = (values: number[]) => months.reduce((sum, each) => sum + (values[each - 1] ?? 0), 0) / months.length;
  const [highC, rainMm] = [Math.round(mean(entry.highC)), Math.round(mean(entry.rainMm))];
  const implied = themes.includes("skiing") ? "cold" : themes.includes("beach") ? "warm" : "pleasant";
  const [coolest, warmest] = HIGHS_C[climate ?? implied];
  const offByC = Math.max(0, coolest - highC, (highC - warmest) / 2);
  const shared = (wanted: string[]) => entry.themes.filter((theme) => wanted.includes(theme)).length;

  const points = [
    4 * shared(themes),
    // A destination's first theme is what it is known for.
    themes.some((theme) => theme === entry.themes[0]) ? 1 : 0,
    // Someone who asks only for warmth is most often after the sea.
    climate === "warm" && !themes.length && entry.themes.includes("beach") ? 2 : 0,
    like ? 1.5 * shared(like.themes) + (sameContinent(like, entry) ? 4 : 0) : 0,
    -offByC * (climate || implied !== "pleasant" ? 0.7 : 0.25),
    -Math.max(0, rainMm - 60) / 50,
    month && entry.bestMonths.includes(month) ? 1.5 : 0,
    -Math.log2(entry.dailyUsd) * (cheap ? 2.5 : 0.2),
    // A place that fills a longer stay can be a whole holiday.
    Math.min(entry.days.ideal, 5) * 0.6,
  ];
  return { entry, highC, rainMm, offByC, score: points.reduce((sum, each) => sum + each) };
}

function sameContinent(a: Entry, b: Entry): boolean {
  return a.timeZone.split("/")[0] === b.timeZone.split("/")[0];
}

/** The best of each country first, so that five ideas are five different holidays. */
function varied(ranked: Idea[]): Idea[] {
  const best = ranked.slice(0, IDEAS_SHOWN * 2);
  const firsts = best.filter((idea) => best.find(({ entry }) => entry.country === idea.entry.country) === idea);
  return [...new Set([...firsts, ...best])].slice(0, IDEAS_SHOWN);
}

function describe({ entry, highC, rainMm }: Idea, wishes: Wishes, month: number | null): string {
  const place = [...new Set([entry.name, countryName(entry.country)])].join(", ");
  const themes = [...new Set([...wishes.themes.filter((theme) => entry.themes.includes(theme)), ...entry.themes])];
  const weather = month ? `highs of ${highC}°C and ${wetness(rainMm)}` : `best in ${monthRuns(entry.bestMonths)}`;
  return `- ${place}: ${themes.slice(0, 3).join(", ")}; ${weather}; about ${roughly(entry.dailyUsd, "USD")} a day.`;
}
