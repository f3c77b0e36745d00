import { fragment, type Match, phrases, type Span } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

interface Wanted extends Span {
  /** "Must see" makes any phrase a must-see; "would like to see" only a name. */
  isFirm: boolean;
}

/** Where the question names what to see and what to leave out. */
export interface Wants {
  wanted: Wanted[];
  avoided: Span[];
}

const SEE = fragment`see, visit, do, include, go to, get to, hit, climb, hike, tour, fit in, check out`;
const MUST_BEFORE = phrases`
  must (${SEE}, have)s?( (is, are))?:?, musts?:, (have, has, got, needs?) to (see, visit, include, fit in, hit), gotta ${SEE},
  (hate, sad, gutted, heartbroken, a shame) to miss, (not, refuse to, not want to) (miss, skip, (leave, (come, go) home) without( seeing)?)( is)?:?,
  (non negotiables?, priorit(y, ies), bucket list)( (is, are), :), (make, be) sure (to, you, we, i) ${SEE}, insists? on, hearts? set on
`;
const WISH_BEFORE = phrases`
  (do, kids, children, she, he) wants?(?! to), (want(s, ed)?, like, love, hop(e, ing), keen, wish, dying) to (definitely )?(see, visit, include, hit, climb, hike, tour, fit in),
  includ(e, es, ing), incl\.?, definitely( ${SEE})?, (with, and, plus) an? (day ?trip, visit, trip, day) to, tickets (for, to), day ?trip to
`;
const MUST_AFTER = phrases`
  ((is, are) )?((both, all, absolutely, definitely) )?(an? (absolute )?must( (see, do))?(?! (include, have, be, visit)),
  must (see, do)s(?!\s?(:, in, are)), musts(?!:), can not be missed, non negotiable, compulsory, mandatory, for sure, (obviously, of course)(?=[.,!], $)),
  (is, are) (essential, required, a definite, not optional, the (whole, main) reason, (top of, (high )?on) (the, my, our) (bucket )?list,
  the one (absolute )?must, the (one , main , only )?(two, three, ones, things?, place) (i, we, he, she, they)), (has, have, needs?) to (be (in, on, included, part), happen)
`;
const AVOID_BEFORE = phrases`
  no(?! (need, more than, less, later, earlier)), skip(ping)?(?! the (line, queue)), avoid(ing)?:?, exclud(e, ing):?,
  except( for)?, without, minus, cut out, less, fewer, leave out, leaving out, (anything, anywhere, everything) but,
  but not, besides, get beyond, apart from, other than, that (is, are) not, instead of, rather than, hates?, dislikes?, (sick, tired) of, (stay, keep)( me, \sus)? away from, not bother with, steer clear of,
  (can not, not) stand, (?<=[,(] ?)not(?= [a-z]+[,.)]), (not, nor) (really, that, very, too, much,
  particularly)? ?(into, interested in, keen on, (a )?(big |huge )?fans? of, big on, fussed about, bothered (about,
  with), like(?= (?!to )), enjoy, include, care (much )?(for, about), (?<=(i, we) do not )do, need to (see, visit), want( to (see, visit, do,
  go to, deal with))?(?! to)), no (interest in, need (for, to (see, visit, include))),
  neither of us (wants to deal with, likes, enjoys, cares (for, about), wants, is (into, keen on)), zero( interest in)?
`;
const AVOID_AFTER = phrases`
  (is, are) (out(?=[.,;!], $), off the (list, table), boring, overrated, a no, not for (me, us), of no interest), (does, do) not (interest,
  appeal)
`;
const AVOID_AROUND = phrases`(?<=leave )[a-z][^,.;!?]{1,30}?(?= (out, off)\b), (?<=not (a |really |big )?)[a-z]+(?= (person, people, fans?)\b)`;
/** Words at which a phrase has ended. */
const BOUNDARY = phrases`
  [.,;:!?\n()~"], \s-\s, (in, on, at, for, from, with, to, as, if, by, so, but, because, since, while, when, which,
  that, this, though, please, thanks, i, we, you, it, they, he, she, is, are, was, has, have, will, would, can, must,
  need, want, love, like, prefer, only, just, too, also, either, obviously, again, no, not, skip, avoid, plan,
  itinerary, budget, during, before, after, about, over, then, what, how, make, give, keep, include, lots, more, mostly,
  absolutely, completely, entirely, altogether, at all, stay, maybe, ideally, there, here, instead, tho, (some, any)where)(?![\w'-])
`;

