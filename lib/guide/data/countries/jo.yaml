currency: JOD
languages: Arabic; English is widely spoken
plugs: Types C, F and G, among others, 230 V
emergency: "911"
tipping: "About 10% in restaurants; round up in taxis."
water: "Drink bottled or filtered water."
paying: "Cards in hotels and larger restaurants, cash elsewhere. The Jordan Pass, bought online before arrival, covers Petra and most state sites."
meals: { lunch: "13:30", dinner: "20:00" }
entry: { title: "Jordan Ministry of Interior", url: "https://moi.gov.jo" }
