currency: PHP
languages: Filipino and English, with Cebuano and other regional languages
plugs: Types A, B and C, 220 V
emergency: "911"
tipping: "About 10% where no service charge is added; tip boat crews and guides."
water: "Drink bottled or filtered water."
paying: "Cards work in city malls and hotels. Take cash to the islands, where ATMs run out."
meals: { lunch: "12:00", dinner: "19:00" }
entry: { title: "Bureau of Immigration", url: "https://immigration.gov.ph" }
