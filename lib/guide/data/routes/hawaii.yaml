name: Hawaii
aka: [Hawaiʻi, Hawaiian Islands, Hawái]
country: US
summary: Oahu for Waikiki and Pearl Harbor, then a short flight to Maui's volcano and rainforest road.
stops:
  - { id: oahu, fromDays: 1 }
  - { id: maui, fromDays: 7 }
