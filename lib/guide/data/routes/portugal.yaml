name: Portugal
aka: [Portogallo]
country: PT
summary: Lisbon and Porto by train, with the Algarve and Madeira as time allows.
stops:
  - { id: algarve, fromDays: 10 }
  - { id: lisbon, fromDays: 1 }
  - { id: porto, fromDays: 6 }
  - { id: madeira, fromDays: 16 }
