import { expect, test } from "vitest";
import { inTurn } from "../stand-ins/groq.js";
import { daysOf, liveAgent, sightsOf, stopsOf, testAgent } from "../support/harness.js";

const { ask, post } = testAgent();
const PARIS = "Mon 12 April: Musée d'Orsay, Eiffel Tower\nTue 13 April: Louvre, Notre-Dame";

test.each([
  "Plan 3 days in Rome. Colosseum on day 1 and the Vatican Museums on day 2, please",
  "4 days in Paris from 12 April, on day 3 we have a wedding, plan the rest",
  "Is the Louvre open on Monday, and the Orsay on Tuesday?",
  "Day 1: Colosseum, Pantheon\nDay 2: Vatican Museums\nCan you plan the rest of our 5 days in Rome?",
  "Is 3 days in Rome doable with a toddler?",
  "We land on Friday and leave on Monday.\nWe love art, and want the Uffizi and the Accademia.\nWhat should we do in Florence?",
  "Is the Colosseum or the Pantheon too busy in August?",
  "Paris next week, first time! Must do the Louvre, Eiffel Tower and Orsay, and a dinner in Montmartre.",
  "Paris in May, 3 days. Louvre booked Monday at 10am, Eiffel Tower Tuesday at 6pm, also want the Orsay.",
  "Last year we saw the Colosseum, then the Pantheon, then the Vatican Museums and finally Trastevere. What else is there?",
  "Which is better first thing in the morning, the Louvre, the Orsay or the Orangerie? Thoughts?",
  "Barcelona trip, land Friday 9am, leave Monday 6pm. Want Sagrada Familia, Park Guell, Casa Batllo.",
  "Memphis 22-25 April, flight in 11:45am Thursday, out 4:20pm Sunday. Graceland booked Friday 10am. Blues and ribs, please",
  "Cambridge MA, May 20-23, graduation Friday 10am, dinner Friday 7pm, flight home Sunday 3pm. parents in their 70s",
  "Seville 3 nights, Alcázar tickets Thursday 9:30, Cathedral Thursday 2pm, flamenco Friday 9pm, train out Saturday 12:45. Budget 600 euros.",
  "Day 1 arrive Paris 3pm\nDay 2 free\nDay 3 Disneyland\nDay 4 free\nDay 5 leave 11am\nwhat to do on the free days?",
  "going to chicago thurs-sun, cubs game friday 1:20, architecture cruise saturday 10am, deep dish at some point",
  "Toledo Ohio on Saturday, zoo at 10, lunch at 1, game at 7",
  "We had 4 days in Cologne, and have booked Tenerife for 1 to 28 February. Are we over?",
  "Paris to Tunis without flying?\nSo far I have done Poland and Croatia by rail. I can spare three days each way. Is that sensible?",
  "Durban 2, St Lucia 2, Hluhluwe 2, Drakensberg 3, Clarens 1. Too rushed? We have driven in Spain (Seville and Granada) so are used to long days.",
  "Zanzibar 8 nights from 3 July, 2 in Stone Town then the rest on a beach. Can you do a day by day",
  "Been to London 4 times\n\nWe come from Halifax (the Nova Scotia one). We've done the Tower, Kew and Greenwich. What are we missing?",
  "Cape Town again\n\nAdding 4 days in town. On our first visit we did Table Mountain, Robben Island and Cape Point. What would you do with the time?",
  "Australia in 3 weeks. Sydney 4 days, Uluru 3 days, then a van down the coast. Is it feasible?",
])("%j is no pasted plan", async (question) => {
  expect((await ask(question)).verdict).toBeNull();
});

test.each([
  "make day 2 lighter",
  "move the Colosseum to day 2 and the Vatican Museums to day 1",
  "Day 1: remove the Colosseum\nDay 2: add the Borghese Gallery",
])("%j is a follow-up, not a plan", async (question) => {
  const { thread } = await ask("3 days in Rome");
  expect((await ask({ thread, question })).verdict).toBeNull();
});

test("a paste takes the place of a plan, and undo brings that back", async () => {
  const rome = await ask("3 days in Rome");
  const paris = await ask({ thread: rome.thread, question: PARIS });
  expect([paris.title, paris.verdict]).toEqual(["2 days in Paris", "fails"]);
  expect(sightsOf(await ask({ thread: paris.thread, commands: [{ op: "undo" }] }))).toEqual(sightsOf(rome));
});

test("an issue is said with its fix, and 'fix it' applies it", async () => {
  const { issues, thread, message } = await ask(PARIS);
  expect(message).toBe("This plan does not work as it stands.");
  expect(issues[1]?.message).toBe("Louvre Museum is closed on Tuesdays. Swap days 1 and 2.");
  expect((await ask({ thread, question: "fix it" })).verdict).toBe("works");
});

