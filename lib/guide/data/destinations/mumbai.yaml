name: Mumbai
aka: [Bombay]
country: IN
region: Maharashtra
landmass: eurasia
at: [18.9320, 72.8320]
timeZone: Asia/Kolkata
written: 2027-01-02
summary: India's port and film capital, with Victorian Gothic and Art Deco facing each other across cricket fields.
themes: [city, food, history, nightlife]
days: { min: 2, ideal: 3 }
costs: { room: [3200, 10000, 30000], food: [800, 2400, 7000], transport: [300, 1100, 3500] }
arrive: { minutes: 60, note: "Metro Line 3 or a taxi from the main airport. Check whether your flight uses Navi Mumbai, which is further out." }
around: { mode: taxi, kmh: 20, note: "Black-and-yellow taxis use the meter. Ride local trains only outside the rush." }
stay:
  - { name: Colaba and Fort, at: [18.9245, 72.8320], note: "Most sights are on foot from here." }
  - { name: Bandra West, at: [19.0600, 72.8300], note: "Cafes and bars, nearer the airport." }
eat:
  - { name: Kala Ghoda and Fort, at: [18.9295, 72.8330], note: "Parsi cafes and Mangalorean seafood." }
  - { name: Colaba, at: [18.9220, 72.8315], note: "Old cafes and late kebabs." }
  - { name: Girgaon Chowpatty, at: [18.9555, 72.8140], note: "Bhel puri, pav bhaji and kulfi." }
  - { name: Pali Naka, at: [19.0620, 72.8295], note: "Modern Indian cooking and bakeries." }
dishes: [vada pav, pav bhaji, bhel puri, bombil fry, berry pulao]
vegetarian: [vada pav, pav bhaji, Gujarati thali]
climate:
  highC: [30, 31, 32, 33, 34, 32, 30, 30, 31, 33, 34, 32]
  lowC: [19, 20, 23, 25, 27, 27, 25, 25, 25, 25, 23, 21]
  rainMm: [1, 0, 1, 1, 12, 520, 790, 500, 340, 80, 10, 2]
bestMonths: [11, 12, 1, 2]
seasons:
  - { name: Monsoon, months: [6, 7, 8, 9], note: "Streets flood and the Elephanta boats often stop." }
  - { name: Ganesh Chaturthi, months: [8, 9], note: "Ten days of processions end with huge idols carried into the sea at Chowpatty; roads close." }
tips:
  - "The Elephanta Caves are closed on Monday."
  - "Auto-rickshaws run only in the suburbs, from Bandra north."
links:
  - { to: goa, mode: flight, minutes: 75, price: 4000, note: "Frequent flights; the Konkan railway takes eight hours or more" }
  - { to: kochi, mode: flight, minutes: 115, price: 5500, note: "Several flights daily" }
