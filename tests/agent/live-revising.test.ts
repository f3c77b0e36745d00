import { describe, expect, it } from "vitest";
import { inTurn } from "../stand-ins/groq.js";
import { choose, readPlan } from "../stand-ins/turns.js";
import { daysOf, liveAgent, sightsOf, visitsOf } from "../support/harness.js";
import { composing, dayOf } from "./composing.js";

describe("a revision", () => {
  const FIRST = [
    readPlan("Matera", "IT", 2),
    composing({ 1: [["Matera Castle", "10:00", 60]], 2: [["Matera Abbey", "10:00", 60]] }),
  ];

  it("composes anew the day of a new booking, leaves the other as it is, and is undone at once", async () => {
    const booking = {
      intent: "edit",
      commands: [{ op: "block", day: "2", at: "10:00", until: "13:00", value: "Class" }],
    };
    const { ask, groq } = await liveAgent(
      inTurn(
        ...FIRST,
        booking,
        composing({
          2: [
            ["f1", "10:00", 180],
            ["Matera Abbey", "14:30", 60],
          ],
        }),
      ),
    );
    const first = await ask("2 days in Matera");
    const second = await ask({ question: "a class on day 2, 10 to 1", thread: first.thread });
    expect(groq.calls[3]?.user).toMatch(/Days to compose:\nDay 2, Matera; f1 is fixed, 10:00-13:00 Class\n</);
    expect([daysOf(second)[0], dayOf(second, 2)]).toEqual([
      daysOf(first)[0],
      ["10:00-13:00 Class", "14:30-15:30 Matera Abbey"],
    ]);
    expect(daysOf(await ask({ thread: second.thread, commands: [{ op: "undo" }] }))).toEqual(daysOf(first));
  });

  it("takes days that the model numbers from one for those that it was given", async () => {
    const first = composing({ 1: [["Walk", "10:00", 60]], 2: [["Swim", "10:00", 60]], 3: [["Ride", "10:00", 60]] });
    const again = composing({ 1: [["Sail", "10:00", 60]], 2: [["Climb", "10:00", 60]] });
    const { ask } = await liveAgent(
      inTurn(readPlan("Matera", "IT", 3), first, { intent: "edit", redo_days: [2, 3] }, again),
    );
    const { thread } = await ask("3 days in Matera");
    expect(sightsOf(await ask({ question: "something else on the last two days", thread }))).toEqual([
      "Walk",
      "Sail",
      "Climb",
    ]);
  });

  it("keeps the prices that it does not restate, and drops a tip about a stop that has gone", async () => {
    const tips = ["Book Matera Castle ahead.", "Bring a hat."].map((text) => ({ text, about: null }));
    const prices = { currency: "EUR", room: 0, food: 30, extras: [{ label: "Fuel", total: 20 }] };
    const { ask } = await liveAgent(
      inTurn(
        readPlan("Matera", "IT", 2),
        composing({ 1: [["Matera Cathedral", "10:00", 45]], 2: [["Matera Castle", "10:00", 60]] }, { tips, prices }),
        { intent: "edit", language: "en", redo_days: [2] },
        composing({ 2: [["A swim", "10:00", 60]] }, { prices: { ...prices, room: null, extras: [] } }),
      ),
    );
    const after = await ask({ question: "a swim on day 2 instead", thread: (await ask("2 days in Matera")).thread });
    expect(after.tips).toEqual(["Bring a hat."]);
    expect(after.itinerary?.cost?.lines.map(({ label }) => label)).toEqual(["Food", "Fuel"]);
  });

  it("of a plain plan falls back on its commands if the model composes nothing", async () => {
    const edit = { intent: "edit", redo_days: [1], commands: [{ op: "lighten", day: "1" }] };
    const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 2), { from: choose }, edit, { reply: "Done." }));
    const first = await ask("2 days in Rome");
    const second = await ask({ question: "a lighter first day", thread: first.thread });
    expect(dayOf(second, 1)?.length).toBeLessThan(dayOf(first, 1)?.length ?? 0);
  });

  it("by a button keeps the hours and the ways of the rest of a composed day", async () => {
    const { ask } = await liveAgent(
      inTurn(
        readPlan("Matera", "IT", 1),
        composing({
          1: [
            ["Matera Abbey", "10:00", 60],
            ["Swim", "11:30", 60, { way: "bike 20" }],
            ["Matera Castle", "14:00", 60],
            ["Matera Belvedere", "16:00", 30],
          ],
        }),
      ),
    );
    const { thread } = await ask("a day in Matera");
    const result = await ask({ thread, commands: [{ op: "remove", place: "Matera Castle" }] });
    expect([dayOf(result, 1), result.issues]).toEqual([
      ["10:00-11:00 Matera Abbey", "11:30-12:30 Swim", "16:00-16:30 Matera Belvedere"],
      [],
    ]);
    expect(visitsOf(result)[1]?.travel).toMatchObject({ mode: "bike", minutes: 20 });

    const block = { op: "block", day: 1, from: "15:30", to: "16:30", label: "Call" } as const;
    const busy = await ask({ thread: result.thread, commands: [block] });
    expect(dayOf(busy, 1)?.slice(0, 3)).toEqual(["10:00-11:00 Matera Abbey", "11:30-12:30 Swim", "15:30-16:30 Call"]);
  });

  it("loses the tips that the model says no longer hold", async () => {
    const tips = ["Book lessons soon.", "Bring a hat."].map((text) => ({ text, about: null }));
    const { ask, groq } = await liveAgent(
      inTurn(
        readPlan("Matera", "IT", 1),
        composing({ 1: [["Matera Castle", "10:00", 60]] }, { tips }),
        { intent: "edit", redo_days: [1] },
        composing({ 1: [["Matera Castle", "14:00", 60]] }, { stale_tips: [1] }),
      ),
    );
    const after = await ask({ question: "lessons are booked", thread: (await ask("a day in Matera")).thread });
    expect(groq.calls[3]?.user).toContain("1. Book lessons soon.");
    expect(after.tips).toEqual(["Bring a hat."]);
  });
});
