import { MONTH } from "../../../../parse/calendar-words.js";
import { phrases } from "../../../../parse/patterns.js";
import { WANTS_IDEAS } from "../intent.js";
import type { Passage } from "../passage.js";
import { areListed, CHOSE, isDeclared, STAY, TRIP } from "./cues.js";
import type { Cast } from "./roles.js";

/** The lead in support that settles which trip is meant. */
const CLEAR_LEAD = 2;

const COMES_NEXT = phrases`
  (then, after(wards, \sthat), also, plus, add, followed by, on to, as well as, finally, (first, next, last) (stop, is),
  (train, bus, ferry, drive, over, down, up) to, (end, finish, start)\w* (with, in))[,]?( \w+){0,5} $
`;

/** Another's affair, a story of the past, or the journey there. */
const ASIDE = phrases`
  (^\W*((my, our, his, her) (?!(\w+ )?(${TRIP}, flight, first, last))\w+, he, she, they, every(one, body))\b(?![^@]*\b(i, me, we, us, wants?, wanted, fancies)\b),
  (was, were)(?! (think, plann, hop, look)ing), had, got(?! an?\b, \s\d, \sto), went, took, did, sold, since, not afford, after an? (\w+ ){1,2}in(?= @),
  (i, we, he, she, they, my \w+, ^\W*)( have)? ?(?!need, book, decid, promis, want, switch, ${CHOSE})\w{3,}ed)\b.*@,
  (an?, my, our) (\w+ ){1,2}(?<!(${STAY}, ${TRIP}, time) )in @,
  @ (was, were, fell through, for work, on (the, our, my) way(?! (to, from)), is (not, too), (\w+ly )?(?!need, plann, includ, book)\w{3,}ed (us, me))
`;
const DATED = phrases`${MONTH}, plan, itinerary, route`;

/** The trips that a message's destinations form, the likeliest first. It gives several only when none clearly leads. */
export function likeliestTrips(text: Passage, mentions: Cast[], hasDays: (mention: Cast) => boolean): Cast[][] {
  const isAside = (mention: Cast) =>
    /\p{Lu}\p{Ll}+ of $/u.test(text.raw.slice(1, mention.start).slice(-20)) ||
    (mention.role !== "wanted" && ASIDE.test(text.around(mention)));
  const isTied = (first: Cast, second: Cast) => {
    const [from, to] = [first.place, second.place];
    if (from.name === to.name || areListed(text, first, second)) return true;

    if (isAside(first) !== isAside(second) || isDeclared(text, second)) return false;
    const isOneCountry = !from.country || !to.country || from.country === to.country;
    const isPeer = second.strength > 0 && first.strength >= second.strength && !text.before(second).endsWith(" in ");
    return (
      (isOneCountry && (from.kind !== "town" || to.kind !== "town" || isPeer)) ||
      (!text.isPost && text.clauseOf(first) === text.clauseOf(second) && first.strength * second.strength > 0) ||
      /gateway|wanted/.test(second.role) ||
      (hasDays(first) && hasDays(second)) ||
      COMES_NEXT.test(text.lower.slice(Math.max(0, second.start - 50), second.start))
    );
  };
  const supportFor = (mention: Cast) => {
    const { start, end } = text.clauseOf(mention);
    const words = text.unread.slice(start, Math.max(end, Math.min(text.sentenceOf(mention).end, mention.end + 12)));
    return (
      2 * Number(mention.strength === 2) +
      2 * Number(!text.isPost && text.words(text.clauseOf(mention)).endsWith("?")) +
      Number(words.includes("~") || DATED.test(words)) +
      3 * (isAside(mention) ? -1 : Number(isDeclared(text, mention)))
    );
  };

  // Whatever else a post names, its trip is the one that it opens with.
  const opening = mentions.filter((each) => each.end <= text.opening.end && !isAside(each));
  let trips: Cast[][] = [];
  for (const mention of text.isPost && opening.length ? opening : mentions) {
    const tied = trips.filter((trip) => trip.some((earlier) => isTied(earlier, mention)));
    const joined = mentions.filter((each) => each === mention || tied.flat().includes(each));
    trips = [...trips.filter((trip) => !tied.includes(trip)), joined];
  }
  const supportOf = (trip: Cast[]) => Math.max(...trip.map(supportFor));
  const most = Math.max(...trips.map(supportOf));
  // A request for ideas needs no destination, so there a place that is merely mentioned is not one.
  if (WANTS_IDEAS.test(text.lower) && !(text.isPost && opening.length) && most < Number(!text.isTerse)) return [];
  return trips
    .filter((trip) => most - supportOf(trip) < CLEAR_LEAD)
    .sort((a, b) => supportOf(b) - supportOf(a))
    .map((trip) => withoutContainers(text, trip));
}

export function contains({ place: whole }: Cast, { place: part }: Cast): boolean {
  if (whole.kind === "town" || whole.name === part.name) return false;
  if (whole.kind === "country") return part.country === whole.country;
  // Some regions hold parts of countries, and not whole ones.
  if (!whole.country && !/Alps|Andes|Borneo|Himalayas|Lapland|Patagonia|Sahara/.test(whole.name))
    return part.country !== null;
  return part.kind === "town" && (part.ids.some((id) => whole.ids.includes(id)) || part.within === whole.name);
}

/**
 * "Italy: Rome and Florence" is the two cities, but "Italy, flying into Rome" is the country. So is "Italy" with towns
 * that a later sentence only remarks on.
 */
function withoutContainers(text: Passage, trip: Cast[]): Cast[] {
  const yields = (whole: Cast) => {
    const isStay = (part: Cast) =>
      part.role === "destination" &&
      (part.start < text.sentenceOf(whole).end ||
        (!text.isPost && !/^ (is|are|looks?|sounds?) /.test(text.after(part))));
    const parts = trip.filter((part) => contains(whole, part) && isStay(part));
    return parts.length > Number(whole.strength === 2 && parts[0]?.start !== whole.end + 2);
  };
  return trip.filter((each) => !yields(each) && !trip.some((whole) => contains(whole, each) && !yields(whole)));
}
