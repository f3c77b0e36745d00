import * as z from "zod";
import { convert, knowsCurrency, type Rates } from "../core/money.js";
import type { Guide } from "../guide/guide.js";
import type { Frankfurter, Quote } from "../services/rates.js";
import { formatsFor } from "../words/formats.js";
import { defineTool, ToolError } from "./tool.js";

const FRANKFURTER = { title: "Frankfurter exchange rates", url: "https://frankfurter.dev" };
const CENTS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const formats = formatsFor("en-GB");

const code = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, "give a three-letter code, such as EUR");

export function currencyTool(guide: Guide, frankfurter: Frankfurter) {
  return defineTool({
    name: "currency",
    description: "Converts money between ISO currency codes.",
    args: z.object({ amount: z.number().min(0).max(1e12).default(1), from: code, to: code }),
    async run({ amount, from, to }, { online, signal, cite }) {
      const live = online && from !== to ? await frankfurter.quote(from, to, signal) : null;
      const { rate, date } = live ?? storedQuote(from, to, guide.index().rates);
      const result = amount * rate;
      const unitRate = rate < 1 ? `1 ${to} = ${figure(1 / rate)} ${from}` : `1 ${from} = ${figure(rate)} ${to}`;
      const basis = live
        ? `That is the mid-market rate of ${formats.date(date)} ${cite(FRANKFURTER)}; banks and cards add a margin.`
        : `That is my stored rate of ${formats.date(date)}, so today's will differ.`;
      const sum = `${amount.toLocaleString("en")} ${from} is about ${figure(result)} ${to}`;
      return {
        text: `${sum}${amount === 1 && rate >= 1 ? "" : ` (${unitRate})`}. ${basis}`,
        data: { amount, from, to, result, rate, date, source: live ? "frankfurter" : "table" },
      };
    },
  });
}

function storedQuote(from: string, to: string, rates: Rates): Quote {
  const unknown = [from, to].find((currency) => !knowsCurrency(rates, currency));
  if (unknown) throw new ToolError(`I have no exchange rate for ${unknown}.`);
  return { rate: convert(1, from, to, rates), date: rates.date };
}

/** Rates are good to about four figures. */
function figure(amount: number): string {
  const rounded = Number(amount.toPrecision(4));
  return rounded.toLocaleString("en", rounded >= 1 && rounded < 100 ? CENTS : { maximumSignificantDigits: 4 });
}
