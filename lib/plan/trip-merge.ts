import { addDays, daysBetween, monthOf } from "../core/calendar.js";
import { NO_CURRENCY } from "../core/money.js";
import { Problem } from "../core/problem.js";
import type { PlanRequest } from "../core/request.js";
import { fold } from "../core/text.js";
import { emptyTrip, MAX_DAYS, MAX_DESTINATIONS, MAX_NAMES, MAX_TRAVELLERS, statedOf, type Trip } from "../core/trip.js";
import { ENDS, splitKind } from "../places/gateways.js";

const GATHERED = ["mustSee", "avoid", "interests", "diet", "wishes"] as const;

/** What `stated` says, over what was known. Wishes add up, and the newer of two that clash wins. */
export function mergeTrip(known: Trip, stated: Trip): Trip {
  const merged: Trip = { ...known, ...statedOf(stated), ...partyAfter(known, stated) };
  merged.hotels = [
    ...known.hotels.filter(({ town }) => !stated.hotels.some((each) => fold(each.town) === fold(town))),
    ...stated.hotels,
  ].slice(-MAX_DESTINATIONS);
  if (stated.budget) merged.prepaid = stated.prepaid;
  const without = (names: string[], gone: string[]) => names.filter((name) => !gone.map(fold).includes(fold(name)));
  const opposite = {
    mustSee: stated.avoid,
    interests: stated.avoid,
    avoid: [...stated.mustSee, ...stated.interests],
    diet: [],
    wishes: [],
  };
  for (const list of GATHERED)
    merged[list] = [...without(known[list], [...stated[list], ...opposite[list]]), ...stated[list]].slice(-MAX_NAMES);

  // The hour of a flight is not that of the train that replaces it.
  for (const [time, gateway] of ENDS) {
    const [was, is] = [known, stated].map((trip) => splitKind(trip[gateway] ?? "").kind);
    if (was && is && was !== is) merged[time] = stated[time];
  }
  if (stated.month && !stated.startDate && stated.month !== known.month) merged.startDate = null;
  if (merged.startDate) merged.month = monthOf(merged.startDate);
  if (!stated.days && stated.split.length && stated.split.length === merged.destinations.length) {
    merged.days = Math.min(
      MAX_DAYS,
      stated.split.reduce((sum, part) => sum + part.days, 0),
    );
  }
  return merged;
}

/** A new count of heads replaces an old split into adults and children, and the other way about. */
function partyAfter(known: Trip, stated: Trip): Partial<Trip> {
  const statesSplit = stated.adults !== null || stated.childCount !== null || stated.childAges.length > 0;
  if (!statesSplit) {
    const isOtherParty = stated.travellers !== null && stated.travellers !== known.travellers;
    return isOtherParty ? { adults: null, rooms: stated.rooms } : {};
  }
  const childCount = Math.max(
    stated.childCount ?? (stated.childAges.length || known.childCount) ?? 0,
    stated.childAges.length,
  );
  const childAges = (stated.childAges.length ? stated.childAges : known.childAges).slice(0, childCount);
  const { travellers } = stated;
  const adults = stated.adults ?? (travellers ? Math.max(1, travellers - childCount) : known.adults);
  const count =
    adults === null
      ? null
      : Math.max(adults + childCount, stated.adults && stated.childCount === null ? (travellers ?? 0) : 0);
  return {
    ...{ adults, childAges, childCount: childCount || stated.childCount },
    travellers: count === null ? known.travellers : Math.min(MAX_TRAVELLERS, count),
    children: childCount
      ? childAges.length < childCount || childAges.some((age) => age < 13)
      : stated.childCount === null && (stated.children || known.children),
  };
}

const PARTY = [
  "travellers",
  "adults",
  "childCount",
  "childAges",
  "rooms",
  "origin",
  "pace",
  "interests",
  "style",
  "currency",
  "children",
  "limitedWalking",
  "lateStart",
  "diet",
] as const;
const OCCASION = ["days", "startDate", "month", "budget", "prepaid"] as const;

/** What carries over to a plan for somewhere else: the party always, and the dates and sum unless it is a new length too. */
export function carryOver(known: Trip, stated: Trip): Trip {
  const fields = stated.days ? PARTY : [...PARTY, ...OCCASION];
  return { ...emptyTrip(), ...Object.fromEntries(fields.map((field) => [field, known[field]])) };
}

/** Whether both name somewhere, and not the same places. */
export function isElsewhere(a: Trip["destinations"], b: Trip["destinations"]): boolean {
  const key = (places: Trip["destinations"]) =>
    String(places.map(({ name, region }) => fold(`${name} ${region ?? ""}`)).sort());
  return a.length > 0 && b.length > 0 && key(a) !== key(b);
}

export function withFields(trip: Trip, request: PlanRequest, destinations: Trip["destinations"]): Trip {
  const { days, endDate, budget, currency, pace } = request;
  const merged = mergeTrip(trip, {
    ...emptyTrip(),
    destinations,
    days: days ?? null,
    startDate: request.startDate ?? null,
    travellers: request.travellers ?? null,
    budget: budget
      ? { amount: budget, currency: currency ?? trip.budget?.currency ?? trip.currency ?? NO_CURRENCY }
      : null,
    currency: currency ?? null,
    hotel: request.hotel ?? null,
    origin: request.origin ?? null,
    arriveAt: request.arriveAt ?? null,
    arrivalTime: request.arrivalTime ?? null,
    leaveFrom: request.leaveFrom ?? null,
    departureTime: request.departureTime ?? null,
    adults: request.adults ?? null,
    childCount: request.children ?? null,
    childAges: request.childAges ?? [],
    rooms: request.rooms ?? null,
  });
  if (pace) merged.pace = pace === "normal" ? null : pace;
  // What a note adds to the interests that were ticked is kept, but with no note the field is the whole list.
  const noted = request.question ? trip.interests : [];
  if (request.interests?.length) merged.interests = [...new Set([...request.interests, ...noted])].slice(0, MAX_NAMES);
  return endDate ? endingOn(merged, endDate) : merged;
}

function endingOn(trip: Trip, endDate: string): Trip {
  if (trip.startDate) {
    const days = daysBetween(trip.startDate, endDate) + 1;
    if (days >= 1 && days <= MAX_DAYS) return { ...trip, days };
    throw new Problem(
      "invalid_request",
      `endDate must be within ${MAX_DAYS} days after the start, ${trip.startDate}.`,
      { field: "endDate", reason: days < 1 ? "ends_before_start" : "too_many_days" },
    );
  }
  if (!trip.days)
    throw new Problem("invalid_request", "endDate needs a startDate or a length beside it. Give one of them.", {
      field: "startDate",
      reason: "end_alone",
    });
  const startDate = addDays(endDate, 1 - trip.days);
  return { ...trip, startDate, month: monthOf(startDate) };
}

export function refusePastStart({ startDate }: Trip, today: string): void {
  // A day's grace, since the asker may be behind the server's clock.
  if (startDate && daysBetween(today, startDate) < -1) {
    throw new Problem("invalid_request", `The start date, ${startDate}, is in the past: today is ${today}.`, {
      field: "startDate",
      reason: "in_the_past",
    });
  }
}
