import { expect, test } from "vitest";
import type { Result } from "../../lib/core/result.js";
import { guide, read } from "../reader/read.js";
import { reply, talk } from "./talk.js";

const notesOf = ({ data }: Result) => data.map(({ value }) => (value as { id?: string }).id);
const STORY =
  "We have been saving for this for years and my wife has done most of the planning, so I would hate to be the one who " +
  "spoils it. I did look through the older threads here, but they all say something different. Thank you for reading.";

test.each([
  ["Can my prescription tablets go in a checked bag?", "carrying-medicines"],
  ["Where can we store our luggage in Lisbon until our evening ferry?", "left-luggage"],
  ["Are e-cigarettes allowed at Bangkok airport?", "batteries-and-vapes"],
  ["my evisa for vietnam is still processing and I fly in 3 days", "e-visas"],
  ["We plan to drive from Munich to Salzburg. Do we need a vignette for such a short stretch?", "tolls-and-vignettes"],
  [`Phone stolen in Barcelona\nI am on a 3 week trip. What order do I do things in? ${STORY}`, "stolen-phone"],
  [
    `Our hotel is overbooked and has cancelled our reservation\nWe booked a room in Edinburgh and love history. What should I do? ${STORY}`,
    "hotel-cancels",
  ],
])("answers from the handbook, and says so: %s", async (question, id) => {
  const result = await talk(question);
  expect([notesOf(result), result.message]).toEqual([[id], expect.stringContaining("a general note")]);
});

test("a note that is only likely is said to be related, and no answer", async () => {
  const { message } = await talk(`Wheel came off my case\nIt was on the belt like that in Oslo. Who pays? ${STORY}`);
  expect(message).toMatch(/^I have no sure answer to “Wheel came off my case”\. This is related.*\n.*a general note/);
});

test("a near miss is offered, and can be taken up", async () => {
  const declined = await talk("Why do hotels hate bathroom doors?");
  const [offer] = declined.suggestions;
  expect(declined.data).toEqual([]);
  expect((await reply(declined, "the first one")).message).toContain(`${offer?.label} (a general note`);
});

test("every note can be asked for by its title", async () => {
  const titles = guide.handbook().map(({ title }) => title);
  const readings = await Promise.all(titles.map((title) => read(`Show the handbook note “${title}”`)));
  expect(readings.map(({ calls }) => calls[0]?.args.about)).toEqual(titles);
});

test.each(["Where to get 35mm film developed same day in Hanoi", "Anyone taken a CPAP on a sleeper train in Norway?"])(
  "a note that lacks a word of the question is only related: %s",
  async (question) => {
    expect((await talk(question)).message).toMatch(/^I have no sure answer to /);
  },
);

test.each(["If you could only do 2 temples in Luxor which ones", "anything to see between Adelaide and Coober Pedy"])(
  "a question with no mark gets no plan: %s",
  async (question) => {
    expect((await talk(question)).kind).toBe("answer");
  },
);

test.each([
  ["What is there to see in Memphis?", "Beale"],
  ["What is there to see in Darwin?", "Darwin"],
])("a city is not a lesser sight abroad that has its name: %s", async (question, words) => {
  const { message } = await talk(question);
  expect(message).toContain(words);
  expect(message).not.toMatch(/Cairo|Bordeaux/);
});

test("a post that lists its towns and their nights is not offered a new plan", async () => {
  const post = `Argentina 3 weeks itinerary\nBuenos Aires 4 nights, Iguazu 2, Salta 4, Mendoza 3, El Calafate 2. ${STORY}`;
  expect((await talk(post)).message).not.toContain("Shall I plan it");
});

test("a choice of currency is no conversion", async () => {
  const result = await talk("Pay in euros or forints when the card machine asks?");
  expect(result.message).toContain("Paying in local currency");
});

test("a comparison that cannot weigh its point says so first", async () => {
  expect((await talk("Ecuador v Panama for birding?")).message).toMatch(/^I have no sure answer/);
});
