import { expect, test } from "vitest";
import type { Result } from "../../lib/core/result.js";
import { reply, talk, townsOf } from "./talk.js";

const topicsOf = ({ data }: Result) => data.map(({ value }) => (value as { topic?: string }).topic);
const PADDING =
  "Sorry for the long post, I have been reading this forum for years and this is the first time I have written.";

test.each([
  "What are the air routes between Genoa (GOA) and London (LHR)?",
  "Where can I buy palm fronds for a trip?",
  "Where can I get a kite mended in Marrakech?",
  "What is there to see between Adelaide and Melbourne?",
  "Do I need a 4x4 for Jebel Akhdar?",
])("a keyword is not a question: %s", async (question) => {
  const result = await talk(question);
  expect(result).toMatchObject({
    kind: "answer",
    data: [],
    message: expect.stringContaining(`“${question.slice(0, -1)}`),
  });
});

test.each([
  ["I left my tablet on a train between Zurich and Milan and have heard nothing.", "Is there anything else I can do?"],
  ["I am stuck in Rome with a broken ankle.", "What should I do?"],
  ["I booked my hotel in Venice for the wrong month and it is non refundable.", "Any advice on what to do?"],
  ["I reach Bangkok at 11pm and was going to ask the hostel to send a car.", "Roughly how much should it cost?"],
  [
    "My brother-in-law needs a visa for our 2 weeks in Portugal. The form wants a hotel itinerary.",
    "How do people show that?",
  ],
])("a question that rests on its story is quoted and not answered: %s", async (story, question) => {
  const result = await talk(`${PADDING} ${story} ${question}`);
  expect(result).toMatchObject({ itinerary: null, data: [], message: expect.stringContaining(`“${question}”`) });
});

test.each([
  ["How could I entertain my parents when they visit Chicago?", "sights", "Art Institute"],
  ["What are some things to do in Northern Thailand?", "sights", "Chiang Mai"],
  ["What are some of the most fun things you've done in Greece and Turkey?", "sights", "Istanbul"],
  ["What are some ways of traveling from Madrid to Barcelona?", "between", "by train"],
  ["Where should we stay in Mallorca with a toddler? We'll spend 6 nights there in June.", "stay", "Where to stay"],
  [
    "I'll be in Lisbon for 4 days and then Porto for 2. I can't decide between a day trip to Sintra or Cascais.",
    "compare",
    "Cascais",
  ],
  [
    "Sri Lanka or Bali? We have already arranged a trip to Bangkok and want one more place. Which has the better scenery?",
    "compare",
    "Bali",
  ],
  ["Suggest a safe, inexpensive country that few tourists travel to.", "ideas", "cheap"],
  ["Is Iceland in early March a bad idea?", "when", "March is outside the best months"],
  ["is vietnam a bad idea in october", "when", "October is"],
  ["Yellowstone in early May, too early?", "when", "May is outside"],
  ["Japan in late June - how miserable is it really", "when", "June is"],
  ["is Oman doable on a backpacker budget", "costs", "A day in Oman"],
  ["Is Porto worth 3 nights?", "length", "4 days in Porto"],
  ["How long do you need at the Alhambra", "length", "for Alhambra"],
  ["tipping in Egypt - who and how much", "money", "Tipping in Egypt"],
  ["Indian passport with valid US B1/B2, do I need a visa for Peru?", "entry", "Peru"],
  ["Is Cartagena ok for two women right now?", "safety", "Cartagena"],
  ["Is Dubai worth visiting during Ramadan?", "events", "Ramadan ("],
  ["Is Pisa worth it?", "overview", "Leaning Tower"],
  ["Rome to Naples how", "between", "by train"],
  ["Underrated US cities for a weekend?", "ideas", "in the United States"],
  ["Which Canary island is best for hiking?", undefined, "does not cover"],
  ["Where is hot in March and not long haul?", undefined, "where you set out"],
  ["Best ski holiday in the world", "ideas", "skiing"],
  ["Which is a good city to visit in Wisconsin in the summer?", "ideas", "Wisconsin"],
  [`${PADDING} We have three nights spare in Italy. Bologna or Verona, what do you reckon?`, "compare", "Bologna"],
  [
    `${PADDING} We are thinking of South Africa in February. How expensive is it compared to Europe?`,
    "costs",
    "A day in South Africa",
  ],
  ["Where can I go from Berlin for 1500 euros?", "ideas", "from Berlin"],
  [
    `${PADDING} We live in Boston, have done Cancun, and want somewhere warm for a week in February. Any ideas?`,
    "ideas",
    "not Cancún",
  ],
  [
    `${PADDING} We are tied to August for Sri Lanka. Is it a bad time to go? If it is we would look at Bali instead.`,
    "when",
    "Sri Lanka",
  ],
  [
    `${PADDING} We land at Narita late and have big suitcases. What is the best way to get into the city?`,
    "between",
    "Narita",
  ],
])("answers what is asked: %s", async (question, topic, words) => {
  const result = await talk(question);
  expect([topicsOf(result)[0], result.message]).toEqual([topic, expect.stringContaining(words)]);
});

