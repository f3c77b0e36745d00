- id: onsen
  title: Onsen and tattoos
  note:
    - "Many Japanese baths refuse visible tattoos, however small. Cover one with a patch where allowed, find a tattoo-friendly bath, or book a private one (kashikiri). Neighbourhood sento are usually more relaxed."
    - "You bathe naked, with the sexes apart. Wash and rinse fully at the seated showers first."
    - "Keep your hair and the small towel out of the water, leave your phone in the locker, and dry off before the changing room."
    - "Do not bathe after drinking. A private bath suits couples and the shy."
  asked:
    - "can I go to an onsen with tattoos"
    - "onsen etiquette for a first timer"
    - "Do you have to be naked in the hot spring baths?"
    - "will a cover up patch be accepted at the baths"
    - "can couples bathe together in an onsen"
    - "can I wear a swimsuit at a ryokan bath"
    - "what do I do with the little towel"
    - "how does a private onsen work"
    - "too shy for a public bath, options?"
    - "sento rules, I have a full sleeve"
- id: hammams
  title: Hammams
  note:
    - "Keep underwear or swimming bottoms on; you are usually given a wrap. Men always stay covered, women often go topless, and the sexes bathe apart except in some tourist spas."
    - "You warm up in the steam, then an attendant, normally of your own sex, scrubs and washes you. It takes about an hour; say if it is too rough."
    - "Tourist hammams supply everything. For a neighbourhood one, bring a towel, flip-flops, soap, a scrubbing mitt and dry underwear."
    - "Agree the price first and tip about 10 to 20%. Skip it with sunburn, and ask a doctor if pregnant or with heart trouble."
  asked:
    - "what happens in a hammam"
    - "what do you wear to a turkish bath"
    - "Do I tip the hammam attendant?"
    - "local hammam or a tourist spa one"
    - "are hammams mixed, can we go as a couple"
    - "does the scrub hurt"
    - "what should I take to a public hammam"
    - "will I have to be nude for the steam and scrub"
    - "turkish bath etiquette"
    - "is the hamam masseur the same sex"
- id: saunas-and-baths
  title: Saunas and thermal baths
  note:
    - "Saunas in Germany, Austria and the Netherlands are usually naked and mixed; sit on a towel. In Finland, public ones are naked when single-sex and in swimwear when mixed."
    - "Thermal pools in Hungary and Iceland need swimwear. In Iceland you must first wash without it."
    - "Bring a towel and flip-flops; some lap pools require a cap, and French pools ban loose shorts."
    - "Shower first, keep quiet, leave your phone outside and drink water."
  asked:
    - "do I have to be naked in the sauna"
    - "sauna etiquette abroad"
    - "What do I bring to the thermal baths?"
    - "is the naked shower before the pool really compulsory"
    - "are spas mixed gender and nude"
    - "what does textile free mean at a spa"
    - "can I keep my bikini on in the sauna"
    - "need a swim cap and flip flops for the thermal pools?"
    - "first time at a public sauna"
    - "can I wrap in a towel in a nude spa"
- id: ramadan
  title: Travelling in Ramadan
  note:
    - "You can travel well in Ramadan, and visitors need not fast. Hotels and tourist areas serve food by day; elsewhere many restaurants open only at sunset, and sights may close early."
    - "Avoid eating, drinking or smoking in the street by day. It is an offence in a few countries, such as Kuwait, and little noticed in Istanbul, Dubai or Bali. Alcohol is harder to find."
    - "Everything pauses at sunset, then evenings are lively. Book transport well ahead for Eid, when much shuts."
    - "It runs from about 8 February to 9 March in 2027, and begins some 11 days earlier each year."
  asked:
    - "is it a bad idea to visit during Ramadan"
    - "will restaurants be open in the daytime in ramadan"
    - "Can tourists drink water in public during the fast?"
    - "just realised our trip overlaps with Ramadan"
    - "is alcohol served during ramadan"
    - "do sights close early in the fasting month"
    - "what's it like travelling over Eid"
    - "do non muslims have to fast"
    - "ramadan etiquette for visitors"
    - "is it rude to eat lunch in front of our fasting guide"
- id: places-of-worship
  title: Visiting mosques, temples and churches
  note:
    - "Cover shoulders and knees, whatever your sex. In mosques, cover to the ankles, and women their arms and hair too; in Sikh temples everyone covers their head. A light scarf solves most of it."
    - "Take off shoes at mosques and most temples. Bangkok's Grand Palace and a few others want real sleeves, not a shawl."
    - "Avoid services and Friday midday prayers. Most mosques in Morocco, and some Hindu temples, admit only believers."
    - "Ask before photographing, do not walk in front of people praying, and never point your feet at a Buddha image."
  asked:
    - "what do I wear to visit a mosque"
    - "can I go into churches in shorts"
    - "Temple etiquette for tourists"
    - "do women need to cover their hair inside"
    - "can non muslims enter mosques"
    - "is a scarf over my shoulders enough for temples"
    - "do I have to take my shoes off at shrines"
    - "is it disrespectful to take photos in a cathedral"
    - "do men need long trousers for religious sites"
    - "how to behave at a buddhist temple"
