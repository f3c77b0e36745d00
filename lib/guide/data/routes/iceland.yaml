name: Iceland
aka: [Ring Road, Iceland Ring Road, Islandia, Islande]
country: IS
summary: By car from Reykjavík along the south coast to the glaciers, and round to the north given nine days. Akureyri is five hours' drive from the capital.
stops:
  - { id: reykjavik, fromDays: 1 }
  - { id: vik, fromDays: 5 }
  - { id: hofn, fromDays: 7 }
  - { id: akureyri, fromDays: 9 }
