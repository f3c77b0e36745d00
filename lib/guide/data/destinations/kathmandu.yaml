name: Kathmandu
aka: [Kathmandu Valley, Katmandu, Katmandou]
country: NP
region: Bagmati
landmass: eurasia
at: [27.7110, 85.3120]
timeZone: Asia/Kathmandu
written: 2027-01-02
summary: Three old royal cities of brick and carved timber share a valley with Buddhist stupas and Himalayan views from its rim.
themes: [history, city, mountains, solo]
days: { min: 2, ideal: 4 }
costs: { room: [2500, 9000, 32000], food: [1100, 2800, 7500], transport: [400, 1800, 6000] }
arrive: { minutes: 30, note: "Prepaid taxis cover the 6 km from Tribhuvan airport to Thamel." }
around: { mode: taxi, kmh: 16, note: "Walk in the old towns; use Pathao or inDrive for a fixed taxi fare." }
stay:
  - { name: Thamel, at: [27.7150, 85.3110], note: "Guesthouses, gear shops and noise." }
  - { name: Patan, at: [27.6745, 85.3240], note: "Restored Newar houses around courtyards." }
eat:
  - { name: Thamel, at: [27.7145, 85.3110], note: "Thakali dal bhat and bakeries." }
  - { name: Boudha, at: [27.7220, 85.3615], note: "Tibetan momos and thukpa on rooftops." }
  - { name: Mangal Bazaar, at: [27.6735, 85.3245], note: "Newar bara, choila and beaten rice." }
  - { name: Freak Street, at: [27.7025, 85.3078], note: "Momos and old travellers' cafes." }
dishes: [dal bhat, momos, choila, thukpa, juju dhau]
vegetarian: [dal bhat, vegetable momos, plain bara]
climate:
  highC: [18, 21, 25, 28, 29, 29, 28, 28, 28, 26, 23, 19]
  lowC: [3, 5, 9, 12, 16, 19, 20, 20, 19, 14, 8, 4]
  rainMm: [14, 19, 34, 60, 125, 240, 370, 330, 200, 52, 8, 12]
bestMonths: [3, 4, 10, 11]
seasons:
  - { name: Clear skies and festivals, months: [10, 11], note: "The best mountain views. Many businesses shut for Dashain, and Tihar lights the streets a fortnight later." }
  - { name: Monsoon, months: [6, 7, 8, 9], note: "Cloud hides the peaks and landslides slow the roads." }
tips:
  - "Walk clockwise around stupas."
  - "At Pashupatinath only Hindus enter the main temple; keep cameras away from mourners."
