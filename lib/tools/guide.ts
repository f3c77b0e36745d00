import * as z from "zod";
import { monthOf } from "../core/calendar.js";
import { clip } from "../core/text.js";
import { NotInGuide } from "../guide/answers/question.js";
import { TOPICS } from "../guide/answers/topics.js";
import type { Guide } from "../guide/guide.js";
import { defineTool, ToolError } from "./tool.js";

const words = (most: number) =>
  z
    .string()
    .transform((text) => clip(text, most) || undefined)
    .optional();
const name = words(160);
// As a refinement, which keeps its long pattern out of the schema that a model reads.
const isDate = (text: string) => z.iso.date().safeParse(text).success;

export function guideTool(guide: Guide) {
  return defineTool({
    name: "guide",
    description:
      "Free built-in facts on a town or country. about: what is asked, in English (vegan, the Louvre; for ideas: warm beach in Europe). from: the origin. versus: places to compare with. budget: each, in all (900 EUR).",
    args: z.object({
      destination: name,
      country: name,
      topic: z.enum(TOPICS).default("overview"),
      about: words(1000),
      month: z.int().min(1).max(12).optional(),
      date: z.string().refine(isDate, "Use YYYY-MM-DD").optional(),
      from: name,
      versus: z.array(z.string().max(160)).max(4).optional(),
      days: z.int().min(1).max(365).optional(),
      budget: name,
    }),
    async run({ topic, destination, country, ...asked }, { today, cite, verbatim }) {
      const { answerFromGuide } = await import("../guide/answers/answer.js");
      try {
        const month = asked.date ? monthOf(asked.date) : (asked.month ?? null);
        const question = { ...asked, guide, month, about: asked.about ?? "", today, cite, verbatim };
        const { lines, data, offers } = answerFromGuide(topic, { destination, country }, question);
        return { text: lines.filter(Boolean).join("\n"), data: { topic, ...data }, offers };
      } catch (error) {
        throw error instanceof NotInGuide ? new ToolError(error.message) : error;
      }
    },
  });
}
