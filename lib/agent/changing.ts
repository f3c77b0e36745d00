import type { Command } from "../core/command.js";
import { convert, knowsCurrency, NO_CURRENCY, type Rates } from "../core/money.js";
import { namedExactly } from "../core/names.js";
import { fold } from "../core/text.js";
import { visitsOf } from "../core/timetable.js";
import type { Trip } from "../core/trip.js";
import type { Dossier, Reading, Writing } from "../models/model.js";
import { type Applied, apply, applyEach } from "../plan/apply.js";
import { contextFor } from "../plan/brief.js";
import { townsOf } from "../plan/commands/find.js";
import type { Restate } from "../plan/commands/restate.js";
import { cleared, compose } from "../plan/compose.js";
import { settleMoney } from "../plan/money.js";
import { isComposed, lengthOf, type Plan, type PlanDay, type Prose, pastDays } from "../plan/plan.js";
import { refusePastStart } from "../plan/trip-merge.js";
import type { Prices } from "../planner/brief.js";
import { wordsFor } from "../words/words.js";
import { cleanDays, composableDays, isAboutSights, proseOf } from "./composing.js";
import { forecastsFor } from "./forecasts.js";
import type { Job } from "./job.js";
import { withMealsApart } from "./maps/names.js";
import { lookUpChanges } from "./maps/search.js";
import type { Outcome } from "./outcome.js";
import { shortlistsOf } from "./shortlists.js";
import { verify } from "./verify.js";

const MOST_TIPS = 10;

/** A follow-up whose commands have been applied. */
export interface Change extends Applied {
  before: Plan;
  reading: Reading;
  trip: Trip;
  /** The indices of the days that a model is to compose anew. */
  redo: number[];
  /** The commands about sights, which are applied only if it does not. */
  held: Command[];
}

/** Changes a plan as little as the follow-up allows. */
export async function begin(before: Plan, reading: Reading, job: Job): Promise<Change> {
  const { facts, trace, request } = job;
  if (reading.trip.startDate !== before.trip.startDate) refusePastStart(reading.trip, facts.today);
  const days = reading.trip.days ?? lengthOf(before);
  const stated = settleMoney({ ...reading, stays: before.stays, days }, facts.guide);
  const commands = [...reading.commands, ...townsRuledOut(before, reading, job)];
  const restated = { ...before, trip: stated };
  const wanted = { ...reading, commands: [...commands, ...(request.commands ?? [])] };
  // A forecast that is fetched again would retime days that the change does not concern.
  const [finds, forecasts] = await Promise.all([
    lookUpChanges(restated, before.trip, wanted, job),
    stated.startDate === before.trip.startDate ? before.forecasts : forecastsFor(restated, job),
  ]);
  const { trip, meals } = withMealsApart(stated, finds);
  const said = inSafeOrder([...commands, ...meals], days);

  trace.progress("scheduling", reading.language);
  const done = trace.begin();
  // A length that the commands arrive at by themselves is not to be reached twice.
  const length = said.some(changesLength) ? before.trip.days : trip.days;
  const restate: Restate = {
    op: "restate",
    trip: { ...trip, days: length },
    finds,
    forecasts,
    budgetPer: reading.budgetPer,
  };
  const held = reading.redo.length ? said.filter(isAboutSights) : [];
  const { plan, refusals } = applyEach(before, [restate, ...said.filter((each) => !held.includes(each))], facts);
  done("revise", { commands: [...said, ...(request.commands ?? [])] }, !refusals.length);
  const isUndo = said.some(({ op }) => op === "undo");
  const canCompose = job.model.mode === "live" && request.question && !isUndo && !plan.handedIn;
  return {
    before,
    plan,
    refusals,
    reading,
    trip,
    held,
    redo: canCompose ? daysToRedo(plan, before, reading.redo, job) : [],
  };
}

/** Those that the model named, and in a plan that it composed, those that the commands have changed or added. */
function daysToRedo(plan: Plan, before: Plan, named: number[], job: Job): number[] {
  const wasComposed = before.days.some((_, index) => isComposed(before, index));
  const keys = named.map((day) => before.days[day - 1]?.key);
  const isDue = ({ key, stops, shaped }: PlanDay, index: number) =>
    keys.includes(key) ||
    (index >= before.days.length && named.includes(index + 1)) ||
    (wasComposed && (stops.length > 0 || !shaped) && !before.days.some((day) => day.stops === stops));
  return composableDays(plan, job)
    .map(({ index }) => index)
    .filter((index) => index >= pastDays(plan, job.facts.today) && plan.days[index] && isDue(plan.days[index], index));
}

/** What the model is shown, if it has days to compose. */
export function offered({ plan, redo }: Change, job: Job): Pick<Dossier, "shortlists" | "composition"> | null {
  if (!redo.length) return null;
  const open = cleared(plan, redo);
  const days = composableDays(open, job).filter(({ index }) => redo.includes(index));
  const [{ brief }, tips] = [contextFor(open, job.facts), plan.prose.tips.map(({ text }) => text)];
  return { shortlists: () => shortlistsOf(open, days, job), composition: { days, brief, revises: { tips } } };
}

