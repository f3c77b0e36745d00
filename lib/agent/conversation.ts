import { placesOf } from "../core/destination.js";
import { clip } from "../core/text.js";
import { emptyTrip, type Trip } from "../core/trip.js";
import type { Conversation } from "../models/model.js";
import { dayByDay } from "../planner/brief.js";

import { isAwaitingDestination, type Memory, tripSoFar } from "./thread/memory.js";
import { withFields } from "./trip-merge.js";
import type { Turn } from "./turn.js";

const askingFor = (destination: string | undefined) => `Plan a trip to ${destination}`;

/** The field is read as the question would be, so it forgives the same typos and tells namesakes apart in the same way. */
export async function readDestinationField({
  setup: { request, rules, context },
}: Turn): Promise<Trip["destinations"]> {
  if (!request.destination) return [];
  const alone = { today: context.today, trip: emptyTrip(), plan: [], awaitingDestination: true, turns: [] };
  const { trip } = await rules.read({ ...alone, question: askingFor(request.destination) });
  return trip.destinations.length ? trip.destinations : [{ name: clip(request.destination, 120), country: null }];
}

/** What a model is told beside the question. `named` is the destination field, as read. */
export async function conversationOf(
  turn: Turn,
  memory: Memory | null,
  named: Trip["destinations"],
): Promise<Conversation> {
  const { request, context, owner } = turn.setup;
  // An end date means something only once the question's own dates are known.
  const trip = withFields(tripSoFar(memory), { ...request, endDate: undefined }, named);
  return {
    question: request.question ?? askingFor(request.destination),
    today: context.today,
    trip: trip.destinations.length ? trip : { ...trip, destinations: owner.destinations.slice(0, 1) },
    plan: memory ? await outlineOf(turn, memory) : [],
    awaitingDestination: memory !== null && isAwaitingDestination(memory),
    turns: (memory?.facts.turnTimes ?? []).map((at, index) => ({
      at,
      question: "",
      reply: "",
      ...memory?.text.turns[index],
    })),
  };
}

async function outlineOf(turn: Turn, { facts: { plan }, text }: Memory): Promise<Conversation["plan"]> {
  if (!plan) return [];
  const { briefOf } = await import("./plan/briefing.js");
  return dayByDay(briefOf(plan, text, turn.setting).stays).map(({ town }, index) => {
    const planned = placesOf(town).filter(({ id }) => plan.layout[index]?.places.includes(id));
    return { city: town.name, sights: planned.map(({ name }) => name) };
  });
}
