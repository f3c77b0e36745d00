import { isInSeason, type Season, type Town } from "../core/destination.js";
import type { Day } from "../core/result.js";
import { fold } from "../core/text.js";
import { hasComposedDays } from "../plan/plan.js";
import { hotelNameIn } from "../plan/route/stays.js";
import type { Showing } from "./showing.js";

/** A long route would bury the plan under every town's advice. */
const TOWNS_WITH_FULL_TIPS = 2;
const ONWARD = { towns: 3, minutes: 300 };

/** The model's tips that still apply, and then the guide's. */
export function tipsOf(days: Day[], show: Showing): string[] {
  const { plan, context, words } = show;
  const { stays, trip } = context.brief;
  const visits = days.flatMap((day) => day.stops).filter((stop) => stop.kind === "visit");
  const own = plan.prose.tips
    .filter(({ place }) => !place || visits.some((visit) => visit.id === place))
    .map((tip) => tip.text);
  const toBook = [...new Set(visits.filter((visit) => visit.book && !visit.pinned).map((visit) => visit.name))];
  const towns = [...new Map(stays.map((stay) => [stay.town, stay])).values()];
  // The guide is in English, so beside a model's tips in another language only what code can word is added.
  const inEnglish = !own.length || words.language === "en";
  const label = (town: Town, line: string) => (towns.length > 1 ? `${town.name}: ${line}` : line);
  // Beside days that a model has composed, general advice is filler, or at odds with them.
  const isGeneral = inEnglish && !hasComposedDays(plan);
  const full = towns.length <= TOWNS_WITH_FULL_TIPS;

  const seasons = towns.flatMap(({ town }) =>
    seasonsOf(town, show)
      .slice(0, full ? 2 : 1)
      .map(({ name, note }) => label(town, `${name}. ${note}`)),
  );
  const weather = towns.flatMap(({ town }) => {
    const { month } = context.days.find(({ stay }) => stay.town === town)?.part.when ?? trip;
    const { climate } = town;
    const [high, low, rain] = [climate?.highC, climate?.lowC, climate?.rainMm].map(
      (values) => values?.[(month ?? 0) - 1],
    );
    return month && high !== undefined ? words.weather(town.name, month, high, low ?? high, rain ?? 0) : [];
  });
  const practical = towns.flatMap(({ town, base }) => {
    const area = town.stay.find(({ name }) => name === base.name);
    const advice = full ? [town.around.note, ...town.tips.slice(0, own.length ? 0 : towns.length === 1 ? 2 : 1)] : [];
    return [
      ...(area && !hotelNameIn(town, trip) && days.length > 1 ? [words.stayIn(town.name, area.name, area.note)] : []),
      ...advice.filter(Boolean).map((line) => label(town, line)),
    ];
  });
  return [
    ...own,
    ...towns.flatMap(({ town }) => onwardFrom(town, show)),
    ...(isGeneral ? seasons : []),
    ...(own.some((tip) => tip.includes("°")) ? [] : weather),
    ...(toBook.length && !hasComposedDays(plan) ? [words.bookAhead(toBook)] : []),
    ...(isGeneral ? practical : []),
  ];
}

/** Those on the days spent there, or in the trip's month; with no month, any that the asker's interests name. */
function seasonsOf(town: Town, { context }: Showing): Season[] {
  const { interests } = context.brief.trip;
  const named = (season: Season) =>
    interests.some((interest) => fold(season.name).includes(fold(interest).replace(/s$/, "")));
  const whens = context.days.filter(({ stay }) => stay.town === town).map(({ part }) => part.when);
  const holds = (season: Season) => whens.some((when) => (when.month ? isInSeason(season, when) : named(season)));
  return town.seasons.filter(holds).sort((a, b) => Number(named(b)) - Number(named(a)));
}

/** Where a town has run out of sights, the destinations within easy reach. */
function onwardFrom(town: Town, { plan, context, facts, words }: Showing): string[] {
  const isSpare = context.days.some(
    ({ stay, whole, index }) =>
      stay.town === town && whole && !plan.days[index]?.stops.length && !plan.days[index]?.shaped,
  );
  if (!isSpare || town.leisure || !facts.guide.destination(town.id)) return [];
  const { links, destinations } = facts.guide.index();
  const next = links
    .filter(
      ({ from, to, minutes, mode }) =>
        (from === town.id || to === town.id) && minutes + (mode === "flight" ? 200 : 0) <= ONWARD.minutes,
    )
    .sort((a, b) => a.minutes - b.minutes)
    .flatMap(({ from, to }) => destinations.find(({ id }) => id === (from === town.id ? to : from)) ?? [])
    .filter((entry) => facts.offers(entry) && !plan.stays.some(({ id }) => id === entry.id));
  return [
    words.twoDayTown(town.name, town.days.ideal, [...new Set(next.map(({ name }) => name))].slice(0, ONWARD.towns)),
  ];
}
