import type { Conversation, Reading } from "../../../agent/model.js";
import { fold } from "../../../core/text.js";
import { emptyTrip, type Trip } from "../../../core/trip.js";
import type { Guide } from "../../../guide/guide.js";
import { readRequests } from "./edits.js";
import { questionsIn } from "./intent.js";
import { phrases } from "./patterns.js";
import { Text } from "./text.js";
import { scoreTopics } from "./topics.js";
import { readTrip, type Stated } from "./trip.js";

const PROPOSES = phrases`^\W*((and, ok, so) )?(what (about, if), how about, (can, could, would) (you, we, i))`;
const COMMANDS = phrases`@\d+, ^(make, change, swap, switch, move, put, reorder, reverse, rearrange, redo, shuffle, try, add, remove, start, more, less, fewer, no, not)`;
const REMARK = phrases`^(that, this, it) (is, looks, sounds) (\w+ )?(good, great, perfect, fine), ^(same|the same)( \w+)?$, ^(keep|leave) (the rest, everything else), ^(i, we) (are, am, will be) (\w+ )?tired`;

export function statesAnything(trip: Trip): boolean {
  return JSON.stringify({ ...emptyTrip(), ...trip }) !== JSON.stringify(emptyTrip());
}

/** Whether a first question speaks of a plan that does not exist. */
export function editsNothing({ text, chosen }: Stated, conversation: Conversation): boolean {
  if (
    chosen.some(({ standing }) => standing !== "sight") ||
    conversation.trip.destinations.length ||
    text.raw.length > 200
  )
    return false;
  const { edits } = readRequests(text.raw, conversation);
  return (
    edits.some(({ op }) => op !== "add" || /^(\w+ ){0,3}add\b/.test(text.lower)) &&
    !/\b(some|any)where\b|\bwhere\b|\bwhich\b/.test(text.lower)
  );
}

/** A change to the conversation's plan. Undefined when the question is something else: a new trip, or a question of fact. */
export async function readFollowUp(
  stated: Stated,
  conversation: Conversation,
  guide: Guide,
): Promise<Partial<Reading> | undefined> {
  const { text } = stated;
  const asked = questionsIn(text);
  const { edits, rest, namesMissingDay } = readRequests(text.raw, conversation);
  const isQuestion = asked !== "" && !PROPOSES.test(asked);
  if (isQuestion && (!edits.length || /^\W*(is|are|what|which|where|how|do|does)\b(?! it possible)/.test(text.lower)))
    return undefined;
  if (!edits.length && (namesNewPlace(stated, conversation) || scoreTopics(asked || text.lower).score >= 2))
    return undefined;

  const unclear = { intent: "clarify", reply: { stock: "edit_unclear" }, trip: emptyTrip() } as const;
  const read = (words: string) => readTrip(new Text(words), conversation, guide);
  const remaining = edits.length ? await read(rest.join(". ")) : stated;
  const trip = { ...remaining.trip, destinations: [] };
  if (!edits.length && !statesAnything(trip))
    return rest.some((request) => COMMANDS.test(request.toLowerCase())) ? unclear : undefined;
  if (namesMissingDay) return unclear;
  for (const request of rest.filter((each) => !REMARK.test(each.toLowerCase()))) {
    if (/@\d/.test(request) || !statesAnything({ ...(await read(request)).trip, destinations: [] })) return unclear;
  }
  const { assumptions, faults } = remaining.text;
  if (remaining !== stated) text.faults.splice(0, text.faults.length, ...faults);
  return { intent: "edit", edits, trip, budgetPer: remaining.budgetPer, assumptions };
}

function namesNewPlace({ trip }: Stated, conversation: Conversation): boolean {
  const known = [
    ...conversation.trip.destinations.map(({ name }) => name),
    ...conversation.plan.map(({ city }) => city),
  ].map(fold);
  const isNarrower =
    trip.destinations.length > 0 &&
    trip.days !== null &&
    conversation.trip.destinations.some(({ name }) => !trip.destinations.some((each) => each.name === name));
  return isNarrower || trip.destinations.some(({ name }) => !known.includes(fold(name)));
}
