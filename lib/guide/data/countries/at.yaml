currency: EUR
languages: German; English is widely spoken
plugs: Types C and F, 230 V
emergency: "112; ambulance 144, police 133, mountain rescue 140"
tipping: "Add 5-10% by stating the total as you pay."
water: "Tap water is safe to drink."
paying: "Cards are usual, but some coffee houses, taverns and huts take only cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Austrian Foreign Ministry", url: "https://www.bmeia.gv.at" }
