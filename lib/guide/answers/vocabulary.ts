import { phrases } from "../../parse/patterns.js";
import type { Topic } from "./topics.js";

const oneOf = (words: string) => new RegExp(`^(${words.trim().split(/\s+/).join("|")})$`);

/** Words that any question may hold, and that ask for nothing in particular. All are folded. */
export const EVERYDAY = oneOf(String.raw`
  . (?!4x4|4wd)\d\w* an the this that these those some any all each every both either other others another such no not none
  im ive id ill me my we us our weve wed well you your youd youre he she his her him they them their theyre it its
  am is are was were be been being isnt arent do does did doing dont doesnt have has had having will would wont can
  cant could should shall may might must need\w* what whats which who when whens where wheres why how hows there theres
  here and or but so if as than then because since though although while whether also too just only even still yet
  in on at to of for from by with without about around into over under up down out off between through during before
  after until via per near nearby within across along outside inside back away very really quite pretty fairly rather
  more most much many less least few little bit lots? enough kind sort types? else etc anyone anybody someone
  some(thing|where) any(thing|where) everything everyone people folks guys good better best great nice fine ok okay
  top main major favou?rite ideal\w* right decent amazing awesome cool fun interesting lovely beautiful special
  usual\w* typical\w* general\w* normal\w* average roughly approx\w* actually definitely absolutely probably maybe
  realistic\w* reasonabl\w+ possibl\w+ likely sure honest\w* exactly especially mainly mostly overall currently now
  hi hello hey please yes lol pls thanks? help\w* questions? ask\w* tell know\w* think\w* thoughts? wonder\w* curious idea\w*
  advi[cs]e suggest\w* recommend\w* recs opinions? input info\w* appreciated? welcome want\w* wanna like\w* love\w*
  enjoy\w* prefer\w* hop(e|ing) look\w* interest\w* keen plan\w* consider\w* decid\w+ choose pick find\w* try\w* give
  show list says? expect\w* make makes take\w* taking use using get gets getting got go goes going gone come coming
  head(ed|ing) spend\w* stay\w* visit\w* see\w* travel\w* trips? holidays? vacations? tourists? visitors? first
  timers? times? next last early mid late end start beginning days? nights? weeks? weekends? months? years? yrs? hours?
  mornings? afternoons? evenings? today tomorrow tonight one two three four five six seven eight nine ten couple half
  (mon|tues|wednes|thurs|fri|satur|sun)days? jan(uary)? feb(ruary)? mar(ch)? apr(il)? june? july? aug(ust)?
  sep(t|tember)? oct(ober)? nov(ember)? dec(ember)? spring summer winter wife husband partner (girl|boy)?friends?
  parents? mum mom dad mother father sister brother adults? person myself yourself ourselves old aged? places? city town
  country areas? ways? options? things? local\w* short long quick new never worth\w* able french spanish dutch swiss
  (should|would|could|have|did|was)nt full whole hype\w* young\w* grand(ma|pa|parents?) minutes? british american usa uk se available nicest lovers? fans? likes real actual easy easily simple
  nearly hard painful priority stuff ones put send repeat bother\w* fussed happy happily obsessed anyway later earlier
`);

/** Particular things that are said in everyday words. */
export const COMPOUNDS =
  /\b(night (train|bus|ferry|market)s?|at night|after dark|(?<!(arriv|land|leav)\w+ (\w+ ){0,3})in the evenings?|(first|last) (train|bus|ferry|metro)|first class|new year|old town|long (can|may) (i|we) stay|how (early|late|soon|often|old)|check[ -](in|out) (at|time|age))\b/gi;

