import { expect, test } from "vitest";
import { firstQuestion } from "../../lib/agent/conversation.js";
import { emptyTrip } from "../../lib/core/trip.js";
import { readQuestion } from "../../lib/models/rules/read/index.js";
import { guide, PARIS, read } from "./read.js";

test.each([
  ["Rome", "plan", null],
  ["hi! what to do in Rome for 3 days?", "plan", null],
  ["suggest a 3 day itinerary", "clarify", "where_to"],
  ["do I need a visa", "clarify", "where_to"],
  ["hello", "clarify", "greeting"],
  ["make day 2 lighter", "clarify", "no_plan_yet"],
  ["thanks a lot", "answer", "thanks"],
  ["book me a hotel in Rome", "answer", "no_booking"],
  ["write a function that sorts a list", "answer", "off_topic"],
  ["asdfgh", "answer", "unknown"],
])("%s is %s", async (question, intent, stock) => {
  expect(await read(question)).toMatchObject({ intent, reply: stock && { stock }, calls: [] });
});

test.each([
  ["Que faut-il voir à Paris quand il pleut ?", "fr"],
  ["3 días en Foobarville", "es"],
  ["Urlaub in Italien", "de"],
  ["Plane mir bitte drei Tage in Rom", "de"],
  ["东京三日游", "und"],
  ["Что посмотреть в Риме?", "und"],
])("cannot read %s", async (question, language) => {
  expect(await read(question)).toMatchObject({ intent: "clarify", reply: { stock: "unreadable" }, language });
});

test.each([
  ["10 días en Japón", "es", "Japan", 10],
  ["Une semaine au Maroc", "fr", "Morocco", 7],
  ["ein Wochenende in Wien", "de", "Vienna", 2],
  ["4 noites em Lisboa", "pt", "Lisbon", 5],
  ["cinque giorni a Londra", "it", "London", 5],
  ["weekend in Rome", "en", "Rome", 2],
])("reads the short request %s", async (question, language, name, days) => {
  expect(await read(question)).toMatchObject({ intent: "plan", language, trip: { destinations: [{ name }], days } });
});

test("plans for a destination that came in a field or was asked for", async () => {
  const trip = { ...emptyTrip(), destinations: [{ name: "Rome", country: "IT" }] };
  expect(await read("we love art", { trip })).toMatchObject({ intent: "plan", trip: { destinations: [] } });
  expect(await read("we like food and art", { trip })).toMatchObject({ intent: "plan" });
  expect(await read("Write a Python function that sorts a list", { trip })).toMatchObject({
    reply: { stock: "off_topic" },
  });
  expect(await read("Foobarville", { awaitingDestination: true })).toMatchObject({ intent: "plan" });
});

test.each([
  ["hi! what's the weather like in Rome in May?", { topic: "weather", destination: "Rome", country: "IT", month: 5 }],
  ["best time to visit Japan", { topic: "when", destination: "Japan" }],
  ["what should I pack for 10 days in Italy", { topic: "packing" }],
  ["things to do in Rome with kids", { topic: "sights" }],
  ["tokyo hotels", { topic: "stay" }],
  ["is Paris expensive?", { topic: "costs" }],
  ["do you tip in Japan?", { topic: "money" }],
  ["vegan food in Rome?", { topic: "food" }],
  ["how do I get around London", { topic: "transport" }],
  ["is the tap water safe to drink in Rome", { topic: "practical" }],
  ["how much is the Colosseum", { topic: "hours", destination: "Rome" }],
  ["how do I get from Rome to Florence", { topic: "between", destination: "Florence", from: "Rome" }],
  ["bangkok to chiang mai cheapest way", { topic: "between", destination: "Chiang Mai", from: "Bangkok" }],
  ["is 3 days enough for Paris?", { topic: "length" }],
  ["opening hours of Ryoan-ji", { topic: "hours", destination: "Kyoto" }],
  ["weather in Portland, Maine", { destination: "Portland, Maine" }],
  ["how far is Boston from Portland, Maine", { topic: "between", from: "Portland, Maine" }],
  ["where can I ski in February", { topic: "ideas", month: 2 }],
  ["European city for a cheap weekend", { topic: "ideas" }],
  ["like Amsterdam but cheaper", { topic: "ideas" }],
  ["tell me about Kyoto", { topic: "overview" }],
  ["somewhere warm and cheap in Europe in February", { topic: "ideas", month: 2 }],
])("asks the guide: %s", async (question, args) => {
  expect((await read(question)).calls).toMatchObject([{ name: "guide", args }]);
});

test("compares places", async () => {
  const calls = [{ args: { topic: "compare", destination: "Rome", versus: ["Paris"], days: 4 } }];
  expect((await read("Rome or Paris for 4 days?")).calls).toMatchObject(calls);
});

test.each([
  ["do I need a visa for Japan?", "entry", false],
  ["is Egypt ok for a solo woman?", "safety", false],
  ["any train strikes in France?", "handbook", true],
  ["esim chile", "handbook", false],
])("adds a search to %s", async (query, topic, news) => {
  expect((await read(query)).calls).toMatchObject([{ args: { topic } }, { name: "search", args: { query, news } }]);
});

