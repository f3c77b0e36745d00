name: Southeast Asia
aka: [South East Asia, South-East Asia, SE Asia, Indochina, Banana Pancake Trail]
summary: A loop of short flights from Bangkok through Laos, Vietnam and Angkor, ending in Singapore and Bali on a long trip.
stops:
  - { id: bangkok, fromDays: 1 }
  - { id: chiang-mai, fromDays: 17 }
  - { id: luang-prabang, fromDays: 20 }
  - { id: hanoi, fromDays: 10 }
  - { id: hoi-an, fromDays: 14 }
  - { id: ho-chi-minh-city, fromDays: 30 }
  - { id: siem-reap, fromDays: 6 }
  - { id: singapore, fromDays: 23 }
  - { id: bali, fromDays: 27 }
