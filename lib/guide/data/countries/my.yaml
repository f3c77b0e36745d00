currency: MYR
languages: Malay; English is widely spoken
plugs: Type G, 240 V
emergency: "999"
tipping: "Not expected; restaurants often add 10%."
water: "Drink boiled, filtered or bottled water."
paying: "Cards work in malls and hotels; carry cash for hawkers and buses."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Immigration Department of Malaysia", url: "https://www.imi.gov.my" }
