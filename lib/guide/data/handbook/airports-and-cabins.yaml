- id: sleeping-in-airports
  title: Sleeping in an airport
  note:
    - "Most big international airports let ticketed passengers stay overnight. Small ones often lock up after the last flight, so check the terminal's hours first."
    - "Expect to wait landside: bag drop seldom opens more than three hours ahead, and security may shut at night. Some airports admit you only shortly before departure."
    - "Bring a warm layer, an eye mask, earplugs and food. Lie near other travellers, with valuables on your body and a strap round your arm, and set two alarms."
    - "For a real bed, look for pods or a transit hotel, and check which side of passport control it is on."
  asked:
    - "can you sleep in the airport overnight"
    - "Will security kick me out if I nap in the terminal until morning?"
    - "Flight is at 5am and I'd rather not pay for a room. Is it ok to spend the night in departures?"
    - "do airports close at night"
    - "is it safe to sleep on a bench at the airport alone"
    - "tips for roughing it overnight in a terminal"
    - "Are sleep pods any good or should I just find a bit of floor"
    - "Landing at midnight, can I wait in arrivals till the first train?"
    - "Does the terminal stay open 24 hours"
    - "how do i keep my bags safe while asleep at the gate"
    - "Is it possible to sleep at Luton airport before an early flight?"
    - "sleeping in Dublin airport, allowed?"
    - "Can I sleep in Gatwick airport?"
    - "can we sleep at the airport or do they close it"
- id: fear-of-flying
  title: Fear of flying and turbulence
  note:
    - "Fear of flying is common and responds well to treatment: cognitive behavioural therapy and airlines' courses work best. Turbulence is uncomfortable, but aircraft are built for far more than they meet; the injuries are nearly all to people not belted in."
    - "Choose a morning flight and a seat over the wing, and tell the crew as you board."
    - "Breathe out for longer than you breathe in, have something absorbing downloaded, and skip caffeine and alcohol. Panic peaks and passes."
    - "Ask a doctor before taking a sedative, and never mix one with drink. Many UK GPs will not prescribe them for flights."
  asked:
    - "terrified of flying, how do I get on the plane"
    - "Is turbulence actually dangerous?"
    - "I had a panic attack at takeoff last year and have a long flight coming up"
    - "nervous flyer tips"
    - "do fear of flying courses work"
    - "My husband is scared to fly and we haven't been abroad in years. What helped you?"
    - "keep thinking the plane will crash"
    - "where to sit to feel the bumps least"
    - "diazepam for flight phobia?"
    - "I never used to be afraid of planes and now I dread every flight"
    - "claustrophobic on aircraft, any coping tricks"
- id: left-on-a-plane
  title: Things left on a plane or at security
  note:
    - "For something left on board, contact the airline's baggage desk at the arrival airport at once, with the flight and seat number. You cannot go back on yourself; if still airside, ask at the gate."
    - "Things left at security or in the terminal go to the airport's lost property office, or to the TSA's at US checkpoints. File with both the airline and the airport if unsure."
    - "Give serial numbers and distinguishing marks, and put a device in lost mode. Items can take days to be logged and are kept for about one to three months."
    - "You pay for postage. Use the airline's or airport's own form: lookalike sites charge for nothing."
  asked:
    - "left my ipad in the seat pocket"
    - "Forgot my laptop in the tray at security, how do I get it back?"
    - "I left a jacket in the overhead bin, who do I contact"
    - "airport lost and found, any chance?"
    - "My airpods are still on the plane and I can see them moving"
    - "kindle forgotten on flight"
    - "Daughter left her teddy on board and is heartbroken"
    - "does the airline or the airport keep things found by cleaners"
    - "Dropped my glasses somewhere in the terminal and have already flown home"
    - "left my watch at the TSA checkpoint"
