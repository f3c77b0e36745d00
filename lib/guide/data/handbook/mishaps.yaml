- id: card-swallowed
  title: A card swallowed by a cash machine
  note:
    - "Freeze the card in your app before leaving the machine, and note its number, the place and the time. If the branch is open, go in with your passport; many banks destroy foreign cards, so do not count on it."
    - "Refuse help from strangers and never re-enter your PIN: the slot may have been rigged."
    - "Ask your bank for emergency cash and a replacement. A virtual card on your phone may keep working."
    - "Meanwhile, send yourself money for cash collection by Western Union or a similar service, or have someone at home do it."
  asked:
    - "ATM swallowed my card"
    - "The cash machine kept my debit card and the bank is closed"
    - "will the branch give back a retained card"
    - "machine didn't return my only card, how do I get money"
    - "card stuck in the atm slot abroad"
    - "Walked off without my card and the machine sucked it back in"
    - "should I cancel a card that an ATM captured"
    - "bankomat took my visa on a Sunday"
    - "atm ate my card and I leave town tomorrow"
    - "screen said card retained, help"
- id: left-behind
  title: Things left in a hotel, taxi or train
  note:
    - "Contact the hotel or operator at once with the room, seat or trip details and a description. Hotels keep things for about one to three months and will usually hand them to a courier that you pay for."
    - "For a ride app, use the trip's lost item link. For a street taxi, the receipt or card payment identifies the firm."
    - "For a train or bus, file the operator's online form and try the terminus and the city's lost property office, again after a few days."
    - "Put devices in lost mode, and get a written loss report for your insurer."
  asked:
    - "left my ring in the hotel room, can they post it"
    - "Forgot my backpack on the train"
    - "left my camera in a taxi and have no receipt"
    - "how do I get something back from an uber driver"
    - "hotel says housekeeping found nothing"
    - "We checked out and left things in the safe"
    - "bag left on the bus, who do I ring"
    - "how does railway lost property work"
    - "my coat is still at the airbnb and we're in another country"
    - "who pays to ship a forgotten item from a hotel"
- id: police-bribes
  title: Police who ask for money
  note:
    - "Stay polite, ask what the offence is, and ask for a written ticket or to pay at the station. An invented fine often goes away at that point."
    - "Do not offer money: bribery is a crime. Real on-the-spot fines exist, and come with an official receipt."
    - "Ask for identification, show copies where accepted, and never hand over your wallet or get into an unmarked car."
    - "If you feel in danger, put safety first. Note names and plates, and tell your embassy afterwards."
  asked:
    - "what to do if police ask for a bribe"
    - "Cop wanted cash on the spot with no ticket"
    - "corrupt police shakedowns, how to handle"
    - "should I just pay the officer at a roadblock"
    - "pulled over and told to pay now or lose my licence"
    - "mordida advice"
    - "official hinting at a little gift"
    - "how do I know if a roadside fine is real"
    - "police checkpoints extorting tourists"
    - "got shaken down by traffic cops, can I report it"
- id: arrested-abroad
  title: Arrested abroad
  note:
    - "Ask the police to tell your consulate, and ask for a lawyer and an interpreter. Sign nothing that you cannot read, and say little until the lawyer comes."
    - "A consulate can visit, list lawyers and contact family. It cannot free you, pay fines or give legal advice."
    - "Relatives should ring their own foreign ministry's 24-hour line, and check any demand for bail money through it."
    - "You may be barred from leaving until the case ends. A dual national held in their other country may get no consular help."
  asked:
    - "what happens if I get arrested in another country"
    - "My brother has been detained overseas, who do we call?"
    - "can the embassy get me out of jail"
    - "police took my passport pending an investigation"
    - "how to find an english speaking lawyer after an arrest abroad"
    - "friend locked up after a bar fight on holiday"
    - "do I have a right to an interpreter in custody"
    - "they want me to sign a statement I can't read"
    - "what does a consulate do for prisoners"
    - "charged with an offence on vacation, can I leave"
- id: lost-contact
  title: Losing touch with a traveller
  note:
    - "Most silences are a flat battery or no signal. Try their lodging, companions and tour firm, and check shared location and when they were last online."
    - "If it is out of character or you fear for them, report it now to your own police and your foreign ministry's 24-hour line. There is no waiting period."
    - "Have ready a recent photo, passport details, the itinerary and any medical needs."
    - "Verify any message asking for money by speaking to them, and be careful what you post publicly."
  asked:
    - "haven't heard from my daughter in three days, she's backpacking"
    - "how do I report someone missing abroad"
    - "Friend stopped answering messages on his trip"
    - "can the embassy do a welfare check"
    - "my son's phone has been off since he landed"
    - "travel companion didn't come back to the hostel last night"
    - "how long to wait before raising the alarm about a traveller"
    - "can't reach my parents on their holiday"
    - "sister missed her check in call from overseas"
    - "trying to locate a relative who went silent while travelling"
