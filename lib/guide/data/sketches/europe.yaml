- name: Svalbard
  aliases: [Spitsbergen]
  country: "NO"
  summary: "High Arctic islands of glaciers and polar bears, seen on guided outings from one comfortable town, Longyearbyen. It is expensive, but the easiest place to get this far north; you may not leave town without polar bear protection."
  when: "March to early May for snowmobiles and dog sleds, at -15 to -5°C; June to August for boats, walrus and midnight sun, at 3-8°C. Mid-November to January is dark all day, with northern lights, and October falls between seasons."
  days: "Four or five days from Longyearbyen, or seven to ten on an expedition ship, which gives the best chance of bears."
  access: "Fly from Oslo or Tromsø; no roads join the settlements, so you go by boat or snowmobile."
  sights:
    - "Longyearbyen: a former mining town with a good museum and restaurants."
    - "Isfjorden: day boats pass glacier fronts, bird cliffs and sometimes whales."
    - "Pyramiden: a Soviet mining town, abandoned in 1998."
    - "Adventdalen: dog sledding and snowmobiling among reindeer."
    - "Glacier ice caves: guided winter walks into meltwater channels above town."

- name: Faroe Islands
  aliases: [Faroes, Faeroe Islands]
  country: FO
  summary: "Eighteen steep green islands of sea cliffs, waterfalls and turf-roofed villages, for walkers and photographers. They are as dear as Iceland, far smaller and quieter, and several trails charge a fee."
  when: "May to August for puffins, boats and long days, at 9-13°C. Rain, wind and fog come in any month, and November to February is dark and stormy."
  days: "Five to seven days, which leaves room for bad weather."
  access: "Fly to Vágar from Copenhagen or Reykjavík and hire a car; tunnels and ferries join the islands."
  sights:
    - "Múlafossur: a waterfall drops into the sea below Gásadalur."
    - "Sørvágsvatn: a lake that seems to hang above the ocean."
    - "Mykines: the puffin island, by a summer ferry that is often cancelled."
    - "Kalsoy: a walk to Kallur lighthouse on a narrow headland."
    - "Saksun: turf roofs above a tidal lagoon."
    - "Tórshavn: a small capital with red timber government houses at Tinganes."

- name: Lanzarote
  aliases: []
  country: ES
  summary: "A dry, black volcanic island of low white villages, shaped by the artist César Manrique. It suits families and couples who want winter sun with things to see, and is smaller and calmer than Tenerife, with less nightlife and greenery, at moderate prices."
  when: "Good all year: highs of about 21°C in winter and 29°C in August, with little rain. September to November has the warmest sea, and July is the windiest month."
  days: "A week, of which three days cover the sights."
  access: "Fly to Arrecife and hire a car; the resorts are Puerto del Carmen, Playa Blanca and Costa Teguise."
  sights:
    - "Timanfaya National Park: a coach circuit through the lava fields of the 1730s."
    - "Jameos del Agua: a lava tube made into a garden and concert hall."
    - "Papagayo beaches: sheltered golden coves at the southern tip."
    - "La Geria: vines grow in pits of black ash, with wine tastings."
    - "La Graciosa: an island of sand roads, a short ferry from Órzola."
    - "Famara: a long surf beach under cliffs."

- name: Fuerteventura
  aliases: []
  country: ES
  summary: "A bare, windy island with the longest pale beaches in the Canaries. It suits beach holidays, surfing and windsurfing at moderate prices, and has less to see than Lanzarote or Tenerife."
  when: "Good all year: highs of about 21°C in winter and 28°C in summer, with hardly any rain. The wind is strongest from June to August, and the sea warmest in September and October."
  days: "A week for the beaches; two or three days of driving cover the island."
  access: "Fly to Puerto del Rosario and hire a car; ferries cross from Corralejo to Lanzarote in about half an hour."
  sights:
    - "Corralejo dunes: kilometres of sand run into clear water."
    - "Sotavento: a tidal lagoon used by kitesurfers."
    - "Cofete: a wild beach at the end of a dirt road, unsafe for swimming."
    - "Lobos Island: walks and snorkelling, with a free permit."
    - "El Cotillo: calm lagoons for children, and surf close by."
    - "Betancuria: the old capital, in the hills."

- name: La Palma
  aliases: []
  country: ES
  summary: "A steep, green Canary Island of pine forest, volcanoes and very dark skies. It suits hiking and stargazing more than beaches or nightlife, and is quiet and good value."
  when: "Good all year, with coastal highs of 20-27°C; spring has the flowers. November to February is the wettest time, above all in the north-east."
  days: "Five days to a week."
  access: "Fly direct or by way of Tenerife, and hire a car for the winding roads."
  sights:
    - "Caldera de Taburiente: a vast forested hollow with walking trails."
    - "Roque de los Muchachos: observatories above the clouds at 2,400 m."
    - "Volcano Route: a full day's hike along the southern ridge."
    - "Los Tilos: laurel forest in a damp ravine."
    - "Santa Cruz de La Palma: wooden balconies line the old seafront."

- name: Menorca
  aliases: [Minorca]
  country: ES
  summary: "The quiet Balearic island, with pine-backed coves, farmland and two handsome harbour towns. It suits families and couples, has far less nightlife than Mallorca or Ibiza, and is dear only in high summer."
  when: "June and September are best, at 25-27°C with a warm sea; July and August are about 30°C and full. May and October suit walking, and most resorts shut from November to April."
  days: "A week, or four days for the highlights."
  access: "Fly to Mahón or take a ferry from Mallorca or Barcelona; a car helps, though some beaches are reached only by bus or on foot in summer."
  sights:
    - "Ciutadella: sandstone palaces above a narrow harbour."
    - "Cala Macarella: a turquoise beach between cliffs."
    - "Mahón: boat trips round a long natural harbour."
    - "Camí de Cavalls: a 185 km path round the whole coast."
    - "Naveta des Tudons: a Bronze Age tomb like an upturned boat."
    - "Fornells: a fishing village known for lobster stew."

- name: Asturias
  aliases: []
  country: ES
  summary: "Spain's green north coast, with cliff-backed beaches, cider houses and mountains close behind. It suits walkers, eaters and anyone avoiding the heat, and is cheaper than the Basque Country."
  when: "June to September, with highs of 20-24°C and some rain even then. August is busy with Spanish visitors, and winter is mild and wet."
  days: "Five days to a week."
  access: "Fly to Asturias airport or take the fast train from Madrid to Oviedo, then hire a car."
  sights:
    - "Oviedo: an old centre, and ninth-century churches on Monte Naranco."
    - "Lakes of Covadonga: mountain lakes, reached by shuttle bus in season."
    - "Cudillero: painted houses stacked round a harbour."
    - "Llanes: a walled port among dozens of beaches."
    - "Gijón: a lively seaside city of cider bars."

- name: Picos de Europa
  aliases: []
  country: ES
  summary: "A compact range of limestone peaks and gorges within an hour of Spain's north coast. It suits hiking and road trips, and costs much less than the Alps."
  when: "June to early October for high trails, with valleys at 20-26°C; August is crowded. Snow lies high up from November to May, and mist can come in any month."
  days: "Four or five days, split between Cangas de Onís and Potes."
  access: "Drive from Santander, Oviedo or Bilbao; buses are few outside summer."
  sights:
    - "Cares Gorge: a 12 km path cut into the cliff."
    - "Fuente Dé: a cable car climbs 750 m to the high plateau."
    - "Lakes of Covadonga: pastures and lakes above a hillside shrine."
    - "Bulnes: a roadless village reached by funicular."
    - "Potes: a stone market town with mountain cooking."

