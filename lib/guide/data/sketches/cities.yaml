- name: Asunción
  aliases: []
  country: PY
  summary: "Paraguay's hot, low-key river capital, with a faded centre and good restaurants in the newer districts. It is very cheap and has few sights or tourists; keep out of the riverside Chacarita quarter unless guided."
  when: "May to September, at 23-28°C, with the odd cold snap. December to February is humid and often above 35°C."
  days: "Two days, and one more for Areguá."
  access: "Fly by way of São Paulo, Buenos Aires or Lima; ride-hailing is cheap."
  sights:
    - "Palacio de los López: the presidential palace, lit at night above the Costanera."
    - "Panteón de los Héroes: a domed national shrine."
    - "Casa de la Independencia: the house where the 1811 revolt was planned."
    - "Museo del Barro: indigenous, folk and modern art."
    - "Mercado 4: a huge, tangled market for chipa and tereré herbs."
    - "Areguá: a lakeside pottery town, about an hour away."

- name: Baku
  aliases: []
  country: AZ
  summary: "An oil capital on the Caspian, with a walled old town, boom-era mansions and showy new towers. It is more polished and a little dearer than Tbilisi."
  when: "April to June, September and October, at 17-28°C. July and August pass 32°C, and winter is raw and windy."
  days: "Two days in town, and one or two for the outings."
  access: "Arrive by air; use the metro and ride-hailing, and a driver for Gobustan."
  sights:
    - "Old City: the Maiden Tower and the Shirvanshahs' Palace."
    - "Heydar Aliyev Centre: Zaha Hadid's flowing white building."
    - "Gobustan: rock carvings and mud volcanoes, an hour south."
    - "Ateshgah and Yanar Dag: a fire temple and a burning hillside, in half a day."
    - "Baku Boulevard: a long seafront walk with the Carpet Museum."

- name: Almaty
  aliases: []
  country: KZ
  summary: "Kazakhstan's leafy former capital, right under snowy mountains, with good cafés. It is inexpensive, and an easy start in Central Asia."
  when: "May, June, September and early October, at 20-28°C. December to March is for skiing, with smog in town."
  days: "Two days in town, and two or three for the lakes and canyon."
  access: "It has the region's busiest airport; use ride-hailing in town and a tour or driver beyond."
  sights:
    - "Medeu and Shymbulak: a high ice rink, and cable cars to 3,200 m."
    - "Ascension Cathedral: painted timber in Panfilov Park."
    - "Green Bazaar: dried fruit, horse sausage and Korean salads."
    - "Charyn Canyon: red rock towers, three hours east."
    - "Kolsai and Kaindy lakes: spruce-lined water, best with a night's stay."

- name: Addis Ababa
  aliases: [Addis]
  country: ET
  summary: "Ethiopia's sprawling capital at 2,400 m, known for coffee, music and museums. It is cheap, and pickpockets are common; governments advise against travel to several regions beyond it."
  when: "October to February is dry, at 21-24°C with cold nights. July and August are very wet."
  days: "Two days."
  access: "It is a main African air hub; use ride-hailing apps in town."
  sights:
    - "National Museum: the fossil Lucy."
    - "Ethnological Museum: Ethiopia's peoples, in Haile Selassie's old palace."
    - "Holy Trinity Cathedral: the emperor's tomb."
    - "Merkato: a vast market, best with a guide."
    - "Entoto: wooded hills and an old church above the city."

- name: Kuching
  aliases: []
  country: MY
  summary: "Sarawak's relaxed riverside capital, with fine food and rainforest an hour away. It is cheap, and has more old town than Kota Kinabalu but poorer beaches."
  when: "April to September is driest, at about 32°C. November to February is very wet, and seas can stop the boats to Bako."
  days: "Three or four days."
  access: "Fly from Kuala Lumpur or Singapore; ride-hailing is cheap."
  sights:
    - "Bako National Park: proboscis monkeys and coastal trails."
    - "Semenggoh: half-wild orangutans at feeding times."
    - "Borneo Cultures Museum: five floors on the island's peoples."
    - "Waterfront and Carpenter Street: shophouses, temples and Sarawak laksa."
    - "Sarawak Cultural Village: longhouses below Mount Santubong."

- name: Koh Yao Noi
  aliases: [Ko Yao Noi]
  country: TH
  summary: "A quiet island of Muslim fishing villages and rice fields in Phang Nga Bay. It suits couples and those who want calm; the beaches are shallow at low tide, and there is little nightlife."
  when: "December to March is dry, at about 32°C. May to October is wet, above all September and October."
  days: "Three or four days."
  access: "Boats take 30 to 60 minutes from Phuket or Krabi; get about by bicycle, scooter or shared taxi."
  sights:
    - "Hong islands: lagoons among limestone towers, by longtail boat."
    - "Pasai Beach: sunrise over the bay."
    - "Ring road: an easy ride past paddies and rubber trees."
    - "Koh Yao Yai: longer beaches, ten minutes by boat."

- name: Nagano
  aliases: []
  country: JP
  summary: "A temple city and its mountain prefecture, with hot-spring villages and large ski resorts. It is quicker to reach from Tokyo than Hokkaido and has steeper slopes and more to see, with less certain powder."
  when: "January and February for skiing and the monkeys in snow; May to October for hiking, with autumn colour in October. The city passes 30°C in August."
  days: "Two or three days, or a week to ski."
  access: "The bullet train takes about 90 minutes from Tokyo, and buses go on to the resorts."
  sights:
    - "Zenko-ji: a great pilgrimage temple with a pitch-dark passage."
    - "Jigokudani: wild monkeys bathe in a hot spring."
    - "Hakuba: a valley of ski resorts under high peaks."
    - "Nozawa Onsen: a ski village with public bathhouses."
    - "Togakushi: shrines up an avenue of old cedars."