test.each([
  "Which Greek island if I do not want a scooter?",

  "What do you do in Banff if you don't hike? Going for 4 days. My mother can manage flat paths for half an hour.",

  "What should I eat in Osaka? I don't eat seafood.",

  "Where to stay in Paris for an early flight from CDG",
  "Petra at night / Wadi Rum balloon, which are worth doing",
  "Do restaurants in Spain close in August?",
  "Do I need a visa for Belize or Mexico?",
  "Can you visit Auschwitz alone? Would it be too much for a 12 year old?",
])("what cannot be met in full gets no answer, plan or trip read back: %s", async (question) => {
  expect(await talk(question)).toMatchObject({ kind: "answer", itinerary: null, data: [] });
});

test("what to do, with something ruled out, is a list without it and not a plan", async () => {
  const result = await talk(
    "What's worth doing in Osaka that isn't Universal? Have 2 days and already saw the castle.",
  );
  expect(topicsOf(result)).toEqual(["sights"]);
  expect(result.message).not.toMatch(/Castle|Universal/);
});

test.each([
  ["Plan 2 days in Krakow. I'm a bit claustrophobic.", "claustrophobic"],
  [
    "Can someone sketch out 10 days in Morocco starting in Marrakech and ending in Fes? We want one night in the desert and don't want to drive ourselves. Going in October.",
    "desert",
  ],
])(
  "a plan that would pass over a need, a question or a wish for the route is read back: %s",
  async (question, word) => {
    expect(await talk(question)).toMatchObject({ kind: "clarify", message: expect.stringContaining(word) });
  },
);

test("a stay by a sight is the plan's base", async () => {
  expect((await talk("2 days in Istanbul, staying near Galata Tower")).reply).toContain("Base: Galata Tower");
});

test("names the question that it left unanswered beside one that it answered", async () => {
  const result = await talk("When should I go to Paris? Is the sewer tour smelly?");
  expect([topicsOf(result), result.assumptions]).toEqual([["when"], []]);
  expect(result.message).toContain("“Is the sewer tour smelly?”");
});

test("every offer beside a refusal works", async () => {
  const refusal = await talk("Where can we buy a kite in Lisbon?");
  const [plan, ...answers] = await Promise.all(
    ["first", "second", "last"].map((which) => reply(refusal, `the ${which} one`)),
  );
  expect(plan?.title).toContain("Lisbon");
  expect(answers.map(topicsOf)).toEqual([["sights"], ["when"]]);
  expect(await reply(refusal, "yes")).toMatchObject({ kind: "clarify", suggestions: refusal.suggestions });
});

