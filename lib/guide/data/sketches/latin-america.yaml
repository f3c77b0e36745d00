- name: Nicaragua
  aliases: []
  country: NI
  summary: "Volcanoes, colonial towns and surf for far less than Costa Rica, with simpler lodging. Governments urge caution or advise reconsidering travel because of authoritarian rule and arbitrary detention; avoid politics and leave drones at home."
  when: "December to April is dry, at 30-35°C. September and October are wettest."
  days: "Ten days to two weeks."
  access: "Fly to Managua or cross from Costa Rica, then use buses and shuttles."
  sights:
    - "Granada: painted streets and lake islets"
    - "Ometepe: an island of two volcanoes"
    - "León: a cathedral roof walk and boarding down Cerro Negro"
    - "San Juan del Sur: a base for surf beaches"
    - "Corn Islands: Caribbean reefs"

- name: El Salvador
  aliases: []
  country: SV
  summary: "A compact country of surf breaks, volcanoes and coffee towns, cheap and quick to cross. Gang crime has fallen sharply under emergency powers that also allow arbitrary arrest."
  when: "November to April is dry, at about 32°C on the coast. May to October is wet, with the biggest surf."
  days: "Five to seven days."
  access: "Fly to San Salvador; most sights are within two hours by car."
  sights:
    - "El Tunco and El Zonte: black-sand surf villages"
    - "Santa Ana volcano: a walk to a turquoise crater lake"
    - "Ruta de las Flores: coffee towns and weekend food markets"
    - "Suchitoto: a cobbled town above a lake"
    - "Joya de Cerén: a Maya village buried by ash"

- name: Honduras
  aliases: []
  country: HN
  summary: "Cheap Caribbean diving and one great Maya city. Governments warn of violent crime on the mainland and advise against some areas; the Bay Islands and Copán are calmer."
  when: "February to June is driest on the islands, at about 30°C. October to January is wet there."
  days: "Seven to ten days."
  access: "Fly direct to Roatán, or to San Pedro Sula and travel by daytime shuttle."
  sights:
    - "Roatán: West Bay's beach and reef"
    - "Utila: low-cost diving courses"
    - "Copán: finely carved Maya stelae"
    - "Pico Bonito: rainforest and rafting"
    - "Lake Yojoa: birds, coffee and waterfalls"

- name: Paraguay
  aliases: []
  country: PY
  summary: "A quiet, landlocked country of Jesuit ruins and Guaraní culture, with few tourists or headline sights. It is among the cheapest in South America, and Spanish is needed."
  when: "May to September, at 22-27°C. December to February often nears 40°C."
  days: "Five to seven days."
  access: "Fly to Asunción or cross from Iguazú, then use buses."
  sights:
    - "Trinidad and Jesús: ruined Jesuit missions"
    - "Asunción: the López palace and riverfront"
    - "Itaipú Dam: tours of a vast power station"
    - "Areguá: a lakeside pottery town"
    - "The Chaco: Mennonite towns and dry-forest wildlife"

- name: Venezuela
  aliases: []
  country: VE
  summary: "Table mountains, the world's highest waterfall and Caribbean cays. Many governments advise against travel because of crime, arbitrary detention and political instability, so insurance may be void."
  when: "December to April is dry, at about 30°C. Angel Falls can be reached by river from about June to November."
  days: "About two weeks when travel is possible."
  access: "Flights to Caracas are limited and changeable; the main sights need small planes and an operator."
  sights:
    - "Angel Falls: a 979 m drop in Canaima National Park"
    - "Roraima: a six-day trek up a table mountain"
    - "Los Roques: coral cays and sandbars"
    - "Los Llanos: capybaras and anacondas"
    - "Mérida: an Andean city with a very high cable car"

- name: Guyana
  aliases: []
  country: GY
  summary: "An English-speaking country of intact rainforest and savannah, with lodges run by Indigenous villages. It suits keen naturalists and is costly for the comfort offered; take care in Georgetown."
  when: "February to April and September to November, at about 31°C. Rains flood the interior from May to August."
  days: "Ten days to two weeks."
  access: "Fly to Georgetown, then use small planes, boats and 4x4s booked through an operator."
  sights:
    - "Kaieteur Falls: a single drop of 226 m"
    - "Iwokrama: a canopy walkway in jaguar country"
    - "Rupununi: ranches, giant anteaters and otters"
    - "Rewa: a village lodge known for giant arapaima"
    - "Georgetown: a tall wooden cathedral and Stabroek Market"