- id: film-and-x-rays
  title: Film and airport scanners
  note:
    - "Carry film in hand luggage and ask for a hand check. The newer CT cabin scanners can fog unprocessed film of any speed in one pass, and hold scanners do too."
    - "Older cabin X-ray machines rarely harm film below ISO 800 in a few passes. Instant film is more sensitive."
    - "Keep rolls out of their boxes in a clear bag, with the camera empty. US staff hand-check on request; elsewhere they may refuse."
    - "Developed film, memory cards and digital cameras are unaffected."
  asked:
    - "will airport xray ruin my 35mm film"
    - "Can I ask security to hand check film rolls?"
    - "CT scanners and Portra 400"
    - "disposable camera in checked bag or carry on"
    - "Is instax film ok through the scanner"
    - "They refused to hand inspect my rolls, are the photos fogged?"
    - "are lead bags worth it for analog photography"
    - "flying with undeveloped film"
    - "polaroid packs x-ray damage"
    - "do the scanners wipe sd cards or harm a camera"
- id: religious-dress-at-security
  title: Religious dress at security
  note:
    - "You can wear a hijab, turban, kippah or wig through airport security. It may be patted down or swabbed; if it must come off, ask for a private room and an officer of your own sex."
    - "A face veil must be lifted for identity checks, which you can ask to have done privately by a woman."
    - "Use few metal pins. A kirpan is barred from the cabin in the US and many other countries, so pack it in the hold unless every airport on the route allows it."
    - "If treated badly, ask for a supervisor, note the time and lane, and complain in writing."
  asked:
    - "do I have to take off my hijab at airport security"
    - "Will they make me remove my turban for screening?"
    - "niqab at passport control, how does it work"
    - "can I ask for a female officer and a private room"
    - "flying with a kirpan"
    - "My headscarf gets patted down every time, is that normal"
    - "wearing a wig through the body scanner"
    - "Sikh, first flight, worried about my kara and dastar at the checkpoint"
    - "abaya through the scanner or must it come off"
    - "kippah at TSA"
- id: implants-at-security
  title: Implants and medical devices at security
  note:
    - "Tell the officer before screening about a pacemaker, joint replacement, stoma or prosthesis. No letter is required at most airports, though a device card speeds things up."
    - "Metal joints often set off the arch, so ask for the body scanner or expect a pat-down. Piercings and dental braces seldom matter."
    - "With a pacemaker or defibrillator, follow the maker's advice and ask for a hand search if unsure; a wand should not be held over it."
    - "You can ask for a private room, and should not have to expose a stoma or remove its bag."
  asked:
    - "will my knee replacement set off the metal detector"
    - "pacemaker and airport scanners"
    - "Do I need a doctor's letter for a titanium hip at security?"
    - "going through screening with a stoma bag"
    - "prosthetic leg at the checkpoint, do they make you take it off"
    - "I have plates and screws in my ankle, will it beep"
    - "do piercings trigger the body scanner"
    - "Dad has an ICD fitted, can he walk through the arch?"
    - "colostomy and pat downs"
    - "hearing aids or cochlear implant through security"
- id: gate-checked-bags
  title: Cabin bags taken at the gate
  note:
    - "When the lockers are full, an airline may put even a permitted cabin bag in the hold, free of charge. A bag over your allowance is charged, often at more than the online fee."
    - "First take out your passport, medicines, keys, valuables, power banks and vapes. A pouch packed ready makes it quick."
    - "Keep the tag, and ask whether the bag comes back at the aircraft door, on the belt or at your final stop."
    - "To avoid it, board early or use a soft bag that fits under the seat."
  asked:
    - "forced to gate check my carry on"
    - "Can they make me put my hand luggage in the hold when the flight is full?"
    - "no overhead bin space left, what happens"
    - "where do I pick up a bag that was taken at the gate"
    - "how to avoid having my roller taken off me at boarding"
    - "last boarding group, will I lose my carry on"
    - "is gate checking free"
    - "They tagged my cabin case at the door with my laptop in it"
    - "what should I take out if they check my bag at the gate"
    - "lockers full so my suitcase went underneath, is that allowed"
- id: swapping-seats
  title: Swapping seats and reclining
  note:
    - "You need not swap seats because another passenger asks; a polite no is enough. If you are the one asking, offer a seat as good or better."
    - "If someone is in your seat, show your boarding pass and then call the crew. A crew instruction to move must be followed; claim back any seat fee afterwards."
    - "Reclining is allowed: look behind, go slowly, and sit up for meals."
    - "By custom the middle seat gets the armrests and the window seat controls the blind."
  asked:
    - "am I wrong for refusing to switch seats on a plane"
    - "Someone was sitting in my seat and wouldn't move"
    - "is it rude to recline"
    - "A family asked me to trade my window for a middle"
    - "who gets the armrests"
    - "plane seat swap etiquette"
    - "The man behind kept kicking when I put my seat back"
    - "can cabin crew make me give up the seat I chose"
    - "how do I ask a stranger to change places so I can be next to my wife"
    - "got dirty looks for not swapping, was I the jerk"
