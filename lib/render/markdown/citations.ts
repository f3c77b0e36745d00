import type { Source } from "../../core/result.js";
import { type References, text } from "./syntax.js";

const RUN = /(?: ?\[s\d+\])+/g;

const raised = (number: number) => String(number).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

/** Footnotes, numbered as they are first cited. */
export function citations(sources: Source[]) {
  const cited: Source[] = [];
  const numberOf = (source: Source) => raised(cited.indexOf(source) + 1 || cited.push(source));
  return {
    /** Escapes a text, and turns each "[s1]" into its number. The space keeps that from being read as a power. */
    text: (plain: string) =>
      text(plain).replace(RUN, (run) => {
        const numbers = sources.filter(({ id }) => run.includes(`[${id}]`)).map(numberOf);
        return numbers.length ? ` ${numbers.join(" ")}` : run;
      }),
    /** The sites that were cited, or every source by its title if none was. */
    links: (refs: References) =>
      (cited.length
        ? cited.map((source) => `${numberOf(source)} ${refs.link(siteOf(source), source.url)}`)
        : sources.map(({ title, url }) => refs.link(title, url))
      ).join(" · "),
  };
}
export type Citations = ReturnType<typeof citations>;

function siteOf({ url, title }: Source): string {
  return URL.parse(url)?.hostname.replace(/^www\./, "") || title;
}
