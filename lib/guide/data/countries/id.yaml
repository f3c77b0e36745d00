currency: IDR
languages: Indonesian, with Balinese and Javanese; English in tourist areas
plugs: Types C and F, 230 V
emergency: "112; 110 police"
tipping: "Restaurants often add tax and service; tip a day's driver 50,000-100,000 rupiah."
water: "Drink bottled or filtered water."
paying: "Cash for temples and small eateries; cards often carry a 2-3% fee. Use ATMs at bank branches."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Indonesian Immigration: e-Visa", url: "https://evisa.imigrasi.go.id" }
