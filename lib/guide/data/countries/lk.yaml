currency: LKR
languages: Sinhala and Tamil; English is widely understood
plugs: Types D and G, 230 V
emergency: "119 police, 1990 ambulance"
tipping: "10% is usually on the bill; tip drivers and safari trackers separately."
water: "Drink bottled or filtered water."
paying: "Cash for tuk-tuks, guesthouses and small cafes; cards in larger hotels. Many sights set fees in US dollars, as the guide does."
meals: { lunch: "12:30", dinner: "19:30" }
entry: { title: "Sri Lanka Electronic Travel Authorisation", url: "https://www.eta.gov.lk" }
