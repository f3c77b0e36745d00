import type { TransferMode } from "../core/destination.js";
import { formatsFor, seasonEnds } from "./formats.js";

type Meal = "lunch" | "dinner";

const { list, date, month, weekday, money } = formatsFor("en-GB");
const MEALS = { lunch: "Lunch", dinner: "Dinner" };
const MODES = { train: "Train", bus: "Bus", car: "Drive", ferry: "Ferry", flight: "Flight" };
const LEVELS = ["budget", "mid-range", "luxury"];
const onWeekdays = (weekdays: number[]) => list(weekdays.map((each) => `${weekday(each)}s`));
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const en = {
  language: "en",
  money,

  stages: {
    reading: "Reading your question",
    searching: "Looking things up",
    writing: "Choosing what suits you",
    scheduling: "Timing the days and checking hours",
  },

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
  transfer: (mode: TransferMode, from: string, to: string) => `${MODES[mode]} from ${from} to ${to}`,
  doorToDoor: "The time is door to door.",
  transferUnverified: "Unverified: estimated from distance, door to door. Check that this connection runs.",
  leavesLocalTime: (time: string, town: string) => `You set off at ${time}, ${town} time.`,
  startsFrom: (via: string) => `Starts from ${via}.`,
  sunsetAt: (time: string) => `Sunset is at about ${time}.`,
  lunchInside: "Allows time for lunch there.",
  openMonths: (months: number[]) => `Open ${seasonEnds(months).map(month).join(" to ")}.`,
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
  arrives: (time: string, from: string) =>
    `You arrive at ${time}. Allowing for getting into town, the day starts at ${from}.`,
  arrivesLate: (time: string) => `You arrive at ${time}, so nothing is planned.`,
  departs: (time: string, until: string) => `You leave at ${time}: set off from town by ${until}.`,
  departsEarly: (time: string) => `You leave at ${time}, so nothing is planned.`,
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
  },
  costBasis: (travellers: number, level: number, rooms: number) =>
    `Typical ${LEVELS[level]} prices for ${count(travellers, "traveller")}${rooms ? ` in ${count(rooms, "room")}` : ""}, at adult rates. ` +
    "Flights or other travel there and back are left out.",
  costHostel: "Anyone not sharing a room is counted in a hostel bed.",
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
  needsWholeDay: "it needs a whole day, and none is free",
  noTime: "there is no time for it within its opening hours",
  noTimeThere: "travel takes all the time that there is for it",
  noDayLeft: "the trip has too few days to go there too",
  notInGuide: "I have no places for it",

  // What the data cannot confirm
  transfersUnverified: (towns: string[]) =>
    `The way to ${list(towns)} is estimated from distance. Check timetables before you book.`,
  accessUnconfirmed:
    "Walks are kept short and strenuous sights left out, but I cannot confirm step-free access. Ask each venue.",
  dietUnconfirmed: (diets: string[]) =>
    `I cannot confirm any kitchen's ingredients (${list(diets)}). Ask before you order.`,
  interestsUnmet: (interests: string[]) => `I found nothing for ${list(interests)} that fits this plan.`,
  longJourneysRemain: "This route still has a journey of over four hours. Ask for a single base to avoid it.",
  notAllByTrain: "Part of this plan needs a car, a tour or a flight: I know of no way to do it all by train.",
  wishesUnmet: (wishes: string[]) => `The plan does not arrange this, so check it yourself: ${wishes.join("; ")}.`,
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
  homeBase: (name: string) => `Days start and end at ${name}.`,

  // Changes
  nowStarts: (on: string) => `The trip now starts on ${date(on)}.`,
  nowInMonth: (inMonth: number) => `The trip is now in ${month(inMonth)}.`,
  dayAdded: (day: number, place: string, sights: string[]) =>
    `Added day ${day} (${place}): ${sights.length ? list(sights) : "a free day"}.`,
  dayRemoved: (day: number) => `Removed what was day ${day}.`,
  sightsRemoved: (day: number, sights: string[]) => `Day ${day}: removed ${list(sights)}.`,
  sightsAdded: (day: number, sights: string[]) => `Day ${day}: added ${list(sights)}.`,
  sightsMoved: (day: number, sights: string[]) => `Moved ${list(sights)} to day ${day}.`,
  dayRetimed: (day: number) => `Day ${day} has the same sights at new times.`,
  costChanged: (from: string, to: string) => `The estimate goes from ${from} to ${to}.`,
  levelChanged: (level: number) => `Rooms and meals are now ${LEVELS[level]}.`,
  nothingChanged: "The plan is unchanged.",
  editRefused: (about: string | null) =>
    about
      ? `I could not make the change about “${about}”: it is not in the plan or my places, is there already, or does not fit the day's hours.`
      : "I could not make that change: there is no such day, or nothing on it that I can add or take away.",

  // What was degraded
  notices: {
    model_unavailable: "The AI model gave no usable answer, so the built-in planner finished this one.",
    search_unavailable: "Live search could not be reached, so this rests on what I already had and may be out of date.",
    daily_cap: "This site's live answers are used up for today, so this one comes from the built-in guide.",
    unchecked: "I found no map data for this destination, so this advice is not checked against hours or distances.",
  },
  labelsInEnglish: "This plan's labels are in English, as I have none in your language.",
  ignoredFields: (names: string[]) => `These are not fields of the request, and were not used: ${list(names)}.`,
  notUnderstood: "Nothing was planned or changed.",
  noPlanMade: "No plan was made.",
  notOfferedHere: "this site does not plan it",
  notCovered: (places: string[]) => `I have no places for ${list(places)}.`,
  turnOnSearch: "With live search I can plan any town: the site's owner turns it on by setting SERPER_API_KEY.",
  nearestCovered: (places: string[]) => `The nearest that I can plan: ${list(places)}.`,
  dayTripFrom: (place: string, town: string) =>
    `I know ${place} as a day trip: ask for one day there, or for ${town} with ${place}.`,
  notOffered: (places: string[]) => `Here I can plan only ${list(places)}.`,

  stock: {
    greeting: "Hello! Tell me where you are going and for how long, such as “3 days in Rome”, and I will plan it.",
    thanks: "You are welcome. Have a good trip!",
    where_to: "Where would you like to go? Name a city, region or country.",
    no_plan_yet: "There is no plan to change yet. Tell me where you are going, and I will make one.",
    edit_unclear:
      "I did not understand that change, so the plan is as it was. Try “make day 2 lighter”, “swap the Louvre for a park” or “add a day”.",
    off_topic: "I can only help with travel. Tell me where you are going, or ask about a destination.",
    unreadable: "Without my AI model I can read only English. Please ask in English, such as “3 days in Rome”.",
    unknown:
      "I do not know that. I can plan a trip, or tell you about a destination's weather, sights, costs and food.",
    no_booking:
      "I cannot book or pay for anything, or promise a price. I can plan the trip, and you can then book with each provider.",
  },
};
