name: Austria
aka: [Österreich, Autriche]
country: AT
summary: Vienna and the Danube, then Salzburg for Hallstatt and the Alps.
stops:
  - { id: vienna, fromDays: 1 }
  - { id: salzburg, fromDays: 5 }
