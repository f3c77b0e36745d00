currency: QAR
languages: Arabic; English is spoken everywhere
plugs: Type G, 240 V
emergency: "999"
tipping: "About 10% in restaurants without a service charge."
water: "Tap water is desalinated and safe, though most people drink bottled."
paying: "Cards work almost everywhere; small notes help in the souq."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "Hayya, Qatar's visitor portal", url: "https://hayya.qa" }
