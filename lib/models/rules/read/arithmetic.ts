import { CURRENCY, CURRENCY_NAME, currenciesOf, likeliest } from "../../../parse/currencies.js";
import { AMOUNT, toNumber } from "../../../parse/numbers.js";
import { fragment, phrases } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import type { Stated } from "./trip.js";

const A = fragment`(?<a>${AMOUNT})`;
const B = fragment`(?<b>${AMOUNT})`;
const HAS_ARITHMETIC = phrases`split, divided?, shared?, percent, %, at, x, @, times, (a, per) (night, day, person)`;

/** Each phrasing with its arithmetic, in which `a` and `b` stand for its two numbers. */
const FORMULAS: [RegExp, string][] = [
  [
    phrases`^(?=.*(split, divide, share))\D*?\b${A}(?! (day, night, week))( [a-z]+){0,2}? ((between, among(st)?, by, across, for, in(to)?) (the )?, (?=\w+ ways))${B}`,
    "a / b",
  ],
  [phrases`${A} (plus, with, \+) (an? )?${B} ?(%, percent)`, "a * (1 + b / 100)"],
  [phrases`${A} ?(%, percent) off (of )?${B}`, "b * (1 - a / 100)"],
  [phrases`${A} ?(%, percent)( \w+)? (on, of, for) (an? )?(bill of )?${B}`, "b * a / 100"],
  [
    phrases`${A}( (nights?, days?, tickets?, people), ( (a, per) , /)(night, day, person)) (at, x, @, times, (?<!s )for) ${B}`,
    "a * b",
  ],
];
const OPERATORS: [RegExp, string][] = [
  [/\bplus\b/g, "+"],
  [/\bminus\b/g, "-"],
  [/\btimes\b|\bmultiplied by\b|×|(?<=[\d ])x(?=[\d ])/g, "*"],
  [/\bdivided by\b|÷/g, "/"],
  [/(?<=\d),(?=\d{3})|[$€£]/g, ""],
];
const PLAIN = /^(?:(?:what is|how much is|calculate|compute|work out) )?([\d(][\d.+*/() -]{2,200}?)[ =?]*$/;

const TARGET = phrases`(in, to, into, as, many) (?<name>${CURRENCY_NAME})`;

export function calculateCall(stated: Stated): ToolCall | undefined {
  const expression = plainArithmetic(stated.text.lower) ?? wordedArithmetic(stated);
  return expression ? { name: "calculate", args: { expression } } : undefined;
}

function plainArithmetic(words: string): string | undefined {
  const plain = PLAIN.exec(OPERATORS.reduce((rest, [word, sign]) => rest.replace(word, sign), words))?.[1];
  return plain && /[\d)] ?[+*/-] ?[\d(]/.test(plain) && !/^\d{4}-\d\d-\d\d$/.test(plain) ? plain : undefined;
}

function wordedArithmetic({ text, places, chosen }: Stated): string | undefined {
  if (!HAS_ARITHMETIC.test(text.lower)) return undefined;
  const words = text.lower
    .replace(new RegExp(`(?:(?<=\\d)|\\b|(?=\\W))${CURRENCY.source}(?![a-z])`, "g"), " ")
    .replace(/ +/g, " ");
  // "Rome, 4 nights at 120 a night" describes a trip.
  const isOfTrip = places.length > 0 && (chosen.length > 0 || !/\b(total|how much|what is)\b/.test(words));
  for (const [phrasing, formula] of FORMULAS) {
    const groups = phrasing.exec(words)?.groups;
    if (groups && !(isOfTrip && formula === "a * b"))
      return formula.replace(/[ab]/g, (name) => String(toNumber(groups[name] ?? "")));
  }
  return undefined;
}

/** "100 euros in yen", "how many baht to the pound", "USD to EUR". */
export function currencyCall({ text, sums, localCurrency, chosen }: Stated): ToolCall | undefined {
  const [stated] = sums;
  // Which of two to pay in is no conversion.
  if (!stated && / or /.test(text.lower)) return undefined;
  const codesIn = (pattern: RegExp) =>
    text
      .find(pattern)
      .flatMap(
        (match) => likeliest(currenciesOf(match.groups.name ?? match.text, text.typed(match)), localCurrency) ?? [],
      );
  const named = codesIn(CURRENCY_NAME);
  const [target] = named.length ? codesIn(TARGET) : [];

  const from = stated ? likeliest(stated.currencies, localCurrency) : named.find((code) => code !== target);
  const wantsLocal = /\b(local (currency|money)|exchange rate|convert)\b/.test(text.lower);
  const to = target ?? (wantsLocal && (named.find((code) => code !== from) ?? localCurrency));
  const isAsked = !chosen.length || /convert|rate|how m|what is|worth/.test(text.lower);
  return from && to && from !== to && isAsked
    ? { name: "currency", args: { amount: stated?.amount ?? 1, from, to } }
    : undefined;
}
