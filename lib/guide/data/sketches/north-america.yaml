- name: New England
  aliases: []
  country: US
  summary: "Six compact states of harbour towns, colonial history and wooded hills, ideal for a gentle road trip. Drives are short by American standards, and rooms are dear in summer and autumn."
  when: "Late September to mid-October for the leaves, and June to September for the coast, at 22-28°C. Winter is snowy and April muddy."
  days: "Ten days to two weeks for a loop."
  access: "Fly to Boston and hire a car on leaving the city."
  sights:
    - "Boston: the Freedom Trail and Harvard"
    - "Acadia National Park: Maine's granite coast"
    - "White Mountains: the Kancamagus Highway and Mount Washington"
    - "Vermont: villages and farms along Route 100"
    - "Cape Cod: dunes and whale watching"
    - "Newport: Gilded Age mansions along the Cliff Walk"

- name: Maine
  aliases: []
  country: US
  summary: "A rocky coast of lighthouses and lobster shacks, backed by deep forest. It is wilder than Cape Cod, with much colder water, and the coast is dear in summer."
  when: "Late June to mid-October, at 18-26°C. Many coastal businesses close from November to April."
  days: "Five to seven days."
  access: "Fly to Portland or Bangor, or drive two hours from Boston."
  sights:
    - "Acadia National Park: sea cliffs and carriage roads"
    - "Portland: restaurants and Portland Head Light"
    - "Camden: schooners below wooded hills"
    - "Ogunquit: a sandy beach and shore path"
    - "Baxter State Park: moose and the climb up Katahdin"

- name: Vermont
  aliases: []
  country: US
  summary: "A rural state of white-steepled villages, dairy farms and ski hills, suited to slow drives and country inns. Prices peak on autumn and ski weekends."
  when: "Late September to mid-October for foliage, June to August at about 26°C, and January to March for skiing. April and November are drab."
  days: "Four or five days."
  access: "Fly to Burlington or drive three hours from Boston."
  sights:
    - "Stowe: skiing and the road through Smugglers' Notch"
    - "Woodstock: a handsome green and covered bridges"
    - "Burlington: a college town on Lake Champlain"
    - "Route 100: the drive along the Green Mountains"
    - "Shelburne Museum: folk art and a landlocked steamboat"

- name: Acadia National Park
  aliases: [Acadia]
  country: US
  summary: "Pink granite hills meeting the Atlantic, with short, rewarding walks and the town of Bar Harbor next door. It is compact and good for families, but crowded and dear in season."
  when: "June to mid-October, at 15-26°C, with the best leaves in October. Most of the loop road closes from December to mid-April."
  days: "Three days."
  access: "Drive five hours from Boston or one from Bangor; free shuttles run in season."
  sights:
    - "Cadillac Mountain: sunrise, with a vehicle reservation in season"
    - "Ocean Path: Sand Beach to Otter Cliff"
    - "Jordan Pond: a lakeside walk and popovers"
    - "Carriage roads: 45 miles of car-free cycling"
    - "Beehive Trail: an exposed climb on iron rungs"

- name: Cape Cod
  aliases: []
  country: US
  summary: "A sandy Massachusetts peninsula of beaches, cycle paths and shingled towns, made for family summers. It is dear in July and August, with heavy weekend traffic."
  when: "Mid-June to September, at 22-27°C; September is quieter and the sea still mild. Much closes in winter."
  days: "Three to five days."
  access: "Drive 90 minutes from Boston to the near end, or take the seasonal ferry to Provincetown."
  sights:
    - "National Seashore: forty miles of Atlantic beach"
    - "Provincetown: galleries, gay nightlife and whale watching"
    - "Chatham: a lighthouse and seals at the fish pier"
    - "Cape Cod Rail Trail: flat cycling past ponds"
    - "Martha's Vineyard and Nantucket: islands reached by ferry"

- name: Great Smoky Mountains
  aliases: [Smoky Mountains, Smokies, Great Smoky Mountains National Park]
  country: US
  summary: "America's most visited national park, with forested ridges, waterfalls and black bears. Cabins are good value for families, but traffic is heavy and the Tennessee gateway towns are brash."
  when: "April to June for flowers and October for leaves, at 20-28°C in the valleys. Ice closes high roads in winter."
  days: "Three or four days."
  access: "Drive an hour from Knoxville; entry is free, but parking needs a paid tag."
  sights:
    - "Cades Cove: a loop past cabins and meadows"
    - "Kuwohi: the highest summit, formerly Clingmans Dome"
    - "Newfound Gap Road: the drive across the range"
    - "Alum Cave Trail: the classic way up Mount LeConte"
    - "Cataloochee: elk at dawn and dusk"

