import { Problem } from "../../../core/problem.js";
import { emptyTrip, type Trip } from "../../../core/trip.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { Guide } from "../../../guide/guide.js";
import { readingWordsOf } from "../../../words/reading.js";
import { blankReading, type Conversation, type Reading } from "../../model.js";
import { answerAboutPlan } from "../about-plan/index.js";
import { decide, decideUtility } from "./decide.js";
import { askBack, type Decision, type Frame } from "./decision.js";
import { decideFollowUp, editsNothing } from "./follow-up.js";
import { foreignLanguage } from "./language.js";
import { confirm, labelsOf, takeUp } from "./offers.js";
import { Passage } from "./passage.js";
import { translate } from "./phrasebook.js";
import { readTrip, type Stated } from "./trip.js";
import { figuresLeftOut, quote } from "./unused.js";

const TOUR = /\b(loop|bases|road ?trip|route around)\b/;

/** Reads a message by rules: the trip that it states, and whether to plan, edit, answer or ask back. */
export async function readQuestion(
  conversation: Conversation,
  guide: Guide,
  canSearch = false,
): Promise<Reading & Frame> {
  const translated = translate(conversation.question, guide.index());
  // It reads English, so an English follow-up is no sign that the asker wants the labels changed.
  const language = translated?.language ?? conversation.language ?? "en";
  const text = new Passage(translated?.english ?? conversation.question, readingWordsOf(language));
  const blank = blankReading("edit", language);

  const offer = takeUp(text, conversation);
  if (offer && "question" in offer)
    return readQuestion({ ...conversation, question: offer.question, offers: [] }, guide, canSearch);
  if (offer) return { ...blank, ...("intent" in offer ? offer : { commands: offer.commands }) };
  const hasPlan = conversation.plan.length > 0;
  const aboutPlan = hasPlan && (await answerAboutPlan(conversation, text));
  if (aboutPlan) return { ...blank, intent: "answer", reply: { text: aboutPlan } };

  const stated = await readTrip(text, conversation, guide);
  const names = stated.cast.filter(({ place, sights }) => place.kind !== "town" || place.within || sights.length);
  const foreign = foreignLanguage(text, names);
  if (foreign) return { ...blank, ...askBack("unreadable"), language: foreign };

  const tooEarly = () =>
    editsNothing(stated, conversation) ? { ...askBack("no_plan_yet"), trip: emptyTrip() } : undefined;
  const decision =
    decideUtility(stated, conversation) ??
    (hasPlan ? decideFollowUp(stated, conversation) : tooEarly()) ??
    decide(stated, conversation, canSearch);
  const reading = {
    ...blank,
    trip: stated.trip,
    budgetPer: stated.budgetPer,
    assumptions: text.assumptions,
    ...decision,
  };
  const [obstacle] = text.obstacles;
  if (obstacle && reading.intent !== "answer")
    throw new Problem("invalid_request", obstacle.detail, { ...obstacle.cause, language });
  const { reply, closing = [], calls } = reading;
  const assumptions = [...new Set([...reading.assumptions, ...figuresLeftOut(text, stated.unusedFigures, reading)])];
  if (stated.rivalDays && reading.trip.destinations.length && reading.intent !== "answer")
    return { ...blank, ...whichLength(stated, reading.trip) };
  if (reading.intent === "plan" && asksForTour(stated))
    return { ...blank, trip: stated.trip, ...oneTownInstead(stated) };
  if (calls.length || !closing.length) return { ...reading, assumptions };
  const said = reply && "text" in reply ? [reply.text] : [];
  return { ...reading, assumptions, closing: [], reply: { text: [...said, ...closing].join("\n") } };
}

/** The guide has some regions only as one town, as Tasmania is Hobart. A stay there is no route around them. */
function asksForTour({ text, chosen, places: [town, other] }: Stated): boolean {
  const isRegion = chosen.some(
    ({ key, standing, gateway, isMisspelt, place }) =>
      standing === "major" && !gateway && !isMisspelt && key !== placeKey(place.name),
  );
  return isRegion && town?.kind === "town" && town.ids.length > 0 && !other && TOUR.test(text.lower);
}

function oneTownInstead(stated: Stated): Decision {
  const { text } = stated;
  const { offers = [] } = confirm(stated);
  const lines = [text.says.notAnswered(quote(text, text.whole)), text.says.weHave(labelsOf(offers, text))];
  return { intent: "answer", offers, reply: { text: lines.join("\n") } };
}

/** "5 days in Rome, Friday to Sunday". */
function whichLength(stated: Stated, trip: Trip): Decision {
  const { text, rivalDays } = stated;
  const offers = [rivalDays, trip.days].flatMap(
    (days) => confirm({ ...stated, rivals: [], trip: { ...trip, days } }).offers ?? [],
  );
  return {
    intent: "clarify",
    trip: { ...trip, days: null },
    offers,
    reply: { text: text.says.whichOffer(labelsOf(offers, text)) },
  };
}
