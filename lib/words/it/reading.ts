import type { reading as en } from "../en/reading.js";

export const reading: typeof en = {
  readAs: (typed, meaning) => `Ho inteso «${typed}» come ${meaning}.`,
  days: (days) => `${days} ${days === 1 ? "giorno" : "giorni"}`,
  people: (count) => `${count} ${count === 1 ? "persona" : "persone"}`,
  assumedTwo: "Parli al plurale, quindi ho contato due persone.",
  standIn: (date) =>
    `Indichi un giorno della settimana, ma non una data: ho pianificato come se il viaggio iniziasse il ${date}.`,
  fromSights: (place) => `Dai luoghi citati, la destinazione è ${place}.`,
  notTaken: (places) => `Non ho incluso ${places} nel viaggio.`,
  alsoNamed: (places) => `Nomini anche ${places}: chiedimi di aggiungere ciò che manca nel piano.`,
  notUsed: (words) => `Non ho potuto tenere conto di questo: «${words}»`,
  notAnswered: (words) => `La mia guida integrata non può rispondere a questo: «${words}»`,
  inGeneral: "Non posso valutare ogni dettaglio del tuo messaggio. Queste sono le note generali della mia guida.",
  confirm: (trip) => `Ho inteso il viaggio così: ${trip}. Lo pianifico giorno per giorno?`,
  whichTrip: (trips) => `Quale viaggio pianifico: ${trips}?`,
  whichOffer: (offers) => `Quale: ${offers}?`,
  related: (words) => `Non ho una risposta sicura a «${words}». Questo è attinente e può aiutare:`,
  weHave: (offers) => `Posso proporti: ${offers}.`,
  plan: (trip) => `Pianifica: ${trip}`,
  sights: (place) => `${place}: cosa vedere`,
  when: (place) => `${place}: quando andare`,
  transport: (place) => `${place}: come muoversi`,
  freeTime: "Tempo libero",
  declined: "Va bene. Dimmi che cosa preferisci.",
};