- name: Asheville
  aliases: []
  country: US
  summary: "An arty North Carolina mountain city of breweries, music and good restaurants. It suits couples who want walks by day and a town by night, at moderate to high prices."
  when: "April to June and September to October, at 20-28°C. October is the dearest month, and ice closes mountain roads in winter."
  days: "Three days."
  access: "Fly in or drive two hours from Charlotte; check the parkway for closures."
  sights:
    - "Biltmore Estate: America's largest house"
    - "Blue Ridge Parkway: overlooks and ridge walks"
    - "South Slope: breweries within a few blocks"
    - "Pisgah National Forest: waterfalls near Brevard"
    - "Grove Park Inn: sunset from a 1913 stone hotel"

- name: Grand Teton National Park
  aliases: [Grand Teton, Grand Tetons, Tetons]
  country: US
  summary: "Jagged peaks rising straight from lakes and sagebrush, just south of Yellowstone. It is smaller and better for mountain walks, and lodging in Jackson is very expensive."
  when: "Mid-June to September, at 20-27°C with cold nights. High trails hold snow into July, and the inner road closes from November to April."
  days: "Two or three days."
  access: "Fly to Jackson or drive five hours from Salt Lake City."
  sights:
    - "Jenny Lake: a shuttle boat to Hidden Falls"
    - "Cascade Canyon: a day walk between the peaks"
    - "Mormon Row: old barns at sunrise"
    - "Oxbow Bend: reflections and moose"
    - "Snake River: gentle raft trips"

- name: Bryce Canyon
  aliases: [Bryce Canyon National Park, Bryce]
  country: US
  summary: "Amphitheatres full of orange rock spires, on a plateau at about 2,500 m. It is cooler, smaller and quicker to see than Zion, with simple lodging nearby."
  when: "May to October, at 15-27°C with cold nights. Winter snow is beautiful but makes the trails icy."
  days: "One full day and a night."
  access: "Drive two hours from Zion or four from Las Vegas."
  sights:
    - "Navajo Loop and Queen's Garden: a three-mile walk among the hoodoos"
    - "Bryce Point: the widest view at sunrise"
    - "Rim Trail: an easy path between viewpoints"
    - "Rainbow Point: the end of the 18-mile drive"
    - "Fairyland Loop: a quieter eight-mile walk"

- name: Death Valley
  aliases: [Death Valley National Park]
  country: US
  summary: "The hottest, driest and lowest place in North America, with salt flats and coloured badlands mostly seen from the road. Rooms and fuel are scarce and dear."
  when: "November to March, at 18-28°C. From May to September it often passes 45°C, and walking can kill."
  days: "One or two days."
  access: "Drive two hours from Las Vegas, with a full tank and plenty of water."
  sights:
    - "Badwater Basin: salt flats 86 m below sea level"
    - "Zabriskie Point: golden badlands at sunrise"
    - "Mesquite Flat: dunes near Stovepipe Wells"
    - "Dante's View: the valley from a mile above"
    - "Artists Drive: a loop through mineral-stained hills"

- name: Joshua Tree National Park
  aliases: [Joshua Tree]
  country: US
  summary: "High desert of twisted yuccas and granite boulders, good for short walks, climbing and stars. It is an easy weekend from Los Angeles, with no lodging, food or fuel inside."
  when: "October to April, at 15-29°C with cold nights. Summer nears 40°C."
  days: "One or two days."
  access: "Drive an hour from Palm Springs or three from Los Angeles."
  sights:
    - "Hidden Valley: a one-mile loop among boulders"
    - "Keys View: sunset over the Coachella Valley"
    - "Cholla Cactus Garden: backlit spines at dawn"
    - "Ryan Mountain: a steep three-mile return walk"
    - "Skull Rock: roadside scrambling"