- id: emergency-at-home
  title: An emergency at home
  note:
    - "Ring your insurer's assistance line before buying a flight. Curtailment cover usually pays for an early return after a close relative's death or sudden serious illness, but often not for a condition known when you booked."
    - "Ask the airline to move your ticket: some waive fees on proof. Bereavement fares are few and not always the cheapest."
    - "Keep receipts and get a doctor's letter or the death certificate. Ask hotels and tours for cancellation statements."
    - "If someone dies on the trip, ring the insurer and the consulate first; they guide registration and repatriation."
  asked:
    - "my dad is in hospital back home and I'm abroad, how do I get back fast"
    - "do airlines still do bereavement fares"
    - "Grandmother died while I'm travelling"
    - "cutting the trip short for a family emergency"
    - "need to fly home early for a funeral"
    - "will I get anything back if I have to come home because mum is ill"
    - "compassionate flight change"
    - "what is curtailment"
    - "relative passed away on holiday, how do we bring him home"
    - "death in the family mid trip, what do I do about bookings"
- id: card-blocked-abroad
  title: A card blocked or cloned abroad
  note:
    - "Open your bank's app or ring the number on the card: a fraud block is usually lifted in minutes. Check that foreign use is on and no limit has been hit."
    - "For charges that you did not make, freeze the card and report them at once. They are normally refunded."
    - "Before the card is cancelled, ask whether your phone wallet will go on working, and about emergency cash or a couriered card."
    - "Never give a code or PIN to someone who rings you. Carry a second card from another bank."
  asked:
    - "bank froze my card while I'm overseas"
    - "my card got skimmed on holiday"
    - "Fraudulent charges showing up and I'm still travelling"
    - "account locked for suspicious activity abroad"
    - "card cloned, how do I get a replacement sent here"
    - "all my payments suddenly blocked mid trip"
    - "revolut restricted my account and I'm away"
    - "someone is using my card number since I paid at a bar"
    - "how to unblock a debit card from another country"
    - "bank cancelled my card for fraud and I have two weeks left"
- id: bank-codes-abroad
  title: Getting bank codes abroad
  note:
    - "Keep your home SIM active with data roaming off: receiving texts is free on most networks. Use an eSIM or second SIM for data."
    - "Turn on wifi calling before you leave; with many carriers texts then arrive over wifi. Check that roaming is enabled and a prepaid number will not lapse."
    - "Where you can, move to app approval or an authenticator, and print backup codes."
    - "For a long trip, move the number to a cheap plan. Banks often reject internet-only numbers."
  asked:
    - "how do I receive 2FA texts overseas"
    - "OTP not arriving while abroad"
    - "Bank sends a code to my home number and I've swapped SIMs"
    - "keep my phone number alive for a year of travel"
    - "does it cost anything to receive sms when roaming"
    - "google voice for bank codes?"
    - "can't approve an online payment because the text never comes"
    - "two factor authentication while travelling"
    - "will I still get security codes with an esim"
    - "locked out of online banking without my home sim"
- id: transit-fines
  title: Fines on public transport
  note:
    - "A ticket that is unvalidated or for the wrong zone counts as no ticket, and being a tourist is no defence. Paying at once is often cheapest; get a receipt."
    - "Real inspectors may wear plain clothes but carry a badge. They can ask for ID and call the police."
    - "Appeal in writing by the deadline, with your ticket. Operators often cut the fine if you held a valid pass."
    - "An ignored fine grows and may be passed to debt collectors at home."
  asked:
    - "fined for not validating my tram ticket"
    - "Ticket inspector charged us 60 euros, was it a scam?"
    - "do I have to pay a metro fine as a tourist"
    - "what happens if I ignore a foreign train penalty fare"
    - "wrong zone ticket and got a fine"
    - "can I appeal a bus fine from abroad"
    - "plain clothes controller demanded cash on the subway"
    - "caught without a ticket by honest mistake"
    - "had a pass but forgot to activate it and was penalised"
    - "unpaid transit fine, trouble when I go back?"
- id: earthquakes
  title: Earthquakes and tsunamis
  note:
    - "In an earthquake, drop, take cover under something solid and hold on. Do not run outside or use lifts; in bed, stay there and cover your head."
    - "On the coast, after strong or long shaking or if the sea draws back, go to high ground at once and stay until the all-clear."
    - "Expect aftershocks. Leave a damaged building once the shaking stops, and text rather than ring."
    - "Earthquakes cannot be predicted, so ignore rumours of dates. Turn on your phone's emergency alerts and find the hotel's stairs."
  asked:
    - "what do I do if there's an earthquake while I'm in my hotel"
    - "Scared of a big quake hitting during our trip"
    - "tsunami warning, where do we go"
    - "earthquake alert apps for tourists"
    - "just felt a tremor, should we go outside"
    - "is a high floor safe in an earthquake"
    - "people online predict a megaquake on my dates"
    - "how to prepare for earthquakes as a visitor"
    - "staying on the beach, how would I know a tsunami is coming"
    - "aftershocks, what should we do"
