currency: PLN
languages: Polish; English is common in cities
plugs: Types C and E, 230 V
emergency: "112"
tipping: "About 10% for table service. Saying thank you as you hand over cash means keep the change."
water: "Tap water is safe to drink."
paying: "Cards and phones work almost everywhere. Choose złoty when a terminal offers to convert."
meals: { lunch: "13:00", dinner: "19:00" }
entry: { title: "Polish Ministry of Foreign Affairs", url: "https://www.gov.pl/web/diplomacy" }
