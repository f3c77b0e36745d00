/** The free tier admits a call only if its prompt, its schema and its requested maximum together are within this. */
export const ADMISSION_TOKENS = 8000;

const PIECES = /[A-Z]?[a-z]{1,6}|[A-Z]{1,2}|\d{1,3}|[!-~\n]|[^\0-\x7f]/gu;

/** Errs high on ordinary text in any script. A real tokenizer would cost more to load than the rest of the function. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece] of text.matchAll(PIECES)) {
    const code = piece.codePointAt(0) ?? 0;
    // Beyond ASCII: alphabets, then most Asian scripts, then emoji and rare characters.
    tokens += code < 0x80 ? 1 : code < 0x700 ? 0.7 : code >= 0x3000 && code < 0xd800 ? 1.3 : code <= 0xffff ? 2 : 3;
  }
  return Math.ceil(tokens);
}

/** Cuts the middle out of a text that is too long, since a long post has its setting first and its question last. */
export function fitText(text: string, maxTokens: number): string {
  let fitted = text;
  for (let keep = text.length; estimateTokens(fitted) > maxTokens && keep > 0; ) {
    keep = Math.floor(keep * Math.min(0.95, Math.max(0, maxTokens) / estimateTokens(fitted)));
    const half = Math.floor(keep / 2);
    fitted = `${text.slice(0, half)} […] ${text.slice(text.length - half)}`.replace(/\p{Cs}/gu, "");
  }
  return fitted;
}

/** Drops a list's last lines, since a cut through the middle would join one source's words to another's id. */
export function fitLines(text: string, maxTokens: number): string {
  let room = maxTokens;
  const lines = text.split("\n").filter((line) => {
    room -= estimateTokens(line) + 1;
    return room >= 0;
  });
  // Headings alone say nothing.
  return lines.length > 2 ? lines.join("\n") : fitText(text, maxTokens);
}
