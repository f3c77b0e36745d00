currency: RUB
languages: Russian
plugs: Types C and F, 230 V
emergency: "112"
tipping: "About 10% in restaurants, in cash."
water: "Drink bottled, boiled or filtered water."
paying: "Foreign Visa and Mastercard cards do not work, in shops, cash machines or online. Bring clean euro or dollar notes to change."
meals: { lunch: "13:00", dinner: "19:00" }
entry: { title: "Consular Department of the Russian Foreign Ministry", url: "https://www.kdmid.ru" }