- id: larger-passengers
  title: Larger and taller passengers
  note:
    - "If you fit between the lowered armrests, one seat is enough; ask the crew for a belt extender as you board, which is free and routine. Your own extender is generally not allowed."
    - "Economy seats are about 43 to 46 cm (17 to 18 inches) wide. If that is too tight, ring the airline to book a second seat, often cheaper than a higher cabin."
    - "Exit rows are usually barred to those using an extender, and their fixed armrests make them narrower, as in bulkhead rows."
    - "For long legs, pay for an exit row or extra legroom: standard pitch is only 28 to 32 inches."
  asked:
    - "plus size and worried I won't fit in the plane seat"
    - "how do I ask for a seatbelt extender"
    - "Do I have to buy two seats if I'm 320 lbs?"
    - "flying while fat, advice"
    - "can i bring my own belt extension"
    - "I'm 6ft6, how do I survive economy"
    - "booking an extra seat for myself for comfort"
    - "Will they weigh me or refuse boarding because of my size?"
    - "overweight passenger in an exit row allowed?"
    - "very tall, knees hit the seat in front"
- id: ears-on-flights
  title: Ear pain on flights
  note:
    - "Ear pain comes mostly on descent. Stay awake and keep swallowing, yawning or chewing, or pinch your nose and blow very gently."
    - "With a cold, a decongestant spray half an hour before descent helps many adults; ask a pharmacist, since it does not suit everyone or young children."
    - "Give a baby a feed or dummy, and a child a drink."
    - "Ask a doctor before flying with an ear or sinus infection or after ear surgery. See one for severe pain, discharge, dizziness or muffled hearing that lasts more than a few days."
  asked:
    - "ears hurt so much when the plane lands"
    - "Ear still blocked two days after my flight"
    - "flying with a head cold, will my eardrum burst"
    - "how to pop ears on descent"
    - "do earplanes work"
    - "Can I fly with a sinus infection?"
    - "stabbing pain behind my eye when landing"
    - "sudafed before flying for ear pressure"
    - "my son screams with earache on every landing"
    - "cant equalise on planes"
- id: points-and-miles
  title: Points and miles
  note:
    - "Judge a redemption by dividing the cash fare you would really pay, less the award's taxes, by the points. About 1 to 1.5 US cents a point is ordinary; long-haul business class often gives more."
    - "Find the award seat before transferring card points: transfers cannot be undone. Check partner airlines and the surcharges."
    - "Seats are easiest about eleven months ahead or in the last fortnight. Points lose value and some expire, so spend them."
    - "Joining is free, and one scheme per alliance is enough. A rewards card pays only if you clear it every month."
  asked:
    - "best way to use my airline miles"
    - "Should I pay cash or redeem points for this flight?"
    - "how do award flights work"
    - "is a frequent flyer programme worth joining if I fly twice a year"
    - "transfer amex points to an airline or book in the portal"
    - "what are 80k avios worth"
    - "my miles are about to expire"
    - "Can never find reward seats"
    - "beginner to travel hacking, where to start"
    - "Blow my whole points balance on a lie flat seat or stretch it over three economy trips?"
    - "Is business class a good use of my credit card points?"
    - "saved up lots of points, what is worth using them on"
- id: paying-for-upgrades
  title: Upgrades and premium cabins
  note:
    - "Premium economy buys a wider seat and some 15 cm more legroom, often at up to double the fare; it is not a bed. Long-haul business class usually is, at three to five times the fare. Both are worth most overnight."
    - "Short-haul business class in Europe is mostly an economy seat with the middle left empty."
    - "Cheaper upgrades come by bidding, with miles or as offers at online check-in. The original fare's change rules usually still apply."
    - "Free upgrades are rare and go by loyalty status, not by dress or a honeymoon."
  asked:
    - "is premium economy worth the extra"
    - "how do I get a free upgrade to business"
    - "How much should I bid for an upgrade?"
    - "business class worth it for a 9 hour overnight"
    - "Airline is offering a cabin upgrade for 400 at check in, take it?"
    - "difference between economy plus and premium economy"
    - "will saying it's our honeymoon get us bumped up to first"
    - "cheapest way to fly lie flat"
    - "is short haul business a waste of money"
    - "do upgrade prices drop close to departure"
