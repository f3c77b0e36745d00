name: Israel
aka: [Holy Land]
country: IL
summary: Jerusalem with a day at the Dead Sea, then Tel Aviv and the coast.
stops:
  - { id: jerusalem, fromDays: 1 }
  - { id: tel-aviv, fromDays: 5 }
