currency: SGD
languages: English, Mandarin, Malay and Tamil
plugs: Type G, 230 V
emergency: "999 police, 995 ambulance and fire"
tipping: "Not expected; restaurants add 10% service and tax."
water: "Tap water is safe to drink."
paying: "Contactless cards work on trains and buses and in most shops; many hawkers want cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Immigration and Checkpoints Authority", url: "https://www.ica.gov.sg" }
