- name: Botswana
  aliases: []
  country: BW
  summary: "Uncrowded safaris in wetland and desert, with more elephants than any other country. It is safe and among Africa's dearest, unless you camp on a mobile or self-drive trip."
  when: "May to October is dry and best for game, with cold nights in June and July and near 40°C in October. December to March is wet, green and cheaper."
  days: "Seven to ten days."
  access: "Fly to Maun or Kasane through Johannesburg, then use light aircraft or a 4x4."
  sights:
    - "Okavango Delta: dugout trips through channels fullest from June to August"
    - "Chobe National Park: river cruises among elephant herds"
    - "Moremi Game Reserve: leopards and wild dogs"
    - "Makgadikgadi Pans: salt flats, meerkats and migrating zebra"
    - "Central Kalahari: remote desert camping, best after rain"

- name: Okavango Delta
  aliases: [Okavango]
  country: BW
  summary: "An inland delta where game is watched from canoes, boats and on foot as well as from vehicles. It is far less crowded than the Serengeti and much dearer, with small fly-in camps."
  when: "June to October, when the flood arrives in the dry season; July mornings are near 5°C and October days near 40°C. January to March is wet and cheaper."
  days: "Four to six nights, split between a water camp and a land camp."
  access: "Light aircraft fly from Maun, with tight limits on luggage."
  sights:
    - "Mokoro trips: poled canoes among reeds and lilies"
    - "Moremi Game Reserve: the part open to self-drivers"
    - "Chief's Island: dense concentrations of predators"
    - "Khwai: community land with night drives"
    - "The Panhandle: birdwatching and fishing on deep channels"

- name: Uganda
  aliases: []
  country: UG
  summary: "Green, friendly and the best all-round country for primates, with savannah parks as well. Gorilla permits cost about half of Rwanda's but drives are longer; same-sex relations are severely punished, and governments warn against some western border areas."
  when: "June to August and December to February are drier, at about 26°C. April, May, October and November are muddy."
  days: "Ten days to two weeks, or four days for gorillas alone."
  access: "Fly to Entebbe and hire a driver-guide; Bwindi is nearer to Kigali."
  sights:
    - "Bwindi: mountain gorilla treks in steep forest"
    - "Kibale: chimpanzee tracking"
    - "Murchison Falls: the Nile forced through a narrow cleft"
    - "Queen Elizabeth National Park: hippo cruises and tree-climbing lions"
    - "Jinja: rafting near the source of the Nile"

- name: Zambia
  aliases: []
  country: ZM
  summary: "The home of the walking safari, with small camps and excellent guides. It suits a second safari: wilder than Kruger, and usually a little cheaper than Botswana."
  when: "June to October, with the best game and near 40°C at the end. Many camps close in the rains from December to March."
  days: "Seven to twelve days."
  access: "Fly to Lusaka or Livingstone, then by small plane to the parks."
  sights:
    - "South Luangwa: walking safaris and leopards"
    - "Lower Zambezi: canoeing past elephants"
    - "Livingstone: the Zambian side of Victoria Falls"
    - "Kafue: a huge, little-visited park"
    - "Kasanka: millions of fruit bats in November"

- name: Madagascar
  aliases: []
  country: MG
  summary: "Lemurs, chameleons and baobabs found nowhere else, for patient nature lovers. Daily costs are low, but roads are very bad and flights dear and unreliable; check advice on unrest and banditry."
  when: "April to November, with whales from July to September and baby lemurs in October. January to March brings cyclones and impassable roads."
  days: "Two to three weeks for one or two regions."
  access: "Fly to Antananarivo or Nosy Be and hire a 4x4 with a driver; do not drive at night."
  sights:
    - "Andasibe: rainforest with singing indri"
    - "Avenue of the Baobabs: giant trees near Morondava"
    - "Tsingy de Bemaraha: limestone needles crossed by ladders and bridges"
    - "Isalo: sandstone canyons and natural pools"
    - "Nosy Be: beaches, reefs and island trips"

