import type { Destination } from "../../core/destination.js";
import { fold } from "../../core/text.js";
import { formatsFor } from "../../words/formats.js";

const { list: plainList } = formatsFor("en-GB");
const { list: serialList } = formatsFor("en");
export const { date: dateName, month: monthName, weekday: weekdayName } = formatsFor("en-GB");

export const MONTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A comma before the last "and" keeps apart items that hold one of their own. */
export const list = (items: string[]) => (items.some((item) => item.includes(" and ")) ? serialList : plainList)(items);
export const bullet = (line: string) => `- ${line}`;
export const names = (named: { name: string }[]) => list(named.map(({ name }) => name));
export const count = (amount: number, unit: string) => `${amount} ${unit}${amount === 1 ? "" : "s"}`;
export const sentence = (text: string) => (/[.!?]$/.test(text) ? text : `${text}.`);
export const degrees = (celsius: number) => `${Math.round(celsius)}°C (${Math.round(celsius * 1.8 + 32)}°F)`;

/** A bare $ would be read as the local peso or dollar. */
export function price(amount: number, currency: string): string {
  const text = amount.toLocaleString("en", { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
  return currency === "USD" ? `US${text}` : text;
}

/** Two figures, since more would claim a precision that typical prices lack. */
export const roughly = (amount: number, currency: string) => price(Math.round(Number(amount.toPrecision(2))), currency);

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, (rest || !hours) && `${rest} min`].filter(Boolean).join(" ");
}

export function asOf({ written }: Destination): string {
  return `as of ${dateName(written).replace(/^\d+ /, "")}`;
}

/** Members of a cycle by name, three or more in a row as "November to March". */
export function runsOf(members: number[], cycle: number[], nameOf: (member: number) => string): string {
  const start = cycle.findLastIndex((member) => !members.includes(member));
  const wraps = members.includes(cycle[0] ?? -1) && members.includes(cycle.at(-1) ?? -1);
  const order = wraps ? [...cycle.slice(start + 1), ...cycle.slice(0, start + 1)] : cycle;
  const runs: string[][] = [[]];
  for (const member of order) {
    if (members.includes(member)) runs.at(-1)?.push(nameOf(member));
    else runs.push([]);
  }
  return list(runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run)));
}

export function monthRuns(months: number[]): string {
  return months.length === MONTHS.length ? "all year" : runsOf(months, MONTHS, monthName);
}

const VAGUE = new Set(
  "the and for with what when where can how are there does any best good some you about free food".split(" "),
);
const ALSO: Record<string, string[]> = { kid: ["child", "famil"], nightlife: ["bar", "club"], romance: ["romant"] };

/** The items whose text uses a phrase's words, those that use the most first. */
export function mentioning<Item>(phrase: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const stems = fold(phrase)
    .split(" ")
    .filter((word) => word.length > 2 && !VAGUE.has(word))
    .map((word) => word.replace(/(?<=.{4})(ing|es)$|(?<=...)s$/, ""))
    .flatMap((stem) => [stem, ...(Object.hasOwn(ALSO, stem) ? (ALSO[stem] ?? []) : [])]);
  const uses = (item: Item) => stems.filter((stem) => ` ${fold(textOf(item))}`.includes(` ${stem}`)).length;
  return items.filter(uses).sort((a, b) => uses(b) - uses(a));
}

/** The towns' own tips on a matter. On a route each says where it holds. */
export function tipsOn(matter: RegExp, towns: Destination[], most = 2): string[] {
  return towns
    .flatMap((town) =>
      town.tips
        .filter((tip) => matter.test(tip))
        .map((tip) => (towns.length > 1 && !tip.includes(town.name) ? `${town.name}: ${tip}` : tip)),
    )
    .slice(0, most);
}