places:
  - name: Gateway of India
    aka: [Taj Mahal Palace Hotel]
    at: [18.9220, 72.8347]
    category: landmark
    tags: [history, architecture, crowded]
    rank: 1
    minutes: 40
    hours: 07:00-22:00
    price: 0
    why: The basalt arch through which the last British troops left, opposite the Taj hotel.
  - name: Chhatrapati Shivaji Maharaj Terminus
    aka: [Victoria Terminus, CST, CSMT]
    at: [18.9400, 72.8353]
    category: landmark
    tags: [architecture, history]
    rank: 1
    minutes: 40
    hours: 24/7
    price: 0
    why: A working Gothic station of 1888, carved with peacocks and monkeys.
  - name: Marine Drive
    aka: [Queen's Necklace, Chowpatty]
    at: [18.9380, 72.8240]
    category: viewpoint
    tags: [views, architecture, romantic]
    rank: 1
    minutes: 60
    hours: 24/7
    price: 0
    best: sunset
    why: Join the crowd on the sea wall as lamps light a three-kilometre curve of Art Deco flats.
  - name: Elephanta Caves
    aka: [Elephanta Island]
    at: [18.9222, 72.8352]
    via: Gateway of India jetty
    category: ruin
    tags: [history, art, strenuous]
    rank: 1
    minutes: 270
    hours: Tu-Su 09:00-17:30; Jun-Aug off
    price: 870
    best: morning
    why: An hour by boat and 120 steps lead to a three-faced Shiva cut from the rock in the sixth century.
  - name: Chhatrapati Shivaji Maharaj Vastu Sangrahalaya
    aka: [CSMVS, Prince of Wales Museum]
    at: [18.9269, 72.8327]
    category: museum
    tags: [art, history, kids]
    rank: 2
    minutes: 110
    hours: 10:15-18:00
    closed: [01-26, 05-01, 08-15, 10-02]
    why: Miniatures, temple sculpture and a children's wing under a Bijapur-style dome.
  - name: Kala Ghoda and Oval Maidan
    aka: [Kala Ghoda]
    at: [18.9290, 72.8310]
    category: neighbourhood
    tags: [architecture, art, outdoor]
    rank: 2
    minutes: 80
    hours: 24/7
    price: 0
    why: Galleries, a blue synagogue and cricket under the university clock tower.
  - name: Mani Bhavan
    aka: [Gandhi Museum]
    at: [18.9599, 72.8115]
    category: museum
    tags: [history]
    rank: 2
    minutes: 50
    hours: 09:30-17:30
    why: Gandhi's Bombay base for seventeen years, with his room and spinning wheels.
  - name: Dhobi Ghat
    at: [18.9827, 72.8250]
    category: viewpoint
    tags: [outdoor]
    rank: 2
    minutes: 25
    hours: 07:00-18:00
    price: 0
    why: Look down from the station bridge on hundreds of open-air washing pens.
  - name: Crawford Market
    aka: [Mahatma Jyotiba Phule Mandai]
    at: [18.9474, 72.8347]
    category: market
    tags: [food, shopping, crowded]
    rank: 2
    minutes: 60
    hours: Mo-Sa 11:00-20:00
    price: 0
    why: Fruit halls with friezes by Kipling's father, and the cloth bazaars just behind.
  - name: Haji Ali Dargah
    at: [18.9827, 72.8089]
    category: worship
    tags: [views, outdoor, crowded]
    rank: 2
    minutes: 60
    hours: 06:00-21:00
    price: 0
    why: A white shrine out in the bay, on a causeway that high tides cover.
  - name: Bandra
    aka: [Bandstand, Ranwar]
    at: [19.0465, 72.8215]
    category: neighbourhood
    tags: [pop-culture, views, outdoor]
    rank: 2
    minutes: 120
    hours: 24/7
    price: 0
    why: Film stars' houses, Catholic village lanes and a Portuguese fort facing the Sea Link.
  - name: Colaba Causeway
    at: [18.9205, 72.8308]
    category: market
    tags: [shopping]
    rank: 2
    minutes: 60
    hours: 11:00-22:00
    price: 0
    best: evening
    why: An arcade of bangle, brass and clothes stalls between century-old cafes.
  - name: Banganga Tank
    at: [18.9455, 72.7937]
    category: landmark
    tags: [history, outdoor, strenuous]
    rank: 3
    minutes: 40
    hours: 24/7
    price: 0
    why: A stepped sacred pool ringed by shrines beneath Malabar Hill's towers.
  - name: Dr Bhau Daji Lad Museum
    at: [18.9790, 72.8348]
    category: museum
    tags: [history, art]
    rank: 3
    minutes: 60
    hours: Th-Tu 10:00-17:30
    why: Clay models and maps of old Bombay in a green and gold Victorian hall.
  - name: Kanheri Caves
    aka: [Sanjay Gandhi National Park]
    at: [19.2085, 72.9063]
    category: ruin
    tags: [history, nature, strenuous]
    rank: 3
    minutes: 150
    hours: Tu-Su 09:00-17:00
    why: More than a hundred Buddhist caves on a forested hill inside the city limits.
