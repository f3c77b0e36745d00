currency: USD
languages: Spanish and English
plugs: Types A and B, 120 V
emergency: "911"
tipping: "18-20% in restaurants, and a dollar or two a drink at the bar."
water: "Tap water is drinkable; follow boil notices after storms."
paying: "Cards work nearly everywhere; roadside kiosks may want cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "US Customs and Border Protection: travel", url: "https://www.cbp.gov/travel" }
