import type { BrowserContextOptions, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { accessibilityViolations, downloadWith, eventNamesOf, stopNamesOn, visit } from "./browser.js";
import { NEXT_MAY, useSites } from "./sites.js";

const sites = useSites();

const open = (query: Record<string, string> = {}, options: BrowserContextOptions = {}) =>
  visit(sites.browser, `${sites.host}/?${new URLSearchParams(query)}`, options);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function say(page: Page, question: string) {
  await page.locator("[name=question]:visible").fill(question);
  await page.keyboard.press("Enter");
}

async function planRome(page: Page) {
  await say(page, "3 days in Rome");
  await page.locator(".plan").waitFor();
}

describe("on another origin, under a strict policy", () => {
  it("plans by keyboard, tells the host, and takes a follow-up", async () => {
    const { page, errors } = await open();
    await page.evaluate(() =>
      document.addEventListener("trip-result", (event) => {
        document.title = (event as CustomEvent).detail.kind;
      }),
    );
    await page.keyboard.press("Tab");
    await page.keyboard.type("3 days in Rome\n");
    await expect.poll(() => page.locator(".day").count()).toBe(3);
    expect(await page.title()).toBe("itinerary");
    expect(await page.locator("h2:focus").textContent()).toContain("Rome");
    expect(await page.locator(".origin").textContent()).toContain("Offline");
    expect((await stopNamesOn(page)).join()).toContain("Colosseum");

    await say(page, "remove the Colosseum");
    await page.locator(".changes").waitFor();
    expect((await stopNamesOn(page)).filter((name) => name.startsWith("Colosseum"))).toEqual([]);
    expect(errors).toEqual([]);
  });

  it("keeps the plan beside an answer, and both through a reload, until a new trip", async () => {
    const { page } = await open();
    await planRome(page);
    const stops = await stopNamesOn(page);
    await say(page, "What is the weather like in Rome in May?");
    await page.locator(".answer").waitFor();
    await page.route("**/api/plan", (route) => route.abort());
    await page.reload();
    await page.locator(".answer").waitFor();
    expect(await stopNamesOn(page)).toEqual(stops);
    await button(page, "New trip").click();
    await page.reload();
    await button(page, "Plan my trip").waitFor();
    expect(await page.locator(".result").count()).toBe(0);
  });

  it("downloads the plan on show, asking for a first day before a calendar", async () => {
    const { page } = await open();
    await planRome(page);
    const mapFile = await downloadWith(page, "Map file");
    expect(mapFile.name).toMatch(/rome.*\.kml$/);
    expect(mapFile.text).toContain("Colosseum");

    await page.getByText("Calendar", { exact: true }).click();
    await page.getByLabel("First day of the trip").fill(NEXT_MAY);
    const calendar = await downloadWith(page, "Download calendar");
    expect(await page.locator(".day h3 time").first().getAttribute("datetime")).toBe(NEXT_MAY);
    expect(eventNamesOf(calendar.text)).toEqual(await stopNamesOn(page));
  });

  it("copies the plan as text, and prints it without the host's page", async () => {
    const { page, errors } = await open({}, { permissions: ["clipboard-read", "clipboard-write"] });
    await planRome(page);
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^# .*Rome.*## Day 3/s);
    await button(page, "Print").click();
    const printed = await page.frameLocator("iframe").locator("body").textContent();
    expect(printed).toContain("Colosseum");
    expect(printed).not.toContain("Hotel Aurora");
    expect(errors).toEqual([]);
  });

  it("sends its presets, and speaks its language", async () => {
    const { page } = await open({ attributes: 'destination="Rome" lang="es" heading="Tu estancia"' });
    expect(await page.locator("h2").textContent()).toBe("Tu estancia");
    const [request] = await Promise.all([page.waitForRequest("**/api/plan"), button(page, "Planear mi viaje").click()]);
    expect(request.postDataJSON()).toEqual({
      destination: "Rome",
      language: "es",
      format: "events",
      today: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    });
    expect(await page.locator(".plan h2").textContent()).toContain("Rom");
  });

  it("plans where Trusted Types are required", async () => {
    const { page } = await open({ policy: "require-trusted-types-for 'script'; trusted-types tripwright" });
    await planRome(page);
    await page.locator(".map").waitFor({ state: "detached" });
    expect(await page.locator(".day").count()).toBe(3);
  });
});

describe("the map", () => {
  it("loads with the first plan, and shows each day's numbered pins when tiles fail", async () => {
    const { page, outside } = await open({ attributes: 'tiles="https://tiles.example/{z}/{x}/{y}.png"' });
    const scripts = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect((await scripts()).join()).not.toContain("widget-map");
    await planRome(page);
    await page.locator(".pin").first().waitFor();
    await button(page, "Day 2").click();
    const numbers = await page.locator(".day").nth(1).locator(".visit .mark").allTextContents();
    expect(await page.locator(".pin.visit").allTextContents()).toEqual(numbers);
    await button(page, "All days").click();
    expect(await page.locator(".pin.visit").count()).toBe(await page.locator(".stop.visit").count());
    expect(new Set(outside.map((url) => new URL(url).host))).toEqual(new Set(["tiles.example"]));
  });

  it("follows the day being read", async () => {
    const { page } = await open();
    await planRome(page);
    await page.locator(".pin").first().waitFor();
    await page
      .locator(".day")
      .nth(2)
      .evaluate((card) => card.scrollIntoView());
    await expect.poll(() => page.getByRole("button", { pressed: true }).textContent()).toBe("Day 3");
  });
});

describe("when things go wrong", () => {
  it("shows the server's reason, keeps what was typed, and recovers", async () => {
    const { page } = await open();
    await page.getByText("Dates, party and budget").click();
    await page.getByLabel("Travellers").fill("500");
    await say(page, "3 days in Rome");
    expect(await page.getByRole("alert").textContent()).toContain("travellers");
    expect(await accessibilityViolations(page)).toEqual([]);
    await page.getByLabel("Travellers").fill("2");
    await button(page, "Plan my trip").click();
    await page.locator(".plan").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it.each([
    ["is cut short", 'event: progress\ndata: {"message":"Reading"}\n\n', "did not work"],
    ["ends in an error", 'event: error\ndata: {"detail":"<b>Busy</b>"}\n\n', "<b>Busy</b>"],
  ])("keeps the plan when a follow-up's stream %s", async (_, body, shown) => {
    const { page } = await open();
    await planRome(page);
    await page.route("**/api/plan", (route) => route.fulfill({ body, contentType: "text/event-stream" }));
    await say(page, "cheaper");
    expect(await page.getByRole("alert").textContent()).toContain(shown);
    expect(await page.locator(".follow-up [name=question]").inputValue()).toBe("cheaper");
    expect(await page.locator(".day").count()).toBe(3);
  });

  it("cancels a request that hangs", async () => {
    const { page } = await open();
    await page.route("**/api/plan", () => {}, { times: 1 });
    await button(page, "3 days in Rome").click();
    await Promise.all([page.waitForEvent("requestfailed"), button(page, "Cancel").click()]);
    expect(await page.locator(".status").count()).toBe(0);
    await page.keyboard.press("Enter");
    await expect.poll(() => page.locator(".day").count()).toBe(3);
  });
});

it.each([
  [1280, "light"],
  [1280, "dark"],
  [360, "light"],
  [360, "dark"],
] as const)("fits %i px in %s, with nothing for axe to report", async (width, colorScheme) => {
  const { page } = await open({}, { viewport: { width, height: 900 }, colorScheme });
  expect(await accessibilityViolations(page)).toEqual([]);
  await planRome(page);
  await page.locator(".map").scrollIntoViewIfNeeded();
  await page.locator(".pin").first().waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
});
