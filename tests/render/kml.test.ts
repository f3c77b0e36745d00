import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { expect, it } from "vitest";
import type { Result } from "../../lib/core/result.js";
import { renderKml } from "../../lib/render/kml.js";
import { answer, plan, planSaying, undatedPlan } from "./fixture.js";
import { HOSTILE } from "./hostile.js";

const parser = new DOMParser({ onError: onWarningStopParsing });
const elements = (result: Result, tag: string) => [
  ...parser.parseFromString(renderKml(result), "text/xml").getElementsByTagName(tag),
];
const texts = (result: Result, tag: string) => elements(result, tag).map(({ textContent }) => textContent);

it("has a folder a day, with the base, the numbered stops and the route", () => {
  expect(elements(plan(), "Folder")).toHaveLength(2);
  expect(texts(undatedPlan(), "name").slice(0, 8)).toEqual([
    "2 days in Rome and Florence",
    "Day 1 · Rome",
    "Base: Monti",
    "1. Colosseum",
    "Lunch: Armando al Pantheon",
    "2. Galleria Doria Pamphilj",
    "Dinner in Trastevere",
    "Day 1",
  ]);
});

it("writes longitude first, and a route from the base and back", () => {
  expect(texts(plan(), "Point")[1]).toBe("12.4922,41.8902");
  expect(texts(plan(), "coordinates")[5]).toMatch(/^12.4916,41.8947 12.4922,41.8902 .* 12.4916,41.8947$/);
});

it("starts a day of travel in the town before", () => {
  expect(texts(plan(), "coordinates").at(-1)).toMatch(/^12.4916,41.8947 11.2479,43.7667 /);
});

it("keeps an ampersand as it was written", () => {
  expect(texts(plan(), "description").join()).toContain("Velázquez & Caravaggio");
});

it("refuses an answer", () => {
  expect(() => renderKml(answer())).toThrow(expect.objectContaining({ code: "nothing_to_export" }));
});

it.each(HOSTILE)("lets text add no element, nor HTML for a balloon: %j", (text) => {
  const tagsOf = (result: Result) => elements(result, "*").map(({ tagName }) => tagName);
  expect(tagsOf(planSaying(text))).toEqual(tagsOf(planSaying("x")));
  expect(texts(planSaying(text), "Document").join()).not.toMatch(/<[a-z/!]|[^\P{Cc}\n]/iu);
});
