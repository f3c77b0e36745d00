import { expect, test } from "vitest";
import { stopNamed, stopsOf, talk } from "./talk.js";

const ROME = "3 days in Rome from 2027-05-04";

test.each([
  ["3 days in Rome before our cruise, which leaves Civitavecchia at 5pm on 14 May", { startDate: "2027-05-12" }],
  ["2 days in Athens ending on 10 May", { startDate: "2027-05-09" }],
  ["Overnight flight from Toronto on 3 May, landing in Paris at 7am on the 4th, 3 days", { startDate: "2027-05-04" }],
  ["2 days in Paris, budget 1000 euros including 600 for flights", { prepaid: 600 }],
  ["6 day drive from Munich to Venice", { transport: "car", destinations: [{ name: "Munich" }, { name: "Venice" }] }],
  ["8 days in Andalusia by car, picking up and returning in Malaga", { loop: true, arriveAt: "Málaga" }],
  ["Fly into Nice on 3 June and out of Paris on 9 June", { days: 7, leaveFrom: "Paris" }],
  ["Two couples and a baby, 2 nights in Porto", { travellers: 5, childAges: [0] }],
  ["We live in Boston, 2 days in Dublin. My name is Jo.", { origin: expect.stringContaining("Boston"), wishes: [] }],
])("plans %s", async (question, trip) => {
  expect(await talk(question)).toMatchObject({ kind: "itinerary", trip });
});

test("busy hours keep to their days, and one day's can end sooner", async () => {
  const result = await talk(
    `${ROME}, I have a conference 9 to 5 on the first two days`,
    "the conference ends at 3pm on day 2",
  );
  const busy = stopsOf(result).filter(({ kind }) => kind === "busy");
  expect(busy.map(({ day, end }) => `${day} ${end}`)).toEqual(["1 17:00", "2 15:00"]);
});

test("any appointment with a day and hours is kept free", async () => {
  const result = await talk(`${ROME}. I have physio on day 2 from 10 to 11`);
  expect(stopNamed(result, "Physio")).toMatchObject({ kind: "busy", day: 2, start: "10:00", end: "11:00" });
});

test("a change of mind undoes the change", async () => {
  const result = await talk(ROME, "skip the Colosseum", "no wait, keep it");
  expect([stopNamed(result, "Colosseum")?.kind, result.trip?.avoid]).toEqual(["visit", []]);
});

test("a sight leaves the day on which it is sold out", async () => {
  const day = stopNamed(await talk(ROME), "Vatican Museums")?.day;
  const moved = stopNamed(await talk(ROME, `Vatican tickets are sold out on day ${day}`), "Vatican Museums");
  expect([1, 2, 3].filter((each) => each !== day)).toContain(moved?.day);
});

test("a booked meal is known by its meal, and lunch with friends is the lunch", async () => {
  const cancelled = await talk(`${ROME}. Dinner booked at Roscioli on the 5th at 8pm`, "cancel the dinner reservation");
  expect(stopsOf(cancelled).filter(({ pinned }) => pinned)).toEqual([]);
  const met = await talk(ROME, "we're meeting friends for lunch on Wednesday from 12 to 3");
  expect(stopsOf(met).filter(({ day, meal }) => day === 2 && meal === "lunch")).toMatchObject([{ start: "12:00" }]);
});

test("not getting up early is a late start", async () => {
  expect((await talk(ROME, "I don't want to get up before 10")).trip).toMatchObject({ lateStart: true, avoid: [] });
});

test.each([
  ["3 days in Rome for 2, the parade starts at 4:15pm", "4:15pm"],
  ["3 days in Rome from 4 May. My birthday is 20 May", "20 May"],
  ["3 days in Rome, budget 900 euros, 120 euros a night", "120 euros"],
  [`${ROME} => Colosseum tickets on day 2 at 10am for 36 euros`, "36 euros"],
])("a time, date or sum that is not used is named: %s", async (conversation, figure) => {
  const [first = "", ...turns] = conversation.split(" => ");
  expect((await talk(first, ...turns)).reply).toMatch(new RegExp(`(could not act on|not arrange) this.*${figure}`));
});

test("a length that the weekdays belie is asked back", async () => {
  const asked = "5 days in Rome, Friday to Sunday";
  expect((await talk(asked)).suggestions.map(({ label }) => label)).toEqual([
    "Plan 5 days in Rome",
    "Plan 3 days in Rome",
  ]);
  expect((await talk(asked, "the first")).trip).toMatchObject({ days: 5, startDate: "2027-04-16" });
});

test("a weekday of arrival moves a dated plan to the nearest one", async () => {
  expect((await talk(ROME, "we arrive on Thursday")).trip).toMatchObject({ days: 3, startDate: "2027-05-06" });
});

test.each([
  [
    `${ROME}, flight home at 6pm`,
    "what time do we need to head for the airport?",
    /^On day 3 .*set off from town by 1\d:/,
  ],
  [`${ROME}, we land at 9am`, "when do we land?", /^On day 1 .*You arrive at 09:00/],
  ["4 days in Rome and Florence", "what time is our train?", /^Train from Rome to Florence: day \d, \d\d:/],
  [ROME, "when should we leave for the airport?", /^The plan has no time for that/],
  [ROME, "what time do we finish on day 2?", /^On day 2/],
])("after %j, the plan answers %j", async (trip, question, answer) => {
  expect((await talk(trip, question)).message).toMatch(answer);
});

test("a tour of a region that the guide has as one town is not planned as a stay there", async () => {
  const { kind, suggestions } = await talk("Plan a 10 day loop of Tasmania");
  expect([kind, suggestions.map(({ label }) => label)]).toEqual(["answer", ["Plan 10 days in Hobart"]]);
});
