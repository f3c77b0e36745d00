import { fold } from "../../../core/text.js";
import { isTopic } from "../../../guide/answers/topics.js";
import { classify, sureOf } from "../../../guide/classifier/classify.js";
import type { Note } from "../../../guide/index-types.js";
import type { Span } from "../../../parse/patterns.js";
import type { Scene } from "./sights.js";

/** What some words are about: one of the guide's topics, a note's id, `plan` or `other`. Empty in doubt. */
export interface Matter {
  topic: string;
  /** The likeliest note, even in some doubt. */
  note: Note | undefined;
  scoreOf(label: string): number;
  /** Other notes that may be what is meant. */
  near: Note[];
}

/** How much each part of a message says of what it asks. */
const WEIGHTS = { title: 1, opening: 0.7, asks: 0.7, whole: 1.3 };
const NEAR_SCORE = 0.18;
const RELATED_SCORE = { terse: 0.33, longer: 0.24 };
const PLAIN_SCORE = 0.5;

export function matterOf(span: Span, scene: Scene): Matter {
  return weighed([[scene.text.typed(span), 1]], scene);
}

/** Whether it is so like the questions on a topic or a note that it needs no context and no question mark. */
export const isPlain = ({ topic, note, scoreOf }: Matter) =>
  (isTopic(topic) || Boolean(note)) && scoreOf(topic) >= PLAIN_SCORE;

export const asksGuide = (span: Span, scene: Scene) => isPlain(matterOf(span, scene));

/** Of the message as a whole. */
export function mainMatter(asks: Span[], scene: Scene): Matter {
  const { text } = scene;
  const below = asks.filter(({ start }) => start >= text.opening.end).map((ask) => text.typed(ask));
  const leads = text.isTitled || asks.length > below.length;
  return weighed(
    [
      [text.typed(text.opening), leads ? WEIGHTS.title : WEIGHTS.opening],
      [below.join("\n"), WEIGHTS.asks],
      [text.raw, WEIGHTS.whole],
    ],
    scene,
  );
}

function weighed(parts: [string, number][], { text, guide, cast }: Scene): Matter {
  const notes = guide.handbook();

  const places = cast.filter(({ standing, strength }) => /major|minor/.test(standing) || strength > 1);
  const names = new Map(places.map((each) => [fold(text.typed(each)), "place"]));
  const guesses = classify(guide.classifier(), parts, names);
  const topic = sureOf(guesses, Math.max(...parts.map(([words]) => words.length))) ?? "";
  const scoreOf = (label: string) => guesses.find((guess) => guess.label === label)?.score ?? 0;
  const likely = guesses.flatMap(
    ({ label, score }) => (score >= NEAR_SCORE && notes.find(({ id }) => id === label)) || [],
  );
  const isRelated = ({ id }: Note) =>
    id === guesses[0]?.label && scoreOf(id) >= RELATED_SCORE[text.isTerse ? "terse" : "longer"];
  const note = likely.find((each) => each.id === topic || isRelated(each));
  return { topic, note, scoreOf, near: likely.filter((each) => each !== note) };
}
