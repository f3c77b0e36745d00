currency: EUR
languages: Spanish; also Catalan, Basque and Galician in their regions
plugs: Types C and F, 230 V
emergency: "112"
tipping: "Not expected. Leave small change at a bar, or up to 10% after a special meal."
water: "Tap water is safe to drink, though it tastes of minerals on the Mediterranean coast and islands."
paying: "Cards and phones work almost everywhere. Choose to be charged in euros."
meals: { lunch: "13:45", dinner: "20:45" }
entry: { title: "Spanish Ministry of Foreign Affairs", url: "https://www.exteriores.gob.es" }