/** A denial, an exclusion or a condition. Words beside one cannot be passed over, since they may overturn an answer. */
export const LIMIT =
  /\b(no[rt]?n?|never|neither|nothing|nowhere|without|besides|except|beyond|apart from|(other|rather) than|instead|already|avoid\w*|hates?|if(?! (i|we) (want|like|love))|unless|least|via)\b|n['’]t\b/i;

/** What the body can manage, by which the guide can choose neither a sight nor a base. */
export const HEALTH = phrases`
  wheelchair, mobility, disab\w+, cane, crutch\w*, walker, hobbl\w+, sprain\w*, injur\w+, surgery, knees?, hip(?! (area, bar, cafe, neigh)\w*), ankle,
  pregnan\w+, (car, sea, motion) ?sick\w*, vertigo, heights, \w+phobi[ac], stairs, (can( not)?, only) (manage, walk), good for (about )?\w+ (min, hour)\w*
`;

const WEATHER = String.raw`weather temp\w* climate forecast degrees hot\w* heat cold\w* warm\w* chilly freezing mild
  rain\w* wet\w* dry driest snow\w* sun sunny humid\w* monsoons? seasons? autumn fall bad miserable stupid terrible risk (un)?bearabl\w+`;
const RIDES = String.raw`get getting reach\w* ways? transport\w* transit public trains? rail bus(es)? coach amtrak ferr(y|ies)
  boat fl(y|ying|ights?) plane overland driv(e|ing) car road taxis? cab far distance long journey ride transfers? direct fares?
  costs? price (cheap|fast|quick|eas[iy])\w* cent(re|er|ral) downtown arriv\w+ land\w*`;

/** The words in which each topic is asked for. Its general answer covers them. */
export const TOPIC_WORDS = {
  overview: oneOf(
    "tell know known famous overrated like worth\\w* overview detour reasons? tips advice avoid mistakes where",
  ),
  weather: oneOf(WEATHER),
  when: oneOf(
    `${WEATHER} when times? months? peak high low shoulder north south mistake crazy mad worst avoid bloom\\w*`,
  ),
  packing: oneOf(`${WEATHER} pack\\w* wear\\w* bring cloth\\w+ dress jackets? coats? umbrella shoes shorts layers`),
  sights: oneOf(String.raw`do see seeing things? places? stuff visit attractions? sights? sightseeing highlights?
    landmarks? activit\w+ spots? miss\w* unmissable essential\w* explor\w+ check entertain experiences? bucket popular
    sees dos money second third round besides someone stuff famous iconic priorit\w+ daytrips? excursions? trips`),
  stay: oneOf(String.raw`stay\w* sleep base\w* areas? neighbou?rhoods? districts? villages? part side hotels? hostels? airbnb
    accommodations? lodging rooms? locat\w+ central convenient book\w* budget mid range luxury costs? prices?`),
  costs: oneOf(String.raw`much costs? pric\w+ expensive cheap\w* afford\w* budget\w* money spend\w* enough daily mid
    range luxury backpack\w+ doable shoestring hostels? dorms? street food meals? hotels? accommodation transport euros? dollars? pounds? usd eur gbp bring`),
  money: oneOf(String.raw`cash cards? credit debit atms? currency money pay\w* tip\w* contactless exchange accept\w*
    carry bring widely everywhere restaurants? waiters? customary etiquette yes`),
  food: oneOf(String.raw`eat\w* foods? foodies? try dish\w* cuisine special(i?ty|i?ties) restaurants? dinner lunch meals?
    dining cheap traditional authentic street veg\w+ plant based meat free friendly easy hard starve survive struggle miss`),
  transport: oneOf(
    String.raw`${RIDES} around metro subway underground tube trams? walk\w* foot rent\w* hir(e|ing) move`,
  ),
  between: oneOf(`${RIDES} walk\\w* foot`),
  practical: oneOf(String.raw`plugs? sockets? outlets? adapt[eo]rs? voltage power tap water drink\w* safe emergenc\w+
    numbers? call police ambulance languages? english speak\w* spoken widely`),
  events: oneOf("events? festivals? happening celebrations? annual dates? held open\\w* clos\\w+ shut"),
  hours: oneOf(String.raw`open\w* clos\w+ shut hours times? tickets? entry entrance admission fees? prices? costs? much
    sell far free book\w* reserv\w+ advance ahead buy long allow sights attractions museums christmas eve easter`),
  length: oneOf("many days nights weeks long enough time much sufficient minimum allow allocate highlights"),
} satisfies Partial<Record<Topic, RegExp>>;
