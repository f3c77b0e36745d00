- id: first-safari
  title: A first safari
  note:
    - "Allow at least three nights in each of one or two reserves, in the dry season, when animals gather at water. The guide matters more than the lodge."
    - "Per person a day, expect very roughly US$200 to 350 camping in a group, 400 to 800 mid-range and over 1,000 for luxury. Self-driving in South Africa or Namibia costs far less."
    - "Compare quotes on park fees, a guaranteed window seat, and whether camps are inside the park. Check that the firm belongs to the national operators' association."
    - "Take binoculars, neutral layers for cold dawns and a soft bag: bush planes often allow 15 kg. Tip a guide about US$10 to 20 a guest a day."
  asked:
    - "first safari, what do I need to know"
    - "how do I choose a safari operator"
    - "Why do safari quotes vary so much?"
    - "how much to tip a safari guide"
    - "do I really need khaki clothes and binoculars for game drives"
    - "private or shared jeep on safari"
    - "self drive or guided game drives"
    - "soft bag 15kg limit on bush flights"
    - "is a budget camping safari any good"
    - "how many days of game drives before it gets repetitive"
- id: diving-and-flying
  title: Flying after diving
  note:
    - "Wait at least 12 hours after a single no-decompression dive and 18 after several dives or days of diving. Most divers leave 24 hours; leave longer after decompression dives."
    - "The same goes for mountain roads, summits and balloon rides. Snorkelling needs no wait."
    - "Diving after a flight is fine once you are rested and have drunk enough."
    - "Joint pain, tingling, weakness or a rash after a dive is an emergency: get oxygen, ring Divers Alert Network and do not fly."
  asked:
    - "how long after scuba diving can I fly"
    - "Last dive ends at noon and my flight is 8am, ok?"
    - "can I dive the same day I land"
    - "is the 24 hour no fly rule strict"
    - "does snorkelling count before a flight"
    - "driving over a mountain pass after a dive"
    - "short island hop after two dives, risk of the bends?"
    - "discover scuba the day before flying home"
    - "going up a volcano the morning after diving"
    - "surface interval before a plane"
- id: learning-to-dive
  title: Learning to dive
  note:
    - "An Open Water course takes three or four days, costs roughly US$300 to 700 and qualifies you to 18 m. PADI and SSI cards are equally accepted. A half-day try dive needs no certificate."
    - "You must swim 200 m and float for ten minutes. Read the medical form before you go: asthma, heart trouble, diabetes and some medicines need a doctor's signature."
    - "Choose a school with four or fewer students to an instructor, well-kept gear and oxygen on the boat."
    - "Check that your insurance covers the depth, and leave a day before flying."
  asked:
    - "PADI or SSI, does it matter"
    - "how long does the open water course take"
    - "Can I try scuba without a certification?"
    - "how to pick a safe dive school"
    - "do I need to be a strong swimmer to learn to dive"
    - "get certified at home or on holiday"
    - "scuba with asthma, will they let me"
    - "what does a beginner diving course cost"
    - "nervous about my first ever dive"
    - "should I do the elearning before the dive course"
- id: northern-lights
  title: Seeing the northern lights
  note:
    - "Go between late September and March to about 65 to 70 degrees north, such as Tromsø, Abisko, Finnish Lapland, Iceland, Fairbanks or Yellowknife, for at least four nights. Nothing guarantees them, and summer nights are too light."
    - "Cloud is the main enemy. Get away from town lights between about 9 pm and 2 am; small tours that drive to clear sky improve the odds. Book one for your first night."
    - "That far north a low Kp index is enough, and a full moon hides only faint displays."
    - "Weak auroras look grey to the eye. Use night mode and a tripod."
  asked:
    - "what are my chances of seeing the northern lights"
    - "how many nights do I need to catch the aurora"
    - "Is an aurora tour worth it or can we go on our own?"
    - "does a full moon ruin the northern lights"
    - "do they look green to the naked eye"
    - "what kp index do I need"
    - "how to photograph the aurora with a phone"
    - "can you see the aurora in summer"
    - "what time of night do the northern lights appear"
    - "aurora forecast is cloudy all week, any hope"
