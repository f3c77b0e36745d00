- id: missing-entry-stamp
  title: A missing entry or exit stamp
  note:
    - "If you should have been stamped in and were not, go back to the border post or to an immigration office now. Left until departure, it can count as illegal entry and bring a fine or a missed flight."
    - "Take proof of when you crossed: tickets, receipts and hotel bookings."
    - "Many places record entry electronically and do not stamp, among them the US, Australia, Singapore and UK e-gates. There are no stamps between Schengen states."
    - "For a missed exit stamp, keep proof that you left and ask that country's consulate before returning. Have a wrong date corrected at once."
  asked:
    - "they didn't stamp my passport when I arrived"
    - "The bus drove straight through the border and I never got stamped in"
    - "no exit stamp, will it be a problem next time"
    - "used the egate and have no stamp, is that ok"
    - "officer stamped the wrong date"
    - "Walked across and missed the immigration booth, am I here illegally?"
    - "can I leave a country without an entry stamp"
    - "forgot to get stamped out"
    - "my wife got a stamp and I didn't"
    - "how to prove when I entered with nothing in my passport"
- id: visa-refusals
  title: After a visa refusal
  note:
    - "Read the stated reason and reapply only when you can answer it with new evidence. The usual ones are weak ties to home, unexplained money and an unclear purpose. Fees are not refunded."
    - "Schengen refusals can be appealed by the deadline in the letter, though reapplying is often quicker. US and UK visitor refusals have no ordinary appeal."
    - "Declare a refusal whenever a form asks. It is not a ban, but hiding it can bring one."
    - "No agent can guarantee a visa. If the letter alleges deception, see a regulated immigration lawyer."
  asked:
    - "visa rejected, should I appeal or reapply"
    - "Refused under 214(b), what now?"
    - "They said they aren't convinced I will return home"
    - "does one refusal affect applications to other countries"
    - "how soon can I apply again after being denied a tourist visa"
    - "do I have to declare an old visa rejection"
    - "visitor visa denied for insufficient ties"
    - "will I get the fee back after a refusal"
    - "My mother's visit visa was turned down twice"
    - "refusal letter mentions unexplained deposits in my bank statement"
- id: criminal-records
  title: Travelling with a criminal record
  note:
    - "It depends on the country and the offence. Most of Europe does not bar short visits for minor, old convictions; the US, Canada, Australia, New Zealand, Japan and the UK ask and may refuse."
    - "Canada can refuse entry for a single drink-driving conviction. For the US, drug offences and crimes such as theft or fraud usually mean applying for a visa, even if spent at home."
    - "Australia and the UK look hardest at sentences of 12 months or more."
    - "Answer forms truthfully, get the court record, and ask the consulate or an immigration lawyer months before booking."
  asked:
    - "can I travel abroad with a criminal record"
    - "DUI six years ago, will they let me in?"
    - "which countries refuse felons"
    - "do I need to declare a spent conviction"
    - "old police caution for cannabis and a holiday booked"
    - "Can border officers see my convictions"
    - "arrested but never charged, does that affect entry"
    - "shoplifting misdemeanor and international travel"
    - "my partner served time in prison, where can we go"
    - "drink driving conviction entry ban?"
- id: urgent-passports
  title: Getting a passport in a hurry
  note:
    - "Use your government's urgent service. The UK has one-day and one-week appointments; US agencies see people travelling within 14 days; Canada and Australia also have paid priority services."
    - "Bring proof of travel, photos and the old passport. First and children's passports can take longer. Try other cities, and check often for cancelled slots."
    - "If you have already applied, ask to upgrade that application rather than making another."
    - "The old passport cannot be used once cancelled. An ESTA or ETA must be applied for again with the new one."
  asked:
    - "need a passport in a week, what can I do"
    - "renewal still hasn't arrived and I fly on Friday"
    - "same day passport appointment"
    - "Just noticed my passport has already expired and we leave in 4 days"
    - "how to expedite a passport application"
    - "are passport expediting companies legit"
    - "no urgent appointments available anywhere"
    - "can I speed up a renewal I already sent off"
    - "fast track passport for my child"
    - "how quickly can I get an emergency renewal at home"
