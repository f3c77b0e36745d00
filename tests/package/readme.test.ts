import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ENDPOINT, testAgent } from "../support/harness.js";

it("gives the output that the README shows for its curl", async () => {
  const [, query, body, shown = ""] =
    /\$ curl '[^?]*(\?[^']*)' -d '(.*?)'\n(.*?)\n\.\.\.\n/s.exec(readFileSync("README.md", "utf8")) ?? [];
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const response = await testAgent().agent.fetch(new Request(ENDPOINT + query, { method: "POST", body, headers }));
  expect(shown).toContain("Day 1");
  expect((await response.text()).slice(0, shown.length)).toBe(shown);
});
