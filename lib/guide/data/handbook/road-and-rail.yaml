- id: motorhomes
  title: Hiring a motorhome
  note:
    - "A camper is seldom cheaper than a car and simple rooms, once fuel, campsites, insurance, mileage and kit fees are added. Choose it for the freedom."
    - "A car licence covers vehicles up to 3.5 tonnes in Europe, and most hire models in North America, Australia and New Zealand."
    - "Know the height: roof and underbody damage are often uninsured. Ask to be shown the water, toilet, gas and heater."
    - "Plan about three hours' driving a day, empty waste only at dump points, and book sites in high season."
  asked:
    - "campervan or car and hotels, which is cheaper"
    - "first time renting an RV, tips"
    - "Do I need a special licence for a motorhome?"
    - "hidden costs of camper hire"
    - "what size van for two adults and two kids"
    - "how do you empty the toilet in a campervan"
    - "do we need to reserve campsites with a motorhome"
    - "is an RV hard to drive"
    - "will a camper be warm enough at night"
    - "how often do we need a powered hookup"
- id: wild-camping
  title: Wild camping and sleeping in a vehicle
  note:
    - "Wild camping in a tent is broadly legal in Scotland, Norway, Sweden and Finland, away from houses, and on much US federal land. In most of the rest of Europe it needs permission or is banned."
    - "Those rights do not cover vehicles. Iceland requires campers to use campsites, and New Zealand mostly requires a certified self-contained vehicle."
    - "France, Germany and Italy have many cheap motorhome stopovers. Apps such as Park4Night list spots, not all legal; signs and local rules decide."
    - "Arrive late, leave early, light no fire and carry everything out."
  asked:
    - "is wild camping legal"
    - "is spending the night in our car allowed on a road trip"
    - "Can we park the van overnight anywhere?"
    - "what does right to roam allow"
    - "freedom camping rules"
    - "will I get fined for pitching a tent on the beach"
    - "how to find free overnight spots for a camper"
    - "sleeping at rest stops allowed?"
    - "what is dispersed camping"
    - "are park4night places legal"
    - "Can we stop for the night anywhere in a motorhome or only on campsites?"
    - "is it legal to park up overnight outside campgrounds"
- id: winter-driving
  title: Driving in snow
  note:
    - "If you have never driven on snow, keep to main roads by day with spare time, or take the train. Winter tyres matter more than four-wheel drive."
    - "They are standard on Nordic hire cars and required in wintry conditions in Germany and Austria. Elsewhere ask for them, and for chains where signs demand them. Many US hire firms forbid chains."
    - "Go slowly, brake and steer gently, and leave up to ten times the usual gap. Bridges and shade freeze first."
    - "Check the official road report each morning, never pass a closure, and carry warm clothes and plenty of fuel."
  asked:
    - "never driven in snow, should I rent a car in winter"
    - "do hire cars come with winter tyres"
    - "Do I need snow chains?"
    - "is 4wd necessary for icy roads"
    - "tips for driving on ice as a tourist"
    - "are mountain passes drivable in January without experience"
    - "studded tires on the rental, enough?"
    - "what to do if caught in a blizzard while driving"
    - "rental company charges extra for snow tires"
    - "worried about black ice on our road trip"
- id: electric-hire-cars
  title: Electric hire cars
  note:
    - "An electric car suits a trip where you can charge at your lodging, or along main roads in western Europe. For remote areas or long days it takes more planning than petrol."
    - "Count on about two-thirds of the quoted range on motorways or in the cold. A rapid charge to 80% takes some 20 to 40 minutes and can cost as much as fuel."
    - "Ask for the cable, the plug type, a charging card and the level required on return. Some charging apps refuse foreign accounts."
    - "A mystery or “manager's special” booking may turn out to be electric."
  asked:
    - "should I rent an EV for a road trip"
    - "rental desk gave me an electric car and I've never charged one"
    - "How do tourists pay at charging stations?"
    - "tesla hire for a week, practical?"
    - "do I have to return an electric rental fully charged"
    - "range anxiety on holiday"
    - "which charging apps do I need abroad"
    - "electric is the cheapest hire option, what's the catch"
    - "can I refuse an EV at the counter"
    - "how long do charging stops take"
- id: fuelling-a-hire-car
  title: Fuelling a hire car
  note:
    - "Choose full-to-full, fill up near the return and keep the receipt and a photo of the gauge. Prepaid fuel pays only if you return empty."
    - "Check the fuel on the cap, and go by the label, not the colour. In Europe E5 and E10 are petrol and B7 is diesel; gazole and gasóleo mean diesel."
    - "Unattended pumps may refuse foreign cards or hold €100 or more. If a US pump wants a ZIP code, pay inside."
    - "With the wrong fuel in, do not start the engine: ring the hire firm. It is rarely insured."
  asked:
    - "pump asks for a zip code and my card is foreign"
    - "should I prepay fuel on the rental"
    - "Put petrol in a diesel hire car, help"
    - "do I have to fill the tank before returning the car"
    - "charged for refuelling though I brought it back full"
    - "which nozzle is unleaded abroad"
    - "unmanned gas station won't take my card"
    - "is gazole diesel"
    - "petrol station put a big hold on my card"
    - "how do I pump gas in another country"
