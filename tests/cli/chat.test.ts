import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TODAY } from "../support/harness.js";
import { emptyFolder, tripwright } from "./command.js";

test("a chat carries its thread past an answer and a refusal, and saves the plan as it stands", async () => {
  const cwd = emptyFolder();
  writeFileSync(join(cwd, "notes.md"), "mine");
  const lines = [
    "/save trip.json",
    "/save trip.ics",
    "add a day",
    "x".repeat(8001),
    "we start on 3 May",
    "what is 12 * 4?",
    "/save trip.json",
    '/save "my trip.ics"',
    "/save notes.md",
    "/save trip.pdf",
    "/new",
    "/save other.md",
    "/quit",
    "1 day in Paris",
  ];
  const args = ["chat", "--destination", "Rome", "--days", "2", "--today", TODAY];
  const { code, stdout, stderr } = await tripwright(args, { cwd, input: lines.join("\r\n") });
  const saved = (name: string) => readFileSync(join(cwd, name), "utf8");

  expect(code).toBe(0);
  expect(stdout.match(/^# \d days?/gm)).toEqual(["# 2 days", "# 3 days", "# 3 days"]);
  expect(JSON.parse(saved("trip.json"))).toMatchObject({
    kind: "itinerary",
    trip: { days: 3, startDate: "2027-05-03" },
  });
  expect(saved("my trip.ics")).toContain("20270505");
  expect(saved("notes.md")).toBe("mine");
  expect(stderr.trim().split("\n")).toEqual(
    [
      "Saved trip.json",
      "Say when the trip starts",
      "8,000 characters",
      "Saved trip.json",
      "Saved my trip.ics",
      "notes.md is already there",
      "ends in .md",
      "Where to next?",
      "nothing to save",
    ].map((words) => expect.stringContaining(words)),
  );
});
