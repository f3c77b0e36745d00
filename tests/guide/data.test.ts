import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import zoneAt from "@photostructure/tz-lookup";
import { describe, expect, it } from "vitest";
import { utcOffsetMinutes } from "../../lib/core/calendar.js";
import { compileGuide } from "../../lib/guide/compile.js";
import { openGuide } from "../../lib/guide/guide.js";
import { parseGuideHours } from "../../lib/guide/hours-text.js";
import { lintGuide } from "../../lib/guide/lint.js";
import { findDestination } from "../../lib/guide/lookup.js";
import { readGuideSource } from "../../lib/guide/source.js";

const source = readGuideSource("lib/guide/data");

describe("the guide's files", () => {
  it("are all valid", () => {
    expect(lintGuide(source)).toEqual([]);
  });

  it("cover 150 destinations of 12 places or more, and 40 routes", () => {
    expect([...source.destinations.values()].filter(({ places }) => places.length >= 12).length).toBeGreaterThanOrEqual(
      150,
    );
    expect(source.routes.size).toBeGreaterThanOrEqual(40);
  });

  it("give each destination the clocks of its position", () => {
    const offsets = (zone: string) =>
      ["2027-01-15", "2027-07-15"].map((date) => utcOffsetMinutes(zone, new Date(date))).join();
    // The lookup's own borders are a few kilometres out.
    const near = (lat: number, lon: number) => [-0.2, 0, 0.2].map((step) => offsets(zoneAt(lat, lon + step)));
    const wrong = [...source.destinations].filter(
      ([, { at, timeZone }]) => !near(at.lat, at.lon).includes(offsets(timeZone)),
    );
    expect(wrong.map(([id]) => id)).toEqual([]);
  });

  it("give each name to its own destination or route", () => {
    const index = openGuide().index();
    const strays = [...index.destinations, ...index.routes].filter(({ id, name, country }) => {
      const found = findDestination(index, { name, country });
      return (found?.kind === "route" ? found.route.id : found?.entry.id) !== id;
    });
    expect(strays.map(({ id }) => id)).toEqual([]);
  });
});

describe("the example in docs/guide-format.md", () => {
  const [town = "", , country = ""] = [
    ...readFileSync("docs/guide-format.md", "utf8").matchAll(/```yaml\n(.*?)```/gs),
  ].map(([, yaml]) => yaml);

  function sourceWith(yaml: string) {
    const folder = mkdtempSync(join(tmpdir(), "guide-"));
    for (const kind of ["destinations", "routes", "countries"]) mkdirSync(join(folder, kind));
    for (const file of ["rates.yaml", "destinations/bath.yaml"])
      writeFileSync(join(folder, file), readFileSync(join("lib/guide/data", file)));
    writeFileSync(join(folder, "countries/gb.yaml"), country);
    writeFileSync(join(folder, "destinations/wells.yaml"), yaml);
    return readGuideSource(folder);
  }
  const problemsWith = (yaml: string) => lintGuide(sourceWith(yaml)).filter((line) => line.includes("wells.yaml"));

  it("adds a town in one file", () => {
    const files = compileGuide(sourceWith(town));
    const guide = openGuide((name) => JSON.stringify(files.get(name)));
    expect(problemsWith(town)).toEqual([]);
    expect(findDestination(guide.index(), { name: "wells", country: "GB" })).toMatchObject({ entry: { id: "wells" } });
    expect(guide.destination("wells")?.places[0]).toMatchObject({ id: "wells/wells-cathedral", visitMinutes: 75 });
  });

  it.each([
    ["Mo-Sa 09:00-17:00", "Mon-Sat 9-5", "places.0.hours: cannot read the rule"],
    ["[51.2104, -2.6437]", "[51.2104, 2.6437]", "Wells Cathedral is 368 km from the centre"],
    ["to: bath", "to: baht", 'there is no destination "baht"'],
    ["minutes: 75", "minutes: 590", "never open for its 590 minutes"],
  ])("names the fault when %s becomes %s", (right, wrong, problem) => {
    expect(problemsWith(town.replace(right, wrong))).toEqual([expect.stringContaining(problem)]);
  });
});

it("reads ranges that wrap the week and the year, and overnight hours", () => {
  expect(parseGuideHours("Nov-Feb Sa-Mo 20:00-02:00").at(-1)).toEqual({
    months: [11, 12, 1, 2],
    weekdays: [5, 6, 0],
    open: [[1200, 1560]],
  });
});
