currency: BRL
languages: Portuguese
plugs: Types C and N, 127 or 220 V by city
emergency: "190 police, 192 ambulance, 193 fire"
tipping: "10-13% service is added to restaurant bills; nothing more is expected."
water: "Drink filtered or bottled water, as locals do."
paying: "Cards work even with beach vendors; check the amount on the machine before you tap."
meals: { lunch: "12:30", dinner: "20:00" }
entry: { title: "Ministério das Relações Exteriores", url: "https://www.gov.br/mre" }