- id: timeshare-pitches
  title: Timeshare pitches
  note:
    - "The gift is usually real, but the “90 minutes” often takes half a day of hard selling. If you go, sign nothing, hand over no card, and leave when the time is up."
    - "A welcome breakfast, a winning scratch card or a desk in airport arrivals is often the same pitch. Timeshares resell for almost nothing, and the fees rise yearly."
    - "If you signed, cancel in writing now, by tracked post: you have 14 days in the EU and UK, five working days in Mexico and about 3 to 15 days in US states."
    - "Firms that want a fee up front to resell or cancel one are commonly frauds."
  asked:
    - "is sitting through a timeshare presentation worth the free stuff"
    - "signed up to a vacation club yesterday and regret it"
    - "How do I cancel a timeshare contract?"
    - "resort keeps pushing a welcome breakfast with a sales tour"
    - "cheap 4 night stay if we attend a presentation, what's the catch"
    - "won a prize on a scratch card and have to visit a resort to claim"
    - "are holiday club memberships ever a good deal"
    - "company says it can sell my timeshare for a fee"
    - "how to say no to the timeshare people"
    - "rescission period for vacation ownership"
- id: hidden-cameras
  title: Hidden cameras
  note:
    - "They are rare. Check things that face the bed or shower, such as smoke alarms, clocks and chargers, and sweep a torch across them in the dark for the glint of a lens. Cheap detectors are unreliable."
    - "Airbnb and Vrbo ban indoor cameras, even switched off. Outdoor ones must be disclosed."
    - "If you find one, photograph it in place, cover it and leave. Tell the police and the platform before the host, and ask for a refund and other lodging."
  asked:
    - "how to check a room for hidden cameras"
    - "Found a camera in our airbnb living room"
    - "are spy cam detectors worth it"
    - "is the host allowed to have cameras inside"
    - "weird blinking light in the smoke detector above the bed"
    - "paranoid about being filmed in hotel rooms"
    - "ring doorbell at the rental, host is watching us"
    - "what to do if I discover a spycam"
    - "undisclosed security camera in apartment, refund?"
    - "usb charger in my room seems to have a lens"
- id: hotel-minimum-age
  title: Minimum age at hotels
  note:
    - "In most of the world you can check in at 18. Many US hotels require 21, especially in casino, beach and party towns; it is set by each hotel, so read its policy."
    - "One guest of that age is normally enough, but must be there. Ring and get any exception in writing, since being turned away may bring no refund."
    - "Hostels and Airbnb generally take 18-year-olds."
    - "Under 18, you need a place that agrees beforehand, usually with a parent's signed consent and a private room."
  asked:
    - "can I check into a hotel at 18"
    - "Do you have to be 21 to get a room?"
    - "we're both 20 and the hotel says minimum check in age 21"
    - "can a 17 year old stay in a hostel alone"
    - "my mom booked the room for me but I'm underage"
    - "hotels that accept under 21s"
    - "do they really enforce the age limit at reception"
    - "16 and travelling with friends, where can we stay"
    - "how old to book an airbnb"
    - "turned away at the front desk for being too young"
    - "Will a hotel in Miami let a 19 year old check in?"
    - "I'm 18 years old, am I old enough to get a hotel room on my own"
- id: tour-operator-changes
  title: When a tour operator changes or cancels
  note:
    - "On a UK or EU package, a significant change lets you choose between accepting, an alternative or a full refund within 14 days. Minor changes must be accepted."
    - "A price rise above 8% also lets you cancel free, and none is allowed in the last 20 days."
    - "A tour cancelled for too few bookings is refunded, but flights you bought separately are not: wait for a guaranteed departure."
    - "If parts are dropped on the trip, complain in writing then and claim a price reduction. Elsewhere the booking terms and local consumer law decide."
  asked:
    - "tour company changed the itinerary after we paid"
    - "Operator cancelled our departure for low numbers and I've bought flights"
    - "can they add a surcharge to my package holiday"
    - "what counts as a significant change to a package"
    - "the highlight of the tour has been dropped, can I get a refund"
    - "tour firm offering only credit for a trip they cancelled"
    - "guide skipped two of the advertised stops"
    - "they moved our group tour to different dates"
    - "package price went up after booking"
    - "what does guaranteed departure mean"
