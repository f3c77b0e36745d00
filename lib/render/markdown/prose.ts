import type { Source } from "../../core/result.js";
import { blocksOf } from "../plain.js";
import { list, type References, table, text } from "./syntax.js";

const CITATIONS = /((?: ?\[s\d+\])+)/;

/** Text in which each run of citations, such as "[s1] [s2]", is a bracket of links named for their sites. A source is linked only once. */
export function cited(plain: string, sources: Source[], refs: References): string {
  const parts = text(plain).split(CITATIONS);
  return parts
    .map((part, position) => {
      if (position % 2 === 0) return part;
      const links = sources
        .filter(({ id, url }) => part.includes(`[${id}]`) && !refs.has(url))
        .map(({ id, url }) => refs.link(URL.parse(url)?.hostname.replace(/^www\./, "") || id, url));
      return links.length ? ` (${links.join(", ")})` : "";
    })
    .join("")
    .trimStart();
}

/** An item that opens with what it is about, as in "Monti: small hotels", has that in bold. */
export function labelled(item: string, sources: Source[], refs: References): string {
  const [, label, rest] = /^(\p{L}[^:.[]{0,38}[\p{L}\p{N}]): (.+)/su.exec(item) ?? [];
  return label && rest ? `**${text(label)}**: ${cited(rest, sources, refs)}` : cited(item, sources, refs);
}

export function proseBlocks(message: string, sources: Source[], refs: References): string[] {
  return blocksOf(message).map((block) => {
    if ("items" in block) return list(block.items.map((item) => labelled(item, sources, refs)));
    if ("rows" in block) return table(block.rows.map((row) => row.map((cell) => cited(cell, sources, refs))));
    return cited(block.text, sources, refs);
  });
}