- id: trekking-guides
  title: Guides and porters on a trek
  note:
    - "Hire a guide where the law requires one, or where the route is high, glaciated or unmarked. Kilimanjaro and the Inca Trail require one, as officially do most of Nepal's trekking areas."
    - "Local agencies usually cost much less than foreign ones. Ask for the licence, the acclimatisation days and what permits, meals and gear are included."
    - "Check that porters are insured, clothed and carry no more than about 20 kg. Tips often add 10 to 15% of the price; hand them over yourself."
    - "Your insurance must cover the top altitude and helicopter rescue."
  asked:
    - "do I need a guide for a multi day trek"
    - "how much to tip porters"
    - "Book the trek from home or with a local agency on arrival?"
    - "how to choose an ethical trekking company"
    - "is hiring a porter cheating"
    - "guide vs porter-guide"
    - "how much weight can a porter carry"
    - "what should a trekking package include"
    - "cheapest trek operator is half the price, why"
    - "questions to ask a mountain guide before hiring"
- id: hiking-alone
  title: Hiking alone
  note:
    - "On a busy, marked trail in good weather, walking alone is reasonable. Leave your route and return time with someone who will raise the alarm."
    - "Carry an offline map, a power bank, a head torch, a warm layer, a waterproof and spare water and food. Beyond phone signal, take a satellite messenger."
    - "Start early, read the mountain forecast and fix a time to turn back. Avoid glaciers, river crossings and extreme heat alone."
    - "If lost, stop and retrace your steps or stay put; do not follow a stream downhill. Rescue can be charged for."
  asked:
    - "is it safe to hike by myself"
    - "solo day hike precautions"
    - "Do I need a Garmin inReach or a PLB?"
    - "what to do if I get lost on a trail"
    - "what should I carry on a day hike"
    - "no phone signal on the trail and I'm walking alone"
    - "who pays for mountain rescue"
    - "first time hiking without a partner"
    - "should I tell someone my hiking route"
    - "ten essentials for a beginner hiker"
- id: bears-and-snakes
  title: Bears and snakes
  note:
    - "Attacks are rare. In bear country, make noise, stay 100 m away and keep food and toiletries in a locker or canister. If you meet one, back away talking; never run."
    - "Carry bear spray within reach where grizzlies live and it is legal. It cannot be flown in any bag, so buy or hire it there."
    - "For snakes, wear boots, stay on paths and use a torch at night. Shake out shoes for spiders and scorpions."
    - "If bitten, keep still and call emergency services. Do not cut, suck or apply a tourniquet; in Australia use a firm pressure bandage."
  asked:
    - "do I need bear spray"
    - "what to do if you meet a bear on the trail"
    - "Can I take bear spray on a plane?"
    - "scared of snakes and spiders on my trip"
    - "how to store food when camping near bears"
    - "snake bite first aid when hiking"
    - "are bear bells any use"
    - "how likely am I to run into something venomous"
    - "scorpions in the room, how to avoid"
    - "worried about grizzlies"
- id: rip-currents
  title: Rip currents and sea safety
  note:
    - "If a current pulls you out, do not swim against it. Float, signal for help, then swim parallel to the beach and come in with the waves."
    - "A rip often looks like a calm, darker gap in the surf. Swim where there are lifeguards, between red and yellow flags, and never under a red one."
    - "Do not go in after someone: call for help and throw something that floats."
    - "Rinse most jellyfish stings in seawater and soak in hot water. For tropical box jellyfish, use vinegar and call an ambulance."
  asked:
    - "how do I get out of a rip current"
    - "what do the beach flags mean"
    - "How can you spot a riptide?"
    - "is it ok to swim at a beach with no lifeguard"
    - "stung by a jellyfish what do I do"
    - "red flag up but people are swimming"
    - "not a strong swimmer and worried about undertow"
    - "vinegar or hot water for a sting"
    - "do I need a stinger suit"
    - "ocean safety tips for tourists"
- id: first-ski-trip
  title: A first ski trip
  note:
    - "Book lessons for at least three days, in a small resort with easy slopes near your bed. Do not learn from a friend."
    - "Hire skis, boots and a helmet. Borrow or buy a waterproof jacket and trousers, gloves, goggles and thermal layers."
    - "Ask whether beginners need the full lift pass. January outside holidays and mid-March are cheaper; go high early or late in the season."
    - "Add winter sports to your insurance. Italy requires liability cover on the slopes."
  asked:
    - "never skied before, how do I plan a first trip"
    - "do beginners need ski lessons"
    - "What gear should I rent and what should I buy for skiing?"
    - "is 40 too old to learn to ski"
    - "ski or snowboard for a first timer"
    - "do I need a full lift pass as a novice"
    - "how to make a ski holiday cheaper"
    - "group or private ski school"
    - "what do I wear for my first time on the slopes"
    - "how many days to learn skiing"