test("their times, parts of the day, meals and unknown stops are kept, and their party is read", async () => {
  const result = await ask(
    "Rome with 2 adults and a child of 6, from 13 April\nDay 1: 9-11am Colosseum, lunch at Da Gino at 1, 3pm pasta class\nDay 2\nMorning: Pantheon\nEvening: Trevi Fountain",
  );
  const [first, second] = daysOf(result).map(({ stops }) => stops);
  expect(first?.slice(0, 3)).toMatchObject([
    { name: "Colosseum", start: "09:00", end: "11:00" },
    { name: "Da Gino", start: "13:00", meal: "lunch" },
    { name: "pasta class", start: "15:00" },
  ]);
  expect(second?.find(({ name }) => name === "Trevi Fountain")?.start).toMatch(/^(1[789]|2\d):/);
  expect(result.issues.map(({ type, place }) => `${type} ${place}`)).toEqual(["unknown_place Da Gino"]);
  expect(result.trip).toMatchObject({ adults: 2, childAges: [6], startDate: "2027-04-13" });
});

test.each([
  ["Day 1: Louvre, Tuileries\nDay 2: Musée d'Orsay", "Louvre Museum is closed on Tuesdays"],
  ["Mon: Louvre, Tuileries\nTue: Musée d'Orsay", "as if it began on Monday 12 April 2027"],
  ["Mon 14 April: Louvre, Tuileries\nTue 15 April: Musée d'Orsay", "14 April 2027 is a Wednesday, not a Monday"],
])("what it assumes of the dates of %j is said", async (question, said) => {
  expect((await ask(question)).assumptions.join(" ")).toContain(said);
});

test("the fields of a request outrank the text's dates", async () => {
  const result = await ask({ question: "Day 1: Louvre, Tuileries\nDay 2: Musée d'Orsay", startDate: "2027-04-13" });
  expect(result.issues).toMatchObject([{ type: "closed", day: 1 }]);
});

test("a review with old dates is still checked", async () => {
  const result = await ask({ review: [{ city: "Paris", stops: [{ name: "Louvre" }] }], startDate: "2026-04-14" });
  expect(result.verdict).toBe("fails");
});

test("a list of saved places becomes a plan with each one scheduled or named", async () => {
  const result = await ask(
    "Saved for Lisbon, 2 days:\nBelém Tower\nLX Factory\nCervejaria Ramiro\nSão Jorge Castle\nAlfama",
  );
  expect([result.title, result.verdict]).toEqual(["2 days in Lisbon", null]);
  expect(sightsOf(result)).toEqual(expect.arrayContaining(["Belém Tower", "LX Factory", "São Jorge Castle", "Alfama"]));
  expect(result.itinerary?.unscheduled).toMatchObject([{ name: "Cervejaria Ramiro" }]);
});

test.each([
  ["Is this too rushed?\nDays 1-3: Rome\nDay 4: Florence\nDay 5: Venice", "tight", 5],
  ["Tokyo (4 nights) -> Kyoto (3 nights) -> Osaka (2 nights). Too rushed?", "works", 10],
  ["rome 3 nights, florence 1, venice 1: too rushed?", "tight", 6],
  ["1 in Bologna, 2 in Florence, 2 in Venice: too cramped?", "works", 5],
  ["Scotland in 8 days. Edinburgh 2 nights, pick up the car and on to Skye 4 nights, Glasgow 1. Too much?", "tight", 8],
  ["Bangkok 2, night train to Chiang Mai, 3 there, fly to Krabi for 3. Too rushed?", "works", 8],
])("the split %j gets a verdict", async (question, verdict, days) => {
  const result = await ask(question);
  expect([result.verdict, daysOf(result).length]).toEqual([verdict, days]);
});

test.each([
  ["Porto 3 nights, Coimbra 1, Lisbon 3, Lagos 2. Doable?", "Coimbra and Lagos"],
  [
    "Peru: Lima 2 nights, Paracas 1, Huacachina 1, Arequipa 2, Puno 1, Cusco 3. Too rushed?",
    "Paracas, Huacachina and Puno",
  ],
  ["Is this too rushed?\nDays 1-2: Lima\nDay 3: Huacachina\nDays 4-7: Cusco", "Huacachina"],
  ["Three nights in Rome, two in Florence and two in Lucca. Thoughts?", "Lucca"],
  ["1 in Pisa, 2 in Florence, 2 in Venice: too cramped?", "Pisa"],
  ["Killarney 2 nights, Dingle 1, Doolin 1, Galway 2. Too rushed?", "Dingle and Doolin"],
  [
    "Be brutal. Land 10 April.\nTokyo 4 nights (one day DisneySea)\nTakayama 1\nKyoto 3 (Nara day trip)\nOsaka 2 (USJ)",
    "Takayama",
  ],
])("%j gets no verdict and no plan, and the stays that cannot be judged are named", async (question, towns) => {
  const result = await ask(question);
  expect([result.verdict, daysOf(result).length]).toEqual([null, 0]);
  expect(result.message).toContain(`my guide has no stay in ${towns}.`);
});

