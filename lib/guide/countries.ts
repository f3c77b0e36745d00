import { readCompiled } from "./guide.js";

/** By ISO code: the English name, and its short form. It has all that `Intl` names, retired codes among them. */
export type CountryNames = Record<string, [name: string, short: string]>;

let names: CountryNames | undefined;

export function countryNames(): CountryNames {
  names ??= JSON.parse(readCompiled("countries.json")) as CountryNames;
  return names;
}

/** What people call countries, beside the names that `Intl` has. */
const ALIASES: Record<string, string[]> = {
  CI: ["Ivory Coast"],
  CZ: ["Czech Republic"],
  MK: ["Macedonia"],
  MM: ["Burma"],
  TC: ["Turks and Caicos"],
  TR: ["Turkey"],
  US: ["U.S.", "U.S.A."],
};
/** Codes that `Intl` names though they are no country, or no longer one. */
const NOT_COUNTRIES = /^(EU|EZ|UN|QO|X[AB]|ZZ|IC|EA|AN|BU|CS|DD|DY|FX|HV|NH|NT|RH|SU|TP|UK|VD|YD|YU|ZR)$/;

/** Today's countries by ISO code, each with every name that it goes by. */
export function countries(): [code: string, names: string[]][] {
  return Object.entries(countryNames())
    .filter(([code]) => !NOT_COUNTRIES.test(code))
    .map(([code, names]) => [code, [...names, names[0].replace("&", "and"), ...(ALIASES[code] ?? [])]]);
}
