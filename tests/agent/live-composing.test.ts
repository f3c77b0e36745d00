import { describe, expect, it } from "vitest";
import { type ChatCall, inTurn } from "../stand-ins/groq.js";
import { mapRows } from "../stand-ins/rows.js";
import { readPlan } from "../stand-ins/turns.js";
import { daysOf, liveAgent, sightsOf, visitsOf } from "../support/harness.js";
import { composing, dayOf, type Item, MONDAY } from "./composing.js";

describe("a composed day", () => {
  it("keeps the model's order, lengths, ways, meals and prices, and nothing is added", async () => {
    const prices = { currency: "EUR", room: 100, food: 50, extras: [{ label: "Surf lesson", total: 40 }] };
    const { ask } = await liveAgent(
      inTurn(
        readPlan("Matera", "IT", 2, MONDAY),
        composing(
          {
            1: [
              ["Surf lesson", "09:30", 120, { way: "bus 40" }],
              ["Matera Kitchen 1", "12:30", 120, { kind: "lunch", way: "bus 40" }],
              ["Rest", "15:00", 60, { near: "base" }],
            ],
            2: [["Matera Castle", "10:00", 60]],
          },
          { prices },
        ),
      ),
    );
    const result = await ask("2 days in Matera from 8 March");
    expect([dayOf(result, 1), dayOf(result, 2)]).toEqual([
      ["09:30-11:30 Surf lesson", "12:30-14:30 Matera Kitchen 1", "15:00-16:00 Rest"],
      ["10:00-11:00 Matera Castle"],
    ]);
    expect(daysOf(result)[0]).toMatchObject({
      notes: ["Note 1."],
      stops: [
        { note: "Why Surf lesson.", hours: null, travel: { mode: "transit", minutes: 40 } },
        { meal: "lunch" },
        {},
      ],
    });
    expect(result.itinerary?.cost?.lines).toContainEqual({ label: "Surf lesson", amount: 40 });
    expect([result.warnings, result.issues, result.usage.modelCalls]).toEqual([[], [], 2]);
    expect((await ask({ thread: result.thread })).reply).toBe(result.reply);
  });

  it("waits for opening time, stops at closing time, and drops what is shut or made up", async () => {
    const { ask } = await liveAgent(
      inTurn(
        readPlan("Matera", "IT", 1, MONDAY),
        composing({
          1: [
            ["Matera History Museum", "09:00", 60],
            ["Matera Castle", "11:30", 60],
            ["p999", "12:00", 30],
            ["Matera Abbey", "15:00", 90],
            ["Matera Cathedral", "23:00", 45],
          ],
        }),
      ),
    );
    const result = await ask("a day in Matera on 8 March");
    expect(dayOf(result, 1)).toEqual(["10:00-11:00 Matera History Museum", "15:00-16:00 Matera Abbey"]);
    expect(result.itinerary?.unscheduled.map(({ name }) => name)).toContain("Matera Cathedral");
  });

  it("shows the model the days on which a sight keeps other hours", async () => {
    const read = readPlan("Rome", "IT", 4, { start_date: "2027-03-11", need: "relaxed" });
    const { ask, groq } = await liveAgent(inTurn(read, composing({ 1: [["Pantheon", "10:00", 45]] })));
    await ask("4 relaxed days in Rome from 11 March");
    expect(groq.calls[1]?.user).toMatch(/Pantheon: .*9-19, day 3 9-16, day 4 12-19/);
  });

  it("may change its clocks on the way, and keeps the local times on each side", async () => {
    const destinations = [
      { name: "Lisbon", country: "PT", days: 1 },
      { name: "Seville", country: "ES", days: 2 },
    ];
    const read = { ...readPlan("Lisbon", "PT", 3, { start_date: "2027-03-10", need: "relaxed" }), destinations };
    const items: Item[] = [
      ["São Jorge Castle", "08:30", 60],
      ["go", "11:00", 300, { way: "car 300" }],
      ["Plaza de España", "18:00", 45],
    ];
    const { ask } = await liveAgent(inTurn(read, composing({ 2: items })));
    const result = await ask("3 relaxed days from 10 March: 1 in Lisbon and 2 in Seville");
    expect(
      daysOf(result)[1]?.stops.map(({ start, end, local }) => `${local?.start ?? start}-${local?.end ?? end}`),
    ).toEqual(["09:00-10:00", "11:00-17:00", "18:00-18:45"]);
    expect(result.issues).toEqual([]);
  });

  it("keeps something of the model's own at a must-see that is shut by then", async () => {
    const turn = composing({ 1: [["Castle by floodlight", "21:00", 30]] });
    const atTheCastle = {
      from(call: ChatCall) {
        const near = /^(p\d+) Matera Castle/m.exec(call.user)?.[1];
        const { days, ...rest } = turn.from(call);
        return { ...rest, days: days.map((day) => ({ ...day, items: day.items.map((item) => ({ ...item, near })) })) };
      },
    };
    const { ask } = await liveAgent(inTurn(readPlan("Matera", "IT", 1, { must_see: "Matera Castle" }), atTheCastle));
    expect(dayOf(await ask("a day in Matera, with Matera Castle lit up"), 1)).toEqual([
      "21:00-21:30 Castle by floodlight",
    ]);
  });

  it("stops on a drive where the model says, and goes on from there", async () => {
    const destinations = [
      { name: "Florence", country: "IT", days: 1 },
      { name: "Siena", country: "IT", days: 2 },
    ];
    const read = { ...readPlan("Florence", "IT", 3, { need: "by_car" }), destinations };
    const items: Item[] = [
      ["Winery", "10:00", 90, { way: "car 40" }],
      ["go", "11:45", 45, { way: "car 45" }],
    ];
    const { ask } = await liveAgent(inTurn(read, composing({ 2: items })));
    expect(dayOf(await ask("3 days by car: 1 in Florence and 2 in Siena"), 2)).toEqual([
      "10:00-11:30 Winery",
      "11:45-12:30 Drive from Winery to Siena",
    ]);
  });

  it("drops the id of another town's sight", async () => {
    const destinations = ["Rome", "Venice"].map((name) => ({ name, country: "IT", days: 2 }));
    const read = { ...readPlan("Rome", "IT", 4, { need: "relaxed" }), destinations };
    const items: Item[] = [
      ["Pantheon", "10:00", 45],
      ["Doge's Palace", "15:00", 60],
    ];
    const { ask } = await liveAgent(inTurn(read, composing({ 1: items })));
    expect(dayOf(await ask("4 days, relaxed: 2 in Rome and 2 in Venice"), 1)).toEqual(["10:00-10:45 Pantheon"]);
  });

  it("sleeps where the model says, on the far side of an island too", async () => {
    const turn = composing({ 1: [["Swim", "10:00", 120, { near: "base", way: "walk 5" }]] });
    const withLodging = {
      from: (call: ChatCall) => ({
        ...turn.from(call),
        lodgings: [{ town: "Tenerife", name: "Adeje", near: /^(p\d+) Siam Park/m.exec(call.user)?.[1] }],
      }),
    };
    const { ask } = await liveAgent(inTurn(readPlan("Tenerife", "ES", 2, { need: "relaxed" }), withLodging));
    const [day] = daysOf(await ask("2 relaxed days in Tenerife"));
    expect([day?.base.name, day?.base.lat.toFixed(1), day?.stops[0]?.travel.minutes]).toEqual(["Adeje", "28.1", 5]);
  });

  it("gives no way back after busy hours at the base, or from a place that has no position", async () => {
    const commands = [{ said: "calls from 7pm", op: "block", day: "1", at: "19:00", until: "22:00", value: "Calls" }];
    const days = composing({
      1: [["Matera Castle", "10:00", 60]],
      2: [["Pizza in town", "19:00", 60, { kind: "dinner", way: "bus 120" }]],
    });
    const withBack = {
      from(call: ChatCall) {
        const turn = days.from(call);
        return { ...turn, days: turn.days.map((day) => (day.day === 1 ? { ...day, back: "bus 35" } : day)) };
      },
    };
    const { ask } = await liveAgent(inTurn({ ...readPlan("Matera", "IT", 3), commands }, withBack));
    const [first, second] = daysOf(await ask("3 days in Matera, with calls from 7pm to 10pm on day 1"));
    expect([first?.stops.at(-1)?.name, first?.back, second?.stops.length, second?.back]).toEqual([
      "Calls",
      null,
      1,
      null,
    ]);
  });

  it("puts a booking that no map knows at the end of the model's way, for as long as it says", async () => {
    const commands = [{ said: "Glacier hike at 10am", op: "pin", place: "Glacier hike", day: "1", at: "10:00" }];
    const items: Item[] = [
      ["Check in", "09:20", 30, { kind: "pause", way: "car 115" }],
      ["f1", "10:00", 240, { way: "walk 0" }],
    ];
    const { ask } = await liveAgent(inTurn({ ...readPlan("Matera", "IT", 2), commands }, composing({ 1: items })));
    const result = await ask("2 days in Matera, Glacier hike at 10am on day 1");
    expect([dayOf(result, 1), result.issues]).toEqual([["09:20-09:50 Check in", "10:00-14:00 Glacier hike"], []]);
  });

  it("keeps a booked table for as long as the model says", async () => {
    const commands = [
      { said: "Chez Luc at 7pm", op: "pin", place: "Chez Luc", day: "1", at: "19:00", value: "dinner" },
    ];
    const turns = [{ ...readPlan("Paris", "FR", 1), commands }, composing({ 1: [["f1", "19:00", 150]] })];
    const { ask } = await liveAgent(inTurn(...turns));
    expect(dayOf(await ask("a day in Paris, with dinner at Chez Luc at 7pm"), 1)).toEqual(["19:00-21:30 Chez Luc"]);
  });

  it("gives way to a booking, busy hours and the flight home, and takes no impossible way", async () => {
    const commands = [
      { said: "Pantheon at 11am", op: "pin", place: "Pantheon", day: "1", at: "11:00" },
      { said: "naps 1-3pm", op: "block", at: "13:00", until: "15:00", value: "Nap" },
    ];
    const { ask } = await liveAgent(
      inTurn(
        { ...readPlan("Rome", "IT", 2, { departure_time: "14:00" }), commands },
        composing({
          1: [
            ["Colosseum", "09:00", 120],
            ["Nap", "13:00", 120],
            ["Vatican Museums", "15:00", 120, { way: "walk 2" }],
          ],
          2: [
            ["Trevi Fountain", "09:00", 30],
            ["Piazza Navona", "12:00", 60],
          ],
        }),
      ),
    );
    const result = await ask("2 days in Rome, Pantheon at 11am on day 1, toddler naps 1-3pm, fly home at 2pm");
    const [first, second] = daysOf(result).map(({ stops }) => stops);
    expect(first?.map(({ name }) => name)).toEqual(["Colosseum", "Pantheon", "Nap", "Vatican Museums"]);
    expect([(first?.[0]?.end ?? "") < "10:45", first?.[1]?.start, (first?.[3]?.travel.minutes ?? 0) > 10]).toEqual([
      true,
      "11:00",
      true,
    ]);
    expect(second?.filter(({ kind }) => kind === "visit").map(({ name }) => name)).toEqual(["Trevi Fountain"]);
    expect(result.issues).toEqual([]);
  });

  it("keeps only the line of a way in from the airport, which code has allowed for", async () => {
    const days = composing({
      1: [
        ["Airport train", "14:30", 60],
        ["Trevi Fountain", "18:00", 30],
      ],
    });
    const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 2, { arrival_time: "14:00" }), days));
    const result = await ask("2 days in Rome, landing at 2pm");
    expect([dayOf(result, 1), daysOf(result)[0]?.notes]).toEqual([
      ["18:00-18:30 Trevi Fountain"],
      [expect.stringMatching(/^You arrive at 14:00.* Why Airport train\.$/), "Note 1."],
    ]);
  });

  it("takes the model's time to an airport that the guide lacks, and says it once", async () => {
    const days = composing({
      1: [["Matera Abbey", "10:00", 60]],
      2: [
        ["Matera Castle", "10:00", 120],
        ["Drive to the airport", "11:30", 105, { kind: "travel" }],
      ],
    });
    const { ask } = await liveAgent(inTurn(readPlan("Matera", "IT", 2, { departure_time: "16:00" }), days));
    const result = await ask("2 days in Matera, flying home at 4pm");
    expect(dayOf(result, 2)).toEqual(["10:00-11:30 Matera Castle"]);
    expect(daysOf(result)[1]?.notes).toEqual([
      "Note 2.",
      "You leave at 16:00: set off from town by 11:30. Drive to the airport. Why Drive to the airport.",
    ]);
    expect(result.reply).toMatch(/Note 2.*Matera Castle.*You leave at 16:00/s);
    expect(daysOf(await ask({ thread: result.thread }))).toEqual(daysOf(result));
  });

  it("takes no less time to an airport than the guide knows it needs", async () => {
    const days = composing({
      1: [["Pantheon", "10:00", 60]],
      2: [
        ["Trevi Fountain", "10:00", 30],
        ["Taxi", "13:20", 10, { kind: "travel" }],
      ],
    });
    const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 2, { departure_time: "16:00" }), days));
    expect(daysOf(await ask("2 days in Rome, flying home at 4pm"))[1]?.notes[1]).toMatch(/set off from town by 12:/);
  });

  it("leaves the way from home to the model if it writes one, and otherwise to code", async () => {
    const days = composing({
      1: [
        ["Train from Florence", "14:00", 120, { kind: "travel" }],
        ["Trevi Fountain", "17:00", 30],
      ],
      2: [["Pantheon", "10:00", 60]],
    });
    const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 2, { origin: "Florence" }), days));
    const result = await ask("2 days in Rome from Florence");
    expect(dayOf(result, 1)).toEqual(["14:00-16:00 Train from Florence", "17:00-17:30 Trevi Fountain"]);
    expect(daysOf(result).map(({ notes }) => notes)).toEqual([
      ["Note 1."],
      ["Note 2.", expect.stringMatching(/^Train from Rome to Florence/)],
    ]);
    expect(result.itinerary?.links.map(({ kind }) => kind)).toEqual(["stay"]);
  });

  it("believes a short way after a hike, which may end anywhere, but not after a rest", async () => {
    const wayAfter = async (kind: string | null) => {
      const items: Item[] = [
        ["Outing", "08:00", 180, { near: "p1", kind }],
        ["Appian Way", "12:00", 60, { way: "walk 2" }],
      ];
      const { ask } = await liveAgent(inTurn(readPlan("Rome", "IT", 1, { need: "relaxed" }), composing({ 1: items })));
      return visitsOf(await ask("a relaxed day in Rome"))[1]?.travel.minutes;
    };
    expect(await wayAfter(null)).toBe(2);
    expect(await wayAfter("pause")).toBeGreaterThan(10);
  });

  it("prices the party as a whole, with the way there if the budget must cover it", async () => {
    const prices = { currency: "EUR", room: 0, food: 0, extras: [{ label: "Car", total: 300 }], journey: 240 };
    const days = composing({ 1: [["Matera Abbey", "10:00", 60]] }, { prices });
    const { ask, groq } = await liveAgent(inTurn(readPlan("Matera", "IT", 1, { adults: 3 }), days));
    const cost = (await ask("a day in Matera for 3 adults")).itinerary?.cost;
    expect(groq.calls[1]?.user).toContain("Price it for 3 adults");
    expect(cost?.lines).toEqual([
      { label: "Getting there and back", amount: 240 },
      { label: "Car", amount: 300 },
    ]);
    expect(cost?.note).not.toContain("left out");
  });

  it("puts the model's line for busy hours on them, and does not visit a booked must-see twice", async () => {
    const commands = [
      { said: "Pantheon at 11am", op: "pin", place: "Pantheon", day: "1", at: "11:00" },
      { said: "naps 1-3pm", op: "block", at: "13:00", until: "15:00", value: "Nap" },
    ];
    const days = composing({
      1: [
        ["Queue", "10:30", 15, { near: "f1" }],
        ["f1", "11:00", 45],
        ["f2", "13:00", 120],
      ],
    });
    const { ask } = await liveAgent(inTurn({ ...readPlan("Rome", "IT", 1, { must_see: "Pantheon" }), commands }, days));
    const [day] = daysOf(await ask("a day in Rome, Pantheon at 11am, toddler naps 1-3pm"));
    expect(day?.stops.map(({ name, note }) => [name, note])).toEqual([
      ["Queue", "Why Queue."],
      ["Pantheon", expect.stringMatching(/^Why f1\./)],
      ["Nap", "Why f2."],
    ]);
  });

  it("meets a must-see with something of the model's own there", async () => {
    const days = composing({ 1: [["Choir practice", "10:00", 60, { near: "p1" }]] });
    const { ask } = await liveAgent(inTurn(readPlan("Matera", "IT", 1, { must_see: "Matera Abbey" }), days));
    const result = await ask("a day in Matera, for Matera Abbey");
    expect([dayOf(result, 1), result.itinerary?.unscheduled]).toEqual([["10:00-11:00 Matera Abbey"], []]);
  });

  it("may end on a night train, and days that the model leaves are the solver's", async () => {
    const read = {
      ...readPlan("Vietnam", "VN", 4, { interest: "sleeper" }),
      bases: [
        { town: "Hanoi", country: "VN", days: 1 },
        { town: "Hue", country: "VN", days: 3 },
      ],
    };
    const { ask } = await liveAgent(
      inTurn(
        read,
        composing({
          2: [
            ["Temple of Literature", "10:00", 60],
            ["go", "19:00", 840, { way: "train 840" }],
          ],
          3: [["Imperial City", "08:00", 180]],
        }),
      ),
    );
    const result = await ask("4 days in Vietnam with a sleeper");
    expect(dayOf(result, 2)).toEqual(["10:00-11:00 Temple of Literature", "19:00-24:00 Train from Hanoi to Hue"]);
    expect(dayOf(result, 3)).toEqual([
      "00:00-09:00 Train from Hanoi to Hue",
      expect.stringMatching(/^09:[1-5].* Imperial City/),
    ]);
    expect([dayOf(result, 1)?.length, dayOf(result, 4)?.length].every((stops = 0) => stops > 3)).toBe(true);
    expect(sightsOf(result)).toEqual([...new Set(sightsOf(result))]);
  });

  it("goes on a day trip that the model looked up, and says when it knows no way to a summit", async () => {
    const read = {
      ...readPlan("Lecce", "IT", 2, { need: "by_car" }),
      look_up: [{ what: "sights", where: "Otranto", by: "bus" }],
    };
    const { ask, serper } = await liveAgent(
      inTurn(read, composing({ 1: [["Otranto Castle", "11:00", 60]], 2: [["High Peak", "09:00", 240]] })),
    );
    const row = (title: string, type: string, latitude: number, longitude: number) => ({
      title,
      type,
      latitude,
      longitude,
    });
    serper.override = ({ q }) => {
      if (q.includes("Otranto")) return { places: [row("Otranto Castle", "Castle", 40.1444, 18.4925)] };
      return q.includes("attractions")
        ? { places: [row("High Peak", "Mountain peak", 40.41, 18.2), ...mapRows(q)] }
        : undefined;
    };
    const result = await ask("2 days in Lecce by car");
    expect([daysOf(result)[0]?.dayTrip, visitsOf(result)]).toMatchObject([
      "Otranto",
      [
        { travel: { mode: "car" } },
        { travel: { minutes: 0 }, note: expect.stringContaining("I do not know its lift") },
      ],
    ]);
  });
});
