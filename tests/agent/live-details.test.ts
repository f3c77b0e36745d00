import { describe, expect, it } from "vitest";
import { estimateTokens, fitLines } from "../../lib/models/groq/tokens.js";
import { inTurn } from "../stand-ins/groq.js";
import { choose, fact, readPlan, search } from "../stand-ins/turns.js";
import { daysOf, liveAgent } from "../support/harness.js";
import { composing, dayOf } from "./composing.js";

const CASTLE = composing({ 1: [["Matera Castle", "10:30", 60]] });

describe("hours in town", () => {
  const read = {
    ...readPlan("Matera", "IT", 1),
    facts: [
      fact("days", 1),
      ...[fact("arrival_time", "10:00", "10am"), fact("arrive_at", "town", "10am")],
      ...[fact("departure_time", "20:00", "8pm"), fact("leave_from", "town", "8pm")],
    ],
  };

  it.each([
    ["1 day in Matera, 10am to 8pm", "19:30"],
    ["1 day in Matera, arrive 10am, depart 8pm", "17:15"],
    ["1 day in Matera on a layover, 10am to 8pm", "17:15"],
  ])("in %j end at %s", async (question, until) => {
    const { ask } = await liveAgent(inTurn(read, CASTLE));
    expect(daysOf(await ask(question))[0]?.notes.at(-1)).toContain(`by ${until}`);
  });
});

describe("a model's ways", () => {
  const legsOf = async (...items: Parameters<typeof composing>[0][number]) => {
    const { ask } = await liveAgent(inTurn(readPlan("Matera", "IT", 1), composing({ 1: items })));
    return daysOf(await ask("1 day in Matera"))[0]?.stops.map(({ travel }) => `${travel.mode} ${travel.minutes}`);
  };

  it("keep to the bike when they are too quick to be true", async () => {
    const legs = await legsOf(["Upper Abbey", "10:00", 60], ["Upper Covered Market", "11:30", 30, { way: "bike 1" }]);
    expect(legs?.[1]).toMatch(/^bike [1-3]\d$/);
  });

  it("need none to where its own ride has brought them", async () => {
    const legs = await legsOf(
      ["Shuttle to the trail", "08:00", 40, { near: "p1" }],
      ["Gorge hike", "08:45", 120, { near: "p9" }],
    );
    expect(legs?.[1]).toBe("walk 0");
  });

  it("need none to a picnic at the end of a hike", async () => {
    const legs = await legsOf(
      ["Gorge hike", "09:30", 180, { near: "p1" }],
      ["Picnic", "12:30", 45, { kind: "lunch", near: "p9" }],
    );
    expect(legs?.[1]).toBe("walk 0");
  });
});

it("takes a model's price for beds as the whole party's", async () => {
  const prices = { currency: "GBP", room: 90, food: 20 };
  const days = composing({ 1: [["Walk", "10:00", 60]], 2: [["Swim", "10:00", 60]] }, { prices });
  const { ask } = await liveAgent(inTurn(readPlan("Matera", "IT", 2, { adults: 5 }), days));
  const { cost } = (await ask("2 days in Matera for 5 adults")).itinerary ?? {};
  expect(cost?.note).toMatch(/^Typical prices for 5 adults\./);
  expect(cost?.lines.map(({ amount }) => amount / (cost.lines[1]?.amount ?? 1))[0]).toBeCloseTo(90 / 200, 1);
});

it.each(["6 yrs", "6yo", "6 years"])("keeps a child's age given as %j", async (said) => {
  const read = { ...readPlan("Matera", "IT", 1), facts: [fact("days", 1), fact("child_ages", 6, said)] };
  const { ask } = await liveAgent(inTurn(read, CASTLE));
  expect((await ask(`1 day in Matera with my daughter ${said}`)).trip.childAges).toEqual([6]);
});

it("shows a model that is asked about the plan when to set off, and the tips that were given", async () => {
  const days = composing({ 1: [["Walk", "10:00", 60]] }, { tips: [{ text: "Beds: try the Sassi Hostel." }] });
  const { ask, groq } = await liveAgent(
    inTurn(readPlan("Matera", "IT", 1, { departure_time: "19:00" }), days, { intent: "answer", reply: "At three." }),
  );
  const first = await ask("1 day in Matera, flying home at 7pm");
  await ask({ question: "When do we go?", thread: first.thread });
  expect(dayOf(first, 1)).toEqual(["10:00-11:00 Walk"]);
  expect(groq.calls[2]?.user).toMatch(/set off from town by \d.*Tip: Beds: try the Sassi Hostel/s);
});

