import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Unavailable } from "../../lib/services/breaker.js";
import { Cache } from "../../lib/services/cache.js";
import { lazyHttpClient } from "../../lib/services/http.js";
import { Pacer } from "../../lib/services/pacer.js";
import { MAX_CREDITS, Serper } from "../../lib/services/serper.js";
import { readHits, readMapRows } from "../../lib/services/serper-rows.js";
import { SERPER_KEY, startSerper } from "../stand-ins/serper.js";
import { BROKEN } from "../stand-ins/server.js";

async function client() {
  const standIn = await startSerper();
  onTestFinished(standIn.close);
  const serper = new Serper({
    key: SERPER_KEY,
    baseUrl: standIn.url,
    timeoutMs: 20_000,
    cache: new Cache(null),
    http: lazyHttpClient(),
    now: () => new Date(),
    log: () => {},
  });
  function request() {
    const controller = new AbortController();
    const usage = { modelCalls: 0, promptTokens: 0, completionTokens: 0, searchCredits: 0 };
    return { ...serper.forRequest(controller.signal, usage), usage, hangUp: () => controller.abort() };
  }
  return { standIn, request };
}

describe("sharing", () => {
  test("identical searches share one call, in flight and afterwards, and only one request pays", async () => {
    const { standIn, request } = await client();
    const [first, second, later] = [request(), request(), request()];
    const [a, b] = await Promise.all([first.web("Rome strike", "search"), second.web("rome STRIKE", "search")]);
    expect([b, await later.web("Rome strike", "search")]).toEqual([a, a]);
    expect(standIn.calls).toHaveLength(1);
    expect([first, second, later].map(({ usage }) => usage.searchCredits)).toEqual([1, 0, 0]);
  });

  test("another query or endpoint has its own call", async () => {
    const { standIn, request } = await client();
    const { web } = request();
    const found = await Promise.all([web("Rome", "search"), web("Kyoto", "search"), web("Rome", "news")]);
    expect(found.map(([hit]) => hit?.title)).toEqual(["Result 1 for Rome", "Result 1 for Kyoto", "Result 1 for Rome"]);
    expect(standIn.calls).toHaveLength(3);
  });

  test("a shared call goes on when the request that began it hangs up", async () => {
    const { request } = await client();
    const [first, second] = [request(), request()];
    const [left, stayed] = [first.web("Rome", "search"), second.web("Rome", "search")];
    first.hangUp();
    await expect(left).rejects.toThrow(Unavailable);
    expect(await stayed).toHaveLength(5);
  });

  test("a search does not join one that has just been cancelled", async () => {
    const { standIn, request } = await client();
    standIn.override = () => (standIn.calls.length === 1 ? BROKEN.silence : undefined);
    const first = request();
    const left = first.web("Rome", "search").catch(() => null);
    await expect.poll(() => standIn.calls.length, { timeout: 10_000 }).toBe(1);
    first.hangUp();
    expect(await request().web("Rome", "search")).toHaveLength(5);
    expect(await left).toBeNull();
  });
});

describe("spending", () => {
  const sixMaps = ({ map }: Pick<ReturnType<Serper["forRequest"]>, "map">) =>
    Promise.allSettled([1, 2, 3, 4, 5, 6].map((number) => map(`Rome sight ${number}`, null, "maps")));

  test("calls in parallel stop at the request's credits, and the last one asked goes without", async () => {
    const { standIn, request } = await client();
    const searcher = request();
    const outcomes = await sixMaps(searcher);
    expect(outcomes.map(({ status }) => status)).toEqual([...Array(5).fill("fulfilled"), "rejected"]);
    expect([searcher.usage.searchCredits, standIn.credits]).toEqual([MAX_CREDITS, MAX_CREDITS]);
  });

  test("retries of searches that may have been billed count too", async () => {
    const { standIn, request } = await client();
    standIn.override = () => BROKEN.htmlSuccess;
    await sixMaps(request());
    expect(standIn.calls.length * 3).toBeLessThanOrEqual(MAX_CREDITS);
  });

  test("quotes and site:, which a free account is refused, are left out", async () => {
    const { standIn, request } = await client();
    await request().web('site:gov.uk "Japan" visa', "search");
    await request().map("“Da Enzo” site:Rome", null, "maps");
    expect(standIn.calls.map(({ q }) => q)).toEqual(["gov.uk Japan visa", "Da Enzo Rome"]);
  });

  test("four calls go in a second, and one that would wait too long is refused", () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const pacer = new Pacer(4);
    const waits = Array.from({ length: 9 }, () => pacer.book(0, 2000));
    expect(waits).toEqual([0, 0, 0, 0, 1020, 1020, 1020, 1020, null]);
    vi.advanceTimersByTime(3000);
    expect([pacer.book(0, 2000), pacer.book(500, 2000), pacer.book(Infinity, 2000)]).toEqual([0, 500, null]);
  });

  test("calls that wake together still go four at a time", async () => {
    const [pacer, controller] = [new Pacer(4), new AbortController()];
    const turns = Promise.allSettled(Array.from({ length: 5 }, () => pacer.wait(0, controller.signal)));
    controller.abort();
    expect((await turns).map(({ status }) => status)).toEqual([...Array(4).fill("fulfilled"), "rejected"]);
  });
});

describe("rows", () => {
  test("a bad map row costs only itself, and a bad field only that field", () => {
    const at = { latitude: 41.890210001, longitude: 12.4922 };
    const places = [
      null,
      { title: "Nowhere" },
      { title: "Off the globe", latitude: 200, longitude: 0 },
      { ...at, title: " " },
      { ...at, title: "Colosseum\n", category: "Ruin", rating: "high", ratingCount: -1, openingHours: ["9-5"] },
    ];
    expect(readMapRows({ places }, "2027-01-02")).toEqual([
      {
        name: "Colosseum",
        lat: 41.89021,
        lon: 12.4922,
        type: "Ruin",
        about: "",
        rating: null,
        reviews: 0,
        week: Array(7).fill(null),
        readOn: "2027-01-02",
      },
    ]);
  });

  test("the answer box comes first, and only web links are kept", () => {
    const hits = readHits({
      answerBox: { title: "Visa", answer: "90 days", snippet: "No visa.", link: "https://gov.example/" },
      organic: [{ link: "javascript:alert(1)" }, { title: "No link" }, { link: "https://blog.example/a" }],
    });
    expect(hits).toEqual([
      { title: "Visa", url: "https://gov.example/", snippet: "90 days No visa.", date: "" },
      { title: "blog.example", url: "https://blog.example/a", snippet: "", date: "" },
    ]);
  });

  test("missing blocks are no rows", () => {
    expect([readHits({ organic: "none" }), readMapRows({}, "2027-01-02")]).toEqual([[], []]);
  });
});
