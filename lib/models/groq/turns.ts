import type * as z from "zod";
import type { Log } from "../../core/log.js";
import type { Usage } from "../../core/result.js";
import { Unavailable } from "../../services/breaker.js";
import type { Groq } from "../../services/groq.js";
import type { ToolCall } from "../../tools/registry.js";
import type { Tool } from "../../tools/tool.js";
import {
  type Conversation,
  type Dossier,
  plainWriting,
  type Reading,
  type SecondOpinion,
  type Writing,
} from "../model.js";
import { menuOf } from "./candidates.js";
import { answerMessage, planMessage, readMessage, translateMessage } from "./messages.js";
import { planView } from "./plan-view.js";
import { answerTurn, type PlanFields, planTurn, readTurn, translateTurn } from "./protocol.js";
import { toReading } from "./reading.js";
import { answerTask, mostItems, planTask, promptFor, readTask, type Task, TRANSLATE_TASK } from "./tasks.js";
import { isTimetable } from "./timetables.js";
import { estimateTokens } from "./tokens.js";
import { parseTurn } from "./wire.js";
import { toTranslations, toWriting } from "./writing.js";

export interface GroqModelOptions {
  groq: Groq;
  readModels: string[];
  writeModels: string[];
  /** The owner's own instructions and limits, or "". */
  houseRules: string;
  tools: Tool[];
  signal: AbortSignal;
  msLeft(): number;
  usage: Usage;
  log: Log;
}

const MAX_MODEL_CALLS = 4;
const PLAN_VIEW_TOKENS = 2000;
/** Beside the candidates. */
const REVISED_VIEW_TOKENS = 800;
const OUTLINE_TOKENS = 250;
/** A translation may take twice the tokens of its English, and must fit the same call. */
const TRANSLATED_TOKENS = 2400;
/** A shorter question cannot hold a plan of the asker's own. */
const OWN_PLAN_TOKENS = 25;

export async function read(
  conversation: Conversation,
  byRules: SecondOpinion,
  options: GroqModelOptions,
): Promise<Reading> {
  const plan = await planView(conversation, PLAN_VIEW_TOKENS);
  const task = readTask({ hasPlan: plan !== "", mayHoldPlan: estimateTokens(conversation.question) > OWN_PLAN_TOKENS });
  const message = (maxTokens: number) => readMessage(conversation, plan, maxTokens);
  return ask(
    task,
    message,
    readTurn,
    (fields, calls) => toReading(fields, calls, conversation, byRules, options.log),
    options,
  );
}

export async function write(dossier: Dossier, options: GroqModelOptions): Promise<Writing> {
  const moreTools = (calls: ToolCall[]) => (calls.length ? { ...plainWriting(""), calls } : null);
  if (dossier.shortlists) {
    const menu = menuOf(dossier.shortlists(), dossier);
    const revised = menu.days.map(({ index }) => index);
    // A trip that is planned afresh may be asked to keep the best of the last.
    const isAfresh =
      !menu.tips && dossier.conversation.plan.some(({ city }) => menu.stays.some(({ town }) => town.name === city));
    const current =
      menu.tips || isAfresh
        ? await planView(
            dossier.conversation,
            menu.tips ? REVISED_VIEW_TOKENS : OUTLINE_TOKENS,
            menu.tips ? revised : [],
          )
        : "";
    const task = planTask({
      composed: menu.days.length,
      isRevision: current !== "" && !isAfresh,
      translates: menu.translates,
    });
    const message = (maxTokens: number) =>
      planMessage(dossier, menu, { current, mostItems: mostItems(task, dossier.language) }, maxTokens);
    const accept = (fields: PlanFields, calls: ToolCall[]) =>
      fields.picks.length || fields.days.length || fields.reply ? toWriting(fields, menu) : moreTools(calls);
    return ask(task, message, planTurn, accept, options);
  }
  const plan = await planView(dossier.conversation, PLAN_VIEW_TOKENS);
  const answer = (reply: string): Writing => ({
    ...plainWriting(reply),
    notices: dossier.unplannable || (!plan && isTimetable(reply)) ? ["unchecked"] : [],
  });
  const message = (maxTokens: number) => answerMessage(dossier, plan, maxTokens);
  return ask(
    answerTask(dossier.unplannable),
    message,
    answerTurn,
    ({ reply }, calls) => moreTools(calls) ?? (reply ? answer(reply) : null),
    options,
  );
}

/** As many of the lines as one call takes, from the first. */
export function translate(
  lines: string[],
  language: string,
  options: GroqModelOptions,
): Promise<Record<string, string>> {
  let room = TRANSLATED_TOKENS;
  const sent = lines.filter((line) => {
    room -= estimateTokens(line) + 3;
    return room > 0;
  });
  const accept = (fields: z.output<typeof translateTurn>) =>
    fields.lines.length ? toTranslations(fields.lines, sent) : null;
  return ask(TRANSLATE_TASK, () => translateMessage(sent, language), translateTurn, accept, options);
}

/** Asks, and on a turn that `accept` finds no use for asks once more, of another model if there is one. */
async function ask<Turn extends z.ZodObject, Outcome>(
  task: Task,
  message: (maxTokens: number) => string,
  turn: Turn,
  accept: (fields: z.output<Turn>, calls: ToolCall[]) => Outcome | null | Promise<Outcome | null>,
  { groq, readModels, writeModels, houseRules, tools, signal, msLeft, usage, log }: GroqModelOptions,
): Promise<Outcome> {
  let models = task.name === "read" || task.name === "translate" ? readModels : writeModels;
  for (const repair of [false, true]) {
    if (usage.modelCalls >= MAX_MODEL_CALLS) break;
    if (repair) log({ level: "warn", event: "model_repair", turn: task.name });
    const isLast = usage.modelCalls === MAX_MODEL_CALLS - 1;
    const prompt = (strict: boolean) =>
      promptFor(task, message, { tools: isLast ? [] : tools, houseRules, strict, repair });
    const { model, content, promptTokens, completionTokens } = await groq.complete(models, prompt, signal, msLeft);
    usage.modelCalls++;
    usage.promptTokens += promptTokens;
    usage.completionTokens += completionTokens;
    const parsed = parseTurn(turn, content);
    const outcome = parsed && (await accept(parsed.fields, isLast ? [] : parsed.calls));
    if (outcome) return outcome;
    models = [...models.filter((other) => other !== model), model];
  }
  throw new Unavailable("the model gave no usable answer");
}
