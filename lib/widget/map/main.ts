import * as L from "leaflet";
import type { Day } from "../../core/result.js";
import { adoptStyles } from "../sheet.js";
import { placeLabels } from "./labels.js";
import { dayLayer, extentOf } from "./layers.js";
import { MAP_STYLES } from "./styles.js";

const OSM_TILES = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";
const OSM_CREDIT =
  '© <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">OpenStreetMap</a> contributors';

const styled = new WeakSet<ShadowRoot>();

function baseMap(canvas: HTMLElement, host: HTMLElement): L.Map {
  // The wheel and one finger scroll the host's page.
  const map = L.map(canvas, {
    scrollWheelZoom: false,
    dragging: !L.Browser.mobile,
    zoomControl: false,
    zoomSnap: 0.25,
  });
  map.attributionControl.setPrefix(false);
  L.control.zoom({ zoomInTitle: canvas.dataset.zoomIn, zoomOutTitle: canvas.dataset.zoomOut }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  const tiles = host.getAttribute("tiles") ?? OSM_TILES;
  const attribution = host.getAttribute("attribution") ?? OSM_CREDIT;
  // OpenStreetMap refuses a request with no Referer.
  if (tiles) L.tileLayer(tiles, { attribution, referrerPolicy: "strict-origin" }).addTo(map);
  return map.on("moveend", () => placeLabels(canvas));
}

/** Calls back with the day whose card crosses a line a third of the way down the screen. */
function followReading(cards: Element[], onDay: (index: number) => void): IntersectionObserver {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) if (isIntersecting) onDay(cards.indexOf(target));
    },
    { rootMargin: "-33% 0px -67%" },
  );
  for (const card of cards) observer.observe(card);
  return observer;
}

/** Draws the days in the view's map frame. Returns a function that frees the map. */
export function drawMap(view: HTMLElement, days: Day[], host: HTMLElement): () => void {
  const canvas = view.querySelector<HTMLElement>(".map-canvas");
  const root = host.shadowRoot;
  if (!canvas || !root) throw new Error("The view has no map frame");
  if (!styled.has(root)) adoptStyles(root, MAP_STYLES);
  styled.add(root);

  const map = baseMap(canvas, host);
  const cards = [...view.querySelectorAll(".day")];
  const layers = days.map((day, index) => dayLayer(day, index, days, cards[index] ?? view));
  const buttons = [...view.querySelectorAll<HTMLElement>(".map-days button")];
  let choice = 0;

  /** The choice after the last day is all of them. */
  const show = (next: number) => {
    choice = next;
    const isChosen = (_: unknown, index: number) => choice === index || choice === days.length;
    for (const layer of layers) layer.remove();
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === choice);
    buttons[choice]?.parentElement?.scrollTo({ left: (buttons[choice]?.offsetLeft ?? 0) - 120 });
    map.invalidateSize();
    map.fitBounds(days.filter(isChosen).flatMap(extentOf), { padding: [36, 36], maxZoom: 16, animate: false });
    for (const layer of layers.filter(isChosen)) layer.addTo(map);
    placeLabels(canvas);
  };

  for (const [index, button] of buttons.entries()) button.addEventListener("click", () => show(index));
  const reading = followReading(cards, (index) => {
    const { top, bottom } = canvas.getBoundingClientRect();
    const card = cards[index]?.getBoundingClientRect();
    // A map above the cards, as on a phone, stays as it was left.
    if (card && card.top < bottom && top < card.bottom) show(index);
  });
  const resizing = new ResizeObserver(() => canvas.offsetWidth > 0 && show(choice));
  resizing.observe(canvas);
  return () => {
    reading.disconnect();
    resizing.disconnect();
    map.remove();
  };
}
