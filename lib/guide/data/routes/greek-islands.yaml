name: Greek Islands
aka: [Greek Isles, Greek island hopping]
country: GR
summary: Naxos, Santorini and Crete by ferry, best from May to October, starting in Athens on a long trip.
stops:
  - { id: athens, fromDays: 15 }
  - { id: naxos, fromDays: 6 }
  - { id: santorini, fromDays: 1 }
  - { id: crete, fromDays: 10 }
