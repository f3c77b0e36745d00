import { expect, test } from "vitest";
import { clockTool } from "../../lib/tools/clock.js";
import { call, guide } from "./call.js";

const clock = clockTool(guide);

test.each([
  ["Tokyo", "21:00 on Saturday 2 January 2027 in Tokyo, Japan (UTC+9)"],
  ["kathmandu", "17:45 on Saturday 2 January 2027 in Kathmandu, Nepal (UTC+5:45)"],
  ["Pacific/Auckland", "01:00 on Sunday 3 January 2027"],
  ["Japan", "21:00 on Saturday 2 January 2027 in Japan"],
  ["Mongolia", "20:00"],
  ["Paris, Texas", "06:00 on Saturday 2 January 2027 in Paris, Texas (UTC−6)"],
  ["Portland, ME", "07:00"],
  ["Boise", "05:00"],
  ["PST", "04:00"],
  ["United States", "Elsewhere it is"],
])("tells the time in %s", async (place, expected) => {
  expect((await call(clock, { place })).text).toContain(expected);
});

test.each([
  ["2027-01-02T12:00Z", "London is 5 hours ahead of New York. From 14 March 2027 it is 4 hours ahead."],
  ["2027-03-20T12:00Z", "London is 4 hours ahead of New York. From 28 March 2027 it is 5 hours ahead."],
])("follows daylight saving on %s", async (now, expected) => {
  const { text } = await call(clock, { place: "London", other_place: "New York" }, { now: new Date(now) });
  expect(text).toContain(expected);
});

test("turns a time in one place into another's", async () => {
  const { data } = await call(clock, { place: "London", other_place: "Tokyo", moment: "2027-07-01 18:30" });
  expect(data).toMatchObject({
    instant: "2027-07-01T17:30:00.000Z",
    times: [{}, { date: "2027-07-02", time: "02:30" }],
  });
});

test("counts days from the asker's date, and hours across a change of the clocks", async () => {
  expect((await call(clock, { moment: "2027-03-14" }, { today: "2027-01-03" })).text).toContain("70 days from now");
  expect((await call(clock, { moment: "2026-12-25" })).text).toBe("Friday 25 December 2026 was 8 days ago.");
  const now = new Date("2027-03-27T12:00Z");
  expect((await call(clock, { place: "London", moment: "2027-03-28T12:00" }, { now })).text).toContain("In 23 hours");
});

test("times from an earlier turn", async () => {
  const turnTimes = [new Date("2027-01-02T10:00:00Z"), new Date("2027-01-02T11:17:30Z")];
  expect((await call(clock, {})).text).toContain("12:00 UTC");
  expect((await call(clock, { turns_ago: 1 }, { turnTimes })).text).toContain("42 minutes 30 seconds");
  expect((await call(clock, { turns_ago: 2 }, { turnTimes })).data).toMatchObject({ seconds: 7200 });
});

test.each([
  [{ place: "Foobarville" }, "cannot find"],
  [{ moment: "2027-02-30" }, "not a date or time"],
  [{ moment: "25:00" }, "not a date or time"],
  [{ moment: "soon" }, "not a date or time"],
  [{ turns_ago: 1 }, "no earlier message"],
])("refuses %j", async (args, reason) => {
  expect(await call(clock, args)).toMatchObject({ outcome: "failed", text: expect.stringContaining(reason) });
});
