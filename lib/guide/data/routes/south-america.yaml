name: South America
aka: [Sudamérica, América del Sur, América do Sul, Amérique du Sud, Südamerika]
summary: Machu Picchu first, then across the continent to Buenos Aires, Iguazú and Rio; a month adds the salt flats and the Atacama.
stops:
  - { id: lima, fromDays: 7 }
  - { id: cusco, fromDays: 1 }
  - { id: la-paz, fromDays: 28 }
  - { id: uyuni, fromDays: 28 }
  - { id: san-pedro-de-atacama, fromDays: 28 }
  - { id: santiago, fromDays: 28 }
  - { id: buenos-aires, fromDays: 15 }
  - { id: iguazu-falls, fromDays: 18 }
  - { id: rio-de-janeiro, fromDays: 11 }