- id: new-passport-old-bookings
  title: A new passport after booking
  note:
    - "A new passport number does not affect a flight ticket. Update the details in your booking or at check-in; only the name must match. You can normally book while awaiting a renewal."
    - "Electronic permissions such as an ESTA or a UK or Canadian ETA are tied to the old passport: apply again."
    - "A valid US visa in an expired passport can still be used if you carry both. Other countries may require a transfer, so ask the issuer."
    - "Carry the old passport for tickets and permits booked against its number."
  asked:
    - "booked flights with my old passport number"
    - "Can I book a flight while my passport is being renewed?"
    - "valid visa is in my expired passport"
    - "how do I update passport details with the airline"
    - "does my visa carry over to a new passport"
    - "typed the wrong passport number on my flight booking"
    - "do I need to bring both old and new passports"
    - "renewed since buying the ticket, is that a problem"
    - "permit was issued against my previous passport"
    - "airline wants a passport number and I don't have the new one yet"
- id: visa-runs
  title: Visa runs
  note:
    - "Leaving and coming straight back gives a fresh stay in some countries, but never by right: officers refuse people who seem to live there on tourist entries."
    - "It does not work in Schengen, which counts 90 days in any 180, or for a US ESTA stay by way of Canada, Mexico or the Caribbean."
    - "Thailand and others have tightened up, especially at land borders. Check the present rule, and carry an onward ticket, a booking and proof of funds."
    - "Go with days to spare and your valuables with you. An extension or a long-stay visa is safer."
  asked:
    - "do visa runs still work"
    - "Can I cross the border for a day to reset my tourist stay?"
    - "how many border runs before they refuse me"
    - "how long must I be out before re-entering for a fresh stamp"
    - "back to back visa exempt entries"
    - "border bounce by land or by air"
    - "will a weekend next door restart my allowed days"
    - "Been living on tourist stamps for a year, will I be turned away"
    - "same day exit and re-entry"
    - "is a border hop agency safe to use"
- id: land-borders
  title: Crossing a land border
  note:
    - "You pass two posts: get stamped out of one country and into the next, and check both stamps before moving on. A through bus normally waits, but take your valuables with you."
    - "Check that the crossing is open to foreigners, its hours, and that it accepts your e-visa or issues visas on arrival: many do not."
    - "Go early, with a pen, copies and small clean notes. Ignore touts offering forms or help, and ask for a receipt for any fee."
    - "Change only enough money to reach the next town."
  asked:
    - "how does crossing a border by bus work"
    - "first overland border crossing, what to expect"
    - "Will the coach wait for me at immigration?"
    - "can you walk across the border on foot"
    - "are the guys offering to help with forms at the crossing a scam"
    - "do I take my luggage off the bus at the frontier"
    - "land border tips"
    - "are border posts open at night"
    - "asked for a stamping fee at the crossing"
    - "what happens at the checkpoint between two countries in a shared taxi"
- id: carrying-your-passport
  title: Carrying your passport day to day
  note:
    - "In most places, leave your passport locked at your lodging and carry a copy and another photo ID. Theft is likelier than a check."
    - "Some countries require foreigners to carry the original, among them Japan and China, and several in Europe expect it on demand. There, keep it in a zipped inner pocket."
    - "Take it for travel days, driving, changing money and tax-free shopping."
    - "A room safe is reasonable but staff can open it. Keep a scan online."
  asked:
    - "should I carry my passport or leave it in the hotel"
    - "Is a photocopy of my passport enough if police stop me?"
    - "do I legally need ID on me while sightseeing"
    - "are hotel room safes safe for passports"
    - "where do you keep your passport when out for the day"
    - "passport on me at all times?"
    - "Do I need the original on a day trip"
    - "is a picture of my passport on my phone ok walking around"
    - "leave documents in the room or take them to dinner"
    - "fined for not having passport on you, does it happen"