test("a split that falls short of the trip's stated length is not judged", async () => {
  expect((await ask("14 days in Italy: Rome 3, Florence 2 and the rest by the sea. Doable?")).verdict).toBeNull();
});

test("a plan with a day that nothing could be checked on is not said simply to work", async () => {
  const { message, issues } = await ask("Day 1: Sacsayhuaman\nDay 2: bus to Juliaca\nDay 3: Qorikancha");
  expect([message, issues.map(({ place }) => place)]).toEqual(["What I could check works.", ["Juliaca"]]);
});

test("a split's stops are the towns that it lists, and not those that it rules out or comes from", async () => {
  const { trip } = await ask(
    "We are from Madrid. Planning Rome 3 nights, Florence 2, Venice 2. We dropped Pompeii. Too much?",
  );
  expect([trip.destinations.map(({ name }) => name), trip.mustSee]).toEqual([["Rome", "Florence", "Venice"], []]);
});

test("a plan of our own keeps its flights and its family when it is pasted back", async () => {
  const trip = { arrivalTime: "13:00", departureTime: "17:00", adults: 2, childAges: [4, 7] };
  const ours = await ask({ destination: "Rome", days: 3, ...trip });
  expect((await ask(ours.reply)).trip).toMatchObject(trip);
});

test.each([
  ["Day 1: Lima\nDay 2: Cusco, Qorikancha\nDay 3: Sacsayhuaman\nDay 4: Puno\nDay 5: Titicaca", "days 4 and 5"],
  ["Day 1: Colosseum, Pantheon\nDay 2: somewhere near the Vatican Museums\nDay 3: Trevi Fountain", "day 2"],
])("%j gets no verdict and no plan, and the days that were not read are named", async (question, days) => {
  const result = await ask(question);
  expect([result.verdict, result.itinerary]).toEqual([null, null]);
  expect(result.message).toContain(`where you are on ${days}.`);
});

test("a day's only stop is kept, and a day with none is not said to be free by their wish", async () => {
  const result = await ask("Day 1: Cusco\nDay 2: Rainbow Mountain\nDay 3: Sacsayhuaman, Qorikancha");
  expect(sightsOf(result)[0]).toBe("Vinicunca");
  expect(result.reply).not.toContain("as you asked");
});

test("sights of an earlier trip are no stops of the last day", async () => {
  const result = await ask("Day 1: Louvre\nDay 2: Eiffel Tower. We've done the Orsay and Notre-Dame.");
  expect(sightsOf(result)).toEqual(["Louvre Museum", "Eiffel Tower"]);
});

test("a split is planned without a sight that it rules out", async () => {
  const result = await ask("Dublin 4 nights, Galway 3. Don't need to see the Guinness place. Too rushed?");
  expect([result.verdict, sightsOf(result).includes("Guinness Storehouse")]).toEqual(["works", false]);
});

test("a day that suits most is tight for someone who walks little", async () => {
  const days = "Fri: Louvre, Notre-Dame, Eiffel Tower\nSat: Musée Rodin";
  const verdicts = [await ask(days), await ask(`My mother uses a wheelchair.\n${days}`)].map(({ verdict }) => verdict);
  expect(verdicts).toEqual(["works", "tight"]);
});

test.each([
  { destination: "Antwerp", days: 2, arrivalTime: "13:00", departureTime: "17:00" },
  { destination: "Basque Country", days: 1, arrivalTime: "09:00" },
  { destination: "Morocco", days: 1, startDate: "2027-04-12", pace: "packed" as const, childAges: [4, 7] },
  { destination: "Hawaii", days: 4, departureTime: "17:00", question: "with my mother in a wheelchair" },
])("our own plan of %j works when it is pasted back", async (trip) => {
  expect((await ask((await ask(trip)).reply)).verdict).toBe("works");
});

test.each([
  ["Día 1:", "Día 2:", "es"],
  ["Jour 1 :", "Jour 2 :", "fr"],
  ["Tag 1:", "Tag 2:", "de"],
])("with no model, days headed %s are read, and answered in their language", async (first, second, language) => {
  const result = await ask(`${first} 9:00 Colosseo, 14:00 Piazza Navona\n${second} Villa Borghese, Trastevere`);
  expect([result.verdict, result.language, sightsOf(result).length]).toEqual(["works", language, 4]);
});