- name: Ethiopia
  aliases: []
  country: ET
  summary: "Ancient Christian sites, high mountains and a cuisine of its own, at modest prices. Governments advise against travel to large areas, including much of Amhara, Tigray and Afar where the main sights lie."
  when: "October to February is dry, at 20-25°C in the highlands, with the Timkat festival in January. June to September is wet."
  days: "About two weeks."
  access: "Fly to Addis Ababa and use domestic flights rather than long roads."
  sights:
    - "Lalibela: eleven churches cut from the rock"
    - "Simien Mountains: escarpment treks among gelada monkeys"
    - "Gondar: seventeenth-century royal castles"
    - "Danakil Depression: salt flats and sulphur springs"
    - "Harar: a walled Muslim trading city"

- name: Malawi
  aliases: []
  country: MW
  summary: "A small, welcoming country along a lake clear enough for snorkelling, with restocked game parks. It is cheaper and gentler than its neighbours, with less game; the lake carries bilharzia."
  when: "May to October is dry, at 22-30°C. December to March is wet and humid."
  days: "Ten days to two weeks."
  access: "Fly to Lilongwe or Blantyre and hire a car or driver; fuel can be scarce."
  sights:
    - "Cape Maclear: kayaking and snorkelling among cichlids"
    - "Liwonde National Park: boat safaris on the Shire"
    - "Mount Mulanje: hut-to-hut walks on a granite massif"
    - "Majete: a restored Big Five reserve"
    - "Likoma Island: beaches and a huge mission cathedral"

- name: Mozambique
  aliases: []
  country: MZ
  summary: "A long Indian Ocean coast of dhows, dunes and big marine life, often added to a Kruger safari. It is emptier and harder than Zanzibar; governments advise against travel to Cabo Delgado and nearby parts of the north."
  when: "May to November is dry, at 25-29°C, with humpbacks from July to October. January to March brings cyclones."
  days: "Five days for one beach, or two weeks for the southern coast."
  access: "Fly from Johannesburg to Maputo, Inhambane or Vilankulo."
  sights:
    - "Bazaruto Archipelago: dunes, reefs and dugongs"
    - "Tofo: diving with mantas and whale sharks"
    - "Ilha de Moçambique: the coral-stone colonial capital"
    - "Gorongosa: a national park restored after war"
    - "Maputo: markets, prawns and a grand railway station"

- name: Cape Verde
  aliases: [Cabo Verde]
  country: CV
  summary: "Atlantic islands with winter sun: flat resort islands in the east and mountainous, musical ones in the west. It is warmer than the Canaries and less developed, with moderate prices and often rough seas."
  when: "November to June is dry, at 24-27°C, and windiest from December to March. August to October is humid, with nesting turtles."
  days: "A week for a beach, or two for island-hopping."
  access: "About six hours by air from northern Europe; leave spare days for flights and ferries between islands."
  sights:
    - "Sal: Santa Maria's beach and kitesurfing"
    - "Boa Vista: dunes and long empty sands"
    - "Santo Antão: walks through terraced ravines"
    - "Mindelo: live music and carnival"
    - "Fogo: a village and vineyards inside a volcanic caldera"

- name: Senegal
  aliases: []
  country: SN
  summary: "An approachable first West African country, with music, surf and colonial river towns. Prices are moderate and French is very useful; check advice for the Casamance and the Mali border."
  when: "November to April is dry, at about 25°C in Dakar and far hotter inland. July to October is wet and humid."
  days: "Ten days."
  access: "Fly to Dakar, then use shared taxis or a driver."
  sights:
    - "Gorée: an island memorial to the slave trade"
    - "Dakar: markets, music clubs and surf"
    - "Saint-Louis: the faded colonial capital"
    - "Sine-Saloum: mangrove creeks by pirogue"
    - "Djoudj: pelicans and wintering birds"

- name: Gambia
  aliases: [The Gambia]
  country: GM
  summary: "A narrow, English-speaking river country with cheap winter sun and superb birdwatching. Hotels are simpler than Cape Verde's, beach touts are persistent and malaria tablets are needed."
  when: "November to April is dry, at about 31°C. July to September is very wet."
  days: "A week, with three more days to go upriver."
  access: "Fly to Banjul, about six hours from Britain, and use taxis and guided trips."
  sights:
    - "Kololi and Kotu: the resort beaches and a birding creek"
    - "Kunta Kinteh Island: a ruined slaving fort"
    - "River Gambia National Park: island chimpanzees seen by boat"
    - "Tanji: fishing boats landing the afternoon catch"
    - "Wassu: ancient stone circles"

