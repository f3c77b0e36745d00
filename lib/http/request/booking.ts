// Booking forms use names that mean one thing or another, by their value and by what stands beside them.

import { findLengths } from "../../parse/lengths.js";

/** A name that was sent empty is here too, with no values. */
export type Named = Map<string, unknown[]>;

const DATE_PART = /^(.{2,40}?)[-_[]?(?:(year|yyyy|\(1i\))|(month|mm|\(2i\))|(monthday|day|dd|\(3i\)))(\]?)$/i;
const RANGE = /^(.{4,40}?) (?:to|[-–—]) (.{4,40})$/;
/** As a `datetime-local` input sends it. Midnight is a picker's way of giving no time. */
const LOCAL_TIME = /T(?!00:00)(\d\d:\d\d)$/;
const INFANT_AGE = 1;
const MOST_INFANTS = 9;

/** A date that came in three boxes, such as `checkin_day`, `checkin_month` and `checkin_year`, under the name that they share. */
export function joinDateParts(given: Record<string, unknown>): Record<string, unknown> {
  const dates = new Map<string, string[]>();
  for (const name of Object.keys(given)) {
    const [, stem, ...parts] = DATE_PART.exec(name) ?? [];
    if (stem) dates.set(stem, Object.assign(dates.get(stem) ?? [], { [parts.findIndex(Boolean)]: name }));
  }
  const joined = new Map(Object.entries(given));
  for (const [stem, names] of dates) {
    if (names.filter(Boolean).length < 3) continue;
    const [year, month, day] = names.map((name) => textOf(given[name]));
    for (const name of names) joined.delete(name);
    if (day) joined.set(stem, /^\d+$/.test(month ?? "") ? `${year}-${month}-${day}` : `${day} ${month} ${year}`);
  }
  return Object.fromEntries(joined);
}

/** Leaves only the request's own fields, each with a value. Any other name that is left over was of no use. */
export function asFields(named: Named, hasAddress: boolean): Named {
  const fields: Named = new Map([...named].filter(([, values]) => values.length));
  settleDates(fields, named.has("startDate") || named.has("arrival"));
  settleDestination(fields, hasAddress);
  settleDuration(fields);
  rename(fields, "room", (typed) => /^\d$/.test(typed) && "rooms");
  rename(fields, "age", () => fields.has("children") && "childAges");
  countInfants(fields);
  return fields;
}

function settleDates(fields: Named, hasStartBox: boolean): void {
  const [, first, last] = RANGE.exec(firstOf(fields, "dates")) ?? [];
  if (last) {
    fields.set("dates", [first]);
    add(fields, "endDate", [last]);
  }
  rename(fields, "dates", () => "startDate");
  // On a contact form, `from` is the sender.
  if (firstOf(fields, "from").includes("@")) fields.delete("from");
  rename(fields, "from", (typed) => (isDate(typed) ? "startDate" : "origin"));
  rename(fields, "to", (typed) => isDate(typed) && "endDate");

  // A hotel's guests depart at the end, and an agency's at the start.
  const departs = hasStartBox || fields.has("startDate") ? "endDate" : "startDate";
  for (const name of departs === "endDate" ? ["arrival", "departure"] : []) {
    const [, time] = LOCAL_TIME.exec(firstOf(fields, name)) ?? [];
    if (time && !fields.has(`${name}Time`)) add(fields, `${name}Time`, [time]);
  }
  rename(fields, "arrival", (typed) => (isTime(typed) ? "arrivalTime" : isDate(typed) ? "startDate" : "arriveAt"));
  rename(fields, "departure", (typed) => (isTime(typed) ? "departureTime" : isDate(typed) ? departs : "origin"));
}

function settleDestination(fields: Named, hasAddress: boolean): void {
  const ifNone = () => !fields.has("destination") && "destination";
  rename(fields, "to", ifNone);
  const saysWhere = ["destination", "question", "notes"].some((name) => fields.has(name));
  if (hasAddress && saysWhere) for (const name of ["city", "location", "country"]) fields.delete(name);
  rename(fields, "city", ifNone);
  // These may as well say where the sender is, so they count only when nothing else says where to.
  for (const name of ["location", "country"]) rename(fields, name, () => !fields.has("question") && ifNone());
}

function settleDuration(fields: Named): void {
  const duration = firstOf(fields, "duration");
  fields.delete("duration");
  // Beside both dates it only repeats them, in days or in nights.
  if (duration && !(fields.has("startDate") && fields.has("endDate"))) add(fields, ...lengthOf(duration));
}

/** Moves a name's values to the field that `choose` gives for the first of them, if it gives one. */
function rename(fields: Named, name: string, choose: (typed: string) => string | false): void {
  const values = fields.get(name);
  const field = values && choose(textOf(values[0]));
  if (!field) return;
  fields.delete(name);
  add(fields, field, values);
}

function add(fields: Named, field: string, values: unknown[]): void {
  fields.set(field, [...(fields.get(field) ?? []), ...values]);
}

const firstOf = (fields: Named, name: string) => textOf(fields.get(name)?.[0]);

/** Enough of a value to tell what it is. JSON may hold anything in its place. */
export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" || value === true
    ? String(value).trim().slice(0, 100)
    : "";
}

const isTime = (typed: string) => /^\d\d?(?:[:h]\d\d|(?::\d\d)? ?[ap]\.?m\.?)$/i.test(typed);
const isDate = (typed: string) => /\p{Nd}.*\p{Nd}|^\p{Nd}|^\p{L}{3,9}\.? \p{Nd}$|^(today|tomorrow)$/iu.test(typed);

/** `5`, `4 nights`, `two weeks`, `7 days / 6 nights`. */
function lengthOf(text: string): [field: string, values: unknown[]] {
  const [length] = findLengths(text.toLowerCase());
  const isWhole = length && !length.start && length.end >= text.replace(/\)$/, "").length && !length.isVague;
  return isWhole ? [length.isNights ? "nights" : "days", [length.count]] : ["days", [text]];
}

/** Forms count them apart from the children. */
function countInfants(fields: Named): void {
  const [infants = -1, children = -1] = ["infants", "children"].map((name) =>
    Number(textOf(fields.get(name)?.[0] ?? 0) || Number.NaN),
  );
  if (!(Number.isInteger(infants) && infants >= 0 && infants <= MOST_INFANTS && children >= 0)) return;
  fields.delete("infants");
  if (!infants) return;
  fields.set("children", [children + infants]);
  add(fields, "childAges", Array(infants).fill(INFANT_AGE));
}
