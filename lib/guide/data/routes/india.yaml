name: India
aka: [Bharat, Inde, Indien]
country: IN
summary: Delhi, the Taj Mahal and Rajasthan, then south by air to Mumbai and the coast.
stops:
  - { id: delhi, fromDays: 1 }
  - { id: agra, fromDays: 4 }
  - { id: jaipur, fromDays: 7 }
  - { id: udaipur, fromDays: 10 }
  - { id: mumbai, fromDays: 13 }
  - { id: goa, fromDays: 17 }
  - { id: kochi, fromDays: 20 }
