currency: KRW
languages: Korean; transport is signed in English
plugs: Types C and F, 220 V
emergency: "112 police, 119 ambulance and fire"
tipping: "Not expected anywhere."
water: "Tap water is safe; restaurants serve filtered water free."
paying: "Cards work almost everywhere. Keep cash for market stalls and topping up a T-money card."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Korea Visa Portal", url: "https://www.visa.go.kr" }
