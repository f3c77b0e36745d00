import { formatsFor } from "../formats.js";

export const formats = formatsFor("pt-BR");
export const { list, date, month, weekday } = formats;
export const MEALS = { lunch: "Almoço", dinner: "Jantar" };
export const MODES = {
  train: "De trem",
  bus: "De ônibus",
  car: "De carro",
  ferry: "De ferry",
  flight: "De avião",
  walk: "A pé",
  bike: "De bicicleta",
};
export const LEVELS = ["econômica", "intermediária", "de luxo"];
/** Monday to Friday are feminine, and both halves of "segunda-feira" take the plural. */
export const onWeekdays = (weekdays: number[]) =>
  list(weekdays.map((each) => `${each < 5 ? "às" : "aos"} ${weekday(each).replace("-", "s-")}s`));
export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const ordinalDate = (on: string) => date(on).replace(/^1 /, "1º ");
/** Midnight and one o'clock are singular. */
export const at = (time: string) => `${/^0[01]:/.test(time) ? "à" : "às"} ${time}`;
