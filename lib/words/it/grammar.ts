import { formatsFor } from "../formats.js";

export const formats = formatsFor("it");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Pranzo", dinner: "Cena" };
export const MODES = {
  train: "In treno",
  bus: "In autobus",
  car: "In auto",
  ferry: "In traghetto",
  flight: "In aereo",
  walk: "A piedi",
  bike: "In bici",
};
export const LEVELS = ["economica", "media", "alta"];
/** Sunday alone is feminine. */
export const onWeekdays = (weekdays: number[]) =>
  list(weekdays.map((each) => `${each === 6 ? "la" : "il"} ${weekday(each)}`));
export const count = (number: number, one: string, many: string) => `${number} ${number === 1 ? one : many}`;
export const dayCount = (days: number) => count(days, "giorno", "giorni");
/** The article is elided before "otto" and "undici". */
export const theDate = (on: string) => `il ${date(on)}`.replace(/^il 1 /, "il 1º ").replace(/^il (?=8 |11 )/, "l’");
/** "A" becomes "ad" before another a. */
export const atMonth = (inMonth: number) => `a ${month(inMonth)}`.replace(/^a a/, "ad a");
