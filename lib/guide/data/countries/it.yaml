currency: EUR
languages: Italian
plugs: Types C, F and L, 230 V
emergency: "112"
tipping: "Not expected. Most bills carry a cover charge (coperto); leave a few euros for good service."
water: "Tap water is safe to drink, as are street fountains unless marked non potabile."
paying: "Cards work almost everywhere. Keep coins for toilets and markets, and cash for the nightly city tax."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "Italian Foreign Ministry: Visa for Italy", url: "https://vistoperitalia.esteri.it" }
