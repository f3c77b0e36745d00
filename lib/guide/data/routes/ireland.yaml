name: Ireland
aka: [Éire, Republic of Ireland, Irlanda, Irlande, Irland]
country: IE
summary: Dublin, then the Atlantic coast from Galway and the Cliffs of Moher down to Kerry.
stops:
  - { id: dublin, fromDays: 1 }
  - { id: galway, fromDays: 5 }
  - { id: killarney, fromDays: 7 }
