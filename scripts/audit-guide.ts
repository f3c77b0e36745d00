import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { load } from "js-yaml";
import type { Climate } from "../lib/core/destination.js";
import { distanceKm, type Point } from "../lib/core/geo.js";
import { fold } from "../lib/core/text.js";
import type { DestinationFile } from "../lib/guide/schema.js";
import { readGuideSource } from "../lib/guide/source.js";

const NOTES = "bench/audit-notes";
/** Further off than this, a row of the same name is taken for a namesake. */
const SAME_AREA_KM = 50;
const CLOSE_KM = 0.5;
const OUTLIER_KM = 1;
const STATION_KM = 60;
const OUTLIER_C = 4;

type Station = Point & { city: string; dayHighC: number[]; nightLowC: number[]; rainMm: number[] };

const [reference, ...ids] = process.argv.slice(2);
if (!reference) throw new Error("Usage: npm run audit:guide -- <reference folder> [destination id ...]");

const destinations = [...readGuideSource("lib/guide/data").destinations].filter(
  ([id]) => !ids.length || ids.includes(id),
);
const places = destinations.flatMap(([id, file]) =>
  [...file.places, ...file.dayTrips.flatMap((trip) => trip.places)].map((place) => ({
    key: `${id}/${place.name}`,
    at: place.at,
    names: (place.via ? [place.via] : [place.name, ...place.aka]).map(nameKey),
  })),
);
const outliers = new Map<string, string>();

const rows = readPlaces(join(reference, "places.tsv.gz"), new Set(places.flatMap((place) => place.names)));
const matchesKm = places.flatMap((place) => {
  const candidates = place.names.flatMap((name) => rows.get(name) ?? []);
  const [nearest] = candidates.sort((a, b) => distanceKm(a, place.at) - distanceKm(b, place.at));
  const km = nearest ? distanceKm(nearest, place.at) : Infinity;
  if (km > SAME_AREA_KM) return [];
  if (km > OUTLIER_KM) outliers.set(place.key, `${km.toFixed(1)} km from ${nearest?.lat}, ${nearest?.lon}`);
  return [km];
});

const stations: Station[] = JSON.parse(readFileSync(join(reference, "climate.json"), "utf8"));
const compared = destinations.filter(([id, file]) => {
  const station = nearestStation(file);
  const gap = station && climateGap(file.climate, station);
  if (gap)
    outliers.set(`${id}/climate`, `${gap} (${station.city}, ${Math.round(distanceKm(station, file.at))} km away)`);
  return station;
});

const notes = Object.assign({}, ...readdirSync(NOTES).map((file) => load(readFileSync(join(NOTES, file), "utf8"))));
for (const [key, gap] of outliers) console.log(`${key}: ${gap}. ${notes[key] ?? "UNEXPLAINED"}`);
const unexplained = [...outliers.keys()].filter((key) => !notes[key]).length;
const close = matchesKm.filter((km) => km <= CLOSE_KM).length;
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
console.log(`
${places.length} places in ${destinations.length} destinations
${matchesKm.length} (${percent(matchesKm.length, places.length)}) have a match by name within ${SAME_AREA_KM} km
${close} (${percent(close, matchesKm.length)}) of those lie within 500 m
${compared.length} destinations have a climate reference within ${STATION_KM} km
${outliers.size} outliers (${[...outliers.keys()].filter((key) => key.endsWith("/climate")).length} in climate), ${unexplained} unexplained`);
process.exitCode = unexplained ? 1 : 0;

/** Drops the qualifiers of encyclopedia titles, as in "Pantheon, Rome" and "Marais (Paris)". */
function nameKey(name: string): string {
  return fold(name.replace(/\s*[,(].*/, "")).replace(/^the /, "");
}

function readPlaces(file: string, wanted: Set<string>): Map<string, Point[]> {
  const byName = new Map<string, Point[]>();
  for (const line of gunzipSync(readFileSync(file)).toString().split("\n")) {
    const [name = "", lat, lon] = line.split("\t");
    const key = nameKey(name);
    if (key && wanted.has(key)) byName.set(key, [...(byName.get(key) ?? []), { lat: Number(lat), lon: Number(lon) }]);
  }
  return byName;
}

function nearestStation({ at }: DestinationFile): Station | undefined {
  const near = stations.filter((station) => distanceKm(station, at) <= STATION_KM);
  return near.sort((a, b) => distanceKm(a, at) - distanceKm(b, at))[0];
}

function climateGap(climate: Climate, station: Station): string | null {
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const meanGap = (ours: number[], theirs: number[]) =>
    sum(ours.map((value, month) => Math.abs(value - (theirs[month] ?? value)))) / 12;
  const [high, low] = [meanGap(climate.highC, station.dayHighC), meanGap(climate.lowC, station.nightLowC)];
  if (high > OUTLIER_C || low > OUTLIER_C)
    return `highs differ by ${high.toFixed(1)} °C and lows by ${low.toFixed(1)} °C`;
  const [ours, theirs] = [sum(climate.rainMm), sum(station.rainMm)];
  const rainDiffers = Math.abs(ours - theirs) > 300 && Math.max(ours, theirs) > 2 * Math.min(ours, theirs);
  return rainDiffers ? `${ours} mm of rain a year against ${theirs}` : null;
}
