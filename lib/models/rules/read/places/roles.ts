import { distinct } from "../../../../core/lists.js";
import { fragment, overlapsAny, phrases } from "../../../../parse/patterns.js";
import { WANTS_IDEAS } from "../intent.js";
import { RELATION } from "../party.js";
import type { Passage } from "../passage.js";
import type { Wants } from "../wants.js";
import { areListed, cueStrength, RETURNS_CAR } from "./cues.js";
import type { Mention } from "./mentions.js";
import type { Named } from "./names.js";

/**
 * A name's part in the question. A `gateway` is where the trip starts, ends or changes planes. `background` is where
 * something else happens, such as a cousin's wedding.
 */
export type Role =
  "destination" | "wanted" | "gateway" | "origin" | "past" | "background" | "avoided" | "lodging" | "none";

export interface Cast extends Mention {
  role: Role;
  /** As `cueStrength`, shared by the names of a list. */
  strength: number;
}

// Each is tested on the words around a name, with @ in its place.
const NAME = fragment`(the )?((north, south, east, west)(ern)? (of )?)?@`;
const NO_PLACE = phrases`
  (my ${RELATION}[,]?, (me, myself) and, named, called, name is, ^(hi[,]? )?i am, (thanks, cheers, regards)[,], air, speak) @,
  in @ (told, says, said), (?<!(in, to, of, and, then, visit, visiting, see) )@ (airlines?, airways, air, style, and (i, me)(?! (am, have, will, would, need, was, do, can)), wants, loves, likes, says, is (coming, joining))
`;
const DENIED = phrases`((?<!(why, if, or) )not( go to, \sgoing( to)?, \ssee, \svisit\w*, \sdo(ing)?, \sin)?, neither, nor, ruled out) ${NAME}`;
const SKIPPED = phrases`@[^.?!]{0,45}?((skip, avoid, leave out, not repeat) (it, that, them), to (go back, return, repeat))`;
const SOLD_OUT = phrases`(?<!(if, in case) (the )?)@( tickets)? (is, are, has, have) (sold, booked) out`;
const GATEWAY = phrases`
  ((fly, flying, flights?, flies) in ?to, (dock, land, arriv, start, begin, end, finish)\w* (in, at, into), (start\w*, begin\w*, loop) from,
  (?<!based )out of, ${RETURNS_CAR}) ${NAME}(?! and (visiting, touring) \d), (fly, flying) ((from )?(\w+ ){1,2})?to ${NAME}(?! for)
`;
const ORIGIN = phrases`
  ((?<!(day ?trips?, excursions?, tours?, hikes?) )from, ex\.?, leaving, departing, (live[sd]?, living, based, grew up, born, student, studying, working( holiday)?, (i, we) (teach, work, run)( \w+){0,3}) (in, near, out of),
  home (from \w+ to, to, in, is), (flight, drive, (?<=\d )hours?) of, (origin, from, home( airport)?)\s?:, (citizen, resident)s? of, (some, any)where (near, close to), never left) ${NAME},
  @ (based, residents?, passports?, citizens?, and (visiting, touring) \d, here\b)
`;
const LODGING = phrases`(stay(ing)?, (hotel, airbnb, hostel, apartment)( is)?, booked) (in, at, near, by) ${NAME}`;
const IN_PASSING = phrases`
  (via, on the way from \w+ to, (connect\w*, chang\w+( planes)?) (in, at, through), (compared, similar, alternatives?, mov(ed, ing), en route, way( home, \sback)?) (to, with), sorry, never, unlike,
  thought (about, of), (?<!(would, i, we) )like, than) ${NAME},
  ((my, a, our)( \w+){1,4} (is (getting, playing), has family, lives, works, went, said, says, suggest\w+, recommend\w+, told, thinks),
  every(one, body) (says, raves, recommends), originally, considered, run out of, since an?, (i, we) (read, heard, wanted), (was, were) (going, meant) to)\b.*@
`;

const OVERLAND = phrases`road ?trip, (day, week) drive from, overland, interrail\w*, backpack\w*, route, stops, stopping, along the way, campervan`;

export function castRoles(text: Passage, mentions: Mention[], wants: Wants, longestStay: number): Cast[] {
  const cast: Cast[] = [];
  for (const [position, mention] of mentions.entries()) {
    const [previous, next] = [cast.at(-1), mentions[position + 1]];
    const follows = previous && areListed(text, previous, mention) ? previous : undefined;
    let role = asEnd(text, mention, roleOf(text, mention, wants), cast);
    if (follows?.role === "origin" && role === "destination" && !/to|then|>/.test(text.between(follows, mention)))
      role = "origin";
    const setsOut = !/none|past|avoided/.test(role) && !/\b(in|to|into) $/.test(text.before(mention));
    if (!follows && next && setsOut && /^ to (the )?$/.test(text.between(mention, next)))
      role = startsTrip(text, mention, next, longestStay) ? "destination" : "origin";
    cast.push({ ...mention, role, strength: Math.max(cueStrength(text, mention), follows?.strength ?? 0) });
  }
  return cast;
}

/** Each once, in order. */
export function placesIn(mentions: Mention[]): Named[] {
  return distinct(mentions, ({ place }) => place.name).map(({ place }) => place);
}

function roleOf(text: Passage, mention: Mention, wants: Wants): Role {
  const around = text.around(mention);
  if (NO_PLACE.test(around)) return "none";
  if (DENIED.test(around) || overlapsAny(mention, wants.avoided)) return "avoided";
  if (text.clauseOf(mention).isPast) return SKIPPED.test(around) || mention.standing === "sight" ? "avoided" : "past";
  if (mention.standing === "sight" && SOLD_OUT.test(around)) return "avoided";
  if (overlapsAny(mention, wants.wanted)) return "wanted";
  if (GATEWAY.test(around)) return "gateway";
  if (
    ORIGIN.test(around) ||
    (/\b(am|are) in @(?! for)/.test(around) && (WANTS_IDEAS.test(text.lower) || /get ?away/.test(text.lower)))
  )
    return "origin";
  if (/^(hotel|hostel|riad) /.test(mention.key) || (LODGING.test(around) && mention.standing !== "major"))
    return "lodging";
  return IN_PASSING.test(around) ? "background" : "destination";
}

/** "Out of Rome" and "leave from Rome" end a trip that has been named, and otherwise give the asker's home. */
function asEnd(text: Passage, mention: Mention, role: Role, earlier: Cast[]): Role {
  const before = text.before(mention);
  const isOnTrip = earlier.some((each) => each.role !== "origin" && each.place.country === mention.place.country);
  const hasArrived = earlier.some((each) => each.role === "gateway");
  if (earlier.some((each) => each.role === "origin" && each.key === mention.key) && before.endsWith("back to "))
    return "origin";
  if (/(?<!in and |based )out of $/.test(before)) return isOnTrip || hasArrived ? role : "origin";
  const isEnd =
    /(?<!way )\b(home|back|out) from $/.test(before) ||
    (hasArrived && (isOnTrip ? /(leav|depart|return)\w* from $/ : /(leave|depart|return) from $/).test(before));
  return role === "origin" && isEnd ? "gateway" : role;
}

/** "Boston to Rome" leaves from home, while "Hanoi to Saigon in two weeks" is the trip itself. */
function startsTrip(text: Passage, from: Mention, to: Mention, days: number): boolean {
  if (/\b(fly|flying|flights?)\b/.test(text.before(from)) || to.place.kind !== "town") return false;
  const isTour = from.place.country === to.place.country && days >= 6;
  return isTour || text.after(to).startsWith(" to ") || OVERLAND.test(text.lower);
}
