import { clip } from "../../core/text.js";
import type { Guide } from "../../guide/guide.js";
import { type Model, plainWriting } from "../model.js";
import type { Frame } from "./read/decision.js";

/** The model that needs no key. Its picks are the guide's own ranks, and its answers are what the tools found. */
export function rulesModel(guide: Guide, tools: string[]): Model {
  let frame: Frame = {};
  return {
    mode: "offline",
    async read(conversation) {
      const { readQuestion } = await import("./read/index.js");
      const { opening, closing, ...reading } = await readQuestion(conversation, guide, tools.includes("search"));
      frame = { opening, closing };
      return { ...reading, calls: reading.calls.filter(({ name }) => tools.includes(name)) };
    },
    async write({ conversation, findings, shortlists, unplannable }) {
      const lacking = findings.filter(({ name, outcome }) => name === "guide" && outcome === "failed").length;
      if (lacking && lacking === findings.length && !shortlists && tools.includes("search")) {
        // A post's first line is its title.
        const query = clip(conversation.question.trim().split("\n")[0] ?? "", 200);
        return { ...plainWriting(""), calls: [{ name: "search", args: { query } }] };
      }
      // What the guide lacks goes without saying once a search has found it.
      const searched = findings.some(({ name, outcome }) => name === "search" && outcome === "ok");
      const told = findings.filter(
        ({ name, outcome }) => outcome === "ok" || (outcome === "failed" && !searched && name !== "search"),
      );
      const { opening = [] } = told.some(({ outcome }) => outcome === "ok") ? frame : {};
      const lines = [...opening, ...told.map(({ text }) => text), ...(frame.closing ?? [])];
      const text = unplannable ? "" : [...new Set(lines)].join("\n");
      return {
        ...(shortlists ? { ...plainWriting(""), aside: text } : plainWriting(text)),
        notices: lacking && !tools.includes("search") ? ["not_covered"] : [],
      };
    },
  };
}
