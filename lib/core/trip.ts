import type * as z from "zod";
import type { tripSchema } from "./trip-schema.js";

export * from "./limits.js";

export type Trip = z.infer<typeof tripSchema>;

/** Whether a stated budget is for each day, and for each person. */
export interface BudgetPer {
  day: boolean;
  person: boolean;
}

export function emptyTrip(): Trip {
  return {
    destinations: [],
    days: null,
    startDate: null,
    month: null,
    travellers: null,
    adults: null,
    childCount: null,
    childAges: [],
    rooms: null,
    budget: null,
    prepaid: null,
    pace: null,
    mustSee: [],
    avoid: [],
    interests: [],
    split: [],
    keepOrder: false,
    style: null,
    currency: null,
    hotel: null,
    hotels: [],
    transport: null,
    origin: null,
    arriveAt: null,
    leaveFrom: null,
    loop: false,
    arrivalTime: null,
    departureTime: null,
    children: false,
    limitedWalking: false,
    lateStart: false,
    diet: [],
    wishes: [],
  };
}

/** Only the fields that say something. */
export function statedOf(trip: Trip): Partial<Trip> {
  const isStated = (value: unknown) => value !== null && value !== false && !(Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(trip).filter(([, value]) => value !== undefined && isStated(value)));
}
