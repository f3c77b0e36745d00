import { html } from "hono/html";
import type { Day } from "../core/result.js";
import type { Reply } from "./client.js";
import { besideScript, elementOf, find } from "./dom.js";
import type * as MapModule from "./map/main.js";

/** Fetches the map's code once its frame nears the screen. The timeline says all that the map does, so it may fail. */
function addMap(view: HTMLElement, days: Day[], host: HTMLElement): void {
  const frame = find(view, ".map");
  const load = async () => {
    const { drawMap }: typeof MapModule = await import(besideScript("widget-map.js"));
    if (view.isConnected) view.addEventListener("discard", drawMap(view, days, host));
  };
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      load().catch(() => frame.remove());
    },
    { rootMargin: "200px" },
  );
  observer.observe(frame);
}

/** Send it a `discard` event to free its map. */
export function replyView({ html: markup, result, question }: Reply, host: HTMLElement): HTMLElement {
  const view = elementOf(markup);
  if (result.itinerary) addMap(view, result.itinerary.days, host);
  else if (question) view.prepend(elementOf(html`<p class="asked">${question}</p>`));
  return view;
}
