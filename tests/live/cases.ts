import assert from "node:assert/strict";
import type { Agent, Result } from "../../lib/index.js";
import { choose, JAPAN_QUESTION, READ_JAPAN, readEdit, readPlan, search } from "../stand-ins/turns.js";

const visitsOn = (result: Result) =>
  (result.itinerary?.days ?? []).map((day) => day.stops.filter((stop) => stop.kind === "visit"));

function assertLivePlan(result: Result, days: number): void {
  assert.deepEqual([result.kind, result.mode, visitsOn(result).length], ["itinerary", "live", days]);
  assert.ok(
    visitsOn(result).every((visits) => visits.length > 0),
    "every day has a visit",
  );
}

/** What must hold on the real services and on the stand-ins alike. `turns` is what the stand-in model sends. */
export const CASES = [
  {
    name: "plans five days in Japan in two model calls, with sources",
    turns: [READ_JAPAN, { from: choose }],
    async run({ ask }: Agent) {
      const result = await ask({ question: JAPAN_QUESTION });
      assertLivePlan(result, 5);
      assert.equal(result.usage.modelCalls, 2);
      assert.ok(result.sources.length > 0, "it has sources");
    },
  },
  {
    name: "plans a town that the guide lacks, and lightens a day of it",
    turns: [readPlan("Matera", "IT", 2), { from: choose }, readEdit({ op: "lighten", day: 2 })],
    async run({ ask }: Agent) {
      const first = await ask({ question: "2 days in Matera" });
      assertLivePlan(first, 2);
      assert.ok(
        visitsOn(first)
          .flat()
          .some((visit) => visit.hours?.source === "live"),
        "it has live hours",
      );
      const second = await ask({ question: "make day 2 lighter", thread: first.thread });
      assert.deepEqual(visitsOn(second)[0], visitsOn(first)[0]);
      assert.ok((visitsOn(second)[1]?.length ?? 0) < (visitsOn(first)[1]?.length ?? 0), "day 2 is lighter");
    },
  },
  {
    name: "searches for a visa question, and cites what it found",
    turns: [
      { intent: "answer", needs_tool: true, tool_calls: [search("Vietnam visa Indian passport 2027")] },
      { reply: "Yes, an e-visa. [s1]" },
    ],
    async run({ ask }: Agent) {
      const result = await ask({ question: "Do Indian passport holders need a visa for Vietnam?" });
      assert.deepEqual([result.kind, result.mode], ["answer", "live"]);
      assert.ok(
        result.steps.some(({ tool, ok }) => tool === "search" && ok),
        "it searched",
      );
      assert.match(result.message, /\[s\d+\]/);
    },
  },
  {
    name: "asks back in one call when there is no destination",
    turns: [{ intent: "clarify", reply: "Where would you like to go?" }],
    async run({ ask }: Agent) {
      const result = await ask({ question: "plan my trip" });
      assert.deepEqual([result.kind, result.mode, result.usage.modelCalls], ["clarify", "live", 1]);
    },
  },
];
