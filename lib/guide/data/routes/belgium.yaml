name: Belgium
aka: [Belgique, België, Belgien, Bélgica]
country: BE
summary: Brussels and Bruges, with Ghent and Antwerp a short train ride away.
stops:
  - { id: brussels, fromDays: 1 }
  - { id: bruges, fromDays: 4 }
