- name: Mongolia
  aliases: []
  country: MN
  summary: "Open steppe, desert and herding families, with nights in felt gers and long days on rough tracks. It suits those who will trade comfort for space; food is cheap, and the vehicle and driver are the main cost."
  when: "June to early September, with days of 20-28°C and the Naadam festival in mid-July. Spring is dusty, and winter falls to -30°C."
  days: "Ten days to two weeks for the Gobi and the central steppe."
  access: "Fly to Ulaanbaatar, then join a tour or hire a 4x4 with a driver."
  sights:
    - "Gobi Desert: the Khongor dunes and the fossil beds of the Flaming Cliffs"
    - "Orkhon Valley: riding country, with Erdene Zuu monastery at the old imperial capital"
    - "Lake Khövsgöl: a deep, clear lake in northern larch forest"
    - "Terelj National Park: granite tors and ger camps two hours from the capital"
    - "Bayan-Ölgii: Kazakh eagle hunters below the Altai mountains"

- name: Kyrgyzstan
  aliases: [Kirghizia, Kyrgyz Republic]
  country: KG
  summary: "Central Asia's easiest mountain country, for trekking, riding and yurt stays rather than monuments. It is very cheap, with simple lodging arranged by village tourism offices."
  when: "Late June to mid-September, when passes and yurt camps are open; nights near freezing at altitude while Bishkek passes 30°C. Snow closes high routes from October to May."
  days: "Ten days to two weeks."
  access: "Fly to Bishkek or come by road from Almaty, then use minibuses, shared taxis or a hired 4x4."
  sights:
    - "Song-Köl: summer pastures and yurts round a lake at 3,000 m"
    - "Issyk-Kul: a huge, slightly salty lake with beaches below snow peaks"
    - "Ala-Köl: a hard three-day trek from Karakol to a turquoise lake"
    - "Ala Archa: an alpine gorge within an hour of Bishkek"
    - "Tash Rabat: a stone caravanserai in a remote valley"

- name: Kazakhstan
  aliases: []
  country: KZ
  summary: "A vast steppe country whose best scenery lies close to leafy, café-filled Almaty. It is more comfortable and a little dearer than Kyrgyzstan, with far longer distances."
  when: "May, June and September, at 20-28°C; July and August for high walks. Astana drops below -20°C in winter, when Almaty has skiing."
  days: "Five to seven days round Almaty, or two weeks with the south and west."
  access: "Fly to Almaty or Astana; flights and sleeper trains link the cities, and tours reach the parks."
  sights:
    - "Almaty: a wooden cathedral, the Green Bazaar and cable cars to Shymbulak"
    - "Charyn Canyon: red rock towers three hours east of Almaty"
    - "Kolsai and Kaindy lakes: mountain lakes, one with a drowned forest"
    - "Turkistan: the Timurid mausoleum of Khoja Ahmed Yasawi"
    - "Mangystau: chalk escarpments and underground mosques near the Caspian"

- name: Tajikistan
  aliases: []
  country: TJ
  summary: "The highest and roughest of the Central Asian republics, for trekkers and overlanders content with homestays. Living is cheap and jeeps are not; check government advice for the Afghan border and Gorno-Badakhshan, which needs a permit."
  when: "June to September for the mountains, with freezing nights on the plateau and over 35°C in Dushanbe. Snow and landslides close roads in winter and spring."
  days: "A week for the Pamirs and four more days for the Fann Mountains."
  access: "Fly to Dushanbe or cross from Samarkand, then share a 4x4."
  sights:
    - "Pamir Highway: a high desert road over a 4,655 m pass"
    - "Wakhan Valley: forts and hot springs facing the Hindu Kush"
    - "Fann Mountains: treks between turquoise lakes"
    - "Seven Lakes: a chain of lakes above Panjakent"
    - "Iskanderkul: a mountain lake three hours from Dushanbe"

