import { describe, expect, it } from "vitest";
import { answerFromGuide } from "../../lib/guide/answers/answer.js";
import type { Topic } from "../../lib/guide/answers/topics.js";
import { openGuide, readCompiled } from "../../lib/guide/guide.js";
import { lintGuide } from "../../lib/guide/lint.js";
import { readGuideSource } from "../../lib/guide/source.js";
import { talk } from "../conversations/talk.js";

const SKETCH = "a short sketch, too little for a day plan";

function ask(topic: Topic, destination: string, { country = "", about = "", guide = openGuide() } = {}) {
  const question = { guide, about, month: null, verbatim: true, today: "2027-01-05", cite: () => "" };
  return answerFromGuide(topic, { destination, country }, question).lines.join("\n");
}

describe("a place that the guide cannot plan", () => {
  it.each([
    ["Is Menorca worth it?", "Menorca", "quiet Balearic island"],
    ["Best time to visit the Isle of Wight", "Isle of Wight", "May to September"],
    ["Weather in Svalbard in March", "Svalbard", "-15 to -5°C"],
    ["Things to do in Zante", "Zakynthos", "Blue Caves"],
    ["How many days for the Faroe Islands?", "Faroe Islands", "Five to seven days"],
    ["best time of yr for whale sharks at Ningaloo", "Ningaloo Reef", "March to July"],
    ["Anything to do in Asuncion", "Asunción", "Museo del Barro"],
    ["Plan 4 days in Lanzarote", "Lanzarote", "I have no places for Lanzarote."],
  ])("is told from its sketch: %s", async (question, name, fact) => {
    const { message, itinerary } = await talk(question);
    expect(message).toContain(`${name} (${SKETCH})`);
    expect(message).toContain(fact);
    expect(itinerary).toBeNull();
  });

  it("stands beside a destination, and only that is offered as a plan", async () => {
    const { message, suggestions } = await talk("Tenerife or Lanzarote");
    expect(message).toMatch(/Teide.*Timanfaya/s);
    expect(message).not.toContain("does not cover");
    expect(suggestions.map(({ label }) => label).join()).not.toContain("Lanzarote");
  });

  it("stands beside another sketch", async () => {
    expect((await talk("Orkney or Shetland?")).message).toMatch(/Skara Brae.*Jarlshof/s);
  });

  it("is set against a country, and not the state of that name", async () => {
    expect((await talk("Kyrgyzstan or Georgia?")).message).toContain("Tbilisi");
    expect((await talk("Vermont or Georgia?")).message).not.toContain("Tbilisi");
  });

  it.each(["stay", "food", "costs", "hours", "transport"] as const)("has no answer on %s", (topic) => {
    expect(() => ask(topic, "Lanzarote")).toThrow("does not cover Lanzarote");
  });

  it("has no answer to what its sketch leaves out", () => {
    expect(ask("when", "Shetland", { about: "best time for puffins" })).toContain("May to early August");
    expect(() => ask("sights", "Shetland", { about: "where to see falconry" })).toThrow("falconry");
  });

  it("leaves out a sight that is turned down", () => {
    expect(ask("sights", "Orkney", { about: "what to see; not Skara Brae" })).not.toContain("5,000-year-old");
  });

  it.each([
    ["Bristol", "US"],
    ["Bristol, Tennessee", ""],
    ["Brighton, Colorado", ""],
  ])("is not taken for a namesake: %s %s", (name, country) => {
    expect(() => ask("sights", name, { country })).toThrow("does not cover");
  });

  it.each(["Bristol, England", "Bristol, UK", "Lanzarote, Canary Islands"])("is found as %s", (name) => {
    expect(ask("sights", name)).toContain(SKETCH);
  });

  it("stays a day trip for those who ask for one", () => {
    expect(ask("overview", "Cotswolds", { about: "worth a day trip?" })).toContain("is a day trip from");
    expect(ask("length", "Cotswolds")).toContain("Two or three days");
  });
});

it("reaches each sketch by its name and country", () => {
  const guide = openGuide();
  const lost = guide.sketches().filter(({ name, country }) => !ask("when", name, { country, guide }).includes(SKETCH));
  expect(lost.map(({ name }) => name)).toEqual([]);
});

it("reads no sketches for a destination", () => {
  const read: string[] = [];
  const guide = openGuide((name) => {
    read.push(name);
    return readCompiled(name);
  });
  ask("sights", "Rome", { guide });
  expect(read).toContain("destinations/rome.json");
  expect(read).not.toContain("sketches.json");
});

describe("the lint", () => {
  const source = readGuideSource("lib/guide/data");
  const facts = { summary: "", when: "", days: "", access: "", sights: [] };

  it.each([
    ["Rome", "IT", "can plan"],
    ["Tuscany", "IT", "can plan"],
    ["Slovenia", "SI", "can plan"],
    ["Scandinavia", "SE", "can plan"],
    ["Zante", "GR", "shares a name"],
    ["Rome", "US", undefined],
  ])("judges the alias %s in %s", (alias, country, problem) => {
    const sketches = new Map(source.sketches).set("new", [{ ...facts, name: "Elsewhere", aliases: [alias], country }]);
    expect(lintGuide({ ...source, sketches })).toEqual(problem ? [expect.stringContaining(problem)] : []);
  });
});
