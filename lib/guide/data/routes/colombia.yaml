name: Colombia
aka: [Colombie, Kolumbien]
country: CO
summary: Two Andean cities and the walled Caribbean port, each a short flight from the last.
stops:
  - { id: bogota, fromDays: 9 }
  - { id: medellin, fromDays: 6 }
  - { id: cartagena, fromDays: 1 }
