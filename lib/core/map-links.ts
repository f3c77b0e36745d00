import type { Point } from "./geo.js";
import type { Leg } from "./timetable.js";

// Google's documented Maps URLs.

const MAPS = "https://www.google.com/maps";
/** A phone's browser takes no more. */
const MOST_WAYPOINTS = 3;
const TRAVEL_MODES = {
  walk: "walking",
  bike: "bicycling",
  transit: "transit",
  boat: "transit",
  taxi: "driving",
  car: "driving",
};

/** As a query holds it. A plan has hundreds, so they are not put through an encoder. */
const position = ({ lat, lon }: Point) => `${lat}%2C${lon}`;

export function pinUrl(at: Point): string {
  return `${MAPS}/search/?api=1&query=${position(at)}`;
}

/** Bare coordinates open no card, so a place is opened by its name. */
export function placeUrl(name: string, placeId?: string): string {
  return `${MAPS}/search/?api=1&${new URLSearchParams(placeId ? { query: name, query_place_id: placeId } : { query: name })}`;
}

/** Through as many of the points between as a link takes, evenly spread. With no mode, the map chooses. Null when there is nowhere to go. */
export function directionsUrl(points: Point[], mode: Leg["mode"] | null): string | null {
  const [origin, ...rest] = points.map(position).filter((point, index, all) => point !== all[index - 1]);
  const destination = rest.pop();
  if (!origin || !destination) return null;
  const count = Math.min(rest.length, MOST_WAYPOINTS);
  const waypoints = Array.from({ length: count }, (_, step) => rest[Math.floor(((step + 0.5) * rest.length) / count)]);
  const through = count ? `&waypoints=${waypoints.join("%7C")}` : "";
  return `${MAPS}/dir/?api=1&origin=${origin}&destination=${destination}${through}${mode ? `&travelmode=${TRAVEL_MODES[mode]}` : ""}`;
}
