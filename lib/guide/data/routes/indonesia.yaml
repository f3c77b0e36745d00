name: Indonesia
aka: [Indonésie, Indonesien, Java and Bali]
country: ID
summary: Bali's temples, terraces and coast, with Java's Borobudur and Prambanan first on a longer trip.
stops:
  - { id: yogyakarta, fromDays: 8 }
  - { id: bali, fromDays: 1 }
