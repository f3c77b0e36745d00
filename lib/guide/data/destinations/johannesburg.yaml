name: Johannesburg
aka: [Joburg, Jozi, Jo'burg, Johannesbourg]
country: ZA
region: Gauteng
landmass: africa
at: [-26.1700, 28.0400]
timeZone: Africa/Johannesburg
written: 2027-01-02
summary: A gold-rush city on a high plateau, and the place to understand apartheid and what came after.
themes: [city, history, art]
days: { min: 2, ideal: 3 }
costs: { room: [650, 1700, 5500], food: [280, 620, 1500], transport: [200, 500, 1500] }
arrive: { minutes: 35, note: "The Gautrain runs from O. R. Tambo to Sandton in 15 minutes; change for Rosebank." }
around: { mode: taxi, kmh: 35, note: "Use Uber or a driver between districts, and a guide on foot in the centre." }
stay:
  - { name: Rosebank, at: [-26.1460, 28.0415], note: "Galleries and restaurants beside the Gautrain." }
  - { name: Melville, at: [-26.1760, 28.0085], note: "Garden guesthouses at lower prices." }
eat:
  - { name: Rosebank, at: [-26.1470, 28.0370], note: "Steak and modern African menus." }
  - { name: Vilakazi Street, at: [-26.2385, 27.9080], note: "Grilled meat, tripe and pap." }
  - { name: 44 Stanley, at: [-26.1850, 28.0185], note: "Courtyard cafes in old workshops." }
  - { name: Parkhurst, at: [-26.1385, 28.0175], note: "Pavement bistros along 4th Avenue." }
dishes: [shisa nyama, kota, boerewors with pap, vetkoek]
vegetarian: [pap with chakalaka, samp and beans]
climate:
  highC: [26, 26, 25, 22, 20, 17, 17, 20, 24, 25, 25, 26]
  lowC: [15, 14, 13, 10, 7, 4, 4, 6, 10, 12, 13, 14]
  rainMm: [130, 100, 92, 45, 15, 8, 3, 6, 22, 75, 108, 120]
bestMonths: [3, 4, 5, 9, 10]
seasons:
  - { name: Jacarandas, months: [10, 11], note: "The northern suburbs turn purple from mid-October to mid-November." }
  - { name: Winter, months: [6, 7, 8], note: "Dry, sunny days and near-freezing nights." }
tips:
  - "The Apartheid Museum is shut on Monday."
  - "Many galleries and restaurants close from mid-December to early January."
links:
  - { to: kruger, mode: flight, minutes: 55, price: 2600, note: "Airlink to Skukuza; the drive takes five to six hours" }
places:
  - name: Apartheid Museum
    at: [-26.2378, 28.0088]
    category: museum
    tags: [history, adults]
    rank: 1
    minutes: 170
    hours: Tu-Su 09:00-17:00
    closed: [01-01, 12-25]
    why: Your ticket assigns you a race and an entrance; the films inside are too strong for under-elevens.
  - name: Mandela House and Vilakazi Street
    aka: [Soweto, Mandela House, Vilakazi Street]
    at: [-26.2385, 27.9087]
    category: museum
    tags: [history]
    rank: 1
    minutes: 75
    hours: 09:00-16:45
    closed: [12-25]
    why: The family's small brick house, with its bullet holes, on the street where Desmond Tutu also lived.
  - name: Constitution Hill
    at: [-26.1895, 28.0428]
    category: museum
    tags: [history, architecture]
    rank: 1
    minutes: 120
    hours: 09:00-17:00
    closed: [01-01, 12-25..12-26]
    why: The Constitutional Court is built with bricks from the prison that held Gandhi and Mandela.
  - name: Hector Pieterson Museum
    at: [-26.2348, 27.9085]
    category: museum
    tags: [history, adults]
    rank: 1
    minutes: 70
    hours: Tu-Sa 10:00-17:00; Su 10:00-16:00
    closed: [01-01, 12-25]
    why: The schoolchildren's uprising of 1976, told close to where police opened fire.
  - name: Maboneng
    at: [-26.2045, 28.0590]
    category: neighbourhood
    tags: [art, outdoor]
    rank: 2
    minutes: 90
    hours: 10:00-17:00
    why: Murals and print studios in old warehouses, best with a guide at the weekend.
  - name: Keyes Art Mile
    aka: [Everard Read, Circa Gallery]
    at: [-26.1455, 28.0365]
    category: gallery
    tags: [art]
    rank: 2
    minutes: 70
    hours: Mo-Fr 09:00-17:00; Sa 09:00-13:00
    price: 0
    why: A cluster of dealers' galleries, one of them an oval of aluminium fins.
  - name: Origins Centre
    at: [-26.1930, 28.0285]
    category: museum
    tags: [science, history]
    rank: 2
    minutes: 80
    hours: Mo-Fr 09:00-17:00; Sa 09:00-16:00
    why: Early stone tools and San rock art, explained by the university that studies them.
  - name: Rosebank Sunday Market
    at: [-26.1462, 28.0415]
    category: market
    tags: [shopping, food]
    rank: 2
    minutes: 75
    hours: Su 09:00-16:00
    price: 0
    why: Beadwork, wax-print clothes and street food on a mall's parking deck.
  - name: Market Theatre
    at: [-26.2012, 28.0322]
    category: show
    tags: [music, history]
    rank: 2
    minutes: 120
    hours: We-Sa 18:30-22:00
    best: evening
    book: true
    why: The old fruit market that staged plays for mixed audiences in defiance of apartheid.
  - name: Orlando Towers
    aka: [Soweto Towers]
    at: [-26.2535, 27.9272]
    category: activity
    tags: [views, sport, outdoor]
    rank: 3
    minutes: 60
    hours: Th-Su 10:00-17:00
    why: Painted cooling towers with a bungee bridge slung between them.
  - name: Wits Art Museum
    at: [-26.1930, 28.0328]
    category: gallery
    tags: [art]
    rank: 3
    minutes: 60
    hours: Tu-Sa 10:00-16:00
    closed: [12-15..01-15]
    price: 0
    why: Historical and new African art in a former car showroom.
  - name: Gold Reef City
    at: [-26.2362, 28.0130]
    category: theme-park
    tags: [kids]
    rank: 3
    minutes: 240
    hours: Th-Su 09:30-17:00
    why: Roller coasters around the headgear of a real gold mine.
  - name: Walter Sisulu Botanical Garden
    at: [-26.0870, 27.8445]
    category: park
    tags: [nature, wildlife, kids]
    rank: 3
    minutes: 110
    hours: 08:00-17:00
    why: Verreaux's eagles nest on the cliff beside a waterfall.
  - name: Northcliff Ridge
    at: [-26.1450, 27.9700]
    category: viewpoint
    tags: [views, outdoor]
    rank: 3
    minutes: 40
    price: 0
    why: A rocky ridge under a water tower, above millions of planted trees.
dayTrips:
  - name: Cradle of Humankind
    at: [-26.0157, 27.7340]
    rank: 2
    mode: car
    minutes: 60
    price: 600
    around: car
    places:
      - name: Sterkfontein Caves
        at: [-26.0157, 27.7340]
        category: nature
        tags: [science, strenuous]
        rank: 1
        minutes: 110
        hours: Tu-Su 09:00-16:00
        book: true
        why: Duck through the caves that yielded the fossils Mrs Ples and Little Foot.
      - name: Maropeng
        at: [-25.9670, 27.6625]
        category: museum
        tags: [science, kids]
        rank: 2
        minutes: 120
        hours: 09:00-16:00
        why: Human evolution inside a grassy mound, starting with an underground boat ride.
  - name: Pilanesberg
    at: [-25.2600, 27.1000]
    rank: 2
    mode: car
    minutes: 160
    price: 1300
    around: car
    places:
      - name: Pilanesberg National Park
        at: [-25.2600, 27.1000]
        category: nature
        tags: [wildlife, kids]
        rank: 1
        minutes: 300
        hours: 06:30-18:00
        why: Rhino, elephant and lion in the eroded rings of an ancient volcano.
