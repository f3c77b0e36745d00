import { DAY_PART } from "../../../parse/calendar-words.js";
import { findLengths } from "../../../parse/lengths.js";
import { COUNT } from "../../../parse/numbers.js";
import { fragment, matching, phrases } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import { BUSY, stretchOf } from "./bookings.js";
import { RELATION } from "./party.js";
import type { Passage } from "./passage.js";
import { type Calendar, daysIn, daysOf } from "./plan-days.js";
import { ADD, dayWith, isNamed, type Loose, type Order, REMOVE, type Request } from "./requests.js";

/** A request that matched a form. */
interface Found {
  place: string;
  want: string;
  town: string | undefined;
  count: number;
  words: string;
  /** Those that it names, or else `[null]`. */
  days: (number | null)[];
  /** The last of them. */
  day: number | null;
  at: string | null;
  request: Request;
  calendar: Calendar;
  text: Passage;
}

const SOME_DAYS = fragment`
  ((another )?${COUNT}, an?, another, a couple( of)?)( (more, extra, additional, less, fewer))? (day, night, week, fortnight)s?
`;
const WHERE = fragment`( (in, to, at, for, from) (?<town>[^@#]+))?`;
const PLACE = fragment`(?<place>[^@#]+?)`;
const WANT = fragment`(?<want>[^@#]+?)`;
const WHEN = fragment`([,]? ((on, to, for, in, into, from, at, and, of) )?(@, #, (the )?${DAY_PART}))*( instead)?$`;
const TRIP = fragment`(it( all)?, everything, (the, our, my) ((whole, entire) )?(trip, dates, plan, holiday, vacation, itinerary, thing))`;
const PART_TIMES = { "09:30": /morning/, "14:00": /afternoon/, "18:00": /evening/ };

