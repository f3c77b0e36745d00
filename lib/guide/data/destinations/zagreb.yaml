name: Zagreb
aka: [Zagabria]
country: HR
region: Central Croatia
landmass: eurasia
at: [45.8131, 15.9772]
timeZone: Europe/Zagreb
written: 2027-01-02
summary: A Habsburg capital of blue trams, café terraces and odd small museums, below a gas-lit upper town.
themes: [city, history, food, art]
days: { min: 1, ideal: 3 }
costs: { room: [60, 115, 250], food: [26, 55, 120], transport: [3, 10, 35] }
arrive: { minutes: 30, note: "A shuttle runs from the airport to the bus station, with trams on to the centre." }
around: { mode: transit, note: "Walk the centre; trams are cheap and frequent." }
stay:
  - { name: Lower Town, at: [45.8110, 15.9770], note: "Grand blocks between the station and the main square." }
  - { name: Kaptol, at: [45.8165, 15.9775], note: "Small hotels near the café streets." }
eat:
  - { name: Dolac and Tkalčićeva, at: [45.8150, 15.9765], note: "Štrukli, ćevapi and market lunches." }
  - { name: Teslina, at: [45.8108, 15.9760], note: "Bistros and cake shops." }
  - { name: Martićeva, at: [45.8120, 15.9880], note: "Bakeries and wine bars." }
dishes: [štrukli, turkey with mlinci, zagrebački odrezak, kremšnita]
vegetarian: [štrukli, cheese and cream with cornbread]
climate:
  highC: [4, 7, 12, 18, 22, 26, 28, 28, 22, 17, 10, 5]
  lowC: [-2, -1, 3, 7, 11, 15, 17, 16, 12, 8, 4, -1]
  rainMm: [48, 45, 52, 62, 78, 95, 80, 90, 100, 85, 85, 62]
bestMonths: [4, 5, 6, 9, 10, 12]
seasons:
  - { name: Advent, months: [12], note: "Stalls and an ice rink fill the parks from late November to early January; weekdays are calmer." }
  - { name: August lull, months: [8], note: "Locals leave for the coast and some restaurants shut." }
tips:
  - "Repairs after the 2020 earthquake still close some museums and church interiors; check before going."
  - "Most shops close on Sundays."
links:
  - { to: ljubljana, mode: bus, minutes: 140, price: 17, note: "Frequent coaches; the train is about as quick" }
places:
  - name: Upper Town and St Mark's Church
    aka: [Gornji Grad, St Mark's Church, Stone Gate]
    at: [45.8163, 15.9738]
    category: neighbourhood
    tags: [history, architecture, outdoor]
    rank: 1
    minutes: 80
    hours: 24/7
    price: 0
    why: Pass the candlelit Stone Gate to a church roof tiled with coats of arms.
  - name: Dolac Market
    at: [45.8143, 15.9773]
    category: market
    tags: [food]
    rank: 1
    minutes: 45
    hours: 07:00-13:00
    closed: [01-01, 12-25..12-26]
    price: 0
    best: morning
    why: Farmers sell fruit, fresh cheese and cornbread just above the main square.
  - name: Museum of Broken Relationships
    at: [45.8150, 15.9735]
    category: museum
    tags: [pop-culture]
    rank: 1
    minutes: 70
    hours: 10:00-20:00
    closed: [01-01, 11-01, 12-24..12-25]
    why: Ordinary objects sent in by ex-lovers, each with its short story.
  - name: Zagreb Cathedral and Ban Jelačić Square
    aka: [Zagreb Cathedral, Ban Jelačić Square]
    at: [45.8144, 15.9795]
    category: landmark
    tags: [architecture, outdoor]
    rank: 2
    minutes: 40
    hours: 24/7
    price: 0
    why: Twin Gothic towers, under repair since the earthquake, stand above the city's meeting place.
  - name: Tkalčićeva Street
    at: [45.8165, 15.9762]
    category: nightlife
    tags: [nightlife, food]
    rank: 2
    minutes: 70
    hours: 24/7
    price: 0
    best: evening
    why: A paved-over stream is now an unbroken curve of bar terraces.
  - name: Mirogoj Cemetery
    at: [45.8355, 15.9850]
    category: park
    tags: [architecture, history]
    rank: 2
    minutes: 60
    hours: 08:00-17:00
    price: 0
    why: Green domes and ivy-covered walls front a cemetery shared by every faith.
  - name: Lotrščak Tower
    at: [45.8146, 15.9733]
    category: viewpoint
    tags: [views, kids, strenuous]
    rank: 2
    minutes: 30
    hours: Tu-Su 11:00-19:00
    why: A cannon fires from its window every noon, above the 66-metre funicular.
  - name: Zrinjevac and the Green Horseshoe
    at: [45.8103, 15.9782]
    category: park
    tags: [architecture]
    rank: 2
    minutes: 70
    hours: 24/7
    price: 0
    why: A chain of garden squares leads round to the yellow National Theatre.
  - name: Zagreb 80's Museum
    at: [45.8150, 15.9755]
    category: museum
    tags: [pop-culture, kids]
    rank: 3
    minutes: 45
    why: A Yugoslav flat where you may try on the clothes and play the Commodore 64.
  - name: Grič Tunnel
    at: [45.8143, 15.9748]
    category: landmark
    tags: [history, kids]
    rank: 3
    minutes: 20
    hours: 09:00-21:00
    price: 0
    why: A wartime shelter runs 350 m under the Upper Town.
  - name: Nikola Tesla Technical Museum
    at: [45.8035, 15.9645]
    category: museum
    tags: [science, kids]
    rank: 3
    minutes: 90
    hours: Tu-Fr 09:00-17:00; Sa,Su 09:00-13:00
    why: Old trams, a mock mine and demonstrations of Tesla's coils.
  - name: Strossmayer Promenade
    at: [45.8144, 15.9725]
    category: viewpoint
    tags: [views, romantic]
    rank: 3
    minutes: 30
    hours: 24/7
    price: 0
    best: sunset
    why: Benches under chestnut trees look over the Lower Town as the lamps are lit.
  - name: Maksimir Park
    at: [45.8240, 16.0180]
    category: park
    tags: [nature, kids]
    rank: 3
    minutes: 90
    hours: 24/7
    price: 0
    why: Oak woods, five lakes and the city zoo, a short tram ride east.
dayTrips:
  - name: Plitvice Lakes
    aka: [Plitvice, Plitvička jezera]
    at: [44.9045, 15.6115]
    rank: 1
    mode: bus
    minutes: 140
    price: 36
    places:
      - name: Plitvice Lakes National Park
        at: [44.9045, 15.6115]
        via: Entrance 1
        category: nature
        tags: [nature, views, autumn, crowded, strenuous]
        rank: 1
        minutes: 270
        hours: 08:00-15:00; Apr-Oct 08:00-18:00
        book: true
        why: Boardwalks cross sixteen lakes that spill into one another; the upper ones often shut in winter.
