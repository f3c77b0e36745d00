import { formatsFor } from "../formats.js";

export const formats = formatsFor("de");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Mittagessen", dinner: "Abendessen" };
export const MODES = {
  train: "Zugfahrt",
  bus: "Busfahrt",
  car: "Autofahrt",
  ferry: "Fähre",
  flight: "Flug",
  walk: "Wanderung",
  bike: "Radtour",
};
/** Declined to follow "der". */
export const LEVELS = ["günstigen Preisklasse", "mittleren Preisklasse", "Luxusklasse"];
export const onWeekdays = (weekdays: number[]) => list(weekdays.map((each) => `${weekday(each).toLowerCase()}s`));
export const count = (number: number, one: string, many: string) => `${number} ${number === 1 ? one : many}`;
export const dayCount = (days: number) => count(days, "Tag", "Tage");
