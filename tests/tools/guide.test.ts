import { expect, test } from "vitest";
import { mentioning, monthRuns } from "../../lib/guide/answers/phrasing.js";
import { TOPICS } from "../../lib/guide/answers/topics.js";
import { openGuide, readCompiled } from "../../lib/guide/guide.js";
import { guideTool } from "../../lib/tools/guide.js";
import { call, guide } from "./call.js";

const tool = guideTool(guide);
const ask = (topic: string, destination: string | null, more: object = {}) =>
  call(tool, { topic, destination, ...more });

test.each([
  ["weather", "Paris", { month: 7 }, /^Paris in July has highs of 26°C \(79°F\)/],
  ["weather", "Kamakura", { month: 11 }, /^I have no figures for Kamakura itself; these are for Tokyo/],
  ["weather", "Thailand", { month: 8 }, /- Bangkok: .*heavy rain/],
  ["when", "Kyoto", { about: "cherry blossom" }, /^Cherry blossom \(20 March to 20 April\)/],
  ["packing", "Moscow", { month: 1 }, /thermals/],
  ["sights", "Paris", { about: "museums" }, /\(museums\):\n- Louvre Museum/],
  ["sights", "Paris", { about: "day trips" }, /- Versailles, 50 min by train/],

  ["food", "Tokyo", { about: "vegan" }, /egg and dairy[\s\S]*fish stock/],
  ["food", "Seoul", { about: "halal" }, /^In Seoul:\n- Itaewon(?![\s\S]*[Pp]ork)/],
  ["between", "Hakone", { about: "Kyoto" }, /^My guide knows only the way through Tokyo/],
  ["costs", "Paris", {}, /- Mid-range: €198 /],
  ["money", "Tokyo", { about: "tipping" }, /^Tipping in Japan: Do not tip\.[^\n]*$/],
  ["practical", "Limoges", { about: "plugs" }, /^Plugs in France: Types C and E/],
  ["practical", null, { country: "japan", about: "water" }, /^Water in Japan/],
  ["hours", "Paris", { about: "the louvre" }, /closed Tuesday[\s\S]*€32[\s\S]*typical hours and prices as of/],
  ["hours", "France", { about: "Louvre" }, /^Louvre Museum/],
  ["hours", "Louvre", {}, /^Louvre Museum/],
  ["hours", null, { about: "Louvre" }, /^Louvre Museum/],
  ["hours", "Versailles", { about: "Versailles", month: 6 }, /^Palace of Versailles in June: .*closed Monday/],
  ["between", "Kyoto", { about: "Tokyo" }, /2 h 15 min by train, about ¥14,200/],
  ["between", "Paris", { about: "Versailles" }, /^Versailles is a day trip from Paris: 50 min by train/],
  ["between", "Lima", { about: "Tokyo" }, /no connection between them\.\nGoing by distance alone/],
  ["between", "Paris", { about: "Limoges" }, /^My guide has no connection from Limoges/],

  ["length", "Florence, Tuscany", {}, /for Florence/],
  ["length", "Los Angeles, CA", {}, /for Los Angeles/],
  ["length", "Tbilisi, Georgia", {}, /for Tbilisi/],
  ["length", "London, England, UK", {}, /for London/],
  ["length", "paris", {}, /^Allow 5 days for Paris, or 2/],
])("%s of %s %j", async (topic, destination, more, expected) => {
  expect(await ask(topic, destination, more)).toMatchObject({ outcome: "ok", text: expect.stringMatching(expected) });
});

test.each([
  ["Paris, Texas", null],
  ["Paris, TX", null],
  ["Paris", "US"],
  ["London, Ontario", null],
  ["Versailles", "US"],
  ["Versailles, Kentucky", null],
  ["Foobarville", null],
  ["London, Canada", null],
  ["Kyoto, Texas", null],
  ["Rome, Georgia", null],
])("never answers about a namesake of %s (%s)", async (destination, country) => {
  const finding = await ask("weather", destination, { country });
  expect(finding).toMatchObject({ outcome: "failed", text: expect.stringMatching(/^My guide does not cover/) });
});

test("does not give one sight's hours for another", async () => {
  expect((await ask("hours", "Paris", { about: "Colosseum" })).outcome).toBe("failed");
});

test("gives no ruling on entry or safety, and cites who does", async () => {
  const hosts = async (topic: string, place: string) =>
    (await ask(topic, place)).cited.map(({ url }) => new URL(url).host);
  expect(await hosts("entry", "Kyoto")).toEqual(["www.mofa.go.jp", "www.iatatravelcentre.com"]);
  expect(await hosts("entry", "Chad")).toEqual(["www.iatatravelcentre.com"]);
  expect(await hosts("safety", "Chad")).toEqual(["www.gov.uk", "travel.state.gov"]);
});

test.each([
  ["ideas", null, 0],
  ["sights", "Paris", 1],
  ["costs", "Japan", 3],
])("%s of %s loads %i destinations", async (topic, destination, files) => {
  const read: string[] = [];
  const counting = openGuide((name) => {
    read.push(name);
    return readCompiled(name);
  });
  await call(guideTool(counting), { topic, destination });
  expect(read.filter((name) => name !== "index.json")).toHaveLength(files);
});

test("answers every topic for every destination and route, briefly and with no holes", async () => {
  const { destinations, routes } = guide.index();
  const served = routes.filter(({ stops }) => stops.some(({ id }) => guide.destination(id)));
  const faults: string[] = [];
  for (const [position, { name, country }] of [...destinations, ...served].entries()) {
    for (const topic of TOPICS.filter((each) => each !== "ideas" && each !== "handbook")) {
      const { outcome, text } = await ask(topic, name, { country, month: position % 13 || null });
      const isSound = outcome === "ok" && text && text.length < 1800 && !/undefined|NaN|null|\.\.|: \.| {2}/.test(text);
      if (!isSound && !text.startsWith("My guide has no opening hours")) faults.push(`${topic} of ${name}: ${text}`);
    }
  }
  expect(faults).toEqual([]);
}, 60_000);

test("names runs of months across the new year", () => {
  expect(monthRuns([1, 2, 6, 11, 12])).toBe("November to February and June");
  expect(monthRuns([4, 5, 9, 10, 11])).toBe("April, May and September to November");
});

test("finds a word in its other forms, and not inside a longer word", () => {
  const notes = ["Museum of Technology", "Techno clubs", "Barri Gòtic"];
  expect(mentioning(["techno"], notes, String)).toEqual(["Techno clubs"]);
  expect(mentioning(["bars"], notes, String)).toEqual(["Techno clubs"]);
});
