currency: TWD
languages: Mandarin, with Taiwanese Hokkien and Hakka
plugs: Types A and B, 110 V
emergency: "110 police, 119 ambulance and fire"
tipping: "Not expected; smarter restaurants add 10%."
water: "Locals boil or filter it; stations and hotels have free dispensers."
paying: "Night markets and small restaurants want cash. An EasyCard pays for transport and convenience stores."
meals: { lunch: "12:00", dinner: "18:30" }
entry: { title: "Bureau of Consular Affairs", url: "https://www.boca.gov.tw" }
