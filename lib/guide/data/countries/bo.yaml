currency: BOB
languages: Spanish, Aymara and Quechua
plugs: Types A and C, 230 V
emergency: "110 police, 118 ambulance, 119 fire"
tipping: "Up to 10% in smarter restaurants; tip jeep drivers and guides."
water: "Drink bottled, boiled or filtered water."
paying: "Mostly cash. The exchange rate has moved sharply, so check what your card applies and bring some clean US dollars."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Dirección General de Migración", url: "https://migracion.gob.bo" }
