import { type Context, Hono } from "hono";
import { accepts } from "hono/accepts";
import { bodyLimit } from "hono/body-limit";
import { type AskOptions, ask } from "../agent/agent.js";
import { Problem } from "../core/problem.js";
import { MAX_QUESTION_CHARS } from "../core/request.js";
import { MAX_DAYS } from "../core/trip.js";
import { DOCUMENTS } from "../render/formats.js";
import type { Settings } from "../settings.js";
import type { Wiring } from "../wiring.js";
import { addressOf, checkOrigin, checkToken, clientKey } from "./access.js";
import { Exchange } from "./exchange.js";
import { MAX_BODY_BYTES, readBody } from "./request/body.js";
import { readFields, readFormat } from "./request/fields.js";
import { FORMATS, type Format } from "./request/schema.js";
import { documentResponse, EVENT_STREAM, problemBody, problemResponse } from "./respond.js";

export interface Client {
  /** Of the socket. */
  address?: string;
}

type Env = { Bindings: Client; Variables: { exchange: Exchange } };

const FORMAT_BY_TYPE = new Map<string, string>([
  ...Object.entries(DOCUMENTS).map(([format, { type }]) => [type, format] as const),
  [EVENT_STREAM, "events"],
]);
const PREFLIGHT = {
  "access-control-allow-methods": "GET, POST",
  "access-control-allow-headers": "content-type, authorization",
  "access-control-max-age": "86400",
};

/** Request in, Response out, at whatever path it is mounted. */
export function createHandler(
  settings: Settings,
  wiring: Wiring,
): (request: Request, client?: Client) => Promise<Response> {
  const app = new Hono<Env>();

  app.use(async (c, next) => {
    const exchange = new Exchange(c.req.raw, wiring.parts.log);
    c.set("exchange", exchange);
    await next();
    for (const [name, value] of commonHeaders(c, exchange)) c.res.headers.set(name, value);
  });
  app.use((c, next) => {
    checkOrigin(c.req.raw, settings);
    return next();
  });
  app.options("*", () => new Response(null, { status: 204, headers: PREFLIGHT }));
  app.get("*", (c) => {
    c.var.exchange.succeeded();
    return c.json(describeService(settings, wiring));
  });
  const tooLarge = () =>
    Promise.reject(new Problem("too_large", `The body is over the limit of ${MAX_BODY_BYTES / 1024} KB.`));
  app.post("*", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }), (c) => plan(c, settings, wiring));
  app.all("*", (c) =>
    Promise.reject(new Problem("method_not_allowed", `${c.req.method} is not allowed. Send the question with POST.`)),
  );

  app.onError((error, c) => {
    const { exchange } = c.var;
    const isPage =
      acceptedFormat(c) === "html" || (exchange.format ?? c.req.query("format") ?? exchange.fields.format) === "html";
    return problemResponse(exchange.failed(error), isPage ? exchange.fields : null);
  });
  return async (request, client = {}) => app.fetch(request, client);
}

async function plan(c: Context<Env>, settings: Settings, { parts, clientLimit }: Wiring): Promise<Response> {
  const { exchange } = c.var;
  const caller = { tokenId: checkToken(c.req.raw, settings), address: addressOf(c.req.raw, c.env.address, settings) };
  // The body is read first, so that a refused form still gets back what was typed.
  exchange.fields = await readBody(c.req.raw);
  const waitSeconds = !caller.tokenId && (await clientLimit?.(clientKey(caller.address)));
  if (waitSeconds) {
    throw new Problem(
      "rate_limited",
      `That is over ${settings.requestsPerMinute} requests a minute (RATE_LIMIT_PER_MINUTE). Try again in ${waitSeconds} s.`,
      waitSeconds,
    );
  }

  const {
    request,
    ignored,
    format = queriedFormat(c) ?? acceptedFormat(c),
  } = await readFields(exchange.fields, parts.now());
  exchange.format = format;
  const run = (report?: AskOptions["report"]) =>
    ask(parts, request, { signal: c.req.raw.signal, caller, ignored, report });

  if (format === "events") {
    const { renderEvents } = await import("../render/events.js");
    const events = renderEvents(
      async (report) => {
        const result = await run(report).catch((error) => Promise.reject(exchange.failed(error)));
        exchange.succeeded(result);
        return result;
      },
      (error) => problemBody(error instanceof Problem ? error : exchange.failed(error)),
    );
    return new Response(events, {
      headers: { "content-type": `${EVENT_STREAM}; charset=utf-8`, "x-accel-buffering": "no" },
    });
  }
  const result = await run();
  // A refused export still leaves the browser a plan to give a date to.
  exchange.fields = { ...exchange.fields, format, thread: result.thread, question: "" };
  const response = await documentResponse(result, format, parts.now());
  exchange.succeeded(result);
  return response;
}

function queriedFormat(c: Context<Env>): Format | undefined {
  const typed = c.req.query("format");
  const format = FORMATS.find((each) => each === readFormat(typed ?? ""));
  if (typed && !format) throw new Problem("invalid_request", `format must be one of ${FORMATS.join(", ")}.`);
  return format;
}

function acceptedFormat(c: Context<Env>): Format {
  const type = accepts(c, { header: "Accept", supports: [...FORMAT_BY_TYPE.keys()], default: DOCUMENTS.json.type });
  return FORMAT_BY_TYPE.get(type) as Format;
}

/** A refused origin may read its refusal, which says what to set and holds nothing else. Its preflight gets no such leave. */
function commonHeaders(c: Context<Env>, { id }: Exchange): [string, string][] {
  const origin = c.req.method === "OPTIONS" && c.error ? undefined : c.req.header("origin");
  const cors = origin
    ? {
        "access-control-allow-origin": origin,
        "access-control-expose-headers": "retry-after, x-request-id, content-disposition",
      }
    : {};
  return Object.entries({
    ...cors,
    vary: "Origin, Accept",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-request-id": id,
  });
}

function describeService({ groq, serper }: Settings, { parts }: Wiring) {
  return {
    name: "Tripwright",
    description: 'POST a travel question here, such as {"question": "3 days in Rome"}. /openapi.json has the contract.',
    mode: groq ? "live" : "offline",
    search: Boolean(serper),
    tools: parts.tools.filter((tool) => serper || !tool.needsSearch).map(({ name }) => name),
    formats: FORMATS,
    limits: { questionChars: MAX_QUESTION_CHARS, days: MAX_DAYS, bodyBytes: MAX_BODY_BYTES },
  };
}
