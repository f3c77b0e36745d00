import type { Theme } from "../../core/destination.js";
import { fold } from "../../core/text.js";
import type { Entry, GuideIndex } from "../index-types.js";
import { countryName } from "../lookup.js";

type Test = (entry: Entry) => boolean;

export interface Wishes {
  /** Parts of the world, of which any will do. */
  within: { name: string; holds: Test }[];
  themes: Theme[];
  climate: "warm" | "cool" | "cold" | null;
  cheap: boolean;
  /** A destination that the asker wants something like. */
  like: Entry | undefined;
  /** Words that the index cannot rank by. */
  unweighed: string[];
}

const zoned =
  (zones: RegExp): Test =>
  ({ timeZone }) =>
    zones.test(timeZone);
const among =
  (countries: string): Test =>
  ({ country }) =>
    countries.includes(country);
const inEurope = zoned(/^Europe|^Atlantic\/(Canary|Madeira|Azores|Reykjavik|Faroe)/);
const inSouthAmerica = among("AR BO BR CL CO EC PE PY UY VE");
const inNorthAmerica = among("US CA MX");

/** A name comes before any name that it contains. */
const REGIONS: [name: string, words: string, holds: Test][] = [
  ["Southeast Asia", "south ?east asia|se asia", among("TH VN KH LA MY SG ID PH MM")],
  ["East Asia", "east asia", among("JP KR CN TW HK MO")],
  ["South Asia", "south asia", among("IN LK NP MV BT")],
  ["the Middle East", "middle east", among("AE QA OM JO IL EG TR SA")],
  ["Asia", "asian?", zoned(/^Asia|^Indian\/Maldives/)],
  ["Scandinavia", "scandinavia|nordics?|northern europe", among("DK NO SE FI IS")],
  ["the Balkans", "balkans?", among("HR SI ME BA RS AL MK BG GR RO")],
  ["eastern Europe", "(eastern|central) europe|baltics?", among("PL CZ SK HU RO BG EE LV LT SI HR RS AT")],
  ["southern Europe", "southern europe|mediterranean", (entry) => inEurope(entry) && entry.lat < 44.5],
  ["Europe", "(western )?europe(an)?", inEurope],
  ["Africa", "(?<!south )african?", zoned(/^Africa|^Indian\/(Mauritius|Mahe)/)],
  ["the Caribbean", "caribbean", ({ lat, lon }) => lat > 10 && lat < 26 && lon > -88 && lon < -59],
  ["Central America", "central america", among("CR PA GT BZ NI HN SV")],
  ["South America", "south america", inSouthAmerica],
  ["Latin America", "latin america", (entry) => zoned(/^America/)(entry) && !among("US CA")(entry)],
  ["North America", "north america", inNorthAmerica],
  ["Oceania", "oceania|south pacific", zoned(/^Australia|^Pacific/)],
];
const THEME_WORDS: Record<Theme, string> = {
  city: "city|cities|shopping|architecture",
  beach: "beach(es)?|sea(side)?|islands?|diving|surfing|swimming|pool",
  mountains: "mountains?|hiking|trekking",
  nature: "nature|outdoors?|scenery|adventure",
  wildlife: "wildlife|safari|animals",
  history: "history|historic|culture|ruins|temples|castles|churches",
  art: "art|museums?|galleries",
  food: "(street )?food(ie)?",
  wine: "wine",
  nightlife: "nightlife|party|bars",
  families: "kids|children|family|families",
  romance: "romance|romantic|honeymoon",
  solo: "solo|alone",
  quiet: "quiet|peaceful|uncrowded|relaxing|hidden gems",
  skiing: "ski(ing)?|snowboarding",
};
const CLIMATE_WORDS = { warm: "warm|hot|sun(ny|shine)?|tropical", cool: "cool|mild", cold: "snowy?|cold" } as const;
const FILLER =
  /^(and|the|for|with|but|not|too|from|good|like|some\w*|places?|trip|holiday|break|weather|dry|safe\w*|flights?)$/;

/** Reads wishes such as "warm beach cheap europe". Each word counts once, for the first thing that it names. */
export function readWishes(about: string, index: GuideIndex): Wishes {
  let rest = fold(about);
  const take = (words: string) => {
    const before = rest;
    rest = rest.replace(new RegExp(`(?<!\\S)(${words})(?!\\S)`, "g"), "");
    return rest !== before;
  };
  // Folded names hold only letters, digits and spaces, so they are safe in a pattern.
  const named = (name: string) => rest.includes(fold(name)) && take(fold(name));

  const countries = [...new Set(index.destinations.map(({ country }) => country))];
  const within = [
    ...REGIONS.flatMap(([name, words, holds]) => (take(words) ? { name, holds } : [])),
    ...countries.flatMap((code) => (named(countryName(code)) ? { name: countryName(code), holds: among(code) } : [])),
    ...index.routes.flatMap(({ name, stops }) =>
      named(name) ? { name, holds: (entry: Entry) => stops.some(({ id }) => id === entry.id) } : [],
    ),
  ];
  const themes = (Object.keys(THEME_WORDS) as Theme[]).filter((theme) => take(THEME_WORDS[theme]));
  const [climate = null] = (["warm", "cool", "cold"] as const).filter((kind) => take(CLIMATE_WORDS[kind]));
  const cheap = take("cheap(er|est)?|budget|affordable|inexpensive");
  const like = index.destinations.find(({ name }) => named(name));
  const unweighed = rest.split(" ").filter((word) => word.length > 2 && !FILLER.test(word));
  return { within, themes, climate, cheap, like, unweighed };
}
