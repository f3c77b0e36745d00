name: Santiago
aka: [Santiago de Chile, Santiago du Chili]
country: CL
region: Santiago Metropolitan Region
landmass: south-america
at: [-33.4378, -70.6505]
timeZone: America/Santiago
written: 2027-01-02
summary: A capital of hill parks and café quarters under the Andes, with vineyards at the end of the metro.
themes: [city, wine, food, history, mountains]
days: { min: 2, ideal: 4 }
costs: { room: [42000, 100000, 290000], food: [20000, 48000, 120000], transport: [3000, 13000, 45000] }
arrive: { minutes: 35, note: "Book a taxi or shared van at an official desk, or take the bus to Pajaritos metro." }
around: { mode: transit, note: "The metro is quick and wide-reaching; buy a Bip! card." }
stay:
  - { name: Lastarria, at: [-33.4380, -70.6405], note: "Small hotels among cafés, near the museums." }
  - { name: Providencia, at: [-33.4245, -70.6120], note: "Leafy and calm, on metro line 1." }
eat:
  - { name: Lastarria, at: [-33.4380, -70.6405], note: "Wine bars and pastel de choclo." }
  - { name: Bellavista, at: [-33.4335, -70.6350], note: "Chorrillana and grills." }
  - { name: Barrio Italia, at: [-33.4470, -70.6245], note: "Brunch in courtyards." }
  - { name: Mercado Central, at: [-33.4335, -70.6510], note: "Conger soup at the small outer counters." }
dishes: [pastel de choclo, empanada de pino, completo, machas a la parmesana]
vegetarian: [porotos granados, humitas, sopaipillas with pebre]
climate:
  highC: [30, 30, 28, 23, 19, 15, 15, 17, 19, 23, 26, 29]
  lowC: [13, 13, 11, 8, 6, 4, 3, 5, 6, 8, 10, 12]
  rainMm: [0, 1, 4, 14, 45, 75, 65, 50, 23, 11, 6, 2]
bestMonths: [3, 4, 10, 11, 12]
seasons:
  - { name: Grape harvest, months: [3, 4], note: "The wine valleys hold weekend harvest fairs." }
  - { name: Fiestas Patrias, months: [9], note: "Nearly everything shuts on 18 and 19 September, when parks fill with cueca and barbecues." }
  - { name: Ski season, months: [7, 8, 9], note: "Valle Nevado is about 90 minutes up; city smog is worst in midwinter." }
tips:
  - "Museums shut on Monday, and much of the centre on Sunday."
  - "Declare all food on arrival in Chile; bags are scanned."
links:
  - { to: san-pedro-de-atacama, mode: flight, minutes: 130, price: 70000, note: "Fly to Calama, then a 90-minute shuttle" }
  - { to: torres-del-paine, mode: flight, minutes: 195, price: 120000, note: "Fly to Puerto Natales, or Punta Arenas off season, then by road" }
  - { to: mendoza, mode: flight, minutes: 60, price: 100000, note: "The bus over the Andes takes about eight hours" }
  - { to: buenos-aires, mode: flight, minutes: 125, price: 130000, note: "Frequent direct flights" }
