/** `Intl` in one language. Each formatter is made on first use, since making one takes longer than planning a day. */
export function formatsFor(locale: string) {
  const made = new Map<string, unknown>();
  const once = <Format>(key: string, make: () => Format): Format => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Format;
  };
  const dates = (key: string, options: Intl.DateTimeFormatOptions) =>
    once(key, () => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));

  return {
    list: (items: string[]) =>
      items.length === 1 ? items.join() : once("list", () => new Intl.ListFormat(locale)).format(items),
    date: (date: string) => dates("date", { dateStyle: "long" }).format(new Date(date)),
    /** 1-12. */
    month: (month: number) => dates("month", { month: "long" }).format(Date.UTC(2024, month - 1)),
    /** 0 is Monday, as was the first day of 2024. */
    weekday: (weekday: number) => dates("weekday", { weekday: "long" }).format(Date.UTC(2024, 0, 1 + weekday)),
    money: (amount: number, currency: string) =>
      once(
        currency,
        () => new Intl.NumberFormat(locale, { style: "currency", currency, maximumFractionDigits: 0 }),
      ).format(amount),
  };
}

/** The first and last month of a season, which may wrap the new year. */
export function seasonEnds(months: number[]): [number, number] {
  const first = months.find((month) => !months.includes(((month + 10) % 12) + 1)) ?? 1;
  const last = months.findLast((month) => !months.includes((month % 12) + 1)) ?? 12;
  return [first, last];
}
