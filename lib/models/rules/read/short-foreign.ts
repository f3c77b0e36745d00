import { fold } from "../../../core/text.js";
import { placeKey } from "../../../guide/gazetteer.js";
import type { GuideIndex } from "../../../guide/index-types.js";
import { countryName } from "../../../guide/lookup.js";
import { placeTable } from "./places/names.js";

interface Words {
  /** One to ten. */
  numbers: string;
  units: Record<"days" | "nights" | "weeks" | "weekend", string>;
  in: string;
}

/** Italian comes before French, which shares "un weekend a" with it but for the accent. */
const LANGUAGES: Record<string, Words> = {
  es: {
    numbers: "una? dos tres cuatro cinco seis siete ocho nueve diez",
    units: { days: "d[ií]as?", nights: "noches?", weeks: "semanas?", weekend: "fin de semana" },
    in: "en|por",
  },
  pt: {
    numbers: "uma? dois|duas tr[eê]s quatro cinco seis sete oito nove dez",
    units: { days: "dias?", nights: "noites?", weeks: "semanas?", weekend: "fi(?:m|nal) de semana" },
    in: "em|n[oa]s?",
  },
  it: {
    numbers: "una? due tre quattro cinque sei sette otto nove dieci",
    units: { days: "giorn[oi]", nights: "nott[ei]", weeks: "settiman[ae]", weekend: "fine settimana|weekend" },
    in: "ad?|in|negli|nel",
  },
  fr: {
    numbers: "une? deux trois quatre cinq six sept huit neuf dix",
    units: { days: "jours?", nights: "nuits?", weeks: "semaines?", weekend: "weekend" },
    in: "[àa]|en|aux?",
  },
  de: {
    numbers: "ein(?:en?)? zwei drei vier f[üu]nf sechs sieben acht neun zehn",
    units: { days: "tage?", nights: "n[äa]chte?", weeks: "wochen?", weekend: "wochenende" },
    in: "in(?: de[nr])?|im|auf",
  },
};

/** Much-visited towns under the names that these languages have for them. */
const TOWNS = Object.entries({
  Athens: "atenas, athen, atene, athenes",
  Barcelona: "barcelone, barcellona",
  Berlin: "berlino, berlim",
  Brussels: "bruselas, brussel, bruxelas",
  Copenhagen: "copenhague, kopenhagen, copenaghen",
  Edinburgh: "edimburgo, edimbourg",
  Florence: "florencia, florenz, florenca",
  Istanbul: "estambul, istambul",
  Lisbon: "lisbonne, lissabon, lisbona",
  London: "londres, londra",
  Milan: "mailand, milao",
  Naples: "napoles, neapel",
  "New York": "nueva york, nova york, nova iorque",
  Paris: "parigi",
  Prague: "praga, prag",
  Rome: "rom",
  Tokyo: "tokio, toquio",
  Venice: "venecia, venise, venedig, veneza",
  Vienna: "viena, vienne",
});

/** "10 días en Japón" in English. Undefined unless every word is understood. */
export function translateShort(question: string, index: GuideIndex): { english: string; language: string } | undefined {
  const lower = question.toLowerCase();
  for (const [language, { numbers, units, in: link }] of Object.entries(LANGUAGES)) {
    const spelt = numbers.split(" ");
    const form = `^(?:(\\d\\d?|${spelt.join("|")}) )?(${Object.values(units).join("|")}) (?:${link}) (.{2,40})$`;
    const [, count, unit = "", name = ""] = new RegExp(form).exec(lower) ?? [];
    // "Weekend in Rome" is English.
    const place = name && (count || unit !== "weekend") && englishName(placeKey(name), language, index);
    if (!place) continue;
    const is =
      (word = "") =>
      (words: string) =>
        new RegExp(`^(?:${words})$`).test(word);
    const [english] = Object.entries(units).find(([, words]) => is(unit)(words)) ?? [];
    const figure = /\d/.test(count ?? "") ? count : spelt.findIndex(is(count)) + 1 || 1;
    return { english: `${english === "weekend" ? "a" : figure} ${english} in ${place}`, language };
  }
  return undefined;
}

function englishName(key: string, language: string, index: GuideIndex): string | undefined {
  const { byKey } = placeTable(index);
  if (byKey.has(key)) return key;
  const names = new Intl.DisplayNames(language, { type: "region" });
  const code = [...byKey.values()].find(
    ({ kind, country }) => kind === "country" && country && fold(names.of(country) ?? "") === key,
  )?.country;
  return code ? countryName(code) : TOWNS.find(([, others]) => others.split(", ").includes(key))?.[0];
}
