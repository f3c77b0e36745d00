currency: USD
languages: English; Spanish is widely spoken
plugs: Types A and B, 120 V
emergency: "911"
tipping: "18-22% for table service, $1-2 a drink at the bar, 15-20% in taxis and a few dollars a night for housekeeping."
water: "Tap water is safe to drink, and free in restaurants."
paying: "Cards and phones work almost everywhere. Sales tax is added at the till, and many hotels add a nightly fee."
meals: { lunch: "12:15", dinner: "18:45" }
entry: { title: "US Department of State: travel and visas", url: "https://travel.state.gov" }
