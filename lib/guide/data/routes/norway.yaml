name: Norway
aka: [Norge, Norwegen, Norvège, Noruega]
country: "NO"
summary: Oslo, then the mountain railway to Bergen and the western fjords.
stops:
  - { id: oslo, fromDays: 1 }
  - { id: bergen, fromDays: 5 }
