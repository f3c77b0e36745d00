currency: LAK
languages: Lao; some English and French
plugs: Types A, B, C, E and F, 230 V
emergency: "1191 police, 1195 ambulance, 1190 fire"
tipping: "Not expected; round up in restaurants and tip guides."
water: "Drink bottled or filtered water."
paying: "Pay in cash in kip, even where prices are quoted in dollars. Cards carry a surcharge, and kip are hard to change abroad."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Lao eVisa official site", url: "https://laoevisa.gov.la" }
