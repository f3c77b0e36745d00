currency: NZD
languages: English and te reo Māori
plugs: Type I, 230 V
emergency: "111"
tipping: "Not expected, though welcome for unusually good service."
water: "Tap water is safe to drink in towns; treat water at campsites and from streams."
paying: "Cards and phones work almost everywhere. Prices include tax; many cafés add 15% on public holidays."
meals: { lunch: "12:30", dinner: "18:45" }
entry: { title: "Immigration New Zealand", url: "https://www.immigration.govt.nz" }
