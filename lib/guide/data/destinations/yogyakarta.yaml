name: Yogyakarta
aka: [Jogja, Yogya, Jogjakarta]
country: ID
region: Special Region of Yogyakarta
landmass: java
at: [-7.7960, 110.3655]
timeZone: Asia/Jakarta
written: 2027-01-02
summary: A sultan's city of batik and gamelan below Mount Merapi, between Java's two greatest temples.
themes: [history, art, food]
days: { min: 2, ideal: 3 }
costs: { room: [280000, 800000, 2600000], food: [100000, 260000, 800000], transport: [80000, 250000, 700000] }
arrive: { minutes: 60, note: "The airport is 45 km west; its train reaches Tugu station in about 40 minutes." }
around: { mode: taxi, note: "Use Grab or Gojek, or a pedicab for short hops." }
stay:
  - { name: Malioboro, at: [-7.7930, 110.3650], note: "By the station and the markets." }
  - { name: Prawirotaman, at: [-7.8190, 110.3700], note: "Guesthouses with pools, and cafés." }
eat:
  - { name: Wijilan, at: [-7.8045, 110.3668], note: "A street of jackfruit-stew kitchens." }
  - { name: Tugu station, at: [-7.7880, 110.3655], note: "Rice parcels and coffee with a hot coal in it." }
  - { name: Prawirotaman, at: [-7.8190, 110.3695], note: "Javanese noodles and vegetarian cafés." }
dishes: [gudeg, sate klathak, bakmi Jawa, bakpia]
vegetarian: [lotek without shrimp paste, tempe bacem]
climate:
  highC: [30, 30, 31, 31, 31, 31, 30, 31, 32, 32, 31, 30]
  lowC: [23, 23, 23, 23, 23, 22, 21, 21, 22, 23, 23, 23]
  rainMm: [370, 330, 310, 180, 95, 60, 30, 18, 35, 120, 240, 320]
bestMonths: [5, 6, 7, 8, 9]
seasons:
  - { name: Dry season, months: [5, 6, 7, 8, 9, 10], note: "Merapi is clear at dawn, and the Ramayana ballet moves outdoors in front of Prambanan." }
  - { name: Rains, months: [12, 1, 2, 3], note: "Storms come most afternoons; book morning temple slots." }
tips:
  - "Numbers allowed to climb Borobudur are capped; buy the temple-structure ticket online."
  - "A friendly tip about a batik show closing today leads to a hard sell."
places:
  - name: Prambanan
    at: [-7.7520, 110.4915]
    category: ruin
    tags: [history, architecture]
    rank: 1
    minutes: 160
    hours: Tu-Su 07:00-17:00
    price: 400000
    why: Ninth-century Hindu spires up to 47 metres high; the ticket also covers quiet Candi Sewu.
  - name: Kraton
    aka: [Sultan's Palace, Keraton Yogyakarta]
    at: [-7.8053, 110.3642]
    category: palace
    tags: [history, music]
    rank: 1
    minutes: 90
    hours: Tu-Su 08:30-14:00
    price: 25000
    best: morning
    why: The reigning sultan's pavilions, with gamelan, puppets or dance on most mornings.
  - name: Taman Sari
    aka: [Water Castle]
    at: [-7.8100, 110.3592]
    category: ruin
    tags: [history, architecture, strenuous]
    rank: 1
    minutes: 70
    hours: 09:00-15:00
    price: 25000
    why: The court's walled bathing pools, now wrapped in a village of batik painters.
  - name: Malioboro Street
    at: [-7.7926, 110.3658]
    category: shopping
    tags: [shopping, food, crowded]
    rank: 2
    minutes: 75
    hours: 09:00-23:00
    price: 0
    best: evening
    why: Horse carts, buskers and batik shops along the main street.
  - name: Ramayana Ballet
    at: [-7.7520, 110.4885]
    category: show
    tags: [music, art]
    rank: 2
    minutes: 120
    hours: Tu,Th,Sa 19:30-21:30
    best: evening
    book: true
    why: Dancers act the epic beside Prambanan, and Hanuman sets the stage on fire.
  - name: Sonobudoyo Museum
    at: [-7.8023, 110.3640]
    category: museum
    tags: [art, history]
    rank: 2
    minutes: 70
    hours: Tu-Su 08:00-16:00
    why: Shadow puppets, masks and kris daggers.
  - name: Ratu Boko
    at: [-7.7705, 110.4893]
    category: ruin
    tags: [history, views, strenuous]
    rank: 2
    minutes: 75
    hours: 07:00-17:00
    why: Stone gateways and pools on a plateau facing Prambanan and Merapi.
  - name: Beringharjo Market
    at: [-7.7987, 110.3665]
    category: market
    tags: [shopping, food]
    rank: 2
    minutes: 50
    hours: 08:30-16:00
    price: 0
    why: Batik at the front, and spices and herbal tonics at the back.
  - name: Kotagede
    at: [-7.8280, 110.3995]
    category: neighbourhood
    tags: [history, shopping, outdoor]
    rank: 3
    minutes: 90
    hours: 09:00-16:00
    price: 0
    why: Silversmiths work in the alleys of the first Mataram capital.
  - name: Ullen Sentalu Museum
    at: [-7.5978, 110.4233]
    category: museum
    tags: [history, art, strenuous]
    rank: 3
    minutes: 90
    hours: Tu-Su 08:30-16:00
    why: Guided rooms on Java's princesses, in forest on Merapi's slope.
  - name: Alun-Alun Kidul
    at: [-7.8119, 110.3632]
    category: landmark
    tags: [kids, food]
    rank: 3
    minutes: 50
    hours: 18:00-23:00
    price: 0
    best: evening
    why: Pedal a neon car, then try to walk blindfold between the two banyans.
  - name: Affandi Museum
    at: [-7.7828, 110.3963]
    category: gallery
    tags: [art]
    rank: 3
    minutes: 60
    hours: Mo-Sa 09:00-16:00
    why: The leaf-roofed home of a painter who worked straight from the tube.
dayTrips:
  - name: Borobudur
    at: [-7.6079, 110.2038]
    rank: 1
    mode: car
    minutes: 80
    price: 300000
    places:
      - name: Borobudur Temple
        aka: [Borobudur]
        at: [-7.6079, 110.2038]
        category: ruin
        tags: [history, architecture, art, strenuous]
        rank: 1
        minutes: 190
        hours: Tu-Su 08:30-17:00
        price: 455000
        best: morning
        book: true
        why: Climb past 2,672 carved panels to 72 latticed stupas on the largest Buddhist monument.
      - name: Mendut Temple
        at: [-7.6048, 110.2300]
        category: ruin
        tags: [history, art]
        rank: 2
        minutes: 35
        hours: Tu-Su 08:00-16:00
        why: A three-metre Buddha sits with both feet on the floor of a dark chamber.
