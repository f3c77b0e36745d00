name: Kuala Lumpur
aka: [KL]
country: MY
region: Kuala Lumpur
landmass: eurasia
at: [3.1480, 101.7030]
timeZone: Asia/Kuala_Lumpur
written: 2027-01-02
summary: A tin town grown into a forest of towers, with mosques, cave temples and three great cuisines.
themes: [city, food, families]
days: { min: 2, ideal: 3 }
costs: { room: [120, 330, 1000], food: [45, 120, 400], transport: [15, 45, 150] }
arrive: { minutes: 55, note: "The KLIA Ekspres reaches KL Sentral in about 30 minutes; a taxi takes an hour." }
around: { mode: transit, note: "Trains and the monorail cover most sights; Grab is cheap outside rush hour." }
stay:
  - { name: Bukit Bintang, at: [3.1465, 101.7105], note: "Malls, street food and a covered walk to the towers." }
  - { name: Chinatown, at: [3.1435, 101.6975], note: "Cheaper shophouse hotels." }
eat:
  - { name: Jalan Alor, at: [3.1457, 101.7088], note: "Chicken wings, satay and grilled stingray." }
  - { name: Chinatown, at: [3.1425, 101.6975], note: "Dark Hokkien noodles and claypot rice." }
  - { name: Kampung Baru, at: [3.1630, 101.7050], note: "Nasi lemak and rendang." }
  - { name: Brickfields, at: [3.1300, 101.6850], note: "Banana-leaf rice and dosa." }
dishes: [nasi lemak, roti canai, Hokkien mee, satay, cendol]
vegetarian: [banana-leaf rice, roti canai with dhal]
climate:
  highC: [32, 33, 33, 33, 33, 33, 32, 32, 32, 32, 32, 32]
  lowC: [23, 24, 24, 25, 25, 25, 24, 24, 24, 24, 24, 24]
  rainMm: [210, 195, 270, 300, 230, 145, 150, 175, 215, 280, 350, 270]
bestMonths: [1, 2, 6, 7, 8]
seasons:
  - { name: Thaipusam, months: [1, 2], note: "Over a million pilgrims climb to Batu Caves at the full moon; go by train before dawn." }
  - { name: Thunderstorms, months: [3, 4, 10, 11, 12], note: "Heavy rain arrives at about 16:00 on most days." }
tips:
  - "Mosques lend robes and close to visitors at prayer times and on Friday mornings."
  - "Cover your knees at Batu Caves, and carry no visible food near the monkeys."
links:
  - { to: penang, mode: train, minutes: 250, price: 85, note: "ETS train to Butterworth, then the short ferry" }
  - { to: bali, mode: flight, minutes: 185, price: 450, note: "Direct flights" }
  - { to: yogyakarta, mode: flight, minutes: 155, price: 400, note: "Direct flights" }
