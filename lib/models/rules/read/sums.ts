import type { Span } from "./clauses.js";
import { AMOUNT, toNumber } from "./numbers.js";
import { fragment, phrases } from "./patterns.js";
import type { Text } from "./text.js";

export interface Sum extends Span {
  amount: number;
  /** Those that its sign or word can mean, likeliest first. Empty for a bare number. */
  currencies: string[];
}

/** Longer names come first, since the first that matches is taken. */
const NAMES: [RegExp, string][] = [
  [fragment`(us, american) ?(dollars?, \$)`, "USD"],
  [fragment`(australian, aussie, aus) dollars?, au?\$`, "AUD"],
  [fragment`canadian( dollars?)?, ca?\$`, "CAD"],
  [fragment`(new zealand, nz) ?(dollars?, \$)`, "NZD"],
  [fragment`singapore dollars?, sg?\$`, "SGD"],
  [fragment`(hong kong, hk) ?(dollars?, \$)`, "HKD"],
  [fragment`(taiwan, nt) ?(dollars?, \$)`, "TWD"],
  [fragment`(brazilian )?(reais, reals), brazilian real, r\$`, "BRL"],
  [fragment`dollars?, bucks, \$`, "USD"],
  [fragment`euros?, €`, "EUR"],
  [fragment`egyptian pounds?`, "EGP"],
  [fragment`(british )?pounds?( sterling)?, sterling, quid, £`, "GBP"],
  [fragment`(japanese )?yen`, "JPY"],
  [fragment`(chinese )?yuan, rmb, renminbi`, "CNY"],
  [fragment`¥`, "JPY CNY"],
  [fragment`sri lankan rupees?`, "LKR"],
  [fragment`(indian )?rupees?, rs\.?, ₹`, "INR"],
  [fragment`(swiss )?francs?`, "CHF"],
  [fragment`mexican pesos?`, "MXN"],
  [fragment`colombian pesos?`, "COP"],
  [fragment`argentin\w+ pesos?`, "ARS"],
  [fragment`chilean pesos?`, "CLP"],
  [fragment`philippine pesos?, ₱`, "PHP"],
  [fragment`pesos?`, "MXN COP ARS CLP PHP DOP UYU CUP"],
  [fragment`czech (crowns?, koruna), korun[ay]?`, "CZK"],
  [fragment`danish kroner?`, "DKK"],
  [fragment`norwegian kroner?`, "NOK"],
  [fragment`icelandic kron(a, ur)`, "ISK"],
  [fragment`swedish kron(a, or)`, "SEK"],
  [fragment`kron(a, or, er, e, ur), crowns, kr`, "SEK NOK DKK ISK CZK"],
  [fragment`moroccan dirhams?`, "MAD"],
  [fragment`(uae )?dirhams?`, "AED MAD"],
  [fragment`(thai )?baht, ฿`, "THB"],
  [fragment`(vietnamese )?dong, ₫`, "VND"],
  [fragment`(korean )?won, ₩`, "KRW"],
  [fragment`(indonesian )?rupiahs?`, "IDR"],
  [fragment`(malaysian )?ringgits?, rm`, "MYR"],
  [fragment`(turkish )?liras?, ₺`, "TRY"],
  [fragment`(polish )?zlot(ys?, ies)`, "PLN"],
  [fragment`(hungarian )?forints?`, "HUF"],
  [fragment`(south african )?rands?, ^r$`, "ZAR"],
  [fragment`(peruvian )?soles`, "PEN"],
  [fragment`shekels?, ₪`, "ILS"],
  [fragment`ro?ubles?, ₽`, "RUB"],
  [fragment`riyals?`, "SAR QAR"],
  [fragment`dinars?`, "JOD TND RSD KWD BHD"],
  [fragment`shillings?`, "KES TZS UGX"],
];

/** Codes that are also words, and so count only in capitals. */
const WORD_CODES = /^(all|try|top|cup|pen|mad|bob|gel|sos|mop|rub|cop|ron|bam|mga|std)$/;
const CODES = Intl.supportedValuesOf("currency").join("|").toLowerCase();
export const CURRENCY = fragment`${NAMES.map(([name]) => name.source).join("|")}, ${CODES}`;
export const CURRENCY_NAME = phrases`${CURRENCY}`;
const WHOLE_NAMES = NAMES.map(([name, codes]) => [new RegExp(`^${name.source}$`), codes.split(" ")] as const);

/** Spares most questions the cost of compiling the patterns below. */
const MAY_HOLD_SUM =
  /\d\d|\d ?[km]\b|\p{Sc}|hundred|thousand|grand|la[kc]|mil|ty\b|teen\b|euro|dollar|pound|bucks|quid|usd|eur|gbp/u;
const RANGE_START = fragment`(${AMOUNT}\s?(-, to)\s?[$€£]?)?`;
const SIGN_FIRST = phrases`
  (?<![\d.,]\s?(?=[€$£]\s))(?<sign>${CURRENCY}, r(?=\d+[\s,]?\d{3}))\s?\$?(?=\d)${RANGE_START}
  (?<amount>${AMOUNT})(\s?(?<code>${CODES})\b)?
  (?!\s?(days?, nights?, weeks?, people, adults)\b)
`;
const SIGN_LAST = phrases`${RANGE_START}(?<amount>${AMOUNT})\s?(?<sign>${CURRENCY})(?!\d)`;
const BARE = phrases`
  (?<=(budget, spend, afford)( (is, of, about, around, roughly, max, up to, only,
  to)){0,3}:?\s?)${RANGE_START}(?<amount>${AMOUNT})(?! ?(~, days?, nights?, weeks?, hours?, months?, people, adults,
  full, more, or, star, to \d, -?\d)),
  (?<amount2>${AMOUNT})(?= (total )?(budget, to spend, all in, in total, (a, per) (day, person), pp, each)\b),
  (?<amount3>\d\d?(\.\d)? ?(k, grand, lakhs?))(?! (run, steps, walk, race))
`;

/** Every sum of money in the question, in order. Of a range, the upper end. */
export function readSums(text: Text): Sum[] {
  if (!MAY_HOLD_SUM.test(text.unread)) return [];
  const named = [SIGN_FIRST, SIGN_LAST].flatMap((pattern) =>
    text.take(pattern, (match) => currenciesOf(match.groups.sign ?? "", text.typed(match)).length > 0),
  );
  const bare = text.take(BARE, ({ text: figure }) => /\d\d|k|grand|lakh|thousand|hundred/.test(figure));
  return [...named, ...bare]
    .map((match) => {
      const { amount, amount2, amount3 = "", sign = "", code = "" } = match.groups;
      const [byCode, bySign] = [currenciesOf(code, text.typed(match)), currenciesOf(sign, text.typed(match))];
      return {
        start: match.start,
        end: match.end,
        amount: toNumber(amount ?? amount2 ?? amount3),
        currencies: [byCode, bySign, /la(kh|c)/.test(match.text) ? ["INR"] : []].find((codes) => codes.length) ?? [],
      };
    })
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => a.start - b.start);
}

export function currenciesOf(name: string, typed: string): string[] {
  const named = WHOLE_NAMES.find(([pattern]) => pattern.test(name));
  if (named) return [...named[1]];
  const code = name.toUpperCase();
  return name && (!WORD_CODES.test(name) || (typed.includes(code) && !/\bALL\b/.test(typed))) ? [code] : [];
}

/** The destination's currency if the name can mean it, as "pesos" does in Chile. */
export function likeliest(currencies: string[], local: string | undefined): string | undefined {
  return currencies.find((currency) => currency === local) ?? currencies[0];
}
