import { expect, it, vi } from "vitest";
import type { Progress } from "../../lib/core/events.js";
import type { ProblemBody } from "../../lib/core/problem.js";
import { renderEvents } from "../../lib/render/events.js";
import { renderPage } from "../../lib/render/page.js";
import { plan } from "./fixture.js";

const READING: Progress = { type: "progress", stage: "reading", message: "Reading\n\nevent: result" };
const STEP: Progress = { type: "step", step: { tool: "guide", args: {}, ok: true, ms: 1 } };
const FAULT: ProblemBody = { type: "about:blank", title: "Fault", status: 500, code: "internal", detail: "Try again." };

async function eventsOf(stream: ReadableStream<Uint8Array>) {
  const text = await new Response(stream).text();
  return [...text.matchAll(/^event: (\w+)\ndata: (.*)\n\n/gm)].map(([, name, data = ""]) => [name, JSON.parse(data)]);
}

it("sends progress, then the page's own view, then the result", async () => {
  const run = async (report: (event: Progress) => void) => {
    report(READING);
    report(STEP);
    return plan();
  };
  const events = await eventsOf(renderEvents(run, () => FAULT));
  expect(events).toEqual([
    ["progress", READING],
    ["step", STEP],
    ["view", { html: expect.stringContaining("Colosseum") }],
    ["result", plan()],
  ]);
  expect(renderPage({ result: plan() })).toContain(events[2]?.[1].html);
});

it("ends in the problem, not in the error's own text", async () => {
  const run = () => Promise.reject(new Error("secret"));
  expect(await eventsOf(renderEvents(run, () => FAULT))).toEqual([["error", FAULT]]);
});

it("sends progress at once, and lets the work go on after its reader leaves", async () => {
  let report: (event: Progress) => void = () => {};
  const run = (given: typeof report) => {
    report = given;
    report(READING);
    return new Promise<never>(() => {});
  };
  const reader = renderEvents(run, vi.fn()).getReader();
  expect(new TextDecoder().decode((await reader.read()).value)).toMatch(/^event: progress\n/);
  await reader.cancel();
  expect(() => report(STEP)).not.toThrow();
});
