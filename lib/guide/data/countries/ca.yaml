currency: CAD
languages: English and French; French comes first in Quebec
plugs: Types A and B, 120 V
emergency: "911"
tipping: "15-20% of the bill before tax for table service, 10-15% in taxis and a dollar or two a drink."
water: "Tap water is safe to drink in cities and towns; treat water from lakes and streams."
paying: "Cards and phones work almost everywhere. Sales tax of 5-15% is added at the till."
meals: { lunch: "12:15", dinner: "18:45" }
entry: { title: "Government of Canada: visit Canada", url: "https://www.canada.ca/en/immigration-refugees-citizenship/services/visit-canada.html" }
