currency: CLP
languages: Spanish
plugs: Types C and L, 220 V
emergency: "131 ambulance, 132 fire, 133 police"
tipping: "10% is suggested on restaurant bills and usually paid."
water: "Tap water is drinkable in most places; use bottled in San Pedro de Atacama."
paying: "Cards work almost everywhere. Hotels waive 19% VAT for foreign visitors who pay in US dollars."
meals: { lunch: "13:30", dinner: "20:00" }
entry: { title: "Servicio Nacional de Migraciones", url: "https://serviciomigraciones.cl" }
