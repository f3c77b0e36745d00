import { instantOf, utcOffsetMinutes } from "../core/calendar.js";
import { toMinutes, toTime } from "../core/clock.js";
import type { LocalMode } from "../core/destination.js";
import type { Trip } from "../core/trip.js";
import type { Guide } from "../guide/guide.js";
import { legBetween } from "../places/travel.js";
import type { Day } from "./days.js";
import type { Names } from "./names.js";
import type { Item } from "./phrase.js";

// What Tripwright's own Markdown says beyond its stops.

const TIMED_STOP = /^- \d\d:\d\d-\d\d:\d\d /m;
const END = /^\p{L}[^\n\d]{1,40}((?:[01]\d|2[0-3]):[0-5]\d)[^\n(]{1,6}\(([^\n()]{3,80})\)/mu;
/** A ride this short covers what others would walk. */
const SHORT_RIDE = /\(((\d|10) min\.? by taxi|1[01] min\.? by car)[,)]/i;

/** Without the outline, which repeats the days, and the links whose addresses stand at the end. */
export function withoutAids(pasted: string): string {
  if (!/^- \d\d:\d\d–\d\d:\d\d \*\*/m.test(pasted)) return pasted;
  return pasted.replace(/^\|.*\n| \(\[[^\]\n]*\]\[\d+\]\)(?<=^## .*)|(?<=\])\[\d+\]|^\[\d+\]: \S+$/gm, "");
}

export function isOwn(days: Day[]): boolean {
  return days.some(({ rank, text }) => rank === 2 && /^- \d\d:\d\d-\d\d:\d\d \*\*/m.test(text));
}

/** A day's heading and its entries, without its base, its legs or an idea for a free day. */
export function entriesOf(text: string): string {
  const isEntry = (line: string) =>
    TIMED_STOP.test(line) || (line.startsWith("- ") && !/\d (min|h|Std)\b.*\)\s*$/i.test(line));
  return text
    .replace(/\n#.*/s, "")
    .split("\n")
    .filter((line, position) => !position || isEntry(line))
    .map((line) => line.replace(/\*\* \(.*/, "**"))
    .join("\n");
}

/** "You arrive at 13:00 (Fiumicino)" stands before every stop, and "You leave at" after them all. */
export function endsOf(text: string): Partial<Trip> {
  const parts = text.split(/^- \d\d:\d\d-.*/m);
  const [arrival, departure] = [parts[0], parts.at(-1)].map((part) => END.exec(part ?? ""));
  return {
    ...(arrival && { arrivalTime: arrival[1], arriveAt: arrival[2] }),
    ...(departure && { departureTime: departure[1], leaveFrom: departure[2] }),
  };
}

/** A family, from its searches for rooms and flights, which read the same in every language. */
export function partyOf(pasted: string): Partial<Trip> {
  const [, adults, ages] = /group_adults=([1-9])&\S*?((?:&age=(?:1[0-7]|\d)){1,9})\b/.exec(pasted) ?? [];
  if (!ages) return /\+\d\+child/.test(pasted) ? { children: true } : {};
  const childAges = ages.split("&age=").slice(1).map(Number);
  const party = { adults: Number(adults), childCount: childAges.length };
  return { ...party, childAges, children: true, travellers: party.adults + party.childCount };
}

/** Whether it drives where others would take a day trip's train or a taxi, or from town to town with no taxi in them. */
export function hasCar(moves: Item[], days: Day[], names: Names): boolean {
  const byRail = names.towns.flatMap(({ id, name: town }) =>
    (names.guide.destination(id)?.dayTrips ?? []).flatMap(({ name, mode }) =>
      mode === "car" ? [] : { title: ` · ${name},`, out: `**Drive from ${town} to ${name}**` },
    ),
  );
  if (days.some(({ text }) => byRail.some(({ title, out }) => text.includes(title) && text.includes(out)))) return true;
  // A day trip may leave the car behind.
  const legs = days.flatMap(({ text }) => (/^.*, from /.test(text) ? [] : (text.match(/min\.? by \w+[,)]/gi) ?? [])));
  const ways = [...moves.map(({ words }) => words), ...legs].join();
  if (/\btaxi\b/i.test(ways)) return false;
  const count = (pattern: RegExp) => moves.filter(({ words }) => pattern.test(words)).length;
  const rides = count(/\b(train|bus|coach)\b/i);
  const drivesOn = rides ? count(/\bdriv/i) > rides : /\bdriv|by car/i.test(ways);
  return drivesOn || daysWhere("taxi", days, names).some((text) => / by car[,)]/.test(text));
}

/** Whether it rides where others would walk, or takes taxis where they would take the metro. */
export function isSlow(days: Day[], names: Names): boolean {
  const takesTaxis = daysWhere("transit", days, names).some((text) => / by taxi[,)]/.test(text));
  return takesTaxis || days.some(({ text }) => SHORT_RIDE.test(text) || ridesAWalk(text, names));
}

/** Whether a day rides between two sights that others would walk between. */
function ridesAWalk(text: string, { guide, towns }: Names): boolean {
  const places = towns.flatMap(({ id }) => guide.destination(id)?.places ?? []);
  const stops = [...text.matchAll(/^- \d\d:\d\d-\d\d:\d\d \*\*(.+?)\*\*(.*)/gm)].map(([, name, leg = ""]) => ({
    place: places.find((place) => place.name === name),
    isRidden: / by (taxi|car)[,)]/.test(leg),
  }));
  return stops.some(({ place, isRidden }, at) => {
    const from = stops[at - 1]?.place;
    return (
      isRidden && from && place && legBetween(from, place, { mode: "taxi", kmh: null, slow: false }).mode === "walk"
    );
  });
}

/** The days that are spent in a town where one usually gets about in some way. */
function daysWhere(mode: LocalMode, days: Day[], { guide, find }: Names): string[] {
  return days.flatMap(({ text }) => {
    const [title = ""] = text.split("\n");
    const [name, other] = find(title);
    const isThere =
      !other &&
      !title.includes(",") &&
      !/\*\*\w+ from /.test(text) &&
      guide.destination(name?.town?.id ?? "")?.around.mode === mode;
    return isThere ? text : [];
  });
}

/** A time is by the clocks of its place, so those of a day trip that are said to be in the town's time are converted. */
export function inLocalTime(items: Item[], text: string, date: string, guide: Guide): Item[] {
  const name = /\btimes\b.{0,30} in (.{2,40}?) time\b/.exec(text)?.[1];
  const entry = guide.index().destinations.find((each) => each.name === name);
  const town = entry && guide.destination(entry.id);
  const zone = town?.dayTrips.find((trip) => text.includes(trip.name))?.timeZone;
  if (!town || !zone) return items;
  const noon = instantOf(date, 720, zone);
  const ahead = utcOffsetMinutes(zone, noon) - utcOffsetMinutes(town.timeZone, noon);
  const local = (time?: string) => time && toTime(toMinutes(time) + ahead);
  const back = items.findLastIndex(({ is, name }) => is === "journey" && name === town.name);
  return items.map((item, turn) => (turn < back ? { ...item, start: local(item.start), end: local(item.end) } : item));
}
