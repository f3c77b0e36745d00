name: Yucatán
aka: [Yucatán Peninsula, Riviera Maya, Mayan Riviera, Mexican Caribbean]
country: MX
summary: Caribbean beaches and cenotes, then inland to Mérida and the Maya cities.
stops:
  - { id: cancun, fromDays: 1 }
  - { id: tulum, fromDays: 5 }
  - { id: merida, fromDays: 8 }
