import { expect, test } from "vitest";
import { changedDays, daysOf, reply, sightsOn, stopNamed, talk, townsOf } from "./talk.js";

const italy = await talk("10 days in Italy from 10 June");
const paris = await talk("4 days in Paris from 7 April");
const inRome = townsOf(italy).flatMap((town, index) => (town === "Rome" ? index + 1 : []));

test.each([
  ["make day 2 lighter", [2]],
  ["the second day is too full, ease it a bit", [2]],
  ["day 3 looks heavy, lighten it", [3]],
  ["The second day seems a slog. Can you make it lighter?", [2]],
  ["make 16 June lighter", [7]],
  ["Saturday is too busy", [3]],
  ["lighten the last day", [10]],
  ["make Rome lighter", inRome],
  ["our first day in Rome is too much", inRome.slice(0, 1)],
  ["clear the 11th", [2]],
  ["keep Friday free", [2]],
  ["swap the second and third days", [2, 3]],
])("changes only the days meant: %s", async (change, days) => {
  expect(changedDays(italy, await reply(italy, change))).toEqual(days);
});

test.each([
  ["great plan, thanks!", "You are welcome"],
  ["save this plan", "To keep this plan"],
  ["show me the itinerary", "4 days in Paris"],
])("keeps an edit through %s", async (remark, said) => {
  const edited = await reply(paris, "make day 2 lighter");
  const result = await reply(edited, remark);
  expect(daysOf(result)).toEqual(daysOf(edited));
  expect(result.reply).toContain(said);
});

test("a move holds through a change of taste, and undo takes each back", async () => {
  const moved = await reply(paris, "move the Louvre to day 4");
  const liked = await reply(moved, "we like history");
  expect(stopNamed(liked, "Louvre")?.day).toBe(4);
  expect(daysOf(await reply(await reply(liked, "undo that"), "go back"))).toEqual(daysOf(paris));
});

test("puts a day in the order asked", async () => {
  const [first, ...later] = sightsOn(paris, 1);
  const order = sightsOn(await reply(paris, `do ${later[0]} before ${first} on day 1`), 1);
  expect(order.slice(0, 2)).toEqual([later[0], first]);
});

test("puts last a sight that never closes", async () => {
  const isMovable = (day: number) => (name: string) =>
    name !== sightsOn(paris, day).at(-1) && stopNamed(paris, name)?.category === "neighbourhood";
  const [[day = 0, name = ""] = []] = [1, 2, 3, 4].flatMap((each) =>
    sightsOn(paris, each)
      .filter(isMovable(each))
      .map((sight) => [each, sight] as const),
  );
  expect(sightsOn(await reply(paris, `do ${name} last`), day).at(-1)).toBe(name);
});

test.each([
  ["move the dates by a week", "2027-06-17"],
  ["can we go two days earlier?", "2027-06-08"],
  ["postpone the trip by 3 days", "2027-06-13"],
])("%s", async (change, startDate) => {
  const result = await reply(italy, change);
  expect([daysOf(result)[0]?.date, townsOf(result)]).toEqual([startDate, townsOf(italy)]);
});

test("a day trip joins the present plan", async () => {
  const result = await reply(italy, "can we do a day trip to Pisa?");
  expect(townsOf(result)).toEqual(townsOf(italy));
  expect(stopNamed(result, "Leaning Tower")).toBeDefined();
});

test("tomorrow is the trip's next day", async () => {
  const rome = await talk("4 days in Rome from 2027-04-21");
  const result = await reply(rome, { question: "move the Colosseum to tomorrow", today: "2027-04-23" });
  expect(sightsOn(result, 4)).toContain("Colosseum");
  expect(changedDays(rome, result)).toEqual([4]);
});

test("mends what a booking broke", async () => {
  const broken = await talk("3 days in Paris from 12 April", "Louvre tickets on Tuesday at 10am");
  expect(broken.issues).toMatchObject([{ type: "closed" }]);
  expect((await reply(broken, "fix it")).issues).toEqual([]);
});

test("replaces a plan only when a new trip is plainly asked for", async () => {
  expect(townsOf(await reply(paris, "2 days in Lisbon"))).toEqual(["Lisbon", "Lisbon"]);
  const asked = await reply(paris, "what about Lisbon?");
  expect(asked.kind).toBe("clarify");
  expect(new Set(townsOf(await reply(asked, "the first one")))).toEqual(new Set(["Paris", "Lisbon"]));
  expect(new Set(townsOf(await reply(asked, "a new trip")))).toEqual(new Set(["Lisbon"]));
});

test("names the part of a change that it could not make", async () => {
  const result = await reply(paris, "make day 2 lighter and paint it purple");
  expect(changedDays(paris, result)).toEqual([2]);
  expect(result.reply).toContain("“paint it purple”");
});
