currency: EGP
languages: Arabic; English in tourism
plugs: Types C and F, 220 V
emergency: "122 police, 123 ambulance, 126 tourist police"
tipping: "Small tips are expected for most services; add 5-10% in restaurants on top of the service charge."
water: "Drink sealed bottled water."
paying: "Most monument ticket offices take cards only; taxis, stalls and tips need small notes. The pound moves fast, so the guide gives US dollars."
meals: { lunch: "13:30", dinner: "20:00" }
entry: { title: "Egypt e-Visa portal", url: "https://visa2egypt.gov.eg" }
