import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import zoneAt from "@photostructure/tz-lookup";
import { describe, expect, it, onTestFinished } from "vitest";
import { utcOffsetMinutes } from "../../lib/core/calendar.js";
import { compileGuide } from "../../lib/guide/compile.js";
import { openGuide } from "../../lib/guide/guide.js";
import { parseGuideHours } from "../../lib/guide/hours-text.js";
import { lintGuide } from "../../lib/guide/lint.js";
import { findDestination } from "../../lib/guide/lookup.js";
import type { PlaceFile } from "../../lib/guide/schema.js";
import { type GuideSource, placesIn, readGuideSource } from "../../lib/guide/source.js";

/** The places that public questions named most, of those that release 0.1.0 lacked. */
const MOST_NAMED =
  `Sedona US, Maldives MV, Eilat IL, Oman OM, Fiji FJ, Phoenix US, Mauritius MU, Seychelles SC, Cuba CU,
  Punta Cana DO, Houston US, Austin US, Bahamas BS, Dallas US, Hurghada EG, Manchester GB, Sorrento IT, Christchurch NZ,
  Jamaica JM, Perth AU, Frankfurt DE, Jeju KR, Portland US, Belize BZ, Ecuador EC`.split(/,\s+/);

const source = readGuideSource("lib/guide/data");
const guide = guideFrom(source);

function guideFrom(from: GuideSource) {
  const files = compileGuide(from);
  return openGuide((name) => JSON.stringify(files.get(name)));
}

describe("the guide's files", () => {
  it("are all valid", () => {
    expect(lintGuide(source)).toEqual([]);
  });

  it("cover 350 destinations, 300 of them with 12 places or more, and 100 routes", () => {
    const files = [...source.destinations.values()];
    expect(files.length).toBeGreaterThanOrEqual(350);
    expect(files.filter((file) => placesIn(file).length >= 12).length).toBeGreaterThanOrEqual(300);
    expect(source.routes.size).toBeGreaterThanOrEqual(100);
  });

  it.each(MOST_NAMED)("cover %s", (place) => {
    expect(findDestination(guide.index(), { name: place.slice(0, -3), country: place.slice(-2) })).toBeDefined();
  });

  // Stored plans name their places by id. The list has a line for each destination: its id, then its places'.
  it("keep every place id of release 0.1.0", () => {
    const released = readFileSync("tests/guide/ids-0.1.0.txt", "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(" "));
    const lost = released.flatMap(([town = "", ...places]) => {
      const { places: own = [], dayTrips = [] } = guide.destination(town) ?? {};
      const ids = [...own, ...dayTrips.flatMap((trip) => trip.places)].map(({ id }) => id);
      return places.map((place) => `${town}/${place}`).filter((id) => !ids.includes(id));
    });
    expect(released.flat()).toHaveLength(201 + 4164);
    expect(lost).toEqual([]);
  });

  it("close a place on the same dates in each town that lists it", () => {
    const first = new Map<string, PlaceFile>();
    const differing = [...source.destinations.values()].flatMap(placesIn).filter((place) => {
      const key = JSON.stringify([place.name, place.at.lat.toFixed(1), place.at.lon.toFixed(1), place.hours]);
      const other = first.get(key) ?? place;
      first.set(key, other);
      return String(other.closed.toSorted()) !== String(place.closed.toSorted());
    });
    expect(differing.map(({ name }) => name)).toEqual([]);
  });

  it("take 211 minutes from Amsterdam to Cologne", () => {
    const links = guide.index().links.filter(({ from, to }) => [from, to].sort().join() === "amsterdam,cologne");
    expect(links).toMatchObject([{ mode: "train", minutes: 211 }]);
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
    const index = guide.index();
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
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const kind of ["destinations", "routes", "countries"]) mkdirSync(join(folder, kind));
    for (const file of ["rates.yaml", "destinations/bath.yaml"])
      writeFileSync(join(folder, file), readFileSync(join("lib/guide/data", file)));
    writeFileSync(join(folder, "countries/gb.yaml"), country);
    writeFileSync(join(folder, "destinations/wells.yaml"), yaml);
    return readGuideSource(folder);
  }
  const problemsWith = (yaml: string) => lintGuide(sourceWith(yaml)).filter((line) => line.includes("wells.yaml"));

  it("adds a town in one file", () => {
    const guide = guideFrom(sourceWith(town));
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