- name: Costa Brava
  aliases: []
  country: ES
  summary: "Catalonia's rocky coast of small coves, fishing towns and medieval villages. The south around Lloret is cheap and loud, while Begur and Cadaqués are prettier, dearer and suit couples and families."
  when: "June and September, at 25-27°C with a swimmable sea. July and August fill the coves, and much is shut from November to Easter."
  days: "Four days to a week."
  access: "Fly to Girona or Barcelona; buses reach the towns, but the coves need a car."
  sights:
    - "Cadaqués: a white town beside Dalí's house at Portlligat."
    - "Begur: a hill town above small, clear beaches."
    - "Tossa de Mar: medieval walls stand right over the sand."
    - "Calella de Palafrugell: boats on the beach, and a coast path to Llafranc."
    - "Empúries: Greek and Roman ruins by the sea."

- name: Alicante
  aliases: [Alacant]
  country: ES
  summary: "An easy, sunny port city with a beach in its centre and a castle above. It is cheaper and smaller than Valencia or Málaga, with fewer museums, and is the gateway to the Costa Blanca."
  when: "April to June, September and October, at 21-29°C. August is humid and above 30°C, winter is mild at about 17°C, and the Hogueras bonfires fill the town around 24 June."
  days: "Two or three days, or more with the beach."
  access: "It has a busy airport and fast trains from Madrid; a tram runs up the coast to Benidorm."
  sights:
    - "Santa Bárbara Castle: ramparts high above the bay."
    - "Explanada de España: a palm promenade of wavy marble."
    - "Santa Cruz quarter: white stepped lanes with flowerpots."
    - "San Juan beach: a long, wide strand on the tram line."
    - "Tabarca: a walled islet with snorkelling, an hour by boat."

- name: Salamanca
  aliases: []
  country: ES
  summary: "A university city of golden sandstone, compact and lively with students. It suits lovers of architecture and tapas, and is inexpensive."
  when: "April to June, September and October, at 17-27°C. Summer afternoons pass 30°C, and winter nights freeze."
  days: "One full day and a night; two days is unhurried."
  access: "Trains from Madrid take under two hours, and the centre is all walkable."
  sights:
    - "Plaza Mayor: an arcaded baroque square, best when lit."
    - "Old and New Cathedrals: two joined churches, with a rooftop walk."
    - "University: a carved front in which people hunt for a frog."
    - "Casa de las Conchas: a mansion studded with stone shells."
    - "Casa Lis: art nouveau behind stained glass."

- name: Alentejo
  aliases: []
  country: PT
  summary: "Portugal's wide, empty south of cork oaks, white hill towns, wine estates and an Atlantic coast. It suits slow road trips, and is quieter and mostly cheaper than the Algarve."
  when: "March to early June for flowers, and late September to October, at 20-28°C. Inland July and August often reach 40°C, though the coast stays cool."
  days: "Three to five days."
  access: "Évora is 90 minutes from Lisbon by train or bus; the rest needs a car."
  sights:
    - "Évora: a Roman temple and a chapel lined with bones."
    - "Monsaraz: a walled village above the Alqueva lake, with dark skies."
    - "Marvão: a castle on a crag near Spain."
    - "Vila Nova de Milfontes: beaches, and cliff walks on the Fishermen's Trail."
    - "Elvas: star-shaped walls and a huge aqueduct."

- name: Douro Valley
  aliases: [Douro]
  country: PT
  summary: "Steep terraced vineyards along the river where port wine is made. It suits couples and wine lovers; estate hotels are dear, but the train and village meals are cheap."
  when: "May, June and the harvest in September to early October, at 22-30°C. July and August can reach 40°C, and winter is damp with few boats."
  days: "A day from Porto gives a taste; two nights allow a few estates."
  access: "Trains from Porto reach Pinhão in about two and a half hours; book tastings ahead."
  sights:
    - "Pinhão: a tiled station, with wine estates in walking distance."
    - "River boats: an hour or two upstream between the terraces."
    - "N222 road: the riverside drive from Régua to Pinhão."
    - "São Leonardo de Galafura: a high viewpoint over the bends."
    - "Lamego: a baroque stairway climbs to a shrine."

- name: Coimbra
  aliases: []
  country: PT
  summary: "Portugal's old university city, on a steep hill above the Mondego. It is cheap, and makes an easy stop between Lisbon and Porto."
  when: "April to June, September and October, at 20-28°C; students celebrate the Queima das Fitas in May. Winter is wet, and August hot and quiet."
  days: "One day and a night."
  access: "Trains take under two hours from Lisbon and just over one from Porto."
  sights:
    - "Joanina Library: gilded baroque halls, seen by timed ticket."
    - "Old Cathedral: a Romanesque church built like a fort."
    - "Santa Cruz Monastery: the tombs of Portugal's first two kings."
    - "Machado de Castro Museum: sculpture above Roman vaults."
    - "Conímbriga: Roman mosaics, half an hour away."

- name: Brittany
  aliases: [Bretagne]
  country: FR
  summary: "France's Celtic peninsula of granite coasts, walled ports, crêpes and oysters. It suits families, walkers and road trips, and is cooler and cheaper than Provence, with wilder beaches than Normandy."
  when: "May to September, with highs of 17-23°C and a cool sea; the south coast is sunniest. August is full, and winter is wet and windy."
  days: "A week for one coast, and two to go round."
  access: "Fast trains reach Rennes in 90 minutes from Paris, and ferries come to Saint-Malo and Roscoff; the coast needs a car."
  sights:
    - "Saint-Malo: a rampart walk above beaches and huge tides."
    - "Pink Granite Coast: a path among rose-coloured boulders at Ploumanac'h."
    - "Dinan: half-timbered streets drop to a river port."
    - "Carnac: some 3,000 standing stones in rows."
    - "Gulf of Morbihan: an inland sea of islands, from Vannes."
    - "Crozon peninsula: cliffs and clear coves in the far west."

- name: Dordogne
  aliases: [Périgord]
  country: FR
  summary: "River valleys of castles, golden villages and painted caves, with duck, walnuts and truffles at the markets. It suits families and slow drivers, and is greener and cheaper than Provence."
  when: "May, June and September, at 21-26°C. July and August are hot and crowded, and many sights shut from November to March."
  days: "Five days to a week, based near Sarlat."
  access: "Fly to Bergerac or Bordeaux, or take a train to Brive; a car is essential."
  sights:
    - "Sarlat: a medieval town with a large Saturday market."
    - "Lascaux IV: a full replica of the painted cave."
    - "Beynac and Castelnaud: rival castles face each other across the river."
    - "La Roque-Gageac: a village under a cliff, best seen from a canoe."
    - "Font-de-Gaume: original cave paintings, with very few tickets."
    - "Marqueyssac: clipped box gardens on a spur."

- name: Burgundy
  aliases: [Bourgogne]
  country: FR
  summary: "Vineyard villages, Romanesque abbeys and canals, with some of France's richest cooking. It suits wine lovers and cyclists; the famous bottles are dear, the rest is moderate, and growers are smaller and less formal than in Bordeaux."
  when: "May, June, September and October, at 17-26°C; growers are busy with the harvest around early September. Winter is cold and grey."
  days: "Three to five days."
  access: "Dijon is about 95 minutes from Paris by train, and Beaune 20 more; use a car or bicycle for the villages."
  sights:
    - "Beaune: the tiled Hôtel-Dieu, and wine cellars under the streets."
    - "Route des Grands Crus: the vineyard road by Clos de Vougeot."
    - "Dijon: the dukes' palace and a covered food market."
    - "Vézelay: a hilltop pilgrimage basilica."
    - "Fontenay Abbey: a nearly complete Cistercian monastery."

