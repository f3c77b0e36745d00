import { namedBy } from "../../../core/names.js";
import { fold } from "../../../core/text.js";
import type { Conversation } from "../../model.js";
import type { Passage } from "../read/passage.js";
import { daysOf, findDayNames } from "../read/plan-days.js";
import * as tell from "./tell.js";

const COMMON =
  "and so what whats how is are do does will it this that the a we us our i me my you be have there to of for on in at all any again plan trip itinerary going day @";

/** What asks for each answer, and its other words. `@` is a day of the plan. */
const QUESTIONS: [RegExp, string, tell.Teller][] = [
  [
    /.\b(book|reserv)/,
    "book booking reserve reservations need needs should ahead advance anything which tickets",
    tell.bookings,
  ],
  [
    /^(when|what time|how early).*\b(airport|station|ship|flight|train|ferry|land|arrive|depart|home)/,
    "when time early need should must head leave leaves set off get airport station ship flight train ferry land arrive depart home back by",
    tell.journeys,
  ],
  [/wrong|problem|issues/, "wrong problem problems issues with anything", tell.problems],
  [/(how far|how long|get|go) .*\b(from|between|to)\b/, "when far long get go take from between", tell.way],
  [
    /cost|much|total|budget|include flights/,
    "cost much total budget whole spend over within per each person include flights food hotel hotels tickets transport",
    tell.cost,
  ],
  [/^wh.*(stay|sleep)/, "where which area hotel stay staying sleep sleeping night each", tell.beds],
  [/^(wh|how long|are we)/, "when why which time long see seeing visit visiting doing go put did", tell.visit],
  [
    /^wh.*@/,
    "about where when doing planned time start finish end leave get back hotel need eat eating lunch dinner",
    tell.day,
  ],
];

/** The answer to a question about the present plan. Null unless every word of the question is accounted for. */
export async function answerAboutPlan(conversation: Conversation, text: Passage): Promise<string | null> {
  const { plan, trip } = conversation;
  const dayNames = findDayNames(text, conversation);
  const days = dayNames.flatMap((name) =>
    daysOf(name, { ...conversation, start: trip.startDate, length: plan.length }),
  );
  const words = [{ end: 0 }, ...dayNames]
    .map(({ end }, next) => fold(text.lower.slice(end, dayNames[next]?.start)))
    .join(" @ ")
    .replace(/^(and|so) /, "");
  // After another answer, "it" may be what that was about.
  if (/^how much (is|does) it/.test(words) && conversation.turns.at(-1)?.reply !== "(a plan)") return null;
  const isOurs = /\b(we|our|i|my|plan|trip|total)\b|@/.test(words);
  const stops = plan.flatMap((day) => day.stops.filter(({ kind, pinned }) => pinned || kind === "visit"));
  const sights = stops.map(({ id, name }) => ({ id, name, aliases: [] }));

  for (const [, own, teller] of QUESTIONS.filter(([cue]) => cue.test(words))) {
    const known = new RegExp(`(?<!\\S)(?:${COMMON} ${own})(?!\\S)`.replaceAll(" ", "|"));
    const names = words.split(known).flatMap((name) => name.trim() || []);
    const towns = names.filter((name) => plan.some(({ city }) => fold(city) === name));
    const ids = names.flatMap((name) => (towns.includes(name) ? [] : (namedBy(name, sights)[0]?.id ?? "")));
    const isOfStops = teller === tell.way || teller === tell.visit;
    const shown = ids.includes("") || (ids.length && !isOfStops) ? null : await conversation.showPlan();
    if (!shown?.itinerary) continue;
    if (dayNames.length && !days.some((day) => plan[day - 1])) return "I cannot find that day in the plan.";
    const asked = { words, days, ids: [...new Set(ids)], towns, isOurs, trip };
    const lines = teller({ ...shown.itinerary, issues: shown.issues }, asked);
    if (lines?.length) return lines.filter(Boolean).join("\n");
  }
  return null;
}
