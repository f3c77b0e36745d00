currency: VND
languages: Vietnamese; some English in tourist areas
plugs: Types A and C, 220 V
emergency: "113 police, 115 ambulance, 114 fire"
tipping: "Not expected at stalls; guides, drivers and spa staff appreciate it."
water: "Drink bottled or boiled water."
paying: "Cash for street food and tickets; cards in hotels and larger restaurants. The 20,000 and 500,000 notes are both blue."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Vietnam Immigration Department: e-visa", url: "https://evisa.gov.vn" }
