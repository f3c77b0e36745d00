import { MONTH, WEEKDAY } from "../parse/calendar-words.js";
import { plainTypography } from "../parse/typography.js";
import { withPlainClocks } from "./clock.js";

/** Markdown's link targets and escapes. */
const MARKUP = /\]\([^)\n]*\)|\\/g;
const REWRITES: [RegExp, string][] = [
  // A chat's own stamp and sender.
  [/^\[[\d/., ]*\d:\d\d[^\]\n]{0,16}\] [\p{L} ]{1,20}: /gmu, ""],
  [/<br ?\/?>/g, "; "],
  // JSON's keys.
  [/"\w+": ?/g, " "],
  [/^( *)(?:[•·◦▪●☐□✓*+]|\d\d?[.)])[ \t]+/gm, "$1- "],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}[\]"“”]/gu, ""],
  [/^([- ]+)\t+/gm, "$1 "],
  [/\b(christmas|xmas) eve\b/gi, "24 Dec"],
  [/\b(christmas|xmas) day\b/gi, "25 Dec"],
  [/\btouch(es|ing)? down\b/gi, "land"],
  [/(?<!\d ?|\bI |oon )\b(AM\b|a\.m\.|[Aa]m(?=:))/g, "morning"],
  [/(?<!\d ?|oon )\b(PM\b|p\.m\.|[Pp]m(?=:))/g, "afternoon"],
  [/\bSta\.? (?=\p{Lu})/gu, "Santa "],
  [/(?<![\w.])S\. (?=\p{Lu})/gu, "San "],
  [/\bboxing day\b/gi, "26 Dec"],
  [/\b(new year'?s eve|nye)\b/gi, "31 Dec"],
  [/\bnew year'?s day\b/gi, "1 Jan"],
];
const WHEN = /^(day|date|weekday)s?( ?#)?$/i;
const LABEL = /^(morning|afternoon|evening|night|lunch|dinner)$/i;
const ASIDE = /note|comment|cost|price|budget|hotel|accom|stay|sleep|book|ticket|tip|address|detail/i;
const DAY_CELL = new RegExp(
  `^(d(ay)? ?\\d|${WEEKDAY.source}\\b(?! (walking|market|night))|\\d\\d?(/\\d|[ -]${MONTH.source}))`,
  "i",
);

/** The text with one kind of dash, arrow, bullet and clock, and with a table's rows as lines. */
export function plainLines(pasted: string): string {
  const plain = plainTypography(pasted.replace(MARKUP, ""));
  const text = withPlainClocks(REWRITES.reduce((text, [from, to]) => text.replace(from, to), plain));
  // Only a tab is sure to part cells. Any other mark needs a header to show it, or a border.
  const header = /^(?:[a-z ]+(?: ?\| ?|[,;](?! )))+[a-z ]+$/gim;
  const mark = text
    .match(header)
    ?.find((line) => /\b(day|date|when|time)\b/i.test(line))
    ?.match(/[|,;]/)?.[0];
  const rows = new RegExp(`(?:^(?=\\||.*[\\t${mark ?? ""}]).*\\n?){2,}`, "gm");
  return text.replace(
    rows,
    (table) => `${fromTable(table, mark && mark !== "|" ? new RegExp(`${mark}(?! )`) : /[\t|]/)}\n`,
  );
}

function fromTable(text: string, separator: RegExp): string {
  const rows = text
    .split("\n")
    .filter((row) => /[\p{L}\p{N}]/u.test(row))
    .map((row) => row.split(separator).map((cell) => cell.replaceAll("*", "").trim()));
  const [top = [], ...body] = rows;
  // An empty corner cell is lost when the text is trimmed.
  const header = top.length < (body[0]?.length ?? 0) && DAY_CELL.test(top[1] ?? "") ? ["", ...top] : top;
  const days = header.flatMap((cell, column) => (DAY_CELL.test(cell) ? column : []));
  const isAcross = days.length > 1 && !body.some((row) => row.slice(0, 2).some((cell) => DAY_CELL.test(cell)));
  const lead = (row: string[]) => row.slice(0, days[0]).join(" ");
  if (isAcross)
    return days.flatMap((day) => [header[day], ...body.map((row) => `- ${lead(row)} ${row[day] ?? ""}`)]).join("\n");

  const isTitle = (cell: string) =>
    WHEN.test(cell) || /^(time|start)$/i.test(cell) || (!days.length && LABEL.test(cell));
  const hasHeader = header.some(isTitle);
  const lineOf = (row: string[]) => {
    const cells = row.map((cell, column) => ({ cell, title: (hasHeader && header[column]) || "" }));
    const isWhen = ({ cell, title }: (typeof cells)[number]) => WHEN.test(title) || DAY_CELL.test(cell);
    const when = cells.filter(isWhen).map(({ cell }) => cell.replace(/^\d\d?$/, "Day $&"));
    const rest = cells
      .filter((each) => each.cell && !isWhen(each) && !ASIDE.test(each.title))
      .map(({ cell, title }) => (LABEL.test(title) ? `${title}: ${cell}` : cell));
    return `${when.join(" ")}\n- ${rest.join(" - ")}`;
  };
  return (hasHeader ? body : rows).map(lineOf).join("\n");
}
