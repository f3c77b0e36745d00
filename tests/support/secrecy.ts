import { expect } from "vitest";
import { GROQ_KEY } from "../stand-ins/groq.js";
import { SERPER_KEY } from "../stand-ins/serper.js";

/** No key, no upstream body (each of the stand-ins' has `upstream-secret` in it) and no stack trace. */
export function expectNoSecrets(...shown: unknown[]): void {
  expect(JSON.stringify(shown)).not.toMatch(
    new RegExp(`${GROQ_KEY}|${SERPER_KEY}|upstream-secret|\\\\n +at |node_modules`),
  );
}