- name: Pakistan
  aliases: []
  country: PK
  summary: "Karakoram peaks and Mughal cities, with warm hospitality and low prices, for experienced travellers. Governments advise against travel to Balochistan, much of Khyber Pakhtunkhwa and the border areas, so check each road."
  when: "May to October for the north, with blossom in April and autumn colour in October. See Lahore in October or February to March: June passes 40°C and winter brings smog."
  days: "Two to three weeks."
  access: "Fly to Islamabad or Lahore, then take weather-dependent flights to Gilgit or Skardu and hire a jeep with a driver."
  sights:
    - "Hunza Valley: old forts and apricot terraces below Rakaposhi"
    - "Lahore: the Badshahi Mosque, the fort and the walled city's food"
    - "Skardu: the base for the Deosai plains and treks to K2"
    - "Fairy Meadows: cabins facing Nanga Parbat"
    - "Karakoram Highway: the road past Attabad Lake to the Chinese border"

- name: Bangladesh
  aliases: []
  country: BD
  summary: "A crowded, green river country with few foreign visitors, for those who enjoy people and street life more than monuments. It is very cheap and tiring; governments warn of unrest and advise against travel to the Chittagong Hill Tracts."
  when: "November to February is dry, at about 25°C. April and May are very hot, and June to October brings floods."
  days: "Ten days to two weeks."
  access: "Fly to Dhaka, then use trains, river launches and short flights."
  sights:
    - "Old Dhaka: Lalbagh Fort and the river port of Sadarghat"
    - "Sundarbans: three-day boat trips through tiger-inhabited mangroves"
    - "Srimangal: tea estates and gibbons in Lawachara forest"
    - "Bagerhat: fifteenth-century brick mosques"
    - "Paharpur: the ruins of a great Buddhist monastery"

- name: Myanmar
  aliases: [Burma, Myanmar (Burma)]
  country: MM
  summary: "A country of Buddhist monuments and lake villages, in civil war since the coup of 2021. Governments advise against travel to most or all of it, insurance may be void, and an earthquake in 2025 badly damaged the Mandalay area."
  when: "November to February is dry, at 25-32°C. April reaches 40°C on the plains, and the monsoon lasts from May to October."
  days: "The classic circuit takes about two weeks when travel is possible."
  access: "Flights reach Yangon from Bangkok and Singapore; many roads and land borders are closed or unsafe."
  sights:
    - "Bagan: more than two thousand temples and stupas on a dry plain"
    - "Shwedagon Pagoda: Yangon's great gilded stupa"
    - "Inle Lake: stilt villages and floating gardens"
    - "Mandalay: the last royal capital, near the teak U Bein Bridge"
    - "Golden Rock: a gilded boulder balanced on a cliff"

- name: Brunei
  aliases: [Brunei Darussalam]
  country: BN
  summary: "A small, quiet sultanate of mosques and intact rainforest, best as a stop between Sabah and Sarawak. It is safe and dearer than Malaysia; no alcohol is sold, and strict Islamic law criminalises same-sex relations."
  when: "About 31°C and humid all year; February to April is driest and November to January wettest. Restaurants close by day in Ramadan."
  days: "Two or three days."
  access: "Fly to Bandar Seri Begawan, then use water taxis, ride apps and day tours."
  sights:
    - "Kampong Ayer: a town on stilts in the river"
    - "Omar Ali Saifuddien Mosque: a golden dome above a lagoon"
    - "Ulu Temburong: a longboat ride to a canopy walkway"
    - "Royal Regalia Museum: the sultan's ceremonial chariots and gifts"
    - "Brunei River: boat trips to see proboscis monkeys"

- name: Tibet
  aliases: [Xizang]
  country: CN
  summary: "A high plateau of monasteries, pilgrims and Himalayan views. Foreigners need a permit and a guided tour, so it costs much more than Nepal or Ladakh, and Lhasa's 3,650 m demands slow first days."
  when: "April to June and September to October are clearest, at 15-23°C by day in Lhasa. Summer clouds hide the peaks, and permits have often been suspended around March."
  days: "Four days for Lhasa, eight with Everest and about fifteen with Kailash."
  access: "Fly from Chengdu or take the train from Xining; a licensed agency arranges permits and transport."
  sights:
    - "Potala Palace: the Dalai Lamas' winter seat above Lhasa"
    - "Jokhang Temple: the holiest shrine, circled by Barkhor pilgrims"
    - "Everest's north face: seen from Rongbuk monastery, reached by road"
    - "Yamdrok Lake: turquoise water on the way to Gyantse"
    - "Mount Kailash: a three-day pilgrim circuit over a 5,600 m pass"