- name: Suriname
  aliases: [Surinam]
  country: SR
  summary: "A Dutch-speaking rainforest country with Javanese, Indian and Maroon cultures. Its river lodges are cheaper and easier to reach than Guyana's."
  when: "Mid-August to November and February to March are drier, at about 32°C. May to July is wettest."
  days: "Ten days."
  access: "Fly to Paramaribo, then go by minibus and motor canoe."
  sights:
    - "Paramaribo: a wooden colonial centre"
    - "Upper Suriname River: lodges beside Maroon villages"
    - "Commewijne: cycling among old plantations"
    - "Galibi: nesting sea turtles"
    - "Brownsberg: forest waterfalls above a reservoir"

- name: Amazon
  aliases: [Amazon Rainforest, Amazonia, The Amazon]
  country: BR
  summary: "The greatest rainforest, visited from lodges or river boats in Brazil, Peru, Ecuador or Bolivia. Animals are harder to see than in the Pantanal and remoter lodges show more, at higher cost; ask about yellow fever and malaria."
  when: "About 31°C and humid all year. Round Manaus, high water from March to July suits canoeing and low water from September to November suits walking; southern Peru is driest from May to October."
  days: "Three or four nights at a lodge."
  access: "Fly to Manaus, Puerto Maldonado, Iquitos or Coca, where lodges collect guests."
  sights:
    - "Anavilhanas: a maze of islands on the Rio Negro"
    - "Meeting of the Waters: black and brown rivers side by side at Manaus"
    - "Tambopata: macaw clay licks, easily added to Cusco"
    - "Pacaya-Samiria: cruises among pink dolphins from Iquitos"
    - "Yasuní: community lodges in Ecuador"

- name: Pantanal
  aliases: []
  country: BR
  summary: "A vast open wetland with South America's best wildlife watching, and the surest place to see jaguars. Ranch lodges are comfortable, and jaguar trips expensive."
  when: "July to October is dry and best, reaching 35-40°C late in the season. December to March is flooded and full of mosquitoes."
  days: "Four to six days."
  access: "Fly to Cuiabá for the north or Campo Grande for the south, and take a lodge transfer."
  sights:
    - "Porto Jofre: jaguars seen from boats"
    - "Transpantaneira: a dirt road lined with caimans and storks"
    - "Miranda: ranches with giant anteaters"
    - "Night drives: tapirs and ocelots"
    - "Bonito: clear-river snorkelling to the south"

- name: Florianópolis
  aliases: [Floripa]
  country: BR
  summary: "A southern Brazilian island city with some forty beaches, for surfers, families and summer nightlife. It feels safer than Rio; prices and traffic peak in January."
  when: "December to March, at about 29°C, with March the quietest. June to August is about 21°C and too cool for the beach."
  days: "Four to six days."
  access: "Fly just over an hour from São Paulo and use a car or ride apps."
  sights:
    - "Lagoa da Conceição: a lagoon with bars and boat trips"
    - "Joaquina: surf and sandboarding"
    - "Lagoinha do Leste: a wild beach reached on foot"
    - "Campeche Island: clear water and rock carvings"
    - "Ribeirão da Ilha: oysters in an Azorean village"

- name: Lençóis Maranhenses
  aliases: []
  country: BR
  summary: "White dunes filled with rainwater lagoons on Brazil's north-east coast. It is remote but moderately priced, and seen on guided 4x4 trips or treks."
  when: "June to early September, when the lagoons are full, at about 31°C. Most are dry from October to January."
  days: "Three or four days."
  access: "Fly to São Luís and go four hours by road to Barreirinhas or Santo Amaro."
  sights:
    - "Lagoa Bonita: a high dune for sunset"
    - "Lagoa Azul: the easiest swimming circuit"
    - "Santo Amaro: large lagoons close to town"
    - "Atins: a sandy kitesurfing village"
    - "Queimada dos Britos: an oasis on the three-day crossing"

