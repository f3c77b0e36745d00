currency: ISK
languages: Icelandic; nearly everyone speaks English
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Not expected."
water: "Cold tap water is safe to drink; the hot can smell of sulphur."
paying: "Cards work everywhere. Unstaffed fuel pumps need a card with a PIN."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Ísland.is: government services", url: "https://island.is" }
