import type * as z from "zod";
import type { Prompt } from "../../services/groq.js";
import type { Tool } from "../../tools/tool.js";
import * as prompts from "./prompts.js";
import { answerTurn, type PlanNeeds, planTurnFor, readTurnFor, translateTurn } from "./protocol.js";
import { ADMISSION_TOKENS, estimateTokens } from "./tokens.js";
import { describeTools, wireSchema } from "./wire.js";

/** One kind of call to a model, with only the instructions and the schema that it needs. */
export interface Task {
  name: "read" | "plan" | "answer" | "translate";
  instructions: string[];
  turn: z.ZodObject;
  /** Reasoning is paid for out of these too. */
  maxTokens: number;
}

/** The chat template, and what the estimate may miss. */
const SPARE_TOKENS = 250;
const COMPOSING_TOKENS = { least: 2200, aDay: 500, most: 3800 };
/** `beside` is for reasoning, prices, tips and the opening. Other languages take more tokens to say as much. */
const ITEM_TOKENS = { beside: 1200, english: 62, other: 80 };

export function readTask(needs: Parameters<typeof readTurnFor>[0]): Task {
  const more = [needs.hasPlan ? prompts.READ_FOLLOW_UP : "", needs.mayHoldPlan ? prompts.READ_OWN_PLAN : ""];
  return {
    name: "read",
    instructions: [prompts.READ, ...more],
    turn: readTurnFor(needs),
    maxTokens: needs.mayHoldPlan && !needs.hasPlan ? 2000 : 1400,
  };
}

export function planTask(needs: PlanNeeds): Task {
  const { composed, isRevision, translates } = needs;
  const instructions = composed
    ? [
        prompts.COMPOSE,
        isRevision ? prompts.COMPOSE_AGAIN : prompts.COMPOSE_NEW,
        translates ? prompts.COMPOSE_TRANSLATED : "",
      ]
    : [prompts.PLAN, translates ? prompts.PLAN_TRANSLATED : ""];
  const { least, aDay, most } = COMPOSING_TOKENS;
  const maxTokens = composed
    ? Math.min(most - (isRevision ? 600 : 0), least + aDay * composed)
    : translates
      ? 2800
      : 2400;
  return { name: "plan", instructions, turn: planTurnFor(needs), maxTokens };
}

export function mostItems({ maxTokens }: Task, language: string): number {
  return Math.floor((maxTokens - ITEM_TOKENS.beside) / ITEM_TOKENS[language.startsWith("en") ? "english" : "other"]);
}

export function answerTask(unplannable: boolean): Task {
  return {
    name: "answer",
    instructions: [prompts.ANSWER, unplannable ? prompts.UNPLANNABLE : ""],
    turn: answerTurn,
    maxTokens: 1600,
  };
}

export const TRANSLATE_TASK: Task = {
  name: "translate",
  instructions: [prompts.TRANSLATE],
  turn: translateTurn,
  maxTokens: 4800,
};

/** Every kind of call, with the most that its schema ever holds. */
export function widestTasks(): Task[] {
  return [
    readTask({ hasPlan: true, mayHoldPlan: true }),
    planTask({ composed: 1, isRevision: false, translates: true }),
    answerTask(false),
    TRANSLATE_TASK,
  ];
}

export interface Circumstances {
  tools: Tool[];
  houseRules: string;
  /** Whether the model takes a schema. One that does not is shown it. */
  strict: boolean;
  repair: boolean;
}

/** `message` is given the tokens that are left for it. */
export function promptFor(
  task: Task,
  message: (maxTokens: number) => string,
  { tools, houseRules, strict, repair }: Circumstances,
): Prompt {
  const { name, maxTokens } = task;
  // A plan's choices need the room that the tools would take, and can be made without another round.
  const offered = name === "read" || name === "answer" ? tools : [];
  const schema = wireSchema(task.turn, offered);
  const onTools = offered.length
    ? [describeTools(offered), name === "answer" ? prompts.MORE_TOOLS : ""]
    : [prompts.NO_MORE_TOOLS];
  const system = [prompts.ROLE, ...task.instructions, ...(name === "translate" ? [] : [...onTools, houseRules])]
    .filter(Boolean)
    .join("\n\n");
  const schemaText = JSON.stringify(schema);
  // JSON's punctuation merges into far fewer tokens than the estimate for prose allows.
  const room = ADMISSION_TOKENS - SPARE_TOKENS - maxTokens - estimateTokens(system) - schemaText.length / 3.3;
  return {
    system: strict ? system : `${system}\n\n${prompts.FOLLOW_SCHEMA} ${schemaText}`,
    user: message(room) + (repair ? `\n${prompts.REPAIR}` : ""),
    schema: strict ? { name, schema } : null,
    maxTokens,
  };
}
