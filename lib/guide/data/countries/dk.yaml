currency: DKK
languages: Danish; nearly everyone speaks English
plugs: Types C, E and K, 230 V
emergency: "112"
tipping: "Not expected; service is included."
water: "Tap water is safe to drink."
paying: "Cards work everywhere, sometimes with a small fee for foreign ones."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "New to Denmark", url: "https://www.nyidanmark.dk" }
