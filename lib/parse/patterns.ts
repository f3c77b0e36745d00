import { memo } from "../core/memo.js";

type Part = RegExp | string;

/**
 * A regular expression written as a list. A comma and a space part alternatives, a space also matches a hyphen,
 * and only named groups capture. It may match inside a word, so that it can be a part of a longer pattern.
 */
export function fragment(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  return new RegExp(sourceOf(template, parts));
}

function sourceOf(template: TemplateStringsArray, parts: Part[]): string {
  const last = template.raw.length - 1;
  const literals = template.raw.map((literal, position) =>
    (position === last ? literal.replace(/\n\s*$/, "") : literal)
      .replace(/,\s+/g, "|")
      .replace(/\n\s*/g, "")
      .replaceAll(" ", "[ -]")
      .replace(/\((?!\?)(?<!\\\()/g, "(?:"),
  );
  const sources = parts.map((part) => (typeof part === "string" ? part : part.source));
  return `(?:${String.raw({ raw: literals }, ...sources)})`;
}

const WORD_EDGE = String.raw`(?!\B\w)`;

/** A `fragment` that matches whole words only. */
export function phrases(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  return new RegExp(WORD_EDGE + sourceOf(template, parts) + WORD_EDGE);
}

/** The keys of a table whose patterns match, in the table's order. */
export function matching<Key extends string>(table: Record<Key, RegExp>, text: string): Key[] {
  return (Object.keys(table) as Key[]).filter((key) => table[key].test(text));
}

export interface Span {
  start: number;
  end: number;
}

export interface Match extends Span {
  text: string;
  groups: Record<string, string | undefined>;
}

/** With this bound the work stays linear in a text's length, however often a phrase repeats. */
const MAX_MATCHES = 40;

const everywhere = memo((pattern: RegExp) => new RegExp(pattern, "g"));

export function matchesOf(pattern: RegExp, words: string): Match[] {
  const matches: Match[] = [];
  // Most patterns match nothing, and `matchAll` copies its pattern each time.
  if (words.search(everywhere(pattern)) < 0) return matches;
  for (const { 0: text, index, groups = {} } of words.matchAll(everywhere(pattern))) {
    if (matches.push({ text, groups, start: index, end: index + text.length }) === MAX_MATCHES) break;
  }
  return matches;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export const overlapsAny = (span: Span, others: Span[]) => others.some((other) => overlaps(span, other));

/** The spans that none of the others overlaps. */
export function outside<Item extends Span>(spans: Item[], others: Span[]): Item[] {
  return spans.filter((span) => !overlapsAny(span, others));
}
