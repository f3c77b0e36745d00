const list = (names: string) => names.split(/,\s+/);

/** What people call countries, beside the names that `Intl` has. */
export const COUNTRY_ALIASES: Record<string, string[]> = {
  AE: list("UAE, Emirates"),
  BA: list("Bosnia"),
  CI: list("Ivory Coast"),
  CV: list("Cabo Verde"),
  CZ: list("Czech Republic"),
  GB: list("Britain, Great Britain"),
  KR: list("Korea"),
  MK: list("Macedonia"),
  MM: list("Myanmar, Burma"),
  MO: list("Macau"),
  NL: list("Holland"),
  SZ: list("Swaziland"),
  TC: list("Turks and Caicos"),
  TR: list("Turkey"),
  TT: list("Trinidad"),
  US: list("USA, U.S., U.S.A., America, United States of America"),
  VN: list("Viet Nam"),
};

/** Regions that span several countries. */
export const WORLD_REGIONS = list(
  `Europe, Western Europe, Eastern Europe, Central Europe, Southern Europe, Northern Europe, Scandinavia, Balkans,
  Baltics, Benelux, Iberia, Mediterranean, Alps, Pyrenees, Lapland, Caucasus, Asia, Southeast Asia, South East Asia,
  SE Asia, East Asia, South Asia, Central Asia, Middle East, Himalayas, Africa, East Africa, West Africa, North Africa,
  Southern Africa, Sahara, North America, Central America, South America, Latin America, Caribbean, Patagonia, Andes,
  Oceania, South Pacific, Borneo, Arctic`,
);

/** Islands, parks and coasts, which a list of towns lacks or has a namesake for, by country. */
export const AREAS: Record<string, string[]> = {
  AR: list("Iguazu, El Chalten, Bariloche"),
  AT: list("Hallstatt, Tyrol"),
  AU: list("Great Barrier Reef, Great Ocean Road, Uluru, Whitsundays, Kangaroo Island"),
  CA: list("Banff, Jasper, Canadian Rockies, Vancouver Island, Newfoundland, Tofino, Whistler"),
  CH: list("Swiss Alps, Grindelwald, Lauterbrunnen"),
  CL: list("Atacama, Easter Island, Torres del Paine"),
  DE: list("Black Forest, Romantic Road"),
  EC: list("Galapagos"),
  ES: list(
    `Mallorca, Majorca, Menorca, Ibiza, Tenerife, Lanzarote, Gran Canaria, Fuerteventura, Costa Brava,
    Costa del Sol, Toledo, Córdoba`,
  ),
  FR: list(
    "Provence, French Riviera, South of France, Loire Valley, Dordogne, Alsace, Burgundy, French Alps, Chamonix",
  ),
  GB: list(
    `Cornwall, Devon, Cotswolds, Lake District, Peak District, Yorkshire, Snowdonia, Scottish Highlands,
    Isle of Skye, Isle of Wight, Orkney`,
  ),
  GR: list(
    `Greek Islands, Cyclades, Corfu, Rhodes, Mykonos, Naxos, Paros, Milos, Samos, Kos, Zakynthos, Kefalonia,
    Meteora, Delphi, Santorini, Crete`,
  ),
  HR: list("Hvar, Istria, Dalmatia, Plitvice"),
  ID: list("Java, Lombok, Sumatra, Komodo, Gili Islands, Raja Ampat"),
  IT: list("Amalfi Coast, Cinque Terre, Dolomites, Lake Como, Lake Garda, Lake Maggiore, Capri, Positano"),
  IN: list("Himachal, Kashmir, Andaman Islands, Manali"),
  JP: list("Hakone, Kyushu, Shikoku"),
  MV: list("Male Atoll"),
  MX: list("Riviera Maya, Cabo, Los Cabos, Baja"),
  MY: list("Langkawi"),
  NO: list("Lofoten"),
  NZ: list("South Island, North Island"),
  PF: list("Tahiti, Bora Bora"),
  PH: list("Palawan, Boracay, Siargao"),
  PT: list("Algarve, Douro Valley"),
  RO: list("Transylvania"),
  RU: list("Siberia"),
  SI: list("Lake Bled"),
  TH: list("Koh Samui, Koh Tao, Koh Phangan, Koh Lanta, Phi Phi"),
  TR: list("Cappadocia"),
  TZ: list("Serengeti, Kilimanjaro"),
  US: list(
    `Maui, Oahu, Kauai, Big Island, Yellowstone, Yosemite, Grand Canyon, Zion, Acadia, Lake Tahoe, Napa Valley, Big Sur,
    Cape Cod, Florida Keys, Smoky Mountains, Death Valley, New England, Pacific Northwest, Route 66, Washington State`,
  ),
  VN: list("Ha Long Bay, Halong Bay, Sapa, Phu Quoc, Mekong Delta"),
  ZA: list("Garden Route, Kruger"),
};

/** The `placeKey` of the place that an adjective stands for in "an Italian road trip". */
export const DEMONYMS = new Map(
  list(
    `italian italy, french france, spanish spain, german germany, greek greece, swiss switzerland, irish ireland,
    scottish scotland, portuguese portugal, croatian croatia, norwegian norway, icelandic iceland, turkish turkey,
    japanese japan, thai thailand, vietnamese vietnam, indian india, korean korea, mexican mexico, peruvian peru,
    moroccan morocco, egyptian egypt, australian australia, canadian canada, hawaiian hawaii, tuscan tuscany,
    european europe, euro europe`,
  ).map((pair) => pair.split(" ") as [string, string]),
);