- name: Chamonix
  aliases: [Chamonix-Mont-Blanc]
  country: FR
  summary: "A busy mountain town right under Mont Blanc, with lifts to glaciers and high trails. It suits hikers, climbers and strong skiers more than beginners, and is dear, though less so than Zermatt."
  when: "Late June to mid-September for hiking, at 20-25°C in the valley, and January to early April for skiing. Many lifts close in May and November, and the UTMB race fills the town in late August."
  days: "Three or four days, to be sure of one clear one."
  access: "Shuttles take about 75 minutes from Geneva airport; trains and buses run along the valley."
  sights:
    - "Aiguille du Midi: a cable car to 3,842 m."
    - "Mer de Glace: a rack railway to the glacier at Montenvers."
    - "Lac Blanc: a half-day hike to a lake facing the range."
    - "Le Brévent: the best straight view of Mont Blanc."
    - "Grand Balcon Nord: a high path from Plan de l'Aiguille to Montenvers."

- name: Toulouse
  aliases: []
  country: FR
  summary: "A big, relaxed student city of pink brick on the Garonne, and the home of Airbus. It suits food lovers and aviation fans, and is less polished and a little cheaper than Bordeaux."
  when: "April to June, September and October, at 18-27°C. July and August often pass 32°C."
  days: "Two days, and one more each for Albi and Carcassonne."
  access: "It has an airport, and trains take about two hours from Bordeaux; the centre is walkable, with a metro."
  sights:
    - "Place du Capitole: the main square, with painted halls in the town hall."
    - "Saint-Sernin: a vast Romanesque basilica."
    - "Jacobins convent: a vault that spreads like a palm tree."
    - "Victor Hugo market: food stalls, with lunch upstairs."
    - "Cité de l'espace: a space museum that is good for children."

- name: Andorra
  aliases: []
  country: AD
  summary: "A small Pyrenean country of ski slopes, hiking valleys and low-tax shops. Skiing costs less than in the big Alpine resorts and suits beginners and families; the capital is more shopping street than old town."
  when: "December to early April for skiing, and mid-June to September for hiking, at 22-27°C in the valleys. May and November fall between seasons."
  days: "Two or three days, or a week to ski."
  access: "It has no airport or railway; buses take three to four hours from Barcelona or Toulouse. It is outside the EU, so check roaming charges."
  sights:
    - "Grandvalira: the largest ski area in the Pyrenees."
    - "Madriu valley: a roadless valley of old pastures."
    - "Tristaina lakes: a short mountain circuit above Ordino."
    - "Caldea: a large thermal spa under a glass spire."
    - "Roc del Quer: a viewing platform over Canillo."

- name: Liechtenstein
  aliases: []
  country: LI
  summary: "A tiny Alpine principality on the Rhine between Switzerland and Austria. It has Swiss prices and few sights, and suits a passing stop or some quiet hiking."
  when: "May to October, at 18-25°C in the valley; the national day is 15 August. Malbun has gentle skiing from December to March."
  days: "Half a day for Vaduz, or two days with a hike."
  access: "Take a train to Sargans, Buchs or Feldkirch and then a bus; it is about 90 minutes from Zurich."
  sights:
    - "Vaduz Castle: the prince's home, seen only from outside."
    - "Kunstmuseum: modern art in a black cube."
    - "Malbun: a small mountain resort for families."
    - "Fürstensteig: an exposed ridge path for sure-footed hikers."
    - "Gutenberg Castle: a keep on a hill at Balzers."

- name: San Marino
  aliases: []
  country: SM
  summary: "A tiny old republic on a crag above the Adriatic plain, with towers and long views. It is an inexpensive outing, full of souvenir shops by day and quiet at night."
  when: "April to June, September and October, at 15-25°C. August is crowded, and winter is cold and often foggy."
  days: "One day, or a night to see it empty."
  access: "Buses take about 50 minutes from Rimini station; the town is steep and walked."
  sights:
    - "Guaita: the oldest of the three towers."
    - "Cesta: the highest tower, along a ridge path."
    - "Palazzo Pubblico: the seat of government, on a terrace square."
    - "Cable car: a short ride up from Borgo Maggiore."
    - "State Museum: the republic's archaeology and paintings."

- name: Gibraltar
  aliases: []
  country: GI
  summary: "A British town under a great limestone rock, with wild macaques, siege tunnels and views of Africa. It suits a day out from southern Spain, and costs more than its neighbours."
  when: "March to June, September and October, at 18-26°C. Summer is hot and humid, and an east wind can cap the Rock in cloud."
  days: "One full day."
  access: "Fly from Britain, or walk in from La Línea with your passport; the Rock is climbed on foot or by taxi tour."
  sights:
    - "Upper Rock: a nature reserve where the macaques live."
    - "St Michael's Cave: a lit cavern of stalactites."
    - "Great Siege Tunnels: gun galleries cut in the 1780s."
    - "Mediterranean Steps: a steep path up the seaward face."
    - "Europa Point: a lighthouse facing Morocco."

- name: Wales
  aliases: [Cymru]
  country: GB
  summary: "A small country of mountains, castles and fine beaches, with its own living language. It suits walkers, families and road trips, and is cheaper and quicker to reach from London than the Scottish Highlands."
  when: "May to September, with highs of 16-21°C and rain at any time; May and June are the sunniest. School holidays in late July and August fill the coast."
  days: "Three or four days for the north or the south, and a week or more for both."
  access: "Trains reach Cardiff in two hours from London and run along the north coast; the rest is easier by car."
  sights:
    - "Eryri (Snowdonia): the highest mountains, with a railway up Snowdon."
    - "Conwy and Caernarfon: Edward I's castles and walled towns."
    - "Pembrokeshire: a coast path past beaches and puffin islands."
    - "Bannau Brycheiniog (Brecon Beacons): open ridges and waterfalls."
    - "Gower: the long sands of Rhossili."
    - "Cardiff: a castle, arcades and rugby."

- name: Cardiff
  aliases: [Caerdydd]
  country: GB
  summary: "The compact, friendly capital of Wales, with a castle and a stadium in its centre. It suits a weekend of sport, gigs and nightlife, and is cheaper than Bath or Bristol except on match days."
  when: "May to September, at 17-22°C. Autumn and winter are wet, and rugby weekends in February and March fill the hotels."
  days: "Two days."
  access: "Trains take under two hours from London; the centre is walkable."
  sights:
    - "Cardiff Castle: a Norman keep and gilded Victorian rooms."
    - "St Fagans: a free open-air museum of Welsh buildings."
    - "Cardiff Bay: the Senedd and the Millennium Centre."
    - "National Museum: Impressionists and natural history, free."
    - "Victorian arcades: covered lanes of small shops and cafés."

- name: Snowdonia
  aliases: [Eryri, Snowdonia National Park]
  country: GB
  summary: "The rugged mountains of north Wales, with slate towns, steam railways and castles on the coast. It suits hikers and active families, and is rougher and a little cheaper than the Lake District."
  when: "May, June and September, at 15-19°C in the valleys; it is very wet in any season. August is crowded, and the summits need winter skills from about November to April."
  days: "Three or four days."
  access: "Drive, about two hours from Manchester, or take a train to Bangor or Betws-y-Coed; Sherpa buses circle Snowdon."
  sights:
    - "Yr Wyddfa (Snowdon): six hours up and down on foot, or a rack railway."
    - "Cwm Idwal: an easy walk to a lake under crags."
    - "Ffestiniog Railway: narrow-gauge steam from Porthmadog."
    - "Portmeirion: an Italianate village on an estuary."
    - "Beddgelert: a stone village by the Aberglaslyn gorge."

- name: Pembrokeshire
  aliases: []
  country: GB
  summary: "The far south-west of Wales, with cliffs, sandy beaches and seabird islands. It suits families and walkers, and is quieter and cheaper than Cornwall."
  when: "May to September, at 15-20°C. Puffins are on Skomer from late April to July, and seal pups on the shore in September and October."
  days: "Four days to a week."
  access: "It is about two hours' drive from Cardiff; slow trains reach Tenby, and coastal buses run in summer."
  sights:
    - "Tenby: pastel houses above a harbour and beaches."
    - "St Davids: a cathedral in Britain's smallest city."
    - "Skomer: puffins at your feet, by a boat that books up."
    - "Barafundle Bay: a beach reached only on foot."
    - "Pembroke Castle: the birthplace of Henry VII."

