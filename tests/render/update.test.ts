import { expect, it } from "vitest";
import { createAgent } from "../../lib/index.js";
import { renderUpdate } from "../../lib/render/update.js";

const agent = createAgent({ env: {}, log: () => {} });
const first = await agent.ask({ question: "3 days in Rome" });

it("after a change shows the changed day and no other, and repeats no tip", async () => {
  const second = await agent.ask({ thread: first.thread, commands: [{ op: "lighten", day: 2 }] });
  const update = renderUpdate(second, first);
  expect(update.match(/^## Day \d/gm)).toEqual(["## Day 2"]);
  expect(update).toContain(second.changes[0]);
  expect(update).not.toContain(first.tips[0]);
});

it("repeats no tip when every day has changed", async () => {
  const second = await agent.ask({ thread: first.thread, commands: [1, 2, 3].map((day) => ({ op: "lighten", day })) });
  expect(second.tips).toContain(first.tips.at(-1));
  expect(renderUpdate(second, first)).not.toContain(first.tips.at(-1));
});

it.each(["show me the plan", "2 days in Paris instead, a new trip"])(
  "shows the whole reply to %j",
  async (question) => {
    const second = await agent.ask({ thread: first.thread, question });
    expect(renderUpdate(second, first)).toBe(second.reply);
  },
);

it("says each time that a change was refused", async () => {
  const commands = [{ op: "remove" as const, place: "Eiffel Tower" }];
  const second = await agent.ask({ thread: first.thread, commands });
  expect(renderUpdate(await agent.ask({ thread: second.thread, commands }), second)).toContain("Eiffel Tower");
});
