import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Cache } from "../../lib/services/cache.js";
import { lazyHttpClient } from "../../lib/services/http.js";
import { Frankfurter } from "../../lib/services/rates.js";
import { currencyTool } from "../../lib/tools/currency.js";
import { call, guide } from "./call.js";

const EURO_TO_YEN = { amount: 100, from: "eur", to: "JPY" };
const ONLINE = { online: true };
const rates = { date: "2026-09-29", perUsd: { USD: 1, EUR: 0.8, JPY: 160 } };

/** The tool over a stand-in Frankfurter, and the paths that were asked of it. */
async function standIn(respond: RequestListener) {
  const paths: unknown[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    respond(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const frankfurter = new Frankfurter({
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cache: new Cache(null),
    http: lazyHttpClient(),
    now: () => new Date(0),
    log: () => {},
  });
  return { paths, tool: currencyTool({ ...guide, index: () => ({ ...guide.index(), rates }) }, frankfurter) };
}

const answering =
  (status: number, body = ""): RequestListener =>
  (_, response) =>
    response.writeHead(status).end(body);

test("uses the live rate, and asks for it once", async () => {
  const { tool, paths } = await standIn(answering(200, '{"date":"2027-01-01","rate":181.5}'));
  await call(tool, EURO_TO_YEN, ONLINE);
  const { text, cited } = await call(tool, EURO_TO_YEN, ONLINE);
  expect(text).toContain(
    "100 EUR is about 18,150 JPY (1 EUR = 181.5 JPY). That is the mid-market rate of 1 January 2027",
  );
  expect(cited).toHaveLength(1);
  expect(paths).toEqual(["/v2/rate/EUR/JPY"]);
});

test("makes no call offline, and dates the table", async () => {
  const { tool, paths } = await standIn(answering(500));
  expect((await call(tool, { amount: 5000, from: "JPY", to: "EUR" })).text).toBe(
    "5,000 JPY is about 25.00 EUR (1 EUR = 200 JPY). That is my stored rate of 29 September 2026, so today's will differ.",
  );
  expect(paths).toEqual([]);
});

test.each<[string, RequestListener]>([
  ["an outage", answering(503)],
  ["a missing rate", answering(404)],
  ["a page", answering(200, "<html>")],
  ["a rate of zero", answering(200, '{"date":"2027-01-01","rate":0}')],
  ["a stall", () => {}],
])("falls back to the table on %s", async (_, respond) => {
  const { tool } = await standIn(respond);
  expect((await call(tool, EURO_TO_YEN, ONLINE)).data).toMatchObject({ result: 20_000, source: "table" });
});

test("stops calling a service that is down", async () => {
  const { tool, paths } = await standIn(answering(503));
  for (let tries = 0; tries < 8; tries++) await call(tool, EURO_TO_YEN, ONLINE);
  expect(paths).toHaveLength(5);
});

test("names a currency that it lacks or cannot read", async () => {
  const { tool } = await standIn(answering(422));
  expect((await call(tool, { from: "EUR", to: "XYZ" }, ONLINE)).text).toBe("I have no exchange rate for XYZ.");
  expect((await call(tool, { from: "euros", to: "USD" }, ONLINE)).text).toContain("from: give a three-letter code");
});
