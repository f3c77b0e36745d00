import type { plan as en } from "../en/plan.js";
import { seasonRuns } from "../formats.js";
import { at, count, formats, LEVELS, list, MEALS, MODES, month, onWeekdays, ordinalDate } from "./grammar.js";

export const plan: typeof en = {
  // The plan as a whole
  title: (days, places) => `${list(places)} em ${count(days, "dia")}`,
  route: (stays) => `${stays.map((stay) => `${stay.name} (${count(stay.days, "dia")})`).join(" → ")}.`,
  townCentre: (town) => `${town} (centro)`,
  weather: (town, inMonth, highC, lowC, rainMm) =>
    `${town} em ${month(inMonth)}: cerca de ${highC} °C de dia e ${lowC} °C à noite, com ${rainMm} mm de chuva no mês.`,
  stayIn: (town, area, note) => `Onde ficar: ${area} (${town}). ${note}`,
  bookAhead: (sights) => `Reserve antes: ${list(sights)}.`,
  enquire: "Pedir informações sobre esta viagem",

  // Stops
  transfer: (mode, from, to) => `${MODES[mode]}: ${from} → ${to}`,
  doorToDoor: "O tempo é de porta a porta.",
  transferUnverified: "Não verificado: estimado pela distância, de porta a porta. Confirme se esta ligação existe.",
  otherZone: (leaves, from, arrives, to, daysLater) =>
    `Você sai ${at(leaves)}, hora local (${from}), e chega${daysLater ? ` ${daysLater < 0 ? "no dia anterior" : daysLater === 1 ? "no dia seguinte" : `${daysLater} dias depois`}` : ""} ${at(arrives)}, hora local (${to}).`,
  bookedJourney: (mode, leaves, arrives) =>
    `${MODES[mode]}: você sai ${at(leaves)}${arrives ? ` e chega ${at(arrives)}` : ""}.`,
  runsOn: (from, to) => `Datas: ${formats.dates(from, to)}.`,
  wayUnknown:
    "Não sei onde fica o teleférico nem o início da trilha, por isso o tempo só cobre a ida até lá. Pergunte no local.",
  activityUnchecked: "Horário não verificado: confirme no local.",
  heldAt: (place) => `Local: ${place}.`,
  startsFrom: (via) => `Ponto de partida: ${via}.`,
  sunsetAt: (time) => `O sol se põe aproximadamente ${at(time)}.`,
  lunchInside: "Inclui tempo para almoçar no local.",
  openMonths: (months) => `Abre de ${list(seasonRuns(months).map((run) => run.map(month).join(" a ")))}.`,
  otherHoursOn: (weekdays) => `O horário muda ${onWeekdays(weekdays)}.`,
  mealIn: (meal, area) => `${MEALS[meal]} na região: ${area}`,
  mealNear: (meal, place) => `${MEALS[meal]} nos arredores: ${place}`,
  tryDish: (dish) => `Para provar: ${dish}.`,
  picnic: "Pode não haver onde comer por aqui: leve um lanche.",
  diets: {
    vegetarian: "dieta vegetariana",
    vegan: "dieta vegana",
    "gluten-free": "sem glúten",
    "dairy-free": "sem laticínios",
    "nut allergy": "alergia a castanhas",
  },
  askForDiet: (diets) => `Confira antes o cardápio: ${list(diets)}.`,

  // Days
  arrives: (time, gateway, from) =>
    `Você chega ${at(time)}${gateway && ` (${gateway})`}. Contando o trajeto até a cidade, o dia começa ${at(from)}.`,
  arrivesLate: (time) => `Você chega ${at(time)}, por isso não há nada programado.`,
  departs: (time, gateway, until) =>
    `Você parte ${at(time)}${gateway && ` (${gateway})`}: saia da cidade no máximo ${at(until)}.`,
  allAboard: (time, gateway, until) =>
    `É preciso estar a bordo ${at(time)}${gateway && ` (${gateway})`}: siga para o navio no máximo ${at(until)}.`,
  setOffTonight: (time, until) => `Você parte amanhã ${at(time)}: saia da cidade hoje à noite, no máximo ${at(until)}.`,
  leftFree: "Dia livre, como você pediu.",
  twoDayTown: (town, days, next) =>
    `${town}: dá para conhecer em cerca de ${count(days, "dia")}.${next.length ? ` Com mais tempo, você pode seguir para ${formats.either(next)}.` : ""}`,
  hotDay: "Faz calor ao meio-dia, por isso os passeios sem sombra ficam para o começo ou o fim do dia.",
  thinAir: (town, metres) =>
    `${town} fica a ${metres} m de altitude, por isso este primeiro dia é curto e sem subidas.`,
  forecast: (highC, lowC, rainMm) =>
    `Previsão: de ${lowC} a ${highC} °C, ${rainMm < 1 ? "sem chuva" : `${rainMm} mm de chuva`}. Com base em dados do MET Norway.`,
  freeDay: (town) => `Dia livre: o que posso recomendar nesta etapa (${town}) já está nos outros dias.`,
  otherClocks: (place, town) => `${place}: o fuso é outro. Todos os horários aqui seguem o da sua base (${town}).`,
  mealOnTheWay: (meal) => `${MEALS[meal]} no caminho: leve algo para comer.`,
  holiday: (on, name) => `${ordinalDate(on)} é feriado (${name}): os horários podem mudar, confirme antes de ir.`,

  // Cost
  costLines: {
    lodging: "Hospedagem",
    food: "Alimentação",
    tickets: "Ingressos",
    local: "Transporte local",
    intercity: "Transporte entre cidades",
    journey: "Viagem de ida e volta",
  },
  costBasis: (adults, children, level, rooms) =>
    `Preços típicos${level === null ? "" : ` da categoria ${LEVELS[level]}`} para ${count(adults, "adulto")}` +
    `${children ? ` e ${count(children, "criança")}` : ""}${rooms ? ` em ${count(rooms, "quarto")}` : ""}` +
    `${children ? ", com as tarifas infantis habituais" : ""}.`,
  costEach: (each) => `Dá cerca de ${each} por pessoa.`,
  costLeavesOutJourney: "Não inclui voos nem outro transporte de ida e volta.",
  costPrepaid: (total, prepaid) => `Do seu orçamento de ${total}, separei ${prepaid} para isso.`,
  costHostel: "Para quem não divide quarto, o cálculo considera uma cama em hostel.",
  costBooked: "Os ingressos já reservados não entram na conta.",
  costUnpriced: (stops) => `Também não inclui ${count(stops, "parada")} sem preço conhecido.`,
  costRates: (on) => `Convertido pelo câmbio de ${ordinalDate(on)}.`,
  overBudget: (over, total, days) =>
    `Mesmo com a hospedagem e as refeições mais baratas, o roteiro passa do seu orçamento em ${over}. ` +
    `Seria preciso gastar cerca de ${total} ou ${days ? `reduzir a viagem para ${count(days, "dia")}` : "escolher um destino mais barato"}.`,
  budgetUnchecked: "Não tenho os custos diários deste destino, por isso não comparei o roteiro com o seu orçamento.",

  // Why something asked for is not in the plan
  notFound: "não encontrei este lugar no percurso",
  closedInMonth: (inMonth) => `não abre em ${month(inMonth)}`,
  closedOnWeekdays: (weekdays) => `não abre ${onWeekdays(weekdays)}`,
  closedOnDate: (on) => `não abre em ${ordinalDate(on)}`,
  outOfSeason: (from, to) => `fora de temporada (próximas datas: ${formats.dates(from, to)})`,
  outsideTheTrip: (on, time) =>
    `tem hora marcada ${at(time)}${on ? ` de ${ordinalDate(on)}` : ""}, fora do período da viagem`,
  needsWholeDay: "exige um dia inteiro, e não há nenhum livre",
  noTime: "não sobra tempo dentro do horário de funcionamento",
  noTimeThere: "o deslocamento toma todo o tempo disponível no local",
  noDayLeft: "faltam dias para ir até lá também",
  notInGuide: "não conheço lugares para visitar lá",

  // What the data cannot confirm
  transfersUnverified: (towns) =>
    `${list(towns)}: o tempo de viagem até lá é uma estimativa. Confira os horários antes de reservar.`,
  accessUnconfirmed: "Não posso confirmar o acesso sem degraus. Pergunte em cada local.",
  dietUnconfirmed: (diets) =>
    `Não posso confirmar os ingredientes de nenhum restaurante (${list(diets)}). Pergunte antes de pedir.`,
  interestsUnmet: (interests) => `Não encontrei nada que caiba neste roteiro para: ${list(interests)}.`,
  longJourneysRemain: "O percurso ainda tem um trajeto de mais de quatro horas. Peça uma única base para evitá-lo.",
  notAllByTrain: "Parte do roteiro exige carro, excursão ou avião: não conheço um jeito de fazer tudo de trem.",
  wishesUnmet: (wishes) => `O roteiro não resolve isto, então confira por conta própria: ${wishes.join("; ")}.`,
  wishesUnchecked: (wishes) => `Isto não foi verificado, então confirme: ${wishes.join("; ")}.`,
  hotelUnknown: (hotel, area) => `Não consegui localizar “${hotel}”. Ponto de partida de cada dia: ${area}.`,

  // Assumptions
  assumedDays: (days) => `Duração não informada: planejei ${count(days, "dia")}.`,
  assumedFamily: "Número de viajantes não informado: os custos são para dois adultos e duas crianças.",
  guideInEnglish: "Os nomes e as descrições do guia estão em inglês.",
  assumedParty: "Número de viajantes não informado: os custos são para um adulto.",
  assumedAnyWeekday:
    "Data de início não informada: os horários são os de um dia normal de funcionamento, então confira em que dias cada lugar fecha.",
  assumedSeason: (inMonth) =>
    `Mês não informado: os horários valem o ano todo, salvo aviso, e as horas de luz são as de ${month(inMonth)}.`,
  assumedFullDays: "Horários de chegada e partida não informados: o primeiro e o último dia são inteiros.",
  assumedCosts: (town, like) => `${town}: os custos diários se baseiam nos de outro destino (${like}).`,
  assumedCurrency: (budget) => `Moeda não informada: considerei um orçamento de ${budget}.`,
  assumedChildAges: "Idades não informadas: os custos são para crianças de oito anos.",
  closingDays: (sights) =>
    `As datas fazem diferença: ${sights.map(({ name, weekdays }) => `${name} não abre ${onWeekdays(weekdays)}`).join("; ")}.`,
  hoursUnchecked: (places) => `Não tenho estes horários, por isso não os verifiquei: ${list(places)}.`,
  homeBase: (name) => `Ponto de partida e de volta de cada dia: ${name}.`,
};
