import type { plan as en } from "../en/plan.js";
import { seasonRuns } from "../formats.js";
import { count, date, dayCount, formats, LEVELS, list, MEALS, MODES, month, onWeekdays } from "./grammar.js";

export const plan: typeof en = {
  // The plan as a whole
  title: (days, places) => `${dayCount(days)} ${list(places)}`,
  route: (stays) => `${stays.map((stay) => `${stay.name} (${dayCount(stay.days)})`).join(" → ")}.`,
  townCentre: (town) => `${town} (Zentrum)`,
  weather: (town, inMonth, highC, lowC, rainMm) =>
    `${town} im ${month(inMonth)}: tagsüber etwa ${highC} °C, nachts ${lowC} °C, dazu ${rainMm} mm Regen im Monat.`,
  stayIn: (town, area, note) => `Gute Lage zum Übernachten: ${area} (${town}). ${note}`,
  bookAhead: (sights) => `Vorab buchen: ${list(sights)}.`,
  enquire: "Diese Reise anfragen",

  // Stops
  transfer: (mode, from, to) => `${MODES[mode]} ${from} → ${to}`,
  doorToDoor: "Die Zeit gilt von Tür zu Tür.",
  transferUnverified:
    "Ungeprüft: nach der Entfernung geschätzt, von Tür zu Tür. Prüfen Sie, ob es diese Verbindung gibt.",
  otherZone: (leaves, from, arrives, to, daysLater) =>
    `Sie brechen um ${leaves} Uhr (Ortszeit ${from}) auf und kommen${daysLater ? ` ${daysLater < 0 ? "am Vortag" : daysLater === 1 ? "am nächsten Tag" : `${daysLater} Tage später`}` : ""} um ${arrives} Uhr (Ortszeit ${to}) an.`,
  bookedJourney: (mode, leaves, arrives) =>
    `${MODES[mode]}: ${mode === "flight" ? "Abflug" : "Abfahrt"} um ${leaves} Uhr${arrives ? `, Ankunft um ${arrives} Uhr` : ""}.`,
  runsOn: (from, to) => `Zeitraum: ${formats.dates(from, to)}.`,
  wayUnknown:
    "Ich kenne weder Talstation noch Startpunkt des Weges, daher ist nur die Anfahrt eingerechnet. Fragen Sie vor Ort nach.",
  activityUnchecked: "Zeiten ungeprüft: Bitte fragen Sie vor Ort nach.",
  heldAt: (place) => `Ort: ${place}.`,
  startsFrom: (via) => `Ausgangspunkt: ${via}.`,
  sunsetAt: (time) => `Die Sonne geht gegen ${time} Uhr unter.`,
  lunchInside: "Zeit für ein Mittagessen vor Ort ist eingeplant.",
  openMonths: (months) => `Geöffnet von ${list(seasonRuns(months).map((run) => run.map(month).join(" bis ")))}.`,
  otherHoursOn: (weekdays) => `Andere Öffnungszeiten gelten ${onWeekdays(weekdays)}.`,
  mealIn: (meal, area) => `${MEALS[meal]} in der Gegend: ${area}`,
  mealNear: (meal, place) => `${MEALS[meal]}, Nähe ${place}`,
  tryDish: (dish) => `Zum Probieren: ${dish}.`,
  picnic: "Hier kann man vielleicht nirgends einkehren: Nehmen Sie ein Picknick mit.",
  diets: {
    vegetarian: "vegetarisch",
    vegan: "vegane Kost",
    "gluten-free": "glutenfrei",
    "dairy-free": "ohne Milchprodukte",
    "nut allergy": "Nussallergie",
  },
  askForDiet: (diets) => `Prüfen Sie vorab die Speisekarte: ${list(diets)}.`,

  // Days
  arrives: (time, gateway, from) =>
    `Sie kommen um ${time} Uhr an${gateway && ` (${gateway})`}. Nach dem Weg in die Stadt beginnt der Tag um ${from} Uhr.`,
  arrivesLate: (time) => `Sie kommen um ${time} Uhr an, daher ist nichts geplant.`,
  departs: (time, gateway, until) =>
    `Sie reisen um ${time} Uhr ab${gateway && ` (${gateway})`}: Brechen Sie spätestens um ${until} Uhr in der Stadt auf.`,
  allAboard: (time, gateway, until) =>
    `Um ${time} Uhr müssen alle an Bord sein${gateway && ` (${gateway})`}: Brechen Sie spätestens um ${until} Uhr zum Schiff auf.`,
  setOffTonight: (time, until) =>
    `Sie reisen morgen um ${time} Uhr ab: Brechen Sie heute Abend spätestens um ${until} Uhr in der Stadt auf.`,
  leftFree: "Wie gewünscht frei gelassen.",
  twoDayTown: (town, days, next) =>
    `${town}: Rechnen Sie mit etwa ${days === 1 ? "1 Tag" : `${days} Tagen`}.${next.length ? ` Mit mehr Zeit lohnt die Weiterreise: ${formats.either(next)}.` : ""}`,
  hotDay: "Mittags wird es heiß, daher liegen Ziele ohne Schatten früh oder spät am Tag.",
  thinAir: (town, metres) => `${town} liegt ${metres} m hoch, daher ist dieser erste Tag kurz und ohne Anstiege.`,
  forecast: (highC, lowC, rainMm) =>
    `Vorhersage: ${lowC} bis ${highC} °C, ${rainMm < 1 ? "trocken" : `${rainMm} mm Regen`}. Nach Daten von MET Norway.`,
  freeDay: (town) => `Ein freier Tag: Meine Empfehlungen für diese Etappe (${town}) stehen an den anderen Tagen.`,
  otherClocks: (place, town) => `${place}: Dort gilt eine andere Uhrzeit. Alle Angaben hier sind in Ortszeit ${town}.`,
  mealOnTheWay: (meal) => `${MEALS[meal]} unterwegs: Nehmen Sie Proviant mit.`,
  holiday: (on, name) =>
    `Der ${date(on)} ist ein Feiertag (${name}): Die Öffnungszeiten können abweichen, bitte prüfen Sie sie vorab.`,

  // Cost
  costLines: {
    lodging: "Unterkunft",
    food: "Essen",
    tickets: "Eintritte",
    local: "Nahverkehr",
    intercity: "Fernverkehr",
    journey: "An- und Abreise",
  },
  costBasis: (adults, children, level, rooms) =>
    `Übliche Preise${level === null ? "" : ` der ${LEVELS[level]}`} für ${count(adults, "Erwachsenen", "Erwachsene")}` +
    `${children ? ` und ${count(children, "Kind", "Kinder")}` : ""}${rooms ? ` in ${count(rooms, "Zimmer", "Zimmern")}` : ""}` +
    `${children ? ", mit üblichen Kinderpreisen" : ""}.`,
  costEach: (each) => `Das sind etwa ${each} pro Person.`,
  costLeavesOutJourney: "Flüge oder eine andere An- und Abreise sind nicht enthalten.",
  costPrepaid: (total, prepaid) => `Von Ihrem Budget von ${total} sind dafür ${prepaid} zurückgelegt.`,
  costHostel: "Wer kein Zimmer teilt, ist mit einem Hostelbett eingerechnet.",
  costBooked: "Bereits gebuchte Tickets sind nicht mitgerechnet.",
  costUnpriced: (stops) => `Ebenfalls nicht enthalten: ${count(stops, "Station", "Stationen")} ohne bekannten Preis.`,
  costRates: (on) => `Umgerechnet zu den Kursen vom ${date(on)}.`,
  overBudget: (over, total, days) =>
    `Selbst mit den günstigsten Zimmern und Mahlzeiten liegt der Plan ${over} über Ihrem Budget. ` +
    `Rechnen Sie mit etwa ${total} oder ${days ? `kürzen Sie die Reise auf ${dayCount(days)}` : "wählen Sie ein günstigeres Reiseziel"}.`,
  budgetUnchecked:
    "Für dieses Reiseziel kenne ich keine Tageskosten, daher ist der Plan nicht mit Ihrem Budget abgeglichen.",

  // Why something asked for is not in the plan
  notFound: "auf dieser Route nicht gefunden",
  closedInMonth: (inMonth) => `im ${month(inMonth)} geschlossen`,
  closedOnWeekdays: (weekdays) => `${onWeekdays(weekdays)} geschlossen`,
  closedOnDate: (on) => `am ${date(on)} geschlossen`,
  outOfSeason: (from, to) => `außerhalb der Saison (nächster Zeitraum: ${formats.dates(from, to)})`,
  outsideTheTrip: (on, at) => `der feste Termin${on ? ` am ${date(on)}` : ""} um ${at} Uhr liegt außerhalb der Reise`,
  needsWholeDay: "dafür ist ein ganzer Tag nötig, und keiner ist frei",
  noTime: "während der Öffnungszeiten bleibt dafür keine Zeit",
  noTimeThere: "die Fahrt nimmt die ganze Zeit dort in Anspruch",
  noDayLeft: "die Reise ist zu kurz, um auch dorthin zu fahren",
  notInGuide: "dort kenne ich keine Sehenswürdigkeiten",

  // What the data cannot confirm
  transfersUnverified: (towns) =>
    `${list(towns)}: Die Fahrzeit dorthin ist geschätzt. Prüfen Sie vor dem Buchen die Fahrpläne.`,
  accessUnconfirmed: "Stufenlosen Zugang kann ich nicht bestätigen. Bitte fragen Sie jeweils nach.",
  dietUnconfirmed: (diets) =>
    `Ich kann für kein Lokal die Zutaten bestätigen (${list(diets)}). Fragen Sie vor dem Bestellen nach.`,
  interestsUnmet: (interests) => `Hierzu habe ich nichts gefunden, was in den Plan passt: ${list(interests)}.`,
  longJourneysRemain:
    "Die Route enthält noch eine Strecke von über vier Stunden. Bitten Sie um einen einzigen Standort, um sie zu vermeiden.",
  notAllByTrain:
    "Für einen Teil des Plans brauchen Sie ein Auto, eine Tour oder einen Flug: Ich kenne keinen Weg, alles mit dem Zug zu machen.",
  wishesUnmet: (wishes) => `Das deckt der Plan nicht ab, bitte prüfen Sie es selbst: ${wishes.join("; ")}.`,
  wishesUnchecked: (wishes) => `Das ist ungeprüft, bitte vergewissern Sie sich: ${wishes.join("; ")}.`,
  hotelUnknown: (hotel, area) => `„${hotel}“ konnte ich nicht finden. Ausgangspunkt ist daher: ${area}.`,

  // Assumptions
  assumedDays: (days) => `Keine Dauer angegeben: Ich habe ${dayCount(days)} geplant.`,
  assumedFamily: "Keine Personenzahl angegeben: Die Kosten gelten für zwei Erwachsene und zwei Kinder.",
  guideInEnglish: "Namen und Beschreibungen aus dem Reiseführer sind auf Englisch.",
  assumedParty: "Keine Personenzahl angegeben: Die Kosten gelten für einen Erwachsenen.",
  assumedAnyWeekday:
    "Kein Startdatum angegeben: Die Zeiten gelten für übliche Öffnungstage, prüfen Sie daher jeweils die Ruhetage.",
  assumedSeason: (inMonth) =>
    `Kein Monat angegeben: Die Öffnungszeiten gelten ganzjährig, sofern nicht anders vermerkt, das Tageslicht ist wie im ${month(inMonth)}.`,
  assumedFullDays: "Keine Ankunfts- oder Abreisezeit angegeben: Der erste und der letzte Tag sind volle Tage.",
  assumedCosts: (town, like) => `${town}: Die Tageskosten sind von einem anderen Reiseziel übernommen (${like}).`,
  assumedCurrency: (budget) => `Keine Währung angegeben: Ich gehe von einem Budget von ${budget} aus.`,
  assumedChildAges: "Kein Alter angegeben: Kinder sind als Achtjährige berechnet.",
  closingDays: (sights) =>
    `Ihre Reisedaten spielen eine Rolle: ${sights.map(({ name, weekdays }) => `${name} ist ${onWeekdays(weekdays)} geschlossen`).join("; ")}.`,
  hoursUnchecked: (places) => `Diese Öffnungszeiten kenne ich nicht, sie sind daher ungeprüft: ${list(places)}.`,
  homeBase: (name) => `Start und Ziel jedes Tages: ${name}.`,
};
