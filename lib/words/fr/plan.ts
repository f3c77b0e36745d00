import type { plan as en } from "../en/plan.js";
import { seasonRuns } from "../formats.js";
import { count, formats, LEVELS, list, MEALS, MODES, month, ofMonth, onWeekdays, ordinalDate } from "./grammar.js";

export const plan: typeof en = {
  // The plan as a whole
  title: (days, places) => `${list(places)} en ${count(days, "jour")}`,
  route: (stays) => `${stays.map((stay) => `${stay.name} (${count(stay.days, "jour")})`).join(" → ")}.`,
  townCentre: (town) => `${town} (centre)`,
  weather: (town, inMonth, highC, lowC, rainMm) =>
    `${town} en ${month(inMonth)} : environ ${highC} °C le jour et ${lowC} °C la nuit, avec ${rainMm} mm de pluie dans le mois.`,
  stayIn: (town, area, note) => `Où loger : ${area} (${town}). ${note}`,
  bookAhead: (sights) => `À réserver : ${list(sights)}.`,
  enquire: "Se renseigner sur ce voyage",

  // Stops
  transfer: (mode, from, to) => `${MODES[mode]} ${from} → ${to}`,
  doorToDoor: "Durée de porte à porte.",
  transferUnverified:
    "Non vérifié : durée de porte à porte estimée d’après la distance. Assurez-vous que cette liaison existe.",
  otherZone: (leaves, from, arrives, to, daysLater) =>
    `Vous partez à ${leaves}, heure locale (${from}), et arrivez${daysLater ? ` ${daysLater < 0 ? "la veille" : daysLater === 1 ? "le lendemain" : `${daysLater} jours plus tard`}` : ""} à ${arrives}, heure locale (${to}).`,
  bookedJourney: (mode, leaves, arrives) =>
    `${MODES[mode]} : départ à ${leaves}${arrives ? `, arrivée à ${arrives}` : ""}.`,
  runsOn: (from, to) => `Dates : ${formats.dates(from, to)}.`,
  wayUnknown:
    "Je ne connais ni la remontée ni le départ du sentier : seul le trajet jusque-là est compté. Renseignez-vous sur place.",
  activityUnchecked: "Horaires non vérifiés : à confirmer sur place.",
  heldAt: (place) => `Lieu : ${place}.`,
  startsFrom: (via) => `Point de départ : ${via}.`,
  sunsetAt: (time) => `Le soleil se couche vers ${time}.`,
  lunchInside: "Le temps de déjeuner sur place est prévu.",
  openMonths: (months) =>
    `Ouvert ${list(seasonRuns(months).map(([first, last]) => `${ofMonth(first)} à ${month(last)}`))}.`,
  otherHoursOn: (weekdays) => `Horaires différents ${onWeekdays(weekdays)}.`,
  mealIn: (meal, area) => `${MEALS[meal]} dans le quartier : ${area}`,
  mealNear: (meal, place) => `${MEALS[meal]} à proximité : ${place}`,
  tryDish: (dish) => `À goûter : ${dish}.`,
  picnic: "Il n’y a peut-être pas de quoi manger sur place : prévoyez un pique-nique.",
  diets: {
    vegetarian: "végétarien",
    vegan: "végétalien",
    "gluten-free": "sans gluten",
    "dairy-free": "sans produits laitiers",
    "nut allergy": "allergie aux fruits à coque",
  },
  askForDiet: (diets) => `Consultez d’abord la carte : ${list(diets)}.`,

  // Days
  arrives: (time, gateway, from) =>
    `Vous arrivez à ${time}${gateway && ` (${gateway})`}. Le temps de rejoindre la ville, la journée commence à ${from}.`,
  arrivesLate: (time) => `Vous arrivez à ${time} : rien n’est donc prévu.`,
  departs: (time, gateway, until) =>
    `Vous partez à ${time}${gateway && ` (${gateway})`} : quittez la ville à ${until} au plus tard.`,
  allAboard: (time, gateway, until) =>
    `Il faut être à bord à ${time}${gateway && ` (${gateway})`} : partez vers le navire à ${until} au plus tard.`,
  setOffTonight: (time, until) => `Vous partez demain à ${time} : quittez la ville ce soir, à ${until} au plus tard.`,
  leftFree: "Journée laissée libre, comme demandé.",
  twoDayTown: (town, days, next) =>
    `${town} se visite en ${count(days, "jour")} environ.${next.length ? ` Avec plus de temps, vous pourriez poursuivre vers ${formats.either(next)}.` : ""}`,
  hotDay: "Il fait chaud dès midi : les visites sans ombre sont placées en début ou en fin de journée.",
  thinAir: (town, metres) =>
    `${town} est à ${metres} m d’altitude : cette première journée est donc courte et sans montée.`,
  forecast: (highC, lowC, rainMm) =>
    `Prévisions : de ${lowC} à ${highC} °C, ${rainMm < 1 ? "temps sec" : `${rainMm} mm de pluie`}. D’après les données de MET Norway.`,
  freeDay: (town) => `Journée libre : mes suggestions pour cette étape (${town}) tiennent dans les autres jours.`,
  otherClocks: (place, town) =>
    `${place} : attention au décalage horaire. Tous les horaires sont donnés à l’heure de votre étape (${town}).`,
  mealOnTheWay: (meal) => `${MEALS[meal]} en route : emportez de quoi manger.`,
  holiday: (on, name) =>
    `Le ${ordinalDate(on)} est férié (${name}) : les horaires peuvent changer, vérifiez-les avant de partir.`,

  // Cost
  costLines: {
    lodging: "Hébergement",
    food: "Repas",
    tickets: "Entrées",
    local: "Transports sur place",
    intercity: "Trajets entre les villes",
    journey: "Aller et retour",
  },
  costBasis: (adults, children, level, rooms) =>
    `Prix habituels${level === null ? "" : ` en gamme ${LEVELS[level]}`} pour ${count(adults, "adulte")}` +
    `${children ? ` et ${count(children, "enfant")}` : ""}${rooms ? ` dans ${count(rooms, "chambre")}` : ""}` +
    `${children ? ", avec les tarifs enfant habituels" : ""}.`,
  costEach: (each) => `Soit environ ${each} par personne.`,
  costLeavesOutJourney: "Les vols ou autres trajets aller et retour ne sont pas compris.",
  costPrepaid: (total, prepaid) => `Sur votre budget de ${total}, je mets ${prepaid} de côté pour cela.`,
  costHostel: "Un lit en auberge de jeunesse est compté pour toute personne qui ne partage pas de chambre.",
  costBooked: "Les billets déjà réservés ne sont pas comptés.",
  costUnpriced: (stops) => `Le total exclut aussi ${count(stops, "visite")} sans prix connu.`,
  costRates: (on) => `Conversion aux taux du ${ordinalDate(on)}.`,
  overBudget: (over, total, days) =>
    `Même avec les chambres et les repas les moins chers, ce programme dépasse votre budget de ${over}. ` +
    `Il faudrait prévoir environ ${total}, ou ${days ? `partir ${count(days, "jour")}` : "choisir une destination moins chère"}.`,
  budgetUnchecked:
    "Je n’ai pas les coûts journaliers de cette destination : le programme n’est donc pas comparé à votre budget.",

  // Why something asked for is not in the plan
  notFound: "je n’ai pas trouvé ce lieu sur cet itinéraire",
  closedInMonth: (inMonth) => `fermeture en ${month(inMonth)}`,
  closedOnWeekdays: (weekdays) => `fermeture ${onWeekdays(weekdays)}`,
  closedOnDate: (on) => `fermeture le ${ordinalDate(on)}`,
  outOfSeason: (from, to) => `hors saison (prochaines dates : ${formats.dates(from, to)})`,
  outsideTheTrip: (on, at) => `l’horaire est fixé à ${at}${on ? ` le ${ordinalDate(on)}` : ""}, en dehors du voyage`,
  needsWholeDay: "il faut une journée entière, et aucune n’est libre",
  noTime: "le temps manque pendant les heures d’ouverture",
  noTimeThere: "le trajet prend tout le temps disponible sur place",
  noDayLeft: "le voyage est trop court pour y aller aussi",
  notInGuide: "je n’y connais aucun lieu à visiter",

  // What the data cannot confirm
  transfersUnverified: (towns) =>
    `${list(towns)} : le temps de trajet pour s’y rendre est une estimation. Vérifiez les horaires avant de réserver.`,
  accessUnconfirmed: "Je ne peux pas confirmer l’accès sans marches. Renseignez-vous auprès de chaque lieu.",
  dietUnconfirmed: (diets) =>
    `Je ne peux confirmer les ingrédients d’aucun restaurant (${list(diets)}). Renseignez-vous avant de commander.`,
  interestsUnmet: (interests) => `Je n’ai rien trouvé qui entre dans ce programme pour : ${list(interests)}.`,
  longJourneysRemain:
    "Cet itinéraire compte encore un trajet de plus de quatre heures. Demandez un seul lieu de séjour pour l’éviter.",
  notAllByTrain:
    "Une partie du programme demande une voiture, une excursion organisée ou un vol : je ne connais aucun moyen de tout faire en train.",
  wishesUnmet: (wishes) => `Le programme ne prévoit pas ceci, à vérifier de votre côté : ${wishes.join(" ; ")}.`,
  wishesUnchecked: (wishes) => `Ceci n’a pas été vérifié, assurez-vous-en : ${wishes.join(" ; ")}.`,
  hotelUnknown: (hotel, area) => `Je n’ai pas pu situer « ${hotel} ». Point de départ des journées : ${area}.`,

  // Assumptions
  assumedDays: (days) => `Durée non précisée : j’ai prévu ${count(days, "jour")}.`,
  assumedFamily: "Nombre de voyageurs non précisé : les coûts valent pour deux adultes et deux enfants.",
  guideInEnglish: "Les noms et les descriptions du guide sont en anglais.",
  assumedParty: "Nombre de voyageurs non précisé : les coûts valent pour un adulte.",
  assumedAnyWeekday:
    "Date de départ non précisée : les horaires sont ceux d’un jour d’ouverture habituel. Vérifiez les jours de fermeture de chaque lieu.",
  assumedSeason: (inMonth) =>
    `Mois non précisé : sauf mention contraire, les horaires valent toute l’année, et la durée du jour est celle ${ofMonth(inMonth)}.`,
  assumedFullDays: "Heures d’arrivée et de départ non précisées : le premier et le dernier jour sont complets.",
  assumedCosts: (town, like) => `${town} : les coûts journaliers sont repris d’une autre destination (${like}).`,
  assumedCurrency: (budget) => `Devise non précisée : j’ai retenu un budget de ${budget}.`,
  assumedChildAges: "Âges non précisés : les coûts valent pour des enfants de huit ans.",
  closingDays: (sights) =>
    `Vos dates ont leur importance : ${sights.map(({ name, weekdays }) => `${name} ferme ${onWeekdays(weekdays)}`).join(" ; ")}.`,
  hoursUnchecked: (places) => `Je n’ai pas ces horaires, qui ne sont donc pas vérifiés : ${list(places)}.`,
  homeBase: (name) => `Point de départ et de retour des journées : ${name}.`,
};
