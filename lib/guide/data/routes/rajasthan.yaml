name: Rajasthan
aka: [Rajastan, Rajputana]
country: IN
summary: The forts and bazaars of Jaipur, then the lake palaces of Udaipur.
stops:
  - { id: jaipur, fromDays: 1 }
  - { id: udaipur, fromDays: 5 }
