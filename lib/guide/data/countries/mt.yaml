currency: EUR
languages: Maltese and English
plugs: Type G, 230 V
emergency: "112"
tipping: "5-10% in restaurants when service is not on the bill."
water: "Tap water is safe to drink, though much of it is desalinated and many dislike the taste."
paying: "Cards work in most places; keep coins for pastizzi shops and harbour boats."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Identità: Central Visa Unit", url: "https://identita.gov.mt" }
