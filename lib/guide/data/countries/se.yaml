currency: SEK
languages: Swedish; nearly everyone speaks English
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Optional; round up or add 5-10% at dinner."
water: "Tap water is safe to drink."
paying: "Bring a card: many shops, museums and buses take no cash."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Swedish Migration Agency", url: "https://www.migrationsverket.se" }