- id: tipping-in-the-us
  title: Tipping in the US
  note:
    - "In the US, tip 18 to 20% of the pre-tax bill for table service: it is most of the server's pay. Check whether a gratuity has already been added."
    - "Give US$1 to 2 a drink at a bar, 15 to 20% in taxis, US$2 to 5 a night for housekeeping and US$1 to 2 a bag."
    - "At counters and self-service screens a tip is optional, and pressing “no tip” is fine."
    - "By card, write the tip and total on the slip; it is added to the charge afterwards. Canada is much the same."
  asked:
    - "how does american tipping work"
    - "is 20 percent really expected now"
    - "Do I tip on the total before or after tax?"
    - "tip screen at the coffee counter, can I press no tip"
    - "how do I write the tip on the card receipt"
    - "gratuity already added, do I tip on top"
    - "how many dollars per drink for the bartender"
    - "what happens if I don't tip the server"
    - "we don't tip at home and I'm confused about who gets one in the states"
    - "how many dollars to leave for housekeeping"
    - "How much do I tip in the US, and who expects it?"
    - "tipping in America, what percent for servers and bartenders"
- id: tipping-guides
  title: Tipping guides and drivers
  note:
    - "On a “free” walking tour the tip is the guide's pay: about €10 to 15 each in Western Europe, less in cheaper countries."
    - "On a paid day tour, about US$5 to 10 each is usual; for a private guide, US$15 to 30 a day from the party, and half that for a driver. North America expects 10 to 20% of the price."
    - "On longer tours, follow the operator's guidance and check whether tips are included. Give cash at the end, in local money or clean notes, never foreign coins."
    - "It is not expected in Japan, and optional in Australia and New Zealand."
  asked:
    - "how much do you give on a free walking tour"
    - "what to tip a private guide for a full day"
    - "Do we tip the driver as well as the guide?"
    - "tipping a tour leader after two weeks"
    - "is it rude not to tip on a paid excursion"
    - "are free walking tours really free"
    - "tip for a driver we've had for ten days"
    - "should the guide's tip be in dollars or local money"
    - "do I have to join the group tipping kitty"
    - "do you tip a guide who owns the company"
- id: begging-children
  title: Children who beg
  note:
    - "Do not give children money, sweets or pens, or buy from them: it makes begging pay better than school, and adults often take the proceeds."
    - "Say no kindly, and talk or play if you like. Give instead to an established local charity, or ask a school what it needs."
    - "A request to buy baby milk or books from a particular shop is often a resale trick. Giving to adults is your own choice."
    - "Avoid orphanage visits, which encourage the splitting of families. Report a child in danger to a local child helpline."
  asked:
    - "should I give money to children begging"
    - "is it ok to bring pens and sweets for village kids"
    - "How do you deal with beggars when travelling?"
    - "little girl selling bracelets, should I buy one"
    - "feel guilty about the poverty I'm seeing"
    - "woman asked me to buy formula for her baby"
    - "is visiting an orphanage ethical"
    - "what's the best way to help street kids"
    - "bringing school supplies to hand out"
    - "children follow us asking for candy"
- id: touts
  title: Touts and persistent sellers
  note:
    - "Say “no, thank you” once, in the local language, and keep walking. Answering “where are you from?” or saying “maybe later” prolongs it."
    - "Take nothing that is handed to you, and do not follow anyone offering the way. Ask directions inside a shop."
    - "Arrange your pickup ahead, and tell drivers and guides at the start that you want no shopping stops."
    - "You owe nothing for help that you did not ask for. It fades a few streets from the sights; take breaks."
  asked:
    - "how do I get touts to leave me alone"
    - "constant hassle from vendors is wearing me out"
    - "Pushy sellers in the souk, what works?"
    - "guy walked us to our hotel then demanded money"
    - "our driver keeps stopping at his cousin's shop"
    - "is it rude to ignore hawkers"
    - "beach vendors every two minutes"
    - "how to say no to aggressive salesmen"
    - "mobbed by tuk tuk drivers at the station"
    - "pressured to buy a carpet after tea"
