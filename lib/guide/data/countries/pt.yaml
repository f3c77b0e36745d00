currency: EUR
languages: Portuguese
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Optional; 5-10% is generous. Bread and olives brought to the table are charged if you eat them."
water: "Tap water is safe to drink."
paying: "Cards are widely taken, but some small places accept only Portuguese ones. Draw cash from Multibanco machines."
meals: { lunch: "13:00", dinner: "20:00" }
entry: { title: "Portuguese Foreign Ministry: visas", url: "https://vistos.mne.gov.pt" }
