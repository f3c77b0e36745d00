import type { StockReply } from "../../../core/stock.js";
import { emptyTrip, MAX_TRAVELLERS } from "../../../core/trip.js";
import { fragment, outside, phrases, type Span } from "../../../parse/patterns.js";
import type { Conversation } from "../../model.js";
import { notAnswered } from "./answer.js";
import { besidePlan, statesAnything } from "./decide.js";
import { askBack, type Decision } from "./decision.js";
import { readEdit } from "./edits.js";
import { findAsks, planRequests, THANKS, WANTS_IDEAS } from "./intent.js";
import { daysIn } from "./plan-days.js";
import { readQuestions } from "./questions.js";
import { type Request, splitRequests, VERB } from "./requests.js";
import { asksGuide } from "./topics.js";
import type { Stated } from "./trip.js";
import { quote, spareWords } from "./unused.js";

const THE_PLAN = fragment`it, this, that, (the, my, our, this) (\w+ )?(plan, itinerary, schedule, trip)`;
const SAVES = phrases`(save, export, download, print, share, e ?mail, send)( me)? ${THE_PLAN}, ^\W*save\W*$, pdf`;
const SHOWS = phrases`^(show, see, view, display, repeat, give, back to)( (me, us))? ${THE_PLAN}( again)?$`;
const AFRESH = phrases`start (over, again, afresh), from scratch, (new, different, another, fresh) (trip, plan, itinerary), re ?(do, plan) (it, everything, the)`;
const REPLACES = phrases`${AFRESH}, instead, (now, actually)[,]? (do, plan, try), (change, switch) (it, the (trip, destination)) to, trip to`;
const PROPOSES = phrases`^\W*((and, ok, so) )?(what (about, if), how about, (can, could, would) (you, we, i), is it possible, any chance)`;
const COMMANDS = phrases`(^, [.,] )\W*((please, can you, could you) )?(${VERB}, shuffle, try, more, less, fewer, spend), day \d, too \w+$`;
const REARRANGES = phrases`move, swap, switch, put, replace, remove, drop, shift, reorder, before, after, earlier, first, longer at, time at`;
const JOINS = phrases`(coming, along) (too, as well), also coming, joining`;
/** A reason or a remark, which asks for nothing. */
const REMARK = phrases`^(i, we, my, our, it, that, this, they, he, she, there)\b(?!.*\b(want, need, would, prefer, must, should)\b), ^(keep, leave) (the rest, everything)`;

/** What a message means for the conversation's plan. Undefined when it is a new trip or a question of fact. */
export function decideFollowUp(stated: Stated, conversation: Conversation): Decision | undefined {
  const { text, trip, ordered, requests } = stated;
  const show = (stock?: StockReply): Decision => ({
    intent: "show",
    reply: stock ? { stock } : null,
    trip: emptyTrip(),
  });
  const known = conversation.trip.destinations;
  const others = trip.destinations.filter(({ name }) => !known.some((each) => each.name === name));
  const isElsewhere = others.some(({ name }) => !daysIn(name, conversation).length);
  const asks = outside(findAsks(text), [...ordered.met, ...ordered.unmet]);
  const standIn = asks.length || ordered.commands.length ? null : stated.standIn;
  const startDate = trip.startDate ?? standIn;
  const fields = { ...trip, startDate, destinations: [], travellers: partyAfter(stated, conversation.trip.travellers) };
  const changes = statesAnything({ ...fields, ...(REARRANGES.test(text.unread) && { mustSee: [], interests: [] }) });
  const isQuestion = (ask: Span) =>
    !PROPOSES.test(text.words(ask)) || asksGuide(ask, stated) || !(changes || isElsewhere || COMMANDS.test(text.lower));
  const questions = readQuestions(stated, asks.filter(isQuestion));

  if (!ordered.commands.length) {
    if (!requests[1] && SHOWS.test(requests[0]?.words.toLowerCase() ?? "")) return show();
    if (!changes && SAVES.test(text.lower)) return show("how_to_save");
    if (!isElsewhere && AFRESH.test(text.lower)) return { intent: "afresh" };
    const isNewTrip = trip.days !== null || planRequests(text).length > 0 || REPLACES.test(text.lower);
    // "3 days in Rome", on a tour of Italy.
    const isNarrower = trip.days !== null && trip.destinations.length > 0 && trip.destinations.length !== known.length;
    const isAsked = asks.length
      ? questions.calls.length + questions.beyond.length > 0
      : !COMMANDS.test(text.lower) && !/\b(i|we)\b/.test(text.lower) && asksGuide(text.whole, stated);
    // "We are vegetarian. Where should we eat?" changes the plan too.
    const isTold = outside(text.clauses, asks).some(({ start, end }) =>
      text.unexplained.slice(start, end).includes("~"),
    );
    const isStatedApart = asks.length > 0 && changes && !trip.destinations.length && isTold;
    if ((others.length && isNewTrip) || (isNarrower && !isElsewhere) || (isAsked && !isStatedApart)) return undefined;
    if (isElsewhere) return { intent: "edit", trip: { ...emptyTrip(), destinations: trip.destinations } };
  }

  if (!ordered.commands.length && !changes) {
    const wantsChange = ordered.unmet.length > 0 || COMMANDS.test(text.lower);
    if (!wantsChange && THANKS.test(text.lower)) return show("thanks");
    return wantsChange || /\b(i|we)\b/.test(text.lower)
      ? { ...askBack("edit_unclear"), trip: emptyTrip(), assumptions: [] }
      : undefined;
  }
  const isWish = (request: Request) =>
    spareWords(text, request).length > 0 && !REMARK.test(request.words.toLowerCase());
  const unused = new Set([...ordered.unmet, ...outside(requests, asks).filter(isWish)]);
  const notUsed = [...unused].map((request) => text.says.notUsed(quote(text, request)));
  return {
    intent: "edit",
    commands: ordered.commands,
    trip: fields,
    assumptions: [...text.assumptions, ...(standIn ? [text.says.standIn(text.says.formats.date(standIn))] : [])],
    calls: besidePlan(questions.calls),
    closing: [...notUsed, ...notAnswered(text, questions.beyond)],
  };
}

/** Whether a first message asks to change a plan that does not exist. */
export function editsNothing({ text, places }: Stated, conversation: Conversation): boolean {
  const asks = findAsks(text).some(({ start }) => start > 0) || WANTS_IDEAS.test(text.lower);
  if (!text.isTerse || asks || conversation.trip.destinations.length) return false;
  const isChange = /^\W*(swap|remove|move|undo|replace|drop)\b/.test(text.lower);
  const isEdit = (request: Request) =>
    !/^(see|visit|go|what|is|are|how)\b/i.test(request.words) && readEdit(request, text, conversation);
  return (!places.length || isChange) && splitRequests(text, conversation).slice(0, 2).some(isEdit);
}

/** "My mum is coming too" was counted as the asker and one more. */
function partyAfter({ text, trip: { travellers } }: Stated, before: number | null): number | null {
  return travellers && text.has(JOINS) ? Math.min(MAX_TRAVELLERS, (before ?? 1) + travellers - 1) : travellers;
}
