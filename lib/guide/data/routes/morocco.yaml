name: Morocco
aka: [Maroc, Marokko, Marruecos]
country: MA
summary: Marrakech and Fes, with the Atlantic coast and the Rif mountains on a longer trip.
stops:
  - { id: essaouira, fromDays: 9 }
  - { id: marrakech, fromDays: 1 }
  - { id: fes, fromDays: 6 }
  - { id: chefchaouen, fromDays: 11 }
