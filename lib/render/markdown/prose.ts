import { blocksOf } from "../plain.js";
import type { Citations } from "./citations.js";
import { list, table, text } from "./syntax.js";

/** An item that opens with what it is about, as in "Monti: small hotels", has that in bold. */
export function labelled(item: string, cites: Citations): string {
  const [, label, rest] = /^(\p{L}[^:.[]{0,38}[\p{L}\p{N}]): (.+)/su.exec(item) ?? [];
  return label && rest ? `**${text(label)}**: ${cites.text(rest)}` : cites.text(item);
}

export function proseBlocks(message: string, cites: Citations): string[] {
  return blocksOf(message).map((block) => {
    if ("items" in block) return list(block.items.map((item) => labelled(item, cites)));
    return "rows" in block ? table(block.rows.map((row) => row.map(cites.text))) : cites.text(block.text);
  });
}
