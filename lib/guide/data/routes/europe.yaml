name: Europe
aka: [Western Europe, Europa, Eurotrip, Interrail]
summary: A first grand tour from London and Paris to Italy, through Amsterdam and the central capitals as time allows.
stops:
  - { id: london, fromDays: 7 }
  - { id: paris, fromDays: 1 }
  - { id: amsterdam, fromDays: 13 }
  - { id: berlin, fromDays: 27 }
  - { id: prague, fromDays: 21 }
  - { id: vienna, fromDays: 24 }
  - { id: venice, fromDays: 15 }
  - { id: florence, fromDays: 18 }
  - { id: rome, fromDays: 10 }
  - { id: barcelona, fromDays: 30 }
