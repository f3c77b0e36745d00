import { countryName } from "../lookup.js";
import { packing, weather } from "./climate.js";
import { compare } from "./compare.js";
import { entry, money, practical, safety } from "./country.js";
import { findEnd } from "./ends.js";
import { handbook } from "./handbook.js";
import { hours } from "./hours.js";
import { ideas } from "./ideas/ideas.js";
import { between } from "./journeys.js";
import { costs, food, stay } from "./living.js";
import { length, overview } from "./overview.js";
import { askedIn, nameTest, particularsOf, splitAversions } from "./particulars.js";
import { countryCode } from "./place-names.js";
import { type Answer, NotInGuide, type Question, type Subject } from "./question.js";
import { keptToThePoint } from "./relevance.js";
import { events, when } from "./seasons.js";
import { sights } from "./sights.js";
import { fromSketch, SKETCHED, sketchFor } from "./sketch.js";
import { findSubject, isCovered, notCovered } from "./subject.js";
import type { Topic } from "./topics.js";
import { transport } from "./transport.js";
import { TOPIC_WORDS } from "./vocabulary.js";

const OF_TOWNS = { overview, weather, when, packing, sights, stay, costs, food, transport, events, hours, length };
/** These have something to say even of a town that the guide lacks. */
const OF_ANYWHERE = { money, practical, between };
/** These send every question to the authorities. */
const REFERRALS = { entry, safety };

export function answerFromGuide(
  topic: Topic,
  { destination, country }: { destination?: string; country?: string },
  asked: Omit<Question, "particulars">,
): Answer {
  const { guide, about, from } = asked;
  // Stored threads give a journey's origin as `about`.
  if (topic === "between" && !from && about && findSubject(guide, about).country) {
    return answerFromGuide(topic, { destination, country }, { ...asked, from: about, about: "" });
  }
  const whole = { ...asked, particulars: [] };
  const code = country && countryCode(guide.index(), country);
  const land = code ? countryName(code) : country;
  if (topic === "handbook") return handbook(whole);
  if (topic === "ideas") return ideas(destination ?? land, whole);

  const name = destination || ((topic === "hours" || topic === "overview") && about) || land;
  if (!name) throw new NotInGuide("Which place do you mean? Name a city, region or country.");
  const isJourney = topic === "between" || topic === "transport";
  const { wanted, unwanted } = splitAversions(about);
  const subject = isJourney ? findEnd(guide, name, country, unwanted) : findSubject(guide, name, country, unwanted);
  if (topic === "compare") return compare(subject, whole);
  if (holds(REFERRALS, topic)) return REFERRALS[topic](subject, whole);

  // The way to a central area is the way to the centre.
  const areas = isJourney ? (subject.towns[0]?.stay ?? []).map((area) => area.name) : [];
  const isName = nameTest([name, from, ...(asked.versus ?? []), ...namesOf(subject), ...areas]);
  // What is turned down among sights, or apart from the question, narrows the answer. Otherwise it is one more thing asked.
  const sentence = topic === "sights" ? wanted : `${askedIn(about)};${wanted}`;
  const particulars = particularsOf(sentence, (word) => isName(word) || TOPIC_WORDS[topic].test(word));
  const question = { ...asked, particulars };
  const checked = (answer: Answer) => keptToThePoint(answer, topic, subject, question);
  if (holds(OF_ANYWHERE, topic)) return checked(OF_ANYWHERE[topic](subject, question));
  const sketch = sketchFor(subject, question);
  if (sketch && holds(SKETCHED, topic)) return checked(fromSketch(topic, sketch, question));
  if (!isCovered(subject)) throw notCovered(guide, subject);
  return checked(OF_TOWNS[topic](subject, question));
}

function namesOf({ name, country, towns, route, dayTrip, sketch }: Subject): string[] {
  const own = sketch ?? route ?? dayTrip ?? towns[0];
  return [name, countryName(country ?? ""), towns[0]?.region ?? "", ...(own?.aliases ?? [])];
}

function holds<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return key in table;
}