- name: Yunnan
  aliases: []
  country: CN
  summary: "China's most varied province, running from tea hills to Tibetan highlands through the old towns of many peoples. It is slower and cheaper than the eastern cities, though Lijiang and Dali are crowded and little English is spoken."
  when: "March to May and October to November, at about 20°C. June to September is wet; avoid the first week of October."
  days: "Ten days to two weeks."
  access: "Fly to Kunming; fast trains continue to Dali, Lijiang and Shangri-La."
  sights:
    - "Lijiang: Naxi lanes and canals below Jade Dragon Snow Mountain"
    - "Tiger Leaping Gorge: a two-day walk high above the Yangtze"
    - "Dali: a walled town beside Erhai lake"
    - "Yuanyang: rice terraces flooded from December to March"
    - "Shaxi: a quiet market town on the Tea Horse Road"

- name: Ladakh
  aliases: []
  country: IN
  summary: "A high Himalayan desert of Buddhist monasteries and mountain roads, for trekkers and motorcyclists. Guesthouses are cheap and taxis dear; Leh is at 3,500 m, so rest for two days on arrival."
  when: "June to September, at 20-25°C by day, largely clear of the monsoon. Winter falls below -15°C and closes the roads in."
  days: "Seven to ten days."
  access: "Fly from Delhi to Leh or take two days by road from Manali; border valleys need permits."
  sights:
    - "Leh: an old palace, bazaar and hilltop stupa"
    - "Thiksey Monastery: dawn prayers above the Indus"
    - "Nubra Valley: dunes and villages beyond the Khardung La"
    - "Pangong Lake: blue salt water at over 4,200 m"
    - "Markha Valley: a trek of about five days between homestays"

- name: Himachal Pradesh
  aliases: [Himachal]
  country: IN
  summary: "India's most accessible Himalayan state, with hill stations, Tibetan communities and orchard valleys. It is cheap and greener than Ladakh, but roads are slow and resorts fill in the holidays."
  when: "March to June and October to November, at 15-28°C. July and August bring landslides; Spiti is best from June to September."
  days: "A week to ten days, and another week for Spiti."
  access: "Take an overnight bus from Delhi or a train to Kalka, then buses or a car with a driver."
  sights:
    - "Shimla: the British summer capital, reached by narrow-gauge railway"
    - "McLeod Ganj: the Dalai Lama's home above Dharamshala"
    - "Manali: a base for rafting, walks and snow"
    - "Spiti Valley: cliff monasteries in a cold desert"
    - "Tirthan Valley: river homestays beside the Great Himalayan National Park"

- name: Rishikesh
  aliases: []
  country: IN
  summary: "A yoga and pilgrimage town where the Ganges leaves the Himalaya, popular with solo travellers. It is cheap, vegetarian and largely alcohol-free, and gentler than Varanasi."
  when: "October to November and February to April, at 22-32°C. June nears 40°C, and rafting stops in the July to September monsoon."
  days: "Three days, or a week and more for a course."
  access: "Dehradun airport is about 40 minutes away, and Delhi five to six hours by road or by train through Haridwar."
  sights:
    - "Triveni Ghat: the evening lamp ceremony"
    - "Beatles Ashram: abandoned meditation cells and murals"
    - "Ganges rafting: half-day runs from Shivpuri"
    - "Parmarth Niketan: a large riverside ashram with yoga classes"
    - "Kunjapuri Temple: sunrise over the snow peaks"

