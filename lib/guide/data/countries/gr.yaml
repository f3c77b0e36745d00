currency: EUR
languages: Greek
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Round up or leave 5-10% in tavernas, preferably in cash."
water: "Tap water is safe in Athens and most of the mainland. On many islands, Santorini included, people drink bottled water."
paying: "Cards are taken nearly everywhere; keep cash for island buses and kiosks."
meals: { lunch: "13:30", dinner: "20:30" }
entry: { title: "Greek Ministry of Foreign Affairs", url: "https://www.mfa.gr" }
