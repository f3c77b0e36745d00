import { clip } from "../../../core/text.js";
import type { ToolCall } from "../../../tools/registry.js";
import { matching, phrases } from "./patterns.js";
import { addressOf, type Named } from "./places/names.js";
import type { Topic } from "./topics.js";
import type { Stated } from "./trip.js";

const MAX_GUIDE_CALLS = 6;
const MAX_QUERY_LENGTH = 200;

const CHANGES = phrases`
  forecast, restaurants?, places to eat, where to eat, (right )?now, currently, latest, today, tomorrow,
  this (week, weekend)
`;
const NEWS = phrases`
  strikes?, protests?, advisor(y, ies), closures?, news, (right )?now, currently, latest, wildfires?, floods?,
  earthquakes?, unrest
`;
const NARROWINGS: Partial<Record<Topic, Record<string, RegExp>>> = {
  practical: {
    water: phrases`water`,
    plugs: phrases`plugs?, sockets?, adapt[eo]rs?, voltage`,
    emergency: phrases`emergency, ambulance, police`,
    language: phrases`languages?, speak, spoken, english`,
  },
  money: {
    tipping: phrases`tip(s, ping)?`,
    paying: phrases`cash, cards?, atms?, contactless`,
    currency: phrases`currency`,
  },
  transport: { airport: phrases`airport` },
  safety: { strikes: phrases`strikes?`, health: phrases`vaccin\w+, jabs, malaria, dengue, health, sickness` },
  sights: {
    "day trips": phrases`day ?trips?`,
    museums: phrases`museums?`,
    free: phrases`free`,
    indoors: phrases`rain\w*, indoors?`,
  },
};
const QUALITIES = {
  warm: phrases`warm\w*, hot, sun(ny, shine)?`,
  cool: phrases`cool(er)?, escape the heat, not (too )?hot`,
  snow: phrases`snow\w*`,
  cheap: phrases`cheap\w*, affordable, budget, inexpensive`,
  quiet: phrases`quiet, crowds, peaceful, uncrowded`,
  city: phrases`cit(y, ies)`,
  island: phrases`islands?`,
  solo: phrases`solo, alone`,
  europe: phrases`(?<!am (an? )?)european(?! (passport, citizen))`,
  asia: phrases`asian(?! food)`,
  africa: phrases`(?<!south )african`,
};
const IS_A_MODEL = phrases`(like, similar to, alternatives? to) $`;

function guideCall(place: Named | undefined, topic: string, month: number | null, about: string | null): ToolCall {
  return {
    name: "guide",
    args: { destination: place ? addressOf(place) : null, country: place?.country ?? null, topic, month, about },
  };
}

export function searchCall({ text, chosen, places }: Stated, asked: string): ToolCall {
  const question = text.raw.length > MAX_QUERY_LENGTH && asked ? asked : text.raw;
  const isNamed =
    chosen.length > 0 && places.every(({ name }) => question === text.raw || question.includes(name.toLowerCase()));
  const query = clip(isNamed ? question : `${places.map(({ name }) => name).join(" ")} ${question}`, MAX_QUERY_LENGTH);
  return { name: "search", args: { query, news: NEWS.test(asked || text.lower) } };
}

export function ideasCall({ text, trip, chosen, cast }: Stated, month: number | null): ToolCall {
  const models = cast.filter((mention) => IS_A_MODEL.test(text.before(mention)));
  const wishes = [
    ...matching(QUALITIES, text.lower),
    ...trip.interests,
    ...(trip.children ? ["kids"] : []),
    ...[...chosen, ...models].map(({ place }) => place.name.toLowerCase()),
  ];
  return guideCall(undefined, "ideas", month, [...new Set(wishes)].join(" ") || null);
}

export function compareCalls(stated: Stated, month: number | null, topic: Topic | undefined): ToolCall[] {
  const about = narrowing(stated, "sights", "") ?? topic ?? null;
  return stated.places.slice(0, MAX_GUIDE_CALLS).map((place) => guideCall(place, "compare", month, about));
}

/** A guide call for each place and topic. `subject` is what to look for when no rule narrows the topic. */
export function guideCalls(
  stated: Stated,
  topics: Topic[],
  month: number | null,
  words: string,
  subject = "",
): ToolCall[] {
  const isOfSight = stated.chosen.length
    ? stated.chosen.every(({ standing }) => standing === "sight")
    : stated.trip.mustSee.length > 0;
  return topics
    .map((topic) => (topic === "costs" && isOfSight ? "hours" : topic))
    .flatMap((topic) => {
      if (topic === "between") return [journeyCall(stated, month)];
      return stated.places.map((place) =>
        guideCall(place, topic, month, narrowing(stated, topic, words) ?? (subject || null)),
      );
    })
    .slice(0, MAX_GUIDE_CALLS);
}

/** The guide, and a search too where the answer changes from week to week. */
export function topicCalls(stated: Stated, topics: Topic[], month: number | null, asked: string): ToolCall[] {
  const words = asked || stated.text.lower;
  const changes = topics.some((topic) => ["entry", "safety", "events"].includes(topic)) || CHANGES.test(words);
  return [...guideCalls(stated, topics, month, words), ...(changes ? [searchCall(stated, asked)] : [])];
}

function journeyCall({ cast, places }: Stated, month: number | null): ToolCall {
  const origin = cast.findLast(({ role, standing }) => role === "origin" && standing !== "unknown")?.place;
  const [from, to] = origin ? [origin, places[0]] : [places.at(-2), places.at(-1)];
  return from ? guideCall(to, "between", month, addressOf(from)) : guideCall(to, "transport", month, null);
}

function narrowing({ trip, text, cast }: Stated, topic: Topic, words: string): string | null {
  const [word] = matching(NARROWINGS[topic] ?? {}, words);
  if (word) return word;
  if (topic === "hours" || (topic === "overview" && trip.mustSee.length)) {
    const sight = cast.find(({ standing, sights }) => sights.length > 0 || standing === "unknown");
    return sight ? (sight.isMisspelt ? sight.place.name : text.typed(sight)) : null;
  }
  if (topic === "food") return trip.diet[0] ?? null;
  if (!["sights", "stay", "when", "events"].includes(topic)) return null;
  return trip.children ? "kids" : (trip.interests[0] ?? null);
}