- name: Cotswolds
  aliases: []
  country: GB
  summary: "Low hills of honey-coloured villages, gardens and pubs between Oxford and Bath. It suits couples and gentle walkers; rooms are dear, and the famous villages are packed by late morning."
  when: "May, June and September, at 17-21°C, for gardens and walking. Summer weekends are crowded, and winter is muddy and quiet."
  days: "Two or three days."
  access: "Trains from London reach Moreton-in-Marsh in about 90 minutes; buses are sparse, so drive or take a tour."
  sights:
    - "Chipping Campden: a wool town with a long stone high street."
    - "Bibury: the weavers' cottages of Arlington Row."
    - "The Slaughters: two villages joined by a streamside walk from Bourton."
    - "Hidcote: an Arts and Crafts garden of hedged rooms."
    - "Castle Combe: a tiny village in a wooded valley."

- name: Devon
  aliases: []
  country: GB
  summary: "A county of two coasts and two moors, with sailing towns in the south and surf in the north. It suits families and walkers, and is nearer London and a little less crowded than Cornwall, at similar prices."
  when: "May to September, at 16-21°C. Late July and August jam the lanes, and winter is mild and wet."
  days: "Four days to a week, on one coast."
  access: "Trains reach Exeter in a little over two hours from London; the moors and coves need a car."
  sights:
    - "Dartmoor: granite tors and free-roaming ponies."
    - "Dartmouth: a river port with a steam railway across the water."
    - "Woolacombe and Croyde: broad surf beaches."
    - "Lynton and Lynmouth: twin villages joined by a cliff railway."
    - "Clovelly: a cobbled street drops to a harbour."
    - "Exeter Cathedral: a very long unbroken Gothic vault."

- name: Dorset
  aliases: []
  country: GB
  summary: "A rural county with the fossil cliffs of the Jurassic Coast and sandy resort beaches. It suits families and walkers, and is an easier short break from London than Devon or Cornwall."
  when: "May to September, at 17-22°C; summer weekends overfill Durdle Door. Winter storms bring out the most fossils."
  days: "Three to five days."
  access: "Trains reach Bournemouth in two hours from London and Weymouth in three; a car helps on the coast."
  sights:
    - "Durdle Door: a limestone arch, a steep walk from Lulworth Cove."
    - "Lyme Regis: a curved harbour wall and fossil beaches."
    - "Corfe Castle: a shattered keep above a steam railway."
    - "Old Harry Rocks: chalk stacks near Studland's sands."
    - "Chesil Beach: 29 km of shingle, best seen from Portland."

- name: Yorkshire Dales
  aliases: []
  country: GB
  summary: "Green limestone valleys of stone walls, barns and waterfalls. It suits walkers and pub lovers, and is gentler, quieter and cheaper than the Lake District."
  when: "May to September, at 15-20°C; the hay meadows flower in June. Winter is wet and raw, with short days."
  days: "Three or four days."
  access: "Trains from Leeds reach Skipton and Settle; the inner dales need a car."
  sights:
    - "Malham Cove: a curved cliff topped by limestone pavement."
    - "Ribblehead Viaduct: 24 arches on the Settle to Carlisle line."
    - "Bolton Abbey: priory ruins and stepping stones."
    - "Aysgarth Falls: broad steps of water in Wensleydale."
    - "Swaledale: meadows and field barns around Muker."

- name: Northumberland
  aliases: []
  country: GB
  summary: "England's emptiest county, with castles on long beaches, a Roman frontier and dark skies. It suits walkers, families and history lovers, and is good value."
  when: "May to September, at 14-19°C, with a cold sea; puffins nest from May to July. Winter is bleak but best for stars."
  days: "Four or five days."
  access: "Trains between Newcastle and Edinburgh stop at Alnmouth and Berwick; a car is best."
  sights:
    - "Hadrian's Wall: the finest stretch, at Housesteads and Vindolanda."
    - "Bamburgh Castle: a fortress above the dunes."
    - "Holy Island: a priory across a causeway that floods at each tide."
    - "Alnwick: a castle, a garden and a bookshop in the old station."
    - "Farne Islands: boats from Seahouses to puffins and seals."

- name: Isle of Wight
  aliases: []
  country: GB
  summary: "An old-fashioned holiday island of chalk downs, sandy beaches and Victorian resorts. It suits families, walkers and cyclists, and is moderate in price except for the car ferry."
  when: "May to September, at 17-22°C. The music festival in June and Cowes Week in midsummer fill the ferries, and much is shut in winter."
  days: "Three or four days."
  access: "Ferries cross from Portsmouth, Southampton and Lymington in an hour or less; the buses are good."
  sights:
    - "The Needles: chalk stacks below a gun battery."
    - "Osborne: Queen Victoria's seaside home."
    - "Carisbrooke Castle: where Charles I was held."
    - "Shanklin: a beach, thatched lanes and a wooded ravine."
    - "Compton Bay: surf and dinosaur footcasts at low tide."

- name: Jersey
  aliases: []
  country: JE
  summary: "The largest Channel Island, with sandy bays, cliff paths and French place names. It suits families and couples, is busier than Guernsey with more to do, and has prices like southern England's."
  when: "May to September, at 17-22°C; the sea is warmest in August and September. Many sights shut in winter."
  days: "Three to five days."
  access: "Fly from Britain, or take a ferry from Poole, Portsmouth or Saint-Malo; buses cover the island."
  sights:
    - "Mont Orgueil: a castle above Gorey harbour."
    - "Jersey War Tunnels: the story of the German occupation."
    - "St Brelade's Bay: a sheltered family beach."
    - "La Corbière: a lighthouse across a tidal causeway."
    - "Jersey Zoo: Gerald Durrell's home for rare species."

- name: Guernsey
  aliases: []
  country: GG
  summary: "A small, calm Channel Island with a pretty harbour town, cliff walks and boats to car-free neighbours. It is quieter than Jersey and about as dear."
  when: "May to September, at 15-21°C, with cliff flowers in May. Winter is mild and windy, with fewer boats."
  days: "Three or four days, with one for Sark or Herm."
  access: "Fly from Britain, or take a ferry from England or Saint-Malo; buses circle the island."
  sights:
    - "St Peter Port: stepped lanes above the harbour and Castle Cornet."
    - "Hauteville House: Victor Hugo's home in exile."
    - "South coast cliffs: paths to Fermain and Moulin Huet bays."
    - "Sark: an island of bicycles and dark skies."
    - "Herm: shell beaches, 20 minutes by boat."

- name: Isle of Man
  aliases: []
  country: IM
  summary: "A self-governing island in the Irish Sea, with Victorian railways, glens and castles. It suits walkers, railway lovers and motorcyclists, at ordinary British prices."
  when: "May to September, at 14-18°C. The TT races in late May and early June close roads and fill every bed, and the old railways mostly stop in winter."
  days: "Three or four days."
  access: "Fly, or take a ferry from Liverpool or Heysham; buses and old trains reach most places."
  sights:
    - "Snaefell Mountain Railway: an electric tram to the summit."
    - "Laxey Wheel: a giant red waterwheel of 1854."
    - "Peel Castle: ruins on an islet by a fishing port."
    - "Castle Rushen: a well-kept medieval fortress."
    - "The Sound: seals off the southern tip."

