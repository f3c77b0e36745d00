currency: GEL
languages: Georgian; English among the young, Russian among the older
plugs: Types C and F, 220 V
emergency: "112"
tipping: "Most bills add 10% or more for service; leave a little extra for the waiter."
water: "Tap water is drinkable in Tbilisi; ask in the countryside."
paying: "Cards work across the cities; minibuses, markets and villages need cash."
meals: { lunch: "13:00", dinner: "19:30" }
entry: { title: "Georgian Consular Service", url: "https://geoconsul.gov.ge" }
