import { store } from "../../../core/memo.js";
import { fold } from "../../../core/text.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { GuideIndex } from "../../../guide/index-types.js";
import { countryName } from "../../../guide/lookup.js";
import { MONTH_NAMES } from "../../../parse/calendar-words.js";
import { isEnglishWord } from "../../../parse/english.js";
import { readingWordsOf } from "../../../words/reading.js";
import { placeTable } from "./places/names.js";

/** Italian comes before French, which shares "un weekend a" with it. */
const LANGUAGES = ["es", "pt", "it", "fr", "de"];

/** English, and then the same in each of `LANGUAGES`, without accents. The first row that matches is taken. */
const PHRASEBOOK = `
  we love food: nos encanta comer bien; adoramos comer bem; amiamo la buona cucina; nous aimons bien manger; wir essen gern gut
  add a day: anade un dia(?: mas)?; (?:adicione|acrescente) um dia; aggiungi un giorno; ajoutez? un jour; einen tag (?:mehr|hinzufugen)
  lighter: aligera|mas ligero|mas tranquilo; mais leve; alleggerisci|piu leggero; allegez?|plus leger; entspannter|leichter|ruhiger
  cheaper: mas barato; mais barato; piu economico; moins cher; gunstiger|billiger
  undo: deshacer|deshaz; desfazer|desfaca; annulla; annulez?|annuler; ruckgangig
  remove: quita; tire|remova; togli; retirez?|enlevez?; entferne
  add: anade; adicione|acrescente; aggiungi; ajoutez?; erganze
  thanks: gracias; obrigad[oa]; grazie; merci; danke
  best time to visit: (?:cual es la )?mejor epoca para (?:ir a|visitar); (?:qual (?:e )?a )?melhor epoca para (?:ir a|visitar); quando andare (?:in|a); quand (?:partir|aller) (?:en|au|a); beste reisezeit(?: fur)?
  with kids: con (?:los )?ninos|en familia; com criancas|em familia; con (?:i )?bambini|in famiglia; avec (?:des|les) enfants|en famille; mit kindern
  weekend: fin de semana; fi(?:m|nal) de semana; fine settimana|weekend; week ?end; wochenende
  days: dias; dias; giorni; jours; tagen?
  day: dia; dia; giorno; jour; tag
  nights: noches?; noites?; nott[ei]; nuits?; nachte?
  weeks: semanas?; semanas?; settiman[ae]; semaines?; wochen?
  people: personas; pessoas; persone; personnes; personen
  in: en|por; em|n[oa]s?; ad?|in|negli|nel; a|en|aux?; in(?: de[nr])?|im|auf|nach
  art: arte; arte; arte; d?art; kunst
  food: gastronomia|comida; gastronomia|comida; cucina|cibo; gastronomie; essen
  for: para; para; per; pour; fur
  and: y; e; ed?; et; und
  : el|la|de|haz; o|de|deixe; il|la|di|rendi; le|la|de|rendez|rends; den|mache?
  1: una?; uma?; una?; une?; ein(?:en?)?
  2: dos; dois|duas; due; deux; zwei
  3: tres; tres; tre; trois; drei
  4: cuatro; quatro; quattro; quatre; vier
  5: cinco; cinco; cinque; cinq; funf
  6: seis; seis; sei; six; sechs
  7: siete; sete; sette; sept; sieben
  8: ocho; oito; otto; huit; acht
  9: nueve; nove; nove; neuf; neun
  10: diez; dez; dieci; dix; zehn`
  .trim()
  .split(/\n\s*/)
  .map((row) => row.split(/: (.*)/) as [english: string, others: string]);
const MAX_CHARACTERS = 120;

/** "10 días en Japón" in English. Undefined unless every word is understood. */
export function translate(message: string, index: GuideIndex): { english: string; language: string } | undefined {
  const sentences = message
    .split(/[.,!?]/)
    .map(fold)
    .filter(Boolean);
  const isForeign = (word: string) =>
    /^(tage?|jours?|dias?|un|annul\w+)$/.test(word) ||
    !(/\d/.test(word) || isEnglishWord(word) || placeTable(index).has(word));
  if (message.length > MAX_CHARACTERS || !sentences.join(" ").split(" ").some(isForeign)) return undefined;
  for (const language of LANGUAGES) {
    const english = sentences.map((sentence) => inEnglish(sentence, language, index));
    if (english.every(Boolean)) return { english: english.join(". ").replace(/\b1 weekend/, "a weekend"), language };
  }
  return undefined;
}

const countryTables = store<Map<string, string>>(LANGUAGES.length);

function inEnglish(sentence: string, language: string, index: GuideIndex): string | undefined {
  const { formats } = readingWordsOf(language);
  const countries = countryTables(language, () => {
    const names = new Intl.DisplayNames(language, { type: "region" });
    return new Map(Object.keys(index.countries).map((code) => [fold(names.of(code) ?? ""), countryName(code)]));
  });
  const rows = [
    ...PHRASEBOOK.map(([english, others]) => [english, others.split("; ")[LANGUAGES.indexOf(language)]]),
    ...MONTH_NAMES.map((english, month) => [english, fold(formats.month(month + 1))]),
  ].map(([english, forms]) => [english, new RegExp(`^(?:${forms})$`)] as const);
  const placeOf = (key: string) => countries.get(key) ?? placeTable(index).get(placeKey(key))?.name;
  const words = sentence.split(" ");
  const english: string[] = [];
  // The longest phrase that is known is taken first.
  for (let length = words.length; length > 0; length--) {
    const phrase = words.slice(0, length).join(" ");
    const meaning = rows.find(([, forms]) => forms.test(phrase))?.[0] ?? phrase.match(/^\d+$/)?.[0] ?? placeOf(phrase);
    if (meaning === undefined) continue;
    english.push(meaning);
    words.splice(0, length);
    length = words.length + 1;
  }
  const isTranslated = fold(english.join(" ")) !== sentence && english.length > Number(placeOf(sentence) !== undefined);
  return !words.length && isTranslated ? english.join(" ") : undefined;
}
