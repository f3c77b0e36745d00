name: Scotland
aka: [Escocia, Écosse, Schottland]
country: GB
summary: Edinburgh, then by car through Glencoe to Fort William and over the bridge to Skye.
stops:
  - { id: edinburgh, fromDays: 1 }
  - { id: scottish-highlands, fromDays: 5 }
  - { id: isle-of-skye, fromDays: 7 }
