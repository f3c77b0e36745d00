name: Phnom Penh
aka: [Phnompenh, Nom Pen]
country: KH
region: Phnom Penh
landmass: eurasia
at: [11.5660, 104.9280]
timeZone: Asia/Phnom_Penh
written: 2027-01-02
summary: A royal capital where the Mekong meets the Tonle Sap, and the place to understand the Khmer Rouge years.
themes: [history, city, food]
days: { min: 2, ideal: 2 }
currency: USD
costs: { room: [22, 65, 240], food: [12, 30, 85], transport: [6, 14, 40] }
arrive: { minutes: 55, note: "Techo Airport is about 25 km south, by taxi or express bus." }
around: { mode: taxi, note: "Book tuk-tuks through Grab or PassApp for a fixed fare." }
stay:
  - { name: Palace quarter, at: [11.5620, 104.9280], note: "Villa hotels near the museum and river." }
  - { name: BKK1, at: [11.5510, 104.9250], note: "Cafés and newer hotels." }
eat:
  - { name: Riverside, at: [11.5680, 104.9305], note: "Fish amok and pepper squid." }
  - { name: Tonle Bassac, at: [11.5530, 104.9300], note: "Noodle bars and modern Khmer cooking." }
  - { name: Toul Tom Poung, at: [11.5405, 104.9150], note: "Pork with rice, and iced coffee." }
dishes: [kuy teav, bai sach chrouk, fish amok, Kampot pepper crab]
vegetarian: [chive cakes, mushroom curry without fish sauce]
climate:
  highC: [32, 33, 35, 35, 35, 34, 33, 33, 32, 31, 31, 31]
  lowC: [22, 23, 24, 25, 26, 25, 25, 25, 24, 24, 23, 22]
  rainMm: [12, 8, 35, 80, 130, 145, 155, 175, 250, 260, 110, 35]
bestMonths: [11, 12, 1, 2]
seasons:
  - { name: Water Festival, months: [11], note: "Longboats race for three days around the full moon in most years; riverside roads and the palace close." }
  - { name: Khmer New Year, months: [4], note: "The city empties and shuts in mid-April, at the height of the heat." }
tips:
  - "Take the audio guides at Tuol Sleng and Choeung Ek, and plan something quiet afterwards."
  - "Hold bags and phones away from the open sides of tuk-tuks."
links:
  - { to: bangkok, mode: flight, minutes: 75, price: 100, note: "Direct flights" }
places:
  - name: Royal Palace
    aka: [Silver Pagoda]
    at: [11.5637, 104.9312]
    category: palace
    tags: [history, architecture, outdoor]
    rank: 1
    minutes: 100
    hours: 08:00-11:00,14:00-17:00
    price: 10
    why: The king's throne hall, and a pagoda floored with 5,000 silver tiles.
  - name: Tuol Sleng Genocide Museum
    aka: [S-21, Tuol Sleng]
    at: [11.5494, 104.9177]
    category: museum
    tags: [history, adults]
    rank: 1
    minutes: 120
    hours: 08:00-17:00
    price: 10
    why: A school turned torture prison, lined with the photographs taken of each arrival.
  - name: Choeung Ek
    aka: [Killing Fields]
    at: [11.4844, 104.9020]
    category: museum
    tags: [history, adults, outdoor]
    rank: 1
    minutes: 100
    hours: 08:00-17:30
    price: 6
    why: Survivors' voices guide you round the orchard where the prisoners were killed.
  - name: National Museum of Cambodia
    at: [11.5658, 104.9291]
    category: museum
    tags: [art, history]
    rank: 2
    minutes: 90
    hours: 08:00-17:00
    price: 10
    why: The statues from Angkor's empty shrines, around a lotus courtyard.
  - name: Central Market
    aka: [Phsar Thmei]
    at: [11.5696, 104.9210]
    category: market
    tags: [architecture, shopping]
    rank: 2
    minutes: 50
    hours: 07:00-17:00
    price: 0
    why: Jewellers trade under a yellow Art Deco dome of 1937.
  - name: Mekong sunset cruise
    at: [11.5745, 104.9272]
    via: Tourist boat dock
    category: activity
    tags: [views, romantic, kids, strenuous]
    rank: 2
    minutes: 80
    hours: 16:30-19:30
    best: sunset
    why: Drift past fishing families' boats as the sun drops behind the palace.
  - name: Wat Phnom
    at: [11.5761, 104.9231]
    category: worship
    tags: [history, outdoor, strenuous]
    rank: 2
    minutes: 40
    hours: 07:00-18:00
    price: 1
    why: The small hill shrine that gave the city its name.
  - name: Sisowath Quay
    aka: [Riverside]
    at: [11.5690, 104.9308]
    category: neighbourhood
    tags: [food, views]
    rank: 2
    minutes: 60
    hours: 24/7
    price: 0
    best: evening
    why: The city comes out for aerobics, lotus offerings and grilled snacks.
  - name: Russian Market
    at: [11.5405, 104.9148]
    category: market
    tags: [shopping, food]
    rank: 3
    minutes: 55
    hours: 07:00-16:30
    price: 0
    why: Hot, tight aisles of silk, factory seconds and motorbike parts.
  - name: Sosoro Museum
    at: [11.5735, 104.9250]
    category: museum
    tags: [history]
    rank: 3
    minutes: 80
    hours: Tu-Su 09:00-18:00
    why: Cambodia's history told through money, including the years it was abolished.
  - name: Wat Ounalom
    at: [11.5680, 104.9297]
    category: worship
    tags: [history, outdoor]
    rank: 3
    minutes: 30
    hours: 07:00-18:00
    price: 0
    why: The seat of Cambodian Buddhism, with a stupa said to hold an eyebrow hair of the Buddha.
  - name: Independence Monument
    at: [11.5564, 104.9282]
    category: landmark
    tags: [architecture]
    rank: 3
    minutes: 20
    hours: 24/7
    price: 0
    why: Vann Molyvann's lotus tower of 1958 bristles with serpent heads.
