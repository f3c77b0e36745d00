import type { Guide } from "../../guide/guide.js";
import { type Model, plainWriting } from "../model.js";

/** The model that needs no key. Its picks are the guide's own ranks, and its answers are what the tools found. */
export function rulesModel(guide: Guide): Model {
  return {
    mode: "offline",
    async read(conversation) {
      const { readQuestion } = await import("./read/index.js");
      return readQuestion(conversation, guide);
    },
    async write({ findings, stays }) {
      // What the guide lacks goes without saying once a search has found it.
      const searched = findings.some(({ name, outcome }) => name === "search" && outcome === "ok");
      const told = findings.filter(
        ({ name, outcome }) => outcome === "ok" || (outcome === "failed" && !searched && name !== "search"),
      );
      return plainWriting(stays ? "" : [...new Set(told.map(({ text }) => text))].join("\n"));
    },
  };
}
