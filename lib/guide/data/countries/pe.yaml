currency: PEN
languages: Spanish, with Quechua and Aymara in the Andes
plugs: Types A and C, 220 V
emergency: "105 police, 116 fire and rescue, 106 ambulance"
tipping: "About 10% in smarter restaurants; tip guides and porters, but not taxis."
water: "Drink bottled, boiled or filtered water."
paying: "Cards work in cities; markets, taxis and many sites want soles in small notes."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Migraciones Perú", url: "https://www.gob.pe/migraciones" }
