name: American Southwest
aka: [US Southwest, Southwest USA, Grand Circle, Canyon Country]
country: US
summary: A drive from Las Vegas through Zion's red canyon to the rim of the Grand Canyon.
stops:
  - { id: las-vegas, fromDays: 1 }
  - { id: zion, fromDays: 7 }
  - { id: grand-canyon, fromDays: 5 }
