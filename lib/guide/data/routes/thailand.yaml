name: Thailand
aka: [Siam, Tailandia, Thaïlande, Thailandia]
country: TH
summary: Bangkok, the temples and hills of Chiang Mai, then the limestone coast of the Andaman Sea.
stops:
  - { id: bangkok, fromDays: 1 }
  - { id: chiang-mai, fromDays: 6 }
  - { id: krabi, fromDays: 10 }
  - { id: phuket, fromDays: 14 }
