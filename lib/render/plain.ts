import { stripVTControlCharacters } from "node:util";

/** Codes that steer a terminal, reverse the text around them, or are illegal in XML. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Anything but Latin text with single spaces between its words. Most lines have none, and need no cleaning. */
const UNUSUAL = /[^ -~\u00a1-\u024f\u2010-\u2027\u20ac]|^ | $| {2}/;

export function oneLine(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return stripVTControlCharacters(text)
    .replace(/[^\S\u00a0\u202f]+/g, " ")
    .replace(UNPRINTABLE, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** The address in its encoded form, or null unless it is on the web. */
export function webUrl(address: string | null | undefined): string | null {
  const url = URL.parse(address ?? "");
  return url?.protocol === "https:" || url?.protocol === "http:" ? url.href : null;
}

export type Block = { text: string } | { items: string[] } | { rows: string[][] };

/** It has two cells or more. */
const TABLE_ROW = /^\|[^|]*\|[^|]/;
const TABLE_RULE = /^\|[-:| ]*-[-:| ]*$/;

/** A message as paragraphs, lists and tables. A table's first row is its header, and every row is as wide as the widest. */
export function blocksOf(message: string): Block[] {
  const blocks: Block[] = [];
  const lines = message.split("\n").map(oneLine);
  for (const [position, line] of lines.entries()) {
    if (!line || (TABLE_RULE.test(line) && TABLE_ROW.test(lines[position - 1] ?? ""))) continue;
    const last = blocks.at(-1);
    const isRow = (offset: number) => TABLE_ROW.test(lines[position + offset] ?? "");
    if (line.startsWith("- ")) {
      if (last && "items" in last) last.items.push(line.slice(2));
      else blocks.push({ items: [line.slice(2)] });
    } else if (isRow(0) && isRow(-1) && last && "rows" in last) last.rows.push(cellsOf(line));
    else blocks.push(isRow(0) && isRow(1) ? { rows: [cellsOf(line)] } : { text: line });
  }
  return blocks.map((block) => ("rows" in block ? { rows: squared(block.rows) } : block));
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());
}

function squared(rows: string[][]): string[][] {
  const length = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length }, (_, column) => row[column] ?? ""));
}

/** Calendar and map apps guess whether a field is HTML, so no escape is safe there: nothing may look like a tag. */
export function withoutTags(text: string): string {
  return oneLine(text).replace(/<(?=[a-z/!?])([^<>]*)(>?)/gi, (_, tag, end) => `‹${tag}${end && "›"}`);
}
