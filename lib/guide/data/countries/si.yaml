currency: EUR
languages: Slovene; English is widely spoken
plugs: Types C and F, 230 V
emergency: "112; 113 for police"
tipping: "Round up, or leave up to 10% for good service."
water: "Tap water is safe to drink."
paying: "Cards work almost everywhere; carry cash for markets and mountain huts."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "GOV.SI: entry and residence", url: "https://www.gov.si/en/topics/entry-and-residence/" }
