name: Costa Rica
country: CR
summary: Volcano, cloud forest and Pacific beach, joined by half-day shuttle rides.
stops:
  - { id: san-jose-costa-rica, fromDays: 11 }
  - { id: la-fortuna, fromDays: 1 }
  - { id: monteverde, fromDays: 8 }
  - { id: manuel-antonio, fromDays: 6 }
