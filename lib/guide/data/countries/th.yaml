currency: THB
languages: Thai; English in tourist areas
plugs: Types A, B, C and O, 220 V
emergency: "191 police, 1669 ambulance, 1155 tourist police"
tipping: "Leave small change; 50-100 baht for a massage. Smarter restaurants add 10%."
water: "Drink bottled or filtered water. Factory-made tube ice is fine."
paying: "Cash for stalls, boats and temples; cards in malls and hotels. ATMs charge a flat fee, so withdraw larger sums."
meals: { lunch: "12:00", dinner: "19:00" }
entry: { title: "Thai e-Visa official site", url: "https://www.thaievisa.go.th" }
