name: Germany
aka: [Deutschland, Alemania, Allemagne, Germania]
country: DE
summary: Berlin and Munich by fast train, with the Bavarian castles, then Cologne and the Rhine.
stops:
  - { id: berlin, fromDays: 1 }
  - { id: munich, fromDays: 6 }
  - { id: cologne, fromDays: 10 }
