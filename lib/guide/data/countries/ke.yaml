currency: KES
languages: Swahili and English
plugs: Type G, 240 V
emergency: "999 or 112"
tipping: "About 10% in restaurants; 10-20 US dollars a day for a safari guide."
water: "Drink bottled or filtered water."
paying: "M-Pesa mobile money is universal and cards are common. National parks and museums are cashless."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Kenya Electronic Travel Authorisation", url: "https://www.etakenya.go.ke" }
