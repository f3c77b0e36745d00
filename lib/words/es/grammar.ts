import { formatsFor } from "../formats.js";

export const formats = formatsFor("es");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Almuerzo", dinner: "Cena" };
export const MODES = {
  train: "En tren",
  bus: "En autobús",
  car: "En coche",
  ferry: "En ferri",
  flight: "En avión",
  walk: "A pie",
  bike: "En bici",
};
export const LEVELS = ["económica", "media", "alta"];
export const onWeekdays = (weekdays: number[]) =>
  `los ${list(weekdays.map((each) => weekday(each).replace(/o$/, "os")))}`;
export const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
/** One o'clock is singular. */
export const theTime = (time: string) => `${time.startsWith("01:") ? "la" : "las"} ${time}`;
