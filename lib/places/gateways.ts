import type { Gateway, Town } from "../core/destination.js";
import { pointOf } from "../core/geo.js";
import { namedBy, namedExactly } from "../core/names.js";
import { fold } from "../core/text.js";

/** The end of a trip at which the party drives into town or out of it. */
export const BY_ROAD = "by road";
/** A model's word for an end at which the party is in town already, or still. */
export const IN_TOWN = "town";

/** The fields of each end of a trip: its time, its gateway and the other end's. */
export const ENDS = [
  ["arrivalTime", "arriveAt", "leaveFrom"],
  ["departureTime", "leaveFrom", "arriveAt"],
] as const;

const KIND_WORDS: [Gateway["kind"], RegExp][] = [
  ["airport", /\b(airport|aeropuerto|aeroport|flughafen|aeroporto|flight|plane)\b/g],
  ["port", /\b(cruise|ship|ferry|port|terminal|pier|dock|harbou?r|puerto|hafen)\b/g],
  ["station", /\b(train|rail|railway|station|estacion|gare|bahnhof|stazione|estacao)\b/g],
];
/** To the centre, where the guide does not say. */
const USUAL_MINUTES = { station: 20, port: 20 };

/** A name without its words for a kind of gateway, and that kind: "Naples cruise port" is Naples, and a port. */
export function splitKind(name: string): { rest: string; kind: Gateway["kind"] | null } {
  const words = fold(name);
  const [kind = null] = KIND_WORDS.find(([, pattern]) => words.match(pattern)) ?? [];
  const rest = KIND_WORDS.reduce((left, [, pattern]) => left.replace(pattern, ""), words);
  return { rest: rest.replace(/\bthe\b/g, "").trim(), kind };
}

/** Those that a name or an IATA code means. A town's own name means none in particular. */
export function gatewaysNamed<Item extends Gateway>(name: string, gateways: Item[]): Item[] {
  const byCode = gateways.filter(
    ({ code }) => code && new RegExp(`\\b${code}\\b`).test(name.length === 3 ? name.toUpperCase() : name),
  );
  const exact = namedExactly(name, gateways);
  return byCode.length ? byCode : exact.length ? exact : namedBy(name, gateways);
}

/** A town's main gateway of a kind. Its name is "" if the guide has none. */
export function mainGateway(town: Town, kind: Gateway["kind"]): Gateway {
  const minutes = kind === "airport" ? town.arrive.minutes : USUAL_MINUTES[kind];
  const unnamed = { name: "", aliases: [], kind, code: null, minutes, ...pointOf(town) };
  return town.gateways?.find((gateway) => gateway.kind === kind) ?? unnamed;
}
