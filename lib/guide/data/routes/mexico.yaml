name: Mexico
aka: [Mexique, Mexiko, Messico]
country: MX
summary: The capital and Oaxaca for food and ruins, then across Yucatán to the Caribbean.
stops:
  - { id: mexico-city, fromDays: 1 }
  - { id: oaxaca, fromDays: 7 }
  - { id: merida, fromDays: 10 }
  - { id: tulum, fromDays: 13 }
  - { id: cancun, fromDays: 18 }
