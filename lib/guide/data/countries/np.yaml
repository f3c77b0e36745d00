currency: NPR
languages: Nepali; English in tourism
plugs: Types C, D and M, 230 V
emergency: "100 police, 102 ambulance, 1144 tourist police"
tipping: "5-10% in tourist restaurants; guides and porters expect a tip at the end."
water: "Drink boiled, filtered or sealed bottled water."
paying: "Mostly cash, including monument tickets. Cards often carry a surcharge of about 4%."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Nepal Department of Immigration", url: "https://www.immigration.gov.np" }
