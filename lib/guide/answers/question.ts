import type { DayTrip, Destination, Route } from "../../core/destination.js";
import type { Source } from "../../core/result.js";
import type { Guide } from "../guide.js";

export interface Question {
  guide: Guide;
  /** 1-12. */
  month: number | null;
  /** What narrows the topic; empty when nothing does. */
  about: string;
  today: string;
  cite(page: Omit<Source, "id">): string;
}

/** The place that a question is about, as far as the guide has it. */
export interface Subject {
  name: string;
  country: string | null;
  /** The destination itself, a day trip's base, or a route's main stops. Empty when the guide lacks the place. */
  towns: Destination[];
  route?: Route;
  dayTrip?: DayTrip;
}

export interface Covered extends Subject {
  towns: [Destination, ...Destination[]];
}

/** A line that does not apply is falsy, and is left out. */
export type Line = string | false | null | undefined;

export interface Answer {
  lines: Line[];
  data: object;
}

/** The guide cannot answer. The message says so in a sentence. */
export class NotInGuide extends Error {}
