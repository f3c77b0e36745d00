import type { Trip } from "../core/trip.js";
import { BY_ROAD, ENDS, IN_TOWN } from "../places/gateways.js";

const FLYING = /\b(fl(y|ie|igh|ug)\w*|land\w*|planes?|airports?|vuel\w+|vol[io]?|voo|avi[oó]n)\b/i;
/** Whoever hires a car has most likely flown to it. */
const HIRING = /\b(hir(e|ed|ing)|rent\w*|self.drive|4x4|4wd)\b/i;
/** Hours beside these words may be a flight's, whatever a model says. */
const CONNECTING = /\b(lay|stop) ?over|\b(transit|arriv|depart)/i;

/**
 * Names the gateway for a time that was `stated` without one, where the rest of the trip goes overland. Any word of flying
 * makes it an airport, since a station's margins would miss a flight.
 */
export function withGateways(trip: Trip, stated: Trip, question: string, language: string): Trip {
  const overland =
    language.startsWith("en") && trip.transport && (trip.transport === "car" ? BY_ROAD : "train station");
  const gateway = FLYING.test(question) || (trip.transport === "car" && HIRING.test(question)) ? "airport" : overland;
  const unnamed = ENDS.filter(([time, own, other]) => stated[time] && !trip[own] && (trip.transport || trip[other]));
  // Hours in town need no way in or out.
  const inTown = ENDS.filter(([, own]) => trip[own] === IN_TOWN);
  return {
    ...trip,
    ...Object.fromEntries(gateway ? unnamed.map(([, own]) => [own, gateway]) : []),
    ...Object.fromEntries(
      inTown.map(([, own]) => [own, FLYING.test(question) || CONNECTING.test(question) ? "airport" : BY_ROAD]),
    ),
  };
}
