type Part = RegExp | string;

/**
 * A regular expression written as a list. A comma and a space part alternatives, a space also matches a hyphen,
 * and only named groups capture. It may match inside a word, so that it can be a part of a longer pattern.
 */
export function fragment(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  const last = template.raw.length - 1;
  const literals = template.raw.map((literal, position) =>
    literal
      .replace(position === 0 ? /^\n\s*/ : /^$/, "")
      .replace(position === last ? /\n\s*$/ : /^$/, "")
      .replace(/,\s+/g, "|")
      .replace(/\n\s*/g, "")
      .replaceAll(" ", "[ -]")
      .replace(/(?<!\\)\((?!\?)/g, "(?:"),
  );
  const sources = parts.map((part) => (typeof part === "string" ? part : part.source));
  return new RegExp(`(?:${String.raw({ raw: literals }, ...sources)})`);
}

const WORD_EDGE = String.raw`(?!\B\w)`;

/** A `fragment` that matches whole words only. */
export function phrases(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  return new RegExp(WORD_EDGE + fragment(template, ...parts).source + WORD_EDGE);
}

/** The keys of a table whose patterns match, in the table's order. */
export function matching<Key extends string>(table: Record<Key, RegExp>, text: string): Key[] {
  return (Object.keys(table) as Key[]).filter((key) => table[key].test(text));
}