- id: codeshares
  title: Codeshare flights
  note:
    - "On a codeshare, check in with the airline named after “operated by”, at its terminal. The airline or agent that sold the ticket handles changes and refunds beforehand."
    - "The operating airline often has a different booking reference. Ask the seller for it, then use it to choose seats and check in online."
    - "The checked allowance is the one on your e-ticket; cabin bag rules are the operator's."
    - "EU and UK delay compensation is claimed from the operating airline."
  asked:
    - "what does operated by mean on my ticket"
    - "Booked with Delta but the flight is KLM, whose desk do I go to?"
    - "codeshare, which airline do I check in with"
    - "my booking reference doesn't work on the partner airline's site"
    - "can't pick seats on the partner operated leg"
    - "two flight numbers for the same plane?"
    - "Why is a different carrier flying the flight I bought"
    - "how do I get the other airline's confirmation code"
    - "marketing vs operating carrier"
    - "which terminal for a code share flight"
- id: late-for-a-flight
  title: Missing a flight through lateness
  note:
    - "Ring the airline or go to its desk before the flight leaves. Once you are marked a no-show, most airlines cancel every later flight on that ticket, including the return."
    - "It owes you nothing if the cause was traffic, oversleeping or a security queue, but many will move you for a fee or the fare difference. Compare that with a new ticket."
    - "If you buy a new outbound flight, get written confirmation that the return still stands. Budget airlines usually treat each flight separately."
    - "Ask for unused taxes back. Insurance may pay for a breakdown or failed public transport, with proof."
  asked:
    - "slept through the alarm and the plane went without me"
    - "Stuck in traffic and not going to make the plane"
    - "Missed the outbound and the airline cancelled my return as a no show"
    - "security queue was two hours and the gate closed, who pays"
    - "do I have to buy a whole new ticket if I get to the airport too late"
    - "what is the flat tire rule"
    - "arrived 5 minutes after check in closed"
    - "went to the wrong airport and the plane left"
    - "Got the date wrong, my flight was yesterday"
    - "marked as no-show, is the rest of my booking gone"
    - "I missed my flight this morning. Can I still use the return?"
    - "just missed our flight, our own fault, options?"
    - "We missed the first flight and now the airline has cancelled the whole booking"
- id: children-flying-alone
  title: Children flying alone
  note:
    - "Airlines that take lone children usually start at age 5 and require their escort service up to somewhere between 11 and 15, for about US$50 to 150 or more each way."
    - "Many take none: Ryanair and easyJet require a lone passenger to be at least 16. Check each operating airline."
    - "Book with the airline, nonstop and early in the day. A named adult with ID hands the child over and waits for take-off; another collects."
    - "Abroad, the child needs a passport and a signed parental consent, and some countries demand their own form."
  asked:
    - "how old do you have to be to fly alone"
    - "unaccompanied minor service, how does it work"
    - "Can my 13 year old fly by herself to her grandparents?"
    - "I'm 15, can I take a plane without an adult"
    - "what does the UM fee cover"
    - "can i walk my son to the gate when he flies solo"
    - "Does ryanair take kids on their own"
    - "sending a 9 year old on a flight with a connection"
    - "who can collect a child who flew unaccompanied"
    - "teen flying without parents for the first time"
- id: trusted-traveller-schemes
  title: PreCheck, Global Entry and fast track
  note:
    - "Global Entry speeds up arrival in the US and includes TSA PreCheck, which speeds up security. It costs US$120 for five years, so it is the better buy if you fly abroad at all."
    - "It needs a background check and an interview, which can be done on arrival once conditionally approved. Citizens of some partner countries may apply."
    - "Put your Known Traveler Number in each booking. CLEAR is a separate paid service that only shortens the ID queue."
    - "The free Mobile Passport Control app is often nearly as quick. Paid fast track elsewhere is worth it mainly at peak hours."
  asked:
    - "global entry or tsa precheck"
    - "Is CLEAR worth it?"
    - "precheck not showing on my boarding pass"
    - "how does the global entry interview work"
    - "mobile passport control app any good"
    - "where do I add my known traveler number"
    - "should I pay for fast track security"
    - "Can a non citizen get Global Entry"
    - "does global entry include precheck"
    - "enrollment on arrival, how"
