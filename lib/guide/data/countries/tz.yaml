currency: TZS
languages: Swahili and English
plugs: Types G and D, 230 V
emergency: "112"
tipping: "5-10% in restaurants; about 20-25 US dollars a day per vehicle for a safari guide."
water: "Drink bottled or filtered water."
paying: "Carry shillings for daily spending. Tours and parks are usually quoted in US dollars, as in the guide, and cards often carry a surcharge."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Tanzania Immigration e-Visa", url: "https://visa.immigration.go.tz" }