- name: Sikkim
  aliases: []
  country: IN
  summary: "A small, orderly Buddhist state below Kangchenjunga, usually paired with Darjeeling. It is a far cheaper alternative to Bhutan, though roads are slow and foreigners need a permit."
  when: "March to May for rhododendrons and October to early December for views, at 15-22°C in Gangtok. June to September brings landslides."
  days: "Seven to ten days."
  access: "Fly to Bagdogra, then allow five hours by jeep to Gangtok."
  sights:
    - "Gangtok: the ridge-top capital and its Tibetology museum"
    - "Rumtek Monastery: a great seat of the Kagyu school"
    - "Pelling: mountain views and Pemayangtse monastery"
    - "Goecha La: a guided trek of eight to ten days"
    - "Yumthang Valley: spring flowers in the high north"

- name: Andaman Islands
  aliases: [Andamans]
  country: IN
  summary: "Forested Indian islands with white beaches and the country's best diving. They are quieter than Goa or Thailand and cheaper than the Maldives, with little nightlife and patchy internet."
  when: "December to April has calm seas, at about 30°C. The monsoon from May to September disrupts ferries."
  days: "Six or seven days."
  access: "Fly from Chennai or Kolkata to Port Blair (Sri Vijaya Puram), then take booked ferries."
  sights:
    - "Radhanagar Beach: a long, forest-backed strand on Havelock"
    - "Havelock's reefs: dive schools and offshore pinnacles"
    - "Neil Island: quiet beaches and a natural rock bridge"
    - "Cellular Jail: the colonial prison for independence activists"
    - "Ross Island: British ruins gripped by fig trees"

- name: Ha Long Bay
  aliases: [Halong Bay, Halong, Ha Long]
  country: VN
  summary: "Some 1,600 limestone islands seen from day boats and overnight cruises. The main bay is crowded and cheap boats cut corners; neighbouring Lan Ha and Bai Tu Long are quieter."
  when: "October to November and April, at 23-29°C. January to March is cool and misty, and storms cancel sailings from June to September."
  days: "One night aboard, or two to reach quieter water."
  access: "The ports are about two and a half hours from Hanoi by shuttle."
  sights:
    - "Sung Sot Cave: the bay's largest show cave"
    - "Ti Top Island: steps to the classic view"
    - "Lan Ha Bay: kayaking and small beaches"
    - "Cat Ba Island: a land base with a national park"
    - "Bai Tu Long Bay: the same scenery with fewer boats"

- name: Sapa
  aliases: [Sa Pa]
  country: VN
  summary: "Rice terraces and Hmong and Dao villages in Vietnam's north-west, best seen on foot from a homestay. It is cheap and easier than Ha Giang, but the town is heavily built up."
  when: "March to May, and late August to September for golden rice, at 18-23°C. Winter is foggy and can near freezing; June to August is wet."
  days: "Two or three nights."
  access: "About six hours from Hanoi by bus, or a night train to Lao Cai and an hour by road."
  sights:
    - "Muong Hoa Valley: the main terrace walks"
    - "Fansipan: Vietnam's highest peak, with a cable car"
    - "Ta Van: village homestays among the fields"
    - "Ta Phin: Red Dao embroidery and herbal baths"
    - "Bac Ha: a Sunday market about three hours away"

- name: Ha Giang
  aliases: [Ha Giang Loop]
  country: VN
  summary: "A mountain road circuit through karst country on the Chinese border, wilder than Sapa and popular with backpackers. It is cheap, but crashes are common: ride behind a local driver or go by car unless licensed and experienced."
  when: "September to November and March to May, at 18-27°C. Summer brings landslides, and winter cold fog."
  days: "Three or four days on the loop."
  access: "Six to seven hours from Hanoi by bus."
  sights:
    - "Ma Pi Leng Pass: a road cut high above a gorge"
    - "Nho Que River: boat trips between cliffs"
    - "Dong Van: an old quarter and Sunday market"
    - "Lung Cu: a flag tower near Vietnam's northern tip"
    - "Du Gia: homestays and a waterfall pool"

