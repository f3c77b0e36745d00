import { expect, test } from "vitest";
import { Breaker } from "../../lib/services/breaker.js";

test("a late success ends a rest that failures began, but not one that the service asked for", () => {
  const breaker = new Breaker(() => new Date(0));
  for (let call = 0; call < 5; call++) breaker.failed();
  expect(breaker.waitMs()).toBe(Infinity);
  breaker.pause(2000);
  breaker.succeeded();
  expect(breaker.waitMs()).toBe(2000);
  breaker.shut(60_000);
  breaker.succeeded();
  expect(breaker.waitMs()).toBe(Infinity);
});
