import { NO_CURRENCY } from "../../../core/money.js";
import { CURRENCY_NAME, currenciesOf, likeliest } from "../../../parse/currencies.js";
import { fragment, phrases } from "../../../parse/patterns.js";
import type { Sum } from "../../../parse/sums.js";
import type { Passage } from "./passage.js";

const PER = fragment`\s?/\s?, \s(a, per) `;
/** As in "80 euros a day each", with @ for the sum. */
const LINKS = fragment`@( (max, or so, total, budget, each, pp), ${PER}(day, person, head)){0,2}`;
const PER_DAY = phrases`${LINKS}(${PER}d(ay)?, \s(daily, each day, p?p?pd)), daily (budget, spend)[a-z :]*@`;
const PER_PERSON = phrases`${LINKS}(${PER}(person, head, adult), \s?(each(?! day), pp, p\.p, pppd)), (per person, each ha(s, ve))[a-z :]{0,15}@`;
/** Tested on the words around a sum, with @ in its place. */
const OF_ONE_THING = phrases`
  (flights?, tickets?, hotels?, airbnb, room, pass, tour) (\w+ , (from, to) (\w+ ){1,4})?(were, was, costs?, is, are, for, at)( \w+)? @,
  paid (\w+ )?@, @ ((for, on) (the )?)?(flights?, tickets?)
`;
const IN_BUDGET = phrases`(includ(es, ing), incl\.?, of which, minus, already (spent, paid)) (?!flights?[,.])(\w+ ){0,4}\(?$`;
const CALLED_BUDGET = phrases`budget, total, all in, tops`;
const BUDGET_CUE = phrases`${CALLED_BUDGET}, spend, afford, max, aside, saved, under, up to`;
const OWN = phrases`i, we, us, our, my, each`;
const SHOWN = phrases`(prices?, costs?, everything, totals?, amounts?, budget, it)( \w+)? in`;
const SHOW_IN = phrases`${SHOWN} (?<name>${CURRENCY_NAME})`;

/** The sum to be spent, as stated. `local` is the destination's currency. */
export function readBudget(text: Passage, sums: Sum[], local: string | undefined) {
  const isPart = (sum: Sum) => IN_BUDGET.test(text.before(sum));
  const totals = sums.filter((sum) => !phrases`^${PER}night`.test(text.after(sum)));
  const candidates = totals.filter((sum) => !isPart(sum) && !OF_ONE_THING.test(text.around(sum)));
  const isCued = (cue: RegExp) => (each: Sum) => cue.test(text.before(each) + text.after(each).slice(0, 15));
  // A post names many sums, so there one counts only if it is the asker's and has no rival.
  const sure = candidates.filter(
    (each) => isCued(CALLED_BUDGET)(each) || (!candidates[1] && OWN.test(text.words(text.sentenceOf(each)))),
  );
  const sum = text.isPost ? (sure[1] ? undefined : sure[0]) : (candidates.find(isCued(BUDGET_CUE)) ?? candidates[0]);
  const [shown] = SHOWN.test(text.unread) ? text.find(SHOW_IN) : [];
  const currency = (shown && likeliest(currenciesOf(shown.groups.name ?? "", text.typed(shown)), local)) ?? null;
  if (shown) text.note(shown);
  if (!sum) return { budget: null, budgetPer: { day: false, person: false }, currency, prepaid: null, usedSums: [] };

  const code = likeliest(sum.currencies, local) ?? currency ?? NO_CURRENCY;
  const budgetPer = { day: PER_DAY.test(text.around(sum)), person: PER_PERSON.test(text.around(sum)) };
  const isIncluded = sums.some(isPart) || /^[^.]{0,20}\bincl/.test(text.after(sum));
  const parts = totals.filter((each) => isIncluded && each.amount < sum.amount);
  const prepaid = parts.reduce((total, { amount }) => total + amount, 0) || null;
  return { budget: { amount: sum.amount, currency: code }, budgetPer, currency, prepaid, usedSums: [sum, ...parts] };
}
