import { partyOf } from "../../../core/party.js";
import type { Day, Issue, Itinerary, Leg } from "../../../core/result.js";
import { fold } from "../../../core/text.js";
import type { Trip } from "../../../core/trip.js";
import { dateName, duration, list, price, weekdayName } from "../../../guide/answers/phrasing.js";

type Plan = Itinerary & { issues: Issue[] };
/** The days, stops and towns that a question names. */
type Asked = { words: string; days: number[]; ids: string[]; towns: string[]; isOurs: boolean; trip: Trip };
/** Null when the question is not its own after all. */
export type Teller = (plan: Plan, asked: Asked) => (string | false)[] | null;

const ride = ({ minutes, km, mode }: Leg) =>
  `${duration(minutes)} ${mode === "walk" ? "on foot" : `by ${mode}`} (${km} km)`;

function daysOf(plan: Plan, days: number[] = []) {
  const name = ({ date }: Day, index: number) => `day ${index + 1}${date ? ` (${dateName(date, "day")})` : ""}`;
  const all = plan.days.map((day, index) => ({ ...day, on: name(day, index) }));
  return all.filter((_, index) => !days.length || days.includes(index + 1));
}

function stopsOf(plan: Plan, days?: number[]) {
  return daysOf(plan, days).flatMap(({ stops, on, base }) =>
    stops.map((stop, index) => ({ ...stop, on, before: stops[index - 1] ?? { ...base, id: "" } })),
  );
}

export const cost: Teller = (plan, { words, days, towns, trip }) => {
  if (!plan.cost || towns.length) return null;
  const { total, currency, budget, note, lines } = plan.cost;
  const money = (amount: number) => price(Math.round(amount), currency);
  if (days.length) {
    const tickets = stopsOf(plan, days).map(
      ({ name, price: each }) => !!each?.amount && `- ${name}: ${price(each.amount, each.currency)} an adult`,
    );
    return [`An average day of the trip costs ${money(total / plan.days.length)} in all.`, ...tickets];
  }
  const asked = lines.filter(({ label }) =>
    words.replace("hotel", "lodging").includes(fold(label).split(" ").at(-1) ?? ""),
  );
  const { adults, childAges } = partyOf(trip);
  const people = adults + childAges.length;
  return [
    `The trip comes to about ${money(total)}${people > 1 ? `, or ${money(total / people)} a person` : ""}.`,
    ...(asked.length ? asked : lines).map(({ label, amount }) => `- ${label}: ${money(amount)}`),
    budget !== undefined &&
      `That is ${money(Math.abs(budget - total))} ${total > budget ? "over" : "under"} your budget.`,
    note,
  ];
};

export const bookings: Teller = (plan, { days }) => {
  const stops = stopsOf(plan, days).filter(
    ({ book, pinned, transfer }) => !pinned && (book || (transfer && transfer.mode !== "car")),
  );
  const rows = stops.map(({ name, on, start }) => `- ${name}: ${on}, ${start}`);
  return [rows.length ? "Besides your beds, book ahead:" : "Only your beds need booking.", ...rows];
};

export const problems: Teller = ({ issues, unscheduled }) => [
  !issues.length && "I find no clash with opening hours or travel times.",
  ...issues.map(({ message }) => `- ${message}`),
  ...unscheduled.map(({ name, reason }) => `- Left out: ${name} (${reason})`),
];

/** The days' notes give the times of the trip's own ends. */
export const journeys: Teller = (plan, { words, towns, isOurs }) => {
  const times = /land|arrive/.test(words) ? /^You arrive/ : /^(You leave|All aboard|Your \w+ leaves)/;
  const isRide = /train|ferry|flight|station/.test(words) && !/home|back/.test(words);
  const lines = daysOf(plan).flatMap(({ on, notes, stops }) => [
    ...stops.flatMap(({ transfer, name, start, end }) =>
      isRide && transfer ? `${name}: ${on}, ${start}–${end}.` : [],
    ),
    ...notes.filter((note) => times.test(note)).map((note) => `On ${on}: ${note}`),
  ]);
  if (towns.length || !isOurs) return null;
  return lines.length
    ? lines
    : ["The plan has no time for that. Give me one, such as “our flight home is at 6pm”, and I will work it in."];
};

export const way: Teller = (plan, { ids, words, towns, isOurs }) => {
  const stop = stopsOf(plan).find(({ id, name, before, transfer }) => {
    if (!ids.length) return isOurs && transfer && towns.length && fold(name).endsWith(towns.join(" to "));
    return ids.includes(id) && (ids.length > 1 ? ids.includes(before.id) : isOurs && !words.includes("from"));
  });
  if (stop?.transfer) return [`${stop.name}: ${stop.on}, ${stop.start}–${stop.end}.`, stop.note];
  return stop ? [`On ${stop.on}, ${stop.before.name} to ${stop.name} is about ${ride(stop.travel)}.`] : null;
};

export const beds: Teller = (plan, { days }) =>
  daysOf(plan, days)
    .filter(({ city }, index, all) => city !== all[index - 1]?.city)
    .map(({ on, city, base }) => `${days.length ? "On" : "From"} ${on} you are based in ${city}: ${base.name}.`);

export const visit: Teller = (plan, { ids, words }) =>
  stopsOf(plan)
    .filter(({ id }) => ids.includes(id))
    .flatMap(({ name, on, start, end, pinned, closedOn = [], before, travel }) => [
      `${name} is on ${on}, ${start}–${end}.`,
      words.startsWith("why") &&
        (pinned
          ? "You fixed that time."
          : `Sights are grouped to keep travel short: it is ${ride(travel)} from ${before.name}.`),
      closedOn.length > 0 && `It is closed on ${list(closedOn.map(weekdayName))}.`,
    ]);

export const day: Teller = (plan, { days }) =>
  daysOf(plan, days).flatMap(({ on, dayTrip, city, stops, notes }) => [
    `On ${on}, in ${dayTrip ?? city}:`,
    ...stops.map(({ start, end, name }) => `- ${start}–${end} ${name}`),
    ...notes,
  ]);