- name: Koh Tao
  aliases: [Ko Tao]
  country: TH
  summary: "A small, hilly Gulf island that is among the cheapest places anywhere to learn to dive. It is younger and simpler than Samui, with rocky coves rather than long beaches."
  when: "February to September is mostly calm, at about 31°C. Late October to December is wet and rough."
  days: "Four or five days, enough for a diving course."
  access: "Ferries take about two hours from Samui or Chumphon; the steep roads are risky on a scooter."
  sights:
    - "Koh Nang Yuan: islets joined by a sandbar"
    - "Sairee Beach: sunsets, bars and dive schools"
    - "Chumphon Pinnacle: barracuda and occasional whale sharks"
    - "Shark Bay: snorkelling with turtles and reef sharks"
    - "John-Suwan Viewpoint: a scramble above two bays"

- name: Koh Phangan
  aliases: [Ko Pha Ngan, Koh Pha Ngan, Ko Phangan]
  country: TH
  summary: "Known for its Full Moon Party, though most of the island is jungle, yoga retreats and quiet bays. It is cheaper and less developed than Samui, except around the full moon."
  when: "January to April is driest, and June to September usually good, at about 31°C. Late October to December is wet."
  days: "Four to six days."
  access: "Ferries take 30 minutes from Samui; shared pick-ups serve the beaches."
  sights:
    - "Haad Rin: the party beach"
    - "Thong Nai Pan: two calm bays in the north-east"
    - "Bottle Beach: a cove reached by boat or trail"
    - "Koh Ma: snorkelling off a sandbar"
    - "Sri Thanu: yoga schools and sunset cafés"

- name: Koh Lanta
  aliases: [Ko Lanta]
  country: TH
  summary: "A long, relaxed Andaman island of sunset beaches that suits families and couples. It is cheaper and quieter than Phuket, with less dramatic scenery than Railay."
  when: "November to April, at about 32°C. From May to October seas are rough and many businesses close."
  days: "Four to seven days."
  access: "Two to three hours from Krabi airport by minivan and car ferry, or by boat from Phi Phi in season."
  sights:
    - "Long Beach: the broadest choice of rooms and restaurants"
    - "Kantiang Bay: a sheltered southern crescent"
    - "Lanta Old Town: wooden shophouses on stilts"
    - "Koh Rok and Koh Haa: snorkelling and diving day trips"
    - "Mu Ko Lanta National Park: a lighthouse and forest trail"

- name: Komodo National Park
  aliases: [Komodo, Komodo Islands]
  country: ID
  summary: "Dry, hilly islands with the world's largest lizards and superb diving in strong currents. Boats and park fees make it dearer than Bali, and safety on budget boats varies widely."
  when: "April to June for green hills and September to November for calm seas, at about 31°C. Storms can close the port from December to February."
  days: "Three or four days."
  access: "Fly just over an hour from Bali to Labuan Bajo, then take day boats or a liveaboard."
  sights:
    - "Komodo and Rinca: ranger-led walks among the dragons"
    - "Padar: a ridge above three bays"
    - "Pink Beach: coral-tinted sand and snorkelling"
    - "Manta Point: drifting above manta rays"
    - "Kalong Island: fruit bats leaving at dusk"

- name: Raja Ampat
  aliases: []
  country: ID
  summary: "Remote karst islands off New Guinea with some of the richest reefs on earth, for keen divers and snorkellers. It is costly to reach; stays are either basic homestays or expensive resorts, and malaria is present."
  when: "October to April has the calmest seas and most mantas, at about 30°C. June to September is windy."
  days: "Seven to ten days."
  access: "Fly to Sorong, take the two-hour ferry to Waisai and continue by small boat."
  sights:
    - "Piaynemo: a viewpoint over karst islets"
    - "Cape Kri: a reef famed for its variety of fish"
    - "Misool: soft corals and lagoons in the far south"
    - "Arborek: a village jetty near manta stations"
    - "Waigeo: dawn walks to see birds of paradise"

