currency: NOK
languages: Norwegian; nearly everyone speaks English
plugs: Types C and F, 230 V
emergency: "Police 112, ambulance 113, fire 110"
tipping: "Optional; 5-10% for a good dinner."
water: "Tap water is safe to drink."
paying: "Cards work everywhere, and cash is rarely used."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Norwegian Directorate of Immigration", url: "https://www.udi.no" }
