// English words without which a phrase cannot be stating a thing of that kind. They say nothing of its value.

export const A_DAY =
  /\b(mon|tues|wednes|thurs|fri|satur|sun)day|\b(mon|tues?|weds?|thu(rs?)?|fri|sat|sun)\b|\b(today|tomorrow|tonight|next|this|christmas|easter|new year|weekend of|week of|in \w+ (day|week))/;
export const SPAN_OF_DAYS =
  /\d.*(-|–|\bto\b|until|till|through).*\d|(day|mon|tues?|weds?|thu(rs?)?|fri|sat|sun) ?(-|–|to|until|till|through) ?[a-z]{3}|\d ?[dn]\b/;
export const SHORT_STAY = /layover|stopover|overnight|docks|afternoon|\bhrs?\b/;
export const SEASON =
  /spring|summer|autumn|fall|winter|christmas|easter|new year|month|season|holiday|half.term|break|thanksgiving|blossom/;
export const PEOPLE = {
  adults:
    /\b(i\b|me\b|my\b|we|us|our|each|both|solo|alone|myself|couple|adults?|people|persons?|pax|travell?ers?|friends?|family|group|wife|husband|partner|[gb]f\b|hubby|spouse|mate|budd|\w+friend|fianc|honeymoon|anniversary|m[ou]m|mother|dad|father|parents|grand|sister|brother|son|daughter|colleague|guys|girls|lads|students)/,
  children:
    /\b(kids?|child|sons?|daughters?|bab(y|ies)|toddler|infant|teen|boys?|girls?|twins|famil|grand|niece|nephew|little one)|(year|month)s?.olds?|\d ?yo\b|\baged?\b/,
  rooms: /room/,
};
/** By the count of adults that they show. */
export const PRONOUNS: Record<number, RegExp> = { 1: /^(just |only )?(i|me)$/, 2: /^(we|us|our|both|gf|bf)$/ };
export const NEEDS: Record<string, RegExp> = {
  relaxed:
    /relax|slow|easy|chill|rush|leisur|lazy|laid|gentle|calm|rest|unhurried|light|too (much|many|busy|packed|full)|tir|cram|quiet|wander|stroll|little|nothing|lying|at most|no more than/,
  packed: /pack|as much|most of|busy|fast|intens|everything|max|cram|full|ambitious|more/,
  cheap: /cheap|budget|backpack|afford|shoestring|hostel|student|broke|cost|money|frugal|expensive|tight|free/,
  luxury: /lux|splurge|star|high.end|upscale|fancy|money|treat|premium|splash|expense/,
  by_car: /\bcars?\b|driv|road|rent|hire|camper|van\b|motor|\brv\b/,
  by_train: /train|rail|\bcar\b|driv|public trans|\bbus/,
  loop: /loop|round|back|return|ring|circ|in and out|drop.off|same|start and (end|finish)|from and to/,
  keep_order: /then|order|first|start|after|follow|end|finish|\bto\b|→|>/,
  late_start: /late|sleep|lie.in|morning|early|before|owl/,
  limited_walking:
    /wheel|rollator|roll.in|\blift|elevator|walk|hill|slope|climb|steep|flat|level|feet|leg|back|injur|surgery|senior|grandp|mobil|knee|hip|cane|stick|stairs|steps|elderly|disab|crutch|pregnan|scooter|access|frail|arthrit|\b[789]\d/,
};

export const NAMED = {
  sight: /\b[A-Z][a-z]+ [A-Z]|\b(the|for) [A-Z]|\b(see|visit) |^the \w+$/,
  hotel: /stay|hotel|airbnb|based|hostel|apartment/,
  gateway:
    /\b(fly|flight|land|arriv|leav|depart|dock|cruis|ship|boat|ferry|aboard|train|rail|eurostar|amtrak|tgv|coach|bus\b|airport|home|back|from|into|out\b|gets? in|layover|liv|based)|\b[A-Z]{3}\b/,
  diet: /veg|meat|gluten|o?eliac|allerg|muslim|jewish|pork|dairy|lactose|plant|jain|\beat/,
};

export const TIME_OF_DAY =
  /\b((after)?noon|midday|midnight|morning|evening|night|dawn|early|late|lunch(time)?|dinner|half|quarter)\b/;
