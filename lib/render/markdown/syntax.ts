import { oneLine, webUrl } from "../plain.js";

// The only place that knows how Markdown is escaped. `text` and the links take plain text, and the rest take what those return.

// People read this raw, so a character is escaped only where it would act.
const MARKUP = new RegExp(
  [
    /[\\`*]|~(?=~)|(?<=~)~/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /<(?! )|&(?=#?\w+;)/,
    // With no target and no definition, brackets are text. Every definition here is of a number.
    /(?<=\])[(:]|\[(?=\s*\d+\s*(\]|$))/,
    // Addresses that a renderer would link by itself.
    /:(?=\/\/)|(?<=\/)\/(?=\S)(?<!:\/\/)|(?<=\bwww)\.|(?<=\S)@/,
    // What starts a block, or ends a heading.
    /^[-+=#>|:]|(?<=^\d+)[.)](?= |$)|(?<= )#(?=#*$)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "giu",
);

/** Every match of `MARKUP` needs one of these, which are far quicker to look for. */
const MAY_ACT = /[\\`*~_<&[\]/@#]|www\.|^[-+=>|:\d]/i;

export function text(plain: string): string {
  const line = oneLine(plain);
  return MAY_ACT.test(line) ? line.replace(MARKUP, "\\$&") : line;
}

/** An escape that `text` has made is matched whole, and left as it is. */
const escapeOnce = (found: string) => (found.length > 1 ? found : `\\${found}`);
const labelOf = (label: string) => text(label).replace(/\\.|[[\]]/g, escapeOnce);
const targetOf = (address: string | null | undefined) =>
  webUrl(address)?.replace(/[`()\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** Just the label, unless the address is on the web. */
export function link(label: string, address: string | null | undefined): string {
  const target = targetOf(address);
  return target ? `[${labelOf(label)}](${target})` : text(label);
}

/** Links whose addresses stand at the end of the document, so that a line can still be read raw. */
export function references() {
  const targets: string[] = [];
  return {
    link(label: string, address: string | null | undefined): string {
      const target = targetOf(address);
      return target ? `[${labelOf(label)}][${targets.indexOf(target) + 1 || targets.push(target)}]` : text(label);
    },
    definitions: () => targets.map((target, position) => `[${position + 1}]: ${target}`).join("\n"),
  };
}
export type References = ReturnType<typeof references>;

export function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function table([header = [], ...rows]: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replace(/\\.|\|/g, escapeOnce)).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

export function section(heading: string, items: string[]): string {
  return items.length > 0 ? `## ${heading}\n\n${list(items)}` : "";
}

/** A section too slight for a heading. */
export function runIn(heading: string, content: string): string {
  return content && `**${heading}:** ${content}`;
}