places:
  - name: Petronas Towers
    aka: [Petronas Twin Towers, Twin Towers]
    at: [3.1579, 101.7116]
    category: viewpoint
    tags: [views, architecture]
    rank: 1
    minutes: 80
    hours: Tu-Su 09:00-21:00
    book: true
    why: Cross the bridge between the steel towers, then rise to the 86th floor.
  - name: Batu Caves
    at: [3.2374, 101.6839]
    category: worship
    tags: [nature, strenuous, crowded, outdoor]
    rank: 1
    minutes: 110
    hours: 07:00-19:00
    price: 0
    best: morning
    why: Painted steps, 272 of them, climb past a gold Murugan into a cavern of Hindu shrines.
  - name: Islamic Arts Museum Malaysia
    at: [3.1417, 101.6898]
    category: museum
    tags: [art, history]
    rank: 1
    minutes: 110
    hours: 09:30-18:00
    price: 20
    why: Qurans, Mughal jewels and models of the world's great mosques under tiled domes.
  - name: Merdeka Square
    aka: [Sultan Abdul Samad Building, Dataran Merdeka]
    at: [3.1485, 101.6937]
    category: landmark
    tags: [history, architecture]
    rank: 1
    minutes: 50
    hours: 24/7
    price: 0
    why: The cricket ground where the British flag came down in 1957, faced by copper domes.
  - name: Chinatown
    aka: [Petaling Street, Kwai Chai Hong]
    at: [3.1435, 101.6977]
    category: neighbourhood
    tags: [food, shopping, history]
    rank: 2
    minutes: 80
    hours: 10:00-21:00
    price: 0
    why: Behind the fake-watch stalls are clan temples, coffee shops and a lane of murals.
  - name: Jalan Alor
    aka: [Bukit Bintang]
    at: [3.1457, 101.7088]
    category: market
    tags: [food, nightlife, crowded]
    rank: 2
    minutes: 60
    hours: 17:00-24:00
    price: 0
    best: evening
    why: A street of charcoal smoke, plastic tables and durian stalls.
  - name: KLCC Park fountains
    aka: [KLCC Park]
    at: [3.1560, 101.7135]
    category: show
    tags: [kids, views]
    rank: 2
    minutes: 40
    hours: 19:45-22:00
    price: 0
    best: evening
    why: Fountains play to music on the hour from 20:00, under the lit towers.
  - name: Thean Hou Temple
    at: [3.1218, 101.6877]
    category: worship
    tags: [architecture, views]
    rank: 2
    minutes: 50
    hours: 08:00-20:00
    price: 0
    why: Six tiers of dragons and lanterns on a hill facing the skyline.
  - name: KL Bird Park
    at: [3.1428, 101.6883]
    category: zoo
    tags: [wildlife, kids, outdoor]
    rank: 2
    minutes: 110
    hours: 09:00-17:30
    price: 90
    why: Storks and peacocks wander loose in a netted valley.
  - name: KL Tower
    aka: [Menara KL]
    at: [3.1528, 101.7038]
    category: viewpoint
    tags: [views]
    rank: 2
    minutes: 70
    hours: 09:00-22:00
    best: sunset
    why: The open deck gives the view that has the Petronas Towers in it.
  - name: National Mosque
    aka: [Masjid Negara]
    at: [3.1420, 101.6917]
    category: worship
    tags: [architecture]
    rank: 3
    minutes: 40
    hours: 09:00-12:00,15:00-16:00; Fr 15:00-16:00
    price: 0
    why: A 1965 prayer hall roofed like a half-open umbrella.
  - name: Central Market
    at: [3.1455, 101.6955]
    category: market
    tags: [shopping]
    rank: 3
    minutes: 50
    hours: 10:00-20:00
    price: 0
    why: Batik, pewter and Borneo crafts in a blue Art Deco hall.
  - name: Perdana Botanical Garden
    at: [3.1435, 101.6848]
    category: park
    tags: [nature, kids]
    rank: 3
    minutes: 70
    hours: 07:00-20:00
    price: 0
    why: The colonial lake gardens, with orchids and a large playground.
  - name: National Museum
    aka: [Muzium Negara]
    at: [3.1378, 101.6873]
    category: museum
    tags: [history]
    rank: 3
    minutes: 75
    hours: 09:00-17:00
    price: 5
    why: Four galleries run from a prehistoric skeleton to the sultanates and independence.
dayTrips:
  - name: Malacca
    aka: [Melaka]
    at: [2.1945, 102.2490]
    rank: 2
    mode: bus
    minutes: 150
    price: 35
    places:
      - name: Dutch Square and St Paul's Hill
        aka: [A Famosa, Stadthuys]
        at: [2.1935, 102.2495]
        category: landmark
        tags: [history, outdoor]
        rank: 1
        minutes: 90
        hours: 24/7
        price: 0
        why: Red Dutch offices, a roofless church and the last gate of the Portuguese fort.
      - name: Baba and Nyonya Heritage Museum
        at: [2.1953, 102.2467]
        category: museum
        tags: [history]
        rank: 1
        minutes: 60
        hours: We-Mo 10:00-16:15
        why: Three joined houses of a Peranakan family, furnished as they left them.
      - name: Jonker Street
        at: [2.1962, 102.2468]
        category: neighbourhood
        tags: [food, shopping]
        rank: 2
        minutes: 80
        hours: 10:00-22:00
        price: 0
        why: Antique shops and cendol, a street from the country's oldest Chinese temple.
