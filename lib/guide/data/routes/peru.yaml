name: Peru
aka: [Pérou]
country: PE
summary: Lima's kitchens, then up by stages to Cusco, the Sacred Valley and Machu Picchu.
stops:
  - { id: lima, fromDays: 7 }
  - { id: arequipa, fromDays: 10 }
  - { id: cusco, fromDays: 1 }
