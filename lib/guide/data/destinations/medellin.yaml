name: Medellín
country: CO
region: Antioquia
landmass: south-america
at: [6.2442, -75.5736]
timeZone: America/Bogota
written: 2027-01-02
summary: A warm valley city whose cable cars and escalators climb into hillside barrios, with long nights of music.
themes: [city, nightlife, art, solo]
days: { min: 2, ideal: 4 }
costs: { room: [130000, 360000, 950000], food: [55000, 140000, 360000], transport: [15000, 55000, 170000] }
arrive: { minutes: 45, note: "The main airport is at Rionegro; taxis and buses come through the tunnel." }
around: { mode: transit, note: "A Cívica card covers metro, tram and cable cars. Use app taxis at night." }
stay:
  - { name: El Poblado, at: [6.2095, -75.5680], note: "Most hotels and bars; the Manila blocks are quieter." }
  - { name: Laureles, at: [6.2450, -75.5935], note: "Flat, leafy and more local." }
eat:
  - { name: Provenza, at: [6.2080, -75.5650], note: "Modern Colombian cooking and coffee." }
  - { name: La 70, at: [6.2490, -75.5885], note: "Bandeja paisa and mondongo." }
  - { name: Pasaje Junín, at: [6.2515, -75.5655], note: "Empanadas and set lunches." }
dishes: [bandeja paisa, mondongo, chicharrón, buñuelos]
vegetarian: [arepa de chócolo with quesito, patacones with hogao]
climate:
  highC: [28, 28, 28, 28, 28, 28, 28, 28, 28, 27, 27, 27]
  lowC: [17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17]
  rainMm: [65, 80, 125, 170, 205, 155, 125, 145, 180, 215, 160, 100]
bestMonths: [12, 1, 2, 3, 7, 8]
seasons:
  - { name: Feria de las Flores, months: [8], note: "Ten days in early August end with farmers parading flower displays on their backs; book early." }
  - { name: Alumbrados, months: [12], note: "Millions of lights line the river from early December; weeknights are calmer." }
tips:
  - "See Comuna 13 with a local guide, before the midday crowds."
  - "The Arví cable car rests on Monday, or Tuesday after a holiday."
links:
  - { to: cartagena, mode: flight, minutes: 70, price: 260000, note: "Frequent direct flights" }
places:
  - name: Comuna 13
    aka: [Escaleras Eléctricas]
    at: [6.2495, -75.6215]
    category: neighbourhood
    tags: [art, history, music, outdoor, crowded, strenuous]
    rank: 1
    minutes: 165
    hours: 09:00-18:00
    best: morning
    why: Outdoor escalators climb past murals and dancers who tell how the barrio came through war.
  - name: Plaza Botero
    at: [6.2523, -75.5685]
    category: landmark
    tags: [art, outdoor]
    rank: 1
    minutes: 40
    hours: 08:00-18:00
    price: 0
    why: Twenty-three bulging bronzes stand before a chequered Gothic palace.
  - name: Metrocable and Parque Arví
    aka: [Parque Arví, Metrocable]
    at: [6.3000, -75.5585]
    via: Acevedo metro station
    category: nature
    tags: [views, nature, kids]
    rank: 1
    minutes: 220
    hours: Tu-Su 09:00-17:00
    why: Two cable cars pass over brick barrios and a ridge into cool forest.
  - name: Museo de Antioquia
    at: [6.2526, -75.5692]
    category: gallery
    tags: [art]
    rank: 2
    minutes: 90
    hours: Mo-Sa 10:00-17:00
    closed: [01-01, 05-01, 12-25]
    why: A whole floor of Botero, including his painting of Escobar's death.
  - name: Museo Casa de la Memoria
    at: [6.2460, -75.5567]
    category: museum
    tags: [history, adults]
    rank: 2
    minutes: 80
    hours: Tu-Fr 09:00-18:00; Sa,Su 10:00-16:00
    closed: [01-01, 05-01, 12-25]
    why: The city's violent decades, told by victims and their families.
  - name: Provenza
    aka: [El Poblado]
    at: [6.2080, -75.5650]
    category: nightlife
    tags: [nightlife, food]
    rank: 2
    minutes: 100
    hours: 24/7
    best: evening
    why: Car-free streets of cocktail terraces along a wooded stream.
  - name: Medellín Botanical Garden
    aka: [Jardín Botánico]
    at: [6.2707, -75.5640]
    category: park
    tags: [nature, kids]
    rank: 2
    minutes: 75
    hours: Tu-Su 09:00-16:00
    why: Iguanas roam beneath a timber honeycomb canopy built for orchids.
  - name: Parque Explora
    at: [6.2705, -75.5660]
    category: museum
    tags: [science, kids]
    rank: 2
    minutes: 150
    hours: Tu-Su 10:00-17:00
    why: Outdoor physics games and an aquarium of Amazon fish.
  - name: Pueblito Paisa
    aka: [Cerro Nutibara]
    at: [6.2362, -75.5803]
    category: viewpoint
    tags: [views]
    rank: 2
    minutes: 60
    hours: 08:00-21:00
    price: 0
    best: sunset
    why: A replica village on a hill from which the valley's lights come on all round.
  - name: Medellín Museum of Modern Art
    aka: [MAMM]
    at: [6.2238, -75.5738]
    category: gallery
    tags: [art]
    rank: 3
    minutes: 75
    hours: Tu-Su 11:00-18:00
    why: Débora Arango's once-censored paintings in a former steel mill.
  - name: Museo El Castillo
    at: [6.1902, -75.5695]
    category: palace
    tags: [architecture]
    rank: 3
    minutes: 75
    hours: 10:00-17:00
    why: A 1930 Loire-style château with fountains and picnic lawns.
  - name: Salsa on La 70
    at: [6.2490, -75.5885]
    category: nightlife
    tags: [music, nightlife, adults]
    rank: 3
    minutes: 100
    hours: We-Sa 19:00-02:00
    best: evening
    why: Locals dance between the tables in small salsa and vallenato bars.
dayTrips:
  - name: Guatapé
    at: [6.2330, -75.1590]
    rank: 1
    mode: bus
    minutes: 120
    price: 46000
    places:
      - name: El Peñón de Guatapé
        aka: [Piedra del Peñol, El Peñol]
        at: [6.2205, -75.1790]
        category: viewpoint
        tags: [views, strenuous, outdoor]
        rank: 1
        minutes: 100
        hours: 08:00-18:00
        why: About 700 steps zigzag up a crack in a granite dome above a maze of islands.
      - name: Guatapé old town
        at: [6.2340, -75.1615]
        category: town
        tags: [art]
        rank: 1
        minutes: 90
        hours: 24/7
        price: 0
        why: Each house wears a painted relief of its owner's trade.
      - name: Guatapé reservoir boat
        at: [6.2358, -75.1625]
        via: Guatapé waterfront
        category: activity
        tags: [outdoor, kids, strenuous]
        rank: 2
        minutes: 70
        hours: 09:00-17:00
        why: Launches pass the cross that marks a drowned town.
