currency: EUR
languages: Finnish and Swedish; nearly everyone speaks English
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Not expected."
water: "Tap water is safe to drink."
paying: "Cards work everywhere, including market stalls."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Ministry for Foreign Affairs of Finland", url: "https://um.fi" }
