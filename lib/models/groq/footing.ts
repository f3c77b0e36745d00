import { fold } from "../../core/text.js";
import { IN_TOWN } from "../../places/gateways.js";
import * as evidence from "./evidence.js";
import type { Fact } from "./protocol.js";

// A model quotes the asker's words for each thing that it says they stated. What those words do not bear out is dropped.

/** One phrase may state several things of a group, as "next weekend" does, but not things of two. */
type Group = "when" | "hour" | "party" | "need" | "money" | "ends" | "place" | "wish" | "taste";
type Check = (value: string, words: evidence.Words) => evidence.Support;

/** "Town" claims only that no gateway was named. */
const endSupport: Check = (value, words) =>
  value === IN_TOWN && /\d/.test(words.text) ? "shown" : evidence.nameSupport("gateway")(value, words);

const CHECKS: Record<Fact["is"], [Group, Check]> = {
  days: ["when", evidence.lengthSupport],
  start_date: ["when", evidence.dateSupport],
  end_date: ["when", evidence.dateSupport],
  month: ["when", evidence.monthSupport],
  adults: ["party", evidence.countSupport("adults")],
  children: ["party", evidence.countSupport("children")],
  child_ages: ["party", evidence.agesSupport],
  rooms: ["party", evidence.countSupport("rooms")],
  need: ["need", evidence.needSupport],
  budget: ["money", evidence.sumSupport],
  prepaid: ["money", evidence.sumSupport],
  currency: ["taste", evidence.phraseSupport],
  origin: ["ends", evidence.nameSupport("gateway")],
  arrive_at: ["ends", endSupport],
  leave_from: ["ends", endSupport],
  arrival_time: ["hour", evidence.timeSupport],
  departure_time: ["hour", evidence.timeSupport],
  hotel: ["place", evidence.nameSupport("hotel")],
  must_see: ["place", evidence.nameSupport("sight")],
  diet: ["wish", evidence.nameSupport("diet")],
  cannot_plan: ["wish", evidence.phraseSupport],
  avoid: ["taste", evidence.phraseSupport],
  interest: ["taste", evidence.phraseSupport],
};
/** As in "Friday night", "the morning ferry", "my frail parents", "$400 for the four of us" and "by train from Leeds". */
const SHARING: Group[][] = [
  ["hour", "when"],
  ["hour", "ends"],
  ["need", "party"],
  ["money", "party"],
  ["need", "ends"],
];
const FILLER = /\b(with|the|and|for|from|trip|plan|please|itinerary|days?|want|visit|going)\b/g;
/** Three letters, or one character of a script that packs a word into it. */
const A_WORD = /\p{L}{3}|\d|[^\0-\u052f]/u;

export interface Asked {
  /** All that the asker has typed. */
  text: string;
  language: string;
  destinations: string[];
}

/** The test of whether a claim has a footing. `facts` are all of the turn's, which compete for the asker's words. */
export function footingIn(asked: Asked, facts: Fact[]): (claim: Fact) => boolean {
  const { language } = asked;
  const typed = fold(asked.text);

  function weigh({ said, is, value }: Fact) {
    const [group, check] = CHECKS[is];
    const quote = fold(said);
    const isQuoted = quote !== "" && quote.split(" ").every((word) => typed.includes(word));
    // The "26" of "26-29 July" has its month elsewhere.
    const isBareDay = is.endsWith("_date") && /^\d\d?( \d\d?)?$/.test(quote);
    const text = (isQuoted && !isBareDay ? said : asked.text).normalize("NFKC");
    const support = check(value, evidence.wordsOf(text, language));
    // With no true quotation, only what the question plainly shows will do.
    return { group, quote: isQuoted ? quote : "", support: isQuoted || support === "shown" ? support : "none" };
  }
  const rivals = facts
    .map(weigh)
    .filter(({ group, quote, support }) => quote && group !== "taste" && support !== "none");

  return (claim) => {
    const { group, quote, support } = weigh(claim);
    if (support !== "possible") return support === "shown";
    const taken = rivals
      .filter(
        (rival) =>
          group !== "taste" && !goTogether(rival.group, group) && (rival.support === "shown" || rival.quote === quote),
      )
      .map((rival) => rival.quote);
    const left = [...taken, ...asked.destinations.map(fold)].reduce(
      (rest, words) => (words.includes(quote) ? "" : rest.replace(words, " ")),
      quote,
    );
    return A_WORD.test(left.replace(FILLER, ""));
  };
}

function goTogether(one: Group, other: Group): boolean {
  return one === other || SHARING.some((pair) => pair.includes(one) && pair.includes(other));
}
