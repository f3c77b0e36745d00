import { formatter } from "../core/intl.js";

const DATE_STYLES = {
  long: { dateStyle: "long" },
  day: { weekday: "long", day: "numeric", month: "long" },
  shortDay: { weekday: "short", day: "numeric", month: "short" },
  short: { day: "numeric", month: "short", year: "numeric" },
  monthAndYear: { month: "long", year: "numeric" },
  month: { month: "long" },
  weekday: { weekday: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Dates, lists and numbers as a locale writes them. Money goes by its language alone, so that a dollar is `$`. */
export function formatsFor(locale: string) {
  const dates = (style: keyof typeof DATE_STYLES) =>
    formatter(Intl.DateTimeFormat, locale, { ...DATE_STYLES[style], timeZone: "UTC" });
  const number = (value: number, options: Intl.NumberFormatOptions) =>
    formatter(Intl.NumberFormat, locale.slice(0, 2), options).format(value);
  const joined = (type: Intl.ListFormatType) => (items: string[]) =>
    items.length === 1 ? items.join() : formatter(Intl.ListFormat, locale, { type }).format(items);

  return {
    list: joined("conjunction"),
    either: joined("disjunction"),
    date: (date: string, style: keyof typeof DATE_STYLES = "long") => dates(style).format(new Date(date)),
    dates: (from: string, to: string) => dates("long").formatRange(new Date(from), new Date(to)),
    /** 1-12. */
    month: (month: number) => dates("month").format(Date.UTC(2024, month - 1)),
    /** 0 is Monday, as was the first day of 2024. */
    weekday: (weekday: number) => dates("weekday").format(Date.UTC(2024, 0, 1 + weekday)),
    /** To the nearest whole unit. */
    money: (amount: number, currency: string) =>
      number(amount, { style: "currency", currency, maximumFractionDigits: 0 }),
    price: (amount: number, currency: string) =>
      number(amount, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
    distance: (km: number) => `${number(km, { maximumFractionDigits: km < 10 ? 1 : 0 })} km`,
  };
}

/** The first and last month of each run of months in a season. A run may wrap the new year. */
export function seasonRuns(months: number[]): [number, number][] {
  const next = (month: number) => (month % 12) + 1;
  const lastOf = (month: number): number => (months.includes(next(month)) ? lastOf(next(month)) : month);
  return months
    .filter((month) => !months.some((other) => next(other) === month))
    .map((first) => [first, lastOf(first)]);
}
