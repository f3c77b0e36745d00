import { matching, phrases, type Span } from "../../../parse/patterns.js";
import { blank, type Passage } from "./passage.js";
import { spareWords } from "./unused.js";
import { itemsAfter } from "./wants.js";

export const INTERESTS = {
  art: phrases`arts?, galler(y, ies), paintings?, artsy`,
  museums: phrases`museums`,
  history: phrases`history, historic(al)?, ancient, ruins, heritage, archaeolog\w+, medieval, ww2, wwii`,
  architecture: phrases`architectur\w+`,
  culture: phrases`cultur(e, al)`,
  temples: phrases`temples, shrines`,
  churches: phrases`churches, cathedrals`,
  castles: phrases`castles, palaces`,
  "street food": phrases`street food, hawker`,
  food: phrases`
    (?<!(street, veg, halal, kosher, vegan, vegetarian) )food, foodies?, cuisine, culinary, eating,
    (want, love, like) to eat, tapas, ramen, sushi, pizza, pasta, cooking class\w*
  `,
  coffee: phrases`coffee, cafes`,
  wine: phrases`wines?, winer(y, ies), vineyards?`,
  beer: phrases`beers?, brewer(y, ies), pubs`,
  whisky: phrases`whiske?y, distiller(y, ies)`,
  nightlife: phrases`
    night ?life, bars, clubs, clubbing, partying, cocktails, (stag, hen) (do, party, weekend), bachelor(ette)?
  `,
  music: phrases`music, jazz, concerts?, opera(?! house)`,
  theatre: phrases`theat(re, er), musicals`,
  shopping: phrases`shopping, boutiques, fashion, thrift\w*, vintage`,
  "Christmas markets": phrases`(christmas, xmas) markets?`,
  markets: phrases`(?<!(christmas, xmas) )markets`,
  nature: phrases`nature, outdoors?y?, scenery, scenic, landscapes?, waterfalls, national parks, lakes`,
  mountains: phrases`mountains`,
  hiking: phrases`hik(e, es, ing), trek(s, king)?, trails`,
  beaches: phrases`beach(es)?, seaside, swimming`,
  diving: phrases`diving, scuba, snorkell?ing`,
  surfing: phrases`surf(ing)?`,
  skiing: phrases`ski(ing)?, snowboarding`,
  cycling: phrases`cycling, biking`,
  adventure: phrases`adventur(e, ous), rafting, kayaking`,
  wildlife: phrases`wildlife, animals, safari, bird ?watching, whales?`,
  gardens: phrases`gardens, (?<!(theme, national, amusement, water) )parks`,
  "cherry blossom": phrases`(cherry )?blossoms?, sakura, hanami`,
  tulips: phrases`tulips?( (season, fields))?`,
  "autumn leaves": phrases`(autumn, fall) (leaves, colou?rs, foliage), foliage`,
  "northern lights": phrases`northern lights, aurora`,
  views: phrases`views, viewpoints, sunsets, photography`,
  spas: phrases`spas?, onsens?, hot springs, thermal baths, wellness`,
  romance: phrases`romantic, romance, honeymoon, anniversary`,
  science: phrases`science, technology`,
  sport: phrases`sports?, football, soccer, baseball`,
  anime: phrases`anime, manga`,
  "pop culture": phrases`pop culture, k ?pop, film locations, harry potter, gaming`,
  "theme parks": phrases`(theme, amusement) parks, roller ?coasters`,
  crafts: phrases`ceramics, pottery, crafts`,
  literature: phrases`literat\w+, literary, book(shop, store)s`,
  "hidden gems": phrases`hidden gems, off the beaten`,
};

const DISOWNS = phrases`(i, we, they, you, who) (do, are, am) not (?!miss, mind, know, sure, want to miss)\w+( \w+){0,2}, (than, not just) \w+( \w+)?`;
/** In a post, only what follows such a word is a taste, and only as far as any denial. */
const LIKES = phrases`
  (?<!(not, neither, never, no)\b[^,.]{0,30})((lov, lik, enjoy, want, interest, obsess)\w*, into, keen, fond, fans?)\b((?!\b(not, no, but, less, hate\w*)\b)[^.!?\n])+
`;
const ENJOYS = phrases`(?<!not )(love, enjoy, (i, we) like, interested in, (am, are) into, fans? of)(?! (to, it, you, your, some, any))`;

/** The table's, and then whatever else the asker says they enjoy, which the planner looks for in the guide's words. */
export function readInterests(text: Passage, lengths: Span[]): string[] {
  const liked = text.isPost ? text.find(LIKES).map((each) => each.text) : [blank(text.unread, text.find(DISOWNS))];
  // "A ski week" was claimed as a length.
  const known = matching(INTERESTS, [...liked, ...lengths.map((each) => text.words(each))].join());
  text.keysOf(INTERESTS);
  const others = text
    .find(ENJOYS)
    .flatMap((cue) => itemsAfter(text, cue.end, true))
    .filter(
      (item) => !/ing$/.test(text.words(item)) && spareWords(text, item).length === text.words(item).split(" ").length,
    );
  text.note(...others);
  return [...known, ...others.map((item) => text.words(item))];
}

/** Whether a phrase is a kind of thing to enjoy, as against one sight. */
export function isInterest(phrase: string, isWhole = false): boolean {
  const words = Object.values(INTERESTS).flatMap((pattern) => pattern.exec(phrase)?.[0] ?? []);
  return words.some((each) => (isWhole ? phrase === each : phrase.endsWith(each)));
}
