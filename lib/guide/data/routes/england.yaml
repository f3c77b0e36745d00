name: England
aka: [Inglaterra, Angleterre]
country: GB
summary: London, Georgian Bath with the Cotswolds, and medieval York, joined by train.
stops:
  - { id: london, fromDays: 1 }
  - { id: bath, fromDays: 6 }
  - { id: york, fromDays: 9 }