- id: sensitive-stamps
  title: Stamps that affect later trips
  note:
    - "Israel gives an entry slip instead of a stamp, but a neighbour's land-border stamp shows the visit. Iran, Lebanon and a few others refuse people who have been; the UAE, Jordan, Egypt and Morocco do not."
    - "Being in Cuba since 12 January 2021, or in Iran, Iraq, Syria, North Korea, Libya, Somalia, Sudan or Yemen since March 2011, generally rules out a US ESTA: you need a visa. A new passport does not change that."
    - "Entering Serbia from Kosovo without an earlier Serbian entry, or Abkhazia from Russia, causes trouble with Serbia and Georgia."
    - "Keep souvenir stamps out of your passport."
  asked:
    - "will an Israeli stamp stop me visiting other countries"
    - "Does a stamp from one country get you banned from another?"
    - "been to Cuba, am I still eligible for the visa waiver"
    - "which passport stamps cause problems"
    - "can I ask them to stamp a separate paper"
    - "Iran stamp in my passport and future travel"
    - "do souvenir stamps invalidate a passport"
    - "Kosovo stamp a problem in Serbia?"
    - "should I get a new passport to hide where I've been"
    - "will my travel history to certain countries be held against me"
- id: phone-searches-at-borders
  title: Phone searches at borders
  note:
    - "Officers in the US, Canada, the UK, Australia, New Zealand and elsewhere can search devices without a warrant. It is rare: in the US, well under one traveller in a thousand."
    - "A visitor who will not unlock one can be refused entry, and in some countries refusal is an offence. Citizens must be let in, but the device can be kept."
    - "Back up and carry only the data you need, and ask your employer about work devices. Never lie or delete things during an inspection."
    - "Some US visa forms ask for social media names. Get a receipt for anything taken."
  asked:
    - "are they allowed to search my mobile when I enter the country"
    - "Do I have to give immigration my passcode?"
    - "should I bring a burner phone for the border"
    - "will they read my social media on arrival"
    - "customs searching laptops, how common"
    - "worried about political memes on my phone at entry"
    - "what if I refuse to unlock my device"
    - "can officers look at my whatsapp messages"
    - "work laptop with confidential files and border inspection"
    - "delete apps before crossing?"
- id: bringing-alcohol-home
  title: Bringing wine and spirits home
  note:
    - "Pack bottles in a checked bag, each sealed in plastic and padded in the middle. Up to 24% alcohol there is no aviation limit; from 24 to 70% it is 5 litres; stronger is banned."
    - "Duty-free into the UK: 18 litres of still wine, 42 of beer and 4 of spirits. Into the EU: 4 of wine, 16 of beer and 1 of spirits. The US: 1 litre, from age 21. Australia: 2.25 litres."
    - "You may bring more for your own use if you declare it. US federal duty on a few bottles is small; in the UK you then pay on the whole category."
    - "A bottle of wine weighs about 1.3 kg. An extra bag is usually cheaper than shipping."
  asked:
    - "how many bottles of wine can I bring home"
    - "best way to pack wine in a suitcase so it doesn't smash"
    - "Will champagne explode in the hold?"
    - "bringing a case back from the vineyard, ship or check it"
    - "how much duty on six bottles of whisky"
    - "taking tequila home from holiday, what's the limit"
    - "are wine sleeves worth buying"
    - "craft beer cans in my checked case to take home"
    - "Bought too much port, do I declare it"
    - "flying home with sake as gifts"
- id: posting-things-home
  title: Posting things home
  note:
    - "The national post office is usually cheapest: air parcels take one to three weeks, and surface mail, where offered, up to three months. Couriers are quicker and dearer. An extra checked bag often beats both."
    - "Take the box unsealed, with your passport. List the contents and values honestly, marking worn things as used personal effects, and pay for tracking."
    - "Posted purchases do not count under your traveller's allowance and may be taxed. Batteries, perfume and alcohol are usually refused."
    - "If a shop ships for you, pay by credit card and photograph the very item."
  asked:
    - "cheapest way to ship souvenirs home"
    - "Can I mail my winter clothes back halfway through the trip?"
    - "sending a parcel home from abroad"
    - "post a box or pay for another suitcase"
    - "how long does sea mail take"
    - "will I pay customs on my own stuff that I post back"
    - "shop offered to ship the rug, can I trust that"
    - "DHL or the local post office for a 10kg package"
    - "bought too much and need to send some of it back to my house"
    - "shipping belongings home while backpacking"
