import { kindTest } from "../../places/kinds.js";
import { currentSeasons } from "./dates.js";
import { askedIn, inContext, splitAversions, wordsIn } from "./particulars.js";
import { mentions, nothingOn, notWeighed } from "./phrasing.js";
import { type Answer, NotInGuide, type Question, type Subject } from "./question.js";
import { EVERYDAY, LIMIT, TOPIC_WORDS } from "./vocabulary.js";

const NOTES_SHOWN = 2;
const MOST_STRAYS = 2;
/** These answers are facts about a place, which hold whoever asks. The others are a choice made for the asker. */
const FACTS = /stay|between|when|weather|food|costs|length|money/;
/** The general answer on these is worth reading beside a question that it does not meet. */
const RELATED = /sights|stay|between|when|weather|costs/;
/** What follows tells who goes and why, which changes no fact. */
const WHO_GOES =
  /\b(with (an?|\d+|two|kids|elderly)|(with|for|on) (my|our)|for (an? )?(toddler|baby|kid|child)\w*|compared)\b/i;

/**
 * Holds a topic's answer up to the sentence that was asked. What the answer leaves out is looked for in the guide's
 * notes, and otherwise named. With no model to weigh it, an answer that may miss the point is given only as related.
 */
export function keptToThePoint(
  answer: Answer,
  topic: keyof typeof TOPIC_WORDS,
  subject: Subject,
  question: Question,
): Answer {
  const { about, particulars, verbatim } = question;
  const told = answer.lines.filter(Boolean).join("\n");
  // To speak of a thing is not to avoid it.
  const { unwanted } = splitAversions(about);
  const tells = (text: string, phrase: string) => mentions(text, phrase) && !unwanted.includes(phrase);
  const unmet = particulars.filter((phrase) => !answer.met?.includes(phrase) && !tells(told, phrase));
  if (!unmet.length) return answer;

  // "When" and "see" are in questions on anything, so they count for half.
  const weight = (word: string) => (TOPIC_WORDS[topic].test(word) ? (EVERYDAY.test(word) ? 0.5 : 1) : 0);
  const asksFor = (text: string) => wordsIn(text).reduce((sum, word) => sum + weight(word), 0);
  const vouching = asksFor(about) + (answer.met ?? []).filter(kindTest).length + Number(Boolean(question.from));
  // A lone word is in many a note by chance, unless the note is on the topic too or the word is all that was asked.
  const answers = (note: string, phrase: string) =>
    tells(note, phrase) && (phrase.includes(" ") || asksFor(note) > 0 || (!vouching && unmet.length === 1));
  const notes = notesOn(subject, question)
    .filter((note) => unmet.some((phrase) => answers(note, phrase)))
    .slice(0, NOTES_SHOWN);
  const unknown = unmet.filter((phrase) => !notes.some((note) => answers(note, phrase)));
  if (!vouching && !unknown.length) return { lines: [`From my notes on ${subject.name}:`, ...notes], data: { notes } };

  const strays = unknown.filter((phrase) => askedIn(about).includes(phrase));
  const isAside = (clause: string) =>
    !LIMIT.test(clause) &&
    strays.every(
      (phrase) => !clause.includes(phrase) || !asksFor(clause) || WHO_GOES.test(clause.split(phrase)[0] + phrase),
    );
  const isHarmless =
    FACTS.test(topic) && vouching && strays.length <= MOST_STRAYS && inContext(strays, askedIn(about)).every(isAside);
  if (verbatim && strays.length && !isHarmless) {
    const related = vouching && RELATED.test(topic) ? ["This is related, and may help:", ...notes, told] : [];
    throw new NotInGuide([nothingOn(strays, askedIn(about), subject.name), ...related].join("\n"));
  }
  return { ...answer, lines: [notWeighed(unknown, about), ...notes, ...answer.lines] };
}

function notesOn({ towns, dayTrip }: Subject, question: Question): string[] {
  if (dayTrip) return [];
  return towns.flatMap((town) =>
    [
      ...town.tips,
      town.around.note,
      town.arrive.note,
      ...currentSeasons(town, question)
        .filter(({ name }) => question.particulars.some((phrase) => mentions(name, phrase)))
        .map(({ name, when, note }) => `${name} (${when}): ${note}`),
    ].map((note) => (towns.length > 1 ? `${town.name}: ${note}` : note)),
  );
}
