import { speaksOf } from "../../../guide/answers/handbook.js";
import { isTopic, type Topic } from "../../../guide/answers/topics.js";
import { overlaps, type Span } from "../../../parse/patterns.js";
import type { ToolCall } from "../../../tools/registry.js";
import { callsOn, compareCall } from "./calls.js";
import { optionsIn, placesNamed } from "./choices.js";
import { isPlain, type Matter, mainMatter, matterOf } from "./topics.js";
import type { Stated } from "./trip.js";
import { spareWords } from "./unused.js";

/** What is asked beside any plan, sorted by what can be done about it. */
export interface Questions {
  /** Of the message as a whole. Undefined when nothing is asked. */
  matter?: Matter;
  calls: ToolCall[];
  /** The main question, when what the calls find may be only related to it. */
  unsure?: Span;
  /** Those that the guide cannot answer. */
  beyond: Span[];
}

interface Ask {
  ask: Span;
  own: Matter;
}

const MAX_CALLS = 6;
const SURE_NOTE_SCORE = 0.39;
/** The right answer on these turns on a post's story, of which little is read, or on a day when much is shut. */
const OF_THE_STORY = /sights|ideas|length|between|transport|overview/;
/** A sentence with this score for the message's topic is a part of its main question. */
const SAME_SCORE = 0.15;
/** A further question is answered only if it is plain without the rest, and asks for facts about a place. */
const FURTHER = /weather|when|costs|money|food|stay|transport|practical|entry|safety|events/;
/** A choice between places may be worded like any of these. */
const OF_CHOICE = /^(compare|ideas|sights|stay|overview|when|weather|costs|)$/;

export function readQuestions(stated: Stated, asks: Span[]): Questions {
  const { text } = stated;
  if (!asks.length) return { calls: [], beyond: [] };
  const read = asks.map((ask) => ({ ask, own: matterOf(ask, stated) }));
  const whole = mainMatter(asks, stated);
  // A story can drown out a plain question, but under a title it may be what the question is about.
  const plain = read.find(({ own, ask }) => isPlain(own) && (text.isTitled ? !ask.start : own.topic !== "sights"));
  const asksOf = (topic: string, { ask, own }: Ask) =>
    own.scoreOf(topic) >= SAME_SCORE || !spareWords(text, ask).length;
  // "We drive from A to B. Do we need a vignette?" tells of a journey and asks something else.
  const isTold =
    isTopic(whole.topic) &&
    !text.isTitled &&
    text.opening.end < text.raw.length &&
    whole.topic !== "compare" &&
    !read.some((each) => asksOf(whole.topic, each));
  const matter = (isTold ? read[0] : /^(other|plan|)$/.test(whole.topic) ? plain : undefined)?.own ?? whole;
  const options = shortlist(matter, asks, stated);
  const topic = options.length ? "compare" : matter.topic;
  const [best] = read.toSorted((a, b) => b.own.scoreOf(topic) - a.own.scoreOf(topic));
  const isOnTopic = ({ own }: Ask) => own.scoreOf(topic) >= SAME_SCORE;
  const found = ((text.isTitled && read.find(isOnTopic)) || best)?.ask ?? text.whole;
  // "Tipping in Egypt - how much" asks with all of its words.
  const main = found.end <= text.opening.end && text.isTerse ? text.opening : found;
  const calls = options.length ? [compareCall(options, main, stated)] : callsOn(matter, main, stated);

  const isMet = calls.length > 0;
  const beyond: Span[] = [];
  for (const each of read) {
    const { ask, own } = each;
    const isTitle = text.isTitled && !ask.start;
    // "Is this normal?" and "Any advice?" ask nothing of their own.
    const isSame = isTitle || isOnTopic(each) || spareWords(text, ask).length < (matter.note ? 2 : 1);
    const isOwn = isPlain(own) && FURTHER.test(own.topic) && own.topic !== topic;
    if ((isMet && ask === found) || ((isMet || topic === "plan") && isSame && !isOwn)) continue;
    const further = isOwn && (text.isTerse || (isMet && !options.length)) ? callsOn(own, ask, stated) : [];
    calls.push(...further);
    if (!further.length) beyond.push(ask);
  }
  const { note, scoreOf } = matter;
  const isUnsure = note
    ? scoreOf(note.id) < SURE_NOTE_SCORE || !speaksOf(note, particularsIn(main, stated))
    : topic === "compare" && !text.isPost
      ? spareWords(text, main).length > 0
      : OF_THE_STORY.test(topic) &&
        (text.isPost || (topic === "sights" && read.length > 1) || /on (an? )?(mon|sun)day/.test(text.words(main)));
  const unsure = isMet && isUnsure ? (text.isTitled ? text.opening : main) : undefined;
  return { matter, unsure, calls: calls.slice(0, MAX_CALLS), beyond };
}

/** A question's places, and the words that no rule has explained. */
function particularsIn(ask: Span, { text, cast }: Stated): string[] {
  return [...spareWords(text, ask), ...cast.filter((each) => overlaps(each, ask))].map((span) => text.typed(span));
}

export const topicsIn = ({ calls }: Questions) => calls.flatMap(({ args }) => (args.topic as Topic) ?? []);

/** The places to compare: those of the title, or else of a question. */
function shortlist({ topic, scoreOf }: Matter, asks: Span[], stated: Stated) {
  const { text } = stated;
  if (!OF_CHOICE.test(topic)) return [];
  const chooses = topic === "compare" || (topic === "ideas" && !placesNamed(text.opening, stated).length);
  const heads = chooses || scoreOf("compare") >= SAME_SCORE ? [text.opening, ...asks] : [text.opening];
  const lists = [false, chooses].flatMap((any) => heads.map((ask) => optionsIn(text.sentenceOf(ask), stated, any)));
  // "Is Rome dearer than Paris?" has no list.
  if (topic === "compare") lists.push(...asks.map((ask) => placesNamed(ask, stated)));
  const least = topic === "ideas" ? 2 : 0;
  return (
    lists.find(
      (list) => list[1] && list.filter(({ place, sights }) => place.ids.length + sights.length).length >= least,
    ) ?? []
  );
}
