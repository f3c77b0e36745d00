import { type Command, looseCommand, MAX_COMMANDS } from "../../../core/command.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { GuideIndex } from "../../../guide/index-types.js";
import { findDates } from "../../../parse/dates.js";
import { overlaps, phrases, type Span } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import { BOOKED, BUSY, readBooking } from "./bookings.js";
import { readEdit } from "./edits.js";
import type { Passage } from "./passage.js";
import { placeTable } from "./places/names.js";
import type { Calendar } from "./plan-days.js";
import { type Order, type Request, VERB } from "./requests.js";

/** What a message's bookings and changes come to. */
export interface Ordered {
  commands: Command[];
  /** The requests that gave them, and those that should have and could not. */
  met: Request[];
  unmet: Request[];
}

const ASKS = phrases`^(is, are, what, which, where, when, why, how, do (i, we, they, you), does, will, should, would)`;
const OPENS_EDIT = phrases`^(?!(\w+ (the )?)(?!${BOOKED}).*${BOOKED}, (move, change, add, book) .*${BUSY}, .*(lunch, dinner) at)${VERB}\s`;
const OF_A_DAY = /^@( and @)? (is|are|looks?|seems?|feels?|sounds?) [^#]*$/;
const ON_IT = /^\w+ (it|them|that)\b/;
/** In "3 days in Rome with Vatican tickets at 2pm" the booking starts after "with". */
const TRIP_THEN_BOOKING =
  /^.*\b(?:days?|nights?|weeks?|weekend|trip)\b.*? (?:with|including|for(?= (?:an?|my|our) )) /i;

/** Finds the requests that are commands, and claims their words so that their dates and places are not the trip's. */
export function findOrders(text: Passage, requests: Request[], conversation: Conversation, index: GuideIndex): Order[] {
  const isTown = (name: string) => placeTable(index).has(placeKey(name));
  const hasPlan = conversation.plan.length > 0;
  const orders = requests.flatMap((whole, position) => {
    const isQuestion = ASKS.test(whole.words.toLowerCase()) || (!hasPlan && text.after(whole).startsWith("?"));
    if (isQuestion) return [];
    const request = hasPlan ? withItsDay(whole, requests[position - 1], text, conversation) : withoutTrip(whole, text);
    const isEdit = OPENS_EDIT.test(request.words.toLowerCase());
    const mayEdit = hasPlan || (isEdit && position > 0 && request.days.length > 0);
    const booking = !isEdit && readBooking(request, text, isTown);
    return booking || (mayEdit && readEdit(request, text, conversation)) || [];
  });

  // With no other dates, a booking's are the trip's too.
  const isDated = findDates(text.unread).some((date) => !orders.some(({ request }) => overlaps(request, date)));
  for (const { request, name, isJourney } of orders) {
    const at = request.start + text.typed(request).indexOf(name ?? "");
    const days = request.days.filter(({ dates }) => isDated || conversation.trip.startDate || !dates.length);
    if (hasPlan || name === undefined) text.claim(...(hasPlan || !isJourney ? [request] : []));
    else text.claim(...days, ...request.hours, { start: at, end: at + name.length });
  }
  return orders;
}

export function toCommands(orders: Order[], calendar: Calendar, towns: string[]): Ordered {
  const read = orders.map((order) => ({ ...order, made: order.commands(calendar, towns).flatMap(looseCommand) }));
  const all = read.flatMap(({ made }) => made);
  // "Day 2 is too busy, make it lighter" is one change.
  const isRepeat = (command: Command, position: number) =>
    Object.keys(command).length === 1 &&
    command.op !== "undo" &&
    all.slice(0, position).some(({ op }) => op === command.op);
  return {
    commands: all.filter((command, position) => !isRepeat(command, position)).slice(0, MAX_COMMANDS),
    met: read.flatMap(({ made, request }) => (made.length ? request : [])),
    unmet: read.flatMap(({ made, request, isJourney }) =>
      made.length || (isJourney && !calendar.plan.length) ? [] : request,
    ),
  };
}

/** In "Sunday looks heavy, lighten it" the remark is no change of its own, and says what "it" is. */
function withItsDay(request: Request, before: Request | undefined, text: Passage, conversation: Conversation): Request {
  const isOfThatDay =
    before &&
    !request.days.length &&
    ON_IT.test(request.words.toLowerCase()) &&
    OF_A_DAY.test(before.words.toLowerCase());
  return isOfThatDay && !readEdit(before, text, conversation)
    ? { ...request, start: before.start, days: before.days }
    : request;
}

function withoutTrip(request: Request, text: Passage): Request {
  const [lead] = TRIP_THEN_BOOKING.exec(text.typed(request)) ?? [];
  if (!lead) return request;
  const start = request.start + lead.length;
  const isLater = (span: Span) => span.start >= start;
  const [days, hours] = [request.days.filter(isLater), request.hours.filter(isLater)];
  return { start, end: request.end, days, hours, words: request.words.replace(TRIP_THEN_BOOKING, "") };
}
