import { fragment, matchesOf } from "./patterns.js";

const UNITS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: Record<string, number> = {
  hundred: 100,
  k: 1e3,
  grand: 1e3,
  thousand: 1e3,
  lakh: 1e5,
  lac: 1e5,
  m: 1e6,
  mil: 1e6,
  million: 1e6,
};

const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`.split(/\s+/);

/** A day of the month in words. */
export const ORDINAL = fragment`((twenty, thirty) )?(${ORDINALS.join("|")}), twentieth, thirtieth`;

const SPELT = fragment`(${TENS.join("|")})( (${UNITS.slice(0, 9).join("|")}))?, ${UNITS.toReversed().join("|")}`;
const SCALE = fragment`(${Object.keys(SCALES).join("|")})s?\b`;

/** A whole number, in figures or words. */
export const COUNT = fragment`\d{1,4}, ${SPELT}`;

/** A sum, with its thousands marked in any of the usual ways: 1,500, 1.500, 1'500, 1 500, 1.5k. */
export const AMOUNT = fragment`
  (\d{1,3}([,.']\d{2,3}){1,4}([.,]\d\d?)?, \d{1,3}(\s\d00){1,2}, \d{1,12}([.,]\d{1,2})?, ${SPELT}, a(?= ${SCALE}))
  (\s?${SCALE})?
`;

/** The value of a `COUNT`, an `ORDINAL` or an `AMOUNT`. */
export function toNumber(text: string): number {
  const [, number = "", scale = ""] =
    /^(.*?) ?(?:(hundred|k|grand|thousand|lakh|lac|m|mil|million)s?)?$/.exec(text) ?? [];
  return (/\d/.test(number) ? fromFigures(number) : fromWords(number)) * (SCALES[scale] ?? 1);
}

/** The values of all the `COUNT`s in a phrase. */
export function countsIn(words: string): number[] {
  return matchesOf(COUNT, words).map(({ text }) => toNumber(text));
}

function fromFigures(text: string): number {
  const [, whole = "", fraction = "0"] = /^(.*?)(?:[.,](\d\d?))?$/.exec(text) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

function fromWords(text: string): number {
  const value = (word: string) => {
    const tens = TENS.indexOf(word.replace(/ieth$/, "y"));
    return tens < 0 ? Math.max(UNITS.indexOf(word), ORDINALS.indexOf(word)) + 1 : (tens + 2) * 10;
  };
  return text.split(/[ -]/).reduce((sum, word) => sum + value(word), 0) || 1;
}
