import * as L from "leaflet";
import type { Point } from "../../core/geo.js";
import type { Day } from "../../core/result.js";
import { DAY_COLOURS, routeOf } from "../../render/route.js";

const latLngOf = ({ lat, lon }: Point): L.LatLngTuple => [lat, lon];

const span = (className: string) => Object.assign(document.createElement("span"), { className });

/** A pin bears the same mark as its row of the timeline, and leads to that row. */
function pin(place: Point & { name: string }, row: Element, colour: string): L.Marker {
  const isVisit = row.classList.contains("visit");
  const mark = span(`pin ${colour} ${isVisit ? "visit" : ""}`);
  mark.append(...(row.querySelector(".mark")?.cloneNode(true).childNodes ?? []));
  const label = span("pin-label");
  label.textContent = place.name;
  const html = span("");
  html.append(mark, label);
  // The timeline already gives keyboards and screen readers every stop.
  html.ariaHidden = "true";
  const icon = L.divIcon({ html, className: "", iconSize: [26, 26] });
  const marker = L.marker(latLngOf(place), {
    icon,
    keyboard: false,
    riseOnHover: true,
    zIndexOffset: isVisit ? 500 : 0,
  });
  return marker.on("click", () => row.scrollIntoView({ block: "center" }));
}

export function dayLayer(day: Day, index: number, days: Day[], card: Element): L.LayerGroup {
  const colour = `colour-${index % DAY_COLOURS.length}`;
  const rows = card.querySelectorAll(".stop");
  const pins = day.stops.flatMap((stop, position) => {
    const row = rows[position];
    return row && stop.kind !== "transfer" ? [pin(stop, row, colour)] : [];
  });
  const line = L.polyline(routeOf(day, days[index - 1]).map(latLngOf), {
    className: `route ${colour}`,
    weight: 2.5,
    dashArray: "1 6",
    interactive: false,
  });
  return L.layerGroup([line, ...pins, pin(day.base, card.querySelector(".base") ?? card, colour)]);
}

/** What to frame for a day: on a day trip, the place visited and not the road to it. */
export function extentOf({ base, stops, dayTrip }: Day): L.LatLngTuple[] {
  const rides = stops.flatMap(({ kind }, position) => (kind === "transfer" ? position : []));
  const [out, home] = rides.slice(-2);
  return (dayTrip && home ? stops.slice(out, home) : [base, ...stops]).map(latLngOf);
}
