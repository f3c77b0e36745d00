name: Chile
aka: [Chili]
country: CL
summary: From the Atacama to Patagonia by air, with Santiago and Valparaíso between.
stops:
  - { id: san-pedro-de-atacama, fromDays: 7 }
  - { id: santiago, fromDays: 1 }
  - { id: torres-del-paine, fromDays: 11 }
