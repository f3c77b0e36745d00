name: Russia
aka: [Russian Federation, Rossiya, Russie, Russland, Rusia]
country: RU
summary: The two capitals, four hours apart by fast train.
stops:
  - { id: moscow, fromDays: 1 }
  - { id: saint-petersburg, fromDays: 6 }
