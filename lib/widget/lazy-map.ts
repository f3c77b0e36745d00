import type { Day } from "../core/result.js";
import { besideScript, find } from "./dom.js";
import type * as MapModule from "./map/main.js";

/**
 * Fetches the map's code once its frame nears the screen. The timeline says all that the map does, so it may fail.
 * Returns a function that frees the map.
 */
export function addMap(view: HTMLElement, days: Day[], host: HTMLElement): () => void {
  const frame = find(view, ".map");
  let free: (() => void) | undefined;
  const load = async () => {
    const { drawMap }: typeof MapModule = await import(besideScript("widget-map.js"));
    if (view.isConnected) free = drawMap(view, days, host);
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
  return () => {
    observer.disconnect();
    free?.();
  };
}
