import type { reading as en } from "../en/reading.js";

export const reading: typeof en = {
  readAs: (typed, meaning) => `J’ai compris « ${typed} » comme ${meaning}.`,
  days: (days) => `${days} ${days === 1 ? "jour" : "jours"}`,
  people: (count) => `${count} ${count === 1 ? "personne" : "personnes"}`,
  assumedTwo: "Vous dites « nous » : j’ai compté deux personnes.",
  standIn: (date) =>
    `Vous donnez un jour de la semaine, mais pas de date : j’ai fait comme si le voyage commençait le ${date}.`,
  fromSights: (place) => `D’après les sites cités, la destination est ${place}.`,
  notTaken: (places) => `Je n’ai pas inclus ${places} dans le voyage.`,
  alsoNamed: (places) => `Vous citez aussi ${places} : demandez-moi d’ajouter ce qui manque au programme.`,
  notUsed: (words) => `Je n’ai pas pu tenir compte de ceci : « ${words} »`,
  notAnswered: (words) => `Mon guide intégré ne peut pas répondre à ceci : « ${words} »`,
  inGeneral: "Je ne peux pas tenir compte de chaque détail de votre message. Voici les notes générales de mon guide.",
  confirm: (trip) => `Voici le voyage que j’ai compris : ${trip}. Dois-je le planifier jour par jour ?`,
  whichTrip: (trips) => `Quel voyage dois-je planifier : ${trips} ?`,
  whichOffer: (offers) => `Lequel : ${offers} ?`,
  related: (words) => `Je n'ai pas de réponse sûre à « ${words} ». Voici un sujet voisin, qui peut aider :`,
  weHave: (offers) => `Je peux vous proposer : ${offers}.`,
  plan: (trip) => `Planifier : ${trip}`,
  sights: (place) => `${place} : que voir`,
  when: (place) => `${place} : quand partir`,
  transport: (place) => `${place} : se déplacer`,
  freeTime: "Temps libre",
  declined: "D’accord. Dites-moi ce que vous préférez.",
};
