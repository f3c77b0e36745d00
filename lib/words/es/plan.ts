import type { plan as en } from "../en/plan.js";
import { seasonRuns } from "../formats.js";
import { count, date, formats, LEVELS, list, MEALS, MODES, month, onWeekdays, theTime } from "./grammar.js";

export const plan: typeof en = {
  // The plan as a whole
  title: (days, places) => `${list(places)} en ${count(days, "día")}`,
  route: (stays) => `${stays.map((stay) => `${stay.name} (${count(stay.days, "día")})`).join(" → ")}.`,
  townCentre: (town) => `${town} (centro)`,
  weather: (town, inMonth, highC, lowC, rainMm) =>
    `${town} en ${month(inMonth)}: unos ${highC} °C de día y ${lowC} °C de noche, con ${rainMm} mm de lluvia en el mes.`,
  stayIn: (town, area, note) => `Dónde alojarte: ${area} (${town}). ${note}`,
  bookAhead: (sights) => `Conviene reservar: ${list(sights)}.`,
  enquire: "Pedir información sobre este viaje",

  // Stops
  transfer: (mode, from, to) => `${MODES[mode]}: ${from} → ${to}`,
  doorToDoor: "El tiempo es de puerta a puerta.",
  transferUnverified: "Sin verificar: estimado por la distancia, de puerta a puerta. Comprueba que hay conexión.",
  otherZone: (leaves, from, arrives, to, daysLater) =>
    `Sales a ${theTime(leaves)} (hora de ${from}) y llegas a ${theTime(arrives)} (hora de ${to})${daysLater ? `, ${daysLater < 0 ? "el día anterior" : daysLater === 1 ? "al día siguiente" : `${daysLater} días después`}` : ""}.`,
  bookedJourney: (mode, leaves, arrives) =>
    `${MODES[mode]}: sales a ${theTime(leaves)}${arrives ? ` y llegas a ${theTime(arrives)}` : ""}.`,
  runsOn: (from, to) => `Fechas: ${formats.dates(from, to)}.`,
  wayUnknown:
    "No sé dónde está el remonte ni el inicio del sendero, así que solo cuento el tiempo de llegar. Pregunta en la zona.",
  activityUnchecked: "Horario sin comprobar: confírmalo allí.",
  heldAt: (place) => `Lugar: ${place}.`,
  startsFrom: (via) => `Punto de partida: ${via}.`,
  sunsetAt: (time) => `El sol se pone hacia ${theTime(time)}.`,
  lunchInside: "Incluye tiempo para almorzar allí.",
  openMonths: (months) => `Abre de ${list(seasonRuns(months).map((run) => run.map(month).join(" a ")))}.`,
  otherHoursOn: (weekdays) => `El horario cambia ${onWeekdays(weekdays)}.`,
  mealIn: (meal, area) => `${MEALS[meal]} por la zona: ${area}`,
  mealNear: (meal, place) => `${MEALS[meal]} en los alrededores: ${place}`,
  tryDish: (dish) => `Para probar: ${dish}.`,
  picnic: "Puede que aquí no haya dónde comer: lleva un pícnic.",
  diets: {
    vegetarian: "dieta vegetariana",
    vegan: "dieta vegana",
    "gluten-free": "sin gluten",
    "dairy-free": "sin lácteos",
    "nut allergy": "alergia a los frutos secos",
  },
  askForDiet: (diets) => `Consulta antes la carta: ${list(diets)}.`,

  // Days
  arrives: (time, gateway, from) =>
    `Llegas a ${theTime(time)}${gateway && ` (${gateway})`}. Contando el traslado a la ciudad, el día empieza a ${theTime(from)}.`,
  arrivesLate: (time) => `Llegas a ${theTime(time)}, así que no hay nada previsto.`,
  departs: (time, gateway, until) =>
    `Te vas a ${theTime(time)}${gateway && ` (${gateway})`}: sal de la ciudad a ${theTime(until)} como muy tarde.`,
  allAboard: (time, gateway, until) =>
    `Hay que estar a bordo a ${theTime(time)}${gateway && ` (${gateway})`}: sal hacia el barco a ${theTime(until)} como muy tarde.`,
  setOffTonight: (time, until) =>
    `Te vas mañana a ${theTime(time)}: sal de la ciudad esta noche, a ${theTime(until)} como muy tarde.`,
  leftFree: "Queda libre, como pediste.",
  twoDayTown: (town, days, next) =>
    `${town} se ve en ${count(days, "día")}, más o menos.${next.length ? ` Con más tiempo, podrías seguir hacia ${formats.either(next)}.` : ""}`,
  hotDay: "A mediodía hace calor, así que las visitas sin sombra quedan a primera o última hora.",
  thinAir: (town, metres) => `${town} está a ${metres} m de altitud, así que este primer día es corto y sin subidas.`,
  forecast: (highC, lowC, rainMm) =>
    `Previsión: de ${lowC} a ${highC} °C, ${rainMm < 1 ? "sin lluvia" : `${rainMm} mm de lluvia`}. Basada en datos de MET Norway.`,
  freeDay: (town) => `Día libre: lo que puedo recomendar en esta etapa (${town}) ya está en los demás días.`,
  otherClocks: (place, town) =>
    `${place}: allí rige otra hora. Todos los horarios se dan en la hora de tu base (${town}).`,
  mealOnTheWay: (meal) => `${MEALS[meal]} en ruta: lleva algo de comer.`,
  holiday: (on, name) => `El ${date(on)} es festivo (${name}): los horarios pueden variar, compruébalos antes de ir.`,

  // Cost
  costLines: {
    lodging: "Alojamiento",
    food: "Comidas",
    tickets: "Entradas",
    local: "Transporte local",
    intercity: "Transporte entre ciudades",
    journey: "Viaje de ida y vuelta",
  },
  costBasis: (adults, children, level, rooms) =>
    `Precios habituales${level === null ? "" : ` de gama ${LEVELS[level]}`} para ${count(adults, "adulto")}` +
    `${children ? ` y ${count(children, "niño")}` : ""}${rooms ? ` en ${count(rooms, "habitación", "habitaciones")}` : ""}` +
    `${children ? ", con las tarifas infantiles habituales" : ""}.`,
  costEach: (each) => `Son unos ${each} por persona.`,
  costLeavesOutJourney: "No se incluyen los vuelos ni otros viajes de ida y vuelta.",
  costPrepaid: (total, prepaid) => `De tu presupuesto de ${total}, aparto ${prepaid} para eso.`,
  costHostel: "Para quien no comparte habitación se cuenta una cama en albergue.",
  costBooked: "No se cuentan las entradas que ya has reservado.",
  costUnpriced: (stops) =>
    `Tampoco se ${stops === 1 ? "incluye" : "incluyen"} ${count(stops, "parada")} sin precio conocido.`,
  costRates: (on) => `Convertido al cambio del ${date(on)}.`,
  overBudget: (over, total, days) =>
    `Incluso con el alojamiento y las comidas más baratos, el plan supera tu presupuesto en ${over}. ` +
    `Haría falta contar con cerca de ${total}, o ${days ? `dejar el viaje en ${count(days, "día")}` : "elegir un destino más barato"}.`,
  budgetUnchecked: "No tengo los costes diarios de este destino, así que no he comparado el plan con tu presupuesto.",

  // Why something asked for is not in the plan
  notFound: "no he encontrado este lugar en la ruta",
  closedInMonth: (inMonth) => `cierra en ${month(inMonth)}`,
  closedOnWeekdays: (weekdays) => `cierra ${onWeekdays(weekdays)}`,
  closedOnDate: (on) => `cierra el ${date(on)}`,
  outOfSeason: (from, to) => `fuera de temporada (próximas fechas: ${formats.dates(from, to)})`,
  outsideTheTrip: (on, at) => `tiene hora fija a ${theTime(at)}${on ? ` del ${date(on)}` : ""}, fuera del viaje`,
  needsWholeDay: "requiere un día entero y no queda ninguno libre",
  noTime: "no queda tiempo dentro de su horario de apertura",
  noTimeThere: "el viaje consume todo el tiempo disponible allí",
  noDayLeft: "faltan días para ir también allí",
  notInGuide: "no conozco lugares que visitar allí",

  // What the data cannot confirm
  transfersUnverified: (towns) =>
    `${list(towns)}: el tiempo de viaje hasta allí es una estimación. Consulta los horarios antes de reservar.`,
  accessUnconfirmed: "No puedo confirmar el acceso sin escalones. Pregunta en cada lugar.",
  dietUnconfirmed: (diets) =>
    `No puedo confirmar los ingredientes de ningún restaurante (${list(diets)}). Pregunta antes de pedir.`,
  interestsUnmet: (interests) => `No he encontrado nada que encaje en este plan para: ${list(interests)}.`,
  longJourneysRemain: "La ruta aún tiene un trayecto de más de cuatro horas. Pide una sola base para evitarlo.",
  notAllByTrain:
    "Parte del plan requiere coche, excursión organizada o avión: no conozco forma de hacerlo todo en tren.",
  wishesUnmet: (wishes) => `El plan no resuelve esto, así que compruébalo por tu cuenta: ${wishes.join("; ")}.`,
  wishesUnchecked: (wishes) => `Esto no se ha comprobado, así que asegúrate: ${wishes.join("; ")}.`,
  hotelUnknown: (hotel, area) => `No he podido localizar «${hotel}». Punto de partida de cada día: ${area}.`,

  // Assumptions
  assumedDays: (days) => `Sin duración indicada: he planificado ${count(days, "día")}.`,
  assumedFamily: "No indicaste cuántos sois: los costes son para dos adultos y dos niños.",
  guideInEnglish: "Los nombres y las descripciones de la guía están en inglés.",
  assumedParty: "Sin número de viajeros: los costes son para un adulto.",
  assumedAnyWeekday:
    "Sin fecha de inicio: los horarios son los de un día normal de apertura, así que comprueba qué días cierra cada lugar.",
  assumedSeason: (inMonth) =>
    `Sin mes indicado: los horarios valen todo el año, salvo aviso, y las horas de luz son las de ${month(inMonth)}.`,
  assumedFullDays: "Sin hora de llegada ni de salida: el primer día y el último son completos.",
  assumedCosts: (town, like) => `${town}: los costes diarios se toman de otro destino (${like}).`,
  assumedCurrency: (budget) => `Sin moneda indicada: he entendido que el presupuesto es de ${budget}.`,
  assumedChildAges: "Sin edades indicadas: los costes de los niños se calculan como si tuvieran ocho años.",
  closingDays: (sights) =>
    `Las fechas importan: ${sights.map(({ name, weekdays }) => `${name} cierra ${onWeekdays(weekdays)}`).join("; ")}.`,
  hoursUnchecked: (places) => `No tengo estos horarios, así que quedan sin comprobar: ${list(places)}.`,
  homeBase: (name) => `Punto de partida y regreso de cada día: ${name}.`,
};
