currency: HUF
languages: Hungarian; English is common in Budapest
plugs: Types C and F, 230 V
emergency: "112"
tipping: "About 10%, unless a service charge is already on the bill, as it often is."
water: "Tap water is safe to drink."
paying: "Cards work nearly everywhere. Choose forints when a terminal offers to convert."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Hungarian Consular Services", url: "https://konzinfo.mfa.gov.hu" }
