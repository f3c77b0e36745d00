import { describe, expect, test } from "vitest";
import { NO_CURRENCY } from "../../lib/core/money.js";
import { emptyTrip, type Trip } from "../../lib/core/trip.js";
import { read } from "./read.js";

function table(name: string, rows: [phrase: string, expected: Partial<Trip>][]) {
  describe(name, () => {
    test.each(rows)("%s", async (phrase, expected) => {
      expect((await read(`Plan Rome, ${phrase}`)).trip).toMatchObject(expected);
    });
  });
}

test("fills no defaults", async () => {
  expect((await read("3 days in Rome")).trip).toEqual({
    ...emptyTrip(),
    destinations: [{ name: "Rome", country: "IT" }],
    days: 3,
  });
});

table("lengths", [
  ["3 nights", { days: 4 }],
  ["a fortnight", { days: 14 }],
  ["4N/5D", { days: 5 }],
  ["five unhurried days", { days: 5 }],
  ["twenty-one days", { days: 21 }],
  ["a week and a half", { days: 10 }],
  ["a long weekend", { days: 3 }],
  ["48 hours", { days: 2 }],
  ["fri to sun", { days: 3 }],
  ["three meals a day", { days: null }],
  ["we leave in 2 weeks and have 5 days", { days: 5 }],
  ["4 days with a 6 month old", { days: 4, children: true }],
]);

table("dates", [
  ["March 12-16", { startDate: "2027-03-12", days: 5, month: 3 }],
  ["from the 5th to the 8th of Feb", { startDate: "2027-02-05", days: 4 }],
  ["14.05.2027 - 17.05.2027", { startDate: "2027-05-14", days: 4 }],
  ["15/07/2027-19/07/2027", { startDate: "2027-07-15", days: 5 }],
  ["Feb 6-Feb 20", { startDate: "2027-02-06", days: 15 }],
  ["7/19-7/27", { startDate: "2027-07-19", days: 9 }],
  ["3/4 to 3/8", { startDate: "2027-03-04", days: 5 }],
  ["28 December to 3 January 2028", { startDate: "2027-12-28", days: 7 }],
  ["arriving 3 May and leaving on the 9th", { startDate: "2027-05-03", days: 7 }],
  ["1 January", { startDate: "2028-01-01" }],
  ["29 Feb", { startDate: "2028-02-29" }],
  ["tomorrow", { startDate: "2027-01-03" }],
  ["next Friday", { startDate: "2027-01-08" }],
  ["4/5 days", { startDate: null, days: 5 }],
  ["in May, 4 people", { startDate: null, month: 5, travellers: 4 }],
  ["we may go by train", { month: null }],
  ["late summer", { month: 8 }],
  ["over Easter", { month: 3 }],
]);

table("times", [
  ["3 days, we land at 2pm and fly home at 07:15", { arrivalTime: "14:00", departureTime: "07:15" }],
  ["3 days, we land at half past two", { arrivalTime: "14:30" }],
  ["9 hr layover, land 8am", { days: 1, arrivalTime: "08:00", departureTime: "17:00" }],
]);

table("parties", [
  ["me and my two sons", { travellers: 3 }],
  ["4 adults and 2 children", { travellers: 6, children: true }],
  ["my wife and I and our 15-year-old daughter", { travellers: 3 }],
  ["with my parents", { travellers: 3 }],
  ["with 3 friends", { travellers: 4 }],
  ["two couples", { travellers: 4 }],
  ["family of five", { travellers: 5 }],
  ["on my own", { travellers: 1 }],
  ["honeymoon", { travellers: 2 }],
  ["with a toddler", { travellers: null, children: true }],
  ["visiting my brother", { travellers: null }],
]);

table("sums", [
  ["1.500€", { budget: { amount: 1500, currency: "EUR" } }],
  ["£2k", { budget: { amount: 2000, currency: "GBP" } }],
  ["CHF 2'500", { budget: { amount: 2500, currency: "CHF" } }],
  ["$3000 CAD", { budget: { amount: 3000, currency: "CAD" } }],
  ["1.2 lakh", { budget: { amount: 120_000, currency: "INR" } }],
  ["two thousand euros", { budget: { amount: 2000, currency: "EUR" } }],
  ["budget 800", { budget: { amount: 800, currency: NO_CURRENCY } }],
  ["flights were $900", { budget: null }],
  ["show prices in yen", { currency: "JPY" }],
]);

table("must-sees and exclusions", [
  ["we have to see the Colosseum and the Pantheon", { mustSee: ["Colosseum", "Pantheon"] }],
  ["the coloseum is a must", { mustSee: ["Colosseum"] }],
  ["no museums or churches", { avoid: ["museums", "churches"], interests: [] }],
  ["not the Colosseum", { avoid: ["Colosseum"], mustSee: [] }],
  ["we've already seen the Pantheon", { avoid: ["Pantheon"] }],
  ["no idea what to do, no rush", { avoid: [], pace: "relaxed" }],
]);

table("preferences", [
  ["cram it all in", { pace: "packed" }],
  ["I don't want a packed schedule", { pace: "relaxed", avoid: [] }],
  ["on a shoestring, without a car", { style: "budget", transport: "train" }],
  ["art and street food", { interests: ["art", "street food"] }],
  ["vegan, and allergic to nuts", { diet: ["vegan", "nut allergy"] }],
  ["I use a wheelchair", { limitedWalking: true }],
  ["we are not morning people", { lateStart: true, avoid: [] }],
  ["staying at Hotel Artemide", { hotel: "Hotel Artemide" }],
]);

test("leaves a sum by the day and the person as stated", async () => {
  const { trip, budgetPer } = await read("Rome, 4 days, 80 euros a day each");
  expect([trip.budget?.amount, budgetPer]).toEqual([80, { day: true, person: true }]);
});

test.each([
  ["Rome 03/04 for 3 days", "Read “03/04” as 3 April 2027."],
  ["4 days in Sydney in summer", "Read “summer” as January."],
  ["3 days in Lodnon", "Read “Lodnon” as London."],
])("states its reading of %s", async (question, assumption) => {
  expect((await read(question)).assumptions).toEqual([assumption]);
});

test.each([
  ["45 days in Italy", "45 days"],
  ["Rome on 31 June for 3 days", "“31 June” is not a date"],
  ["3 days in Rome from 3 March 2020", "3 March 2020 is in the past"],
  ["3 days in Rome in March 2020", "March 2020 is in the past"],
  ["Rome 2027-05-09 to 2027-05-03", "before it starts"],
  ["Plan Rome for 150 people", "150"],
])("refuses %s", async (question, cause) => {
  await expect(read(question)).rejects.toMatchObject({
    code: "invalid_request",
    message: expect.stringContaining(cause),
  });
});

test("answers a question about a trip too long to plan", async () => {
  expect(await read("What should I pack for two months in Italy?")).toMatchObject({
    intent: "answer",
    trip: { days: null },
  });
});
