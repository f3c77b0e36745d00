import { expect, test } from "vitest";
import { testAgent } from "../support/harness.js";

const { ask } = testAgent({ env: { RATE_LIMIT_PER_MINUTE: "0" } });

test.each([
  [
    "Dublin 3 nights, Galway 2, Dingle 2, Killarney 1 in May. What would you cut?",
    /too little time for Killarney\..*Galway, 2 nights: allow 3 days.*Dublin to Galway: 3 h.*no stay in Dingle/s,
  ],
  ["london paris amsterdam berlin nice in 7 days, are we mad?", /^7 days for London, .* and Nice is too rushed/],
  [
    "Is Tokyo and Kyoto in 10 days doable?",
    /^10 days for Tokyo and Kyoto is enough\..*Tokyo to Kyoto: 3 h .* by train/s,
  ],
  [
    "Rate my route: Hanoi-Sapa-Hoi An, 9 days",
    /^The highlights of Hanoi and Hoi An would leave 5 of your 9 days for Sapa/,
  ],
  [
    "Too ambitious?\nDay 1-2 Lima\nDay 3 bus to Puno\nDay 4 Cusco\nDay 5 Sacred Valley\nDay 6 Machu Picchu\nDay 7 fly home via Lima",
    /Lima, 2 days.*Cusco, 4 days.*no stay in Puno\.$/s,
  ],
  ["Apr 3-7 Tokyo\nApr 7-11 Kyoto\nApr 11-12 Tokyo\nAnything you would change?", /Tokyo, 5 nights.*Kyoto to Tokyo/s],
  ["Marrakech-Dades-Fes in 4 days, thoughts?", /^4 days for Marrakech, Dades and Fes is too rushed/],
  ["zadar 2, split 2, mostar 1, kotor 3. too rushed?", /Split, 2 days/],
  [
    "Porto 3 nights, Coimbra 1, Lisbon 3. Too rushed? Which tram pass is best?",
    /cannot answer this: “Which tram pass is best\?”$/,
  ],
])("%j gets the guide's advice on each stop", async (question, advice) => {
  expect(await ask(question)).toMatchObject({ kind: "answer", verdict: null, message: expect.stringMatching(advice) });
});

test.each([
  "Rome 3 nights, Florence 2, Venice 2. Should we rent a car? Thoughts?",
  "Rome 3 nights, Florence 2, Venice 2. Is it doable in a wheelchair?",
  "Deciding between Lisbon, Porto and Madrid for 5 days, thoughts?",
  "Is it reasonable to tip 10% in Lisbon and Porto? We're there 7 days.",
  "We are in Paris and Lyon for 6 days. Is it too busy in August?",
  "Rome 3 nights, Florence 2, Venice 2. Hotels look dear, is 300 a night reasonable?",
  "Flying London to Rome for 10 days. Is 2000 euros realistic?",
  "Day 1: Colosseum, Pantheon\nDay 2: Vatican Museums, Trastevere\nWhich transport pass should I buy?",
  "Pompeii, Herculaneum or Vesuvius with one day from Naples\nWhat would you prioritise?",
])("%j asks for no verdict", async (question) => {
  const { verdict, message } = await ask(question);
  expect([verdict, /rushed|is enough|time for the highlights/.test(message)]).toEqual([null, false]);
});

test("a day that a title asks about is no day of the plan", async () => {
  const { title } = await ask(
    "Paris, is day 2 doable\n\nMonday the Louvre and the Tuileries. Tuesday Orsay, then Rodin.",
  );
  expect(title).toBe("2 days in Paris");
});
