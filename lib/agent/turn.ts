import type { Progress } from "../core/events.js";
import type { Log } from "../core/log.js";
import { Problem } from "../core/problem.js";
import type { PlanRequest } from "../core/request.js";
import type { Source, Step, Usage } from "../core/result.js";
import type { Guide } from "../guide/guide.js";
import type { Model } from "../models/model.js";
import { Unavailable } from "../services/breaker.js";
import type { ToolCall } from "../tools/registry.js";
import { callTool, type Finding } from "../tools/registry.js";
import type { Tool, ToolContext } from "../tools/tool.js";
import { en } from "../words/en.js";
import { type Words, wordsFor } from "../words/words.js";
import type { Owner } from "./owner.js";
import type { Setting } from "./plan/briefing.js";
import type { Notice } from "./thread/memory.js";

export interface TurnSetup {
  request: PlanRequest;
  guide: Guide;
  owner: Owner;
  /** Those that this request may use. */
  tools: Map<string, Tool>;
  context: Omit<ToolContext, "cite">;
  live: Model | null;
  rules: Model;
  usage: Usage;
  /** Aborts when the caller goes away. */
  cancelled: AbortSignal | undefined;
  report(event: Progress): void;
  log: Log;
}

/** One request at work: what it may use, and the record of what it has done. */
export class Turn {
  readonly steps: Step[] = [];
  readonly sources: Source[] = [];
  readonly findings: Finding[] = [];
  readonly notices = new Set<Notice>();
  model: Model;
  language: string;

  constructor(
    readonly setup: TurnSetup,
    language: string,
  ) {
    this.model = setup.live ?? setup.rules;
    this.language = setup.request.language ?? language;
  }

  get words(): Words {
    return wordsFor(this.language) ?? en;
  }

  get setting(): Setting {
    return { guide: this.setup.guide, owner: this.setup.owner, words: this.words };
  }

  progress(stage: keyof Words["stages"]): void {
    this.setup.report({ type: "progress", stage, message: this.words.stages[stage] });
  }

  /** Asks the model. If it has nothing usable, the rules model answers and takes over the rest of the turn. */
  async consult<Answer>(ask: (model: Model) => Promise<Answer>): Promise<Answer> {
    try {
      return await ask(this.model);
    } catch (error) {
      this.setup.cancelled?.throwIfAborted();
      if (!(error instanceof Unavailable)) throw error;
      this.giveUpOnModel();
      return ask(this.model);
    }
  }

  giveUpOnModel(): void {
    if (this.setup.request.mode === "live") {
      throw new Problem(
        "unavailable",
        "The model gave no usable answer, and mode is live. Try again, or leave mode out.",
        30,
      );
    }
    this.notices.add("model_unavailable");
    this.model = this.setup.rules;
  }

  async callTools(calls: ToolCall[]): Promise<void> {
    const context = { ...this.setup.context, cite: (page: Omit<Source, "id">) => this.cite(page) };
    const findings = await Promise.all(
      calls.map(async (call) => {
        const started = performance.now();
        const finding = await callTool(this.setup.tools, call, context);
        if (finding.outcome === "unavailable") this.notices.add("search_unavailable");
        this.logStep(finding.name, finding.args, finding.outcome === "ok", started);
        return finding;
      }),
    );
    this.findings.push(...findings);
  }

  logStep(tool: string, args: Step["args"], ok: boolean, started: number): void {
    const step = { tool, args, ok, ms: Math.round(performance.now() - started) };
    this.steps.push(step);
    this.setup.report({ type: "step", step });
  }

  private cite({ title, url }: Omit<Source, "id">): string {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return "";
    const source = this.sources.find((each) => each.url === url) ?? { id: `s${this.sources.length + 1}`, title, url };
    if (!this.sources.includes(source)) this.sources.push(source);
    return `[${source.id}]`;
  }
}