- name: Orkney
  aliases: [Orkney Islands]
  country: GB
  summary: "Low, green islands off northern Scotland, with Britain's richest Stone Age remains. They suit history lovers and birdwatchers, and are easier and cheaper to reach than Shetland."
  when: "May to August, at 12-16°C, with very long days and nesting seabirds. Winter is dark, and gales stop ferries."
  days: "Three or four days, or a week with the outer isles."
  access: "Ferries cross from Scrabster or Gills Bay in 60 to 90 minutes, and flights reach Kirkwall; a car helps."
  sights:
    - "Skara Brae: a 5,000-year-old village with stone furniture."
    - "Ring of Brodgar: a great stone circle between lochs."
    - "Maeshowe: a chambered tomb with Viking graffiti, booked ahead."
    - "St Magnus Cathedral: red sandstone, in Kirkwall."
    - "Italian Chapel: huts painted by prisoners of war."
    - "Old Man of Hoy: a 137 m sea stack."

- name: Shetland
  aliases: [Shetland Islands, Shetland Isles]
  country: GB
  summary: "Britain's northernmost islands, with wild cliffs, otters, seabirds and a Norse past. They suit wildlife watchers and walkers, and are more rugged than Orkney and dearer to reach."
  when: "May to early August for puffins and light nights, at 10-15°C. Winter is dark and stormy, with the Up Helly Aa fire festival in late January."
  days: "Five days to a week."
  access: "Fly to Sumburgh or take the overnight ferry from Aberdeen, and hire a car."
  sights:
    - "Sumburgh Head: puffins beside a lighthouse."
    - "Jarlshof: 4,000 years of houses on one site."
    - "Mousa Broch: the best-kept Iron Age tower."
    - "Hermaness: gannet cliffs on Unst."
    - "St Ninian's Isle: a beach with sea on both sides."

- name: Outer Hebrides
  aliases: [Western Isles]
  country: GB
  summary: "A long chain of Gaelic-speaking islands with white beaches, peat moor and few people. They suit cyclists and slow road trips, and are flatter and far quieter than Skye; beds and ferries need booking early."
  when: "May to early September, at 13-17°C; May and June are driest, and the coastal meadows flower in July. Winter gales disrupt ferries."
  days: "Four days for Lewis and Harris, and seven to ten for the chain."
  access: "Ferries leave from Ullapool, Uig and Oban, and flights from Glasgow; take a car, and expect much to shut on Sundays."
  sights:
    - "Luskentyre: a vast pale beach on Harris."
    - "Calanais Stones: a cross-shaped setting about 5,000 years old."
    - "Gearrannan: a village of thatched blackhouses."
    - "Barra: planes land on the beach."
    - "St Kilda: a long, rough day's boat trip to abandoned islands."

- name: Isle of Mull
  aliases: [Mull]
  country: GB
  summary: "A big, mountainous Hebridean island known for eagles, otters and boat trips. It suits wildlife watchers and families, and is quieter than Skye, with slow single-track roads."
  when: "April to September, at 12-18°C; May and June are driest, and puffins stay from late April to July. Midges are worst in July and August."
  days: "Three or four days."
  access: "The ferry from Oban takes about 50 minutes; book a car's place ahead."
  sights:
    - "Tobermory: painted houses round a harbour."
    - "Iona: an abbey and white beaches, ten minutes by ferry."
    - "Staffa: the basalt columns of Fingal's Cave."
    - "Lunga: puffins at close range."
    - "Calgary Bay: white sand in the north-west."

- name: Bristol
  aliases: []
  country: GB
  summary: "A hilly, creative harbour city of street art, music and independent restaurants. It is livelier and a little cheaper than Bath, and less pretty."
  when: "May to September, at 17-22°C; the balloon fiesta is in August. Winter is mild and wet."
  days: "Two days."
  access: "Trains take about 90 minutes from London and 15 from Bath; get about on foot, by bus and by harbour ferry."
  sights:
    - "SS Great Britain: Brunel's iron ship in her dry dock."
    - "Clifton Suspension Bridge: a free walk high over the Avon Gorge."
    - "Harbourside: the M Shed museum and food at Wapping Wharf."
    - "Stokes Croft: street art, with an early Banksy."
    - "St Nicholas Market: lunch stalls in Georgian arcades."

- name: Brighton
  aliases: [Brighton and Hove]
  country: GB
  summary: "A bohemian seaside city with a pebble beach, a large gay scene and plenty of nightlife. It is the easiest coast trip from London, and rooms are dear at weekends."
  when: "May to September, at 16-21°C. The arts festival is in May, and Pride fills the city in early August."
  days: "One or two days."
  access: "Trains take about an hour from London and half that from Gatwick; the centre is walkable."
  sights:
    - "Royal Pavilion: George IV's palace of domes and dragons."
    - "Palace Pier: rides and arcades over the sea."
    - "The Lanes: narrow alleys of jewellers."
    - "North Laine: vintage shops and cafés."
    - "Seven Sisters: chalk cliffs, about an hour east by bus."

- name: Donegal
  aliases: [County Donegal]
  country: IE
  summary: "Ireland's wild north-west, with sea cliffs, empty beaches and Irish-speaking villages. It suits road trips, walkers and surfers, and is quieter and cheaper than Kerry."
  when: "May to September, at 14-18°C, with rain and wind at any time. Much is shut in winter."
  days: "Three to five days."
  access: "There is no railway; drive about three hours from Dublin or two from Belfast."
  sights:
    - "Slieve League: sea cliffs nearly 600 m high."
    - "Glenveagh National Park: a castle and gardens on a lonely lake."
    - "Fanad Head: a white lighthouse between beaches."
    - "Malin Head: the northern tip of Ireland."
    - "Errigal: a quartzite cone, about three hours up and down."

- name: Umbria
  aliases: []
  country: IT
  summary: "Italy's green, landlocked heart, with medieval hill towns, truffles and olive oil. It suits slow travellers and art lovers, and is quieter and cheaper than Tuscany."
  when: "April to June, September and October, at 18-28°C. July and August pass 32°C, and winter is cold and quiet."
  days: "Four or five days."
  access: "Trains from Rome or Florence reach Orvieto, Assisi and Perugia; smaller towns need a car."
  sights:
    - "Assisi: Giotto's frescoes in the basilica of St Francis."
    - "Orvieto: a glittering cathedral on a rock full of caves."
    - "Perugia: a lively university town with the region's gallery."
    - "Spoleto: a fortress and a towering medieval bridge."
    - "Gubbio: grey stone streets up a mountainside."
    - "Montefalco: Sagrantino wine and wide views."

- name: Calabria
  aliases: []
  country: IT
  summary: "The toe of Italy, with clear sea, forested mountains and spicy food. It is cheap and little visited by foreigners, with rougher towns and thinner transport than Puglia or Sicily."
  when: "June and September, at 26-29°C with a warm sea. August is hot and packed, and resorts shut from November to April."
  days: "Five days to a week."
  access: "Fly to Lamezia Terme; trains follow the coast, and inland needs a car."
  sights:
    - "Tropea: an old town on a cliff above white beaches."
    - "Capo Vaticano: coves with good snorkelling."
    - "Scilla: fishermen's houses stand in the water at Chianalea."
    - "Riace Bronzes: two Greek warriors, in Reggio's museum."
    - "Sila National Park: cool pine forest and lakes."

- name: Matera
  aliases: []
  country: IT
  summary: "An ancient town of cave houses cut into a ravine, many of them now hotels. It suits couples and photographers, and pairs well with Puglia; it is all steps, and cave rooms are dear."
  when: "April to June, September and October, at 18-28°C. July and August are fierce, with little shade."
  days: "One or two nights."
  access: "Buses and a local railway take 60 to 100 minutes from Bari; cars stay outside the old quarters."
  sights:
    - "The Sassi: two quarters of stacked cave dwellings."
    - "Casa Grotta: a cave home furnished as it was in the 1950s."
    - "Santa Maria de Idris: a frescoed church inside a rock."
    - "Murgia viewpoint: the whole town from across the ravine."
    - "Palombaro Lungo: a huge cistern under the main square."

