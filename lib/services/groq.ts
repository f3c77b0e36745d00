import { setTimeout as sleep } from "node:timers/promises";
import type { Groq as Sdk } from "groq-sdk";
import * as z from "zod";
import type { Log } from "../core/log.js";
import { Breaker, Unavailable } from "./breaker.js";
import { classify, type Fault } from "./groq-faults.js";
import { type HttpClient, withTimeout } from "./http.js";

export interface GroqOptions {
  key: string;
  baseUrl: string;
  /** For one attempt, to the end of its body. */
  timeoutMs: number;
  http(): Promise<HttpClient>;
  now(): Date;
  log: Log;
}

export interface Prompt {
  system: string;
  user: string;
  /** Null asks for any JSON object. */
  schema: { name: string; schema: object } | null;
  maxTokens: number;
}

export interface Completion {
  content: string;
  promptTokens: number;
  completionTokens: number;
}

const MAX_ATTEMPTS = 3;
const LONG_REST_MS = 300_000;

const completionBody = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().catch("") }) })),
  usage: z
    .object({ prompt_tokens: z.int(), completion_tokens: z.int() })
    .catch({ prompt_tokens: 0, completion_tokens: 0 }),
});

/** Chat completions over a list of models, each tried in turn. */
export class Groq {
  private sdk: Promise<Sdk> | undefined;
  private readonly breakers = new Map<string, Breaker>();
  private readonly account: Breaker;
  /** Until when each model is asked for plain JSON, having refused a schema. */
  private readonly schemaless = new Map<string, number>();

  constructor(private readonly options: GroqOptions) {
    this.account = new Breaker(options.now);
  }

  /** `prompt` is told whether the model takes strict schemas. No wait runs past `msLeft`. */
  async complete(
    models: string[],
    prompt: (strict: boolean) => Prompt,
    signal: AbortSignal,
    msLeft: () => number,
  ): Promise<Completion> {
    const queue = [...models];
    for (let attempts = 0; attempts < Math.max(MAX_ATTEMPTS, models.length) && !signal.aborted; attempts++) {
      const model = await this.nextModel(queue, signal, msLeft());
      if (!model) break;
      const strict = (this.schemaless.get(model) ?? 0) <= this.options.now().getTime();
      const request = prompt(strict);
      try {
        const completion = await withTimeout(this.options.timeoutMs, signal, (limited) =>
          this.post(model, request, limited),
        );
        this.breakerOf(model).succeeded();
        return completion;
      } catch (error) {
        if (signal.aborted) break;
        const fault = classify(error);
        if (fault.kind === "bad_output") return { content: fault.content, promptTokens: 0, completionTokens: 0 };
        this.note(fault, model, (error as { status?: number }).status);
        if (fault.kind === "no_schemas" && strict) queue.unshift(model);
        if (fault.kind === "busy" || fault.kind === "passing") queue.push(model);
      }
    }
    throw new Unavailable("no model answered");
  }

  /** Takes the first model that is ready, or else waits for the soonest if that leaves most of the time for the work. */
  private async nextModel(queue: string[], signal: AbortSignal, msLeft: number): Promise<string | undefined> {
    const waits = queue.map((model) => Math.max(this.account.waitMs(), this.breakerOf(model).waitMs()));
    const waitMs = Math.min(...waits);
    if (waitMs > msLeft / 3) return undefined;
    if (waitMs) await sleep(waitMs, undefined, { signal }).catch(() => undefined);
    return queue.splice(waits.indexOf(waitMs), 1)[0];
  }

  private async post(
    model: string,
    { system, user, schema, maxTokens }: Prompt,
    signal: AbortSignal,
  ): Promise<Completion> {
    // An address that ends in /v1 is an OpenAI-compatible server, such as llama.cpp or Ollama.
    const compatible = this.options.baseUrl.endsWith("/v1");
    const body = {
      model,
      messages: [
        { role: "system", content: system },
        { role: "user", content: user },
      ],
      response_format: schema
        ? { type: "json_schema", json_schema: { ...schema, strict: true } }
        : { type: "json_object" },
      temperature: 0.3,
      [compatible ? "max_tokens" : "max_completion_tokens"]: maxTokens,
      ...(model.includes("gpt-oss") ? { reasoning_effort: "low" } : {}),
    };
    this.sdk ??= this.connect();
    const response = await (await this.sdk).post(compatible ? "/chat/completions" : "/openai/v1/chat/completions", {
      body,
      signal,
    });
    const { choices, usage } = completionBody.parse(response);
    return {
      content: choices[0]?.message.content ?? "",
      promptTokens: usage.prompt_tokens,
      completionTokens: usage.completion_tokens,
    };
  }

  private async connect(): Promise<Sdk> {
    const { key, baseUrl, timeoutMs, http } = this.options;
    const [sdk, { undici, dispatcher }] = await Promise.all([import("groq-sdk"), http()]);
    const fetch = (url: unknown, init: unknown) => undici.fetch(String(url), { ...(init as object), dispatcher });
    // The SDK's own retries sleep through `Retry-After` even when aborted.
    return new sdk.Groq({
      apiKey: key,
      baseURL: baseUrl,
      maxRetries: 0,
      timeout: timeoutMs,
      logLevel: "off",
      fetch: fetch as typeof globalThis.fetch,
    });
  }

  private note(fault: Fault, model: string, status: number | undefined): void {
    const { log, now } = this.options;
    if (fault.kind === "account") {
      log({ level: "error", event: "groq_refused", status, message: fault.message });
      this.account.shut(LONG_REST_MS);
    } else if (fault.kind === "retired") {
      log({
        level: "error",
        event: "model_retired",
        model,
        message: `Groq no longer serves ${model}. Change GROQ_READ_MODELS and GROQ_WRITE_MODELS.`,
      });
      this.breakerOf(model).shut(LONG_REST_MS);
    } else {
      log({ level: "warn", event: "groq_failed", model, status, fault: fault.kind });
      if (fault.kind === "busy") this.breakerOf(model).shut(fault.waitMs);
      if (fault.kind === "passing") this.breakerOf(model).failed();
      if (fault.kind === "no_schemas") this.schemaless.set(model, now().getTime() + LONG_REST_MS);
    }
  }

  private breakerOf(model: string): Breaker {
    const breaker = this.breakers.get(model) ?? new Breaker(this.options.now);
    this.breakers.set(model, breaker);
    return breaker;
  }
}