- name: Darwin
  aliases: []
  country: AU
  summary: "A small tropical city that is the base for the Top End's parks. It is dear in the dry season, and crocodiles and stingers rule out swimming in the sea."
  when: "May to September is dry, at 31-33°C. October and November are stifling, and December to March brings monsoon floods that close park roads."
  days: "Two days in town, one for Litchfield and three for Kakadu."
  access: "Fly in and hire a car; Litchfield's main falls are on sealed roads."
  sights:
    - "Litchfield National Park: waterfalls and swimming holes, 90 minutes away."
    - "Mindil Beach market: food stalls at sunset, in the dry season."
    - "Museum and Art Gallery: Aboriginal art and the story of Cyclone Tracy."
    - "Adelaide River: boat trips to saltwater crocodiles."
    - "Waterfront: a netted lagoon and wave pool."

- name: Punta Arenas
  aliases: []
  country: CL
  summary: "A windy port on the Strait of Magellan, with wool barons' mansions and penguin trips. Most people pass through for Torres del Paine or Antarctica, and it is cheaper than Puerto Natales."
  when: "November to March, at 12-15°C, when the penguins are on Magdalena and the wind is strongest. Winter is near freezing, with short days."
  days: "One or two days, and one more for the king penguins."
  access: "Fly about three and a half hours from Santiago; buses reach Puerto Natales in three."
  sights:
    - "Magdalena Island: a half-day boat trip to Magellanic penguins."
    - "King Penguin Park: a very long day across the strait in Tierra del Fuego."
    - "Municipal cemetery: grand tombs among clipped cypresses."
    - "Nao Victoria Museum: a full-size copy of Magellan's ship."
    - "Fuerte Bulnes: a rebuilt fort above the strait."

- name: Pittsburgh
  aliases: []
  country: US
  summary: "A hilly former steel city on three rivers, with strong museums and sport. It is friendly, and much cheaper than the east coast's cities."
  when: "May, June, September and October, at 17-27°C. Winter is grey and freezing."
  days: "Two or three days."
  access: "Downtown, the North Shore and the Strip are walkable, and buses reach Oakland; Fallingwater needs a car."
  sights:
    - "Duquesne Incline: an 1877 funicular to the skyline view."
    - "Andy Warhol Museum: seven floors in his home town."
    - "Strip District: food shops and diners, best in the morning."
    - "Carnegie Museums: dinosaurs and art under one roof."
    - "Phipps Conservatory: Victorian glasshouses."
    - "Fallingwater: Frank Lloyd Wright's house over a waterfall, 90 minutes away."

- name: Minneapolis
  aliases: []
  country: US
  summary: "A city of lakes, cycle paths and theatres on the upper Mississippi, twinned with Saint Paul. Prices are moderate."
  when: "Late May to early October, at 20-29°C; the state fair ends on Labor Day. December to February stays well below freezing."
  days: "Two or three days."
  access: "Light rail joins the airport, both downtowns and the Mall of America."
  sights:
    - "Mill City Museum: a ruined flour mill by the Stone Arch Bridge."
    - "Minneapolis Institute of Art: a large, free collection."
    - "Sculpture Garden: the giant spoon and cherry."
    - "Chain of Lakes: paths, beaches and canoes."
    - "Minnehaha Falls: a waterfall in a city park."

- name: Detroit
  aliases: []
  country: US
  summary: "The home of the car industry and Motown, with a revived centre of art deco towers. It is good value and spread out, and some outer districts are still derelict."
  when: "May to October, at 17-28°C. Winter is freezing and grey."
  days: "Two or three days."
  access: "Downtown and Midtown are joined by a tram; the rest needs a car or ride-hailing."
  sights:
    - "Detroit Institute of Arts: Diego Rivera's factory murals."
    - "The Henry Ford: a vast museum of invention, in Dearborn."
    - "Motown Museum: the house where the hits were recorded."
    - "Guardian Building: a tiled art deco lobby."
    - "Eastern Market: produce sheds and murals, best on Saturday."

- name: Baltimore
  aliases: []
  country: US
  summary: "A port city of row houses, crab shacks and odd museums. It is cheaper than Washington; crime varies sharply by district, and visitors keep mostly to the waterfront and Mount Vernon."
  when: "April to June, September and October, at 18-28°C. July and August are humid, and the time for crabs."
  days: "Two days."
  access: "Trains take under an hour from Washington; walk or take a water taxi round the harbour."
  sights:
    - "National Aquarium: sharks and a rooftop rainforest."
    - "Fort McHenry: where the national anthem's flag flew."
    - "Fells Point: cobbled streets of old taverns."
    - "American Visionary Art Museum: work by self-taught artists."
    - "Walters Art Museum: a free collection in Mount Vernon."

- name: St Louis
  aliases: []
  country: US
  summary: "A Mississippi river city of brick districts, blues and baseball. It is cheap and good for families, since many big sights are free; crime varies sharply by district."
  when: "April, May, September and October, at 19-27°C. Summer is humid and above 30°C, and winter freezes."
  days: "Two or three days."
  access: "Light rail joins the airport, Forest Park and downtown; a car helps."
  sights:
    - "Gateway Arch: a tram ride up 192 m of steel."
    - "City Museum: a shoe factory made into a giant climbing frame."
    - "Forest Park: a free zoo and art museum."
    - "Missouri Botanical Garden: a domed glasshouse and a Japanese garden."
    - "Cahokia Mounds: the remains of a great pre-Columbian city."
