import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { startServer } from "../../lib/http/server.js";
import { createAgent } from "../../lib/index.js";
import { launch } from "./browser.js";
import { startHostSite } from "./host-site.js";

interface Sites {
  browser: Browser;
  /** The origin of the real server, which has no keys. */
  planner: string;
  /** The origin of a site that embeds it. */
  host: string;
}

/** The browser sends its own date, so this has to lie ahead of the real one. */
export const NEXT_MAY = `${new Date().getFullYear() + 1}-05-10`;

/** Filled in before the first test of the file that calls it. */
export function useSites(): Sites {
  const sites = {} as Sites;
  const stops: (() => unknown)[] = [];

  beforeAll(async () => {
    const host = await startHostSite(() => sites.planner);
    stops.push(() => host.server.close());
    const agent = createAgent({ env: { ALLOWED_ORIGINS: host.origin }, log: () => {} });
    const planner = await startServer(agent, { host: "127.0.0.1", port: 0 });
    stops.push(planner.close);
    const browser = await launch();
    stops.push(() => browser.close());
    Object.assign(sites, { browser, planner: planner.url, host: host.origin });
  });
  afterEach(() => Promise.all(sites.browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all(stops.map((stop) => stop())));

  return sites;
}
