import { toMinutes } from "../core/clock.js";
import type { Span } from "../parse/patterns.js";
import { timesOf } from "../parse/time.js";
import { endOf, findClocks, LENGTH } from "./clock.js";
import { isPassedOver, masked, type Names } from "./names.js";
import { type Item, MEAL, PART, type Phrase, readPhrase } from "./phrase.js";

/** How far a day has got. `times` are waiting for their stop. */
export interface Progress {
  minutes: number;
  part?: Item["part"];
  times?: Pick<Item, "start" | "end">;
}

const BREAK =
  /(?<!\b(?:St|Mt))[.!?](?= |$)|[,;|→+&·•]| \/+ | n | - |(?<=X\*\*):|(?<=X:)\*\*|\b(?:then|and|followed by|before(?! lunch| dinner))\b/gi;
/** A meal or a journey in bold type is one name, whatever it holds. */
const UNBROKEN = /\*\*(Lunch|Dinner|\w+ from) [^*]*\*\*/g;
const LEAVES = /\b(leav(e|ing)|out of|done (with|at)) (the )?X+ (at|by|around) ~+\W*$/i;
const NARRATED = /\b(i|we|you|it|is|are|was|will|with|for|then)\b/i;
const LONGEST_LIST_CHARS = 500;
/** A shorter stretch of hours is for one sight alone. */
const SHARED_MINUTES = 120;
/** Times may step back by this much before they are taken to be past noon. */
const SLIP_MINUTES = 180;

/** What a line says is done, each with the time that stands nearest it. */
export function readLine(line: string, names: Names, now: Progress): Item[] {
  const items: Item[] = [];
  // In "9-12: the Forum and the Palatine" the hours may be of both, but not in "the Forum 9-12, the Palatine".
  const closed = new Set<Item>();
  let [followsItem, isDescribed] = [false, false];
  for (const { phrase, clocks, before, mark } of phrasesOf(withoutBrackets(line, names), names)) {
    const part = PART.exec(phrase.words);
    if (part) now.part = part[1] ? "morning" : part[2] ? "afternoon" : "evening";
    const times = clocks.map((clock): Progress["times"] => {
      const times = timesOf(clock, now.part && now.part !== "morning" ? 720 : now.minutes - SLIP_MINUTES);
      now.minutes = toMinutes(times.start);
      return LEAVES.test(phrase.words.slice(0, 60)) ? { end: times.start } : times;
    });
    const opensDetail = /(-|\*:|:\*\*) ?$/.test(before) && items.some(({ is }) => !is);
    isDescribed = !part && !times.length && mark !== "→" && (opensDetail || (isDescribed && line.includes("**")));
    const isDetail = isDescribed || isPassedOver(`${before} `);
    const isListed = mark !== "?" && (phrase.isListed || Boolean(times[0] ?? now.times));
    const found = readPhrase({ ...phrase, isListed, isDetail }, names);

    const last = items.at(-1);
    const isStop = found.some(({ is }) => is !== "town");
    if (isStop) {
      const due = times.length ? times : [now.times];
      const trails = (clocks[0]?.start ?? 0) > (phrase.names.at(-1)?.start ?? Infinity);
      for (const [turn, item] of found.entries())
        items.push({ ...item, part: now.part, ...due[trails ? found.length - 1 - turn : turn] });
      if (trails && times[0]?.end) closed.add(items.at(-1) as Item);
      now.times = undefined;
      if (found[0]?.meal) now.part = found[0].meal === "lunch" ? "afternoon" : "evening";
    } else if (times[0] && last && !last.start && (followsItem || !mark)) closed.add(Object.assign(last, times[0]));
    else if (times[0] && (mark || !last)) now.times = times[0];
    else items.push(...found.filter(({ is }) => is === "town"));
    const [latest, since] = [items.at(-1), items.findLast(({ start }) => start)?.start];
    if (latest)
      latest.end ??= endOf(latest.start ? phrase.words : phrase.words.replace(LENGTH, ""), toMinutes(since ?? "07:00"));
    followsItem = isStop;
  }
  return withEndsShared(items, closed);
}

function phrasesOf(line: string, names: Names) {
  const mentions = names.find(line);
  const unnamed = masked(line, mentions, "X");
  const clocks = findClocks(unnamed);
  const words = masked(unnamed, clocks, "~");
  const leadOf = (position: number) => words.slice(Math.max(0, position - 70), position);
  const breaks = [...words.replace(UNBROKEN, (bold) => "X".repeat(bold.length)).matchAll(BREAK)];
  const wordsAPart = line.split(/[ →]+/).length / (breaks.length + 1);
  // A full stop makes a sentence, unless what it ends is only names between commas.
  const isSentence =
    /\w\.\W*$/.test(line) && !(wordsAPart < 3 && /X+[^,]{0,12},|, X/.test(words) && !NARRATED.test(words));
  const isListed = wordsAPart < 5 && line.length < LONGEST_LIST_CHARS && !isSentence;
  return [...breaks, { index: line.length, 0: "" }].map(({ index: to, 0: mark }, turn) => {
    const from = (breaks[turn - 1]?.index ?? 0) + (breaks[turn - 1]?.[0].length ?? 0);
    const isWithin = ({ start }: Span) => from <= start && start < to;
    const phrase: Omit<Phrase, "isDetail"> = {
      typed: line.slice(from, to),
      words: words.slice(from, to),
      names: mentions
        .filter(isWithin)
        .map((name) => ({ ...name, lead: leadOf(name.start), tail: line.slice(name.end, to) })),
      isListed,
    };
    return { phrase, clocks: clocks.filter(isWithin), before: leadOf(from), mark };
  });
}

/** Brackets hold details, unless they hold the time or the line's only sights. */
function withoutBrackets(line: string, names: Names): string {
  return line.replace(/\(([^()]*)\)/g, (_, inner: string) => {
    const [clock] = findClocks(inner);
    const when = clock
      ? inner.slice(clock.start, clock.end)
      : (PART.exec(inner) ??
          /outside|exterior/i.exec(inner) ??
          (/\b(by|on foot)\b/.test(inner) ? null : LENGTH.exec(inner)))?.[0];
    const isDetail =
      !names.countSights(inner) ||
      MEAL.test(line) ||
      names.find(line.replace(/\([^()]*\)/g, "")).some(({ sights }) => sights.some(({ isDayTrip }) => !isDayTrip));
    return isDetail ? ` ${when ?? ""} ` : `, ${inner},`;
  });
}

/** Sights that share a stretch of hours share its end too: it is the last one's. */
function withEndsShared(items: Item[], closed: Set<Item>): Item[] {
  for (const [turn, item] of items.entries()) {
    const next = items[turn + 1];
    const since = items.slice(0, turn + 1).findLast(({ start }) => start)?.start;
    const isLong = since && item.end && toMinutes(item.end) - toMinutes(since) >= SHARED_MINUTES;
    if (
      isLong &&
      !closed.has(item) &&
      !item.is &&
      next?.mention &&
      next.part === item.part &&
      !next.is &&
      !next.start &&
      !next.end
    )
      [item.end, next.end] = [undefined, item.end];
  }
  return items;
}
