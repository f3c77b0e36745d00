currency: COP
languages: Spanish
plugs: Types A and B, 110 V
emergency: "123"
tipping: "Restaurants ask whether to add a voluntary 10%; most people agree."
water: "Tap water is drinkable in Bogotá and Medellín; use bottled on the coast and in the country."
paying: "Cards work in cities; keep small notes for taxis, stalls and villages."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Cancillería de Colombia", url: "https://www.cancilleria.gov.co" }
