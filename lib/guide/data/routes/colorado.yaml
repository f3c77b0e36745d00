name: Colorado
aka: [Colorado Rockies]
country: US
summary: Denver to get used to the height, then the lakes and tundra above Estes Park.
stops:
  - { id: denver, fromDays: 1 }
  - { id: rocky-mountain-national-park, fromDays: 4 }
