name: Madeira
aka: [Funchal, Madère]
country: PT
region: Madeira
landmass: madeira
at: [32.6485, -16.9080]
timeZone: Atlantic/Madeira
written: 2027-01-02
summary: A steep Atlantic island of gardens, laurel forest and water-channel walks, mild all year.
themes: [nature, mountains, quiet, wine, romance]
days: { min: 3, ideal: 6 }
costs: { room: [70, 145, 380], food: [24, 48, 110], transport: [8, 32, 80] }
arrive: { minutes: 30, note: "The Aerobus runs to Funchal. Crosswinds sometimes divert flights, so leave slack for connections." }
around: { mode: car, kmh: 35, note: "Tunnels make the coast quick; mountain roads are very steep. Minibus tours serve the trailheads." }
stay:
  - { name: Central Funchal, at: [32.6485, -16.9080], note: "Near the market, cable car and tour pick-ups." }
  - { name: Lido, at: [32.6375, -16.9330], note: "Larger hotels with pools and parking." }
eat:
  - { name: Zona Velha, at: [32.6478, -16.9015], note: "Scabbardfish with banana, and grilled limpets." }
  - { name: Câmara de Lobos, at: [32.6483, -16.9755], note: "Beef on laurel skewers, and poncha." }
  - { name: Caniçal, at: [32.7375, -16.7385], note: "Limpets and tuna steak by the port." }
  - { name: Santana, at: [32.8050, -16.8825], note: "Wheat soup and garlic bolo do caco." }
dishes: [espetada, scabbardfish with banana, grilled limpets, bolo do caco, poncha]
vegetarian: [bolo do caco, milho frito, tomato and onion soup with egg]
climate:
  highC: [20, 20, 21, 21, 22, 24, 26, 27, 27, 25, 23, 21]
  lowC: [14, 14, 14, 15, 16, 18, 20, 21, 20, 19, 17, 15]
  rainMm: [78, 80, 62, 45, 28, 8, 2, 3, 33, 90, 92, 110]
bestMonths: [4, 5, 6, 7, 9, 10]
seasons:
  - { name: Flower Festival, months: [4, 5], note: "Petal carpets and a parade fill Funchal, usually in early May, as the jacarandas flower." }
  - { name: New Year, months: [12], note: "Fireworks ring the whole bay; rooms go half a year ahead." }
tips:
  - "Official trails need a paid, timed booking on the regional SIMplifica site, and close after storms."
  - "Check mountain webcams before driving up, and carry a torch and a warm layer."