- id: house-swaps
  title: House swaps and house sitting
  note:
    - "Swaps and sits mostly go well through an established site with reviews, for a yearly fee of roughly US$150 to 300. Have a video call, and agree cleaning, bills, guests, pets and the car in writing."
    - "Tell your home and car insurers, and any landlord: theft or damage by guests is often excluded. Lock valuables away and leave a neighbour's number."
    - "Either side can cancel, so read the site's guarantee and keep a fallback."
    - "Some countries, including the US, can treat unpaid pet sitting as work that a visitor may not do."
  asked:
    - "is home exchange safe"
    - "Thinking of swapping houses with another family, what should we agree first?"
    - "does my home insurance cover a house swap"
    - "trustedhousesitters worth the fee?"
    - "how do I get my first house sit"
    - "should we let swap partners use our car"
    - "what if the other family cancels the exchange"
    - "pet sitting for free accommodation, what's the catch"
    - "strangers living in my home while I'm in theirs, how does it work"
    - "do I lock things away for a home swap"
- id: couchsurfing-and-homestays
  title: Couchsurfing and homestays
  note:
    - "Choose a host with many recent references, from people like you, and read them all. Ask where you will sleep and who else lives there."
    - "Keep messages on the site, arrive by day, tell someone the address, and keep money for a hostel. Leave at once if uneasy."
    - "A free couch is a social exchange: write a personal request, spend time together and share a meal."
    - "In a homestay, bring a small gift from home, mention diets ahead and ask about shoes, hot water and hours."
  asked:
    - "is couchsurfing still a thing and is it safe"
    - "how to pick a couchsurfing host"
    - "what is a homestay like"
    - "What gift should I bring my host family?"
    - "staying with a local family, etiquette"
    - "nobody accepts my couch requests"
    - "red flags in a host's profile for a free stay"
    - "do I owe my couchsurfing host anything"
    - "first homestay and nervous about being awkward"
    - "a stranger offered to host me for free"
- id: rental-damage-claims
  title: When a host claims for damage
  note:
    - "Do not pay a claim that you dispute. Answer on the platform within its deadline, which can be a day, and ask for dated photos and receipts."
    - "Send your own arrival and departure photos. Ordinary wear and normal cleaning are not damage, and an old item is not worth a new one."
    - "If you did break something, say so and offer a fair sum; your insurance's liability cover may pay."
    - "For a hotel's smoking or damage charge, ask the manager for evidence, then dispute it with your card issuer."
  asked:
    - "airbnb host says we broke something and wants 500"
    - "Hotel charged a smoking fee and we don't smoke"
    - "host won't return the security deposit"
    - "accused of staining the sofa in our rental"
    - "extra cleaning charge after checkout, do I have to pay"
    - "I broke a lamp in the apartment, what now"
    - "hotel billed me for a missing towel"
    - "how to fight a false damage claim from a host"
    - "owner wants a whole new table for one scratch"
    - "charged for minibar items I never touched"
- id: theft-from-a-room
  title: Theft from a room or a parked car
  note:
    - "Report it to the police within 24 hours and get a written report: insurers ask for one. If you have moved on, try that force's online form and ask your insurer what it will accept."
    - "At a hotel, tell the manager in writing and ask for the door lock's log and camera footage to be kept. Its liability is often capped, particularly for things outside a safe."
    - "Hire car insurance does not cover belongings, and travel policies often exclude things left in view or overnight. Tell the hire firm about damage."
    - "Cancel cards, lock devices, and list what went with receipts or photos."
  asked:
    - "cash went missing from our hotel room"
    - "I think housekeeping stole from me"
    - "rental car window smashed and our bags taken"
    - "is the hotel liable for things stolen from my room"
    - "apartment was burgled while we were out"
    - "is it safe to leave luggage in the trunk while sightseeing"
    - "someone broke into my hostel locker"
    - "money gone from the room safe"
    - "car break in on our road trip, what do we do"
    - "laptop stolen from the guesthouse and the owner doesn't care"
- id: carbon-monoxide
  title: Fire and carbon monoxide in lodgings
  note:
    - "A small battery carbon monoxide alarm is worth packing wherever rooms have gas heaters, boilers or stoves. Many countries do not require one, and the gas has no smell."
    - "Headache, dizziness or nausea that eases outdoors is a warning, above all if several of you have it. Get out, and get emergency medical help."
    - "Never sleep with an unvented fuel heater or charcoal burning."
    - "On arrival, find two ways out, test the smoke alarm and check that the door opens without a key."
  asked:
    - "should I travel with a carbon monoxide detector"
    - "listing says no CO alarm, is that a dealbreaker"
    - "gas water heater inside the bathroom, safe?"
    - "we all woke with headaches in our rental"
    - "no smoke alarm in the apartment"
    - "portable CO monitor for hotels"
    - "is it safe to sleep with the gas heater on"
    - "hostel has no fire exit"
    - "wood stove in the cabin overnight, fumes risk"
    - "hotel fire safety tips"
