import * as z from "zod";
import { MAX_QUESTION_CHARS } from "../../core/request.js";
import { MAX_DAYS, MAX_TRAVELLERS } from "../../core/trip.js";

export const FORMATS = ["json", "markdown", "html", "ics", "kml", "events"] as const;
export type Format = (typeof FORMATS)[number];

const text = (most: number) =>
  z
    .string("must be text")
    .refine(
      (value) => value.length <= most || [...value].length <= most,
      `must be ${String(most).replace(/(\d)(\d{3})$/, "$1,$2")} characters or fewer`,
    )
    .meta({ maxLength: most });
const whole = (most: number) => {
  const error = `must be a whole number from 1 to ${most}`;
  return z.int(error).min(1, error).max(most, error);
};
const date = z.iso.date("must be a real date, such as 2027-04-22");
const SUM = "must be a sum above zero, such as 1500";

/** The request's fields in their clean form. */
export const fieldsSchema = z
  .object({
    question: text(MAX_QUESTION_CHARS).describe("Optional when `destination` or `thread` is given"),
    destination: text(200).describe("A city, region or country, or several"),
    startDate: date,
    endDate: date.describe("The last day, counted"),
    days: whole(MAX_DAYS),
    travellers: whole(MAX_TRAVELLERS),
    budget: z.number(SUM).positive(SUM).max(1e12, SUM).describe("A total for the party"),
    currency: z
      .string("must be text")
      .regex(/^[A-Z]{3}$/, "must be a currency code, such as EUR")
      .describe("Of the budget and the cost estimate"),
    pace: z.enum(["relaxed", "normal", "packed"], "must be relaxed, normal or packed"),
    interests: z.array(text(120), "must be text or a list of text").max(30, "must be 30 or fewer"),
    hotel: text(120).describe("A hotel or an area"),
    language: z.string("must be text").regex(/^[a-z]{2,3}$/, "must be a language code, such as es"),
    mode: z
      .enum(["live", "offline"], "must be live or offline")
      .describe("`live` gives a 503 instead of falling back; `offline` spends nothing"),
    today: date.describe("The asker's date"),
    thread: z.string("must be text").describe("From an earlier response"),
    format: z.enum(FORMATS, `must be one of ${FORMATS.join(", ")}`),
  })
  .partial();
