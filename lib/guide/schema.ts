import * as z from "zod";
import { toMinutes } from "../core/clock.js";
import { GATEWAY_KINDS, LOCAL_MODES, THEMES, TRANSFER_MODES } from "../core/destination.js";
import { CATEGORIES, TAGS, TIMES_OF_DAY } from "../core/place.js";
import { parseGuideDates } from "./dates-text.js";
import { parseGuideHours, parseSpans } from "./hours-text.js";

// The guide's files as their authors write them. docs/guide-format.md explains each field.

const text = z.string().min(1).max(320);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const at = z
  .tuple([z.number().min(-90).max(90), z.number().min(-180).max(180)])
  .transform(([lat, lon]) => ({ lat, lon }));
const rank = z.literal([1, 2, 3]);
const price = z.number().min(0);
const byLevel = z.tuple([price, price, price]);
const months = z.array(z.int().min(1).max(12)).min(1);
const monthly = z.array(z.number()).length(12);
const country = z.string().regex(/^[A-Z]{2}$/);
const currency = z.enum(Intl.supportedValuesOf("currency"), { error: "not a currency code" });
const time = z.iso.time({ precision: -1 }).transform(toMinutes);
const area = z.strictObject({ name: text, at, note: text });

const timeZone = z.string().refine((zone) => {
  try {
    return zone.includes("/") && Boolean(new Intl.DateTimeFormat("en", { timeZone: zone }));
  } catch {
    return false;
  }
}, "not an IANA time zone");

/** Text in one of the guide's own notations. */
const written = <Value>(parse: (text: string) => Value) =>
  z.string().transform((value, context) => {
    try {
      return parse(value);
    } catch (error) {
      context.addIssue((error as Error).message);
      return z.NEVER;
    }
  });
const hours = written(parseGuideHours);
const dates = z.array(written(parseGuideDates)).transform((ranges) => ranges.flat());
const webPage = z.url({ protocol: /^https$/ });

const place = z.strictObject({
  name: text,
  id: z
    .string()
    .regex(/^[^/\s]+$/)
    .optional(),
  aka: list(text),
  at,
  via: text.optional(),
  category: z.enum(CATEGORIES),
  tags: list(z.enum(TAGS)),
  rank,
  minutes: z.int().min(15).max(600),
  hours: hours.optional(),
  closed: dates.default([]),
  only: dates.optional(),
  short: z.array(z.strictObject({ dates, open: written(parseSpans) })).optional(),
  price: price.optional(),
  best: z.enum(TIMES_OF_DAY).optional(),
  book: z.boolean().default(false),
  why: z.string().min(15).max(180),
  url: webPage.optional(),
  wiki: text.optional(),
});

const dayTrip = z.strictObject({
  name: text,
  aka: list(text),
  at,
  rank,
  mode: z.enum(TRANSFER_MODES),
  minutes: z.int().min(10).max(240),
  price: price.optional(),
  around: z.enum(LOCAL_MODES).default("taxi"),
  noRoad: z.literal(true).optional(),
  timeZone: timeZone.optional(),
  places: z.array(place).min(1),
});

const gateway = z.strictObject({
  name: text,
  aka: list(text),
  kind: z.enum(GATEWAY_KINDS),
  code: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .optional(),
  at,
  minutes: z.int().min(0).max(360),
});

const link = z.strictObject({
  to: text,
  mode: z.enum(TRANSFER_MODES),
  minutes: z.int().min(10).max(900),
  price,
  note: text,
  only: dates.optional(),
});

export const destinationFile = z.strictObject({
  name: text,
  aka: list(text),
  names: z.partialRecord(z.enum(["es", "fr", "de", "pt", "it"]), text).optional(),
  country,
  region: text,
  landmass: z.string().regex(/^[a-z-]+$/),
  at,
  altitude: z.int().min(1500).max(5500).optional(),
  timeZone,
  written: z.iso.date(),
  summary: text,
  themes: z.array(z.enum(THEMES)).min(1),
  days: z.strictObject({ min: z.int().min(1), ideal: z.int().min(1) }),
  currency: currency.optional(),
  costs: z.strictObject({ room: byLevel, food: byLevel, transport: byLevel }),
  arrive: z.strictObject({ minutes: z.int().min(5).max(360), note: text }),
  gateways: list(gateway),
  around: z.strictObject({ mode: z.enum(LOCAL_MODES), kmh: z.int().min(10).max(90).optional(), note: text }),
  stay: z.array(area).min(1),
  eat: z.array(area).min(1),
  dishes: z.array(text).min(3),
  vegetarian: z.array(text).min(1),
  climate: z.strictObject({ highC: monthly, lowC: monthly, rainMm: monthly }),
  bestMonths: months,
  seasons: list(z.strictObject({ name: text, months, dates: dates.optional(), note: text })),
  shutdowns: z.array(z.strictObject({ name: text, dates, note: text })).optional(),
  leisure: z.array(text).optional(),
  tips: list(text),
  links: list(link),
  places: z.array(place).min(1),
  dayTrips: list(dayTrip),
});

export const routeFile = z.strictObject({
  name: text,
  aka: list(text),
  country: country.optional(),
  summary: text,
  byCar: z.boolean().optional(),
  loop: z.boolean().optional(),
  stops: z.array(z.strictObject({ id: text, fromDays: z.int().min(1).max(30) })).min(1),
});

export const countryFile = z.strictObject({
  currency,
  languages: text,
  plugs: text,
  emergency: text,
  tipping: text,
  water: text,
  paying: text,
  meals: z.strictObject({ lunch: time, dinner: time }),
  entry: z.strictObject({ title: text, url: webPage }).optional(),
});

export type PlaceFile = z.output<typeof place>;
export type DestinationFile = z.output<typeof destinationFile>;
export type RouteFile = z.output<typeof routeFile>;
export type CountryFile = z.output<typeof countryFile>;

export const ratesFile = z.strictObject({ date: z.iso.date(), perUsd: z.record(z.string(), z.number().positive()) });

export const handbookFile = z.array(
  z.strictObject({
    id: z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/),
    title: text,
    note: z.array(text).min(1).max(6),
    asked: z.array(z.string().min(1)).min(10),
  }),
);
export type HandbookFile = z.output<typeof handbookFile>;

const passage = z.string().min(1).max(600);

export const sketchesFile = z.array(
  z.strictObject({
    name: text,
    aliases: list(text),
    country,
    summary: passage,
    when: passage,
    days: passage,
    access: passage,
    sights: z
      .array(text.regex(/^[^:]+: ./, 'write it as "Name: one line"'))
      .min(3)
      .max(8),
  }),
);
export type SketchesFile = z.output<typeof sketchesFile>;
