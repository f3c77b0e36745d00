import { expect, test } from "vitest";
import type { Result } from "../../lib/core/result.js";
import type { Entry } from "../../lib/guide/index-types.js";
import { reply, talk, townsOf } from "./talk.js";

const SIGN_OFF =
  "Sorry that this is so long. I have been reading the forum for years, and this is the first time that I have written. " +
  "I did try the search box, but it turned up little. Thank you all in advance, and a happy new year.";
const post = (words: string) => talk(`${words} ${SIGN_OFF}`);
const topicsOf = ({ data }: Result) => data.map(({ value }) => (value as { topic?: string }).topic);

test("a post is read back, and one tap plans it", async () => {
  const back = await post("We have booked 3 nights in Rome in April. Could someone put together a day by day for us?");
  expect(back).toMatchObject({ kind: "clarify", message: expect.stringContaining("4 days in Rome (April; 2 people)") });
  expect(townsOf(await reply(back, { question: back.suggestions[0]?.question }))).toEqual(Array(4).fill("Rome"));
});

test("a party or a sum with rival readings is left out", async () => {
  const { trip } = await post(
    "Please plan 3 days in Vienna. We are two couples. My husband likes cake. His aunt has saved forty dollars to spend.",
  );
  expect(trip).toMatchObject({ days: 3, travellers: null, budget: null });
});

test("one of a party is not the party, and the way home is no stop", async () => {
  const { trip } = await post("Plan our 6 days in Prague and Vienna, home from Vienna to Boston. One of us is vegan.");
  expect(trip).toMatchObject({ destinations: [{ name: "Prague" }, { name: "Vienna" }], travellers: 2 });
});

test("a post's candidate towns do not stand for the country of its title", async () => {
  const { suggestions, assumptions } = await post(
    "Ten days in Japan\nCould anyone suggest an itinerary? So far I have Tokyo, then Kyoto, then Osaka.",
  );
  expect(suggestions.map(({ label }) => label)).toEqual(["Plan 10 days in Japan"]);
  expect(assumptions).toEqual([expect.stringContaining("You also name Tokyo, Kyoto and Osaka")]);
});

test.each([
  [
    "We will be in Vienna in May and enjoy architecture and markets, but not palaces. What would you recommend?",
    "sights",
  ],
  ["Is Seville in August a bad idea? The hotels are half price then, and I am used to the heat at home.", "when"],
  ["Split to Dubrovnik with a toddler\nIs the bus or the ferry less awful, given that we have two cases?", "between"],
  ["Where should we go for a winter break? I have seen Lisbon, Seville and Malta mentioned by my friends.", "compare"],
])("a post gets general notes, said to be such: %s", async (words, topic) => {
  const result = await post(words);
  expect([topicsOf(result), result.assumptions]).toEqual([[topic], []]);
  expect(result.message).toMatch(
    /when|compare/.test(topic) ? /^I cannot weigh every detail/ : /^I have no sure answer to “/,
  );
});

test("a post that asks where to go gets ideas that keep to its wishes, and is told what was not weighed", async () => {
  const { message, data } = await post(
    "Where should we go? We live in Leeds and want a beach in June for £2,000. We have done Crete. We need a marina for our dinghy.",
  );
  const ideas = data.flatMap(({ value }) => (value as { ideas: Entry[] }).ideas);
  expect(ideas.length).toBeGreaterThan(2);
  expect(
    ideas.filter(({ name, themes, lon }) => name === "Crete" || !themes.includes("beach") || Math.abs(lon) > 40),
  ).toEqual([]);
  expect(message).toContain("“We need a marina for our dinghy”");
});

test.each([
  ["Wedding guest in India, what to wear\nA colleague has invited me to Jaipur in December. What should I wear?"],
  ["What to do in Hanoi\nI sprained my ankle and can hobble for ten minutes."],
  ["Madeira with a torn knee?\nWe have a week in Funchal in March. What can we fill seven days with?"],
])("a title on another matter, or a need, is not answered from the story under it: %s", async (words) => {
  expect(await post(words)).toMatchObject({ itinerary: null, data: [] });
});

test.each([
  [
    "Third time in Paris, what now?\nWe like markets. We did the Louvre, and have no wish to queue for the Eiffel Tower.",
    "Paris",
    /Louvre|Eiffel/,
  ],
  [
    "Getting around Scotland\nHow do we get around? I saw Edinburgh years ago and will not go to Edinburgh again.",
    "Glasgow",
    /Edinburgh/,
  ],
  ["Bangkok to Chiang Mai overland?\nI stopped flying some years ago.", "no overland connection", /by air/],
])("notes keep to what a post wants: %s", async (words, wanted, unwanted) => {
  const { message } = await post(words);
  expect(message).toContain(wanted);
  expect(message).not.toMatch(unwanted);
});