- name: Sequoia National Park
  aliases: [Sequoia and Kings Canyon]
  country: US
  summary: "The largest trees on earth, in Sierra forest adjoining Kings Canyon. It is quieter and cheaper than Yosemite, with slow, winding roads."
  when: "Late May to October, at 18-25°C in the groves. Winter needs tyre chains and closes the canyon road."
  days: "Two days."
  access: "Drive 90 minutes from Fresno or four to five hours from Los Angeles."
  sights:
    - "General Sherman: the largest tree by volume"
    - "Congress Trail: a quieter loop among giants"
    - "Moro Rock: steps up a granite dome"
    - "Crescent Meadow: a level walk with a chance of bears"
    - "Kings Canyon: a road down into a deep glacial valley"

- name: Lake Tahoe
  aliases: [Tahoe]
  country: US
  summary: "A deep, clear mountain lake shared by California and Nevada, with beaches in summer and big ski resorts in winter. The south shore has casinos and the north is quieter; weekends are dear and congested."
  when: "Late June to September, at about 25°C, and January to March for skiing. April, May and November fall between seasons."
  days: "Three or four days."
  access: "Drive an hour from Reno or four from San Francisco."
  sights:
    - "Emerald Bay: an island and the Vikingsholm mansion"
    - "Sand Harbor: boulders in turquoise shallows"
    - "Heavenly: a gondola and lake-view skiing"
    - "Palisades Tahoe: the 1960 Olympic slopes"
    - "East Shore Trail: a paved lakeside path"

- name: Olympic National Park
  aliases: [Olympic Peninsula]
  country: US
  summary: "Rainforest, wild Pacific beaches and glaciated mountains in one park. No road crosses it, so drives are long, and the few lodges fill months ahead."
  when: "July to September is dry, at 18-24°C. November to March is very wet."
  days: "Three or four days, with two bases."
  access: "Drive about three hours from Seattle to Port Angeles."
  sights:
    - "Hoh Rain Forest: maples draped in moss"
    - "Hurricane Ridge: alpine meadows reached by road"
    - "Rialto Beach: sea stacks and tide pools"
    - "Lake Crescent: a historic lodge and Marymere Falls"
    - "Sol Duc: a waterfall and hot springs"

- name: Oregon Coast
  aliases: []
  country: US
  summary: "About 360 miles of public beaches, sea stacks and fishing towns. It is cheaper and emptier than California's coast, and too cold for most swimmers."
  when: "July to September, at about 19°C with morning fog. Winter is stormy; grey whales pass in late December and March."
  days: "Three to five days."
  access: "Drive 90 minutes from Portland, then follow Highway 101."
  sights:
    - "Cannon Beach: Haystack Rock and its tide pools"
    - "Astoria: a Victorian port on the Columbia"
    - "Cape Perpetua: forest trails and surging blowholes"
    - "Oregon Dunes: forty miles of sand hills"
    - "Samuel Boardman corridor: arches and coves in the far south"

- name: New Mexico
  aliases: []
  country: US
  summary: "High desert with adobe towns, living Pueblo cultures and chile in everything. It is cheaper and less crowded than Arizona or Utah, and stronger on art and history."
  when: "April to June and September to October, at 20-29°C, with Albuquerque's balloon fiesta in early October. The north has snow in winter."
  days: "Seven to ten days."
  access: "Fly to Albuquerque and hire a car."
  sights:
    - "Santa Fe: an adobe plaza, museums and galleries"
    - "Taos Pueblo: a village inhabited for about a thousand years"
    - "White Sands: gypsum dunes"
    - "Carlsbad Caverns: vast chambers and summer bat flights"
    - "Bandelier: cliff dwellings reached by ladders"

- name: Black Hills
  aliases: []
  country: US
  summary: "South Dakota's pine-covered uplands, with carved mountains, bison and gold-rush towns close together. They make a good-value family road trip."
  when: "June to September, at 23-29°C. The Sturgis motorcycle rally fills rooms in early August, and much closes in winter."
  days: "Three to five days."
  access: "Fly to Rapid City or drive six hours from Denver."
  sights:
    - "Mount Rushmore: four presidents in granite"
    - "Custer State Park: bison herds and the Needles Highway"
    - "Badlands National Park: striped buttes an hour east"
    - "Crazy Horse Memorial: a vast unfinished carving"
    - "Deadwood: saloons and a frontier cemetery"

