name: Florida
aka: [Floride]
country: US
summary: Miami's beaches and the Everglades, then the train north to Orlando's parks and the space coast.
stops:
  - { id: miami, fromDays: 1 }
  - { id: orlando, fromDays: 6 }