- id: us-domestic-id
  title: ID for domestic flights
  note:
    - "For a US domestic flight, adults need a REAL ID licence, a passport of any country or another ID on the TSA's list. Under-18s need none at security."
    - "Without one, arrive very early: the TSA may verify your identity another way, for a fee, and may refuse. Photos of an ID and temporary paper licences do not count."
    - "Elsewhere, foreigners should carry a passport even on domestic flights."
    - "Within Schengen, airlines may still demand a passport or an EU national ID card; a driving licence is often refused."
  asked:
    - "do I need a REAL ID to fly domestic"
    - "Can I board an internal flight with just my driving licence?"
    - "lost my license and I fly home tomorrow within the states"
    - "do kids need ID on domestic flights"
    - "is a passport needed for a flight inside the same country"
    - "will TSA accept a temporary paper ID"
    - "my licence has no star on it, can I still fly"
    - "Do I need my passport to fly between two Schengen countries"
    - "foreign passport ok as id for a domestic flight?"
    - "photo of my ID enough at the checkpoint?"
- id: extra-screening
  title: SSSS and extra screening
  note:
    - "SSSS on a boarding pass means extra screening for a flight to or within the US: a pat-down, a bag search and swabs. Allow 30 to 45 minutes more; you can still fly."
    - "It may be random or prompted by the route or booking, and often blocks online check-in."
    - "Keep devices charged, as you may be asked to switch them on. A swab alarm can come from hand cream and only means a closer search."
    - "If it keeps happening, apply free to DHS TRIP for a redress number and add it to bookings."
  asked:
    - "what does SSSS on my boarding pass mean"
    - "I get randomly selected for extra screening every single flight"
    - "how do I get a redress number"
    - "Why did they swab my hands at security?"
    - "am I on a watchlist, always searched at the gate"
    - "secondary security screening how long does it take"
    - "tested positive on the explosives swab"
    - "four S's printed on my ticket"
    - "DHS TRIP application worth doing?"
    - "keep being pulled aside for a full bag search and pat down"
- id: musical-instruments
  title: Instruments and fragile things
  note:
    - "A violin-sized instrument usually goes in the cabin as your bag. US airlines must take a guitar if it fits a locker when you board, so board early; elsewhere size limits apply."
    - "A cello, or anything you cannot risk, needs its own seat, booked through the airline."
    - "For the hold, use a hard case, pad the neck and insure it: airlines pay little for fragile things. Rare woods or ivory may need a CITES permit."
    - "Carry a wedding dress, ceramics or art on board within your allowance; wardrobe space is never promised."
  asked:
    - "can I take my guitar on the plane"
    - "flying with a violin as hand luggage"
    - "Do I need to buy a seat for a cello?"
    - "how to fly with a wedding dress"
    - "bringing fragile ceramics home without them breaking"
    - "is a ukulele a personal item"
    - "checking an instrument in the hold, how risky"
    - "Bought a framed painting, can it come in the cabin?"
    - "saxophone on a budget airline"
    - "garment bag with a suit, will crew hang it up"
- id: sports-equipment
  title: Flying with sports equipment
  note:
    - "Bikes, skis, golf clubs and boards go in the hold. Many full-service airlines count them as a checked bag within the weight limit; budget ones charge roughly €40 to 80 each way. Book the space ahead."
    - "Box a bike with the pedals off and the bars turned. E-bike batteries are too big for passenger flights."
    - "Check length limits for every leg, and use the oversize desk. Photograph the gear and insure it."
    - "For a week or less, hiring often costs about the same; bring your own boots or helmet."
  asked:
    - "how do I fly with my bike"
    - "bring my skis or rent there"
    - "golf clubs on a plane, what does it cost"
    - "surfboard airline fees"
    - "Does a snowboard bag count as my checked bag?"
    - "cardboard box or hard case for a bicycle"
    - "can I take an ebike on a flight"
    - "flying with scuba gear or hire it"
    - "where do I drop oversize sports luggage"
    - "ski boots bag plus ski bag one item or two"
