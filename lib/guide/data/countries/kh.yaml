currency: KHR
languages: Khmer; English in tourist areas
plugs: Types A, C and G, 230 V
emergency: "117 police, 119 ambulance, 118 fire"
tipping: "A dollar or two in restaurants, and a few dollars a day for drivers and guides."
water: "Drink bottled or filtered water."
paying: "US dollars circulate beside the riel, at about 4,000 to one. Torn dollar notes are refused, and change comes in riel."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Cambodia e-Visa official site", url: "https://www.evisa.gov.kh" }