- id: street-harassment
  title: Street harassment
  note:
    - "It is not your fault, and you owe no politeness. Ignoring remarks and walking on usually ends them soonest."
    - "If followed, go into a shop or hotel and ask for help rather than leading him to your lodging. If touched, object loudly and move towards women or families."
    - "Sunglasses, women-only carriages, booked rides and company from a hostel or tour all reduce it. Changing area or leaving early is a fair choice."
    - "After an assault, get somewhere safe and ring your consulate, which can find medical care and help with the police."
  asked:
    - "how do you deal with catcalling abroad"
    - "a man is following me around town"
    - "I was groped on the metro and feel awful"
    - "men won't stop hassling me even though I'm covered up"
    - "constant comments and leering from men are spoiling the trip"
    - "should I confront or ignore harassers"
    - "creepy hotel worker keeps messaging me"
    - "unwanted male attention, coping tips"
    - "sexually harassed by my tour guide"
    - "don't want to leave my room because of the harassment"
- id: photographing-people
  title: Photographing people
  note:
    - "Ask before photographing someone close up; a gesture will do, and take no for an answer. For children, ask a parent."
    - "Costumed performers and some market sellers expect payment, so agree it first."
    - "Never photograph soldiers, police, borders or government sites where it may be banned. In the UAE and some other countries, photographing or posting people without consent can be an offence."
    - "If challenged, apologise and delete it. Follow signs at ceremonies, memorials and sacred places."
  asked:
    - "is it ok to take photos of locals"
    - "street photography etiquette abroad"
    - "Should I pay someone for taking their portrait?"
    - "how to ask strangers if I can photograph them"
    - "can I get in trouble for photographing government buildings"
    - "man got angry when I took a picture of his stall"
    - "posting pictures of kids I met travelling"
    - "is filming people in public legal overseas"
    - "police told me to delete my photos"
    - "taking pictures at a funeral ceremony, disrespectful?"
- id: toilets-abroad
  title: Toilets abroad
  note:
    - "If there is a bin beside the toilet, put paper in it. That is usual in Greece, Turkey and much of Latin America and Asia, where drains block easily."
    - "At a squat toilet, empty your pockets, keep your heels down, and face the hood if there is one, otherwise the door. Flush with the scoop."
    - "With a spray hose, test the pressure, rinse and pat dry."
    - "Carry tissues, hand gel and coins. Museums, shopping centres and stations are the surest places, and cafés if you buy something."
  asked:
    - "can you flush the toilet paper"
    - "how do I use a squat toilet"
    - "Why is there a bin next to the loo?"
    - "how does the bum gun work"
    - "finding public restrooms while sightseeing"
    - "do you have to pay to use toilets"
    - "should I carry my own loo roll"
    - "bad knees and squatting toilets"
    - "can I use a cafe's bathroom without buying anything"
    - "paper in the bin or down the pan"
- id: eating-alone
  title: Eating alone
  note:
    - "Nobody minds: staff serve lone diners daily. Ask for a seat at the bar or counter, and take a book if it helps."
    - "Go at lunch or early in the evening, when good restaurants have room and set menus."
    - "If a booking site refuses one person, ring or write. Some shared dishes, such as paella and Korean barbecue, need two portions."
    - "Markets, food tours and cooking classes give variety and company."
  asked:
    - "is it weird to eat at a restaurant alone"
    - "feel awkward asking for a table for one"
    - "Solo dining tips?"
    - "restaurant won't take a reservation for 1"
    - "what do you do while eating by yourself"
    - "I end up with supermarket sandwiches because I'm embarrassed to dine alone"
    - "fine dining on my own, ok?"
    - "minimum two portions and I'm by myself"
    - "going to a bar alone for dinner"
    - "how to get over dinner alone anxiety"
- id: restaurant-bills
  title: Surprises on a restaurant bill
  note:
    - "A cover charge of a few euros a head is normal in Italy if it is on the menu. In Portugal, bread and olives brought unasked are charged if you eat them; just decline."
    - "Ask the price of specials and of fish sold by weight. Terrace seats can cost more, and “water” often means bottled."
    - "In much of Europe the bill comes only when you ask. A discretionary service charge in the UK can be removed."
    - "If overcharged, ask for the menu and an itemised receipt, and offer to call the police or ask for the complaints book."
  asked:
    - "what is coperto on my bill"
    - "charged for bread we didn't order"
    - "Restaurant billed 200 for a fish priced by weight"
    - "is a cover charge a scam"
    - "can I get free tap water in restaurants"
    - "why won't the waiter bring the check"
    - "bill was higher than the menu prices"
    - "does it cost more to sit outside at a cafe"
    - "can I ask to take the service charge off"
    - "olives appeared on the table, are they free"