- id: pilgrim-walks
  title: Walking the Camino
  note:
    - "Most people walk 20 to 25 km a day. The full French Way takes about five weeks; the last 100 km, the least that earns the certificate, takes five days."
    - "Carry a pilgrim's credential and collect two stamps a day on the final stretch. Hostels cost about €10 to 20; public ones cannot be booked, so reserve private ones in the busy months."
    - "Keep the pack near a tenth of your weight, or have it carried on for about €5 to 8 a stage."
    - "Train with back-to-back walks in the shoes you will wear. You need not be religious, and many go alone."
  asked:
    - "how fit do I need to be for the camino"
    - "do I have to book albergues ahead"
    - "How far do you have to walk to get the compostela?"
    - "where do I get a pilgrim passport"
    - "luggage transfer between camino stages"
    - "first camino tips"
    - "can I do the pilgrimage if I'm not religious"
    - "how heavy should my pack be as a pilgrim"
    - "how many km a day do pilgrims walk"
    - "training for the camino at 65"
- id: theme-parks
  title: Theme parks
  note:
    - "Buy dated tickets ahead, go on a school day, and be at the gate 30 to 45 minutes before opening. Ride the most popular things first or in the last hour."
    - "Paid queue-skipping is worth it on a busy day or a single visit; single-rider lines are free."
    - "Set up the park's app beforehand for waits, bookings and food orders. Check height limits."
    - "Allow a day for each park, with a midday break for small children."
  asked:
    - "how to avoid long lines at theme parks"
    - "is lightning lane worth paying for"
    - "Do we need the express pass?"
    - "what is rope drop"
    - "theme park tips with small kids"
    - "are single rider queues quicker"
    - "park hopper or one park a day"
    - "how to do the most rides in one day"
    - "is a fast pass needed on a weekday"
    - "first amusement park holiday, any strategy"
- id: repositioning-cruises
  title: Crossing an ocean by ship
  note:
    - "Repositioning cruises cross the Atlantic eastwards around April and westwards around November, in about two weeks, often at the lowest nightly fares of the year."
    - "Cunard's Queen Mary 2 sails between Southampton and New York in about seven nights for much of the year."
    - "Add gratuities, wifi, any single supplement and the way home. Expect many sea days in a row, and insure for evacuation. Normal entry rules apply."
    - "Cargo ships seldom take passengers now, and cost more than flying."
  asked:
    - "are repositioning cruises a good deal"
    - "how to cross the ocean without flying"
    - "Can you still travel as a passenger on a cargo ship?"
    - "transatlantic crossing by ship, what's it like"
    - "one way cruise instead of a flight"
    - "will I be bored with eight sea days in a row"
    - "freighter travel cost"
    - "when do ships reposition"
    - "ocean liner as transport"
    - "I don't fly, is there a boat to the other continent"
- id: cruise-drink-packages
  title: Cruise drink packages
  note:
    - "A package usually pays only at five or more alcoholic drinks every day, port days included. Divide the daily price, with its 18 to 20% service charge, by the price of your usual drink."
    - "Most lines make every adult in the cabin buy it, and forbid sharing. It is usually cheaper before sailing."
    - "Tap water, basic coffee and tea are free on most ships."
    - "Many lines allow a bottle of wine each at boarding; drink bought ashore is held until the end."
  asked:
    - "is the cruise drinks package worth it"
    - "do both people in the cabin have to buy the beverage package"
    - "How many drinks a day to break even on the ship?"
    - "can I bring my own wine on a cruise"
    - "which drinks are free onboard"
    - "can we share one drink package"
    - "buy the alcohol package before sailing or on board"
    - "soda package worth it for teens"
    - "light drinker, pay as you go on the ship?"
    - "can I bring rum bought in port back to my cabin"
- id: cruise-cabins
  title: Choosing a cruise cabin
  note:
    - "An inside cabin is the cheapest and fine if you only sleep there. A balcony is worth most on scenic routes and with many sea days."
    - "Choose midships with cabins above and below, away from the pool deck, theatre and lifts. Low and central moves least."
    - "A guarantee fare lets the line pick, so you may get a noisy spot or a blocked view."
    - "The side matters little on a round trip. On a river ship, the lowest deck has only small, high windows."
  asked:
    - "windowless stateroom or pay more for a balcony?"
    - "which deck is best on a cruise ship"
    - "Is a guarantee stateroom a bad idea?"
    - "port or starboard side cabin"
    - "what does obstructed view mean on a ship"
    - "will an interior room feel claustrophobic"
    - "cabins to avoid for noise"
    - "aft or midship"
    - "is a veranda worth the extra on a cruise"
    - "lowest deck on a river cruise ok?"