places:
  - name: Boudhanath Stupa
    aka: [Boudha, Boudhanath, Bodnath]
    at: [27.7215, 85.3620]
    category: worship
    tags: [architecture, history]
    rank: 1
    minutes: 90
    hours: 06:00-20:00
    price: 400
    best: sunset
    why: Tibetan pilgrims circle a huge white dome beneath painted eyes, most of all at dusk.
  - name: Kathmandu Durbar Square
    aka: [Durbar Square, Hanuman Dhoka, Kumari Ghar]
    at: [27.7043, 85.3070]
    category: palace
    tags: [history, architecture, outdoor]
    rank: 1
    minutes: 120
    hours: 08:00-18:00
    price: 1000
    why: Tiered temples, the old royal palace and the courtyard of the child goddess Kumari.
  - name: Swayambhunath
    aka: [Monkey Temple, Swayambhu]
    at: [27.7149, 85.2904]
    category: worship
    tags: [views, history, outdoor, strenuous]
    rank: 1
    minutes: 90
    hours: 06:00-19:00
    price: 200
    best: morning
    why: Climb 365 steps past monkeys to a gilded stupa over the valley.
  - name: Patan Durbar Square
    aka: [Patan, Patan Museum, Lalitpur]
    at: [27.6733, 85.3251]
    category: palace
    tags: [art, history, architecture]
    rank: 1
    minutes: 140
    hours: 09:00-17:00
    price: 1000
    why: A row of Newar temples faces a palace museum that explains the gods through their bronzes.
  - name: Pashupatinath Temple
    aka: [Pashupatinath]
    at: [27.7105, 85.3487]
    category: worship
    tags: [history, outdoor]
    rank: 1
    minutes: 100
    hours: 06:00-19:00
    price: 1000
    why: Nepal's chief Shiva shrine, with cremations on the Bagmati's steps.
  - name: Asan Bazaar
    aka: [Asan Tole, Indra Chowk]
    at: [27.7075, 85.3122]
    category: market
    tags: [food, shopping, crowded]
    rank: 2
    minutes: 60
    hours: 08:00-19:00
    price: 0
    why: Six lanes of spice, brass and bead sellers meet on the old road to Tibet.
  - name: Thamel
    at: [27.7153, 85.3105]
    category: neighbourhood
    tags: [shopping, nightlife, music]
    rank: 2
    minutes: 80
    hours: 09:00-23:00
    price: 0
    best: evening
    why: Trekking gear, map shops and cover bands in a knot of lit lanes.
  - name: Golden Temple
    aka: [Hiranya Varna Mahavihar, Kwa Bahal]
    at: [27.6752, 85.3246]
    category: worship
    tags: [art]
    rank: 2
    minutes: 30
    hours: 08:00-17:30
    why: A small monastery court sheathed in gilt copper, with a boy as its priest.
  - name: Garden of Dreams
    at: [27.7142, 85.3146]
    category: park
    tags: [romantic, kids]
    rank: 2
    minutes: 45
    hours: 09:00-18:00
    price: 400
    why: A field marshal's walled Edwardian garden, a few steps from the traffic.
  - name: Chandragiri Hills
    at: [27.6865, 85.2145]
    via: Thankot cable car station
    category: viewpoint
    tags: [views, kids, outdoor]
    rank: 2
    minutes: 150
    hours: 09:00-17:00
    best: morning
    why: A cable car to 2,550 metres, with the Himalaya in a line on clear days.
  - name: Kopan Monastery
    at: [27.7425, 85.3642]
    category: worship
    tags: [views, outdoor]
    rank: 3
    minutes: 60
    why: A hilltop Tibetan teaching monastery; ask ahead, as it admits day visitors only at certain times.
  - name: Budhanilkantha Temple
    at: [27.7781, 85.3622]
    category: worship
    tags: [history, outdoor]
    rank: 3
    minutes: 35
    hours: 06:00-18:00
    price: 0
    why: A five-metre stone Vishnu sleeps on coiled serpents in a pool.
  - name: Kirtipur
    at: [27.6795, 85.2755]
    category: town
    tags: [history, food, strenuous]
    rank: 3
    minutes: 100
    hours: 24/7
    why: A ridge town of brick lanes, with captured swords nailed to its tiger god's temple.
  - name: Narayanhiti Palace Museum
    at: [27.7150, 85.3180]
    category: museum
    tags: [history]
    rank: 3
    minutes: 75
    hours: Th-Mo 11:00-15:00
    why: The last kings' 1960s palace, and the site of the royal massacre of 2001.
dayTrips:
  - name: Bhaktapur
    at: [27.6720, 85.4282]
    rank: 1
    mode: car
    minutes: 45
    price: 2500
    places:
      - name: Bhaktapur Durbar Square
        at: [27.6721, 85.4283]
        category: palace
        tags: [history, architecture, outdoor]
        rank: 1
        minutes: 90
        hours: 07:00-18:00
        price: 2000
        why: The Golden Gate and the palace of 55 windows; the ticket covers the whole old town.
      - name: Nyatapola Temple and Pottery Square
        aka: [Nyatapola Temple]
        at: [27.6714, 85.4293]
        category: landmark
        tags: [architecture, shopping, outdoor]
        rank: 1
        minutes: 90
        hours: 07:00-18:00
        why: A five-roofed pagoda that has outlasted every earthquake, near a square of drying pots.
      - name: Changu Narayan
        at: [27.7163, 85.4279]
        category: worship
        tags: [history, art, outdoor, strenuous]
        rank: 2
        minutes: 60
        hours: 07:00-18:00
        why: A ridge-top Vishnu temple with a pillar inscribed in 464.
  - name: Namo Buddha and Panauti
    at: [27.5850, 85.5180]
    rank: 3
    mode: car
    minutes: 90
    price: 4500
    places:
      - name: Namo Buddha
        at: [27.5712, 85.5825]
        category: worship
        tags: [views, outdoor, strenuous]
        rank: 1
        minutes: 120
        price: 0
        why: A gold-roofed monastery where a prince is said to have fed himself to a starving tigress.
      - name: Panauti
        at: [27.5848, 85.5185]
        category: town
        tags: [history]
        rank: 2
        minutes: 90
        hours: 24/7
        why: A small Newar town with a thirteenth-century pagoda where two rivers meet.
