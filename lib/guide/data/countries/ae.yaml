currency: AED
languages: Arabic; English is spoken everywhere
plugs: Type G, 230 V
emergency: "999 police, 998 ambulance"
tipping: "About 10% in restaurants; round up in taxis."
water: "Tap water is desalinated and safe, though most people drink bottled."
paying: "Cards and phones work almost everywhere; keep coins for the creek boats."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "UAE Government portal", url: "https://u.ae" }
