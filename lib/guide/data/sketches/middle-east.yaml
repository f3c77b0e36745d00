- name: Lebanon
  aliases: []
  country: LB
  summary: "A tiny country of Roman temples, mountain monasteries and exceptional food, at middling prices. Governments advise against travel to much or all of it because of armed conflict, and evidence of a visit to Israel bars entry."
  when: "April to June and September to October, at 22-29°C. Summer is humid on the coast, and the mountains have snow from January to March."
  days: "Five to seven days."
  access: "Fly to Beirut; most sights are within three hours with a driver."
  sights:
    - "Baalbek: colossal Roman temples, in an area under the strongest warnings"
    - "Byblos: a Phoenician port with a Crusader castle"
    - "Beirut: the National Museum and the Corniche"
    - "Qadisha Valley: cliff monasteries below the cedars"
    - "Jeita Grotto: caverns seen on foot and by boat"

- name: Iran
  aliases: [Persia]
  country: IR
  summary: "Persian mosques, gardens and desert cities, with famous hospitality and low prices. Western governments advise against all travel because of arbitrary detention and conflict; foreign cards do not work and dress laws apply."
  when: "March to May and October to November, at 18-28°C. Summer passes 40°C in the desert cities."
  days: "The classic route takes two weeks when travel is possible."
  access: "Flights reach Tehran, with buses and trains onward; British, American and Canadian visitors must have a guide."
  sights:
    - "Isfahan: tiled mosques round Naqsh-e Jahan Square"
    - "Persepolis: the Achaemenid ceremonial capital"
    - "Shiraz: gardens and poets' tombs"
    - "Yazd: mud-brick lanes and wind towers"
    - "Tehran: Golestan Palace and the Grand Bazaar"

- name: Iraq
  aliases: []
  country: IQ
  summary: "Mesopotamian ruins, Shia shrine cities and Kurdish mountains, with little provision for tourists. Governments advise against travel to most or all of it, and a visit ends eligibility for the US visa waiver."
  when: "November to March, at 15-25°C, and April for Kurdistan. Summer approaches 50°C."
  days: "Tours usually take eight to twelve days."
  access: "Flights reach Baghdad and Erbil; roads have many checkpoints, and Kurdistan issues its own visa."
  sights:
    - "Babylon: Nebuchadnezzar's partly rebuilt capital"
    - "Ur: a Sumerian ziggurat"
    - "Baghdad: the Iraq Museum and Mutanabbi Street's booksellers"
    - "The Marshes: reed houses reached by canoe"
    - "Erbil: a citadel on an ancient mound"

- name: Bahrain
  aliases: []
  country: BH
  summary: "A small island kingdom with more visible history and a looser social life than most of the Gulf. It is cheaper than Dubai and suits a stopover, though beaches are modest; check advice on regional tension."
  when: "November to March, at 20-28°C. June to September is humid and near 40°C."
  days: "Two or three days."
  access: "Fly to Manama or cross the causeway from Saudi Arabia, then use taxis."
  sights:
    - "Qal'at al-Bahrain: a fort on the ancient capital of Dilmun"
    - "Pearling Path: merchants' houses in Muharraq"
    - "Bahrain National Museum: burial mounds and pearl diving explained"
    - "Manama Souq: lanes behind Bab al-Bahrain"
    - "Al Fateh Mosque: guided visits for non-Muslims"

- name: Kuwait
  aliases: []
  country: KW
  summary: "A wealthy, alcohol-free city state with good restaurants and few conventional sights. Hotels are dear, and it suits a short stopover; check advice on regional tension."
  when: "November to March, at 18-27°C. Summer reaches 50°C, with dust storms."
  days: "One or two days."
  access: "Fly to Kuwait City and use taxis."
  sights:
    - "Kuwait Towers: a viewing sphere over the Gulf"
    - "Souq Al-Mubarakiya: the old market and its grills"
    - "Grand Mosque: free guided tours"
    - "Tareq Rajab Museum: a private collection of Islamic art"
    - "Failaka Island: Bronze Age remains and war ruins"

- name: Azerbaijan
  aliases: []
  country: AZ
  summary: "A Caspian country of oil-boom architecture, mud volcanoes and Caucasus villages. It is moderately priced and more city-centred than Georgia; governments advise against travel near the Armenian border and in mined former conflict areas."
  when: "April to June and September to October, at 18-28°C. The lowlands pass 35°C in summer, and Baku is windy in winter."
  days: "Three days for Baku, or a week with the mountains."
  access: "Fly to Baku, as land borders have been largely closed to arrivals, then use buses or a driver."
  sights:
    - "Baku: a walled old city below the Flame Towers"
    - "Gobustan: rock carvings and mud volcanoes"
    - "Sheki: a khan's palace with stained-glass lattices"
    - "Khinalug: a stone village above 2,000 m"
    - "Absheron: the Ateshgah fire temple and a burning hillside"

- name: Wadi Rum
  aliases: []
  country: JO
  summary: "A red desert of sandstone mountains, seen by jeep and from Bedouin camps. It is far quicker to reach than Morocco's dunes; simple tents are cheap and domes expensive."
  when: "March to May and October to November, at 22-32°C. Winter nights near freezing, and summer nears 40°C."
  days: "One night, or two for walking."
  access: "An hour from Aqaba and two from Petra; camps collect guests at Rum village."
  sights:
    - "Um Fruth: a rock bridge reached by a short scramble"
    - "Khazali Canyon: ancient inscriptions in a narrow cleft"
    - "Burdah Rock Bridge: a high arch on a guided climb"
    - "Lawrence's Spring: a view down the main valley"
    - "Jabal Umm ad Dami: Jordan's highest summit"

- name: Salalah
  aliases: [Dhofar]
  country: OM
  summary: "Oman's tropical south, with frankincense trees, coconut groves and long empty beaches. It is quiet and moderately priced, and suits winter sun with some exploring."
  when: "October to April is sunny, at about 29°C. The khareef from late June to early September turns the hills green, with drizzle, crowds and seas unsafe for swimming."
  days: "Three or four days."
  access: "Fly about 90 minutes from Muscat and hire a car."
  sights:
    - "Wadi Darbat: waterfalls during and after the monsoon"
    - "Mughsail: a beach with blowholes"
    - "Al Baleed: a ruined port and frankincense museum"
    - "Sumhuram: an ancient trading town above a lagoon"
    - "Empty Quarter: great dunes on a guided trip"

- name: Fethiye
  aliases: []
  country: TR
  summary: "A harbour town between pine mountains and coves, good for boat trips, walking and families. It is more scenic and lower-key than Antalya's resorts, and cheaper than Bodrum."
  when: "May, June, September and October, at 25-31°C. July and August pass 35°C, and beach resorts close in winter."
  days: "Five to seven days."
  access: "Dalaman airport is about 50 minutes away, and minibuses serve the beaches."
  sights:
    - "Ölüdeniz: a lagoon with paragliders from Babadağ"
    - "Kayaköy: an abandoned Greek village"
    - "Butterfly Valley: a cliff-bound beach reached by boat"
    - "Saklıkent Gorge: wading up a cold canyon"
    - "Lycian Way: the start of the long coastal path"