- name: Route 66
  aliases: []
  country: US
  summary: "The old highway from Chicago to Santa Monica, about 2,400 miles of diners, neon motels and small towns. It suits lovers of Americana more than of scenery; motels are cheap, but one-way car hire is not."
  when: "May, June, September and October. The desert passes 40°C in summer, and winter brings ice."
  days: "Two to three weeks."
  access: "Fly into Chicago and out of Los Angeles, with a detailed guide to the old alignments."
  sights:
    - "Gateway Arch: the landmark of St Louis"
    - "Cadillac Ranch: half-buried cars near Amarillo"
    - "Tucumcari: neon motel signs"
    - "Petrified Forest: a national park astride the old road"
    - "Oatman: hairpins to a mining town with wild donkeys"

- name: Memphis
  aliases: []
  country: US
  summary: "A Mississippi river city of blues, soul, barbecue and civil rights history. It is cheaper and grittier than Nashville; take taxis after dark."
  when: "April, May and October, at 22-28°C. Summer is humid and about 33°C."
  days: "Two days."
  access: "Fly in or drive just over three hours from Nashville."
  sights:
    - "Graceland: Elvis Presley's home"
    - "National Civil Rights Museum: built round the Lorraine Motel"
    - "Sun Studio: where Elvis first recorded"
    - "Stax Museum: the story of southern soul"
    - "Beale Street: live blues every night"

- name: Calgary
  aliases: []
  country: CA
  summary: "A modern prairie city an hour from the Rockies, mostly used as their gateway. Rooms cost much less than in Banff, except during the Stampede."
  when: "June to September, at 18-24°C, with the Stampede for ten days in early July. Winter swings between -20°C and sudden thaws."
  days: "One or two days."
  access: "The airport is 20 minutes from the centre, and Banff 90 minutes by road."
  sights:
    - "Calgary Stampede: a huge rodeo and fair"
    - "Heritage Park: a living-history town with a steam train"
    - "Studio Bell: the national music museum"
    - "Prince's Island Park: paths along the Bow"
    - "Royal Tyrrell Museum: dinosaurs at Drumheller, 90 minutes away"

- name: Jasper
  aliases: [Jasper National Park]
  country: CA
  summary: "The largest park of the Canadian Rockies, quieter than Banff and better for wildlife. A 2024 wildfire burnt part of the town and valley, so book rooms early and check which trails are open."
  when: "Late June to September, at 17-24°C. Lakes stay frozen into May."
  days: "Two or three nights."
  access: "Drive four hours from Edmonton, or a full day with stops from Banff."
  sights:
    - "Maligne Lake: the boat to Spirit Island"
    - "Icefields Parkway: glaciers along the road to Lake Louise"
    - "Athabasca Falls: a powerful drop into a gorge"
    - "Pyramid Lake: canoes and dark skies"
    - "Miette Hot Springs: outdoor pools open in summer"

- name: Newfoundland
  aliases: []
  country: CA
  summary: "A big, windswept island of fishing villages, icebergs and pub music. It is wilder than Nova Scotia, with long drives and scarce hire cars in summer."
  when: "Late May and June for icebergs; July and August for whales and puffins, at about 20°C. Many sights close from October to May."
  days: "Ten days to two weeks."
  access: "Fly into St John's and out of Deer Lake, or take the ferry from Nova Scotia."
  sights:
    - "Gros Morne: a landlocked fjord and the barren Tablelands"
    - "St John's: painted houses below Signal Hill"
    - "Twillingate: iceberg boat trips"
    - "Bonavista Peninsula: puffins and the Skerwink Trail"
    - "L'Anse aux Meadows: a Norse settlement a thousand years old"

- name: Prince Edward Island
  aliases: [PEI]
  country: CA
  summary: "Canada's smallest province, with red cliffs, farms, lobster suppers and fairly warm sea. It is gentle, moderately priced and good for families and cyclists."
  when: "July to mid-September, at about 23°C. Much closes from mid-October to May."
  days: "Three or four days."
  access: "Drive over the Confederation Bridge, four hours from Halifax, or fly to Charlottetown."
  sights:
    - "Green Gables: the farm behind the Anne novels"
    - "Cavendish: dunes and red cliffs"
    - "Charlottetown: a small, walkable capital"
    - "Greenwich: a floating boardwalk to the dunes"
    - "Confederation Trail: level cycling on an old railway"