places:
  - name: Pico do Arieiro
    aka: [Pico do Areeiro]
    at: [32.7355, -16.9288]
    category: hike
    tags: [views, nature, strenuous]
    rank: 1
    minutes: 120
    hours: 24/7
    best: morning
    why: Drive to 1,818 metres, often above the cloud, and follow the ridge steps to the first viewpoints.
  - name: Monte cable car and Palace Garden
    aka: [Monte, Monte Palace, Funchal cable car, Monte toboggan]
    at: [32.6473, -16.9020]
    via: Funchal cable car station
    category: park
    tags: [views, nature, kids]
    rank: 1
    minutes: 210
    hours: 09:30-17:45
    closed: [12-25]
    price: 38
    why: Ride up to a ravine of cycads and tiles; wicker toboggans run part of the way down, except on Sunday.
  - name: Ponta de São Lourenço
    at: [32.7433, -16.7010]
    category: hike
    tags: [views, nature, strenuous]
    rank: 1
    minutes: 180
    hours: 08:00-18:00
    book: true
    why: A bare red peninsula with the ocean on both sides, often dry when the peaks are wet.
  - name: Funchal old town
    aka: [Zona Velha, Rua de Santa Maria]
    at: [32.6478, -16.9010]
    category: neighbourhood
    tags: [art, food, nightlife]
    rank: 1
    minutes: 60
    hours: 24/7
    price: 0
    best: evening
    why: Painted doors and poncha bars lead to a yellow sea fort.
  - name: Cabo Girão
    at: [32.6566, -17.0045]
    category: viewpoint
    tags: [views, outdoor]
    rank: 2
    minutes: 35
    hours: 09:00-18:00
    why: A glass floor juts from a sea cliff 580 metres high.
  - name: Mercado dos Lavradores
    aka: [Farmers' Market]
    at: [32.6487, -16.9037]
    category: market
    tags: [food]
    rank: 2
    minutes: 40
    hours: Mo-Fr 07:00-19:00; Sa 07:00-14:00
    closed: [01-01, 05-01, 12-25..12-26]
    price: 0
    best: morning
    why: Black scabbardfish lie on the slabs at the back; ask the price before accepting fruit.
  - name: Câmara de Lobos
    at: [32.6483, -16.9755]
    category: town
    tags: [views, food]
    rank: 2
    minutes: 60
    hours: 24/7
    price: 0
    why: The fishing cove Churchill painted, under terraces of bananas.
  - name: Levada dos Balcões
    aka: [Ribeiro Frio]
    at: [32.7353, -16.8863]
    category: hike
    tags: [nature, views, kids]
    rank: 2
    minutes: 80
    hours: 08:00-18:00
    book: true
    why: A level walk through laurels to a balcony facing the peaks, with tame chaffinches.
  - name: Whale and dolphin trip
    at: [32.6455, -16.9095]
    via: Funchal marina
    category: activity
    tags: [wildlife, kids, outdoor, strenuous]
    rank: 2
    minutes: 180
    hours: 09:30-18:00
    price: 45
    book: true
    why: Deep water close inshore holds pilot whales and bottlenose dolphins all year.
  - name: Blandy's Wine Lodge
    at: [32.6478, -16.9112]
    category: activity
    tags: [wine, history, adults]
    rank: 2
    minutes: 65
    hours: Mo-Fr 10:00-18:00; Sa 10:00-13:00
    book: true
    why: Madeira ages in warm lofts here; taste from dry Sercial to sweet Malmsey.
  - name: Madeira Botanical Garden
    at: [32.6622, -16.8955]
    category: park
    tags: [nature, views]
    rank: 2
    minutes: 80
    hours: 09:00-17:30
    closed: [12-25]
    why: A red-and-green parterre is laid out on a shelf above the city.
  - name: Eira do Serrado
    aka: [Nuns' Valley, Curral das Freiras]
    at: [32.7105, -16.9620]
    category: viewpoint
    tags: [views, outdoor]
    rank: 2
    minutes: 45
    hours: 24/7
    price: 0
    why: Look straight down on the village where nuns hid from pirates.
  - name: Santana
    at: [32.8053, -16.8823]
    category: town
    tags: [history, kids]
    rank: 3
    minutes: 45
    hours: 24/7
    price: 0
    why: A few triangular farmhouses are thatched right down to the ground.
  - name: Cristo Rei at Garajau
    at: [32.6385, -16.8505]
    category: viewpoint
    tags: [views]
    rank: 3
    minutes: 40
    hours: 24/7
    price: 0
    best: sunset
    why: A 1927 Christ stands on a headland that looks back west across Funchal bay.
dayTrips:
  - name: Porto Moniz and Fanal
    at: [32.8670, -17.1680]
    rank: 1
    mode: car
    minutes: 60
    price: 25
    around: car
    places:
      - name: Porto Moniz natural pools
        aka: [Porto Moniz]
        at: [32.8682, -17.1712]
        category: beach
        tags: [kids, nature]
        rank: 1
        minutes: 110
        hours: 09:00-17:00
        why: The tide refills swimming basins in black lava; big seas close them.
      - name: Fanal Forest
        aka: [Fanal]
        at: [32.8095, -17.1410]
        category: nature
        tags: [nature]
        rank: 1
        minutes: 85
        hours: 24/7
        why: Cows graze beneath centuries-old laurels, best of all in fog.
      - name: Seixal
        at: [32.8225, -17.1030]
        category: beach
        tags: [views]
        rank: 2
        minutes: 55
        hours: 24/7
        price: 0
        why: Black sand faces green cliffs streaked with waterfalls.
  - name: Rabaçal
    at: [32.7545, -17.1335]
    rank: 2
    mode: car
    minutes: 60
    price: 25
    around: car
    places:
      - name: Levada das 25 Fontes
        aka: [25 Fontes, Risco waterfall]
        at: [32.7545, -17.1335]
        via: Rabaçal car park
        category: hike
        tags: [nature, strenuous, crowded]
        rank: 1
        minutes: 240
        hours: 08:00-18:00
        book: true
        why: A water channel leads through tree heather to a pool fed by a wall of springs.