test.each(["can I drink alcohol in Dubai", "where can I buy a kite in Lima"])(
  "searches, if it can, for %s",
  async (query) => {
    const reading = await readQuestion(firstQuestion(query, "2027-01-02"), guide, true);
    expect(reading.calls).toMatchObject([{ name: "search", args: { query } }]);
  },
);

test.each([
  ["100 euros in yen", "currency", { amount: 100, from: "EUR", to: "JPY" }],
  ["how many baht to the pound", "currency", { amount: 1, from: "GBP", to: "THB" }],
  ["split €1,250 four ways", "calculate", { expression: "1250 / 4" }],
  ["split 840 between 3", "calculate", { expression: "840 / 3" }],
  ["15% tip on 62", "calculate", { expression: "62 * 15 / 100" }],
  ["4 nights at $120", "calculate", { expression: "4 * 120" }],
  ["what is 12 times 7", "calculate", { expression: "12 * 7" }],
  ["time difference between London and Tokyo", "clock", { place: "London", other_place: "Tokyo" }],
  ["What time is it in Portland, Maine", "clock", { place: "Portland, Maine" }],
  ["time in London when it is 3pm in Tokyo", "clock", { place: "Tokyo", other_place: "London", moment: "15:00" }],
  ["what time is 9am New York in Paris", "clock", { place: "New York", other_place: "Paris", moment: "09:00" }],
  ["how many days until 14 March?", "clock", { moment: "2027-03-14" }],
  ["start timing my walk", "clock", { place: null, other_place: null, moment: null, turns_ago: null }],
  ["how long was that?", "clock", { turns_ago: 1 }],
])("%s goes to %s", async (question, name, args) => {
  expect(await read(question)).toMatchObject({
    intent: "answer",
    calls: [{ name, args }],
    trip: { budget: null, days: null },
  });
});

test.each([
  ["make day 2 lighter", [{ op: "lighten", day: 2 }]],
  ["the last day is too packed", [{ op: "lighten", day: 4 }]],
  ["make days 1 and 2 less busy", [{ day: 1 }, { day: 2 }]],
  ["day 3 looks empty", [{ op: "fill", day: 3 }]],
  ["swap the Louvre for something outdoors", [{ op: "swap", place: "Louvre", want: "something outdoors" }]],
  ["move the Eiffel Tower to Wednesday", [{ op: "move", place: "Eiffel Tower", day: 3 }]],
  [
    "remove the Louvre and add a market on the first day",
    [
      { op: "remove", place: "Louvre" },
      { op: "add", place: "a market", day: 1 },
    ],
  ],
  ["drop the Louvre because we have seen it", [{ op: "remove", place: "Louvre" }]],
  ["add two more days in Lyon", [{ op: "add_days", count: 2, place: "Lyon" }]],
  ["add Rome", [{ op: "add", place: "Rome" }]],
  ["can you drop the last day?", [{ op: "remove_days", day: 4 }]],
  ["one day less", [{ op: "remove_days", count: 1 }]],
  ["same but cheaper", [{ op: "cheaper" }]],
])("edits: %s", async (question, commands) => {
  const reading = await read(question, PARIS);
  expect(reading).toMatchObject({ intent: "edit", commands });
  expect(reading.trip).toEqual(emptyTrip());
});

test.each([
  ["what about in May?", { month: 5 }],
  ["we start on 6 April", { startDate: "2027-04-06" }],
  ["cut it to 3 days", { days: 3 }],
  ["we're 4 now", { travellers: 4 }],
  ["my mum is coming too", { travellers: 3 }],
  ["my sister from Berlin is joining us", { travellers: 3, destinations: [] }],
  ["we land at 3pm on the first day", { arrivalTime: "15:00" }],
  ["slower please", { pace: "relaxed" }],
  ["no museums", { avoid: ["museums"] }],
  ["I'd rather not go to Versailles", { avoid: ["Versailles"], mustSee: [] }],
])("changes the trip: %s", async (question, trip) => {
  expect(await read(question, PARIS)).toMatchObject({ intent: "edit", commands: [], trip });
});

test.each(["make it purple", "make 30 April lighter", "move the Louvre up a bit"])(
  "changes nothing that it does not understand: %s",
  async (question) => {
    expect(await read(question, PARIS)).toMatchObject({
      intent: "clarify",
      reply: { stock: "edit_unclear" },
      commands: [],
    });
  },
);

test("follows up with a question, or with a new trip", async () => {
  const args = { destination: "Paris", topic: "weather", month: 4 };
  expect(await read("is it cold then?", PARIS)).toMatchObject({ intent: "answer", calls: [{ args }] });
  expect(await read("now do Rome", PARIS)).toMatchObject({
    intent: "plan",
    trip: { destinations: [{ name: "Rome" }] },
  });
});