- name: Algeria
  aliases: []
  country: DZ
  summary: "Great Roman ruins and Saharan scenery with almost none of Morocco's crowds or hard selling. It is cheap once there, but visas take effort and governments advise against travel near most land borders."
  when: "March to May and October for the north, at 20-26°C; November to February for the desert. Summer inland passes 40°C."
  days: "Ten days, and another week for the Sahara."
  access: "Fly to Algiers, then use domestic flights and trains; the south needs an agency."
  sights:
    - "Algiers: the Ottoman Casbah above French boulevards"
    - "Timgad and Djémila: remarkably complete Roman towns"
    - "Constantine: bridges over a deep gorge"
    - "M'zab Valley: five fortified oasis towns"
    - "Tassili n'Ajjer: rock art and sandstone spires near Djanet"

- name: Lesotho
  aliases: []
  country: LS
  summary: "A highland kingdom inside South Africa, for pony trekking, walking and mountain driving. It is cheap and rural, with simple lodges."
  when: "October to April is warm, with afternoon storms; March and April are the most settled. June to August brings frost and snow."
  days: "Three to five days."
  access: "Drive from South Africa with the hire firm's letter of permission; Sani Pass needs a 4x4."
  sights:
    - "Sani Pass: hairpins to a pub at about 2,870 m"
    - "Maletsunyane Falls: a 192 m drop near Semonkong"
    - "Malealea: pony treks between villages"
    - "Thaba Bosiu: the founding king's mountain stronghold"
    - "Katse Dam: a high arch dam and alpine garden"

- name: Eswatini
  aliases: [Swaziland]
  country: SZ
  summary: "A small kingdom of green hills, crafts and close rhino sightings. It is good value and fits neatly between Kruger and KwaZulu-Natal."
  when: "May to September is dry, at 20-26°C, with the Reed Dance in late August or early September. Summer is hot and stormy."
  days: "Two to four days."
  access: "Drive about four hours from Johannesburg; main roads are good."
  sights:
    - "Hlane Royal National Park: lions and white rhino"
    - "Mkhaya: guided rhino tracking"
    - "Mlilwane: walking and cycling among zebra"
    - "Malolotja: highland trails and zip lines"
    - "Ezulwini Valley: craft markets and a cultural village"

- name: Réunion
  aliases: [Reunion Island, La Réunion]
  country: RE
  summary: "A French volcanic island for walkers rather than beach lovers, the rugged counterpart to Mauritius. Prices and roads are European; sharks mean swimming only in lagoons and protected areas."
  when: "May to November is dry, at about 25°C on the coast. January to March is cyclone season."
  days: "Seven to ten days."
  access: "Fly from Paris or Mauritius and hire a car."
  sights:
    - "Piton de la Fournaise: a walk on an active volcano"
    - "Mafate: a roadless cirque with hamlet guesthouses"
    - "Cilaos: a mountain spa town below Piton des Neiges"
    - "Salazie: waterfalls and Creole houses"
    - "L'Ermitage: a sheltered coral lagoon"

- name: São Tomé and Príncipe
  aliases: [São Tomé]
  country: ST
  summary: "Two equatorial islands of rainforest, old cocoa estates and empty beaches. They are peaceful and very little visited; São Tomé is moderately priced and Príncipe expensive."
  when: "June to September is dry and cloudy, at about 28°C. Turtles nest from November to March, in the wetter months."
  days: "Seven to ten days."
  access: "Fly from Lisbon, hire a 4x4 and take a short flight to Príncipe."
  sights:
    - "Pico Cão Grande: a volcanic needle above the forest"
    - "The roças: plantation estates, some now inns"
    - "Praia Banana: Príncipe's best-known cove"
    - "Ilhéu das Rolas: an islet on the equator"
    - "Obô Natural Park: guided walks for endemic birds"

