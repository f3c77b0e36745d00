currency: ZAR
languages: English everywhere, with Zulu, Xhosa, Afrikaans and eight other official languages
plugs: Types M, N and C, 230 V
emergency: "112 from a mobile; 10111 police, 10177 ambulance"
tipping: "10-15% in restaurants; 5-10 rand for car guards and petrol attendants."
water: "Tap water is generally safe in the big cities; ask in small towns and camps."
paying: "Cards work almost everywhere and many sights are cashless; keep coins for tips."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Department of Home Affairs", url: "https://www.dha.gov.za" }
