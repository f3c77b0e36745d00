currency: ARS
languages: Spanish
plugs: Types C and I, 220 V
emergency: "911; 107 for an ambulance"
tipping: "10% in restaurants, preferably in cash; the cubierto is a cover charge, not a tip."
water: "Tap water is drinkable in the main cities."
paying: "Cards are widely taken. Cash machines charge high fees, and peso prices change quickly."
meals: { lunch: "13:00", dinner: "20:30" }
entry: { title: "Dirección Nacional de Migraciones", url: "https://www.argentina.gob.ar/migraciones" }
