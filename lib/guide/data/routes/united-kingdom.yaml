name: United Kingdom
aka: [UK, Britain, Great Britain]
country: GB
summary: London, then north by train through York to Edinburgh, and by car into the Highlands.
stops:
  - { id: london, fromDays: 1 }
  - { id: bath, fromDays: 11 }
  - { id: york, fromDays: 9 }
  - { id: edinburgh, fromDays: 6 }
  - { id: scottish-highlands, fromDays: 14 }
  - { id: isle-of-skye, fromDays: 17 }
