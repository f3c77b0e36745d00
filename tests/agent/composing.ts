import type { Result } from "../../lib/core/result.js";
import type { ChatCall } from "../stand-ins/groq.js";
import { daysOf } from "../support/harness.js";

export type Item = [what: string, at: string, minutes: number, more?: object];

/** Days whose items name their candidates, which are turned into the ids that the call shows. */
export const composing = (days: Record<number, Item[]>, rest: object = {}) => ({
  from({ user }: ChatCall) {
    const idOf = (name: string) =>
      new RegExp(`^([pr]\\d+) ${name}[:(]| ?^([pr]\\d+) ${name} \\(`, "m").exec(user)?.slice(1).find(Boolean) ?? name;
    const itemOf = ([what, at, minutes, more]: Item) => ({
      what: idOf(what),
      at,
      minutes,
      why: `Why ${what}.`,
      ...more,
    });
    return {
      days: Object.entries(days).map(([day, items]) => ({
        day: Number(day),
        items: items.map(itemOf),
        note: `Note ${day}.`,
      })),
      reply: "A trip.",
      ...rest,
    };
  },
});
export const dayOf = (result: Result, day: number) =>
  daysOf(result)[day - 1]?.stops.map(({ start, end, name }) => `${start}-${end} ${name}`);
export const MONDAY = { start_date: "2027-03-08" };
