name: Sicily
aka: [Sicilia, Sicile, Sizilien]
country: IT
summary: Western Sicily from a base in Palermo, with days out to Cefalù, Segesta and the temples of Agrigento.
stops:
  - { id: palermo, fromDays: 1 }
