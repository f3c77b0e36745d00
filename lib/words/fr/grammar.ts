import { formatsFor } from "../formats.js";

export const formats = formatsFor("fr");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Déjeuner", dinner: "Dîner" };
export const MODES = {
  train: "Train",
  bus: "Bus",
  car: "Trajet en voiture",
  ferry: "Ferry",
  flight: "Vol",
  walk: "Marche",
  bike: "Vélo",
};
export const LEVELS = ["économique", "moyenne", "luxe"];
export const onWeekdays = (weekdays: number[]) => list(weekdays.map((each) => `le ${weekday(each)}`));
export const count = (number: number, noun: string) => `${number} ${noun}${number < 2 ? "" : "s"}`;
export const ordinalDate = (on: string) => date(on).replace(/^1 /, "1er ");
export const ofMonth = (inMonth: number) => `de ${month(inMonth)}`.replace(/^de (?=[ao])/, "d’");
