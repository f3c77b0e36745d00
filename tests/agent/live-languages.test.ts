import { expect, it } from "vitest";
import type { ChatCall } from "../stand-ins/groq.js";
import { mapRows } from "../stand-ins/rows.js";
import { candidatesIn, readEdit, readPlan } from "../stand-ins/turns.js";
import { codesOf, liveAgent, stopsOf, visitsOf } from "../support/harness.js";

/** Stands for a translation: it has no Latin letter left, and keeps its figures and blanks. */
const disguised = (text: string) => text.replace(/\p{Script=Latin}/gu, "ж");
const linesIn = ({ user }: ChatCall) =>
  [...user.matchAll(/^(\d+)\. (.*)/gm)].map(([, n, line = ""]) => ({ n: Number(n), text: disguised(line) }));
const NO_MAPS = { env: { SERPER_API_KEY: "" } };

it("gives a Spanish plan in two calls, with none of the guide's English", async () => {
  const { ask } = await liveAgent((call) => {
    if (call.turn === "read") return { ...readPlan("Seville", "ES", 2), language: "es" };
    const picks = candidatesIn(call).slice(0, 6);
    const reasons = picks.map(([id, name]) => ({ id, name: disguised(name), why: "Vale la pena." }));
    return { picks: picks.map(([id]) => id), reasons, lines: linesIn(call), reply: "Dos días." };
  }, NO_MAPS);
  const result = await ask("2 días en Sevilla");
  expect([result.usage.modelCalls, result.title]).toEqual([2, "Sevilla en 2 días"]);
  expect(visitsOf(result).filter(({ note }) => note.includes("Vale la pena.")).length).toBeGreaterThan(4);
  const told = [...stopsOf(result).map(({ note }) => note), ...result.tips, ...result.assumptions].join("\n");
  expect(told).not.toMatch(/\b(the|in|with|pork|inglés)\b/);
  expect((await ask({ thread: result.thread })).reply).toBe(result.reply);
});

it("gives a plan, and a change to it, in a language that has no table", async () => {
  const reads = [readPlan("Rome", "IT", 2), readEdit({ op: "lighten", day: 2 })];
  const { ask, groq } = await liveAgent((call) => {
    if (call.turn === "read") return { ...reads.shift(), language: "uk" };
    return call.turn === "plan" ? { picks: ["p1"], reply: "Два дні." } : { lines: linesIn(call) };
  }, NO_MAPS);
  const first = await ask("2 дні в Римі");
  const second = await ask({ question: "полегши день 2", thread: first.thread });
  expect(groq.calls.map(({ turn }) => turn)).toEqual(["read", "plan", "translate", "read", "translate"]);
  expect(linesIn(groq.calls[4] as ChatCall).length).toBeLessThan(15);
  for (const result of [first, second]) {
    expect([result.language, codesOf(result)]).toEqual(["uk", []]);
    expect(result.reply.replace(/https:\S+|\bkm\b|EUR/g, "").match(/[a-z]{2,}/gi)).toBeNull();
  }
});

it("keeps the English of a line whose translation changes a figure", async () => {
  const { ask } = await liveAgent((call) => {
    if (call.turn === "read") return { ...readPlan("Rome", "IT", 2), language: "uk" };
    const lines = linesIn(call).map(({ n, text }) => ({ n, text: text.replace("2", "9") }));
    return call.turn === "plan" ? { picks: ["p1"] } : { lines };
  }, NO_MAPS);
  expect((await ask("2 дні в Римі")).title).toMatch(/^2 days in/);
});

it("keeps a model's line whole when the map's description of the place is within it", async () => {
  const why = "Vean los Niños del Volcán, que son únicos.";
  const { ask, serper } = await liveAgent((call) => {
    if (call.turn === "read") return { ...readPlan("Matera", "IT", 1), language: "es" };
    return { days: [{ day: 1, items: [{ what: "Matera Abbey", at: "10:00", minutes: 60, why }] }], reply: "Un día." };
  });
  serper.override = ({ q }) => ({ places: mapRows(q).map((row) => ({ ...row, description: "Niños del Volcán" })) });
  expect(visitsOf(await ask("1 día en Matera"))[0]?.note).toContain(why);
});