it("fits a search's hits by leaving out the last, so that each keeps its own source", () => {
  const hits = [1, 2, 3, 4, 5].map((n) => `- Page ${n}: ${"words ".repeat(30)}[s${n}]`);
  const kept = ["From a web search:", ...hits.slice(0, 3)].join("\n");
  expect(fitLines(["From a web search:", ...hits].join("\n"), estimateTokens(kept) + 10)).toBe(kept);
});

describe("where they sleep", () => {
  const citiesOf = async (read: object, question: string) => {
    const { ask } = await liveAgent((call) => (call.turn === "read" ? read : choose(call)));
    return [...new Set(daysOf(await ask(question)).map(({ city }) => city))];
  };
  const bases = (away: number) => [
    { town: "Naples", country: "IT", days: away, arrive_by: "train" },
    { town: "Rome", country: "IT", days: 8 - away, arrive_by: "train" },
  ];

  it.each([
    [2, ["Naples", "Rome"]],
    [6, ["Rome"]],
  ])("with %i of a long stay's days proposed elsewhere is %j", async (away, cities) => {
    expect(await citiesOf({ ...readPlan("Rome", "IT", 8), bases: bases(away) }, "8 days in Rome")).toEqual(cities);
  });

  it("is their own hotel from the first night, when they land in time to reach it", async () => {
    const read = readPlan("Takayama", "JP", 5, {
      hotel: "Hida Lodge",
      arrive_at: "Tokyo Narita airport",
      arrival_time: "05:30",
    });
    const question = "5 days in Takayama, staying at Hida Lodge, landing at Tokyo Narita airport at 5:30am";
    expect(await citiesOf(read, question)).toEqual(["Takayama"]);
  });
});

it("takes a revision's extras in the currency of the prices so far", async () => {
  const day = (prices: object) => composing({ 1: [["Walk", "10:00", 60]] }, { prices });
  const { ask } = await liveAgent(
    inTurn(
      readPlan("Matera", "IT", 1),
      day({ currency: "EUR", room: 0, food: 20, extras: [{ label: "Tour", total: 80 }] }),
      { intent: "edit", redo_days: [1] },
      day({ extras: [{ label: "Bus", total: 5 }] }),
    ),
  );
  const { thread } = await ask("1 day in Matera");
  expect((await ask({ question: "drop the tour", thread })).itinerary?.cost?.total).toBe(25);
});

it("leaves a booked ticket out of the estimate, and says so", async () => {
  const { ask } = await liveAgent((call) => (call.turn === "read" ? readPlan("Rome", "IT", 3) : choose(call)));
  const first = await ask("3 days in Rome");
  const day = daysOf(first).findIndex(({ stops }) => stops.some(({ name }) => name === "Vatican Museums"));
  const { start: at = "", price } = daysOf(first)[day]?.stops.find(({ name }) => name === "Vatican Museums") ?? {};
  const second = await ask({
    thread: first.thread,
    commands: [{ op: "pin", place: "Vatican Museums", day: day + 1, at }],
  });
  expect((first.itinerary?.cost?.total ?? 0) - (second.itinerary?.cost?.total ?? 0)).toBe(price?.amount);
  expect(second.itinerary?.cost?.note).toContain("booked are not counted");
});

it("makes a day's walk the journey to the next town, with no ticket, and keeps it in the thread", async () => {
  const bases = ["Matera", "Altamura"].map((town, at) => ({
    town,
    country: "IT",
    days: at + 1,
    arrive_by: at ? "bus" : null,
  }));
  const days = composing({
    1: [["Stroll", "16:00", 60]],
    2: [["go", "09:00", 330, { way: "walk 330" }]],
    3: [["Rest", "10:00", 60]],
  });
  const { ask } = await liveAgent(inTurn({ ...readPlan("Murgia", "IT", 3), bases }, days));
  const result = await ask("3 days walking the Murgia");
  expect(dayOf(result, 2)).toEqual(["09:00-14:30 Walk from Matera to Altamura"]);
  expect([result.warnings, result.itinerary?.links.filter(({ kind }) => kind === "transport")]).toEqual([[], []]);
  expect(daysOf(await ask({ thread: result.thread }))).toEqual(daysOf(result));
});

