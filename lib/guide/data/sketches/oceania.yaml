- name: Cook Islands
  aliases: []
  country: CK
  summary: "Relaxed Polynesian islands with lagoons to rival Bora Bora's at a much lower price. English is spoken, resorts are small and it is easy to eat out and explore alone."
  when: "May to October is drier, at about 26°C, with humpbacks from July. November to April is humid, with cyclone risk."
  days: "Seven to ten days for Rarotonga and Aitutaki."
  access: "Fly about four hours from Auckland; a bus circles Rarotonga, and Aitutaki is 50 minutes by air."
  sights:
    - "Aitutaki: a lagoon cruise to One Foot Island"
    - "Muri Lagoon: paddling and a night market"
    - "Cross-Island Track: a steep walk past the Needle"
    - "Punanga Nui: the Saturday market"
    - "Atiu: caves and rare birds"

- name: Samoa
  aliases: []
  country: WS
  summary: "Volcanic islands of waterfalls, swimming holes and strong village tradition. It is cheaper and less resort-minded than Fiji, with open-sided beach huts and very quiet Sundays."
  when: "May to October is drier, at about 29°C. November to April is wet, with cyclone risk."
  days: "Seven to ten days."
  access: "Fly about four hours from Auckland and hire a car; a ferry links Upolu and Savai'i."
  sights:
    - "To Sua: a swimming hole reached by ladder"
    - "Lalomanu: beach huts on white sand"
    - "Robert Louis Stevenson Museum: the writer's last home"
    - "Alofaaga: powerful blowholes"
    - "Saleaula: a church engulfed by lava"

- name: Tonga
  aliases: []
  country: TO
  summary: "A traditional Polynesian kingdom and one of the few places where you may swim with humpback whales. Lodging is simple, whale trips are dear and nearly everything shuts on Sunday."
  when: "July to October for whales, at about 25°C. November to April is humid, with cyclone risk."
  days: "Seven to ten days, with three on the water."
  access: "Fly from Auckland or Fiji, and leave spare days for domestic flights."
  sights:
    - "Vava'u: whale swims and sheltered sailing"
    - "Ha'apai: empty beaches on low islands"
    - "Mapu'a 'a Vaea: miles of blowholes"
    - "Ha'amonga 'a Maui: an ancient coral trilithon"
    - "'Eua: forest and cliff walks"

- name: Vanuatu
  aliases: []
  country: VU
  summary: "Melanesian islands with a live volcano, blue springs and strong customary life. It is more adventurous and less polished than Fiji, at similar prices."
  when: "May to October, at about 26°C. November to April is hot, with cyclone risk."
  days: "Seven to ten days."
  access: "Fly about three hours from Brisbane to Port Vila; domestic flights are often disrupted."
  sights:
    - "Mount Yasur: an erupting crater on Tanna"
    - "Santo's blue holes: clear freshwater pools"
    - "Champagne Beach: a white crescent on Santo"
    - "SS President Coolidge: a huge wreck dived from shore"
    - "Pentecost: land diving from April to June"

- name: New Caledonia
  aliases: [Nouvelle-Calédonie]
  country: NC
  summary: "A French and Kanak territory inside one of the world's largest lagoons. It is expensive and French-speaking; serious unrest broke out in 2024, so check government advice."
  when: "September to November is dry, at about 26°C. January to March is hot, with cyclone risk."
  days: "Seven to ten days."
  access: "Fly about three hours from Sydney or Auckland, then use a car and island flights."
  sights:
    - "Isle of Pines: a natural pool among tall pines"
    - "Ouvéa: a beach about 25 km long"
    - "Tjibaou Cultural Centre: Kanak art in Renzo Piano's pavilions"
    - "Blue River Park: red earth and the flightless kagu"
    - "Amédée: a lighthouse islet with turtles"

- name: Palau
  aliases: []
  country: PW
  summary: "A Micronesian nation of forested islets and outstanding diving with sharks and mantas. Boat trips and permits make it expensive, and the best of it is on or under the water."
  when: "December to April is drier, at about 30°C. July to October is wetter and windier."
  days: "A week."
  access: "Fly through Taipei, Manila or Guam, and take day boats from Koror."
  sights:
    - "Rock Islands: kayaking among limestone domes"
    - "Blue Corner: sharks in a strong current"
    - "German Channel: a manta cleaning station"
    - "Jellyfish Lake: harmless jellyfish, whose numbers sometimes collapse"
    - "Peleliu: a Second World War battlefield"

