currency: EUR
languages: German; English is widely spoken in cities
plugs: Types C and F, 230 V
emergency: "112; police 110"
tipping: "Add 5-10% by stating the total as you pay."
water: "Tap water is safe to drink; restaurants expect you to order a bottle."
paying: "Cards are usual, but some pubs, cafés and stalls take only cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Federal Foreign Office", url: "https://www.auswaertiges-amt.de" }
