currency: EUR
languages: Dutch; nearly everyone speaks English
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Round up, or leave 5-10% for a good dinner."
water: "Tap water is safe to drink."
paying: "Many places take no cash, and a few take debit cards but not credit cards."
meals: { lunch: "12:30", dinner: "18:30" }
entry: { title: "Netherlands Worldwide", url: "https://www.netherlandsworldwide.nl" }
