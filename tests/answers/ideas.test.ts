import { expect, test } from "vitest";
import { distanceKm } from "../../lib/core/geo.js";
import type { Entry } from "../../lib/guide/index-types.js";
import { ask } from "./ask.js";

type Idea = Omit<Entry, "highC"> & { highC: number };
const BERLIN = { lat: 52.52, lon: 13.4 };
const among = (countries: string) => (idea: Idea) => countries.includes(idea.country);

test.each<[string, object, (idea: Idea) => boolean]>([
  ["warm beach in Southeast Asia", { month: 2 }, (idea) => among("TH VN KH MY ID PH SG")(idea) && idea.highC >= 24],
  ["A weekend away", { from: "Berlin" }, (idea) => distanceKm(idea, BERLIN) < 2400 && idea.name !== "Berlin"],
  [
    "Where can I go?",
    { from: "Berlin", days: 7, budget: "600 EUR" },
    (idea) => distanceKm(idea, BERLIN) < 4000 && idea.dailyUsd < 200,
  ],
  [
    "Tropical destinations with lots of history?",
    {},
    ({ lat, themes }) => Math.abs(lat) < 25 && themes.includes("history"),
  ],
  ["Which Greek island is best for families?", {}, (idea) => idea.country === "GR" && idea.landmass !== "eurasia"],
  ["I am German and want to go skiing", { month: 7 }, ({ lat }) => lat < 0],
  [
    "We've been to Thailand, Vietnam and Bali. Where else in Asia has beaches?",
    {},
    (idea) => !among("TH VN")(idea) && idea.id !== "bali",
  ],
  ["Where to go in southern Germany?", {}, ({ country, lat }) => country === "DE" && lat < 51],
  [
    "A not too expensive city break in eastern Europe",
    {},
    ({ themes, dailyUsd }) => themes.includes("city") && dailyUsd < 140,
  ],
  ["Cheapest country in Europe", { month: 8 }, ({ country }) => country !== "RU"],
  ["US cities without a car", {}, ({ name }) => !/Los Angeles|Nashville|Austin/.test(name)],
  ["A city in Texas", {}, ({ region }) => region === "Texas"],
  ["Northern lights", { month: 3 }, ({ lat }) => lat > 60],
  ["long weekend from London by train", {}, among("GB FR BE NL")],
  ["somewhere warm in Europe, not the Canaries", { month: 2 }, ({ timeZone }) => timeZone !== "Atlantic/Canary"],
])("keeps to %s %j", async (about, more, keeps) => {
  const { ideas } = (await ask("ideas", null, about, more)).data as { ideas: Idea[] };
  expect(ideas.length).toBeGreaterThan(1);
  expect(ideas.filter((idea) => !keeps(idea)).map(({ name }) => name)).toEqual([]);
});

test.each([
  [
    "A good city in Wisconsin?",
    {},
    /^My guide has no destination in Wisconsin\. The nearest that it has is Chicago, Illinois\.$/,
  ],
  [
    "Where to go in the Hudson Valley?",
    {},
    /^My guide has no destination in (the )?Hudson Valley\. The nearest that it has is New York/,
  ],
  ["warm in Europe", { month: 1 }, /^Nowhere in my guide fits all of that/],
  ["a beach in Germany", { month: 12 }, /^My guide has nowhere that fits/],
  ["northern lights in Europe", { month: 6 }, /^My guide has nowhere that fits/],
  ["Japan", { from: "London", days: 10, budget: "300 GBP" }, /^My guide has nowhere that fits/],
  [
    "Want a long train journey, 3 nights. Scenery matters most.",
    {},
    /^My guide cannot choose places by “Want a long.*no sure answer/,
  ],
  ["Best Caribbean island for cricket", {}, /^My guide cannot choose/],
  ["Caribbean, with wheelchair access", {}, /^My guide cannot choose places by “wheelchair access”\.$/],
])("says what it cannot meet in %s %j", async (about, more, expected) => {
  expect((await ask("ideas", null, about, more)).text).toMatch(expected);
});

test("offers each idea as a plan", async () => {
  expect(await ask("ideas", null, "wine in Argentina", { month: 3, days: 4 })).toMatchObject({
    offers: expect.arrayContaining([
      { label: "4 days in Mendoza in March", question: "Plan 4 days in Mendoza, Argentina in March" },
    ]),
  });
});

test.each([
  [
    "Lisbon",
    ["Barcelona"],
    "with two kids?",
    { month: 11 },
    /^For families, my guide singles out Barcelona\.[\s\S]*Barcelona is drier[\s\S]*A day in Lisbon costs about \d+% less/,
  ],
  [
    "Sintra",
    ["Cascais"],
    "A day trip to Sintra or Cascais?",
    {},
    /^Sintra is a day trip[\s\S]*\nCascais is a day trip/,
  ],
  ["Louvre", ["Orsay"], "", {}, /^Louvre Museum: .*\nMusée d'Orsay: /],
  ["Ubud", ["Seminyak"], "Stay in Ubud or Seminyak?", {}, /^As places to stay:\n- Ubud.*\n- Seminyak/],
  ["Paris", ["Limoges"], "", {}, /^My guide does not cover Limoges/],
  ["Maui", ["Kauai"], "Which has less traffic?", {}, /I could not weigh all of “Which has less traffic”/],
])("compares %s with %j", async (first, versus, about, more, expected) => {
  expect((await ask("compare", first, about, { versus, ...more })).text).toMatch(expected);
});