- name: Easter Island
  aliases: [Rapa Nui, Isla de Pascua]
  country: CL
  summary: "A remote Polynesian island with nearly a thousand giant stone figures. Everything is expensive, and the main sites need a park ticket and a local guide."
  when: "October to April, at 22-27°C, with the Tapati festival in early February. May to August is cooler and wetter."
  days: "Four nights."
  access: "Fly about five hours from Santiago, with approved lodging and a return ticket."
  sights:
    - "Rano Raraku: the quarry, with hundreds of unfinished moai"
    - "Ahu Tongariki: fifteen statues at sunrise"
    - "Orongo: the birdman village on a crater rim"
    - "Anakena: moai beside a white beach"
    - "Tahai: sunset a short walk from town"

- name: Ushuaia
  aliases: []
  country: AR
  summary: "A port between mountains and the Beagle Channel, and the start of most Antarctic cruises. It is dear for Argentina, and better for boat trips and penguins than for the great walks found at El Chaltén."
  when: "November to March, at 10-15°C with long days and wind. July to September has skiing."
  days: "Three days."
  access: "Fly three and a half hours from Buenos Aires."
  sights:
    - "Beagle Channel: sea lions and a lighthouse"
    - "Tierra del Fuego National Park: coastal forest walks"
    - "Martillo Island: penguins from October to March"
    - "Laguna Esmeralda: a muddy half-day walk"
    - "Prison museum: the penal colony's cell blocks"

- name: El Chaltén
  aliases: []
  country: AR
  summary: "A walkers' village below Fitz Roy, where the great trails start from the street. It is easier and cheaper than Torres del Paine, as every night can be spent in town."
  when: "November to March, at 12-20°C with fierce wind; April has autumn colour. Much closes from May to September."
  days: "Three or four nights, to allow for cloud."
  access: "Three hours by bus from El Calafate."
  sights:
    - "Laguna de los Tres: a hard eight hours to the foot of Fitz Roy"
    - "Laguna Torre: a gentler day to a glacial lake"
    - "Pliegue Tumbado: a panorama of both massifs"
    - "Mirador de los Cóndores: a short sunrise climb"
    - "Lago del Desierto: a forest lake up a gravel road"

- name: Lake Titicaca
  aliases: [Titicaca]
  country: PE
  summary: "A huge lake at 3,810 m between Peru and Bolivia, with island communities and homestays. It is cheap and a natural stop between Cusco and La Paz; acclimatise first."
  when: "May to October is sunny, at about 16°C with freezing nights. December to March is wet, with Puno's Candelaria festival in February."
  days: "Two or three days."
  access: "Puno is about seven hours by bus from Cusco, and Copacabana four from La Paz."
  sights:
    - "Uros: floating reed islands, now very commercial"
    - "Taquile: an island of knitters and weavers"
    - "Amantaní: nights with local families"
    - "Isla del Sol: Inca ruins on the Bolivian side"
    - "Sillustani: stone burial towers"

- name: Huaraz
  aliases: []
  country: PE
  summary: "The base for the Cordillera Blanca, with Peru's finest high trekking. It is cheaper and less crowded than Cusco, but the town is plain and most walks pass 4,400 m."
  when: "May to September is dry, at about 20°C in town and below freezing in camp. December to March is wet."
  days: "Five to ten days, including two to acclimatise."
  access: "About eight hours from Lima by bus."
  sights:
    - "Laguna 69: a hard day's walk to a blue lake"
    - "Santa Cruz trek: four days among ice peaks"
    - "Huayhuash circuit: eight or more days over high passes"
    - "Laguna Parón: a turquoise lake reached by road"
    - "Chavín de Huántar: a pre-Inca temple with underground galleries"

