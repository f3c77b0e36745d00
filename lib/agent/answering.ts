import type { Conversation, Reading } from "../models/model.js";
import { writeUp } from "./loop.js";
import { cleanProse } from "./prose.js";
import { OFFLINE_TOOLS, type Outcome } from "./thread/memory.js";
import type { Turn } from "./turn.js";

const MAX_ANSWER_CHARS = 4000;

export async function answer(
  turn: Turn,
  conversation: Conversation,
  reading: Pick<Reading, "intent" | "reply" | "calls" | "trip">,
  unplannable = false,
): Promise<Outcome> {
  const { reply, intent, trip } = reading;
  if (reply && "stock" in reply) return { body: { type: "stock", stock: reply.stock } };
  if (reply) return said(turn, reply.text, intent === "clarify" ? { type: "question" } : answered(turn));

  // The rules model asks for a search whether or not there is one; a live model is told when it names a tool that is not there.
  const calls =
    turn.model.mode === "live" ? reading.calls : reading.calls.filter((call) => turn.setup.tools.has(call.name));
  if (calls.length) {
    turn.progress("searching");
    await turn.callTools(calls);
  }
  const guideLacksIt = turn.findings.some(({ name, outcome }) => name === "guide" && outcome === "failed");
  if (guideLacksIt && turn.model.mode === "offline" && !turn.setup.context.searcher) turn.notices.add("not_covered");
  const writing = await writeUp(turn, { conversation, trip, stays: null, unplannable });
  return said(turn, writing.reply, answered(turn));
}

function answered({ findings, setup }: Turn): Outcome["body"] {
  const calls = (setup.live ? [] : findings.slice(0, 16)).flatMap(({ name, args }) =>
    OFFLINE_TOOLS.filter((tool) => tool === name).map((tool) => ({ name: tool, args })),
  );
  return { type: "answer", calls, today: setup.context.today };
}

/** Never an empty success: with no words, the asker is told that we do not know. */
function said(turn: Turn, text: string, body: Outcome["body"]): Outcome {
  const message = cleanProse(text, turn.sources, MAX_ANSWER_CHARS);
  return message ? { body, message } : { body: { type: "stock", stock: "unknown" } };
}
