import { retryAfterMs } from "./http.js";

/** What a failed call means for the next one. */
export type Fault =
  /** The model ran but broke the format. What it wrote may still be usable. */
  | { kind: "bad_output"; content: string }
  | { kind: "account"; message: string }
  | { kind: "retired" }
  | { kind: "no_schemas" }
  | { kind: "busy"; waitMs: number }
  /** Sending the same again cannot work. */
  | { kind: "refused" }
  | { kind: "passing" };

interface ApiError {
  status?: number;
  headers?: Headers;
  error?: { error?: { code?: unknown; message?: unknown; param?: unknown; failed_generation?: unknown } };
}

export function classify(thrown: unknown): Fault {
  const { status, headers, error } = thrown as ApiError;
  const { code, message, param, failed_generation: generation } = error?.error ?? {};
  const content = typeof generation === "string" ? generation : "";

  if (code === "json_validate_failed" || code === "tool_use_failed") return { kind: "bad_output", content };
  if (code === "model_not_found" || code === "model_decommissioned") return { kind: "retired" };
  if (code === "blocked_api_access")
    return { kind: "account", message: "Groq has blocked the account at its spend cap." };
  if (status === 401) return { kind: "account", message: "Groq refused GROQ_API_KEY." };
  const waitMs = retryAfterMs(headers?.get("retry-after"));
  if (status === 429 || (status === 503 && waitMs)) return { kind: "busy", waitMs: waitMs ?? 2000 };
  if (status === 400 && (param === "response_format" || /json_schema|response.format/i.test(String(message))))
    return { kind: "no_schemas" };
  return status && status >= 400 && status < 498 && status !== 408 && status !== 422
    ? { kind: "refused" }
    : { kind: "passing" };
}
