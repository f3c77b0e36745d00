const REWRITES: [RegExp, string][] = [
  [/<?https?:\/\/\S+|\p{Cf}|[\ufe00-\ufe0f]|\u20e3/gu, ""],
  [/[➡➔➜⇒]|-{1,2}>|=>|(?<=\S) >+ /g, " → "],
  [/ +→ +/g, " → "],
  [/[‘’`´]/g, "'"],
  [/[‐-―−]/g, "-"],
];

/** The text with one kind of apostrophe, dash and arrow, and without links or marks that do not show. */
export function plainTypography(text: string): string {
  return REWRITES.reduce((plain, [from, to]) => plain.replace(from, to), text.normalize("NFKC"));
}
