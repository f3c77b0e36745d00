currency: CZK
languages: Czech; English is common in Prague
plugs: Types C and E, 230 V
emergency: "112"
tipping: "About 10% in restaurants; round up in pubs."
water: "Tap water is safe to drink."
paying: "Cards work in most places; some pubs want cash. Pay in crowns, not euros."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Czech Ministry of Foreign Affairs", url: "https://mzv.gov.cz" }