- name: Ischia
  aliases: []
  country: IT
  summary: "A green volcanic island of thermal pools, beaches and gardens in the Bay of Naples. It is larger, cheaper and less glamorous than Capri, and better for a longer stay or with children."
  when: "May, June, September and early October, at 22-28°C. August is packed, and the thermal parks shut from November to about April."
  days: "Three to five days."
  access: "Boats take 60 to 90 minutes from Naples; crowded buses circle the island."
  sights:
    - "Aragonese Castle: a citadel on an islet, across a causeway."
    - "Poseidon and Negombo: thermal gardens with their own beaches."
    - "Sant'Angelo: a car-free village near Maronti beach."
    - "La Mortella: the Waltons' subtropical garden."
    - "Monte Epomeo: an hour's climb to the summit."

- name: Aeolian Islands
  aliases: [Eolie, Lipari Islands]
  country: IT
  summary: "Seven volcanic islands north of Sicily, with black beaches, capers and an erupting cone. They suit walkers and boat lovers; Panarea is very dear, and the rest are moderate outside August."
  when: "Late May, June and September, at 23-28°C. August is full, and from November to March much is shut and rough seas cancel boats."
  days: "Five days to a week for three islands."
  access: "Hydrofoils from Milazzo reach Lipari in about an hour; leave the car behind."
  sights:
    - "Stromboli: eruptions seen at dusk from a boat or a guided walk."
    - "Lipari: the main town, with a citadel and an archaeological museum."
    - "Salina: green peaks and Malvasia wine."
    - "Vulcano: a steaming crater, climbed when gas levels allow."
    - "Panarea: white lanes and swimming off islets."

- name: Lake Maggiore
  aliases: [Lago Maggiore]
  country: IT
  summary: "A long lake reaching into Switzerland, known for island palaces and gardens. It is calmer and cheaper than Como, with less for children than Garda."
  when: "April to June and September, at 18-27°C, with the gardens best in spring. The palaces shut from November to mid-March."
  days: "Two or three days."
  access: "Trains reach Stresa in about an hour from Milan, and ferries join the towns."
  sights:
    - "Isola Bella: a baroque palace with terraced gardens."
    - "Isola dei Pescatori: a fishing village of lunch terraces."
    - "Isola Madre: a botanical garden with peacocks."
    - "Santa Caterina del Sasso: a hermitage on a cliff."
    - "Villa Taranto: large gardens at Verbania."

- name: Trieste
  aliases: []
  country: IT
  summary: "A Habsburg port at Italy's edge, with grand cafés and Central European food. It is uncrowded and much cheaper than Venice, and a handy stop on the way to Slovenia or Istria."
  when: "April to June, September and October, at 17-27°C. The bora wind can be violent in winter."
  days: "Two days."
  access: "Trains take about two hours from Venice; the centre is walkable, with buses along the coast."
  sights:
    - "Piazza Unità d'Italia: a huge square open to the sea."
    - "Miramare Castle: an archduke's white palace on the shore."
    - "San Giusto: a hilltop cathedral with mosaics."
    - "Caffè San Marco: a writers' coffee house of 1914."
    - "Grotta Gigante: a vast single cave chamber."

- name: Kos
  aliases: []
  country: GR
  summary: "A flat, easy Greek island of long sandy beaches, cycle paths and ancient ruins. It suits families and package holidays at low prices, and is smaller and less scenic than Rhodes or Crete."
  when: "Late May, June, September and early October, at 24-29°C. July and August are above 30°C and breezy, and resorts shut from November to April."
  days: "A week for the beach; three days cover the sights."
  access: "It has direct summer flights, and ferries from Rhodes and Bodrum; buses and bicycles do for most trips."
  sights:
    - "Asklepieion: the terraced healing sanctuary linked with Hippocrates."
    - "Kos Town: a Greek agora and Roman houses by the harbour."
    - "Agios Stefanos: a beach with basilica ruins, at Kefalos."
    - "Zia: a hill village for sunset."
    - "Nisyros: a day's boat trip to walk in a volcano's crater."

- name: Zakynthos
  aliases: [Zante]
  country: GR
  summary: "A green Ionian island of white cliffs, blue caves and turtle beaches. It is inexpensive; Laganas is for young nightlife, while Tsilivi, Alykes and Vasilikos suit families."
  when: "Late May, June and September, at 24-29°C; turtles are about from May to October. July and August pass 31°C and are crowded, and winter is wet and shut."
  days: "A week, or four days for the sights."
  access: "It has direct summer flights and a ferry from Kyllini; hire a car for the west coast."
  sights:
    - "Navagio: the shipwreck cove, seen from a boat or the clifftop, since landing is often banned."
    - "Blue Caves: sea arches at the northern tip."
    - "Gerakas: a protected beach where turtles nest."
    - "Keri: sea caves and sunset cliffs."
    - "Porto Limnionas: a rocky inlet for snorkelling."

- name: Kefalonia
  aliases: [Cephalonia, Kefallonia]
  country: GR
  summary: "The largest Ionian island, mountainous and green, with bright pebble bays and pretty harbours. It suits couples and families with a car, and is quieter and a little dearer than Zakynthos or Corfu."
  when: "June and September, at 27-29°C with a warm sea. August is hot and busy, and most places shut from late October to April."
  days: "A week."
  access: "It has direct summer flights and ferries from Kyllini; buses are few, so hire a car."
  sights:
    - "Myrtos: a white beach between cliffs."
    - "Melissani: a boat ride on a lake in a roofless cave."
    - "Assos: a village on an isthmus under a Venetian fort."
    - "Fiskardo: a harbour that survived the 1953 earthquake."
    - "Argostoli: turtles swim by the fishing boats in the morning."

- name: Lefkada
  aliases: [Lefkas]
  country: GR
  summary: "An Ionian island joined to the mainland by a bridge, with vivid blue water under white cliffs. It suits beach lovers, sailors and windsurfers at moderate prices; the west coast has waves, and the east is calm."
  when: "June and September, at 26-28°C. August fills the roads and beaches, and winter is wet."
  days: "Five days to a week."
  access: "Preveza airport is half an hour away by road; hire a car."
  sights:
    - "Porto Katsiki: a beach under a curved white cliff."
    - "Egremni: a long strand reached by steps or boat."
    - "Kathisma: the easiest of the west coast's beaches."
    - "Vasiliki: a bay with steady afternoon wind for windsurfing."
    - "Meganisi: a quiet island, a short ferry from Nydri."

- name: Paros
  aliases: []
  country: GR
  summary: "A Cycladic all-rounder, with white villages, sandy beaches and smart harbour nightlife. It is livelier and dearer than Naxos, and cheaper and calmer than Mykonos."
  when: "Late May, June and September, at 23-27°C. July and August are crowded, with a strong north wind, and much is shut from November to April."
  days: "Three to five days."
  access: "Ferries take three to four hours from Piraeus, and small planes fly from Athens; buses join the main villages."
  sights:
    - "Naoussa: a fishing harbour lined with restaurants and bars."
    - "Parikia: old lanes and the Byzantine church of Ekatontapyliani."
    - "Lefkes: a hill village with a marble footpath."
    - "Kolymbithres: small beaches among smooth granite rocks."
    - "Antiparos: a slower island, ten minutes by ferry."

- name: Milos
  aliases: []
  country: GR
  summary: "A volcanic Cycladic island with the most varied and colourful coast in the group. It suits couples and swimmers, has little nightlife, and is no longer cheap in summer."
  when: "Late May, June and September, at 23-27°C. July and August are full, and their north wind can cancel boat trips; winter is very quiet."
  days: "Three or four days."
  access: "Ferries take three to seven hours from Piraeus, and small planes fly from Athens; hire a car."
  sights:
    - "Sarakiniko: smooth white rock above a blue inlet."
    - "Kleftiko: sea caves and stacks, reached by boat."
    - "Plaka: a hilltop village for sunset."
    - "Klima: boathouses with painted doors."
    - "Firiplaka: a beach under red and yellow cliffs."

