currency: EUR
languages: Croatian; English is widely spoken
plugs: Types C and F, 230 V
emergency: "112"
tipping: "About 10% in restaurants, in cash; round up in cafés."
water: "Tap water is safe to drink."
paying: "Cards work in most places; some cafés, bakeries and markets take only cash."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Ministry of Foreign and European Affairs", url: "https://mvep.gov.hr" }