- name: Papua New Guinea
  aliases: []
  country: PG
  summary: "Hundreds of cultures, birds of paradise and pristine reefs, for experienced travellers on organised trips. It is very expensive; governments warn of violent crime and advise against travel to some Highlands provinces."
  when: "May to October is drier in most areas, at about 30°C on the coast, with the big shows in August and September. December to March is wet."
  days: "About two weeks."
  access: "Fly to Port Moresby and onward by air, with transfers arranged."
  sights:
    - "Goroka and Mount Hagen shows: gatherings of costumed dancers"
    - "Kokoda Track: a hard 96 km wartime trail"
    - "Sepik River: spirit houses and carvers"
    - "Kimbe Bay: coral seamounts"
    - "Rabaul: a volcano and Japanese tunnels"

- name: Guam
  aliases: []
  country: GU
  summary: "An American island in Micronesia with resort beaches, Chamorro culture and war history. It is easy and fairly dear, and draws mostly short breaks from Japan and Korea."
  when: "January to May is drier, at about 30°C. July to November is wet, with typhoon risk."
  days: "Three or four days."
  access: "Fly about four hours from Tokyo or Manila and hire a car."
  sights:
    - "Tumon Bay: a calm lagoon lined with hotels"
    - "Two Lovers Point: a clifftop view"
    - "War in the Pacific park: the 1944 landing beaches"
    - "Inarajan: natural sea pools"
    - "Chamorro Village: the Wednesday night market"

- name: Moorea
  aliases: []
  country: PF
  summary: "A jagged green island with a clear lagoon, next to Tahiti. It has more to do on land than Bora Bora and costs much less, with guesthouses as well as overwater bungalows."
  when: "May to October is drier, at about 28°C, with humpbacks from August to early November. December to March is wet."
  days: "Four or five days."
  access: "The ferry from Papeete takes 30 to 45 minutes; hire a car for the coast road."
  sights:
    - "Belvedere: a lookout over two bays"
    - "Lagoon trips: rays and reef sharks on a sandbar"
    - "Temae: the best public beach"
    - "Opunohu Valley: pineapple fields and ancient temples"
    - "Three Coconuts Pass: a forest walk to a ridge"

- name: Tahiti
  aliases: []
  country: PF
  summary: "The largest island of French Polynesia and its gateway, with black beaches, waterfalls and town life. It is the cheapest of the main islands, but those wanting white sand go on to Moorea or Bora Bora."
  when: "May to October is drier, at about 29°C, with the Heiva dance festival in July. December to March is wet."
  days: "Two days, within ten to fourteen for the islands."
  access: "Fly about eight hours from Los Angeles or five from Auckland, and hire a car."
  sights:
    - "Papeete market: fruit, pearls and flower garlands"
    - "Teahupo'o: boat trips to the famous wave"
    - "Papenoo Valley: waterfalls by 4x4"
    - "Point Venus: a black beach and lighthouse"
    - "Museum of Tahiti: Polynesian art and navigation"

- name: Whitsundays
  aliases: [Whitsunday Islands]
  country: AU
  summary: "Seventy-four forested islands inside the Great Barrier Reef, best seen under sail. Beaches are far better than at Cairns, but the outer reef is further away and island resorts are dear."
  when: "June to October, at 23-28°C. November to May needs a stinger suit, and January to March is wet, with cyclone risk."
  days: "Three to five days."
  access: "Fly to Hamilton Island, or to Proserpine for Airlie Beach."
  sights:
    - "Whitehaven Beach: seven kilometres of silica sand"
    - "Hill Inlet: a lookout over swirling sandbanks"
    - "Heart Reef: seen on a scenic flight"
    - "Hook Island: snorkelling bays"
    - "Hamilton Island: a resort island toured by golf buggy"

- name: Great Ocean Road
  aliases: []
  country: AU
  summary: "About 240 km of surf coast, rainforest and limestone stacks south-west of Melbourne. It is an easy drive, and a night on the way avoids the day-trip crowds."
  when: "November to April, at 20-25°C; January is busy and dear. Winter is wet and windy, with whales at Warrnambool."
  days: "Two or three days."
  access: "Torquay, the start, is 90 minutes' drive from Melbourne."
  sights:
    - "Twelve Apostles: sea stacks best at dawn or dusk"
    - "Loch Ard Gorge: a shipwreck cove"
    - "Great Otway National Park: tree ferns and waterfalls"
    - "Kennett River: wild koalas"
    - "Bells Beach: a famous surf break"

