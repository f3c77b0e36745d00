currency: MAD
languages: Arabic and Amazigh; French widely, Spanish in the north, English in tourism
plugs: Types C and E, 220 V
emergency: "19 police, 15 ambulance and fire"
tipping: "About 10% in restaurants; a few dirhams in cafes and 20 for a porter."
water: "City tap water is treated, but most visitors drink bottled."
paying: "Cash in souks, taxis and small riads; cards in larger hotels and restaurants. Get dirhams on arrival."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "Accès Maroc", url: "https://www.acces-maroc.ma" }
