name: Bolivia
aka: [Bolivie, Bolivien]
country: BO
summary: La Paz to find your breath, then south to the salt flats.
stops:
  - { id: la-paz, fromDays: 1 }
  - { id: uyuni, fromDays: 5 }
