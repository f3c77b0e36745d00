import type { ToolCall } from "../../../agent/model.js";
import { AMOUNT, COUNT, toNumber } from "./numbers.js";
import { fragment, phrases } from "./patterns.js";
import { CURRENCY_NAME, currenciesOf, likeliest } from "./sums.js";
import type { Stated } from "./trip.js";

const sum = (name: string) => fragment`(${CURRENCY_NAME}\s?)?(?<${name}>${AMOUNT})(\s?${CURRENCY_NAME})?`;
const [A, B] = [sum("a"), sum("b")];

/** Each phrasing with its arithmetic, in which `a` and `b` stand for its two numbers. */
const FORMULAS: [RegExp, string][] = [
  [
    phrases`(split, divide, share)( \w+){0,3}? ${A}( \w+){0,2}? (between, among(st)?, by, across, for, in(to)?) (the )?${B}`,
    "a / b",
  ],
  [phrases`(split, divide, share)( \w+){0,3}? ${A}( \w+)? ${B} ways`, "a / b"],
  [phrases`${A}( \w+)? (split, divided, shared) (between, among, by)? ?${B}`, "a / b"],
  [phrases`${A} (plus, with, \+) (an? )?(?<b>${AMOUNT}) ?(%, percent)`, "a * (1 + b / 100)"],
  [phrases`(?<a>${AMOUNT}) ?(%, percent) off (of )?${B}`, "b * (1 - a / 100)"],
  [phrases`(?<a>${AMOUNT}) ?(%, percent)( \w+)? (on, of, for) (an? )?(bill of )?${B}`, "b * a / 100"],
  [phrases`(?<a>${COUNT}) (nights?, days?, tickets?, people) (at, x, @, times) ${B}`, "a * b"],
  [phrases`${A}( (a, per) , /)(night, day, person) (for, x, times) ${B}`, "a * b"],
];
const OPERATORS: [RegExp, string][] = [
  [/\bplus\b/g, "+"],
  [/\bminus\b/g, "-"],
  [/\btimes\b|\bmultiplied by\b|×|(?<=[\d ])x(?=[\d ])/g, "*"],
  [/\bdivided by\b|÷/g, "/"],
  [/(?<=\d),(?=\d{3})|[$€£]/g, ""],
];
const PLAIN = /^(?:(?:what is|how much is|calculate|compute|work out) )?([\d(][\d.+*/() -]{2,200}?)[ =?]*$/;
const CONVERTS = phrases`convert, exchange rate, rate, how (much, many), what is, worth, ^[^a-z]*$`;
const TARGET = phrases`(in, to, into, as, many) (?<name>${CURRENCY_NAME})`;

export function calculateCall({ text, places, chosen }: Stated): ToolCall | undefined {
  const plain = PLAIN.exec(OPERATORS.reduce((words, [word, sign]) => words.replace(word, sign), text.lower))?.[1];
  if (plain && /[\d)] ?[+*/-] ?[\d(]/.test(plain)) return { name: "calculate", args: { expression: plain } };
  for (const [phrasing, formula] of FORMULAS) {
    const [match] = text.find(phrasing, text.lower);
    const isPartOfTrip =
      formula === "a * b" &&
      (chosen.length > 0 || (places.length > 0 && !/\b(total|how much|what is)\b/.test(text.lower)));
    if (
      !match ||
      isPartOfTrip ||
      (/^ ?(days|nights|weeks)/.test(text.after(match)) && formula === "a / b") ||
      /split \S+ (days|nights|weeks)/.test(match.text)
    )
      continue;
    const expression = formula.replace(/[ab]/g, (name) => String(toNumber(match.groups[name] ?? "")));
    return { name: "calculate", args: { expression } };
  }
  return undefined;
}

/** "100 euros in yen", "how many baht to the pound", "USD to EUR". */
export function currencyCall({ text, sums, localCurrency, chosen }: Stated): ToolCall | undefined {
  const codeOf = (name: string, typed: string) => likeliest(currenciesOf(name, typed), localCurrency);
  const named = text.find(CURRENCY_NAME).flatMap((match) => codeOf(match.text, text.typed(match)) ?? []);
  const target = text
    .find(TARGET)
    .map((match) => codeOf(match.groups.name ?? "", text.typed(match)))
    .find(Boolean);
  const [stated] = sums;
  const from = stated ? likeliest(stated.currencies, localCurrency) : named.find((code) => code !== target);
  const wantsLocal = /\b(local (currency|money)|exchange rate|convert)\b/.test(text.lower);
  const other = wantsLocal ? (named.find((code) => code !== from) ?? localCurrency) : undefined;
  const to = target ?? other;
  const isAsked = text.lower.length < 40 || CONVERTS.test(text.lower) || !chosen.length;
  return from && to && from !== to && isAsked
    ? { name: "currency", args: { amount: stated?.amount ?? 1, from, to } }
    : undefined;
}
