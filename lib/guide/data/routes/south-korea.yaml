name: South Korea
aka: [Korea, Republic of Korea, Corea del Sur, Corée du Sud, Südkorea, 한국]
country: KR
summary: Seoul's palaces and markets, then the fast train to Busan for the coast and the Silla tombs of Gyeongju.
stops:
  - { id: seoul, fromDays: 1 }
  - { id: busan, fromDays: 6 }
