currency: HKD
languages: Cantonese and English
plugs: Type G, 220 V
emergency: "999"
tipping: "Restaurants add 10%; round up in taxis."
water: "Mains water is treated to drinking standard, though most people boil it because of old pipes."
paying: "An Octopus card pays for transport and small shops. Cards are widely taken, but some cafés and stalls want cash."
meals: { lunch: "12:30", dinner: "19:00" }
entry: { title: "Hong Kong Immigration Department", url: "https://www.immd.gov.hk" }