- id: restricted-souvenirs
  title: Souvenirs that customs may seize
  note:
    - "Leave ivory, coral, turtle shell, big shells and wild animal skins: many need a CITES permit or are banned, whatever the seller says."
    - "Taking sand, stones or fossils is an offence in places such as Sardinia and Turkey. Antiques and some religious images need an export licence."
    - "Declare wood, seeds and plants, above all to Australia, New Zealand and the US. Finished wood with no bark or holes usually passes."
    - "Fakes can be seized, and France and Italy fine buyers. Coca leaves and tea are illegal in most countries."
  asked:
    - "can I take seashells home in my luggage"
    - "bringing a wooden carving through customs"
    - "Is it illegal to take sand or pebbles from the beach?"
    - "will customs confiscate a fake designer bag"
    - "do I need a permit to export an antique"
    - "piece of coral in my suitcase"
    - "can i bring coca tea back"
    - "taking a Buddha statue out of the country"
    - "crocodile leather belt as a souvenir, allowed?"
    - "bringing seeds or a plant cutting home"
- id: cannabis-abroad
  title: Cannabis and CBD across borders
  note:
    - "Never take cannabis over a border, edibles and vapes included, even between two places where it is legal. A home prescription is not enough without the destination's permit."
    - "CBD can hold traces of THC and is treated as a drug in places such as Singapore, Hong Kong and the UAE. Japan's limits are very strict. Transit counts."
    - "Empty and clean any bag that has held it. Penalties in much of Asia and the Gulf include long prison terms."
    - "Where it is sold openly, rules on tourists and public use change often. Admitting use can bar a non-citizen from the US."
  asked:
    - "can I fly with weed gummies"
    - "Is CBD oil ok to take abroad?"
    - "medical marijuana card valid in other countries?"
    - "edibles in checked luggage internationally"
    - "thc vape on a flight between two legal places"
    - "what if there's cannabis residue in my backpack"
    - "can tourists legally smoke weed there"
    - "bringing a joint home from a coffeeshop"
    - "CBD cream on a layover"
    - "prescribed cannabis and going on holiday"
- id: flying-a-drone
  title: Taking a drone abroad
  note:
    - "Check the country's aviation authority before packing it. Some ban or seize drones on arrival, among them Morocco, Egypt and Cuba, and many need a permit weeks ahead."
    - "In the EU, a camera drone needs operator registration even under 250 g; one registration covers all member states. The UK and US have their own schemes."
    - "Usual limits are 120 m high, within sight, and away from airports, crowds and military sites. Most national parks and monuments forbid them."
    - "Carry the batteries in the cabin."
  asked:
    - "do I need a permit to fly my drone on holiday"
    - "Will customs confiscate my DJI Mini?"
    - "drone laws for tourists"
    - "is a sub 250g drone exempt from registration abroad"
    - "can I fly a drone in national parks"
    - "which countries ban drones"
    - "registering a drone as a foreigner"
    - "Is it worth bringing the drone or too many restrictions"
    - "passing through a country where drones are illegal"
    - "want aerial shots of the coast, is that allowed"
- id: working-holiday-visas
  title: Working holiday visas
  note:
    - "These let people aged 18 to 30, or 35 for some nationalities, live and take casual work for a year or more. They depend on an agreement with your country."
    - "Australia, New Zealand, Canada, Japan, Ireland and the UK run the best-known. Some have quotas or ballots, and US citizens have few options."
    - "You usually need savings of a few thousand, insurance and no children with you, but no job offer. Apply on the government's site and wait for the grant before booking."
    - "Most are once only. Australia grants further years for specified work."
  asked:
    - "how does a working holiday visa work"
    - "Am I too old for a WHV at 32?"
    - "how much savings to show for a working holiday"
    - "do i need a job lined up before a working holiday year"
    - "which countries offer youth mobility visas"
    - "88 days farm work for the second year"
    - "IEC pool, how do I apply"
    - "working holiday options for Americans"
    - "can I get the work and holiday visa twice"
    - "do I need an agency for a working holiday"
