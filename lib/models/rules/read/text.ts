import { fold } from "../../../core/text.js";
import { type Clause, type Span, sentenceAround, splitClauses } from "./clauses.js";
import { tidy } from "./tidy.js";

export interface Match extends Span {
  text: string;
  groups: Record<string, string | undefined>;
}

/** With these bounds the work stays linear in the question's length, however often a phrase repeats. */
const MAX_MATCHES = 40;
const CONTEXT_CHARACTERS = 70;

/** A question being read. Its three forms have the same length, so that a span means the same in each. */
export class Text {
  readonly raw: string;
  /** Without capitals or accents. */
  readonly lower: string;
  /** What no rule has claimed yet. Past trips are blank from the start. */
  unread: string;
  readonly clauses: Clause[];
  /** How anything ambiguous was read. */
  readonly assumptions: string[] = [];
  /** What makes the trip impossible to plan, though not to ask about. */
  faults: string[] = [];

  constructor(question: string) {
    this.raw = tidy(question);
    this.lower = this.raw.replace(/[A-Z]+|[\u00c0-\u024f\u1e00-\u1eff]/g, (letters) => {
      const plain = fold(letters);
      return plain.length === letters.length ? plain : letters;
    });
    this.clauses = splitClauses(this.lower);
    this.unread = this.clauses
      .map(({ start, end, isPast }) => (isPast ? "~".repeat(end - start) : this.lower.slice(start, end)))
      .join("");
  }

  find(pattern: RegExp, within = this.unread): Match[] {
    const matches: Match[] = [];
    for (const { 0: text, index, groups = {} } of within.matchAll(new RegExp(pattern, "g"))) {
      if (matches.push({ text, groups, start: index, end: index + text.length }) === MAX_MATCHES) break;
    }
    return matches;
  }

  /** Finds, and hides what it finds from later rules. */
  take(pattern: RegExp, accept: (match: Match) => boolean = () => true): Match[] {
    const matches = this.find(pattern).filter(accept);
    for (const match of matches) this.claim(match);
    return matches;
  }

  claim({ start, end }: Span): void {
    this.unread = this.unread.slice(0, start) + "~".repeat(end - start) + this.unread.slice(end);
  }

  typed({ start, end }: Span): string {
    return this.raw.slice(start, end);
  }

  clauseOf({ start }: Span): Clause {
    return this.clauses.find((clause) => start < clause.end) ?? { start, end: start, isPast: false };
  }

  sentenceOf(span: Span): Span {
    return sentenceAround(this.lower, this.clauses, span);
  }

  /** The words of its clause that lead up to a span. */
  before(span: Span): string {
    return this.lower.slice(Math.max(this.clauseOf(span).start, span.start - CONTEXT_CHARACTERS), span.start);
  }

  after({ end }: Span): string {
    return this.lower.slice(end, end + CONTEXT_CHARACTERS);
  }

  between(first: Span, second: Span): string {
    return this.lower.slice(first.end, Math.min(second.start, first.end + CONTEXT_CHARACTERS));
  }
}
