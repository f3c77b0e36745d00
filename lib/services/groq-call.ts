import type { Groq as Sdk } from "groq-sdk";
import * as z from "zod";
import { MAX_RESPONSE_BYTES } from "./http.js";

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

export interface Connection {
  key: string;
  baseUrl: string;
  /** For one attempt, to the end of its body. */
  timeoutMs: number;
}

const completionBody = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().catch("") }) })),
  usage: z
    .object({ prompt_tokens: z.int(), completion_tokens: z.int() })
    .catch({ prompt_tokens: 0, completion_tokens: 0 }),
});

export async function loadSdk({ key, baseUrl, timeoutMs }: Connection): Promise<Sdk> {
  const sdk = await import("groq-sdk");
  return new sdk.Groq({
    apiKey: key,
    baseURL: baseUrl,
    // The SDK's own retries sleep through `Retry-After` even when aborted.
    maxRetries: 0,
    // Ours comes first, since the SDK's ends at the response's headers.
    timeout: Math.ceil(2 * timeoutMs),
    logLevel: "off",
    fetch: cappedFetch,
  });
}

/** Node's own fetch is loaded already, which saves a cold start the whole of undici, but it has no limit on a body's size. */
async function cappedFetch(...request: Parameters<typeof fetch>): Promise<Response> {
  const { body, status, headers } = await fetch(...request);
  let bytes = 0;
  const cap = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_RESPONSE_BYTES) throw new RangeError("The response is too large");
      stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(cap), { status, headers });
}

export async function postToGroq(
  sdk: Sdk,
  model: string,
  { system, user, schema, maxTokens }: Prompt,
  signal: AbortSignal,
): Promise<Completion> {
  // An address that ends in /v1 is an OpenAI-compatible server, such as llama.cpp or Ollama.
  const compatible = sdk.baseURL.endsWith("/v1");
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
  const response = await sdk.post(compatible ? "/chat/completions" : "/openai/v1/chat/completions", { body, signal });
  const { choices, usage } = completionBody.parse(response);
  return {
    content: choices[0]?.message.content ?? "",
    promptTokens: usage.prompt_tokens,
    completionTokens: usage.completion_tokens,
  };
}
