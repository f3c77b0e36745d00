import { clip } from "../../core/text.js";
import { FOR_THE_TRIP, type Reading } from "../../models/model.js";
import { cleanProse } from "../prose.js";
import type { Turn } from "../turn.js";
import { emptyText, MAX_TURNS, type Memory, type Outcome } from "./memory.js";

/** The memory after a turn. Old turns drop off; the plan stays until another replaces it. */
export function remember(turn: Turn, memory: Memory | null, outcome: Outcome, reading: Reading): Memory {
  const { request, context } = turn.setup;
  const { body, message = "" } = outcome;
  const plan = outcome.plan ?? memory?.facts.plan ?? null;
  const consulted = request.question || request.destination;
  const exchange = {
    question: clip(request.question ?? "", 240),
    reply: clip(message || (outcome.plan ? "(a plan)" : ""), 200),
  };
  const assumptions = reading.assumptions.map((line) => cleanProse(line, [], 300)).filter(Boolean);
  return {
    facts: {
      turnTimes: [...(memory?.facts.turnTimes ?? []), context.now.toISOString()].slice(-MAX_TURNS),
      plan,
      trip: outcome.plan?.trip ?? reading.trip,
      budgetPer: plan ? FOR_THE_TRIP : reading.budgetPer,
      mode: consulted || !memory ? turn.model.mode : memory.facts.mode,
      language: turn.language,
      notices: [...turn.notices],
      body,
    },
    text: {
      ...(memory?.text ?? emptyText()),
      ...outcome.text,
      turns: [...(memory?.text.turns ?? []), exchange].slice(-MAX_TURNS),
      said: { message, sources: turn.sources, assumptions },
    },
  };
}
