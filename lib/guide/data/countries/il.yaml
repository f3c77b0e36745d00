currency: ILS
languages: Hebrew and Arabic; English is widely spoken
plugs: Types C and H, 230 V
emergency: "100 police, 101 ambulance"
tipping: "12-15% in restaurants; nothing in taxis."
water: "Tap water is safe to drink."
paying: "Cards and phones work almost everywhere. Buses take a Rav-Kav card or an app, not cash."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Population and Immigration Authority: ETA-IL", url: "https://israel-entry.piba.gov.il" }
