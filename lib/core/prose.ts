import type { Source } from "./result.js";

const MARKDOWN_LINK = /!?\[([^\]\n]{0,200})\]\(([^)\s]{0,600})\)/g;
const URL_TEXT = /(?:\b[a-z][a-z+]{1,12}:\/\/|\bwww\.|\bjavascript:|\bmailto:)[^\s<>"]*[^\s<>".,;:!?)]/gi;
const CITATION = / ?[[【(]((?:s\d{1,3}(?:, ?)?){1,6})[\]】)]/g;
/** Marks where an address was taken out. The clause that led to it goes too, unless the address was only an aside. */
const GONE = "\u0000";
const ASIDE_OF_LINK = new RegExp(` ?[(<]${GONE}[)>]|(?<=[.!?\\]]) ${GONE}`, "g");
const SENTENCE = /(?:[^.!?。\n]|[.!?](?=\S))+[.!?。]?/g;

/** A model's words as plain text in which the only links are citations of what a tool returned. */
export function cleanProse(text: string, sources: Source[], maxChars: number): string {
  const sourceAt = (url: string) => sources.find((each) => each.url === url);
  const cited = (url: string) => {
    const source = sourceAt(url);
    return source ? `[${source.id}]` : GONE;
  };
  const known = (id: string) => sources.some((source) => source.id === id);
  return text
    .slice(0, maxChars)
    .replace(MARKDOWN_LINK, (_, label: string, url: string) => (sourceAt(url) ? `${label} ${url}` : label))
    .replace(URL_TEXT, cited)
    .replace(ASIDE_OF_LINK, "")
    .replace(SENTENCE, withoutDanglingClauses)
    .replace(/\n{3,}/g, "\n\n")
    .replace(CITATION, (_, list: string) =>
      list
        .split(/, ?/)
        .filter(known)
        .map((id) => ` [${id}]`)
        .join(""),
    )
    .replace(/\*\*|^#{1,6} /gm, "")
    .replace(/^[*•] /gm, "- ")
    .replace(/\p{Cs}/gu, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** Each turn numbers its sources afresh, so an earlier one's ids would point at the wrong pages. */
export function withoutCitations(text: string): string {
  return text.replace(CITATION, "");
}

function withoutDanglingClauses(sentence: string): string {
  if (!sentence.includes(GONE)) return sentence;
  const [, lead = "", body = "", end = ""] = /^(\s*(?:- )?)(.*?)([.!?。]?)$/s.exec(sentence) ?? [];
  const kept = body.split(/(?=[,;] )/).filter((clause) => !clause.includes(GONE));
  return kept.length ? lead + kept.join("").replace(/^[,;] (\p{L})/u, (_, first) => first.toUpperCase()) + end : "";
}
