currency: CNY
languages: Mandarin; little English outside large hotels
plugs: Types A, C and I, 220 V
emergency: "110 police, 120 ambulance, 119 fire"
tipping: "Not expected, except by private guides and drivers."
water: "Drink boiled or bottled water."
paying: "Link a card to Alipay or WeChat Pay before you go; nearly everything is paid by QR code, and few shops take foreign cards directly."
meals: { lunch: "12:00", dinner: "18:00" }
entry: { title: "National Immigration Administration", url: "https://en.nia.gov.cn" }
