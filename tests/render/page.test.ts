import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import type { ProblemBody } from "../../lib/core/problem.js";
import type { ProblemCode } from "../../lib/core/problem-codes.js";
import { typedFields } from "../../lib/http/request/names.js";
import { PAGE_CSP, renderHome, renderPage } from "../../lib/render/page.js";
import { answer, plan, planSaying, undatedPlan } from "./fixture.js";
import { HOSTILE, HOSTILE_URLS } from "./hostile.js";

const problem = (code: ProblemCode, message = "No."): ProblemBody => ({
  type: "",
  title: "",
  status: 400,
  code,
  detail: "For the owner.",
  message,
});

/** Every tag, with its attributes' names. */
const shapeOf = (page: string) => page.replace(/="[^"]*"/g, "").match(/<[^>]*>/g);

describe("a plan's page", () => {
  const page = renderPage({ result: plan() });

  it("runs no script, and has only the styles that its policy allows", () => {
    const [, styles = ""] = /<style>(.*)<\/style>/s.exec(page) ?? [];
    expect(PAGE_CSP).toContain(`'sha256-${createHash("sha256").update(styles).digest("base64")}'`);
    expect(page).not.toMatch(/<script| style=/);
  });

  it("posts its thread back to whichever URL served it", () => {
    expect(page).toContain('name="thread" value="a-thread"');
    expect(page).not.toContain(" action=");
  });

  it("links a citation to its source", () => {
    expect(page).toMatch(/href="https:\/\/example.com\/rome\?a=1&amp;b=2"[^>]*>\[s1\]</);
  });

  it("asks for a first day only when the plan has no dates", () => {
    expect(renderPage({ result: undatedPlan() })).toContain('name="startDate" required');
    expect(page).not.toContain('name="startDate" required');
  });

  it("is in the result's language", () => {
    expect(renderPage({ result: { ...plan(), language: "fr" } })).toMatch(/<html lang="fr">.*Jour 1.*samedi 27 mars/s);
  });
});

it("offers no download for an answer", () => {
  const page = renderPage({ result: answer() });
  expect(page).toContain("<li>April: 19 °C</li>");
  expect(page).not.toContain('name="format"');
});

describe("after a problem", () => {
  it("refills every field, even a date that is not one", () => {
    const fields = { question: "Rome", days: "99", startDate: "2027-02-30", currency: "THB" };
    const page = renderPage({ problem: problem("invalid_request", "days is at most 30"), typed: typedFields(fields) });
    expect(page).toContain("days is at most 30");
    expect(page).toContain(">Rome</textarea>");
    expect(page).toContain('name="days" value="99"');
    expect(page).toContain('value="2027-02-30" type="text"');
    expect(page).toContain('name="currency" value="THB"');
  });

  it("keeps a follow-up's thread, unless that is the problem", () => {
    const fields = { question: "cheaper", thread: "a-thread" };
    expect(renderPage({ problem: problem("rate_limited"), typed: typedFields(fields) })).toMatch(
      /value="a-thread".*cheaper/s,
    );
    expect(renderPage({ problem: problem("invalid_thread"), typed: typedFields(fields) })).not.toContain("a-thread");
  });

  it("asks for the date that a calendar lacks", () => {
    const page = renderPage({
      problem: problem("start_date_needed"),
      typed: typedFields({ thread: "t", format: "ics" }),
    });
    expect(page).toContain('name="startDate" required');
  });
});

it("puts a plain form inside the home page's widget", () => {
  expect(renderHome()).toMatch(/<trip-planner>.*<form[^>]* method="post" action="api\/plan">.*<\/trip-planner>/s);
});

describe("outside text", () => {
  const pageSaying = (text: string) =>
    renderPage({ result: { ...planSaying(text), message: text.replaceAll("\n", " "), thread: text } }) +
    renderPage({
      problem: problem("invalid_request", text),
      typed: new Map(["question", "hotel", "interests", "mode", `${text}?`].map((name) => [name, [text]])),
    });

  it.each(HOSTILE.filter((text) => !text.includes("[s1]")))("adds no tag or attribute: %j", (text) => {
    expect(shapeOf(pageSaying(text))).toEqual(shapeOf(pageSaying("x")));
  });

  it.each(HOSTILE)("adds no link: %j", (text) => {
    expect(new Set(pageSaying(text).match(/href="[^"]*"/g))).toEqual(new Set(['href="https://example.com/"']));
  });

  it.each(HOSTILE_URLS)("is not linked when its address is %j", (url) => {
    expect(renderPage({ result: planSaying("[s1]", url) })).not.toContain("<a ");
  });
});

it("shows an answer's table, whose cells stay text", () => {
  const page = renderPage({ result: { ...answer(), message: "| Way | Fare |\n| <b>Bus</b> | €22 |" } });
  expect(page).toContain("<tr><th>Way</th><th>Fare</th></tr><tr><td>&lt;b&gt;Bus&lt;/b&gt;</td><td>€22</td></tr>");
});
