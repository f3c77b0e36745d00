currency: EUR
languages: French
plugs: Types C and E, 230 V
emergency: "112"
tipping: "Service is included. Round up, or leave a few euros after a good meal."
water: "Tap water is safe to drink; ask for une carafe d'eau, which is free with a meal."
paying: "Cards and phones work almost everywhere; some bakeries and market stalls set a minimum."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "France-Visas", url: "https://france-visas.gouv.fr" }