- name: Sumatra
  aliases: [Sumatera]
  country: ID
  summary: "A huge island of rainforest, volcanoes and crater lakes, with the cheapest wild orangutan treks. It is far less visited than Bali or Java, and road journeys are long."
  when: "May to September is drier, at about 30°C in the lowlands. October to January brings floods and landslides."
  days: "Ten days to two weeks for the north."
  access: "Fly to Medan or Padang, then use shared cars or a driver."
  sights:
    - "Bukit Lawang: orangutan treks in Gunung Leuser National Park"
    - "Lake Toba: Batak villages on an island in a vast caldera"
    - "Berastagi: the climb up steaming Sibayak"
    - "Harau Valley: cliffs and rice fields near Bukittinggi"
    - "Mentawai Islands: reef breaks for expert surfers"

- name: Sarawak
  aliases: []
  country: MY
  summary: "The larger state of Malaysian Borneo, strong on caves, longhouses and food. It is good value and less visited than Sabah, which has more big wildlife and better diving."
  when: "April to September is driest, at about 32°C. November to February is very wet and can stop boats to Bako."
  days: "Seven to ten days."
  access: "Fly to Kuching; Mulu is reached by a short flight."
  sights:
    - "Kuching: a riverfront, laksa stalls and the Borneo Cultures Museum"
    - "Gunung Mulu: giant caves and a dusk exodus of bats"
    - "Bako National Park: proboscis monkeys and coastal trails"
    - "Semenggoh: semi-wild orangutans at feeding times"
    - "Batang Ai: Iban longhouses reached by longboat"

- name: Siargao
  aliases: []
  country: PH
  summary: "A palm-covered surf island with lagoons, cafés and a sociable young crowd. It has fewer swimming beaches than Boracay, and flights make it dear by Philippine standards."
  when: "March to October is drier, at about 31°C, with the best surf from September to November. December to February is very wet."
  days: "Four to seven days."
  access: "Fly from Cebu or Manila, then use tricycles or a scooter from General Luna."
  sights:
    - "Cloud 9: the famous reef break"
    - "Sugba Lagoon: paddling among forested islets"
    - "Magpupungko: rock pools at low tide"
    - "Naked, Daku and Guyam islands: the standard boat trip"
    - "Pacifico: quieter surf in the north"

- name: Bohol
  aliases: []
  country: PH
  summary: "An easy island that combines odd hills, tiny primates and good diving, and suits families. Prices are moderate and transfers much shorter than in Palawan."
  when: "January to May is driest, at 29-33°C. Typhoons are possible from October to December."
  days: "Three or four days."
  access: "Fly to Panglao or take the two-hour ferry from Cebu, then hire a car with a driver."
  sights:
    - "Chocolate Hills: over a thousand conical mounds"
    - "Corella tarsier sanctuary: quiet guided walks"
    - "Panglao: resort beaches and dive shops"
    - "Balicasag Island: turtles and reef walls"
    - "Loboc River: lunch cruises and paddleboarding"

- name: Shikoku
  aliases: []
  country: JP
  summary: "The smallest of Japan's main islands, rural and uncrowded, with pilgrim temples, gorges and original castles. It suits a second visit and costs less than Kyoto, with sparser transport."
  when: "Late March to May and October to November, at 16-24°C. June is rainy and late summer hot, with typhoons."
  days: "Five to seven days; the pilgrimage takes about six weeks on foot."
  access: "Take the train from Okayama or fly to Takamatsu or Matsuyama; a car helps inland."
  sights:
    - "Iya Valley: vine bridges and thatched farmhouses"
    - "Matsuyama: a hilltop castle and the Dogo Onsen bathhouse"
    - "Ritsurin Garden: Takamatsu's great strolling garden"
    - "Shimanami Kaido: a 70 km cycle route over islands to Honshu"
    - "Kotohira: a shrine at the top of 785 steps"

- name: Tohoku
  aliases: []
  country: JP
  summary: "Northern Honshu's region of hot springs, mountain temples and big summer festivals. It is quieter and cheaper than the Tokyo to Kyoto route, with less English."
  when: "Late April for blossom, early August for festivals and October for leaves. Winter brings very deep snow."
  days: "About a week."
  access: "Bullet trains reach Sendai in 90 minutes from Tokyo and Aomori in just over three hours."
  sights:
    - "Yamadera: a temple up a thousand steps"
    - "Ginzan Onsen: wooden inns along a lamplit stream"
    - "Hiraizumi: the golden hall of Chuson-ji"
    - "Hirosaki: a castle park full of cherry trees"
    - "Oirase Gorge: a streamside walk to Lake Towada"

