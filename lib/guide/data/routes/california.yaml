name: California
aka: [Californie, Kalifornien, US West Coast, West Coast USA]
country: US
summary: San Francisco, the granite of Yosemite, then south to Los Angeles and the beaches of San Diego.
stops:
  - { id: san-francisco, fromDays: 1 }
  - { id: yosemite, fromDays: 9 }
  - { id: los-angeles, fromDays: 6 }
  - { id: san-diego, fromDays: 12 }