/** The first that matches a request is what it asks for. */
const FORMS: [RegExp, (found: Found) => Loose[]][] = [
  [
    phrases`
      ^(undo, revert)\b, ^(go, (put, change, take, switch) (it, that)) back(?! (to (?!(the (previous, last, old, first, original), how, what)), by, an?, \d)),
      ^(i, we) (liked, preferred) (it, the \w+( \w+)?) (better )?(before, as it was), ^(scratch that, never ?mind, keep it( in)?( after all)?)$
    `,
    () => [{ op: "undo" }],
  ],
  [
    phrases`^(yes )?(fix, mend, repair, resolve, sort( out)?)( (it, that, this, them, everything, all, (all )?(the, these, those, any, my) \w+))?( out)?$`,
    () => [{ op: "mend" }],
  ],
  [
    phrases`
      ^((move, shift, push, bring, put) ${TRIP}, postpone, delay, shift)( ${TRIP})?( \w+)?( by)? ${SOME_DAYS},
      ^(?!(add, extend, stay, mov\w+ the)\b)(\w+ ){0,4}${SOME_DAYS} (later, earlier, sooner)$
    `,
    ({ count, words }) => [{ op: "shift", days: /earlier|sooner|bring| up /i.test(words) ? -count : count }],
  ],
  [
    phrases`
      cheaper, less expensive, too (expensive, pricey), (lower, reduce, cut) (the )?(costs?, price, budget)$,
      more affordable, save (some )?money, cost less
    `,
    () => [{ op: "cheaper" }],
  ],
  [
    phrases`^(swap, switch, exchange, flip, trade) @( (and, with, for) @)?( a?round, \sover)?$`,
    ({ days: [day, other] }) => [{ op: "swap_days", day, other }],
  ],
  [
    phrases`
      ^(clear, empty, free up, block( (out, off))?, (do, plan) nothing, nothing( planned)?, no (plans, sights, sightseeing))${WHEN},
      ^(?!(what, is, are)\b)(?=.*(@, ${DAY_PART}))(\w+ , @ ){0,7}((free, empty, clear, off, unplanned)( (day, ${DAY_PART}))?(?<!(is, looks, seems, too, bit) empty), rest day, day of rest)${WHEN}
    `,
    keepFree,
  ],
  [phrases`^${REMOVE} @$`, ({ days }) => days.map((day) => ({ op: "remove_days", day }))],
  [
    phrases`
      ((${REMOVE}, (shorten, cut, reduce)( \w+){0,2} by) , (?=(\w+ ){1,2}(less, fewer, shorter)))${SOME_DAYS}( (less, fewer, shorter))?${WHERE}$
    `,
    ({ count, town }) => [{ op: "remove_days", count, place: town }],
  ],
  [
    phrases`
      (((add, extend( \w+){0,2} by) , (?=\w+ (more, extra, additional) , another , \w+ \w+ (longer, more)))${SOME_DAYS}(?! trip)( (longer, more))?,
      ^(extra day, (stay, spend) (longer, more time)))${WHERE}$
    `,
    ({ count, town }) => [{ op: "add_days", count, place: town }],
  ],
  [
    phrases`
      lighte[rn], ease( \w+)? (up, off, a), less (busy, packed, full, hectic, rushed, intense, tiring, crammed),
      too (busy, packed, full, much, hectic, rushed, tiring, long, many, crammed, heavy)( (on, in) .+)?$, too (much, many \w+) (on, in),
      fewer (things, sights, stops, activities), more (free time, downtime, breaks),
      (?=.*@).*(easier, slower, quieter, relax\w+, chill\w*, easy, light, less)
    `,
    eachDay("lighten"),
  ],
  [
    phrases`
      busier, fuller, too (empty, light, quiet, little, sparse), (looks, is, seems) (a bit )?(empty, thin), ^fill,
      more (things, sights, stops, activities, to do), (add, do, see, fit, pack) (in )?(some(thing)? )?more( in)?${WHEN},
      @ more packed
    `,
    eachDay("fill"),
  ],
  [
    phrases`
      ^(unpin, unblock, unbook, release) ${PLACE}$,
      ^(${REMOVE}, (i, we) (have )?(cancell?ed, no longer have, do not have)) (?<place2>[^@#]+?) (bookings?, reservation, tickets?)( any ?more)?$,
      ^(?<place3>[^@#]+?)( (booking, reservation, tickets?))? ((is, are, was, were, got, ha(s, ve) been) (cancell?ed, off, called off), fell through)$
    `,
    ({ place, calendar }) => {
      const said = nameOf(place);
      const meals = calendar.plan.flatMap(({ stops }) => stops.filter(({ meal, pinned }) => pinned && meal === said));
      const name = (!meals[1] && meals[0]?.name) || said;
      return [dayWith(name, calendar, "busy") ? { op: "unblock", label: name } : { op: "unpin", place: name }];
    },
  ],
  [
    phrases`^(swap( out)?, replace, switch, change, exchange, substitute, trade) ${PLACE}( on @)?( (for, with, by, to(?! [@#])) ${WANT})?( on @)?$`,
    swap,
  ],
  [phrases`^${PLACE}( tickets)? (is, are) (sold out, closed) (on )?@$`, move],
  [phrases`^instead of ${PLACE}([,] ?(can (we, you) )?, \s(?=do, ${ADD}))((do, ${ADD}) )?${WANT}${WHEN}`, swap],
  [phrases`^((do, ${ADD}) )?${WANT} (instead of, rather than, in place of) ${PLACE}${WHEN}`, swap],
  [
    phrases`
      ^(on @[,]? )?((start, begin) (@ , the day )?(with, at) , ((do, see, visit, put, move, go to) )?(?=[^@#]* (first, (before, after) (?!lunch, dinner)\w+, then)\b))
      ${PLACE}( first( thing)?)?( on @)?([,]? (before, after, (and )?then) ${WANT})?${WHEN}
    `,
    reorder,
  ],
  [phrases`^(do, see, visit, put, leave) ${PLACE}( (until, till))? last( on @)?$`, putLast],
  [
    phrases`^(move, shift, push, reschedule, change) ${PLACE}( to (another, a different) day, (?= (\w+ )?(@, #, the ${DAY_PART})))${WHEN}`,
    move,
  ],
  [
    phrases`
      ^(${REMOVE}, (i, we) (do not want( to (see, visit, go to, do))?, have (already )?(seen, done, been to)),
      no(?=.*@, \s(more )?${BUSY})) ${PLACE}${WHEN}, ^(take, leave) (?<place2>[^@#]+?) (out, off)( of @)?$
    `,
    ({ place, day, calendar }) =>
      namesIn(place).map((name) =>
        dayWith(name, calendar, "busy") ? { op: "unblock", label: name } : { op: "remove", place: name, day },
      ),
  ],
  [
    phrases`
      ^(${ADD}, (fit, squeeze, work)(?=.* in\b), (put, do, schedule)(?=.*([@#], in the ${DAY_PART})), ((do, take, make, go on, have, plan) )?(?=(an? )?day ?trip to))
      \s?${PLACE}( in)?${WHEN}
    `,
    ({ place, day, at, calendar }) =>
      namesIn(place).map((name) => ({
        op: (day || at) && dayWith(name, calendar) ? "move" : "add",
        place: name,
        day,
        at,
      })),
  ],
  [phrases`^((spend, stay, have, do, make it, only, just) ){1,2}${SOME_DAYS} in (?<town>[^@#]+?)( instead)?$`, resize],
];
/** These are trip fields, or beyond what an edit can say. */
const NOT_A_SIGHT = phrases`
  ^(it, that, this, them, everything, things, to)\b, ^((the, our, my) )?(whole )?(dates?, start( date)?, budget, pace, hotel, currency, trip, plan,
  destination, order, month, days?, length, flights?, arrival, departure)$, ^(${COUNT}, an?, another) (more )?(people, person, adults?, kids?, child, days?(?! ?trip), nights?, rooms?),
  ^my ${RELATION}, (at, before, after) (lunch, dinner), ^(i, we, you)\b
`;

