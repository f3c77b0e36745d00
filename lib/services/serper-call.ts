import { type HttpClient, retryAfterMs } from "./http.js";

/** How one call to Serper ended. */
export type Reply =
  | { kind: "ok"; json: object }
  | (Failure & {
      /** 0 when there was no response. */
      status: number;
      /** The search may have run, so its credits count as spent. */
      billed: boolean;
    });

type Failure =
  | { kind: "account"; message: string }
  | { kind: "busy"; waitMs: number }
  /** The query is at fault, so sending it again cannot work. */
  | { kind: "refused" }
  /** Such as a wrong address: no query will do better. */
  | { kind: "lasting" }
  | { kind: "passing" };

/** Never rejects. */
export async function postToSerper(
  { undici, dispatcher }: HttpClient,
  { url, key, body }: { url: string; key: string; body: object },
  signal: AbortSignal,
): Promise<Reply> {
  const headers = { "x-api-key": key, "content-type": "application/json" };
  const response = await undici
    .request(url, { method: "POST", headers, body: JSON.stringify(body), dispatcher, signal })
    .catch(() => null);
  if (!response) return { kind: "passing", status: 0, billed: signal.aborted };

  const status = response.statusCode;
  const json = await response.body.json().catch(() => null);
  if (status === 200 && typeof json === "object" && json && !Array.isArray(json)) return { kind: "ok", json };
  return { ...classify(status, json, retryAfterMs(response.headers["retry-after"])), status, billed: status === 200 };
}

function classify(status: number, json: unknown, waitMs: number | null): Failure {
  if (status === 401 || status === 403) return { kind: "account", message: "Serper refused SERPER_API_KEY." };
  if (status === 400 && /not enough credits/i.test(JSON.stringify(json)))
    return { kind: "account", message: "The Serper account has no credits left." };
  if (status === 400) return { kind: "refused" };
  if (status === 429 || (status === 503 && waitMs)) return { kind: "busy", waitMs: waitMs ?? 1000 };
  return { kind: status === 200 || status >= 500 ? "passing" : "lasting" };
}
