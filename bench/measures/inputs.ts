import { addDays } from "../../lib/core/calendar.js";
import { MAX_QUESTION_CHARS } from "../../lib/core/request.js";
import { openGuide } from "../../lib/guide/guide.js";

const { destinations, routes } = openGuide().index();

/** Every town of the guide, and every country or region with enough towns for a month. */
export const TOWNS = destinations.map(({ name }) => name);
export const REGIONS = routes.filter(({ stops }) => stops.length >= 4).map(({ name }) => name);

export const START_DATE = addDays(new Date().toISOString().slice(0, 10), 100);

export const planQuestion = (days: number, place: string) => `${days} days in ${place}`;

/** Evenly spaced, so that nobody chooses the inputs. */
export function sample(places: string[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => places[Math.floor(((index + 0.5) * places.length) / count)] ?? "");
}

const FORUM_POST = `My partner and I have been saving for this for ages and we are both a bit nervous about getting it wrong.
We like history, food markets and a good view, but neither of us enjoys shopping or queuing. Her knee is much better now,
though we would still rather not climb all afternoon. Friends told us to book everything ahead; is that really needed?
We don't drink much, we eat almost anything, and we are happy on buses. Last time we tried to do too much and came home
tired, so please be honest if this sounds unrealistic! `;

/** A question with a rambling post after it, to the given length. */
export function atLength(question: string, chars = MAX_QUESTION_CHARS, post = FORUM_POST): string {
  return `${question} `.padEnd(chars, post);
}
