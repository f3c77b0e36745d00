currency: GBP
languages: English
plugs: Type G, 230 V
emergency: "999 or 112"
tipping: "10-12.5% for table service unless it is on the bill; nothing at the bar."
water: "Tap water is safe to drink."
paying: "Cards and phones work almost everywhere, and some places refuse cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "GOV.UK: check if you need a visa", url: "https://www.gov.uk/check-uk-visa" }