places:
  - name: Cerro San Cristóbal
    aka: [San Cristóbal Hill]
    at: [-33.4305, -70.6362]
    via: Pío Nono funicular station
    category: viewpoint
    tags: [views, kids, outdoor]
    rank: 1
    minutes: 140
    hours: Tu-Su 10:00-18:45; Mo 13:00-18:45
    why: A 1925 funicular climbs to a white Virgin facing the wall of the Andes.
  - name: Chilean Museum of Pre-Columbian Art
    aka: [Museo Precolombino]
    at: [-33.4388, -70.6523]
    category: museum
    tags: [history, art]
    rank: 1
    minutes: 100
    hours: Tu-Su 10:00-18:00
    closed: [01-01, 05-01, 09-18..09-19, 12-25]
    why: Mapuche grave figures and an Inca quipu stand in a black underground hall.
  - name: Museum of Memory and Human Rights
    aka: [Museo de la Memoria]
    at: [-33.4398, -70.6794]
    category: museum
    tags: [history, adults]
    rank: 1
    minutes: 110
    hours: Tu-Su 10:00-18:00
    closed: [01-01, 05-01, 09-18..09-19, 12-25]
    price: 0
    why: The 1973 coup and the dictatorship, through broadcasts, letters and a wall of faces.
  - name: Plaza de Armas and Cathedral
    at: [-33.4378, -70.6505]
    category: landmark
    tags: [history, outdoor]
    rank: 2
    minutes: 45
    hours: 24/7
    price: 0
    why: Chess players and preachers share the square laid out in 1541.
  - name: La Chascona
    aka: [Neruda's house]
    at: [-33.4311, -70.6345]
    category: museum
    tags: [art, history, strenuous]
    rank: 2
    minutes: 60
    hours: We-Su 10:00-18:00
    closed: [01-01, 05-01, 09-18..09-19, 12-25]
    why: The ship-like hideaway that Neruda built for Matilde Urrutia.
  - name: Cerro Santa Lucía
    at: [-33.4403, -70.6436]
    category: park
    tags: [views, strenuous]
    rank: 2
    minutes: 55
    hours: Tu-Su 09:00-18:00
    price: 0
    why: Fountains, stairs and turrets cover a rock in the middle of town.
  - name: Barrio Lastarria
    at: [-33.4380, -70.6405]
    category: neighbourhood
    tags: [wine, nightlife]
    rank: 2
    minutes: 75
    hours: 24/7
    price: 0
    best: evening
    why: A few blocks of bookstalls, buskers and bars pouring small Chilean producers.
  - name: La Moneda Palace
    at: [-33.4430, -70.6539]
    category: landmark
    tags: [history, art]
    rank: 2
    minutes: 55
    hours: Tu-Su 10:00-18:30
    why: See the palace bombed in 1973 from its squares, then the galleries beneath them.
  - name: Sky Costanera
    at: [-33.4169, -70.6067]
    category: viewpoint
    tags: [views]
    rank: 2
    minutes: 60
    hours: 10:00-22:00
    best: sunset
    why: From the top of a 300-metre tower the Andes turn red at dusk.
  - name: Mercado Central and La Vega
    at: [-33.4335, -70.6510]
    category: market
    tags: [food]
    rank: 2
    minutes: 75
    hours: 08:00-16:00
    price: 0
    best: morning
    why: Sea urchins under Glasgow ironwork, and the produce market across the river.
  - name: Concha y Toro
    at: [-33.6355, -70.5745]
    category: activity
    tags: [wine, adults]
    rank: 2
    minutes: 140
    hours: 09:30-17:00
    closed: [01-01, 05-01, 09-18..09-19, 12-25]
    book: true
    why: Taste Carménère and go down to the cellar said to be guarded by the devil.
  - name: Barrio Italia
    at: [-33.4470, -70.6245]
    category: shopping
    tags: [shopping, food]
    rank: 3
    minutes: 80
    hours: Tu-Su 11:00-19:30
    price: 0
    why: Furniture restorers and designers' shops down long house passages.
  - name: Museo Interactivo Mirador
    aka: [MIM]
    at: [-33.5195, -70.6120]
    category: museum
    tags: [kids, science]
    rank: 3
    minutes: 150
    hours: Tu-Su 10:00-17:30
    closed: [01-01, 05-01, 09-18..09-19, 12-25]
    why: Hands-on science, with a house that shakes like the 2010 earthquake.
dayTrips:
  - name: Valparaíso
    at: [-33.0430, -71.6240]
    rank: 1
    mode: bus
    minutes: 110
    price: 14000
    places:
      - name: Cerro Alegre and Cerro Concepción
        at: [-33.0425, -71.6270]
        category: neighbourhood
        tags: [art, views, outdoor, strenuous]
        rank: 1
        minutes: 165
        hours: 24/7
        price: 0
        why: Wooden funiculars rise to hills of painted tin houses and murals.
      - name: La Sebastiana
        at: [-33.0535, -71.6226]
        category: museum
        tags: [art, views, strenuous]
        rank: 2
        minutes: 65
        hours: We-Su 10:00-18:00
        closed: [01-01, 05-01, 09-18..09-19, 12-25]
        why: Neruda's five-storey perch, with the harbour in every window.
      - name: Plaza Sotomayor and Muelle Prat
        at: [-33.0380, -71.6285]
        category: landmark
        tags: [history, outdoor]
        rank: 2
        minutes: 50
        hours: 24/7
        why: The navy's square, and launches that pass container ships and sea lions.
