import type { plan as en } from "../en/plan.js";
import { seasonRuns } from "../formats.js";
import {
  atMonth,
  count,
  dayCount,
  formats,
  LEVELS,
  list,
  MEALS,
  MODES,
  month,
  onWeekdays,
  theDate,
} from "./grammar.js";

export const plan: typeof en = {
  // The plan as a whole
  title: (days, places) => `${list(places)} in ${dayCount(days)}`,
  route: (stays) => `${stays.map((stay) => `${stay.name} (${dayCount(stay.days)})`).join(" → ")}.`,
  townCentre: (town) => `${town} centro`,
  weather: (town, inMonth, highC, lowC, rainMm) =>
    `${town} ${atMonth(inMonth)}: circa ${highC} °C di giorno e ${lowC} °C di notte, con ${rainMm} mm di pioggia nel mese.`,
  stayIn: (town, area, note) => `Dove dormire: ${area} (${town}). ${note}`,
  bookAhead: (sights) => `Da prenotare: ${list(sights)}.`,
  enquire: "Chiedi informazioni su questo viaggio",

  // Stops
  transfer: (mode, from, to) => `${MODES[mode]}: ${from} → ${to}`,
  doorToDoor: "Il tempo è calcolato porta a porta.",
  transferUnverified:
    "Non verificato: stima porta a porta in base alla distanza. Controlla che il collegamento sia attivo.",
  otherZone: (leaves, from, arrives, to, daysLater) =>
    `Parti alle ${leaves}, ora locale (${from}), e arrivi${daysLater ? ` ${daysLater < 0 ? "il giorno prima" : daysLater === 1 ? "il giorno dopo" : `${daysLater} giorni dopo`}` : ""} alle ${arrives}, ora locale (${to}).`,
  bookedJourney: (mode, leaves, arrives) =>
    `${MODES[mode]}: parti alle ${leaves}${arrives ? ` e arrivi alle ${arrives}` : ""}.`,
  runsOn: (from, to) => `Date: ${formats.dates(from, to)}.`,
  wayUnknown:
    "Non so dove siano l’impianto di risalita o l’inizio del sentiero, quindi il tempo copre solo il tragitto. Chiedi sul posto.",
  activityUnchecked: "Orari non verificati: chiedi conferma sul posto.",
  heldAt: (place) => `Luogo: ${place}.`,
  startsFrom: (via) => `Punto di partenza: ${via}.`,
  sunsetAt: (time) => `Il sole tramonta verso le ${time}.`,
  lunchInside: "È compreso il tempo per pranzare sul posto.",
  openMonths: (months) =>
    `Aperto ${list(seasonRuns(months).map(([first, last]) => `da ${month(first)} ${atMonth(last)}`))}.`,
  otherHoursOn: (weekdays) => `Orari diversi ${onWeekdays(weekdays)}.`,
  mealIn: (meal, area) => `${MEALS[meal]} in zona ${area}`,
  mealNear: (meal, place) => `${MEALS[meal]} nei dintorni: ${place}`,
  tryDish: (dish) => `Da assaggiare: ${dish}.`,
  picnic: "Qui potrebbero non esserci posti dove mangiare: porta qualcosa al sacco.",
  diets: {
    vegetarian: "dieta vegetariana",
    vegan: "dieta vegana",
    "gluten-free": "senza glutine",
    "dairy-free": "senza latticini",
    "nut allergy": "allergia alla frutta a guscio",
  },
  askForDiet: (diets) => `Controlla prima il menù: ${list(diets)}.`,

  // Days
  arrives: (time, gateway, from) =>
    `Arrivi alle ${time}${gateway && ` (${gateway})`}. Contando il tragitto fino in città, la giornata inizia alle ${from}.`,
  arrivesLate: (time) => `Arrivi alle ${time}, quindi non c’è nulla in programma.`,
  departs: (time, gateway, until) =>
    `Parti alle ${time}${gateway && ` (${gateway})`}: lascia la città entro le ${until}.`,
  allAboard: (time, gateway, until) =>
    `Bisogna essere a bordo alle ${time}${gateway && ` (${gateway})`}: avviati verso la nave entro le ${until}.`,
  setOffTonight: (time, until) => `Parti domani alle ${time}: lascia la città stasera, entro le ${until}.`,
  leftFree: "Giornata lasciata libera, come hai chiesto.",
  twoDayTown: (town, days, next) =>
    `${town} si visita in circa ${dayCount(days)}.${next.length ? ` Con più tempo potresti proseguire per ${formats.either(next)}.` : ""}`,
  hotDay: "A mezzogiorno fa caldo, quindi le visite senza ombra sono a inizio o a fine giornata.",
  thinAir: (town, metres) => `${town} è a ${metres} m di quota, quindi questa prima giornata è breve e senza salite.`,
  forecast: (highC, lowC, rainMm) =>
    `Previsioni: da ${lowC} a ${highC} °C, ${rainMm < 1 ? "senza pioggia" : `${rainMm} mm di pioggia`}. In base ai dati di MET Norway.`,
  freeDay: (town) => `Giornata libera: ciò che posso consigliare per questa tappa (${town}) è già negli altri giorni.`,
  otherClocks: (place, town) =>
    `${place}: il fuso orario è diverso. Qui tutti gli orari seguono quello della tua base (${town}).`,
  mealOnTheWay: (meal) => `${MEALS[meal]} in viaggio: porta qualcosa con te.`,
  holiday: (on, name) =>
    `Giorno festivo ${theDate(on)} (${name}): gli orari possono variare, verificali prima di andare.`,

  // Cost
  costLines: {
    lodging: "Alloggio",
    food: "Pasti",
    tickets: "Ingressi",
    local: "Trasporti locali",
    intercity: "Trasporti tra città",
    journey: "Viaggio di andata e ritorno",
  },
  costBasis: (adults, children, level, rooms) =>
    `Prezzi tipici${level === null ? "" : ` di fascia ${LEVELS[level]}`} per ${count(adults, "adulto", "adulti")}` +
    `${children ? ` e ${count(children, "bambino", "bambini")}` : ""}${rooms ? ` in ${count(rooms, "camera", "camere")}` : ""}` +
    `${children ? ", con le consuete tariffe per bambini" : ""}.`,
  costEach: (each) => `Sono circa ${each} a testa.`,
  costLeavesOutJourney: "Sono esclusi i voli o altri viaggi di andata e ritorno.",
  costPrepaid: (total, prepaid) => `Del tuo budget di ${total}, ho messo da parte ${prepaid} per questi.`,
  costHostel: "Per chi non condivide la camera è calcolato un letto in ostello.",
  costBooked: "I biglietti già prenotati non sono conteggiati.",
  costUnpriced: (stops) => `Il totale esclude anche ${count(stops, "tappa", "tappe")} dal prezzo non noto.`,
  costRates: (on) => `Conversione ai cambi in vigore ${theDate(on)}.`,
  overBudget: (over, total, days) =>
    `Anche con le camere e i pasti più economici, il programma supera il tuo budget di ${over}. ` +
    `Bisognerebbe spendere circa ${total}, oppure ${days ? `ridurre il viaggio a ${dayCount(days)}` : "scegliere una meta meno cara"}.`,
  budgetUnchecked:
    "Non ho i costi giornalieri di questa destinazione, quindi non ho confrontato il programma con il tuo budget.",

  // Why something asked for is not in the plan
  notFound: "non ho trovato questo luogo lungo il percorso",
  closedInMonth: (inMonth) => `chiusura ${atMonth(inMonth)}`,
  closedOnWeekdays: (weekdays) => `chiusura ${onWeekdays(weekdays)}`,
  closedOnDate: (on) => `chiusura ${theDate(on)}`,
  outOfSeason: (from, to) => `fuori stagione (prossime date: ${formats.dates(from, to)})`,
  outsideTheTrip: (on, at) =>
    `l’orario è fissato${on ? ` per ${theDate(on)}` : ""} alle ${at}, al di fuori del viaggio`,
  needsWholeDay: "serve una giornata intera e nessuna è libera",
  noTime: "non resta tempo negli orari di apertura",
  noTimeThere: "il viaggio occupa tutto il tempo a disposizione",
  noDayLeft: "i giorni non bastano per andare anche lì",
  notInGuide: "lì non conosco luoghi da visitare",

  // What the data cannot confirm
  transfersUnverified: (towns) =>
    `${list(towns)}: il tempo di viaggio per arrivarci è una stima. Verifica gli orari prima di prenotare.`,
  accessUnconfirmed: "Non posso confermare l’accesso senza gradini. Chiedi a ogni struttura.",
  dietUnconfirmed: (diets) =>
    `Non posso confermare gli ingredienti di nessun locale (${list(diets)}). Chiedi prima di ordinare.`,
  interestsUnmet: (interests) => `Non ho trovato nulla che rientri in questo programma per: ${list(interests)}.`,
  longJourneysRemain: "Il percorso ha ancora uno spostamento di oltre quattro ore. Chiedi un’unica base per evitarlo.",
  notAllByTrain:
    "Parte del programma richiede un’auto, un tour o un volo: non conosco un modo per fare tutto in treno.",
  wishesUnmet: (wishes) => `Il programma non copre quanto segue, quindi verificalo tu: ${wishes.join("; ")}.`,
  wishesUnchecked: (wishes) => `Questo non è stato verificato, quindi controllalo: ${wishes.join("; ")}.`,
  hotelUnknown: (hotel, area) => `Non ho trovato «${hotel}». Punto di partenza di ogni giornata: ${area}.`,

  // Assumptions
  assumedDays: (days) => `Durata non indicata: ho previsto ${dayCount(days)}.`,
  assumedFamily: "Numero di viaggiatori non indicato: i costi sono per due adulti e due bambini.",
  guideInEnglish: "Nomi e descrizioni della guida sono in inglese.",
  assumedParty: "Numero di viaggiatori non indicato: i costi sono per un adulto.",
  assumedAnyWeekday:
    "Data di inizio non indicata: gli orari sono quelli di un normale giorno di apertura, quindi verifica i giorni di chiusura di ogni luogo.",
  assumedSeason: (inMonth) =>
    `Mese non indicato: gli orari valgono tutto l’anno, salvo avviso, e le ore di luce sono quelle di ${month(inMonth)}.`,
  assumedFullDays: "Orari di arrivo e partenza non indicati: il primo e l’ultimo giorno sono interi.",
  assumedCosts: (town, like) => `${town}: i costi giornalieri sono ripresi da un’altra destinazione (${like}).`,
  assumedCurrency: (budget) => `Valuta non indicata: ho considerato un budget di ${budget}.`,
  assumedChildAges: "Età non indicate: i costi sono per bambini di otto anni.",
  closingDays: (sights) =>
    `Le date contano: ${sights.map(({ name, weekdays }) => `${name} chiude ${onWeekdays(weekdays)}`).join("; ")}.`,
  hoursUnchecked: (places) => `Non ho questi orari, che quindi non sono verificati: ${list(places)}.`,
  homeBase: (name) => `Punto di partenza e di rientro di ogni giornata: ${name}.`,
};
