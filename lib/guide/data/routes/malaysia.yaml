name: Malaysia
aka: [Malasia, Malaisie, Peninsular Malaysia]
country: MY
summary: Kuala Lumpur with a day in Malacca, then the train north to Penang's shophouses and hawkers.
stops:
  - { id: kuala-lumpur, fromDays: 1 }
  - { id: penang, fromDays: 5 }
