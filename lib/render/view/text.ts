import { html } from "hono/html";
import type { Source } from "../../core/result.js";
import { blocksOf, webUrl } from "../plain.js";

export type Markup = ReturnType<typeof html>;

/** Just the content, unless the address is on the web. */
export function link(address: string | null | undefined, content: Markup | string, className = "") {
  const url = webUrl(address);
  if (!url) return content;
  return html`<a class="${className}" href="${url}" target="_blank" rel="noopener noreferrer">${content}</a>`;
}

/** Text in which each `[s1]` that names a source is a link to it. */
export function cited(text: string, sources: Source[]) {
  return text.split(/(\[\w+\])/).map((part) => {
    const source = sources.find(({ id }) => part === `[${id}]`);
    return source ? link(source.url, part, "cite") : part;
  });
}

export function list(items: unknown[], className = "bullets") {
  return items.length > 0 && html`<ul class="${className}">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

function table([header = [], ...rows]: unknown[][]) {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  // One that is wider than a phone scrolls, so the keyboard must reach it.
  return html`<table tabindex="0"><tr>${header.map((cell) => html`<th>${cell}</th>`)}</tr>${body}</table>`;
}

export function prose(message: string, sources: Source[]) {
  const linked = (text: string) => cited(text, sources);
  return blocksOf(message).map((block) => {
    if ("items" in block) return list(block.items.map(linked));
    return "rows" in block ? table(block.rows.map((row) => row.map(linked))) : html`<p>${linked(block.text)}</p>`;
  });
}

export function section(className: string, heading: Markup | string, content: Markup | false) {
  return content && html`<section class="${className}"><h3>${heading}</h3>${content}</section>`;
}
