import { expect, test } from "vitest";
import { largestTownIn, locateTown } from "../../lib/guide/gazetteer.js";
import { openGuide, readCompiled } from "../../lib/guide/guide.js";
import { findDestination } from "../../lib/guide/lookup.js";
import { guide, read } from "./read.js";

test.each([
  ["Rome, Italy for 3 days", "Rome IT"],
  ["Italy: Rome and Florence", "Rome IT; Florence IT"],
  ["12 days in Italy, flying into Milan and out of Rome", "Italy IT"],
  ["flying from Boston to Rome for 4 days", "Rome IT"],
  ["Last year we did Seville and Granada. This time, 5 days in Kyoto", "Kyoto JP"],
  ["My cousin is getting married in Leeds, so I only have 3 days for Paris", "Paris FR"],
  ["My friend Jordan and I want 4 days in Paris", "Paris FR"],
  ["not Rome, Paris. 3 days", "Paris FR"],
  ["would be nice to have 3 days in nice", "Nice FR"],
  ["we split 3 days between parks in Paris", "Paris FR"],
  ["a nice trip for 3 days, with a hot bath", ""],
  ["Nice weather would be good, 4 days in Lisbon", "Lisbon PT"],
  ["Split 10 days between Rome and Florence", "Rome IT; Florence IT"],
  ["Me and Petra want 4 days in Berlin", "Berlin DE"],
  ["Ella wants to see the Louvre", "Paris FR"],
  ["4 days in Lisbon with Sofia and Charlotte", "Lisbon PT"],
  ["London 3 days, want to see the Duke of York theatre", "London GB"],
  ["4 days lisbon + 3 days porto", "Lisbon PT; Porto PT"],
  ["3 days in Paris, and after that over to Bruges", "Paris FR; Bruges BE"],
  ["My sister lives in Berlin. Plan me a 3 day trip", ""],
  ["5 days in April, we fly out of Atlanta", ""],
  ["3 days in Victoria BC", "Victoria CA"],
  ["Camino de Santiago 7 days", "Camino De Santiago"],
  ["Help us plan 5 days in Rome", "Rome IT"],
  ["Munich for Oktoberfest, 3 days", "Munich DE"],
  ["a weekend in Paris, Texas", "Paris US Texas"],
  ["a weekend in Paris, Idaho", "Paris US Idaho"],
  ["itinerary for athens ga", "Athens US Georgia"],
  ["3 DAYS IN ROME IN MAY", "Rome IT"],
  ["a week in north carolina", "North Carolina US"],
  ["how would you split 3 weeks in colombia", "Colombia CO"],
  ["10 days in Armenia and Georgia, flying from Boston", "Armenia AM; Georgia GE"],
  ["London Ontario 2 days", "London CA Ontario"],
  ["Argentina in 10 days: Salta and Cordoba", "Salta AR; Córdoba AR"],
  ["4 days in New Paris", "New Paris"],
  ["3 days in Paris de Abajo", "Paris De Abajo"],
  ["2 days in Nova Iguaçu", "Nova Iguaçu BR"],
  ["5 days in Paros", "Paros GR"],
  ["3 days in Boise", "Boise US"],
  ["5 days in Rome and Foobarville", "Rome IT; Foobarville"],
  ["5 days in rome and foobarville", "Rome IT; Foobarville"],
  ["Foobarville (2 days), Rome (3 days)", "Foobarville; Rome IT"],
])("%s", async (question, expected) => {
  const { destinations } = (await read(question)).trip;
  expect(destinations.map((place) => Object.values(place).join(" ").trim()).join("; ")).toBe(expected);
});

test.each([
  ["plan a day around the Louvre", "Paris", "Louvre"],
  ["a day at the Vatican", "Rome", "Vatican"],
  ["Japan for 2 weeks, must see Kyoto", "Japan", "Kyoto"],
  ["Paris and Versailles in 4 days", "Paris", "Versailles"],
])("%s has a must-see", async (question, name, sight) => {
  expect((await read(question)).trip).toMatchObject({ destinations: [{ name }], mustSee: [sight] });
});

test.each([
  ["3 days in Rome and 2 in Florence", 5, [3, 2]],
  ["Vienna for 2 days, then Budapest for 3, then Prague for 2", 7, [2, 3, 2]],
  ["Rome 3 nights, Florence 2 nights", 6, [3, 2]],
  ["Rome and Florence, 3 days each", 6, [3, 3]],
  ["10 days in Rome and Florence, with 3 days in Florence", 10, [3]],
  ["Rome and Florence for 6 days", 6, []],
])("%s is split", async (question, days, split) => {
  const { trip } = await read(question);
  expect([trip.days, trip.split.map((stay) => stay.days)]).toEqual([days, split]);
});

test("says which place it passed over", async () => {
  const { assumptions } = await read("4 days in Lisbon with Sofia");
  expect(assumptions).toEqual(["Did not take Sofia as part of the trip."]);
});

test("keeps an order only when one is given", async () => {
  expect((await read("Paris then Rome, 6 days")).trip.keepOrder).toBe(true);
  expect((await read("Paris and Rome, 6 days")).trip.keepOrder).toBe(false);
});

test("reads only the index for a plain request", async () => {
  const files: string[] = [];
  const watched = openGuide((name) => {
    files.push(name);
    return readCompiled(name);
  });
  await read("3 days in Rome", {}, watched);
  expect(files).toEqual(["index.json"]);
});

test("locates the largest town of a name in the stated country and region", () => {
  expect(locateTown({ name: "paris", country: null })).toMatchObject({ country: "FR" });
  expect(locateTown({ name: "Paris", country: "US", region: "Texas" })).toMatchObject({ lat: 33.66, lon: -95.56 });
  expect(locateTown({ name: "Cologne", country: null })).toMatchObject({ country: "DE" });
  expect(locateTown({ name: "Foobarville", country: null })).toBeUndefined();
});

test("finds a country's largest town", () => {
  expect(largestTownIn("MN")).toMatchObject({ country: "MN", lat: expect.closeTo(47.9, 0) });
});

test("reads every name in the guide as that place, however it is capitalised", async () => {
  const index = guide.index();
  for (const { id, name } of [...index.destinations, ...index.routes]) {
    for (const typed of [name, name.toLowerCase()]) {
      const found = (await read(`3 days in ${typed}`)).trip.destinations.map((asked) => findDestination(index, asked));
      expect(
        found.map((each) => (each?.kind === "route" ? each.route.id : each?.entry.id)),
        typed,
      ).toEqual([id]);
    }
  }
});