- name: Skiathos
  aliases: []
  country: GR
  summary: "A small, pine-covered island with dozens of sandy beaches and one lively town. It suits easy beach holidays with no car, and is busier than its neighbour Skopelos."
  when: "June and September, at 26-28°C. July and August are crowded, and it mostly shuts from mid-October to April."
  days: "Five days to a week."
  access: "It has direct summer flights and ferries from Volos; one bus line serves the south coast's beaches."
  sights:
    - "Koukounaries: a crescent of sand backed by pines."
    - "Lalaria: white pebbles and a rock arch, by boat only."
    - "Kastro: the ruined old capital on a northern crag."
    - "Evangelistria: a monastery in the hills."
    - "Skopelos: a day trip to the island of Mamma Mia."

- name: Peloponnese
  aliases: [Peloponnesus]
  country: GR
  summary: "Southern mainland Greece, with its greatest spread of ancient sites, Byzantine towns, mountains and beaches. It suits road trips and history lovers, and is cheaper and less crowded than the islands."
  when: "April to June, September and October, at 20-30°C. In July and August the ruins pass 35°C, and winter is wet in the west."
  days: "Three days around Nafplio, and seven to ten for a circuit."
  access: "Nafplio is two hours' drive from Athens, and Kalamata has summer flights; a car is all but essential."
  sights:
    - "Nafplio: a Venetian harbour town, and the best base."
    - "Mycenae and Epidaurus: the Lion Gate and the finest Greek theatre."
    - "Olympia: the stadium of the ancient games."
    - "Monemvasia: a walled town on a sea rock."
    - "Mystras: Byzantine churches down a hillside."
    - "The Mani: tower villages on a stark coast."

- name: Meteora
  aliases: []
  country: GR
  summary: "Six working monasteries on sandstone pillars above the plain of Thessaly. It is inexpensive and suits walkers and photographers; each monastery has many steps, a dress code and its own closing day."
  when: "April to June, September and October, at 19-30°C. High summer is hot and full of coaches, and winter is cold and misty, with shorter hours."
  days: "Two nights, for one full day and a sunset."
  access: "Kalambaka is four to five hours from Athens by road and three from Thessaloniki; tours and paths lead up."
  sights:
    - "Great Meteoron: the largest and highest monastery."
    - "Varlaam: frescoes and the old rope hoist."
    - "Roussanou: a convent that covers its pillar."
    - "Holy Trinity: the most isolated, up about 140 steps."
    - "St Stephen's: the easiest, across a bridge."

- name: Istria
  aliases: []
  country: HR
  summary: "Croatia's northern peninsula, with Venetian ports, hill towns, truffles and wine. It suits food lovers, families and cyclists, and is greener and a little cheaper than Dalmatia; the beaches are rock and pebble."
  when: "May, June and September, at 21-27°C, and October for white truffles. July and August are crowded, and the coast is quiet in winter."
  days: "Four or five days."
  access: "Fly to Pula, or drive from Trieste, Ljubljana or Zagreb; inland needs a car."
  sights:
    - "Rovinj: tall pastel houses on a headland."
    - "Pula Arena: a Roman amphitheatre with its outer wall whole."
    - "Motovun: a walled hill town above truffle woods."
    - "Poreč: sixth-century mosaics in the Euphrasian Basilica."
    - "Cape Kamenjak: wild coves at the southern tip."

- name: Hvar
  aliases: []
  country: HR
  summary: "A long, sunny Dalmatian island of Venetian harbours, vineyards and pebble coves. Hvar Town has nightlife and some of Croatia's highest prices, while Stari Grad and Jelsa suit families."
  when: "Late May, June and September, at 23-28°C; lavender flowers in June. July and August are packed, and little is open in winter."
  days: "Two to four days."
  access: "Catamarans take about an hour from Split, and car ferries two to Stari Grad."
  sights:
    - "Hvar Town: a marble square under a hilltop fortress."
    - "Pakleni Islands: swimming coves by taxi boat."
    - "Stari Grad: a quiet port beside fields laid out by the Greeks."
    - "Dubovica: a pebble beach with one stone house."
    - "Sveta Nedjelja: steep vineyards above the sea."

- name: Korčula
  aliases: []
  country: HR
  summary: "A wooded Dalmatian island with a small walled town and good white wine. It suits couples and families, and is calmer and cheaper than Hvar."
  when: "Late May, June and September, at 23-28°C. July and August are busy, and boats are few in winter."
  days: "Two or three days."
  access: "Catamarans take about two hours from Dubrovnik and under three from Split; a short car ferry crosses from Orebić."
  sights:
    - "Korčula Town: lanes laid out like a fishbone around St Mark's."
    - "Lumbarda: sandy beaches and Grk vineyards."
    - "Pupnatska Luka: a deep pebble cove."
    - "Badija: an islet with a monastery and deer."
    - "Moreška: a sword dance, staged on summer evenings."

- name: Albanian Riviera
  aliases: []
  country: AL
  summary: "A steep Ionian coast of pebble beaches and very clear water, from Vlorë to Ksamil. It is cheaper than Greece or Croatia, though less so each year, with much new building and patchy buses."
  when: "June and September, at 26-29°C. July and August are crowded and loud, and most places shut from November to April."
  days: "Five days to a week."
  access: "Drive three to four hours from Tirana, or take the ferry from Corfu to Sarandë; a car helps, and carry cash."
  sights:
    - "Himarë: a relaxed town that makes the best base."
    - "Gjipe: a beach at the mouth of a canyon, reached on foot."
    - "Butrint: Greek and Roman ruins on a lagoon."
    - "Ksamil: islets and pale sand, covered in loungers in summer."
    - "Llogara Pass: a mountain road 1,000 m above the sea."

- name: North Macedonia
  aliases: [Macedonia]
  country: MK
  summary: "A small, mountainous Balkan country with a beautiful ancient lake and Ottoman bazaars. It is among the cheapest in Europe, and pairs well with Albania or Kosovo."
  when: "May, June and September, at 22-29°C. Skopje passes 35°C in high summer and is smoggy in winter, and Ohrid is full in July and August."
  days: "Five days: two for Skopje and three for Ohrid."
  access: "Fly to Skopje or Ohrid; buses take about three hours between them."
  sights:
    - "Ohrid: Byzantine churches above a clear lake."
    - "St Naum: a monastery beside springs, by boat from Ohrid."
    - "Skopje: an Ottoman bazaar across the river from a crowd of new statues."
    - "Matka Canyon: boats and kayaks just outside the capital."
    - "Bitola: a café street and the mosaics of Heraclea."

- name: Kosovo
  aliases: []
  country: XK
  summary: "A young, welcoming and very cheap country of Ottoman towns, medieval monasteries and mountains. Some governments advise against travel to the far north around Mitrovica, and Serbia may refuse direct entry to those who came in by another border."
  when: "May, June and September, at 21-27°C; high trails are clear from late June to September. Winter is cold and smoggy."
  days: "Three or four days."
  access: "Fly to Pristina, or take a bus from Skopje or Tirana; buses between towns are frequent."
  sights:
    - "Prizren: a riverside Ottoman town under a fortress."
    - "Visoki Dečani: a guarded Serbian monastery full of frescoes."
    - "Rugova Gorge: hiking above Peja."
    - "Pristina: cafés and a startling national library."
    - "Gjakova: a long, rebuilt wooden bazaar."

