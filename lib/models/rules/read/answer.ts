import { isTopic } from "../../../guide/answers/topics.js";
import { phrases, type Span } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import { searchCall } from "./calls.js";
import { subjectsFor } from "./choices.js";
import { askBack, type Decision, say } from "./decision.js";
import { TRIP_WORDS } from "./intent.js";
import { labelsOf, offersFor } from "./offers.js";
import type { Passage } from "./passage.js";
import { type Questions, topicsIn } from "./questions.js";
import type { Stated } from "./trip.js";
import { quote, spareWords } from "./unused.js";

const MAX_SEARCHES = 2;
const MAX_QUOTED = 3;
const MAX_NOTES = 2;
const OF_TRAVEL = phrases`${TRIP_WORDS}, flights?, fly\w*, air\w+, hotels?, abroad, touris\w+, t?here, nearby, locals?, (can, do, should) (i, we), is it`;

/** The calls that answer what can be answered. The rest is searched for, or else quoted back beside what we do have. */
export function answer(stated: Stated, questions: Questions, conversation: Conversation, canSearch: boolean): Decision {
  const { text, cast, chosen, places } = stated;
  const { calls, beyond, matter, unsure } = questions;
  const notes = (matter?.near ?? [])
    .filter(({ title }) => !calls.some(({ args }) => args.about === title))
    .slice(0, MAX_NOTES)
    .map(({ title }) => ({ label: title, question: `Show the handbook note “${title}”` }));
  if (!calls.length && text.isTerse && !cast.length) {
    const isWhole = isTopic(matter?.topic ?? "") && spareWords(text, text.whole).length < 2;
    if (isWhole && !places.length) return askBack("where_to");
    if (!isWhole && !notes.length && !OF_TRAVEL.test(text.lower)) return say("off_topic");
  }
  // A sight that is asked about is not thereby wanted in a plan.
  const trip = { ...stated.trip, mustSee: text.isTerse ? [] : stated.trip.mustSee };
  const isAside = !text.isTerse && (matter?.note || subjectsFor(text.opening, stated)[0]?.name !== places[0]?.name);
  const offers = [...notes, ...(isAside ? [] : offersFor(stated, topicsIn(questions), conversation))];
  const searches = canSearch ? beyond.slice(0, MAX_SEARCHES).map((ask) => searchCall(ask, stated)) : [];
  const closing = notAnswered(text, beyond.slice(searches.length));
  if (calls.length || searches.length)
    return {
      ...{ intent: "answer", calls: [...calls, ...searches], trip, offers, closing },
      assumptions: chosen.flatMap((each) =>
        each.isMisspelt ? text.says.readAs(text.typed(each), each.place.name) : [],
      ),
      opening: unsure
        ? [text.says.related(quote(text, unsure, 160))]
        : text.isPost && !matter?.note
          ? [text.says.inGeneral]
          : [],
    };
  const labels = labelsOf(offers, text);
  const have = labels ? [text.says.weHave(labels)] : [];
  return { intent: "answer", reply: { text: [...closing, ...have].join("\n") }, trip, offers, assumptions: [] };
}

export function notAnswered(text: Passage, asks: Span[]): string[] {
  const quotes = asks.slice(0, MAX_QUOTED).map((ask) => quote(text, ask, 160));
  return quotes.length ? [text.says.notAnswered(quotes.join(" … "))] : [];
}