const SEPARATOR = /^(?:,? (?:and|or|nor|plus) |, ?| ?[/+] ?)/;
const LEADING = fragment`
  ^([\s:"], (the, an?, any, some, all, more, many, much, too, those, my, our, both, also, definitely, going to, visiting,
  seeing, doing)\s)+
`;
/** What follows "no" or "without" in an idiom, or has a field of its own. */
const NOT_AN_EXCLUSION = phrases`
  ^(wait, idea, clue, interest, decisions?, choice, doubt, plans?, budget, rush\w*, hurry, cars?, rental, kids, children, problems?, limits?,
  preferences?, one, longer, matter, experience, (fixed, set, exact, specific, particular, real) \w+, dates?, worries, dietary, restrictions, visa, way,
  sure, time, money, luck, go, be, being, (feel, spend, miss)\w*, getting, having, breaking, it, them, that, those, these, meat, pork, gluten, dairy,
  nuts, fish, morning, early, licen[cs]e, yet, us, me, than, busy, packed, mobility, issues?, air ?(fares?, tickets), bookings?, thank,
  (\w+days?, anything, driv(e, ing), (\w+ )?(schedule, itinerary, pace), walking, flights, accommodation, hotels?)$)
`;
const MAX_ITEMS = 8;
const MAX_ITEM_WORDS = 6;

export function readWants(text: Passage): Wants {
  const leading = (cue: RegExp, isFirm: boolean) =>
    text.find(cue).flatMap((match) => itemsAfter(text, match.end, true).map((item) => ({ ...item, isFirm })));
  // "We would not skip it", and another's advice: "they told me to skip Toronto, but".
  const isMeant = (cue: Match) =>
    !/\b(not|never|refuse to|(told|tells?|said|says?) (me |us )?to) (want to |leave |(go|come) home )?$/.test(
      text.before(cue),
    );
  const avoided = [
    ...text
      .find(AVOID_BEFORE)
      .filter(isMeant)
      .flatMap((cue) => itemsAfter(text, cue.end, /^(skip|avoid|exclud|hate|dislike)/.test(cue.text))),
    ...text.find(AVOID_AFTER).flatMap((cue) => itemsBefore(text, cue)),
    ...text.find(AVOID_AROUND).flatMap(({ start, end }) => itemAt(text, start, end) ?? []),
  ].filter((item) => !NOT_AN_EXCLUSION.test(text.words(item)));
  const wanted = [
    ...leading(MUST_BEFORE, true),
    ...text.find(MUST_AFTER).flatMap((match) => itemsBefore(text, match)),
    ...leading(WISH_BEFORE, false),
  ].filter((item) => !avoided.some(({ start }) => start === item.start));
  for (const cue of [MUST_BEFORE, MUST_AFTER, AVOID_BEFORE, AVOID_AFTER]) text.has(cue);
  return { wanted, avoided };
}

/** The list that starts at a position. After "no", a comma goes on only in a list that ends with "or". */
export function itemsAfter(text: Passage, position: number, crossesCommas: boolean, limit?: number): Span[] {
  const items: Span[] = [];
  let sure = 0;
  for (let item = itemAt(text, position, limit); item && items.length < MAX_ITEMS; ) {
    const joint = text.between(items.at(-1) ?? item, item);
    const isName = text.isCapital(item) || text.lower[position - 1] === ":";
    const isListed = joint.includes(",") ? crossesCommas && isName : sure === items.length;
    items.push(item);
    if (isListed || (crossesCommas ? /\b(and|n?or)\b/ : /\bn?or\b/).test(joint)) sure = items.length;
    const separator: string | undefined = SEPARATOR.exec(text.after(item))?.[0];
    item = separator ? itemAt(text, item.end + separator.length, limit) : undefined;
  }
  return items.slice(0, sure);
}

function itemAt(text: Passage, position: number, limit = position + 100): Span | undefined {
  const start = position + (LEADING.exec(text.unread.slice(position, limit))?.[0].length ?? 0);
  const words =
    unpointed(text, start, limit)
      .split(BOUNDARY, 1)[0]
      ?.split(/ (?:and|or|nor|plus) |[/+]/, 1)[0]
      ?.trimEnd() ?? "";
  return /\p{L}./u.test(words) && words.split(" ").length <= MAX_ITEM_WORDS
    ? { start, end: start + words.length }
    : undefined;
}

const unpointed = (text: Passage, start: number, end: number) =>
  text.unread.slice(start, end).replace(/\b(st|mt)\./g, "$1 ");

/** The list that ends at a cue such as "is a must". */
function itemsBefore(text: Passage, cue: Span): Wanted[] {
  const from = Math.max(text.clauseOf(cue).start, cue.start - 80);
  const lead = unpointed(text, from, cue.start).replace(/ (at|by|for|on) (the )?\w+ ?$/, "");
  const boundary = text.find(BOUNDARY, lead).at(-1);
  // In "he is anime mad and the museum is essential", the words up to "and" belong to the first verb.
  const object = /^(is|are|was|ha(s|ve)|love|like) .*? and /.exec(lead.slice(boundary?.start))?.[0];
  const start = from + (object ? (boundary?.start ?? 0) + object.length : (boundary?.end ?? 0));
  return itemsAfter(text, start, false, cue.start).map((item) => ({ ...item, isFirm: true }));
}