- id: halal-and-kosher
  title: Halal and kosher on the road
  note:
    - "For halal food, search Zabihah or HalalTrip, or look round the nearest mosque. Ask about lard, stock and cooking wine even in fish and vegetable dishes."
    - "For kosher food and Shabbat meals, contact the local Chabad house or synagogue ahead. Elsewhere, book a kitchen and bring sealed staples."
    - "Order airline meals at least 48 hours ahead, and again after any flight change."
    - "For Shabbat, ask for a low floor and a metal key. Many large airports have prayer rooms."
  asked:
    - "how do I find halal food when travelling"
    - "keeping kosher on a trip"
    - "How to avoid pork where it's in everything?"
    - "observing shabbat in a hotel with key cards"
    - "ordering a kosher or muslim meal on the flight"
    - "where to pray at airports"
    - "apps for halal restaurants"
    - "can travellers join chabad for friday dinner"
    - "muslim traveller worried about hidden alcohol and lard in dishes"
    - "staying observant while backpacking"
- id: worried-parents
  title: Family who worry about your trip
  note:
    - "Ask what exactly they fear, and answer that with specifics: the official travel advice, your lodging, insurance and how you will get in from the airport."
    - "If you are an adult paying your own way, tell them rather than ask, calmly and once it is planned."
    - "Offer an itinerary and a check-in that you can keep, such as a daily message, and agree what they should do if you miss one."
    - "A short first trip builds trust. If you are the parent, help with the plan and keep copies of the documents."
  asked:
    - "my parents don't want me to travel"
    - "mum is convinced something terrible will happen to me abroad"
    - "How do I tell my strict family I've booked a trip?"
    - "dad is guilt tripping me into cancelling"
    - "family keeps sending me scary news stories about where I'm going"
    - "I'm 25 and my parents forbid me from going"
    - "how to reassure an anxious mother while I'm away"
    - "my daughter wants to backpack alone and I'm worried sick"
    - "parents want to track my location the whole trip"
    - "relatives think I'm going to be trafficked"
- id: partner-stays-home
  title: Travelling without your partner
  note:
    - "Plenty of couples travel apart. Raise it before booking, say why it matters to you, and ask what the worry is: safety, money, trust or being left out."
    - "Agree the cost, the length, who covers the home and how often you will be in touch. Keep some leave for a trip together."
    - "Start with a short trip, or have them join for part."
    - "Worry can be talked through; being forbidden or tracked is a matter for the relationship, not the trip."
  asked:
    - "my husband hates travelling, is it ok to go without him"
    - "girlfriend is upset that I want a solo trip"
    - "Is it selfish to holiday without my wife?"
    - "partner has no leave and I have loads"
    - "travelling alone while in a relationship"
    - "boyfriend doesn't want me to go away by myself"
    - "do married people take separate vacations"
    - "how to keep a relationship going while I travel for three months"
    - "spouse is a homebody and I want to see the world"
    - "feel guilty leaving my other half at home"
- id: career-breaks
  title: Taking a career break to travel
  note:
    - "Ask for unpaid leave before resigning: many employers agree to three to twelve months. Give notice only once the money is saved."
    - "Beyond the trip's cost, keep three to six months' living expenses for your return, and clear costly debt first."
    - "Check what stops with the job, such as health cover and pension payments, and whether you may sublet."
    - "Put the gap on your CV in one line with dates. Start applying a month or two before coming home."
  asked:
    - "should I quit my job to travel"
    - "how do I ask my boss for a sabbatical"
    - "Will a year off hurt my career?"
    - "explaining a travel gap on my resume"
    - "is 35 too late for a gap year"
    - "how much to keep aside for when I get back from a long trip"
    - "unpaid leave or resign"
    - "finding work again after backpacking for a year"
    - "what to do with my flat and stuff during a career break"
    - "did you regret leaving work to see the world"
- id: round-the-world-tickets
  title: Round-the-world tickets
  note:
    - "One-way flights bought as you go are usually cheaper and freer. An alliance ticket pays mainly in business class or for costly legs such as the South Pacific and South America."
    - "Such tickets last up to a year, allow up to 16 segments and must keep heading east or west. Dates can usually be changed cheaply; the route cannot."
    - "Choose the direction by seasons, fixing two or three must-see months first. Westwards is easier on sleep."
    - "Missing one flight cancels the rest, and overland gaps may count as segments."
  asked:
    - "is a round the world ticket worth it"
    - "RTW fare or buy one ways as I go"
    - "Should I go east or west around the world?"
    - "how does the oneworld explorer work"
    - "can I change dates on a rtw ticket"
    - "which direction for a year long world trip"
    - "star alliance round the world rules"
    - "cheapest way to circle the globe by air"
    - "book all flights upfront for 12 months of travel?"
    - "multi continent air pass"
