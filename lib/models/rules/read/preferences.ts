import { fragment, phrases } from "../../../parse/patterns.js";
import type { Passage } from "./passage.js";

const DENIED = fragment`(not, no, nothing, never, without, hate, avoid, less)( \w+){0,4}? `;
const HURRIED = fragment`
  rush(ed, ing)?, hurr(y, ied), packed, hectic, busy, cram\w*, intense, overload\w*, too much, exhausting,
  running around
`;

const PACES = {
  relaxed: phrases`
    ${DENIED}${HURRIED}, (?<!${DENIED})(relax(ed, ing), slow(er, ly)?(?! (train, boat, food)), leisurely, laid back,
    chill(ed)?, unhurried, unrushed, gentle, lazy, low key, easy ?going, easy (pace, days, itinerary, plan), (take,
    taking, keep) (it, things) (easy, light), down ?time, tires? easily, fewer places, (our, my) time(?<=tak(e,
    ing) \w+ time), light (pace, days, schedule))
  `,
  packed: phrases`
    (jam, action)? ?packed(?! lunch), cram\w*, rammed, (really, very) full (days, schedule, itinerary), fast(er)? paced?, faster, whirlwind, intense, intensive, full on,
    non ?stop(?! flight), ambitious, (see, do, fit in, pack in, squeeze in) (as much, as many, everything, it all),
    as much as (\w+ )?(possible, we can, i can), busy (days, schedule, pace, itinerary), pack (it, them, the days),
    maximi[sz]e, not (want to )?waste (a minute, any time), fill every (minute, hour, moment), high energy, keep (us, me) busy
  `,
};
const STYLES = {
  mid: phrases`mid (range, budget, priced), midrange, moderate(ly)? (budget, priced), (3, three) star, medium budget`,
  budget: phrases`
    (?<!${DENIED})(cheap(ly, est)?, hostels?), (on a, low, tight, small, limited, student) budget(?! of), shoestring,
    backpack(ing, ers?), affordabl[ey], inexpensive, frugal, broke, low cost,
    (?<!(my, our, total, the) )budget (friendly, trip, travel\w*, itinerary, plan, hotels?, weekend)
  `,
  luxury: phrases`
    (?<!${DENIED})(luxur(y, ious), luxe, high end, upscale, (5, five) star, splurge, lavish), money (is )?no object,
    no budget limit
  `,
};
const TRANSPORT = {
  train: phrases`
    by (train, rail)(?! from), trains? only, on trains, (using, take, taking, prefer) (the )?trains?, public trans(port, it)\w*,
    interrail\w*, eurail, rail pass, (no, without( a)?) (rental )?car, car free,
    not (want to )?(drive(?! more, \sfar, \stoo), be driving, have a car, rent\w* a car), no driving
  `,
  car: phrases`
    by car, road ?trip, self drive, (day, week) drive from, (rent\w*, hir\w+, have, with) (an?, our, my) (own )?car, (rental, hire) car,
    car (rental, hire), camper ?van, motorhome, rv, driving (around, tour, holiday)
  `,
};
const DIETS = {
  vegetarian: phrases`(?<!non )(vegetarians?, veggie, veg), no meat, not eat meat`,
  vegan: phrases`vegans?, plant based`,
  pescatarian: phrases`pesc[ae]tarians?`,
  halal: phrases`halal, (am, are) muslims?`,
  kosher: phrases`kosher`,
  jain: phrases`jain (food, meals)`,
  "gluten-free": phrases`gluten, co?eliac`,
  "dairy-free": phrases`dairy free, lactose, no dairy`,
  "no pork": phrases`(no, without, avoid\w*, not (eat, have)) pork, pork free`,
  "nut allergy": phrases`(pea)?nut (allerg\w+, free), allergic to (pea, tree )?nuts`,
  "shellfish allergy": phrases`(shellfish, seafood) allerg\w+, allergic to (shellfish, seafood)`,
};
const LIMITED_WALKING = phrases`
  wheelchair, step free, mobility, walking (stick, frame), crutches, (a, her, his) (cane, walker),
  (bad, sore, dodgy) (knees?, hips?, back), not walk (far, much, long, a lot, very), not (do, manage) (\w+ ){1,3}walking,
  (limited, minimal, little, less, not much, not too much, not a lot of, minutes of) walking,
  (trouble, difficulty, struggles?) (with )?walking, no long walks, (hip, knee) (replacement, surgery)
`;
const LATE_START = phrases`
  not (a )?(morning, early) (person, people, risers?, birds?), (no, hate, avoid) early (starts?, mornings?),
  late(r)? (starts?, risers?, mornings), sleep(ing)? in(?! [a-z]+s\b), lie ins?, start(ing)? (the days? )?later?,
  (nothing, not (\w+ ){0,2}(get up, wake up, start)) before (10, 11, ten, noon)
`;

/** `words` is the question without its past trips. */
export function readPreferences(text: Passage, words: string) {
  return {
    pace: text.keysOf(PACES, words)[0] ?? null,
    style: text.keysOf(STYLES, words)[0] ?? null,
    transport: text.keysOf(TRANSPORT, words)[0] ?? null,
    diet: text.keysOf(DIETS, words),
    limitedWalking: text.has(LIMITED_WALKING, words),
    lateStart: text.has(LATE_START, words),
  };
}
