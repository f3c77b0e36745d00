import { MAX_TRAVELLERS } from "../../../core/trip.js";
import { MONTH } from "../../../parse/calendar-words.js";
import { COUNT, countsIn, toNumber } from "../../../parse/numbers.js";
import { fragment, type Match, phrases } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import type { Passage } from "./passage.js";

const PARTNER = fragment`
  wife, husband, hubby, partner, spouse, (girl, boy)friend, gf, bf, fiancee?, other half, missus
`;
const MINOR = fragment`kid(do)?s?, child(ren)?, toddlers?, bab(y, ies), infants?, teen(ager)?s?, little ones?, grandkids?`;
const CHILD = fragment`
  ${MINOR}, (grand)?(son, daughter)s?, grandchild(ren)?, boys?, girls?, twins, nephews?, nieces?, (year, yr, month) olds?, yo
`;
export const RELATION = fragment`
  ${PARTNER}, ${CHILD}, \w+ in law, in laws, mum, mom, mother, dad, father,
  (grand)?parents, grand(ma, pa, mother, father, dad), gran(ny)?, nan, sisters?, sis, brothers?, bro, siblings?,
  cousins?, aunt, uncle, (girl)?friends?, (flat, house, room, class, work, team)?mates?, budd(y, ies), bestie, colleagues?, coworkers?, family
`;
const ADULTS = fragment`
  adults?, grown ups, seniors?, retirees, pensioners, students, couples, guys, lads, ladies, women, men, backpackers,
  foodies, hikers, teachers, nurses, tourists
`;
const DESCRIBED = fragment`
  ((?!(adults?, and, with, of, in, for, to, days?, nights?, weeks?)\b)[a-z]+ , \d\d? ?(years?, yrs?, months?) old ,
  \d\d? ?yo ){0,2}?
`;

const TOTAL = phrases`
  (?!one )${COUNT} of us, with the ${COUNT} of them, (?<!(my, our) )(father, mother, dad, mum, mom)( and)? (son, daughter)(?![,]? and),
  (family, group, party, team) of ${COUNT}, ${COUNT} ?(people, persons?, ppl, pax, travell?ers, guests),
  (guests, travell?ers, people, pax, party( size)?, group size)\s?[:=] ?${COUNT}(?! ${ADULTS}),
  (we, there) (are, will be)( now)? ${COUNT}(?=[,.!;], $, \s(now, in total, and we, going))
`;
/** Not the days in "Vienna for 2 days, then Budapest for 3", where the first length is already blanked. */
const FOR_COUNT = phrases`
  for (?<!for ~[^.]{0,60} (then, and) (?!(a, an, the, it, plan, budget)\b)\w+( \w+)? for )${COUNT}(?=[,.!?;](?!\d), $, \s(~, in, to, on, with, from, and we, please, under, at, next, this,
  budget, total))
`;
const MEMBER = phrases`
  ((?<owner>my, our, his, her, their, the) )?((?<count>${COUNT}, an?)(\s, (?<=\d)(?!\d))(?! ?(years?, yrs?, months?, yo)\b))?
  ((?<=\b(my, our, his, her, their, the, an?, ${COUNT}) )${DESCRIBED})?(\d\d? ?)?(?<who>${ADULTS}, ${RELATION})(?!')
`;
const JOINS_BEFORE = phrases`
  (with, and, plus, me[,]?, myself[,]?, taking, take, bringing, bring, \+, surprise( for)?, treat(ing)?, ${RELATION}[,]) ?$
`;
const JOINS_AFTER = phrases`^(,? [\w\s()]{1,25})? (and, \+) (i, me, myself), ^( from \w+)? (is, are) (coming, joining)`;
const GIVES_ADVICE = phrases`^ (from \w+ )?(who )?(keeps, told, said, recommend\w+, suggest\w+, lives, moved, went, was, can not come)`;
const TAKES_THEM = phrases`(take, taking, bring, bringing, treat, surprise) (her, him, them)`;
const ASKER_BEFORE = phrases`(with, (me, i, myself)([,], \sand, \s\+)) $`;
const ONE_ADULT = phrases`(me, myself) (and, \+), single (mum, mom, dad, parent)`;
const PAIRS = phrases`(grand)?parents, twins, in laws`;
const SOLO = phrases`
  solo, alone, (by, just, only) (my, her, him)self, on (my, her, his) own, (just, only) me(?! and),
  single travell?er, party of one
`;
const COUPLE = phrases`
  couple(?! (of, days, weeks, nights, hours, more, things)), honeymoon\w*, a pair of (?!shoes), (my, our) ${PARTNER}'s (birthday, \d0th),
  both of us, just us two, anniversary, newlyweds, babymoon
`;

