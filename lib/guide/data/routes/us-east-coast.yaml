name: US East Coast
aka: [East Coast USA, East Coast, Eastern Seaboard, Northeast USA]
country: US
summary: Boston, New York and Washington along one railway line, with Florida on a longer trip.
stops:
  - { id: boston, fromDays: 9 }
  - { id: new-york, fromDays: 1 }
  - { id: washington-dc, fromDays: 6 }
  - { id: orlando, fromDays: 18 }
  - { id: miami, fromDays: 14 }
