name: France
aka: [Frankreich, Francia, França]
country: FR
summary: Paris, then south by TGV to Provence and the Riviera.
stops:
  - { id: bordeaux, fromDays: 17 }
  - { id: paris, fromDays: 1 }
  - { id: lyon, fromDays: 13 }
  - { id: avignon, fromDays: 7 }
  - { id: nice, fromDays: 10 }