it("takes a model's bases on an island that the guide has as one place", async () => {
  const bases = [
    { town: "Chania", country: "GR", days: 3 },
    { town: "Heraklion", country: "GR", days: 3, arrive_by: "car" },
  ];
  const { ask } = await liveAgent((call) =>
    call.turn === "read" ? { ...readPlan("Crete", "GR", 6), bases } : choose(call),
  );
  const { steps } = await ask("6 days in Crete");
  expect(steps.find(({ tool }) => tool === "guide")?.args).toEqual({ bases: ["Crete", "Heraklion"] });
});

it("keeps a station that only the train's name shows", async () => {
  const facts = [
    fact("days", 3),
    fact("arrive_at", "Paris Gare du Nord station", "Eurostar in"),
    fact("arrival_time", "12:50", "12:50"),
  ];
  const { ask } = await liveAgent((call) =>
    call.turn === "read" ? { ...readPlan("Paris", "FR", 3), facts } : choose(call),
  );
  expect(daysOf(await ask("3 days in Paris, Eurostar in at 12:50"))[0]?.notes[0]).toContain("Gare du Nord");
});

it("takes a new length that is given with no unit", async () => {
  const edit = { intent: "edit", facts: [fact("days", 3, "cut it to 3")] };
  const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 4), { from: choose }, edit));
  const { thread } = await ask("4 days in Rome");
  expect(daysOf(await ask({ question: "my visa runs out early, cut it to 3", thread }))).toHaveLength(3);
});

it("keeps the price of the beds when a revision gives its extras in another currency", async () => {
  const day = (prices: object) => composing({ 1: [["Walk", "10:00", 60]], 2: [["Swim", "10:00", 60]] }, { prices });
  const again = day({ currency: "GBP", extras: [{ label: "Bus", total: 5 }] });
  const { ask } = await liveAgent(
    inTurn(
      readPlan("Matera", "IT", 2),
      day({ currency: "EUR", room: 333, food: 20 }),
      { intent: "edit", redo_days: [1] },
      again,
    ),
  );
  const { thread } = await ask("2 days in Matera");
  const { itinerary } = await ask({ question: "take the bus", thread });
  expect(itinerary?.cost?.lines[0]).toEqual({ label: "Lodging", amount: 333 });
});

it("leaves an airport's margin for a time with no gateway when the car is hired", async () => {
  const facts = [fact("days", 3), fact("need", "by_car", "hire car"), fact("departure_time", "22:45", "depart 22:45")];
  const { ask } = await liveAgent((call) =>
    call.turn === "read" ? { ...readPlan("Lisbon", "PT", 3), facts } : choose(call),
  );
  expect(daysOf(await ask("3 days in Lisbon with a hire car, depart 22:45"))[2]?.notes.join()).toContain("Airport");
});

it("shows the composer of a long route every day, and some of each town's places", async () => {
  const read = {
    ...readPlan("Italy", "IT", 10, { interest: "wine" }),
    tool_calls: [search("one"), search("two")],
    bases: ["Rome", "Florence", "Bologna", "Venice"].map((town, at) => ({ town, country: "IT", days: at % 2 ? 2 : 3 })),
  };
  const { ask, groq } = await liveAgent((call) => (call.turn === "read" ? read : choose(call)));
  await ask(
    `10 days in Italy for the wine. ${"We like to linger over lunch and to see how things are made. ".repeat(4)}`,
  );
  const { user = "" } = groq.calls[1] ?? {};
  expect(user.match(/^Day \d+, /gm)).toHaveLength(10);
  expect(user.match(/Candidates.*\np\d+ .*\np\d+ /g)).toHaveLength(4);
});

it("forgets a flight's time when they go home by train instead", async () => {
  const first = readPlan("Rome", "IT", 3, { leave_from: "Rome airport", departure_time: "15:00" });
  const edit = { intent: "edit", facts: [fact("leave_from", "Rome station", "the night train from Rome station")] };
  const { ask } = await liveAgent((call) =>
    call.turn !== "read" ? choose(call) : call.user.includes("Current plan") ? edit : first,
  );
  const { thread, trip } = await ask("3 days in Rome, home from Rome airport at 3pm");
  const after = await ask({ question: "we will take the night train from Rome station", thread });
  expect([trip.departureTime, after.trip.departureTime]).toEqual(["15:00", null]);
});
