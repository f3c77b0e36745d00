currency: MXN
languages: Spanish; English in the resorts
plugs: Types A and B, 127 V
emergency: "911"
tipping: "10-15% in restaurants; coins for petrol attendants and bag packers; nothing in taxis."
water: "Drink bottled or filtered water. Restaurant ice is normally purified."
paying: "Cards work in cities; markets, taco stands, cenotes and many ruins want pesos in cash."
meals: { lunch: "13:30", dinner: "19:30" }
entry: { title: "Instituto Nacional de Migración", url: "https://www.gob.mx/inm" }