test("a long post that asks for no plan is read back, and planned whole at a word", async () => {
  const read = await talk(
    `${PADDING} My wife and I have 3 days in Rome from 22 April. Colosseum tickets on day 2 at 10am. No museums.`,
  );
  expect(read).toMatchObject({ kind: "clarify", message: expect.stringContaining("3 days in Rome") });
  const planned = await reply(read, "Yes please");
  expect(planned.trip).toMatchObject({ days: 3, startDate: "2027-04-22", travellers: 2, avoid: ["museums"] });
  expect(planned.itinerary?.days[1]?.stops).toContainEqual(expect.objectContaining({ start: "10:00", pinned: true }));
  expect(await reply(read, "no")).toMatchObject({ kind: "answer", itinerary: null });
});

test("of two readings, the one picked is planned", async () => {
  const asked = await talk(
    "Half the group says Berlin. The other half says Dublin. We have 2 days in April. Make us an itinerary.",
  );
  expect(townsOf(await reply(asked, "the second one"))).toEqual(["Dublin", "Dublin"]);
  expect(townsOf(await reply(asked, "Berlin"))).toEqual(["Berlin", "Berlin"]);
});

test.each([
  [
    "3 days in Denver for two. We want Indian and Ethiopian food, and a room where smoking is allowed.",
    "We want Indian and Ethiopian food, and a room where smoking is allowed",
  ],
  ["Plan 5 days in Florida covering 2 cities, from 15 March.", "covering 2 cities"],
  ["3 days in Rome with my dog", "with my dog"],
])("no wish goes in silence: %s", async (question, wish) => {
  expect((await talk(question)).warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining(wish));
});

test.each([
  ["Madrid 10-12 May then Lisbon 12-14 May.", "5 days in Madrid and Lisbon"],
  ["4 days in Paris. I'd like to have dinner somewhere nice on the last night", "4 days in Paris"],
  ["3 days in Rome with lots of pizza or pasta", "3 days in Rome"],
  ["3 days in Lisbon with the best restaurants and good museums", "3 days in Lisbon"],
  ["Paris, 3 days, already did the Louvre", "3 days in Paris"],
  ["Plan Tokyo. I must see the Tokyo National Museum.", "days in Tokyo"],
  [
    "First time in Thailand and Laos this November! I'm doing a day at an elephant sanctuary in Chiang Mai. Suggest an itinerary for the rest.",
    "days in Thailand and Laos",
  ],
  [
    "Make a 5-day plan for two, starting in Seattle and visiting 2 cities in Oregon, 6 to 10 April.",
    "5 days in Oregon",
  ],
])("plans the trip meant: %s", async (question, title) => {
  expect((await talk(question)).title).toContain(title);
});

test("never plans the wrong place", async () => {
  expect(
    townsOf(await talk("Six days for two, leaving from Knoxville and touring 3 cities in Georgia, 5 to 10 April")),
  ).toContain("Atlanta");
  const fromHome =
    "I'm going from Beijing to Qingdao on 12 May 2027 and coming back to Beijing on 14 May 2027. Please plan it.";
  expect(townsOf(await talk(fromHome))).not.toContain("Beijing");
  expect((await talk("Ideas for a quiet weekend in upstate NY?")).message).toContain("no destination in upstate");
  expect((await talk("a ski week in Chamonix")).reply).not.toContain("Paris");
});

test("a sight that is sold out is left out", async () => {
  const { itinerary } = await talk("Alhambra is sold out for all our dates. Plan two days in Granada.");
  const names = itinerary?.days.flatMap(({ stops }) => stops.map(({ name }) => name)) ?? [];
  expect([names.length > 4, names.filter((name) => name.includes("Alhambra"))]).toEqual([true, []]);
});

test("a quarter's number is no date of a pasted plan", async () => {
  const { trip } = await talk(
    "Is this too ambitious? We are in Paris in April, staying in the 11th. Monday is the Eiffel Tower. Tuesday the Louvre.",
  );
  expect(new Date(trip.startDate ?? "").getUTCDay()).toBe(1);
});