- id: automatic-or-manual
  title: Automatic or manual hire cars
  note:
    - "In Europe, Latin America and much of Africa the cheapest hire cars are manual. Book an automatic class early: it costs more, and small branches have few."
    - "“Or similar” keeps the gearbox that you booked. If none is there, ask for a free higher class rather than accepting a manual."
    - "Do not learn on holiday: a burnt clutch is rarely insured, and an automatic-only licence does not cover a manual."
    - "Hybrids and electric cars are nearly all automatic."
  asked:
    - "can't drive stick, can I get an automatic rental"
    - "is an automatic guaranteed if I book one"
    - "Why are automatics so much dearer to hire?"
    - "should I learn manual for the trip"
    - "booked auto and they only have a manual"
    - "charged for a burnt out clutch"
    - "are most rental cars stick shift over there"
    - "automatic only licence and hiring abroad"
    - "haven't driven a manual in 20 years, risk it?"
    - "does or similar mean the same transmission"
- id: hire-car-breakdowns
  title: Breakdowns and punctures in a hire car
  note:
    - "Get off the road, put on the hazard lights and a reflective vest, and wait behind the barrier. Then ring the assistance number on the rental agreement."
    - "Do not arrange repairs or towing without the firm's consent. On French motorways, use the emergency phone or 112."
    - "Mechanical failure is the firm's cost, and it should replace the car. Tyres, lost keys and a battery that you ran flat are usually yours."
    - "Photograph warning lights, keep receipts and ask for lost days back."
  asked:
    - "rental car broke down, what do I do"
    - "flat tyre on the hire car, who pays"
    - "Engine warning light came on in our rental"
    - "lost the keys to the rental car"
    - "is roadside assistance worth adding"
    - "no spare wheel in the hire car"
    - "can I get a puncture fixed myself without telling them"
    - "rental died and we lost a day, refund?"
    - "locked the keys inside the hire car"
    - "who pays for towing a rented car"
- id: private-drivers
  title: Hiring a car with a driver
  note:
    - "In India, Sri Lanka, Bali, Morocco and similar places a car with a driver often costs little more than self-drive: very roughly US$50 to 100 a day, more in Morocco."
    - "Agree in writing the route, hours, distance limit, fuel, tolls, parking and the driver's meals and bed."
    - "Use a licensed, insured firm with recent reviews, check the seat belts, and pay most at the end."
    - "A driver is not a guide. Choose your own hotels and restaurants, and avoid night driving."
  asked:
    - "how does hiring a private driver for a week work"
    - "do I pay for the driver's accommodation and meals"
    - "What should a car and driver quote include?"
    - "how to find a trustworthy driver for our tour"
    - "is a chauffeur for ten days worth it"
    - "driver wants full payment upfront"
    - "are we expected to eat with our driver"
    - "difference between a driver and a driver guide"
    - "day rate for a car with driver"
    - "can I hire a driver just for the day"
- id: hitchhiking
  title: Hitchhiking and shared rides
  note:
    - "Hitchhiking is legal in most countries, though not on motorways, and is never free of risk. Go in pairs and by day, and refuse any lift that feels wrong."
    - "Ask at petrol stations or stand where cars can stop safely. Send someone the number plate and keep your bag with you."
    - "In Central Asia, Romania and some other places drivers expect payment; settle it first."
    - "Ride-sharing sites such as BlaBlaCar add reviews and a record. Pay through the app, and allow for cancellations."
  asked:
    - "is hitchhiking safe"
    - "tips for hitching a ride for the first time"
    - "Is blablacar reliable?"
    - "is it legal to thumb a lift"
    - "where should I stand to hitchhike"
    - "do hitchhikers pay the driver"
    - "carpooling apps with strangers, ok for a tourist?"
    - "hitching as a woman"
    - "blablacar driver wants cash outside the app"
    - "how long do you wait for a lift when hitching"
