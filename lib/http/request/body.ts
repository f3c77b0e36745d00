import { Problem } from "../../core/problem.js";
import { clip } from "../../core/text.js";

export const MAX_BODY_BYTES = 256 * 1024;

/** Far more than any form has. It keeps the search for misspelt names cheap. */
const MAX_FIELDS = 200;
const FORM_START = /^[\w.\-[\]%+]{1,60}=/;

/** A body's fields as they were sent. A field that a form repeats is a list. */
export async function readBody(request: Request): Promise<Record<string, unknown>> {
  const fields = await readByType(request);
  if (Object.keys(fields).length > MAX_FIELDS) throw malformed(`The body has over ${MAX_FIELDS} fields.`);
  return fields;
}

async function readByType(request: Request): Promise<Record<string, unknown>> {
  const type = (request.headers.get("content-type") || "text/plain").split(";")[0]?.trim().toLowerCase() ?? "";
  if (type === "multipart/form-data") {
    return fromForm(
      await request.formData().catch(() => Promise.reject(malformed("The multipart form cannot be read."))),
    );
  }
  const isJson = /^application\/(.+\+)?json$/.test(type);
  const isForm = type === "application/x-www-form-urlencoded";
  if (!isJson && !isForm && type !== "text/plain") {
    throw new Problem("unsupported_media_type", "Content-Type must be application/json, a form, or text/plain.");
  }

  const text = (await request.text()).trim();
  if (text.includes("\0")) throw malformed("The body has NUL bytes, as UTF-16 does. Save or send it as UTF-8.");
  // A bare `curl -d` labels everything as a form, and a browser skips its preflight for plain text.
  if (text && (isJson || /^('?\{|\[\s*[[{"\]])/.test(text))) return fromJson(text);
  return isForm && FORM_START.test(text) ? fromQuery(text) : { question: text };
}

function fromJson(text: string): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw malformed(
      `The body is not valid JSON${position ? ` at character ${position}` : ""}. Check its quotes, commas and braces.`,
    );
  }
  if (typeof body !== "object" || !body || Array.isArray(body))
    throw malformed('The JSON body must be an object, such as {"question": "3 days in Rome"}.');
  const [deep] = Object.entries(body).find(([, value]) => isDeeperThan(value, 4)) ?? [];
  if (deep !== undefined)
    throw malformed(`${clip(deep, 40)} is nested too deeply. Fields are text, numbers or lists of text.`);
  return body as Record<string, unknown>;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    (levels === 0 || Object.values(value).some((each) => isDeeperThan(each, levels - 1)))
  );
}

function fromQuery(text: string): Record<string, unknown> {
  // A form gives every field an `=`, so `question=a B&B in Bath` was typed by hand and would lose its end.
  if (text.split("&").some((part) => part.startsWith(" ") || (part && !part.includes("="))))
    throw malformed("The form has an & inside a value. Write it as %26, or send the question as text/plain.");
  return fromForm(new URLSearchParams(text));
}

function fromForm(form: Iterable<[string, string | File]>): Record<string, unknown> {
  const fields = new Map<string, Set<string | File>>();
  for (const [name, value] of form) {
    // A file input that is left alone sends an empty file.
    if (typeof value === "string" || value.size) fields.set(name, (fields.get(name) ?? new Set()).add(value));
  }
  return Object.fromEntries(
    [...fields].map(([name, [first, ...more]]) => [name, more.length ? [first, ...more] : first]),
  );
}

function malformed(detail: string): Problem {
  return new Problem("malformed_body", detail);
}
