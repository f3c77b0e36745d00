import { emptyTrip } from "../../lib/core/trip.js";
import { openGuide } from "../../lib/guide/guide.js";
import type { Conversation } from "../../lib/models/model.js";
import { readQuestion } from "../../lib/models/rules/read/index.js";

export const guide = openGuide();

/** Four days in Paris, from Monday 5 April. */
export const PARIS: Partial<Conversation> = {
  trip: {
    ...emptyTrip(),
    destinations: [{ name: "Paris", country: "FR" }],
    days: 4,
    startDate: "2027-04-05",
    travellers: 2,
  },
  plan: ["Louvre Museum", "Eiffel Tower", "Musée d'Orsay", "Palace of Versailles"].map((sight) => ({
    city: "Paris",
    sights: [sight],
  })),
};

/** Reads a question asked on Saturday 2 January 2027. */
export function read(question: string, known: Partial<Conversation> = {}, using = guide) {
  const blank = { today: "2027-01-02", trip: emptyTrip(), plan: [], awaitingDestination: false, turns: [] };
  return readQuestion({ ...blank, ...known, question }, using);
}