- name: Kilimanjaro
  aliases: [Mount Kilimanjaro, Mt Kilimanjaro]
  country: TZ
  summary: "Africa's highest mountain, 5,895 m, is a walk rather than a climb, but altitude sickness is a serious risk. Guides are compulsory, and a sound trip costs a few thousand US dollars with fees and tips."
  when: "January to early March and June to October; summit night is often -10°C or colder. April, May and November are wet."
  days: "Seven or eight days on the mountain give much better odds than five."
  access: "Fly to Kilimanjaro airport and start from Moshi or Arusha with a licensed operator."
  sights:
    - "Lemosho route: a scenic approach with good acclimatisation"
    - "Machame route: the popular camping route"
    - "Marangu route: the only one with huts"
    - "Barranco Wall: an easy but airy scramble"
    - "Uhuru Peak: the summit, usually reached at dawn"

- name: Etosha National Park
  aliases: [Etosha]
  country: NA
  summary: "A great salt pan ringed by waterholes where the animals come to you. It is one of the cheapest and easiest self-drive safaris, with many rhino but no buffalo or hippo."
  when: "June to October is dry and best, with cold nights in July and over 35°C in October. Game scatters in the January to March rains."
  days: "Three or four nights."
  access: "Four to five hours from Windhoek on tar; gates close at sunset."
  sights:
    - "Okaukuejo: a floodlit waterhole visited by black rhino"
    - "Etosha Pan: a white expanse about 120 km long"
    - "Halali: a central camp with a hillside waterhole"
    - "Namutoni: a German fort in giraffe country"
    - "Nebrownii: a waterhole known for dust-whitened elephants"

- name: Sossusvlei
  aliases: []
  country: NA
  summary: "Towering red dunes and white clay pans in the Namib, the scenic high point of Namibia. Lodges are dear and campsites cheap; sleeping inside the gate gives an earlier start."
  when: "April to September, at about 25°C with cold nights. November to February often passes 35°C."
  days: "Two nights."
  access: "About five hours from Windhoek or Swakopmund, largely on gravel; the last few kilometres need a 4x4 or the shuttle."
  sights:
    - "Deadvlei: black dead trees on white clay"
    - "Dune 45: the usual sunrise climb"
    - "Big Daddy: a dune over 300 m high"
    - "Sesriem Canyon: a short walk in a narrow gorge"
    - "NamibRand: a private reserve with very dark skies"

- name: Drakensberg
  aliases: [Drakensberg Mountains, uKhahlamba]
  country: ZA
  summary: "South Africa's highest range, a basalt wall with fine walking and San rock art. Family resorts and park chalets are good value, and it is free of malaria."
  when: "March to May is green and settled, at about 22°C. Summer has afternoon lightning, and winter clear days and snow on top."
  days: "Three or four days."
  access: "Drive three hours from Durban or four to five from Johannesburg."
  sights:
    - "The Amphitheatre: a five-kilometre cliff in Royal Natal park"
    - "Tugela Falls: a day's walk to the lip of a huge drop"
    - "Cathedral Peak: ridge and gorge walks"
    - "Giant's Castle: eland and bearded vultures"
    - "Sani Pass: a 4x4 climb into Lesotho"

- name: Merzouga
  aliases: [Erg Chebbi, Moroccan Sahara]
  country: MA
  summary: "A village beside Morocco's classic Saharan dunes, with camel rides and tented camps at every price. The dunes are much bigger than Zagora's and the drive much longer."
  when: "March to April and October to November, at 23-30°C. Winter nights near freezing, and June to August passes 40°C."
  days: "Three days as a one-way trip between Marrakech and Fes, or four in comfort."
  access: "Nine to ten hours' drive from Marrakech and seven to eight from Fes."
  sights:
    - "The dunes: sunset by camel and a night in camp"
    - "Khamlia: a village of Gnawa musicians"
    - "Rissani: a market town with a donkey park"
    - "Todra Gorge: sheer walls on the road from Marrakech"
    - "Aït Benhaddou: an earthen fortified village on the same road"
