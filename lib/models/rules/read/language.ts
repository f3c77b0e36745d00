import { isCommonWord, isEnglishWord } from "../../../parse/english.js";
import type { Span } from "../../../parse/patterns.js";
import { blank, type Passage } from "./passage.js";

/** Travel questions are too short for letter statistics, so these are each language's likeliest words in one. */
const MARKERS = Object.entries({
  es: "dias semana viaje itinerario quiero hola para por que una con los las del en el y donde cuando cuanto hacer ver noches mejor ninos visitar",
  fr: "jours semaine voyage itineraire je nous bonjour pour une des les du au et avec dans que quel est faire voir vous nuits il faut un en a enfants",
  de: "tage woche reise ich wir hallo bitte fur und mit nach der das ein eine im wie ist wo wann mir wetter in was kann man machen urlaub kindern",
  it: "giorni settimana viaggio itinerario vorrei ciao per una con il di che cosa dove quando fare vedere siamo notti un e in a bambini visitare",
  pt: "dias semana viagem roteiro quero ola para uma com em os no na que onde quando fazer nao noites um e melhor qual criancas visitar",
  nl: "dagen reis ik wij wil naar een het voor met van wat waar hoe en",
  pl: "dni tydzien podroz chce dla na co jak gdzie jest prosze zobaczyc",
  tr: "gun gunluk hafta gezi plani icin bir ve ile nerede nasil",
}).map(([language, words]) => ({ language, markers: words.split(" ") }));

/** The language of a question that is not in English, or `und`. `names` are places, which belong to no language. */
export function foreignLanguage(text: Passage, names: Span[]): string | undefined {
  const prose = blank(text.lower, names);
  const words = prose.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const english = words.filter((word) => word.length > 1 && isCommonWord(word));
  if ((prose.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0) > english.length * 4) return "und";
  const strange = words.filter((word) => word.length > 1 && !isEnglishWord(word));
  const [best] = MARKERS.map(({ language, markers }) => ({
    language,
    own: words.filter((word) => markers.includes(word)),
  })).sort((a, b) => b.own.length - a.own.length);
  const others = english.filter((word) => !best?.own.includes(word));
  if (best?.own[1] && best.own.length >= others.length && best.own.some((word) => strange.includes(word)))
    return best.language;
  return strange.length >= 4 && strange.length > words.length * 0.7 ? "und" : undefined;
}