- name: Lake Atitlán
  aliases: [Atitlán, Lago de Atitlán]
  country: GT
  summary: "A highland lake ringed by volcanoes and Maya villages, each with its own character. It is cheap and suits slow stays and Spanish study; take a guide on the trails."
  when: "November to April is dry, at about 24°C. May to October has afternoon rain."
  days: "Three to five days."
  access: "About three hours by shuttle from Antigua to Panajachel; boats link the villages and are smoothest in the morning."
  sights:
    - "San Juan: weaving cooperatives and murals"
    - "Indian Nose: a sunrise climb"
    - "San Marcos: yoga and a swimming reserve"
    - "Santiago Atitlán: Tz'utujil traditions and the shrine of Maximón"
    - "Chichicastenango: a Thursday and Sunday market 90 minutes away"

- name: Bocas del Toro
  aliases: []
  country: PA
  summary: "Caribbean islands of stilt houses, surf and jungle, with a backpacker party town and quiet lodges. Prices are moderate, the best beaches need a boat, and rip currents are strong."
  when: "September, October, February and March are driest, at about 30°C. July, November and December are very wet."
  days: "Four or five days."
  access: "Fly an hour from Panama City, then use water taxis."
  sights:
    - "Cayos Zapatilla: uninhabited white-sand islets"
    - "Starfish Beach: calm shallows"
    - "Red Frog Beach: surf and forest on Bastimentos"
    - "Playa Bluff: a long, wild shore by bicycle"
    - "Cayo Coral: snorkelling and lunch over the water"

- name: Guanacaste
  aliases: []
  country: CR
  summary: "Costa Rica's dry north-west, with its sunniest beaches, big resorts and surf towns. It is easy for families and dear, with less rainforest wildlife than Manuel Antonio."
  when: "December to April is almost rainless, at 32-35°C. September and October are very wet."
  days: "Four to seven days."
  access: "Fly to Liberia; most beaches are 30 minutes to two and a half hours by car."
  sights:
    - "Tamarindo: surf lessons and nightlife"
    - "Playa Conchal: a beach of crushed shells"
    - "Rincón de la Vieja: mud pots and waterfalls"
    - "Nosara: yoga and steady surf"
    - "Sámara: a calm bay for children"

- name: Cozumel
  aliases: []
  country: MX
  summary: "A flat island with Mexico's best reef diving, calm once the cruise passengers leave. It is better value than Tulum, and its west coast largely escapes the seaweed."
  when: "December to April, at about 28°C. Hurricane risk peaks from August to October."
  days: "Three to five days."
  access: "Fly direct or take the 40-minute ferry from Playa del Carmen."
  sights:
    - "Palancar Reef: drift dives among coral towers"
    - "El Cielo: starfish in clear shallows"
    - "Punta Sur: a lighthouse and crocodile lagoon"
    - "San Gervasio: a Maya shrine to Ixchel"
    - "East coast: a road past wild beaches"

- name: San Miguel de Allende
  aliases: []
  country: MX
  summary: "A beautifully kept colonial hill town of galleries and roof terraces, with many North American residents. It is easy and romantic, and dearer and less local in feel than Oaxaca."
  when: "October to April is dry, at 22-29°C with cool nights. May is hottest, and June to September has afternoon rain."
  days: "Three days."
  access: "About 90 minutes from Querétaro or León airport, or four hours by bus from Mexico City."
  sights:
    - "La Parroquia: the pink neo-Gothic church"
    - "Fábrica La Aurora: studios in an old mill"
    - "Atotonilco: a sanctuary covered in murals"
    - "El Charco del Ingenio: a cactus garden above a gorge"
    - "Guanajuato: a colourful mining city 90 minutes away"

- name: Antarctica
  aliases: [Antarctic]
  country: AQ
  summary: "Ice, penguins and whales, seen from expedition ships. It costs from several thousand US dollars to several times that; ships with over 500 passengers cannot land, and those under 200 give the most time ashore."
  when: "November to March, at about 0°C. November has clean snow, January penguin chicks, and February and March the most whales."
  days: "Ten to twelve days, or about three weeks with South Georgia."
  access: "Sail two days from Ushuaia across the often rough Drake Passage, or fly from Punta Arenas to join a ship."
  sights:
    - "Lemaire Channel: a narrow passage between cliffs"
    - "Paradise Harbour: small-boat trips below glaciers"
    - "Deception Island: a flooded volcano with whaling ruins"
    - "Port Lockroy: a museum and post office among gentoo penguins"
    - "South Georgia: vast king penguin colonies on longer voyages"