- name: Yukon
  aliases: [Yukon Territory]
  country: CA
  summary: "Canada's far north-west, with gold-rush history, great rivers and very few people. It suits self-reliant drivers and paddlers, and is dear, with none of Alaska's cruise crowds."
  when: "June to August, at about 20°C with almost endless light. Aurora shows from late August to April, and winter falls below -30°C."
  days: "Seven to ten days."
  access: "Fly from Vancouver to Whitehorse and hire a car or campervan."
  sights:
    - "Dawson City: boardwalks and Klondike saloons"
    - "Kluane National Park: flights over vast icefields"
    - "Tombstone: tundra peaks on the Dempster Highway"
    - "Whitehorse: a sternwheeler and Miles Canyon"
    - "Carcross: dunes and First Nations carving"

- name: Greenland
  aliases: [Kalaallit Nunaat]
  country: GL
  summary: "Ice sheet, icebergs and Inuit towns with no roads between them. It is much wilder and dearer than Iceland, and weather delays are routine."
  when: "June to early September for boats and walking, at 5-15°C. February to April for dog sledding and aurora, at -10°C to -20°C."
  days: "Seven to ten days, with a spare day."
  access: "Fly from Copenhagen or Iceland, then use small planes and boats."
  sights:
    - "Ilulissat Icefjord: giant icebergs seen from a boardwalk"
    - "Nuuk: the national museum and fjord trips"
    - "Eqi Glacier: a calving ice front"
    - "Kangerlussuaq: a track to the ice sheet"
    - "South Greenland: Norse ruins among sheep farms"

- name: Bermuda
  aliases: []
  country: BM
  summary: "A tidy British territory in the Atlantic, with pink beaches, pastel houses and golf. It is very expensive and, unlike the Caribbean, too cool for winter swimming."
  when: "May to October, at 24-30°C, with some hurricane risk from August. Winter is about 20°C and windy."
  days: "Four or five days."
  access: "About two hours by air from New York; use buses, ferries or electric microcars, as ordinary cars cannot be hired."
  sights:
    - "Horseshoe Bay: the best-known pink beach"
    - "St George's: a town founded in 1612"
    - "Royal Naval Dockyard: forts and the national museum"
    - "Crystal Caves: pontoons over clear pools"
    - "Railway Trail: coastal walking and cycling"

- name: Saint Lucia
  aliases: [St Lucia]
  country: LC
  summary: "The Caribbean's scenic honeymoon island, with twin volcanic peaks and rainforest. Its beaches are smaller and darker than those of Barbados, roads are winding and the best resorts are very dear."
  when: "December to April is dry, at about 29°C. June to November is wetter and cheaper, with hurricane risk."
  days: "A week, split between Soufrière and the north."
  access: "The main airport is an hour from Soufrière and 90 minutes from Rodney Bay."
  sights:
    - "The Pitons: a steep guided climb up Gros Piton"
    - "Sulphur Springs: mud baths in a volcanic crater"
    - "Anse Chastanet: snorkelling from the beach"
    - "Pigeon Island: a ruined fort with views to Martinique"
    - "Gros Islet: the Friday street party"

- name: Antigua and Barbuda
  aliases: [Antigua]
  country: AG
  summary: "Low, dry islands with a great many white beaches and a strong sailing tradition. They suit resort holidays and are dear, with better sand but less scenery than Saint Lucia."
  when: "December to April, at about 28°C. Hurricane risk peaks from August to October, when some hotels close."
  days: "A week."
  access: "Direct flights come from Britain and North America; Barbuda is about 90 minutes by ferry."
  sights:
    - "Nelson's Dockyard: a working Georgian harbour"
    - "Shirley Heights: Sunday steel bands at sunset"
    - "Half Moon Bay: an undeveloped Atlantic crescent"
    - "Dickenson Bay: calm water and beach bars"
    - "Barbuda: pink sand and a frigatebird colony"

