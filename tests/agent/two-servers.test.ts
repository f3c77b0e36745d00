import { expect, it, onTestFinished } from "vitest";
import { type Result, resultSchema } from "../../lib/core/result.js";
import { inTurn } from "../stand-ins/groq.js";
import { choose, readEdit, readPlan } from "../stand-ins/turns.js";
import { daysOf, liveAgent, sightsOf } from "../support/harness.js";
import { startServerProcess } from "../support/server-process.js";

const QUESTIONS = [
  "4 days in Paris in March",
  "make day 2 lighter",
  "swap the Louvre for something outdoors",
  "add a day",
  "is it cold then?",
];
const TURNS = [
  readPlan("Paris", "FR", 4, { month: 3 }),
  { from: choose },
  readEdit({ op: "lighten", day: 2 }),
  readEdit({ op: "swap", place: "Louvre Museum", want: "outdoors" }),
  readEdit({ op: "add_days", count: 1 }),
  {
    intent: "answer",
    tool_calls: [{ tool_name: "guide", tool_args: { destination: "Paris", topic: "weather", month: 3 } }],
  },
  { from: ({ user }: { user: string }) => ({ reply: /Paris in March has.*/.exec(user)?.[0] }) },
];

it.each(["offline", "live"])("walks five turns %s, each on the other of two server processes", async (mode) => {
  const env = mode === "live" ? (await liveAgent(inTurn(...TURNS))).env : {};
  const servers = await Promise.all([startServerProcess(env), startServerProcess(env)]);
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())).then());

  const results: Result[] = [];
  for (const [turn, question] of QUESTIONS.entries()) {
    const body = JSON.stringify({ question, thread: results.at(-1)?.thread });
    results.push(
      resultSchema.parse(await (await fetch(servers[turn % 2]?.endpoint ?? "", { method: "POST", body })).json()),
    );
  }
  const [first, lighter, swapped, longer, answer] = results as [Result, Result, Result, Result, Result];
  const without = (result: Result, index: number) => daysOf(result).toSpliced(index, 1);
  expect(results.map((result) => [result.mode, result.warnings])).toEqual(results.map(() => [mode, []]));

  expect(sightsOf(lighter).length).toBeLessThan(sightsOf(first).length);
  expect(without(lighter, 1)).toEqual(without(first, 1));
  expect(lighter.changes[0]).toMatch(/^Day 2: removed/);

  const louvreDay = daysOf(lighter).findIndex((day) => day.stops.some((stop) => stop.name === "Louvre Museum"));
  expect(sightsOf(swapped)).not.toContain("Louvre Museum");
  expect(without(swapped, louvreDay)).toEqual(without(lighter, louvreDay));
  expect(swapped.changes.join(" ")).toMatch(/removed Louvre Museum\. Day \d: added/);

  expect(without(longer, 4)).toEqual(daysOf(swapped));
  expect(sightsOf(longer).length).toBeGreaterThan(sightsOf(swapped).length);
  expect(answer).toMatchObject({ kind: "answer", message: expect.stringMatching(/Paris in March has highs of \d+/) });
  expect(results.slice(1).map((result) => result.usage.searchCredits)).toEqual([0, 0, 0, 0]);
});
