name: China
aka: [Mainland China, Chine, Cina, 中国]
country: CN
summary: Beijing and the Great Wall, the Terracotta Army, the karst rivers of Guilin and Shanghai, mostly by high-speed train.
stops:
  - { id: beijing, fromDays: 1 }
  - { id: xian, fromDays: 9 }
  - { id: guilin, fromDays: 13 }
  - { id: shanghai, fromDays: 7 }
