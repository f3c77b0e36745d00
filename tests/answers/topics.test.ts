import { expect, test } from "vitest";
import { ask } from "./ask.js";

test.each([
  ["transport", "Bangkok", "Are e-cigarettes allowed at Bangkok airport?"],
  ["transport", "United States", "Is it fine to put my blood pressure tablets in a hold bag on a domestic US flight?"],
  ["packing", "Lisbon", "Where can we store our luggage in Lisbon until our evening ferry?"],
  ["hours", "Paris", "Can I bring a backpack into the Louvre?"],
  ["sights", "Paris", "volcanoes"],
  ["when", "Spain", "What time do people eat dinner in Spain?"],
  ["food", "Paris", "Where can a coeliac eat?"],
  ["costs", "Iceland", "What does a day cost if you camp?"],
  ["when", "Japan", "Best time to go if I want to avoid crowds?"],
  ["stay", "Lisbon", "Where to stay, without hills?"],
  ["transport", "Cancun", "How early should I get to the airport?"],
  ["sights", "Petra", "Is the balloon worth doing?"],
])("gives no answer on %s in %s to: %s", async (topic, place, about) => {
  expect(await ask(topic, place, about)).toMatchObject({
    outcome: "failed",
    text: expect.stringMatching(/^My guide to .* has no answer to “[^\n]*”\.($|\nThis is related)/),
  });
});

test.each([
  [
    "money",
    "Lima",
    "Can I buy a SIM card, and are there ATMs?",
    {},
    /^My guide to Lima has no answer to “Can I buy a SIM card”/,
  ],
  [
    "when",
    "Paris",
    "Which month has the cheapest flights?",
    {},
    /^My guide to Paris has no answer to “Which month has the cheapest flights”/,
  ],
  ["sights", "Chicago", "How could I entertain my parents in Chicago?", {}, /^The best of Chicago:/],
  [
    "sights",
    "Rome",
    "What to see besides the Vatican? No churches",
    {},
    /^The best of Rome:(?![\s\S]*- (Vatican|St Peter))/,
  ],
  ["sights", "London", "Free things to do with kids when it rains?", {}, /- Science Museum(?![\s\S]*Tower of London)/],
  ["sights", "Rome", "What is near the Pantheon?", {}, /- Piazza Navona(?![\s\S]*Vatican)/],
  ["sights", "Florence", "Day trips that are not Pisa", {}, /^Day trips from Florence:\n- Lucca(?![\s\S]*Pisa)/],
  ["sights", "Athens", "What to see after the Acropolis", {}, /^The best of Athens:(?![\s\S]*- Acropolis)/],
  ["food", "Lima", "What to eat other than ceviche?", {}, /^In Lima, try (?![\s\S]*\bceviche\b)/],
  ["stay", "Crete", "Where to stay with no car?", {}, /^Where to stay[\s\S]*\nGetting around: /],
  ["stay", "Rome", "Where to stay for my birthday?", {}, /^I could not weigh all of .*\nWhere to stay/],
  ["costs", "Japan", "Is that enough?", { budget: "300 EUR", days: 10 }, /€300 each falls short/],
  ["length", "Prague", "Is 1 day enough?", { days: 1 }, /^A stay of 1 day in Prague is too short/],
])("answers %s in %s to the point: %s", async (topic, place, about, more, expected) => {
  expect((await ask(topic, place, about, more)).text).toMatch(expected);
});

test.each([
  ["stay", "Paphos", "family beach area", /\n?Where to stay in Paphos/],
  ["sights", "Petra", "balloon", /^I could not weigh “balloon”\.\nThe best of Petra/],
  ["ideas", null, "Caribbean, with wheelchair access", /^My guide cannot choose places by .*\nIdeas/],
])("gives a live model its general notes on %s in %s, to weigh against: %s", async (topic, place, about, expected) => {
  expect(await ask(topic, place, about, {}, false)).toMatchObject({
    outcome: "ok",
    text: expect.stringMatching(expected),
  });
});

test.each([
  ["Los Angeles", "San Francisco", "Is there a way without driving?", /^(?![\s\S]*the drive)/],
  ["Beauvais", "Paris", "", /^Between Beauvais Airport \(BVA\) and the centre of Paris, allow about 1 h 45 min\.$/],
  ["Lisbon", "the airport", "", /^Between Lisbon Airport/],
  ["JFK", "Manhattan", "", /^Between .*\(JFK\) and the centre of New York/],
  ["Naples cruise port", "Pompeii", "", /\nBetween Stazione Marittima.*\nPompeii is a day trip from Naples/],
  ["Sorrento", "Pompeii", "", /^Pompeii is a day trip from Sorrento/],
  ["CDG", "Orly", "", /^My guide knows only the way through Paris;/],
  ["Pisa airport", "Florence", "", /^Between Pisa .* and the centre of Florence/],
  ["Boston", "Cambridge", "", /to Cambridge \(Massachusetts\)/],
  ["Osaka", "Nara", "", /^(?![\s\S]*Kyoto)/],
  ["Narita", "Kyoto", "", /Narita International[\s\S]*\nTokyo to Kyoto/],
  ["Louvre", "Eiffel Tower", "Can I walk it?", /^Louvre Museum to Eiffel Tower is about 3\.9 km/],
  ["Shanghai", "Beijing", "", /^Shanghai to Beijing(?![\s\S]*from Beijing)/],
  ["Paris", "Lyon", "Is there a bus?", /My guide lists no way by bus/],
  ["London", "Paris", "Is there a night train?", /^My guide to Paris has no answer to “Is there a night train”/],
])("tells the way from %s to %s", async (from, to, about, expected) => {
  expect((await ask("between", to, about, { from })).text).toMatch(expected);
});

test.each([
  ["transport", "Rome", "How do we get in from the cruise port?", {}, /^Between Port of Civitavecchia/],
  ["hours", "Paris", "Is the Louvre open?", { date: "2027-05-01" }, /^Louvre Museum on Saturday 1 May: closed\./],
  ["hours", "Paris", "Palais Garnier", {}, /1 July 2027 to 30 June 2029/],
  ["hours", "Paris", "Palais Garnier", { month: 9 }, /^Palais Garnier is closed until 30 June 2029/],
  ["hours", "Bali", "What is open?", { date: "2027-03-08" }, /Tanah Lot: closed for Nyepi/],
  ["hours", "Amsterdam", "When does Keukenhof open?", {}, /Its only dates: \d+ March.* to \d+ May/],
  ["hours", "Abu Dhabi", "Sheikh Zayed Grand Mosque", { month: 2 }, /instead: 8 February to 9 March 2027/],
  ["events", "Munich", "When is Oktoberfest?", {}, /^Oktoberfest \(18 September to 3 October 2027\)/],
  ["events", "Paris", "", { date: "2027-07-14" }, /Bastille Day \(13 to 14 July\)/],
  ["events", "Paris", "", { date: "2027-07-20" }, /^(?![\s\S]*Bastille)/],
  ["when", "Bali", "", { month: 3 }, /- Nyepi \(8 March 2027\)/],
])("knows the gateways and dates for %s in %s: %s %j", async (topic, place, about, more, expected) => {
  expect(await ask(topic, place, about, more)).toMatchObject({ outcome: "ok", text: expect.stringMatching(expected) });
});