const NAMED_COMPANION = /(?:^|[.!?] )\p{Lu}\p{Ll}+ and I (?!am|was)|\b[Mm]e and \p{Lu}\p{Ll}+ (?!and)/u;
const ROOMS = phrases`${COUNT} (\w+ )?(bed)?rooms?`;

const USUAL_AGES: Record<string, number> = { baby: 0, infant: 0, toddler: 2 };
const AGE_LIST = fragment`${COUNT}(([,] ?, [,]? and , /)${COUNT}\b(?! ?(days?, nights?, weeks?, adults, rooms?, ${MONTH}))){0,5}`;
const AGES_AFTER = fragment`^[,]? ?(\(, \(?age[ds]? , who are )(?=\d\d?\D+\d)${AGE_LIST}`;
const CHILD_AGES = phrases`
  (?<each>${AGE_LIST})-? ?((?<unit>years?, yrs?, months?) olds?, yo, y/o),
  (?<=${CHILD}([,]? ?\(, [,]? (\(?aged?, \(?ages, who (is, are), is, are, of) , [,] (?=\d\d?( and \d, [,] \d, [,.], $))))(?<listed>${AGE_LIST})
`;
const YOUNG = phrases`
  (?<!(no, without, without the, adult, grown up) )(${MINOR}, stroller, pram, pushchair,
  family (friendly, trip, holiday, vacation, of), (1[0-5], \d) ?((years?, yrs?) olds?, yo), months? old)(?! free)
`;

/** Who travels, as far as the message lets them be counted. */
export function readParty(text: Passage, { trip, plan }: Conversation) {
  const children = text.has(YOUNG);
  const [rooms = 0] = countsIn(text.take(ROOMS)[0]?.text ?? "");
  const members = text.find(MEMBER).filter((member) => travelsToo(text, member));
  const given = text.has(phrases`${CHILD}, \dyo`) ? agesOf(text) : [];
  const childAges = given.length ? given : members.flatMap(({ groups }) => USUAL_AGES[groups.who ?? ""] ?? []);
  const minors = members.filter(({ groups }) => MINOR.test(groups.who ?? ""));
  const childCount = Math.max(sizesOf(text, minors) || 0, childAges.length) || null;
  const adults = members.find(({ groups }) => groups.count && /^(adult|grown)/.test(groups.who ?? ""))?.groups.count;
  const isUncounted = !members.length && !children && !plan.length && !trip.travellers && !trip.adults;
  const [we] = isUncounted ? text.find(phrases`we, our`) : [];
  const stated = countAll(text, members);
  if (we && !stated) text.assumptions.push(text.says.assumedTwo);
  const counted = stated ?? (we ? 2 : null);
  text.note(...members);
  return {
    travellers: counted && childCount && counted <= childCount ? null : counted,
    adults: adults && childCount ? toNumber(adults) : null,
    childCount: childCount && Math.min(childCount, MAX_TRAVELLERS - 1),
    childAges,
    rooms: Math.min(rooms, MAX_TRAVELLERS) || null,
    children,
  };
}

function agesOf(text: Passage): number[] {
  const ages = text.find(CHILD_AGES).flatMap((match) => {
    text.note(match);
    const { listed, each = "", unit = "" } = match.groups;
    return countsIn(listed ?? each).map((age) => (unit.startsWith("m") ? Math.floor(age / 12) : age));
  });
  // A post comes back to "the 7 year old".
  return (text.isPost ? [...new Set(ages)] : ages).filter((age) => age < 18).slice(0, 12);
}

