import { addDays } from "../core/calendar.js";
import * as de from "./words/de.js";
import * as en from "./words/en.js";
import * as es from "./words/es.js";
import * as fr from "./words/fr.js";
import * as it from "./words/it.js";
import { type Language, languageOf } from "./words/language.js";
import * as pt from "./words/pt.js";

const TABLES: Record<Language, typeof en> = { en, es, fr, de, pt, it };
const A_MONDAY = "2024-01-01";

const DATE_STYLES = {
  full: { weekday: "long", day: "numeric", month: "long" },
  short: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// Building an Intl formatter costs far more than rendering a plan with it.
const dateFormats = new Map<string, Intl.DateTimeFormat>();
const numberFormats = new Map<string, Intl.NumberFormat>();

function kept<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** One language's words, with its way of writing dates and numbers. */
export function localeOf(tag: string) {
  const language = languageOf(tag);
  const words = TABLES[language].result;

  const number = (value: number, options: Intl.NumberFormatOptions) =>
    kept(numberFormats, language + JSON.stringify(options), () => new Intl.NumberFormat(language, options)).format(
      value,
    );

  const dateFormat = (style: keyof typeof DATE_STYLES) =>
    kept(
      dateFormats,
      language + style,
      () => new Intl.DateTimeFormat(language, { ...DATE_STYLES[style], timeZone: "UTC" }),
    );

  const date = (isoDate: string, style: keyof typeof DATE_STYLES) => dateFormat(style).format(new Date(isoDate));

  return {
    language,
    words,
    date,
    dates: (from: string, to: string) => dateFormat("short").formatRange(new Date(from), new Date(to)),
    /** 0 is Monday. */
    weekday: (weekday: number) => date(addDays(A_MONDAY, weekday), "weekday"),
    money: (amount: number, currency: string) =>
      number(amount, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
    distance: (km: number) => `${number(km, { maximumFractionDigits: km < 10 ? 1 : 0 })} km`,
    duration(minutes: number) {
      const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
      return [hours && `${hours} ${words.hour}`, (rest || !hours) && `${rest} ${words.minute}`]
        .filter(Boolean)
        .join(" ");
    },
  };
}

export type Locale = ReturnType<typeof localeOf>;