- name: High Tatras
  aliases: [Vysoké Tatry]
  country: SK
  summary: "A compact range of granite peaks and lakes on Slovakia's border with Poland. It suits hikers who want Alpine scenery for less, and is quieter than Zakopane on the Polish side."
  when: "July to early October for hiking, at 15-22°C in the resorts, with afternoon storms in summer. High trails are closed from November until about June, and skiing runs from December to April."
  days: "Three to five days."
  access: "Trains reach Poprad in about four hours from Bratislava, and an electric railway joins the resorts."
  sights:
    - "Štrbské Pleso: a lake with an easy circuit."
    - "Lomnický štít: a cable car to 2,634 m, booked ahead."
    - "Rysy: a long day's climb to the border summit."
    - "Hrebienok: a funicular to waterfalls and huts."
    - "Popradské Pleso: a lake with a mountain inn, about an hour's walk."

- name: Graz
  aliases: []
  country: AT
  summary: "Austria's second city, a red-roofed student town known for food and bold new buildings. It is cheaper and far less visited than Salzburg or Vienna."
  when: "May to October, at 16-27°C, with wine taverns at their best in autumn. Winter is cold and foggy, but has Advent markets."
  days: "Two days."
  access: "Trains take about two and a half hours from Vienna; walk or use the trams."
  sights:
    - "Schlossberg: a hill with the clock tower, by steps, lift or funicular."
    - "Kunsthaus: a blue blob of a gallery by the river."
    - "Styrian Armoury: some 32,000 old weapons on their racks."
    - "Eggenberg Palace: baroque state rooms and peacocks."
    - "South Styrian Wine Road: steep vineyards, under an hour's drive away."

- name: Moselle Valley
  aliases: [Moselle, Mosel, Mosel Valley]
  country: DE
  summary: "A winding river of steep Riesling vineyards, castles and half-timbered villages. It suits wine lovers and easy cycling at moderate prices, and is quieter than the Rhine."
  when: "May to October, at 15-25°C, with wine festivals from August to October. Boats and many inns stop from November to Easter."
  days: "Three or four days."
  access: "Trains join Koblenz, Cochem and Trier; buses, boats and a flat cycle path reach the rest."
  sights:
    - "Burg Eltz: a medieval castle hidden in a wooded valley."
    - "Cochem: a riverside town under a turreted castle."
    - "Bernkastel-Kues: a timbered market square and wine cellars."
    - "Trier: the Porta Nigra and other Roman remains."
    - "Beilstein: a tiny village below a ruin."

- name: Utrecht
  aliases: []
  country: NL
  summary: "A lively university city whose canals have cafés down at water level. It is calmer and somewhat cheaper than Amsterdam, and a good base for trains anywhere in the country."
  when: "April to September, at 14-23°C. Winter is grey and damp."
  days: "One or two days."
  access: "Trains take about half an hour from Amsterdam or Schiphol; walk or cycle."
  sights:
    - "Dom Tower: 465 steps up the country's tallest church tower."
    - "Oudegracht: the old canal and its wharf cellars."
    - "Rietveld Schröder House: a De Stijl home, booked ahead."
    - "Railway Museum: old trains and rides for children."
    - "De Haar Castle: a rebuilt moated castle outside town."

- name: Aarhus
  aliases: [Århus]
  country: DK
  summary: "Denmark's second city, young and compact, with strong museums and restaurants and woods and beaches close by. It is a little cheaper than Copenhagen, and much quieter."
  when: "May to September, at 15-21°C; its festival week begins in late August. Winter is dark and windy."
  days: "Two days."
  access: "Trains take about three hours from Copenhagen; walk, cycle or use the buses."
  sights:
    - "ARoS: an art museum crowned by a rainbow walkway."
    - "Den Gamle By: an open-air town of rebuilt houses."
    - "Moesgaard Museum: prehistory, Vikings and a bog body."
    - "Latin Quarter: cobbled lanes by the cathedral."
    - "Aarhus Ø: harbour baths among new architecture."

- name: Gotland
  aliases: []
  country: SE
  summary: "Sweden's sunny Baltic island, with a walled Hanseatic town, sea stacks and country churches. It suits families and cyclists, and is dear in July."
  when: "June to August, at 18-22°C; Medieval Week fills Visby in early August. Outside Visby most places shut from September to May."
  days: "Three to five days."
  access: "Ferries take a little over three hours from Nynäshamn, south of Stockholm, or you can fly; use a car or bicycle."
  sights:
    - "Visby: 3.4 km of walls around church ruins and rose-covered cottages."
    - "Fårö: limestone stacks on Ingmar Bergman's island."
    - "Gotland Museum: picture stones and Viking silver."
    - "Tofta: a long sandy beach."
    - "Stora Karlsö: a seabird island, by summer boat."

- name: Swedish Lapland
  aliases: []
  country: SE
  summary: "Sweden's far north of forest, fells and Sámi reindeer country. It suits aurora hunters and long-distance hikers, and is wilder and less geared to Santa trips than Finnish Lapland; tours are dear."
  when: "December to March for snow and northern lights, at -5 to -25°C; the lights begin in September. Hike from July to mid-September, with mosquitoes in July; May and November fall between seasons."
  days: "Four or five nights, for a fair chance of the lights."
  access: "Fly to Kiruna or Luleå, or take the night train from Stockholm."
  sights:
    - "Abisko: a national park whose skies are often clear for the northern lights."
    - "Icehotel: rooms carved anew each winter at Jukkasjärvi."
    - "Kungsleden: a hut-to-hut trail south from Abisko."
    - "Kebnekaise: Sweden's highest mountain."
    - "Jokkmokk: a Sámi museum, and a winter market in early February."

- name: Trondheim
  aliases: []
  country: "NO"
  summary: "Norway's medieval capital, now a relaxed student city with very good restaurants. It is as dear as the rest of the country, and has gentler scenery than Bergen."
  when: "May to early September, at 14-19°C, with light nights; the St Olav festival is in late July. Winter is dark and slushy."
  days: "One or two days."
  access: "Fly, or take the train from Oslo in about seven hours; the centre is walkable."
  sights:
    - "Nidaros Cathedral: a Gothic shrine over St Olav's grave."
    - "Bakklandet: wooden houses and cafés by the Old Town Bridge."
    - "Kristiansten: a white fort above the town."
    - "Munkholmen: an islet for summer bathing."
    - "Rockheim: the national museum of pop music."

- name: Ålesund
  aliases: [Aalesund]
  country: "NO"
  summary: "An art nouveau port spread over islands, and the gateway to the Geirangerfjord. It is dear, and smaller and quieter than Bergen except when cruise ships call."
  when: "Late May to August, at 13-18°C, when fjord boats run and mountain roads are open. Autumn and winter are very wet."
  days: "One day for the town, and two or three more for the fjords."
  access: "Fly from Oslo or Bergen, or come by the coastal ship; a car is best for the fjords."
  sights:
    - "Aksla: 418 steps to the view over the islands."
    - "Jugendstilsenteret: how the town was rebuilt after the 1904 fire."
    - "Geirangerfjord: cliffs and waterfalls, a day's trip by boat."
    - "Hjørundfjord: a quieter fjord among sharp peaks."
    - "Runde: puffin cliffs from April to early August."

- name: Westfjords
  aliases: [Vestfirðir]
  country: IS
  summary: "Iceland's remote north-west of deep fjords, bird cliffs and hot pools, off the Ring Road. It suits second visits and those who like solitude; it is dear, and the driving is slow and partly on gravel."
  when: "June to August, at 10-14°C, with puffins until mid-August. From October to May snow can close roads, and much is shut."
  days: "Four or five days."
  access: "Ísafjörður is about six hours' drive from Reykjavík; you need a car."
  sights:
    - "Dynjandi: a waterfall that fans out over 100 m of steps."
    - "Látrabjarg: cliffs with puffins at arm's length."
    - "Rauðasandur: a long red-gold beach."
    - "Hornstrandir: a roadless reserve of Arctic foxes, by summer boat."
    - "Ísafjörður: the main town, with old timber houses."
