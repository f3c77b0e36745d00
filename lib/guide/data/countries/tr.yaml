currency: TRY
languages: Turkish; English in hotels and at the main sights
plugs: Types C and F, 230 V
emergency: "112"
tipping: "5-10% in restaurants, in cash; 10-20% shared among hammam attendants."
water: "Tap water is chlorinated, but most people drink bottled."
paying: "Cards work widely; keep lira for markets and minibuses. Lira prices rise fast, so the guide gives euros."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Republic of Türkiye e-Visa", url: "https://www.evisa.gov.tr" }
