import { Problem } from "../../core/problem.js";

export const MAX_BODY_BYTES = 256 * 1024;

const FORM_START = /^[\w.\-[\]%+]{1,60}=/;

/** A body's fields as they were sent. A field that a form repeats is a list. */
export async function readBody(request: Request): Promise<Record<string, unknown>> {
  const type = (request.headers.get("content-type") ?? "text/plain").split(";")[0]?.trim().toLowerCase() ?? "";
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
  if (text.includes("\0")) throw malformed("The body is not UTF-8 text. Save or send it as UTF-8.");
  // A bare `curl -d` labels everything as a form, and a browser skips its preflight for plain text.
  if (text && (isJson || /^(\{|\[\s*[[{"\]])/.test(text))) return fromJson(text);
  return isForm && FORM_START.test(text) ? fromForm(new URLSearchParams(text)) : { question: text };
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
    throw malformed(`${deep.slice(0, 40)} is nested too deeply. Fields are text, numbers or lists of text.`);
  return body as Record<string, unknown>;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    (levels === 0 || Object.values(value).some((each) => isDeeperThan(each, levels - 1)))
  );
}

function fromForm(form: Iterable<[string, unknown]>): Record<string, unknown> {
  const fields = new Map<string, unknown[]>();
  for (const [name, value] of form) {
    if (name.startsWith(" "))
      throw malformed("The form has an & inside a value. Write it as %26, or send the question as text/plain.");
    fields
      .set(name, fields.get(name) ?? [])
      .get(name)
      ?.push(value);
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length === 1 ? values[0] : values]));
}

function malformed(detail: string): Problem {
  return new Problem("malformed_body", detail);
}
