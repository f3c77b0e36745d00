import { findLengths, type Length } from "../../../parse/lengths.js";
import { COUNT } from "../../../parse/numbers.js";
import { phrases } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

/** "1 in Pisa, 2 in Florence", "Rome 3, Florence 2", "Tokyo (4 nights), Kyoto (3)". */
const BARE_SPLIT =
  /(?<=\b(?!Day|Ages?|Kids)[A-Z][a-z]{2,} \(?)\d\d?(?=[),.]|$| ->| and [A-Z])|(?<=^|[,:] |and |then )\d\d?(?= (?:in )?[A-Z][a-z]+(?:[,.]|$| and)| in [A-Z])/;

/** Tested on the words around a length, with @ in its place. */
const NOT_A_STAY = phrases`
  @ (ago, later, earlier, ahead, in advance, old, pregnant, from now, notice, left on, validity, (\w+ )?(pass, ticket, visa), by day,
  market, train, bus, life, out\b(?! in)), (?<!for )@ (before, after),
  (per, every, each, once, twice, times, (?<!\b(a, our, my) )first, last, within, valid for, than, hours?, hrs?, things, sights, km, miles) @,
  (leav\w+, going, go, fly\w*, heading, off, travell?ing, (it, trip) is)\b.* in @, (thinking, wanted, planned, originally)\b.*@.*\bbut .*${COUNT} ?(days, nights, weeks?)
`;
/** What makes "a day" a stay, as that of "three meals a day" is not. */
const AS_STAY = phrases`(^, for, plan, plan me, spend, spending, have, got, in, just, only, out, with) ?@, @ (in, at(?! an?\b), around, trip, out)`;

/** Every length of stay in the question, in order. */
export function readLengths(text: Passage): Length[] {
  const isStay = (length: Length) =>
    !NOT_A_STAY.test(text.around(length)) &&
    (/^the /.test(text.words(length))
      ? /\b(for|spend|spending) $/.test(text.before(length))
      : !/^an? (\w+ )?(day|night)$/.test(text.words(length)) || AS_STAY.test(text.around(length)));
  const lengths = findLengths(text.unread).filter(isStay);
  text.claim(...lengths);
  const bare = text.find(BARE_SPLIT, text.raw).filter(({ start }) => text.unread[start] !== "~");
  const isNights = lengths[0]?.isNights ?? false;
  const split = bare[1] || bare.some((figure) => text.before(figure).endsWith("(")) ? bare : [];
  text.claim(...split);
  const figures = split.map((figure) => ({ ...figure, count: Number(figure.text), isNights, isWeak: false }));
  return [...lengths, ...figures].sort((a, b) => a.start - b.start);
}