- name: Hakone
  aliases: []
  country: JP
  summary: "A hot-spring resort in volcanic hills near Tokyo, and the easiest place to try a ryokan. Inns are dear and the sightseeing loop crowded; Fuji is further off than from Kawaguchiko."
  when: "November for leaves and December to February for the clearest views, at 5-15°C. Cloud usually hides Fuji from June to September."
  days: "One or two nights."
  access: "About 90 minutes by train from Shinjuku; one pass covers the local trains, cable cars, boats and buses."
  sights:
    - "Lake Ashi: a cruise with Fuji behind on clear days"
    - "Owakudani: steam vents below the ropeway"
    - "Open-Air Museum: hillside sculpture and a Picasso hall"
    - "Hakone Shrine: a red gate standing in the lake"
    - "Old Tokaido: stone paving and a thatched teahouse"

- name: Takayama
  aliases: [Hida Takayama]
  country: JP
  summary: "A mountain town of wooden merchant houses, sake breweries and Hida beef. It is smaller and more rural than Kanazawa, and its inns cost less than Kyoto's."
  when: "April to May and October to November, at 12-23°C, with festivals on 14-15 April and 9-10 October. Winter is snowy."
  days: "Two nights."
  access: "About two and a half hours by train from Nagoya, or a little less by bus from Kanazawa."
  sights:
    - "Sanmachi: three streets of Edo-period houses"
    - "Miyagawa market: morning stalls by the river"
    - "Takayama Jinya: the shogunate's local government house"
    - "Hida Folk Village: relocated farmhouses"
    - "Shirakawa-go: a thatched village 50 minutes away"

- name: Ninh Binh
  aliases: []
  country: VN
  summary: "Limestone peaks rising from rice fields and rivers, seen by rowing boat and bicycle. It is cheaper and nearer to Hanoi than Ha Long Bay; stay in Tam Coc or Trang An rather than the city."
  when: "March to May and October to November, at 23-31°C, with golden rice in late May and early June. July to September is hot and wet."
  days: "Two nights."
  access: "About two hours from Hanoi by minibus or train."
  sights:
    - "Trang An: a three-hour boat trip through caves"
    - "Hang Mua: about 500 steps to a ridge view"
    - "Tam Coc: a river between paddies"
    - "Hoa Lu: temples at the tenth-century capital"
    - "Van Long: a quiet wetland with rare langurs"

- name: Khao Lak
  aliases: []
  country: TH
  summary: "A string of long, quiet mainland beaches north of Phuket, for families, couples and divers. Resorts are good value and there is little nightlife."
  when: "November to April, at about 32°C. From May to October the surf is dangerous, and the Similans close from mid-May to mid-October."
  days: "Five to seven days."
  access: "About 75 minutes by road from Phuket airport."
  sights:
    - "Similan Islands: snorkelling and diving among granite boulders"
    - "Surin Islands: shallow coral gardens"
    - "Khao Sok: rainforest and floating huts on a lake inland"
    - "Bang Niang: a market and tsunami memorial"
    - "Takua Pa: an old tin-mining town"

- name: Gili Islands
  aliases: [Gilis]
  country: ID
  summary: "Three car-free islets off Lombok: Trawangan for parties, Meno for quiet and Air for something between. They are cheap and have clearer water than Bali, with only basic medical care."
  when: "May to October is dry, at about 30°C. Rough seas can cancel boats from December to February."
  days: "Three or four nights."
  access: "About two hours by fast boat from Padang Bai on Bali, or 20 minutes from Lombok."
  sights:
    - "Turtle Point: snorkelling with green turtles"
    - "Nest: a ring of underwater statues off Meno"
    - "Shark Point: reef sharks for divers"
    - "Trawangan's west shore: sunsets towards Mount Agung"
    - "Gili Air: a 90-minute walk round the island"
