name: Vietnam
aka: [Viet Nam, Viêt Nam]
country: VN
summary: North to south, from Hanoi and Ha Long Bay through the old towns of the central coast to Saigon and the delta.
stops:
  - { id: hanoi, fromDays: 1 }
  - { id: hue, fromDays: 12 }
  - { id: hoi-an, fromDays: 6 }
  - { id: ho-chi-minh-city, fromDays: 9 }
