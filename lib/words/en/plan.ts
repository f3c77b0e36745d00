import type { TransferMode } from "../../core/destination.js";
import type { JourneyMode, Meal } from "../../core/timetable.js";
import { seasonRuns } from "../formats.js";
import { count, date, formats, LEVELS, list, MEALS, MODES, month, onWeekdays } from "./grammar.js";

export const plan = {
  // The plan as a whole
  title: (days: number, places: string[]) => `${count(days, "day")} in ${list(places)}`,
  route: (stays: { name: string; days: number }[]) =>
    `${stays.map((stay) => `${stay.name} (${count(stay.days, "day")})`).join(" → ")}.`,
  townCentre: (town: string) => `central ${town}`,
  weather: (town: string, inMonth: number, highC: number, lowC: number, rainMm: number) =>
    `${town} in ${month(inMonth)}: about ${highC} °C by day and ${lowC} °C at night, with ${rainMm} mm of rain in the month.`,
  stayIn: (town: string, area: string, note: string) => `Stay in ${area}, ${town}: ${note}`,
  bookAhead: (sights: string[]) => `Book ahead: ${list(sights)}.`,
  enquire: "Enquire about this trip",

  // Stops
  transfer: (mode: JourneyMode, from: string, to: string) => `${MODES[mode]} from ${from} to ${to}`,
  doorToDoor: "The time is door to door.",
  transferUnverified: "Unverified: estimated from distance, door to door. Check that this connection runs.",
  otherZone: (leaves: string, from: string, arrives: string, to: string, daysLater: number) =>
    `You set off at ${leaves}, ${from} time, and get there at ${arrives}${daysLater ? ` ${daysLater < 0 ? "the day before" : daysLater === 1 ? "the next day" : `${daysLater} days later`}` : ""}, ${to} time.`,
  bookedJourney: (mode: TransferMode, leaves: string, arrives: string | null) =>
    `Your ${mode === "car" ? "drive" : mode} leaves at ${leaves}${arrives ? ` and arrives at ${arrives}` : ""}.`,
  runsOn: (from: string, to: string) => `Dates: ${formats.dates(from, to)}.`,
  wayUnknown: "I do not know its lift or trailhead, so the time only allows for getting there. Ask locally.",
  activityUnchecked: "No checked hours: confirm it locally.",
  heldAt: (place: string) => `At ${place}.`,
  startsFrom: (via: string) => `Starts from ${via}.`,
  sunsetAt: (time: string) => `Sunset is at about ${time}.`,
  lunchInside: "Allows time for lunch there.",
  openMonths: (months: number[]) => `Open ${list(seasonRuns(months).map((run) => run.map(month).join(" to ")))}.`,
  otherHoursOn: (weekdays: number[]) => `Hours differ on ${onWeekdays(weekdays)}.`,
  mealIn: (meal: Meal, area: string) => `${MEALS[meal]} around ${area}`,
  mealNear: (meal: Meal, place: string) => `${MEALS[meal]} near ${place}`,
  tryDish: (dish: string) => `Try ${dish}.`,
  picnic: "There may be nowhere to eat here: bring a picnic.",
  diets: {
    vegetarian: "vegetarian",
    vegan: "vegan",
    "gluten-free": "gluten-free",
    "dairy-free": "dairy-free",
    "nut allergy": "nut allergy",
  },
  askForDiet: (diets: string[]) => `Check the menu first: ${list(diets)}.`,

  // Days
  arrives: (time: string, gateway: string, from: string) =>
    `You arrive at ${time}${gateway && ` (${gateway})`}. Allowing for getting into town, the day starts at ${from}.`,
  arrivesLate: (time: string) => `You arrive at ${time}, so nothing is planned.`,
  departs: (time: string, gateway: string, until: string) =>
    `You leave at ${time}${gateway && ` (${gateway})`}: set off from town by ${until}.`,
  allAboard: (time: string, gateway: string, until: string) =>
    `All aboard is at ${time}${gateway && ` (${gateway})`}: set off for the ship by ${until}.`,
  setOffTonight: (time: string, until: string) =>
    `You leave at ${time} tomorrow: set off from town tonight, by ${until}.`,
  leftFree: "Left free, as you asked.",
  twoDayTown: (town: string, days: number, next: string[]) =>
    `${town} is seen in about ${count(days, "day")}.${next.length ? ` With more, you could go on to ${formats.either(next)}.` : ""}`,
  hotDay: "It is hot by midday, so sights with no shade are early or late.",
  thinAir: (town: string, metres: number) => `${town} is ${metres} m up, so this first day is short and has no climbs.`,
  forecast: (highC: number, lowC: number, rainMm: number) =>
    `Forecast: ${lowC} to ${highC} °C, ${rainMm < 1 ? "dry" : `${rainMm} mm of rain`}. Based on data from MET Norway.`,
  freeDay: (town: string) => `A free day: the other days hold what I can recommend in ${town}.`,
  otherClocks: (place: string, town: string) =>
    `${place} keeps different clocks. All times and hours here are in ${town} time.`,
  mealOnTheWay: (meal: Meal) => `${MEALS[meal]} is on the way: take something with you.`,
  holiday: (on: string, name: string) =>
    `${date(on)} is a public holiday (${name}): hours may differ, so check before you go.`,

  // Cost
  costLines: {
    lodging: "Lodging",
    food: "Food",
    tickets: "Tickets",
    local: "Local transport",
    intercity: "Intercity transport",
    journey: "Getting there and back",
  },
  costBasis: (adults: number, children: number, level: number | null, rooms: number) =>
    `Typical ${level === null ? "" : `${LEVELS[level]} `}prices for ${count(adults, "adult")}` +
    `${children ? ` and ${children} ${children === 1 ? "child" : "children"}` : ""}${rooms ? ` in ${count(rooms, "room")}` : ""}` +
    `${children ? ", with typical child prices" : ""}.`,
  costEach: (each: string) => `That is about ${each} each.`,
  costLeavesOutJourney: "Flights or other travel there and back are left out.",
  costPrepaid: (total: string, prepaid: string) => `Of your ${total}, ${prepaid} is set aside for those.`,
  costHostel: "Anyone not sharing a room is counted in a hostel bed.",
  costBooked: "Tickets that you have booked are not counted.",
  costUnpriced: (stops: number) => `Also left out: ${count(stops, "stop")} with no known price.`,
  costRates: (on: string) => `Converted at the rates of ${date(on)}.`,
  overBudget: (over: string, total: string, days: number) =>
    `Even with the cheapest rooms and meals, this is ${over} over your budget. ` +
    `It would take about ${total}${days ? `, or a trip of ${count(days, "day")}` : ", or a cheaper destination"}.`,
  budgetUnchecked: "I have no daily costs for this destination, so the plan is not checked against your budget.",

  // Why something asked for is not in the plan
  notFound: "I could not find it on this route",
  closedInMonth: (inMonth: number) => `closed in ${month(inMonth)}`,
  closedOnWeekdays: (weekdays: number[]) => `closed on ${onWeekdays(weekdays)}`,
  closedOnDate: (on: string) => `closed on ${date(on)}`,
  outOfSeason: (from: string, to: string) => `out of season: its next dates are ${formats.dates(from, to)}`,
  outsideTheTrip: (on: string | null, at: string) =>
    `it is fixed for ${at}${on ? ` on ${date(on)}` : ""}, which is outside the trip`,
  needsWholeDay: "it needs a whole day, and none is free",
  noTime: "there is no time for it within its opening hours",
  noTimeThere: "travel takes all the time that there is for it",
  noDayLeft: "the trip has too few days to go there too",
  notInGuide: "I have no places for it",

  // What the data cannot confirm
  transfersUnverified: (towns: string[]) =>
    `Journey times to ${list(towns)} are estimates. Check timetables before you book.`,
  accessUnconfirmed: "I cannot confirm step-free access. Ask each venue.",
  dietUnconfirmed: (diets: string[]) =>
    `I cannot confirm any kitchen's ingredients (${list(diets)}). Ask before you order.`,
  interestsUnmet: (interests: string[]) => `I found nothing for ${list(interests)} that fits this plan.`,
  longJourneysRemain: "This route still has a journey of over four hours. Ask for a single base to avoid it.",
  notAllByTrain: "Part of this plan needs a car, a tour or a flight: I know of no way to do it all by train.",
  wishesUnmet: (wishes: string[]) => `The plan does not arrange this, so check it yourself: ${wishes.join("; ")}.`,
  wishesUnchecked: (wishes: string[]) => `Nothing has checked this, so make sure of it: ${wishes.join("; ")}.`,
  hotelUnknown: (hotel: string, area: string) => `I could not locate ${hotel}, so days start from ${area}.`,

  // Assumptions
  assumedDays: (days: number) => `No length given: I planned ${count(days, "day")}.`,
  assumedFamily: "No party size given: costs are for two adults and two children.",
  guideInEnglish: "Names and descriptions from the guide are in English.",
  assumedParty: "No party given: costs are for one adult.",
  assumedAnyWeekday: "No start date given: hours are those of each sight's usual open days, so check its closing days.",
  assumedSeason: (inMonth: number) =>
    `No month given: hours hold all year unless noted, and daylight is that of ${month(inMonth)}.`,
  assumedFullDays: "No arrival or departure time given: the first and last days are full days.",
  assumedCosts: (town: string, like: string) => `Daily costs in ${town} are taken to be those of ${like}.`,
  assumedCurrency: (budget: string) => `No currency given: I took the budget to be ${budget}.`,
  assumedChildAges: "No ages given: children are costed as eight-year-olds.",
  closingDays: (sights: { name: string; weekdays: number[] }[]) =>
    `Your dates would matter: ${sights.map(({ name, weekdays }) => `${name} is closed on ${onWeekdays(weekdays)}`).join("; ")}.`,
  hoursUnchecked: (places: string[]) => `I have no hours for ${list(places)}, so those are not checked.`,
  homeBase: (name: string) => `Days start and end at ${name}.`,
};
