name: Cambodia
aka: [Kampuchea, Camboya, Cambodge, Kambodscha]
country: KH
summary: The temples of Angkor first, then the capital and its recent history.
stops:
  - { id: siem-reap, fromDays: 1 }
  - { id: phnom-penh, fromDays: 6 }
