name: Argentina
aka: [Argentine, Argentinien]
country: AR
summary: Buenos Aires, with flights north to the falls and west to the vineyards under the Andes.
stops:
  - { id: iguazu-falls, fromDays: 7 }
  - { id: buenos-aires, fromDays: 1 }
  - { id: mendoza, fromDays: 10 }