export function finish(change: Change, writing: Writing | undefined, job: Job): Outcome {
  const { before, reading, trip } = change;
  const said = (writing && recomposed(change, writing, job)) ?? applyEach(change.plan, change.held, job.facts);
  // Whatever it took, it is one change with one undo.
  const whole = said.plan === change.plan ? said.plan : { ...said.plan, before };
  const { plan, refusals } = thenSent({ plan: whole, refusals: [...change.refusals, ...said.refusals] }, before, job);
  verify(plan, { before, isAllOurs: false }, job);
  const assumptions = currencyAssumed(reading.trip, trip, reading.language);
  return { shown: { type: "plan", from: before, refusals, note: null }, plan, assumptions };
}

function recomposed({ plan, reading }: Change, writing: Writing, { tools, facts }: Job): Applied | null {
  const old = plan.prose;
  // The sources of earlier tips keep their ids, so a new tip can cite none.
  const { tips, translation, opening } = proseOf(writing, reading.language, []);
  const prose = {
    ...old,
    opening: opening || old.opening,
    tips: [...tips, ...old.tips.filter((_, position) => !writing.staleTips.includes(position))].slice(0, MOST_TIPS),
    ...(translation &&
      old.translation?.language === translation.language && {
        translation: { ...old.translation, phrases: { ...old.translation.phrases, ...translation.phrases } },
      }),
  };
  const told = {
    ...plan,
    prose,
    ...(writing.prices && { prices: repriced(plan.prices, writing.prices, facts.guide.index().rates) }),
  };
  const made = compose(told, cleanDays(writing.days, tools.sources), facts);
  return made.composed.length ? { plan: withoutStaleTips(made.plan, plan), refusals: [] } : null;
}

/** What a revision leaves unsaid stands, such as that beds are paid for. */
function repriced(old: Prices | undefined, prices: Prices, rates: Rates): Prices {
  if (!old || ![old, prices].every(({ currency }) => knowsCurrency(rates, currency))) return prices;
  const anew = (amount: number) => convert(amount, old.currency, prices.currency, rates);
  return {
    ...(old.journey && { journey: anew(old.journey) }),
    ...prices,
    room: prices.room ?? (old.room && anew(old.room)),
    food: prices.food ?? (old.food && anew(old.food)),
    extras: prices.extras.length ? prices.extras : old.extras.map(({ label, each }) => ({ label, each: anew(each) })),
  };
}

/** An earlier tip goes with a stop that it names. */
function withoutStaleTips(plan: Plan, before: Plan): Plan {
  const namesIn = ({ days }: Plan) => days.flatMap(visitsOf).map(({ name }) => name);
  const gone = namesIn(before).filter((name) => !namesIn(plan).includes(name));
  const isStale = (tip: Prose["tips"][number]) =>
    before.prose.tips.includes(tip) && gone.some((name) => fold(tip.text).includes(fold(name)));
  return { ...plan, prose: { ...plan.prose, tips: plan.prose.tips.filter((tip) => !isStale(tip)) } };
}

/** Adds the request's own commands, all or none. Together with what was said they make one change, with one undo. */
export function thenSent(said: Applied, before: Plan | null, { request, facts }: Job): Applied {
  if (!request.commands) return said;
  const sent = apply(said.plan, request.commands, facts);
  const isSecondChange = said.plan !== before && sent.plan.before === said.plan;
  return {
    plan: isSecondChange ? { ...sent.plan, before: said.plan.before } : sent.plan,
    refusals: [...said.refusals, ...sent.refusals],
  };
}

/** In a sentence, "day 3" is day 3 as it stood, so days are added and removed last. Days that the others need come first. */
export function inSafeOrder(commands: Command[], days: number): Command[] {
  const needsMore = commands.some((command) => "day" in command && (command.day ?? 0) > days);
  const turnOf = (command: Command) =>
    command.op === "remove_days" ? 100 - (command.day ?? 0) : command.op === "add_days" ? (needsMore ? -1 : 200) : 0;
  return commands.toSorted((a, b) => turnOf(a) - turnOf(b));
}

export function currencyAssumed(stated: Trip, { budget }: Trip, language: string): string[] {
  const words = wordsFor(language);
  const isGuess = budget && stated.budget?.currency === NO_CURRENCY && !stated.currency;
  return isGuess ? [words.assumedCurrency(words.formats.money(budget.amount, budget.currency))] : [];
}

function changesLength({ op }: Command): boolean {
  return op === "add_days" || op === "remove_days";
}

/** "Skip London" may be read as an exclusion. */
function townsRuledOut(plan: Plan, { trip, commands }: Reading, { facts }: Job): Command[] {
  const isNamed = (name: string) => commands.some((command) => "place" in command && command.place === name);
  return trip.avoid
    .filter(
      (name) => !plan.trip.avoid.includes(name) && !isNamed(name) && namedExactly(name, townsOf(plan, facts)).length,
    )
    .map((place) => ({ op: "remove", place }));
}
