currency: INR
languages: Hindi, English and many regional languages
plugs: Types C, D and M, 230 V
emergency: "112"
tipping: "5-10% in restaurants without a service charge; 100 rupees for porters and 300-500 a day for drivers."
water: "Drink sealed bottled or filtered water."
paying: "Cards work in hotels and larger shops. Small traders take cash or UPI, which visitors cannot easily use, so carry small notes. Prices here are the foreign visitor's rate."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "Indian Visa Online", url: "https://indianvisaonline.gov.in" }
