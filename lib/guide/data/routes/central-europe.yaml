name: Central Europe
aka: [Eastern Europe, Mitteleuropa]
summary: Prague, Vienna and Budapest by train, with Kraków, Berlin and Salzburg as time allows.
stops:
  - { id: berlin, fromDays: 16 }
  - { id: prague, fromDays: 1 }
  - { id: salzburg, fromDays: 19 }
  - { id: vienna, fromDays: 6 }
  - { id: budapest, fromDays: 9 }
  - { id: krakow, fromDays: 13 }
