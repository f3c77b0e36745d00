import * as z from "zod";
import { clip } from "../core/text.js";
import { NotInGuide } from "../guide/answers/question.js";
import { TOPICS } from "../guide/answers/topics.js";
import type { Guide } from "../guide/guide.js";
import { defineTool, ToolError } from "./tool.js";

const words = z
  .string()
  .transform((text) => clip(text, 160) || undefined)
  .optional();

export function guideTool(guide: Guide) {
  return defineTool({
    name: "guide",
    description:
      "Free built-in facts on a town or country. about narrows the topic (vegan, kids, tipping); it is the sight for hours, the origin for between, the wishes for ideas (warm cheap europe). compare: one call per place.",
    args: z.object({
      destination: words,
      country: words,
      topic: z.enum(TOPICS).default("overview"),
      month: z.int().min(1).max(12).optional(),
      about: words,
    }),
    async run({ topic, month, about, ...place }, { today, cite }) {
      const { answerFromGuide } = await import("../guide/answers/answer.js");
      try {
        const question = { guide, month: month ?? null, about: about ?? "", today, cite };
        const { lines, data } = answerFromGuide(topic, place, question);
        return { text: lines.filter(Boolean).join("\n"), data: { topic, ...data } };
      } catch (error) {
        throw error instanceof NotInGuide ? new ToolError(error.message) : error;
      }
    },
  });
}
