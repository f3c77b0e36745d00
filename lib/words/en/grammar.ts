import { formatsFor } from "../formats.js";

export const formats = formatsFor("en-GB");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Lunch", dinner: "Dinner" };
export const MODES = {
  train: "Train",
  bus: "Bus",
  car: "Drive",
  ferry: "Ferry",
  flight: "Flight",
  walk: "Walk",
  bike: "Cycle",
};
export const LEVELS = ["budget", "mid-range", "luxury"];
export const onWeekdays = (weekdays: number[]) => list(weekdays.map((each) => `${weekday(each)}s`));
export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
