name: Andalusia
aka: [Andalucía, Andalousie, Andalusien, Southern Spain, South of Spain]
country: ES
summary: Seville, with days out to Córdoba, Cádiz and Ronda, then Granada for the Alhambra.
stops:
  - { id: seville, fromDays: 1 }
  - { id: granada, fromDays: 5 }