test("a plan that is too long is refused whole", async () => {
  const question = Array.from({ length: 31 }, (_, index) => `Day ${index + 1}: Colosseum, Pantheon`).join("\n");
  const response = await post({ question });
  expect([response.status, (await response.json()).detail]).toEqual([400, expect.stringContaining("31 days")]);
});

test("past 8,000 characters, what only looks like a plan is refused as any question is", async () => {
  const response = await post({ question: "We land on Monday and leave on Friday.\n".repeat(250) });
  expect([response.status, (await response.json()).detail]).toEqual([400, expect.stringContaining("8,000 characters")]);
});

test("a road trip of our own keeps its car when it is pasted back", async () => {
  const pasted = await ask((await ask("10 days in Texas by car from 12 April")).reply);
  expect([pasted.verdict, pasted.trip.transport]).toEqual(["works", "car"]);
});

test("a day trip of our own to another time zone keeps its clocks when it is pasted back", async () => {
  const ours = await ask("3 days in Cancún with Chichén Itzá from 12 April");
  const startIn = (result: typeof ours) => stopsOf(result).find(({ name }) => name === "Chichén Itzá")?.start;
  expect(startIn(ours)).toBeDefined();
  expect(startIn(await ask(ours.reply))).toBe(startIn(ours));
});

test("plain activities, dishes and lodgings are no unknown places", async () => {
  const result = await ask(
    "Vienna\nThu: hostel, Schönbrunn Palace, swim, Schnitzel\nFri: Belvedere, Concert, Zum Gschupftn",
  );
  expect(result.issues.map(({ place }) => place)).toEqual(["Zum Gschupftn"]);
});

test.each([
  ["Day 1: Colloseum, Pantheon\nDay 2: Trevi\nwdyt", ["Colosseum", "Pantheon", "Trevi Fountain"]],
  ["Taipei\nD1: CKS Memorial Hall\nD2: Taipei 101", ["Chiang Kai-shek Memorial Hall", "Taipei 101"]],
  ["Lisbon\nQuarta / Wed: Alfama\nQuinta / Thu: Chiado", ["Alfama", "Chiado"]],
  ["Ann: Friday - Alfama\nAnn: Saturday - Chiado\nis her plan ok?", ["Alfama", "Chiado"]],
  ["Lisbon\nDay 1: Alfama\nDay 2: Sintra for Pena Palace", ["Alfama", "Pena Palace"]],
  ["Day 1: Royal Mile. We won't attempt Arthur's Seat.\nDay 2: sunset from Calton Hill", ["Royal Mile", "Calton Hill"]],
  [
    "Day 1: Don't miss the Pantheon.\nDay 2: the Roman Forum after the Colosseum",
    ["Pantheon", "Colosseum", "Roman Forum and Palatine Hill"],
  ],
  ["Orsay - 14 April\nLouvre - 12 April\nRodin Museum - 13 April", ["Louvre Museum", "Musée Rodin", "Musée d'Orsay"]],
])("the stops of %j are these and no others", async (question, sights) => {
  const result = await ask(question);
  expect([result.verdict, sightsOf(result)]).toEqual(["works", sights]);
});

test("a day that is too long only for its order is mended by another order", async () => {
  const { issues } = await ask(
    "LA\nSaturday: Santa Monica Pier > The Broad > Venice Beach > Grand Central Market > Venice Canals\nSunday: Griffith Observatory",
  );
  expect(issues.map(({ type, fix }) => [type, ...fix.map(({ op }) => op)])).toEqual([
    ["overloaded", "order"],
    ["detour", "order"],
  ]);
});

test("a long run of a table's borders is no stop", async () => {
  expect((await ask(`${PARIS}\n${"|".repeat(7000)}`)).verdict).toBe("fails");
});

test("with a model, a paste is read without asking it", async () => {
  const live = await liveAgent(inTurn());
  const result = await live.ask(PARIS);
  expect([result.verdict, result.usage.modelCalls]).toEqual(["fails", 0]);
  expect(stopsOf(result).map(({ name }) => name)).toContain("Notre-Dame");
});

test("a list that ends in a full stop keeps the stops that it spells another way, or that are unknown", async () => {
  const result = await ask(
    "Day 1: Samarkand. Shah-i-Zinda, Bibi Khanum mosque, Zork museum.\nDay 2: Samarkand. Registan.",
  );
  expect(sightsOf(result)).toEqual(["Shah-i-Zinda", expect.stringMatching(/^Bibi/), "Zork museum", "Registan"]);
});
