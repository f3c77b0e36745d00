name: Poland
aka: [Polska, Polen, Pologne, Polonia]
country: PL
summary: The rebuilt capital and the old royal one, under three hours apart by train.
stops:
  - { id: warsaw, fromDays: 6 }
  - { id: krakow, fromDays: 1 }
