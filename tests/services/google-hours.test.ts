import fc from "fast-check";
import { expect, test } from "vitest";
import { toTime } from "../../lib/core/clock.js";
import { parseDay, parseWeek } from "../../lib/services/google-hours.js";
import { mapRowSchema } from "../../lib/services/serper-rows.js";

const SEEDED = { seed: 20270102, numRuns: 2000 };

/** A time on the next day is marked `+`. */
const shown = (text: string) =>
  parseDay(text)
    ?.map(([from, to]) => `${toTime(from)}-${toTime(to)}${to > 1440 ? "+" : ""}`)
    .join(" ") ?? null;

test.for([
  ["9\u202fAM–4\u202fPM", "09:00-16:00"],
  ["6:30\u202fAM–5\u202fPM", "06:30-17:00"],
  ["8\u202fAM–4\u202fAM", "08:00-04:00+"],
  ["12–3\u202fPM, 5:30–10\u202fPM", "12:00-15:00 17:30-22:00"],
  ["9–11:30 AM, 2–5 PM", "09:00-11:30 14:00-17:00"],
  ["11–2 PM", "11:00-14:00"],
  ["9–12 PM", "09:00-12:00"],
  ["6–12 AM", "18:00-24:00"],
  ["6 PM–12 AM", "18:00-24:00"],
  ["12 AM–12 AM", "00:00-24:00"],
  ["12–2 AM, 6 PM–12 AM", "00:00-02:00 18:00-24:00"],
  ["7 PM–2 AM, 12–3 PM", "12:00-15:00 19:00-02:00+"],
  ["9:00\u202fAM\u2009–\u20095:00\u202fPM", "09:00-17:00"],
  ["9am to 5pm", "09:00-17:00"],
  ["09:00–17:30", "09:00-17:30"],
  ["18:00–02:00", "18:00-02:00+"],
  ["00:00–24:00", "00:00-24:00"],
  ["Open 24 hours", "00:00-24:00"],
  ["Closed", ""],
  ["", null],
  ["9–5", null],
  ["9:00 AM–5:00", null],
  ["13 PM–14 PM", null],
  ["9:75 AM–5 PM", null],
  ["25:00–26:00", null],
  ["9 AM–1 PM, by appointment", null],
  ["Fermé", null],
] as const)("%j is %j", ([text, spans]) => {
  expect(shown(text)).toBe(spans);
});

test("a week may start on any day, and a day that is missing or unreadable is unknown", () => {
  const week = { Saturday: "Closed", Sunday: 7, "Monday (Labour Day)": "10 AM–2 PM", tuesday: "Open 24 hours" };
  expect(parseWeek(week)).toEqual([[[600, 840]], [[0, 1440]], null, null, null, [], null]);
});

test("any span comes back from the way Google writes it", () => {
  const half = (minutes: number) => (minutes % 1440 < 720 ? "\u202fAM" : "\u202fPM");
  const figures = (minutes: number) =>
    `${Math.floor(minutes / 60) % 12 || 12}${minutes % 60 ? toTime(minutes).slice(2) : ""}`;
  const property = fc.property(fc.nat(1439), fc.integer({ min: 1, max: 1440 }), (from, length) => {
    const to = from + length;
    const sameHalf = Math.floor(from / 720) === Math.floor(to / 720);
    expect(parseDay(`${figures(from)}${sameHalf ? "" : half(from)}–${figures(to)}${half(to)}`)).toEqual([[from, to]]);
  });
  fc.assert(property, SEEDED);
});

test("any value gives a week that a thread can hold, of spans that run forwards", () => {
  const piece = fc.oneof(fc.nat(30).map(String), fc.constantFrom(":30", " AM", " PM", "–", ", ", "9 AM–", "5 PM"));
  const hours = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: "binary" }), fc.jsonValue());
  const property = fc.property(fc.dictionary(fc.constantFrom("Monday", "Sunday", "__proto__"), hours), (texts) => {
    for (const [from, to] of mapRowSchema.shape.week.parse(parseWeek(texts)).flatMap((spans) => spans ?? [])) {
      expect(from >= 0 && from < 1440 && to > from && to <= from + 1440).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});
