import { expect, it } from "vitest";
import { accessibilityViolations, downloadWith, eventNamesOf, stopNamesOn, visit } from "./browser.js";
import { NEXT_MAY, useSites } from "./sites.js";

const sites = useSites();

const openWithoutScript = () => visit(sites.browser, sites.planner, { javaScriptEnabled: false });

it("plans, follows up and downloads with JavaScript off", async () => {
  const { page, errors, outside } = await openWithoutScript();
  await page.getByLabel("Describe your trip").fill("3 days in Rome");
  await page.getByRole("button", { name: "Plan my trip" }).click();
  await expect.poll(() => page.locator(".day").count()).toBe(3);

  await page.getByLabel("Change the plan").fill("add a day");
  await page.getByRole("button", { name: "Send" }).click();
  await expect.poll(() => page.locator(".day").count()).toBe(4);

  expect((await downloadWith(page, "Map file")).text.match(/<Folder>/g)).toHaveLength(4);
  await page.getByText("Calendar", { exact: true }).click();
  await page.getByLabel("First day of the trip").fill(NEXT_MAY);
  const calendar = await downloadWith(page, "Download calendar");
  expect(eventNamesOf(calendar.text)).toContain((await stopNamesOn(page)).find((name) => name.includes("Colosseum")));
  expect([...errors, ...outside]).toEqual([]);
});

it("shows an error over the form as it was filled in", async () => {
  const { page } = await openWithoutScript();
  await page.getByLabel("Describe your trip").fill("3 days in <Rome>");
  await page.getByText("Dates, party and budget").click();
  await page.getByLabel("Travellers").fill("500");
  await page.getByRole("button", { name: "Plan my trip" }).click();
  expect(await page.getByRole("alert").textContent()).toContain("travellers");
  expect(await page.getByLabel("Describe your trip").inputValue()).toBe("3 days in <Rome>");
  expect(await page.getByLabel("Travellers").inputValue()).toBe("500");
});

it("gives axe nothing to report at home or on a plan's page, which prints without its forms", async () => {
  const { page } = await visit(sites.browser, sites.planner);
  expect(await accessibilityViolations(page)).toEqual([]);
  // axe needs scripts, so the fallback form is reached by withholding the widget.
  await page.route("**/widget.js", (route) => route.abort());
  await page.reload();
  await page.getByLabel("Describe your trip").fill("3 days in Rome");
  await page.getByRole("button", { name: "Plan my trip" }).click();
  await page.waitForURL("**/api/plan");
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".day:visible").count()).toBe(3);
  expect(await page.locator("button:visible, input:visible").count()).toBe(0);
});
