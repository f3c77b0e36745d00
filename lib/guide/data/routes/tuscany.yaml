name: Tuscany
aka: [Toscana, Toscane, Toskana]
country: IT
summary: Florence for the art, then Siena as a base for the hill towns and vineyards.
stops:
  - { id: florence, fromDays: 1 }
  - { id: siena, fromDays: 5 }
