currency: EUR
languages: English and Irish
plugs: Type G, 230 V
emergency: "112 or 999"
tipping: "About 10% for table service; nothing at the bar."
water: "Tap water is safe to drink."
paying: "Cards work almost everywhere; carry a little cash for rural pubs and car parks."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Irish Immigration Service", url: "https://www.irishimmigration.ie" }
