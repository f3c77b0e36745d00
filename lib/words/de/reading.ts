import type { reading as en } from "../en/reading.js";

export const reading: typeof en = {
  readAs: (typed, meaning) => `„${typed}“ habe ich als ${meaning} verstanden.`,
  days: (days) => `${days} ${days === 1 ? "Tag" : "Tage"}`,
  people: (count) => `${count} ${count === 1 ? "Person" : "Personen"}`,
  assumedTwo: "Sie schreiben „wir“, daher rechne ich mit zwei Personen.",
  standIn: (date) => `Sie nennen einen Wochentag, aber kein Datum. Ich habe geplant, als begänne die Reise am ${date}.`,
  fromSights: (place) => `Nach den genannten Sehenswürdigkeiten ist das Ziel ${place}.`,
  notTaken: (places) => `${places} habe ich nicht in die Reise aufgenommen.`,
  alsoNamed: (places) => `Sie nennen auch ${places}: Was im Plan fehlt, füge ich auf Wunsch hinzu.`,
  notUsed: (words) => `Das konnte ich nicht umsetzen: „${words}“`,
  notAnswered: (words) => `Das kann mein eingebauter Reiseführer nicht beantworten: „${words}“`,
  inGeneral:
    "Ich kann nicht jede Einzelheit Ihrer Nachricht berücksichtigen. Hier sind die allgemeinen Hinweise meines Reiseführers.",
  confirm: (trip) => `So verstehe ich Ihre Reise: ${trip}. Soll ich sie Tag für Tag planen?`,
  whichTrip: (trips) => `Welche Reise soll ich planen: ${trips}?`,
  whichOffer: (offers) => `Was davon: ${offers}?`,
  related: (words) => `Auf „${words}“ habe ich keine sichere Antwort. Das hier ist verwandt und hilft vielleicht:`,
  weHave: (offers) => `Das kann ich anbieten: ${offers}.`,
  plan: (trip) => `${trip} planen`,
  sights: (place) => `${place}: Sehenswertes`,
  when: (place) => `${place}: beste Reisezeit`,
  transport: (place) => `${place}: unterwegs vor Ort`,
  freeTime: "Freizeit",
  declined: "In Ordnung. Sagen Sie mir, was Sie stattdessen möchten.",
};
