import { type Model, plainWriting } from "../../agent/model.js";
import type { Guide } from "../../guide/guide.js";

/** The model that needs no key. Its picks are the guide's own ranks, and its answers are what the tools found. */
export function rulesModel(guide: Guide): Model {
  return {
    mode: "offline",
    async read(conversation) {
      const { readQuestion } = await import("./read/index.js");
      return readQuestion(conversation, guide);
    },
    async write({ findings, stays }) {
      const found = findings.filter(({ outcome }) => outcome === "ok");
      const told = found.length ? found : findings.filter(({ outcome }) => outcome === "failed");
      return plainWriting(stays ? "" : [...new Set(told.map(({ text }) => text))].join("\n"));
    },
  };
}
