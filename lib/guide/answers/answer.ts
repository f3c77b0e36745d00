import { namedExactly } from "../../core/names.js";
import { countryName } from "../lookup.js";
import { packing, weather } from "./climate.js";
import { entry, money, practical, safety } from "./country.js";
import { hours } from "./hours.js";
import { ideas } from "./ideas.js";
import { between, transport } from "./journeys.js";
import { costs, food, stay } from "./living.js";
import { compare, length, overview } from "./overview.js";
import { countryCode } from "./place-names.js";
import { type Answer, NotInGuide, type Question } from "./question.js";
import { events, when } from "./seasons.js";
import { sights } from "./sights.js";
import { findSubject, isCovered, notCovered } from "./subject.js";
import type { Topic } from "./topics.js";

const OF_TOWNS = {
  overview,
  weather,
  when,
  packing,
  sights,
  stay,
  costs,
  food,
  transport,
  events,
  hours,
  compare,
  length,
};
/** These have something to say even of a town that the guide lacks. */
const OF_ANYWHERE = { money, practical, entry, safety, between };

export function answerFromGuide(
  topic: Topic,
  { destination, country }: { destination?: string; country?: string },
  question: Question,
): Answer {
  const { guide, about } = question;
  const code = country && countryCode(guide.index(), country);
  const land = code ? countryName(code) : country;
  if (topic === "ideas") return ideas({ ...question, about: [about, destination ?? land].join(" ").trim() });

  const isOfSight = topic === "hours" || topic === "overview";
  const name = destination || (isOfSight && about) || land;
  if (!name) throw new NotInGuide("Which place do you mean? Name a city, region or country.");
  const subject = findSubject(guide, name, country);
  if (holds(OF_ANYWHERE, topic)) return OF_ANYWHERE[topic](subject, question);

  if (isCovered(subject)) {
    // A sight that is given as the destination is what the question is about.
    const [sight] = isOfSight && !about && !subject.route ? namedExactly(name, subject.towns[0].places) : [];
    const isTown = namedExactly(name, subject.towns).length > 0;
    return OF_TOWNS[topic](subject, sight && !isTown ? { ...question, about: sight.name } : question);
  }
  const gap = notCovered(guide, subject);
  // A comparison must not look whole when one side is missing, and a failed call can be left out of a reply.
  if (topic === "compare") return { lines: [gap.message], data: { name: subject.name, covered: false } };
  throw gap;
}

function holds<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return key in table;
}
