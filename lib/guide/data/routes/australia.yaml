name: Australia
aka: [Oz, Down Under, Australie, Australien]
country: AU
summary: Sydney's harbour, the reef, the red centre and Melbourne, joined by flights.
stops:
  - { id: sydney, fromDays: 1 }
  - { id: cairns, fromDays: 10 }
  - { id: uluru, fromDays: 14 }
  - { id: melbourne, fromDays: 7 }
