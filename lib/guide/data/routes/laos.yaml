name: Laos
aka: [Lao, Lao PDR]
country: LA
summary: Monasteries and waterfalls at Luang Prabang, then two hours by train to the capital.
stops:
  - { id: luang-prabang, fromDays: 1 }
  - { id: vientiane, fromDays: 6 }