- name: Turks and Caicos
  aliases: [Turks and Caicos Islands, Turks & Caicos]
  country: TC
  summary: "Flat, dry islands with some of the clearest, calmest water in the region. They suit families and couples who want a beach and little else, and are among the dearest choices."
  when: "December to April, at about 28°C; May and June are better value. Hurricane risk peaks from August to October."
  days: "Five to seven days."
  access: "Fly to Providenciales, under two hours from Miami; a hire car costs less than taxis."
  sights:
    - "Grace Bay: miles of white sand inside a reef"
    - "Smith's Reef: snorkelling from the shore"
    - "Chalk Sound: a turquoise lagoon of islets"
    - "Mudjin Harbour: cliffs on Middle Caicos"
    - "Grand Turk: wall diving and winter humpbacks"

- name: Cayman Islands
  aliases: [Caymans]
  country: KY
  summary: "Safe, polished islands with first-rate diving and restaurants. They are flat and very expensive, with condos and hotels rather than all-inclusives."
  when: "December to April, at about 28°C. September and October are wettest, with hurricane risk."
  days: "Five to seven days."
  access: "Fly to Grand Cayman, about 90 minutes from Miami; minibuses serve the main beach."
  sights:
    - "Seven Mile Beach: calm, clear swimming"
    - "Stingray City: rays on a waist-deep sandbar"
    - "USS Kittiwake: a shallow wreck dive"
    - "Queen Elizabeth II Botanic Park: blue iguanas"
    - "Bloody Bay Wall: a sheer reef off Little Cayman"

- name: Curaçao
  aliases: []
  country: CW
  summary: "A dry Dutch Caribbean island with a colourful old port and small coves good for snorkelling. It has more character and lower prices than Aruba, but no long beaches."
  when: "About 31°C all year and south of most hurricanes. October to December has short showers."
  days: "Five to seven days."
  access: "Fly from Amsterdam or North America and hire a car for the coves."
  sights:
    - "Willemstad: painted gables and a floating bridge"
    - "Grote Knip: a turquoise cove in the west"
    - "Playa Piskadó: turtles by the fishing pier"
    - "Shete Boka: surf bursting into rocky inlets"
    - "Klein Curaçao: a day's sail to a desert islet"

- name: Bonaire
  aliases: []
  country: BQ
  summary: "A quiet desert island ringed by protected reef, with the Caribbean's best shore diving. It is moderately dear and has few sandy beaches and little nightlife."
  when: "About 30°C all year and rarely hit by hurricanes. Winds are strongest from January to August, and showers likeliest from October to December."
  days: "A week for divers, or four days for others."
  access: "Fly direct or through Curaçao and hire a pick-up."
  sights:
    - "1000 Steps: a reef reached from a cliff stair"
    - "Klein Bonaire: drift snorkelling by water taxi"
    - "Washington Slagbaai: cactus hills and flamingos"
    - "Lac Bay: windsurfing and mangrove kayaking"
    - "Salt pans: pink water beside huts built for enslaved workers"

- name: US Virgin Islands
  aliases: [USVI, United States Virgin Islands]
  country: VI
  summary: "Three hilly American islands: busy St Thomas, St John with its national park and quieter St Croix. Beaches and snorkelling are excellent, prices high and all-inclusives rare."
  when: "December to April, at about 29°C; May and June cost less. Hurricane risk peaks from August to October."
  days: "Five to seven days."
  access: "Fly to St Thomas or St Croix; St John is 20 minutes by ferry, and driving is on the left."
  sights:
    - "Trunk Bay: St John's famous beach"
    - "Maho Bay: turtles over seagrass"
    - "Magens Bay: a deep, calm bay on St Thomas"
    - "Buck Island: a protected reef off St Croix"
    - "Christiansted: a Danish colonial port"

- name: British Virgin Islands
  aliases: [BVI]
  country: VG
  summary: "Dozens of small, steep islands in sheltered water, the Caribbean's easiest sailing ground. They are expensive, with villas and charter boats rather than large resorts."
  when: "December to April has steady winds, at about 28°C. Much closes from August to October for the hurricane season."
  days: "A week."
  access: "Fly to Tortola or take the ferry from St Thomas."
  sights:
    - "The Baths: granite boulders and pools on Virgin Gorda"
    - "White Bay: beach bars on Jost Van Dyke"
    - "Anegada: a flat coral island known for lobster"
    - "RMS Rhone: an 1867 wreck dive"
    - "Norman Island: snorkelling in sea caves"