function countAll(text: Passage, members: Match[]): number | null {
  const [first] = members;
  const [total] = text.take(TOTAL);
  if (total) return (countsIn(total.text)[0] ?? 2) + Number(total.text.endsWith("them"));
  if (!first) return countWithoutMembers(text);
  const beside = adultsBeside(text, first, members);
  const size = sizesOf(text, members);
  // Someone who turns up later in a post may be one of those counted already, or not be coming at all.
  const together = members.filter(({ start }) => start < text.sentenceOf(first).end);
  const mayHoldAsker = members.some(
    (each) => each.groups.count && !each.groups.owner && (each === first ? beside > 0 : ADULTS.test(each.text)),
  );
  return text.isPost && (mayHoldAsker || size !== sizesOf(text, together)) ? null : size + beside || null;
}

function countWithoutMembers(text: Passage): number | null {
  const [count] = countsIn(text.take(FOR_COUNT)[0]?.text ?? "");
  if (count && count < 30) return count;
  if (text.has(SOLO)) return 1;
  return text.has(COUPLE) || NAMED_COMPANION.test(text.raw) ? 2 : null;
}

function travelsToo(text: Passage, member: Match): boolean {
  const { owner, count, who = "" } = member.groups;
  const [before, after] = [text.before(member), text.after(member)];
  if (/\b(visit(ing)?|see|meet(ing)?|stay(ing)? with|without|no|becoming) $/.test(before)) return false;

  const opensClause = before.endsWith(", and ") && /^ [a-z]+(s|ed)\b/.test(after);
  if (opensClause || GIVES_ADVICE.test(after)) return false;
  if (owner && TAKES_THEM.test(text.unread)) return true;
  if ((count && !/^an?$/.test(count)) || (owner && PARTNER.test(who) && /\b(we|us|our)\b/.test(text.lower)))
    return true;
  return JOINS_BEFORE.test(before) || JOINS_AFTER.test(after) || phrases`^[,] ${RELATION}`.test(after);
}

function sizesOf(text: Passage, members: Match[]): number {
  const sizes = new Map<string, number>();
  for (const member of members) {
    const who = member.groups.who ?? "";
    const key = /old|yo/.test(who) ? member.text : who;
    if (!sizes.get(key)) sizes.set(key, sizeOf(text, member));
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** NaN for a plural that gives no number. */
function sizeOf(text: Passage, member: Match): number {
  const { count, who = "" } = member.groups;
  if (count) return toNumber(count) * (who === "couples" ? 2 : 1);
  if (PAIRS.test(who)) return 2;
  if (!/[^iu]s$|children|men$|family/.test(who)) return 1;
  return countsIn(AGES_AFTER.exec(text.after(member))?.[0] ?? "").length || Number.NaN;
}

/** The asker, and any partner, when the members that the question lists leave them out. */
function adultsBeside(text: Passage, first: Match, members: Match[]): number {
  const has = (kind: RegExp) => members.some(({ groups }) => kind.exec(groups.who ?? "")?.[0] === groups.who);
  const isOwnedBy = (owner: string) => members.some(({ groups }) => groups.owner === owner);
  const isAskerApart = ASKER_BEFORE.test(text.before(first)) || JOINS_AFTER.test(text.after(first));
  if (has(PARTNER)) return 1;
  if (has(ADULTS)) return Number(isAskerApart && !/\bwith $/.test(text.before(first)));
  if (ONE_ADULT.test(text.unread)) return 1;
  if (COUPLE.test(text.unread) || isOwnedBy("our")) return 2;
  if (isOwnedBy("my")) return 1;
  const areAllChildren = members.every(({ text: who }) => CHILD.test(who) && !/girl(s|friend)|boy(s|friend)/.test(who));
  return areAllChildren ? Number.NaN : Number(isAskerApart);
}
