import type { DayTrip, Destination, Route } from "../../core/destination.js";
import type { Place } from "../../core/place.js";
import type { Source, Suggestion } from "../../core/result.js";
import type { Guide } from "../guide.js";
import type { Sketch } from "../index-types.js";

export interface Question {
  guide: Guide;
  /** 1-12. */
  month: number | null;
  date?: string;
  /** What is asked, as a word or two or a whole sentence, and after any "; " what else is known of the asker. */
  about: string;
  /** The answer goes to the asker as it stands, so it must meet what was asked or not be given. */
  verbatim: boolean;
  /** The phrases of `about` that go beyond the topic and the place, such as "street art". */
  particulars: string[];
  /** Where the asker sets out. */
  from?: string;
  /** Places to compare the subject with, or on any other topic the rest that the question is about. */
  versus?: string[];
  days?: number;
  /** For one person and the whole trip, such as "900 EUR". */
  budget?: string;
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
  /** The town was found by the name of this sight in it. */
  sight?: Place;
  /** Only of a place that is no destination or route. */
  sketch?: Sketch;
}

export interface Covered extends Subject {
  towns: [Destination, ...Destination[]];
}

/** A line that does not apply is falsy, and is left out. */
export type Line = string | false | null | undefined;

export interface Answer {
  lines: Line[];
  data: object;
  /** The particulars that it answers in words other than the asker's. */
  met?: string[];
  /** Next steps to show with it. */
  offers?: Suggestion[];
}

/** The guide cannot answer. The message says so in a sentence. */
export class NotInGuide extends Error {}