- name: Sint Maarten
  aliases: [St Maarten, St Martin, Saint Martin]
  country: SX
  summary: "One small island, Dutch on the side with casinos and cruise ships and French on the side with the best food. It is lively, built up and fairly dear, and a good hub for neighbouring islands."
  when: "December to April, at about 28°C. Hurricane risk peaks from August to October."
  days: "Five to seven days."
  access: "Fly to Princess Juliana airport and hire a car; the border is open."
  sights:
    - "Maho Beach: airliners landing just overhead"
    - "Grand Case: French restaurants and barbecue stalls"
    - "Orient Bay: beach clubs"
    - "Pinel Island: shallow water a short boat ride away"
    - "Marigot: a market, a fort and ferries to Anguilla"

- name: Anguilla
  aliases: []
  country: AI
  summary: "A flat, quiet island with superb white beaches and very good food. It has no large cruise ships or casinos, and is among the dearest in the Caribbean."
  when: "December to April, at about 28°C. Many hotels close in September and October."
  days: "Five to seven days."
  access: "Take a 25-minute boat from St Martin or fly from Miami, then hire a car."
  sights:
    - "Shoal Bay East: two miles of powder sand"
    - "Meads Bay: sunset restaurants"
    - "Rendezvous Bay: calm water facing St Martin"
    - "Sandy Island: lunch on a tiny cay"
    - "Little Bay: a cliff-backed cove reached by boat"

- name: Grenada
  aliases: []
  country: GD
  summary: "A green, friendly spice island with both good beaches and rainforest. It is less developed and a little cheaper than Barbados or Saint Lucia."
  when: "January to May is dry, at about 30°C, and carnival is in August. Hurricanes are rarer than further north, but do strike."
  days: "A week."
  access: "Fly direct from London or North America, then use minibuses or a driver."
  sights:
    - "Grand Anse: a two-mile beach"
    - "St George's: a horseshoe harbour and spice market"
    - "Underwater Sculpture Park: statues to snorkel over"
    - "Grand Etang: a crater lake and waterfall walks"
    - "Belmont Estate: cocoa from tree to bar"

- name: Dominica
  aliases: []
  country: DM
  summary: "A steep, wet volcanic island for walkers and divers, with few beaches or resorts. It is cheaper and far quieter than its neighbours, and harder to reach."
  when: "February to April is driest, at about 29°C. Hurricane risk peaks from August to October."
  days: "Five to seven days."
  access: "Fly from Miami or a nearby island, or take the ferry from Guadeloupe or Martinique."
  sights:
    - "Boiling Lake: a hard six to eight hours with a guide"
    - "Trafalgar Falls: twin falls near hot springs"
    - "Champagne Reef: snorkelling through volcanic bubbles"
    - "Indian River: rowing boats through swamp forest"
    - "West coast: boat trips to resident sperm whales"

- name: Saint Kitts and Nevis
  aliases: [St Kitts and Nevis, St Kitts]
  country: KN
  summary: "Two small volcanic islands of old sugar estates; St Kitts has the cruise port and beach bars, and Nevis the quiet inns. They are fairly dear and better for history and walks than for sand."
  when: "December to April, at about 28°C. Hurricane risk peaks from August to October."
  days: "A week for both."
  access: "Fly to St Kitts; the ferry to Nevis takes 45 minutes."
  sights:
    - "Brimstone Hill: a great British fortress"
    - "Scenic Railway: a ride on the old sugar line"
    - "Mount Liamuiga: a forest climb to a crater"
    - "Cockleshell Bay: a beach facing Nevis"
    - "Pinney's Beach: Nevis's long sunset strand"

- name: Saint Vincent and the Grenadines
  aliases: [St Vincent and the Grenadines, Saint Vincent]
  country: VC
  summary: "A rugged main island and a chain of small sandy ones, best seen under sail. Bequia has affordable guesthouses, while Mustique and Canouan are for the very rich."
  when: "December to May, at about 29°C. June to November is wetter, with some hurricane risk."
  days: "Seven to ten days."
  access: "Fly to St Vincent, then use ferries, small planes or a yacht."
  sights:
    - "Tobago Cays: turtles in a reef lagoon"
    - "Bequia: a boatbuilding island an hour away by ferry"
    - "La Soufrière: a climb up an active volcano"
    - "Mayreau: the curve of Salt Whistle Bay"
    - "Kingstown: botanic gardens founded in 1765"

