export interface Point {
  lat: number;
  lon: number;
}

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** Great-circle distance. */
export function distanceKm(a: Point, b: Point): number {
  const northSouth = Math.sin(((b.lat - a.lat) * RADIANS) / 2) ** 2;
  const eastWest = Math.sin(((b.lon - a.lon) * RADIANS) / 2) ** 2;
  const haversine = northSouth + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * eastWest;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

export function pointOf({ lat, lon }: Point): Point {
  return { lat, lon };
}
