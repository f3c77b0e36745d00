name: Greece
aka: [Hellas, Grèce, Griechenland, Grecia]
country: GR
summary: Athens, then south through the Cyclades to Crete.
stops:
  - { id: athens, fromDays: 1 }
  - { id: naxos, fromDays: 9 }
  - { id: santorini, fromDays: 6 }
  - { id: crete, fromDays: 13 }
