import type { Gateway } from "../core/destination.js";
import { partyOf } from "../core/party.js";
import type { Itinerary } from "../core/result.js";
import { countryName } from "../guide/lookup.js";
import { dateOf } from "../plan/plan.js";
import { approachTo } from "../plan/route/approach.js";
import { homeBaseIn, hotelNameIn } from "../plan/route/stays.js";
import { needsNoTicket } from "../planner/ways.js";
import type { Showing } from "./showing.js";

type Link = Itinerary["links"][number];

const OWN_AIRPORT_MINUTES = 90;

// These addresses are each site's conventions, not contracts.

/** Searches for what is still to be booked, in the order of the trip. */
export function linksOf(show: Showing): Link[] {
  const { plan, context, facts, words } = show;
  const { trip, stays, ends } = context.brief;
  const { adults, childAges, rooms } = partyOf(trip);
  const lastDay = context.days.length - 1;

  function flights(from: string | null, to: string, day: number, backOn?: number): Link {
    const [date, back] = [dateOf(plan, day), backOn === undefined ? null : dateOf(plan, backOn)];
    const party = `${adults} adult${adults > 1 ? "s" : ""}${childAges.length ? ` and ${childAges.length} child${childAges.length > 1 ? "ren" : ""}` : ""}`;
    const query = [
      "Flights",
      from && `from ${from}`,
      `to ${to}`,
      date && `on ${date}`,
      back && `returning ${back}`,
      backOn === undefined && "one way",
      `for ${party}`,
    ];
    const url = `https://www.google.com/travel/flights?${new URLSearchParams({ q: query.filter(Boolean).join(" ") })}`;
    return { kind: "flights", title: words.links.flights(from, to), url };
  }

  const route = stays.flatMap((stay): Link[] => {
    const days = context.days.filter((day) => day.stay === stay);
    const { town } = stay;
    const { journey, index = 0 } = days[0] ?? {};
    const nights = days.filter((day) => day.index < lastDay && day.timeZone === town.timeZone);
    const links: Link[] = [];
    // A model may go another way than the one that was guessed.
    const taken = plan.days[index]?.stops.find((stop) => stop.kind === "transfer" && stop.id === "journey");
    const mode = taken?.kind === "transfer" ? taken.mode : journey?.transfer.mode;
    // A town outside the guide may have no airport of its own.
    const hasAirports = journey && [journey.from.town, town].every(({ id }) => facts.guide.destination(id));
    if (hasAirports && !stay.booked && mode === "flight") links.push(flights(journey.from.town.name, town.name, index));
    else if (journey && !stay.booked && mode && !needsNoTicket(mode)) {
      const path = [journey.from.town, town].map(({ name }) => encodeURIComponent(name.replaceAll(" ", "-"))).join("/");
      links.push({
        kind: "transport",
        title: words.links.transport(journey.from.town.name, town.name),
        url: `https://www.rome2rio.com/map/${path}`,
      });
    }
    if (!nights[0] || context.brief.prices?.room === 0 || hotelNameIn(town, trip) || homeBaseIn(town, facts))
      return links;
    const [checkin, checkout] = [dateOf(plan, nights[0].index), dateOf(plan, nights[0].index + nights.length)];
    const query = new URLSearchParams({
      ss: [town.name, countryName(town.country)].filter(Boolean).join(", "),
      ...(checkin && checkout && { checkin, checkout }),
      ...{ group_adults: `${adults}`, group_children: `${childAges.length}`, no_rooms: `${rooms}` },
    });
    for (const age of childAges) query.append("age", `${age}`);
    return [
      ...links,
      { kind: "stay", title: words.links.stay(town.name), url: `https://www.booking.com/searchresults.html?${query}` },
    ];
  });

  // Whoever has the time of a flight has booked it.
  const [first, last] = [stays[0]?.town.name ?? "", stays.at(-1)?.town.name ?? ""];
  // Nobody knows where the airport of a town outside the guide is.
  const hasAirport = trip.arriveAt !== null || facts.guide.destination(stays[0]?.town.id ?? "") !== undefined;
  const isFlown =
    hasAirport &&
    !(stays[0] && approachTo(stays[0].town, plan, facts.guide)) &&
    ends.arrival.kind === "airport" &&
    !(trip.arrivalTime || trip.departureTime) &&
    lastDay > 0 &&
    trip.origin !== first;
  if (!isFlown || (trip.origin && trip.origin === trip.arriveAt)) return route;
  // A resort or a park is flown to by way of another town's airport.
  const flownTo = (town: string, { name, minutes }: Gateway) => (minutes > OWN_AIRPORT_MINUTES && name) || town;
  const [into, outOf] = [
    trip.arriveAt ?? flownTo(first, ends.arrival),
    trip.leaveFrom ?? flownTo(last, ends.departure),
  ];
  if (into === outOf || !trip.origin)
    return [flights(trip.origin, into, 0, into === outOf ? lastDay : undefined), ...route];
  return [flights(trip.origin, into, 0), ...route, flights(outOf, trip.origin, lastDay)];
}
