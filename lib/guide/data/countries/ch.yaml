currency: CHF
languages: German, French, Italian and Romansh; English is widely spoken
plugs: Types C and J, 230 V
emergency: "112; ambulance 144, police 117"
tipping: "Service is included; round up for a good meal."
water: "Tap water and most fountains are safe to drink."
paying: "Cards work almost everywhere. Euros are often taken, at a poor rate."
meals: { lunch: "12:15", dinner: "19:00" }
entry: { title: "State Secretariat for Migration", url: "https://www.sem.admin.ch" }
