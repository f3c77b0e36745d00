import { expect, test } from "vitest";
import { calculateTool } from "../../lib/tools/calculate.js";
import { call } from "./call.js";

test.each([
  ["(120.50 + 80) * 2", "(120.50 + 80) × 2 = 401"],
  ["€1,250 ÷ 3", "1250 ÷ 3 ≈ 416.67"],
  ["4 x $120 =", "4 × 120 = 480"],
  ["0.1 + 0.2", "0.1 + 0.2 = 0.3"],
  ["2 + 3 * -4", "2 + 3 × -4 = -10"],
  ["15% of 62", "15% × 62 = 9.3"],
  ["80 + 15%", "80 + 15% = 92"],
  ["200 - 10%", "200 - 10% = 180"],
  ["0 * -1", "0 × -1 = 0"],
])("%s", async (expression, text) => {
  expect(await call(calculateTool, { expression })).toMatchObject({ outcome: "ok", text });
});

test.each([
  ["1 / 0", "divided by zero"],
  ["99999999 * 99999999", "too large"],
  ["1".repeat(290), "too large"],
  ["12,50 * 3", "a point for decimals"],
  ["9 ** 9 ** 9", "I can work out"],
  ["(10) % 3", "I can work out"],
  ["Math.max(1)", "I can work out"],
  ["2 (3)", "I can work out"],
  ["1 250 / 4", "I can work out"],
  ["(1 + ", "I can work out"],
  ["()", "I can work out"],
  ["1+".repeat(200), "Wrong arguments"],
])("refuses %s", async (expression, reason) => {
  expect(await call(calculateTool, { expression })).toMatchObject({
    text: expect.stringContaining(reason),
    data: null,
  });
});
