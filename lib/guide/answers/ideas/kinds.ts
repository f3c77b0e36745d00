import type { Theme } from "../../../core/destination.js";
import type { Place, Tag } from "../../../core/place.js";
import type { Entry } from "../../index-types.js";

/** A kind of holiday. The index tells some kinds; others need a place that is open in the month. */
export interface Kind {
  name: string;
  /** In folded text. */
  words: RegExp;
  theme?: Theme;
  holds?: (entry: Entry) => boolean;
  offeredBy?: (place: Place) => boolean;
}

const MAINLANDS = /eurasia|africa|america|australia|britain|ireland|honshu|hokkaido|luzon|java|(north|south)-island/;

const anyOf = (words: string) => new RegExp(`\\b(${words})\\b`, "g");
const theme = (name: Theme, words: string): Kind => ({
  name,
  words: anyOf(words),
  theme: name,
  holds: ({ themes }) => themes.includes(name),
});
const tagged = (tag: Tag) => (place: Place) => place.tags.includes(tag);
const called = (words: RegExp) => (place: Place) => words.test([place.name, ...place.aliases].join(" "));
const described = (words: RegExp) => (place: Place) => words.test(`${place.name} ${place.why}`);
const pursuit = (name: string, words: string, offeredBy: Kind["offeredBy"], holds?: Kind["holds"]): Kind => ({
  name,
  words: anyOf(words),
  offeredBy,
  holds,
});
/** A city with one trail on its edge is no place to go for the outdoors. */
const knownFor = (wanted: RegExp) => (entry: Entry) => entry.themes.slice(0, 3).some((each) => wanted.test(each));
const isWild = knownFor(/nature|mountains/);

/** A kind comes before any whose words its own contain. */
export const KINDS: Kind[] = [
  pursuit("northern lights", "northern lights|auroras?( borealis)?", tagged("aurora")),
  pursuit("Christmas markets", "(christmas|xmas) markets?", called(/christmas market|christkindl/i)),
  pursuit(
    "cherry blossom",
    "(cherry )?blossoms?|sakura",
    (place) => tagged("blossom")(place) && described(/cherr/i)(place),
  ),
  pursuit("autumn colour", "(autumn|fall) (colou?rs?|leaves|foliage)|foliage", tagged("autumn")),
  pursuit("carnival", "carnivals?", called(/carnival|mardi gras/i)),
  pursuit("diving or snorkelling", "(scuba )?diving|scuba|dive|snorkel\\w*", described(/snorkel|scuba/i)),
  pursuit("surfing", "surf\\w*", described(/\bsurf(ers|ing| school| lesson| break| beach)/i), knownFor(/beach/)),
  pursuit("whales", "whales?( watching)?", called(/whale.watch/i)),
  pursuit("safari", "safaris?", called(/game (drive|reserve)|safari(?! park| world)|ngorongoro/i)),
  pursuit("volcanoes", "volcano(es|s)?", described(/volcano\b/i), isWild),
  pursuit("hot springs", "hot springs?|thermal baths|onsen|spas?", ({ category }) => category === "spa"),
  pursuit("theme parks", "(theme|amusement) parks?", ({ category }) => category === "theme-park"),
  {
    name: "national parks",
    words: anyOf("national parks?"),
    holds: ({ name, aliases }) => /national park/i.test([name, ...aliases].join()),
  },
  pursuit("castles", "castles?", called(/castle|château/i)),
  pursuit("ruins", "(ancient )?ruins|archaeolog\\w+", ({ category, rank }) => category === "ruin" && rank === 1),
  pursuit("lakes", "lakes?", (place) => called(/\blake\b/i)(place) && place.rank === 1),
  pursuit("desert", "deserts?", described(/desert\b/i)),
  pursuit("hiking", "hik(e|es|ing)|trek\\w*", ({ category, rank }) => category === "hike" && rank < 3, isWild),
  { ...theme("skiing", "ski|skiing|snowboard\\w*"), offeredBy: tagged("skiing") },
  { name: "island", words: anyOf("islands?"), holds: ({ landmass }) => !MAINLANDS.test(landmass ?? "eurasia") },
  {
    name: "tropical",
    words: anyOf("tropic(al|s)"),
    holds: ({ lat, highC }) => Math.abs(lat) < 25 && Math.min(...highC) >= 24,
  },
  theme("city", "city|cities|urban|shopping"),
  theme("beach", "beach(es|y)?|sea(side)?|coast(al)?|ocean|swim\\w*"),
  theme("mountains", "mountains?"),
  theme("nature", "nature|outdoors?y?|scenery|scenic|landscapes?|adventur\\w+|countryside"),
  theme("wildlife", "wildlife|animals"),
  theme("history", "histor\\w+|cultur\\w+|temples|churches|architecture"),
  theme("art", "arts?|museums?|galleries"),
  theme("food", "(street )?food(ies?)?|eating|cuisine|restaurants"),
  theme("wine", "wine\\w*|vineyards?"),
  theme("nightlife", "nightlife|party\\w*|bars|clubs|clubbing|stag|hen|bachelor(ette)?"),
  theme("families", "((kid|child|family) friendly)|kids?|child(ren)?|famil(y|ies)|toddlers?|baby|teens?|teenagers?"),
  theme("romance", "romance|romantic|honeymoon\\w*|anniversary"),
  theme("solo", "solo|alone|backpack\\w+"),
  theme(
    "quiet",
    "quiet\\w*|peaceful|uncrowded|relax\\w*|hidden gems?|(few|fewer|less) (tourists|touristy|crowd\\w+)|underrated|off the beaten \\w+",
  ),
];
