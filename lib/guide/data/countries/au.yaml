currency: AUD
languages: English
plugs: Type I, 230 V
emergency: "000"
tipping: "Not expected; some people leave up to 10% after a very good dinner."
water: "Tap water is safe to drink, except where signs in remote areas say otherwise."
paying: "Cards and phones work almost everywhere. Prices include tax, but many cafés add 10-15% on Sundays and public holidays."
meals: { lunch: "12:30", dinner: "18:45" }
entry: { title: "Department of Home Affairs: immigration and visas", url: "https://immi.homeaffairs.gov.au" }