- id: luggage-on-trains
  title: Luggage on trains
  note:
    - "On most trains you carry your own bags on and stow them overhead or on racks by the doors. There is no check-in or weighing, so take only what you can lift."
    - "Some set limits, including Ouigo, Eurostar and French TGVs. On the main Japanese bullet trains west of Tokyo, a case over 160 cm in total dimensions needs a seat with luggage space."
    - "Keep valuables at your seat, and watch the rack at stops or use a cable lock."
    - "Be at the door early: stops can last two minutes."
  asked:
    - "where do I put my suitcase on the train"
    - "is there a baggage limit on high speed trains"
    - "Will my bag get stolen from the rack at the end of the carriage?"
    - "do you check luggage on trains like on a plane"
    - "oversized baggage seat on the shinkansen"
    - "two big cases each by rail, manageable?"
    - "should I lock my case to the luggage rack"
    - "is there anyone to help lift bags onto the train"
    - "will a 28 inch suitcase fit overhead on a train"
    - "do they weigh bags at the railway station"
- id: japan-rail-pass
  title: The Japan Rail Pass
  note:
    - "The national pass rarely pays since its 2023 price rise. Seven days cost ¥50,000 or a little more, against about ¥28,000 for a Tokyo to Kyoto return."
    - "It can pay with several long trips in a week, such as Tokyo to Hiroshima and back with Kanazawa too. Add up single fares first; regional passes are often better value."
    - "It does not cover Nozomi and Mizuho trains without a supplement, nor subways and most private lines."
    - "Otherwise buy tickets at the station or on the SmartEX app, reserving ahead for New Year, Golden Week and mid-August, and use an IC card in cities."
  asked:
    - "does the JR pass pay off after the price increase"
    - "JR pass or individual shinkansen tickets"
    - "Can I ride the Nozomi with the rail pass?"
    - "does the jr pass cover the subway"
    - "7 day or 14 day JR pass"
    - "are regional JR passes better value"
    - "do I need a JR pass for the golden route"
    - "is the bullet train pass worth it for two weeks"
    - "jr pass vs suica"
    - "should we skip the JR pass and just buy bullet train tickets"
- id: luggage-forwarding
  title: Sending luggage ahead
  note:
    - "In Japan, hotel desks and many convenience stores send a suitcase to your next hotel, usually by the next day, for about ¥2,000 to 4,000. Allow two or three days for airports and distant islands."
    - "Check that the next place will accept it: unstaffed rentals usually cannot. Give the booking name and arrival date."
    - "Switzerland's railways and firms on long walking routes do the same. Across borders it is slower, dearer and subject to customs."
    - "Keep a night's things, medicines and valuables with you."
  asked:
    - "how does luggage forwarding work"
    - "takkyubin from hotel to hotel"
    - "Can I send my suitcase ahead to the next hotel?"
    - "yamato delivery time for a suitcase"
    - "forward bags to an airbnb possible?"
    - "send my cases to the airport in advance"
    - "how much does takuhaibin cost"
    - "is it safe to have our bags shipped on while we take a side trip"
    - "door to door luggage courier worth it"
    - "can a convenience store send my bag on"
- id: paying-in-china
  title: Paying in China
  note:
    - "Install Alipay and WeChat before you go, link a foreign Visa or Mastercard and verify with your passport. They work almost everywhere in mainland China, small towns included."
    - "Payments up to ¥200 carry no fee; larger ones about 3%. Transfers to individuals, and so a few stalls' personal codes, do not work with foreign cards."
    - "Cards themselves are taken mainly by big hotels and shops. Cash must be accepted by law, though change is scarce; keep ¥500 to 1,000 in reserve."
    - "You need mobile data, and your home number for the bank's codes."
  asked:
    - "does alipay work with a foreign credit card"
    - "how to set up wechat pay as a tourist"
    - "Alipay or WeChat, do I need both?"
    - "can I still use cash where everyone pays by QR code"
    - "alipay payment keeps failing"
    - "do I need a local bank account for weixin pay"
    - "what's the 3% fee on alipay"
    - "how much backup cash if I have alipay"
    - "passport verification in the payment app"
    - "will street stalls take my alipay"
    - "How do foreigners pay for things in China, do I need the apps?"
    - "paying by phone in Shanghai as a visitor"
- id: carrying-large-sums
  title: Declaring cash at a border
  note:
    - "You may carry any amount into most countries, but must declare it from €10,000 for the EU, £10,000 for Great Britain and over US$10,000 for the US, both arriving and leaving."
    - "Declaring is free and brings no tax. Undeclared money can be seized."
    - "All currencies count together, and the US adds up a family's money. Carry proof of where it came from, and keep it in the cabin."
    - "Some countries set lower limits or restrict their own currency, among them India, Morocco and Tunisia."
  asked:
    - "how much cash can I take on an international flight"
    - "do I have to declare 10000 dollars"
    - "Is the 10k limit per person or per family?"
    - "will I be taxed on money I declare at customs"
    - "carrying a large amount of cash through the airport"
    - "what happens if you don't declare currency"
    - "taking 15k in notes to relatives abroad"
    - "proof of source of funds for cash at the border"
    - "currency declaration form when leaving"
    - "can we split the cash between us to stay under the limit"
