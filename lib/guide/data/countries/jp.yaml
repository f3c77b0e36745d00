currency: JPY
languages: Japanese; stations and main sights are signed in English
plugs: Types A and B, 100 V
emergency: "110 police, 119 ambulance and fire"
tipping: "Do not tip. Izakaya often add a small seat charge, which comes with a starter."
water: "Tap water is safe to drink."
paying: "Cards work in most shops; carry cash for temples and small restaurants. 7-Eleven ATMs take foreign cards, and a Suica or ICOCA card pays for most local transport."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Ministry of Foreign Affairs of Japan: visas", url: "https://www.mofa.go.jp/j_info/visit/visa/index.html" }
