currency: EUR
languages: Dutch in Flanders, French in Wallonia and both in Brussels; English is widely spoken
plugs: Types C and E, 230 V
emergency: "112"
tipping: "Service is included; round up if you like."
water: "Tap water is safe to drink, though restaurants usually sell bottles instead."
paying: "Cards work nearly everywhere; keep coins for toilets and chip stands."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Belgian Immigration Office", url: "https://dofi.ibz.be" }