- name: Byron Bay
  aliases: []
  country: AU
  summary: "A surf town of fine beaches, cafés and wellness retreats at mainland Australia's eastern tip. It is low-rise and dearer than the Gold Coast."
  when: "March to May and September to November, at 22-27°C; humpbacks pass from June to October. February and March are wettest."
  days: "Three or four days."
  access: "Ballina airport is 30 minutes away, and Gold Coast airport about 50."
  sights:
    - "Cape Byron: a coastal walk to the lighthouse"
    - "The Pass: long, gentle waves"
    - "Wategos Beach: a sheltered cove"
    - "Julian Rocks: snorkelling with turtles"
    - "Minyon Falls: a rainforest drop in the hinterland"

- name: Kakadu
  aliases: [Kakadu National Park]
  country: AU
  summary: "A huge tropical park of wetlands, escarpments and Aboriginal rock art. Distances are long and lodging dear, and crocodiles rule out swimming in most places."
  when: "May to September is dry, at about 32°C. October and November are stifling, and floods close many roads until April or later."
  days: "Three days."
  access: "Drive three hours from Darwin; the big waterfalls need a 4x4."
  sights:
    - "Ubirr: rock art and a floodplain sunset"
    - "Yellow Water: a dawn cruise among crocodiles and birds"
    - "Burrungkuy: painted rock shelters"
    - "Jim Jim Falls: a plunge pool under high cliffs"
    - "Cahills Crossing: crocodiles seen from a platform"

- name: Kangaroo Island
  aliases: []
  country: AU
  summary: "A large, rural island with sea lions, koalas and kangaroos easily seen in the wild. The ferry makes it dear, and it is too big for a satisfying day trip."
  when: "October to April, at 19-26°C. Winter is green, cool and wet."
  days: "Three or four days."
  access: "Drive under two hours from Adelaide to the 45-minute ferry, or fly; avoid driving at dusk."
  sights:
    - "Seal Bay: guided walks among sea lions"
    - "Remarkable Rocks: sculpted granite above the sea"
    - "Admirals Arch: a fur seal colony"
    - "Stokes Bay: a beach reached through a rock passage"
    - "Emu Bay: calm water and white sand"

- name: Ningaloo Reef
  aliases: [Ningaloo]
  country: AU
  summary: "A coral reef close enough to snorkel from the beach, on Western Australia's desert coast. It is far quieter than the Great Barrier Reef, and dear to reach."
  when: "Mid-March to July for whale sharks and August to October for humpbacks, at 24-33°C. Summer passes 38°C, with cyclone risk."
  days: "Four to six days."
  access: "Fly two hours from Perth to Learmonth, near Exmouth, and hire a car."
  sights:
    - "Whale shark swims: day boats guided by spotter planes"
    - "Turquoise Bay: a drift snorkel with a strong current"
    - "Coral Bay: mantas all year"
    - "Yardie Creek: a red gorge with rock wallabies"
    - "Navy Pier: a fish-packed guided dive"

- name: Abel Tasman National Park
  aliases: [Abel Tasman]
  country: NZ
  summary: "Golden coves and forest on the South Island's sunniest coast. It has the gentlest of the Great Walks, and water taxis make it easy to sample with children."
  when: "December to April, at about 22°C; January is crowded. Winter is mild, with fewer boats."
  days: "One or two days, or three to five for the whole track."
  access: "Drive an hour from Nelson to Mārahau or Kaiteriteri."
  sights:
    - "Coast Track: 60 km between booked huts and campsites"
    - "Anchorage: a sheltered bay near Cleopatra's Pool"
    - "Tonga Island: kayaking past fur seals"
    - "Split Apple Rock: a cleft granite boulder"
    - "Awaroa: a wide beach and tidal inlet"

- name: Bay of Islands
  aliases: []
  country: NZ
  summary: "A subtropical bay of over 140 islands, with sailing and New Zealand's founding history. It is warm and gentle rather than dramatic, and dear only in the summer holidays."
  when: "December to April, at about 24°C. Winter is mild and wet."
  days: "Three days."
  access: "Drive about three and a half hours from Auckland to Paihia, or fly to Kerikeri."
  sights:
    - "Waitangi Treaty Grounds: where the 1840 treaty was signed"
    - "Russell: an old whaling port reached by ferry"
    - "Urupukapuka Island: walks and swimming coves"
    - "Hole in the Rock: a cruise to Cape Brett"
    - "Cape Reinga: a long day trip to the far north"
