name: New Zealand
aka: [NZ, Aotearoa, Nueva Zelanda, Nouvelle-Zélande, Neuseeland]
country: NZ
summary: South from Auckland through geyser country and the capital to the lakes and fiords around Queenstown.
stops:
  - { id: auckland, fromDays: 1 }
  - { id: rotorua, fromDays: 5 }
  - { id: wellington, fromDays: 12 }
  - { id: queenstown, fromDays: 8 }