/** A change to the plan. */
export function readEdit(request: Request, text: Passage, conversation: Conversation): Order | undefined {
  const { words } = request;
  for (const [form, toCommands] of FORMS) {
    const match = new RegExp(form, "i").exec(words);
    if (!match) continue;
    const { place, place2, place3, want = "", town } = match.groups ?? {};
    if (NOT_A_SIGHT.test(place?.toLowerCase() ?? "")) return undefined;
    if (toCommands === resize && !daysIn(town ?? "", conversation).length) return undefined;
    const at = request.hours.at(-1)?.from ?? matching(PART_TIMES, text.words(request))[0] ?? null;
    const count = findLengths(words.toLowerCase().replace("another", "a"))[0]?.count ?? 1;
    const found = { place: place ?? place2 ?? place3 ?? "", want, town, count, words, at, request, text };
    const commands = (calendar: Calendar) => {
      const named = request.days.map((name) => daysOf(name, calendar));
      if (named.some(({ length }) => !length)) return [];
      const days = named.length ? named.flat() : [null];
      return toCommands({ ...found, days, day: days.at(-1) ?? null, calendar });
    };
    return { request, commands };
  }
  return undefined;
}

function eachDay(op: string) {
  return ({ days, day, words, calendar }: Found): Loose[] => {
    const inTown = day ? [] : daysIn(words, calendar);
    return (inTown.length ? inTown : days).map((day) => ({ op, day }));
  };
}

function keepFree({ days, at, request, text }: Found): Loose[] {
  if (!at) return days.map((day) => ({ op: "clear", day }));
  const [from, to] = stretchOf(request, text);
  return days.map((day) => ({ op: "block", day, from, to, label: text.says.freeTime }));
}

function move({ place, day, at, words }: Found): Loose[] {
  return [{ op: "move", place: nameOf(place), ...(!/sold out|closed/.test(words) && { day, at }) }];
}

function swap({ place, want, day }: Found): Loose[] {
  return [
    { op: "swap", place: nameOf(place), want: nameOf(want).replace(/^\w+thing( else| different)?$/, "") || null, day },
  ];
}

function reorder({ place, want, words, day, calendar }: Found): Loose[] {
  const places = (words.includes(` after ${want}`) ? [want, place] : [place, want]).flatMap(namesIn);
  return [{ op: "order", places, day: day ?? places.map((name) => dayWith(name, calendar)).findLast(Boolean) }];
}

function putLast({ place, day: named, calendar }: Found): Loose[] {
  const name = nameOf(place);
  const day = named ?? dayWith(name, calendar);
  const others =
    calendar.plan[(day ?? 0) - 1]?.stops.filter((stop) => stop.kind === "visit" && !isNamed(stop, name)) ?? [];
  return [{ op: "order", day, places: [...others.map(({ id }) => id), name] }];
}

function resize({ town = "", count, calendar }: Found): Loose[] {
  const more = count - daysIn(town, calendar).length;
  return [{ op: more > 0 ? "add_days" : "remove_days", count: Math.abs(more), place: town }];
}

function namesIn(list: string): string[] {
  return list ? list.split(/,? (?:and then|and|then) |, (?:then )?/).map(nameOf) : [];
}

function nameOf(words: string): string {
  return words.replace(/^(the|our|my|some|more|(an? )?(visit|trip|day ?trip) to( the)?) | (instead|day ?trip)$/gi, "");
}
