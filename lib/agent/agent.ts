import type { Progress } from "../core/events.js";
import type { Log } from "../core/log.js";
import { Problem } from "../core/problem.js";
import type { PlanRequest } from "../core/request.js";
import type { Result } from "../core/result.js";
import type { Guide } from "../guide/guide.js";
import { groqModel } from "../models/groq/model.js";
import { rulesModel } from "../models/rules/model.js";
import type { Groq } from "../services/groq.js";
import { withTimeout } from "../services/http.js";
import type { Serper } from "../services/serper.js";
import type { Tool, ToolContext } from "../tools/tool.js";
import { answer } from "./answering.js";
import { converse } from "./converse.js";
import { houseRules, type Owner } from "./owner.js";
import { present } from "./present/present.js";
import type { Memory } from "./thread/memory.js";
import { sealThread } from "./thread/seal.js";
import { Turn } from "./turn.js";

/** Everything that the agent is made of. It reads no environment and makes no client of its own. */
export interface AgentParts {
  guide: Guide;
  owner: Owner;
  tools: Tool[];
  groq: { client: Groq; readModels: string[]; writeModels: string[] } | null;
  serper: Serper | null;
  threadSecret: string | null;
  deadlineMs: number;
  /** Takes one of the day's live requests. Returns 0, or else the seconds until there are more. */
  takeLiveRequest(): Promise<number>;
  now(): Date;
  log: Log;
}

export interface AskOptions {
  /** Abort it to cancel the upstream calls. */
  signal?: AbortSignal;
  caller?: ToolContext["caller"];
  report?(event: Progress): void;
}

interface Asking extends AskOptions {
  /** Fields that were sent and mean nothing here. */
  ignored: string[];
}

/** Of the deadline, what upstream calls may take. The rest is kept for finishing offline. */
const UPSTREAM_SHARE = 0.85;
/** A request with only these, beside its thread, asks for nothing new. */
const REPLAY_FIELDS = new Set(["thread", "mode", "today", "language"]);

/** Answers one request. It rejects with a `Problem` when the request is at fault or nothing useful can be said. */
export async function ask(parts: AgentParts, request: PlanRequest, options: Asking): Promise<Result> {
  const memory = request.thread
    ? (await import("./thread/open.js")).openThread(request.thread, parts.threadSecret)
    : null;
  const isReplay = Object.entries(request).every(([field, value]) => value === undefined || REPLAY_FIELDS.has(field));
  const { online, capped } = await access(parts, request, isReplay);

  return withTimeout(parts.deadlineMs * UPSTREAM_SHARE, options.signal, async (signal) => {
    const turn = startTurn(parts, request, { ...options, memory, online, upstream: signal, isReplay });
    if (capped) turn.notices.add("daily_cap");
    if (memory && isReplay) return present(turn, await withAnswer(turn, memory), request.thread ?? "", options.ignored);
    const next = await converse(turn, memory);
    return present(turn, next, sealThread(next, parts.threadSecret), options.ignored);
  });
}

async function access({ groq, serper, takeLiveRequest }: AgentParts, request: PlanRequest, isReplay: boolean) {
  if (request.mode === "live" && !groq && !isReplay) {
    throw new Problem(
      "unavailable",
      "mode is live, but this server has no GROQ_API_KEY. Leave mode out to be served offline.",
      3600,
    );
  }
  const maySpend = request.question || request.destination || (serper && request.hotel);
  if (!maySpend || request.mode === "offline" || !(groq || serper)) return { online: false, capped: false };
  const waitSeconds = await takeLiveRequest();
  if (waitSeconds && request.mode === "live") {
    throw new Problem(
      "unavailable",
      "This site's live requests are used up for today (DAILY_LIVE_LIMIT), and mode is live.",
      waitSeconds,
    );
  }
  return { online: !waitSeconds, capped: waitSeconds > 0 };
}

function startTurn(
  parts: AgentParts,
  request: PlanRequest,
  state: AskOptions & { memory: Memory | null; online: boolean; upstream: AbortSignal; isReplay: boolean },
): Turn {
  const { guide, owner, groq, serper, log } = parts;
  const { memory, online, upstream: signal, caller = { address: "", tokenId: null }, report = () => {} } = state;
  const turnTimes = (memory?.facts.turnTimes ?? []).map((at) => new Date(at));
  const now = (state.isReplay && turnTimes.pop()) || parts.now();
  const lastBody = state.isReplay ? memory?.facts.body : undefined;
  const today = lastBody?.type === "answer" ? lastBody.today : (request.today ?? now.toISOString().slice(0, 10));

  const usage = { modelCalls: 0, promptTokens: 0, completionTokens: 0, searchCredits: 0 };
  const searcher = online && serper ? serper.forRequest(signal, usage) : null;
  const tools = parts.tools.filter((tool) => searcher || !tool.needsSearch);
  const upstreamMs = parts.deadlineMs * UPSTREAM_SHARE;
  const ends = performance.now() + upstreamMs;
  const msLeft = () => ends - performance.now();
  const live =
    online &&
    groq &&
    groqModel({ ...groq, groq: groq.client, houseRules: houseRules(owner), tools, signal, msLeft, usage, log });

  const context = {
    signal,
    deadline: new Date(now.getTime() + upstreamMs),
    caller,
    now,
    today,
    turnTimes,
    online,
    searcher,
  };
  return new Turn(
    {
      request,
      guide,
      owner,
      context,
      usage,
      report,
      log,
      tools: new Map(tools.map((tool) => [tool.name, tool])),
      live: live || null,
      rules: rulesModel(guide),
      cancelled: state.signal,
    },
    memory?.facts.language ?? "en",
  );
}

/** A thread with no signature keeps no words, so its answer is made again from the same offline calls. */
async function withAnswer(turn: Turn, memory: Memory): Promise<Memory> {
  const { body, trip } = memory.facts;
  if (body.type !== "answer" || memory.text.said) return memory;
  const conversation = { question: "", today: body.today, trip, plan: [], awaitingDestination: false, turns: [] };
  const { message = "" } = await answer(turn, conversation, { intent: "answer", reply: null, calls: body.calls, trip });
  return { ...memory, text: { ...memory.text, said: { message, sources: turn.sources, assumptions: [] } } };
}
