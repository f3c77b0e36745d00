currency: CRC
languages: Spanish; English is common in tourism
plugs: Types A and B, 120 V
emergency: "911"
tipping: "Restaurants add 10% service. Tip guides and drivers a few dollars."
water: "Tap water is drinkable in most places; ask in remote coastal areas."
paying: "Cards are widely taken and tours are priced in US dollars; keep colones for buses and sodas."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Dirección General de Migración y Extranjería", url: "https://migracion.go.cr" }