- name: Trinidad and Tobago
  aliases: []
  country: TT
  summary: "Trinidad offers carnival, street food and birds, and Tobago quiet beaches and reefs. Prices are lower than on most islands; governments warn of violent crime, chiefly in Trinidad."
  when: "January to May is dry, at about 31°C, with carnival just before Lent. Leatherbacks nest from March to August."
  days: "Three days on Trinidad and five on Tobago."
  access: "Fly to Port of Spain; Tobago is 25 minutes by air or about three and a half hours by ferry."
  sights:
    - "Carnival: masquerade bands and steel pan"
    - "Caroni Swamp: scarlet ibis at dusk"
    - "Maracas Bay: a beach known for its fried-fish stalls"
    - "Pigeon Point: Tobago's white sand and Nylon Pool trips"
    - "Main Ridge: forest protected since 1776"

- name: Guadeloupe
  aliases: []
  country: GP
  summary: "A butterfly-shaped French island with beaches on one wing and a volcano and rainforest on the other. It suits self-catering explorers with some French, at roughly French prices."
  when: "December to April, at about 29°C. August to October brings storms, and seaweed can affect east-facing shores from spring."
  days: "Seven to ten days."
  access: "Fly to Pointe-à-Pitre and hire a car."
  sights:
    - "La Soufrière: a walk up a steaming volcano"
    - "Les Saintes: small islands round a fine bay"
    - "Cousteau Reserve: reefs and turtles"
    - "Carbet Falls: tall rainforest cascades"
    - "Pointe des Châteaux: a wave-beaten headland"

- name: Martinique
  aliases: []
  country: MQ
  summary: "A French island of rum estates, Creole cooking and volcanic walks, with its beaches in the south. It is more polished than Guadeloupe and similarly priced; little English is spoken."
  when: "December to April, at about 29°C. July to November is wet, with hurricane risk."
  days: "A week."
  access: "Fly to Fort-de-France and hire a car."
  sights:
    - "Mount Pelée: a steep, often cloudy climb"
    - "Saint-Pierre: ruins from the eruption of 1902"
    - "Les Salines: a palm-lined southern beach"
    - "Anses d'Arlet: village beaches with turtles"
    - "Habitation Clément: a rum estate and gardens"

- name: Napa Valley
  aliases: [Napa]
  country: US
  summary: "California's grandest wine valley, known for Cabernet and ambitious restaurants. Tastings mostly need booking, and cost more than in more relaxed Sonoma."
  when: "April to June, and September to October for the harvest, at 22-30°C, with a risk of wildfire smoke in autumn. Winter is wet and cheaper."
  days: "Two or three days, at three wineries a day."
  access: "Drive about 90 minutes from San Francisco, and hire a driver for tastings."
  sights:
    - "Silverado Trail: the quieter winery road"
    - "Yountville: a village of celebrated restaurants"
    - "St Helena: historic stone wineries"
    - "Calistoga: mud baths and hot springs"
    - "Oxbow Public Market: food stalls by the river"

- name: Palm Springs
  aliases: []
  country: US
  summary: "A desert resort of pools, golf and mid-century architecture, popular with couples and gay travellers. It is dear in winter and during April's music festivals."
  when: "November to April, at 21-31°C. June to September often passes 42°C."
  days: "Two or three days."
  access: "Fly in or drive two hours from Los Angeles."
  sights:
    - "Aerial Tramway: a ride to pine forest at 2,600 m"
    - "Indian Canyons: walks through palm oases"
    - "Modernist houses: tours by bicycle or minibus"
    - "The Living Desert: a zoo and garden of arid lands"
    - "Joshua Tree National Park: an hour's drive away"

- name: Whistler
  aliases: []
  country: CA
  summary: "North America's largest ski resort, with a pedestrian village and mountain biking in summer. It is expensive, and milder and wetter than Banff."
  when: "December to April for skiing, and July to September for walking, at about 25°C. May, October and November fall between seasons."
  days: "Two days in summer, or five to seven to ski."
  access: "About two hours from Vancouver by car or coach."
  sights:
    - "Peak 2 Peak: a gondola between the two mountains"
    - "Bike Park: lift-served downhill trails"
    - "Garibaldi Lake: an 18 km return walk to glacial water"
    - "Lost Lake: swimming near the village"
    - "Squamish Lil'wat Cultural Centre: First Nations art and canoes"
