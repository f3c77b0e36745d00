name: Cartagena
aka: [Cartagena de Indias, Carthagène des Indes]
country: CO
region: Bolívar
landmass: south-america
at: [10.4236, -75.5510]
timeZone: America/Bogota
written: 2027-01-02
summary: A walled Caribbean port of flowered balconies, sea forts and salsa, with coral islands an hour offshore.
themes: [history, romance, beach, nightlife, food]
days: { min: 2, ideal: 4 }
costs: { room: [180000, 560000, 1600000], food: [70000, 190000, 480000], transport: [15000, 50000, 160000] }
arrive: { minutes: 15, note: "The airport is a short taxi ride from the walls; get a fare slip at the kiosk." }
around: { mode: taxi, note: "Walk the old town and Getsemaní. Taxis have no meters, so agree the fare." }
stay:
  - { name: Walled City, at: [10.4250, -75.5495], note: "Merchants' mansions with courtyard pools." }
  - { name: Getsemaní, at: [10.4208, -75.5460], note: "Cheaper and louder." }
  - { name: Bocagrande, at: [10.4030, -75.5550], note: "Tower hotels on the city beach." }
eat:
  - { name: San Diego, at: [10.4278, -75.5475], note: "Ceviche and seafood stew." }
  - { name: Getsemaní, at: [10.4206, -75.5455], note: "Arepas de huevo and new Caribbean cooking." }
  - { name: Centro, at: [10.4235, -75.5515], note: "Fried fish with coconut rice." }
dishes: [arepa de huevo, fried fish with coconut rice, posta negra, cazuela de mariscos]
vegetarian: [cheese carimañolas, mote de queso]
climate:
  highC: [31, 31, 31, 31, 32, 32, 32, 32, 32, 31, 31, 31]
  lowC: [24, 24, 25, 25, 26, 26, 26, 26, 26, 25, 25, 24]
  rainMm: [2, 1, 2, 22, 115, 100, 115, 130, 145, 235, 150, 45]
bestMonths: [12, 1, 2, 3, 4]
seasons:
  - { name: Trade winds, months: [12, 1, 2, 3], note: "Dry and breezy, with top prices at New Year and a rough afternoon ride back from the islands." }
  - { name: Independence festival, months: [11], note: "Parades, foam and closed streets in the week around 11 November." }
tips:
  - "Sightsee before eleven and after four; the midday humidity is draining."
  - "Ask the price before accepting any beach chair, massage or photograph."
places:
  - name: Walled City
    aka: [Old Town, Ciudad Amurallada, Torre del Reloj]
    at: [10.4230, -75.5493]
    category: neighbourhood
    tags: [history, architecture, outdoor]
    rank: 1
    minutes: 120
    hours: 24/7
    price: 0
    why: Pass under the clock tower to the sweet-sellers' arcade and streets of bougainvillea.
  - name: Castillo San Felipe de Barajas
    aka: [San Felipe Castle]
    at: [10.4226, -75.5392]
    category: landmark
    tags: [history, views, kids, outdoor, strenuous]
    rank: 1
    minutes: 100
    hours: 07:00-18:00
    best: morning
    why: A hill cased in stone and threaded with tunnels built to carry the sound of footsteps.
  - name: Getsemaní
    aka: [Plaza de la Trinidad]
    at: [10.4206, -75.5454]
    category: neighbourhood
    tags: [art, nightlife, food]
    rank: 1
    minutes: 90
    hours: 24/7
    price: 0
    best: evening
    why: Muralled alleys lead to a church square of food carts and dancers.
  - name: City Walls
    aka: [Las Murallas, Baluarte de Santo Domingo]
    at: [10.4245, -75.5537]
    category: viewpoint
    tags: [views, romantic]
    rank: 1
    minutes: 60
    hours: 24/7
    price: 0
    best: sunset
    why: Walk the coral-stone ramparts between cannon as the sea breeze arrives.
  - name: Sanctuary of San Pedro Claver
    at: [10.4217, -75.5511]
    category: worship
    tags: [history]
    rank: 2
    minutes: 50
    hours: 09:00-17:00
    why: The cloister and cell of the Jesuit who met the slave ships.
  - name: Palace of the Inquisition
    aka: [Palacio de la Inquisición]
    at: [10.4232, -75.5517]
    category: museum
    tags: [history, adults]
    rank: 2
    minutes: 60
    hours: Mo-Sa 09:00-18:00; Su 10:00-16:00
    why: The tribunal's baroque seat, with a side window for secret denunciations.
  - name: Convento de la Popa
    aka: [La Popa]
    at: [10.4190, -75.5255]
    category: viewpoint
    tags: [views, history, outdoor]
    rank: 2
    minutes: 50
    hours: 08:30-17:00
    why: A flowered cloister on the highest hill; have the taxi wait.
  - name: Salsa on Calle Media Luna
    at: [10.4225, -75.5445]
    category: nightlife
    tags: [music, nightlife, adults]
    rank: 2
    minutes: 100
    hours: We-Sa 21:00-02:00
    best: evening
    why: Brass-heavy bands play to packed floors in corner bars.
  - name: La Boquilla mangroves
    at: [10.4750, -75.4950]
    via: La Boquilla village
    category: activity
    tags: [nature, wildlife, outdoor, kids, strenuous]
    rank: 3
    minutes: 120
    hours: 08:00-16:00
    why: Fishermen pole canoes through green tunnels and teach you to cast a net.
  - name: Bazurto Market
    at: [10.4115, -75.5240]
    category: market
    tags: [food, crowded]
    rank: 3
    minutes: 80
    hours: 07:00-15:00
    why: A hot, muddy maze of fish pots and champeta speakers, best with a guide.
  - name: Las Bóvedas
    at: [10.4300, -75.5465]
    category: shopping
    tags: [shopping]
    rank: 3
    minutes: 30
    hours: 09:00-18:00
    price: 0
    why: Twenty-three vaults in the wall, once cells and now craft shops.
  - name: Naval Museum of the Caribbean
    aka: [Museo Naval del Caribe]
    at: [10.4213, -75.5520]
    category: museum
    tags: [history, kids]
    rank: 3
    minutes: 60
    hours: 09:00-17:00
    why: Models explain the sieges by Drake and Vernon, and there is a mock submarine.
  - name: Bocagrande Beach
    at: [10.4040, -75.5565]
    category: beach
    rank: 3
    minutes: 100
    hours: 08:00-18:00
    price: 0
    why: Grey sand, warm water and persistent vendors, ten minutes from the walls.
dayTrips:
  - name: Rosario Islands
    aka: [Islas del Rosario]
    at: [10.1770, -75.7400]
    rank: 1
    mode: ferry
    minutes: 60
    price: 180000
    around: boat
    places:
      - name: Isla Grande
        at: [10.1770, -75.7400]
        category: beach
        tags: [nature, romantic, strenuous]
        rank: 1
        minutes: 270
        hours: 09:00-15:30
        book: true
        why: Clear water, reef snorkelling and a fish lunch at a small beach club; boats return about three.
