import type { Point } from "./geo.js";

const MAPS = "https://www.google.com/maps";
const position = ({ lat, lon }: Point) => `${lat},${lon}`;

export function pinUrl(at: Point): string {
  return `${MAPS}/search/?api=1&query=${position(at)}`;
}

/** Null when there is nowhere to go. */
export function routeUrl(points: Point[]): string | null {
  const path = points.map(position).filter((point, index, all) => point !== all[index - 1]);
  return path.length > 1 ? `${MAPS}/dir/${path.join("/")}` : null;
}
