- id: insulin
  title: Insulin and other chilled medicines
  note:
    - "Carry insulin and injection pens in the cabin, in an insulated or evaporative pouch, never touching ice. Most insulin keeps about four weeks below 25 to 30°C; for other medicines, read the leaflet."
    - "Needles, cool packs and hypo treatments pass security if declared. Take a doctor's letter and twice the supplies, split between bags."
    - "Many pumps and some sensors must not go through X-ray or body scanners: check with the maker and ask for a hand search."
    - "Ask your diabetes team how to shift doses across time zones. Crews seldom refrigerate medicine, and minibars may freeze it or switch off."
  asked:
    - "how do I keep insulin cold on a long journey"
    - "travelling with type 1 diabetes"
    - "Can my insulin pump go through the body scanner?"
    - "ozempic pen on a flight, does it need a fridge"
    - "dexcom or libre at airport security"
    - "adjusting basal doses across time zones"
    - "will the crew refrigerate my injections"
    - "mounjaro in hot weather with no fridge"
    - "are frio pouches any good"
    - "diabetic backpacking for three months, how to carry supplies"
    - "Can I fly with my insulin pens and how should I store them?"
    - "taking insulin abroad for two weeks"
- id: cpap-and-oxygen
  title: CPAP machines and oxygen
  note:
    - "Carry a CPAP in the cabin. As a medical device it does not count towards your allowance on US airlines and most others, if the bag holds nothing else; some want notice or a letter."
    - "Most run on 100 to 240 V and need only a plug adaptor. Empty the humidifier; bottled water does for a short trip, or go without."
    - "Do not rely on seat power. Batteries over 100 Wh need the airline's approval."
    - "For oxygen, get medical clearance and give at least 48 hours' notice. You need an approved concentrator, usually with batteries for one and a half times the flight."
  asked:
    - "does my CPAP count as a carry on"
    - "can I use a cpap on the plane"
    - "Where do I get distilled water for my machine abroad?"
    - "sleep apnea machine and foreign voltage"
    - "flying with a portable oxygen concentrator"
    - "can I check my cpap in the hold"
    - "mum has COPD and needs oxygen on the flight"
    - "cpap battery rules"
    - "do I take my apnoea machine out at security"
    - "will the airline supply oxygen"
- id: autism-and-hidden-disabilities
  title: Autism and hidden disabilities
  note:
    - "Book the airline's free special assistance at least 48 hours ahead, giving the code DPNA and what helps: a quieter lane, boarding first or last, seats together. In the US, contact TSA Cares 72 hours ahead."
    - "A sunflower lanyard signals a hidden disability at many airports but books nothing. Look for sensory rooms and practice visits."
    - "Go through each step beforehand with pictures or videos. Bring ear defenders, familiar food and a comfort item."
    - "Keep one base, a kitchen and one outing a day. Many attractions offer quiet hours or queue passes on application."
  asked:
    - "flying with an autistic child"
    - "what does the sunflower lanyard get you"
    - "I'm autistic and airports overwhelm me, any help available?"
    - "sensory overload when travelling"
    - "how to prevent a meltdown on the plane"
    - "do airports have quiet sensory rooms"
    - "assistance for an invisible disability"
    - "holiday tips for a neurodivergent family"
    - "what is the DPNA code"
    - "my son has ADHD and autism and can't cope with queues"
- id: blood-clots
  title: Blood clots on long journeys
  note:
    - "The risk is small for healthy people, but rises on journeys over four hours. Walk about every hour or two, work your calves, and avoid sleeping pills."
    - "Ask a doctor first if you have had a clot, cancer or recent surgery, are pregnant or take oestrogen."
    - "Fitted below-knee compression socks of 15 to 30 mmHg help those at risk and reduce swelling. Aspirin is not advised for this."
    - "One painful, swollen or warm calf, even weeks later, needs a doctor that day. Breathlessness or chest pain is an emergency."
  asked:
    - "how to prevent DVT on a long flight"
    - "do compression socks actually work"
    - "My calf hurts and is swollen since I flew"
    - "should I take aspirin before flying"
    - "on the pill and worried about blood clots on a 14 hour flight"
    - "ankles swell up on planes"
    - "had a thrombosis before, can I fly long haul"
    - "what strength flight socks"
    - "signs of a clot after travel"
    - "pulmonary embolism risk from sitting so long"
- id: fit-to-fly
  title: Flying after surgery, injury or illness
  note:
    - "Your doctor and the airline decide. Typical waits are one or two days after keyhole surgery, about ten after open chest or abdominal surgery, and two to six weeks after gas is put in an eye."
    - "A plaster cast under 48 hours old may have to be split. If you cannot bend your knee you may need extra seats; crutches go free."
    - "Ask the airline whether it needs a medical form, and book assistance. Tell your insurer, and ask about clot risk."
    - "Do not fly with a fever or anything very catching. With chickenpox, wait until every spot has crusted."
  asked:
    - "how soon after surgery can I fly"
    - "can I fly with a broken leg in a cast"
    - "Do I need a fit to fly letter?"
    - "toddler has chickenpox and we fly on Saturday"
    - "flying with crutches and a boot"
    - "had my appendix out last week, ok to get on a plane"
    - "I have flu and my flight is tomorrow"
    - "what is a MEDIF form"
    - "air travel after a heart attack"
    - "broke my wrist days before the holiday, will the airline let me on"
- id: pre-existing-conditions
  title: Insurance with a medical condition
  note:
    - "Declare every condition, medicine and pending test that the insurer asks about, and any change before you leave. An omission can void a claim."
    - "If refused or quoted too much, try specialists; in the UK, MoneyHelper lists them. Leaving the US out of the cover cuts the price."
    - "US policies usually cover existing conditions only through a waiver, which needs buying within about 14 to 21 days of your first payment."
    - "Undiagnosed symptoms and travel against medical advice are rarely covered. Check age limits on cover that comes with a card."
  asked:
    - "travel insurance after cancer treatment"
    - "do I have to declare high blood pressure to the insurer"
    - "Can't get cover because of my heart condition"
    - "what is a pre-existing condition waiver"
    - "waiting for test results, will I be insured"
    - "should I disclose antidepressants on the medical screening"
    - "insurance quotes are huge for my 82 year old dad with diabetes"
    - "new diagnosis since I bought the policy"
    - "what is the look back period"
    - "specialist insurers for chronic illness"
    - "travel insurance for a pensioner with heart problems"
    - "who will insure someone over 70 after a bypass"
- id: out-of-medicine
  title: Running out of medicine abroad
  note:
    - "Go to a pharmacy with the box or prescription and the drug's generic name. Some can supply it directly; otherwise a local doctor or video consultation can prescribe, often the same day."
    - "Foreign prescriptions are usually not valid, though EU ones are recognised across the EU. Controlled drugs may be unavailable."
    - "Ring your insurer's assistance line, and do not have medicine posted: customs often seizes it."
    - "Do not stop insulin, steroids, or epilepsy, heart or psychiatric drugs while you wait; go to a hospital if need be."
  asked:
    - "forgot my tablets at home, how do I get more here"
    - "ran out of my prescription abroad"
    - "Will a foreign pharmacy accept my prescription?"
    - "can my family mail me my meds"
    - "lost my inhaler on holiday"
    - "need a refill of antidepressants overseas"
    - "trip extended and I've only two days of pills left"
    - "getting birth control refilled while travelling long term"
    - "what's my medication called in another country"
    - "my medication was stolen with my bag"
- id: periods
  title: Periods while travelling
  note:
    - "Pads are sold nearly everywhere. Tampons can be scarce outside cities in much of Asia, Africa and the Middle East, so bring what you use."
    - "A cup or period underwear saves space; try it at home first, and wash a cup with drinking water. Carry bags for waste."
    - "A doctor or pharmacist can advise on delaying a period; ask a few weeks ahead."
    - "Take the pill every 24 hours by home time rather than by the local clock. Vomiting or severe diarrhoea can stop it working."
  asked:
    - "can I buy tampons abroad easily"
    - "period due during my beach holiday"
    - "How do I delay my period for a trip?"
    - "menstrual cup while backpacking"
    - "managing periods on a multi day trek"
    - "when do I take my contraceptive pill with the time difference"
    - "should I pack pads for six months"
    - "on my period on a long haul flight"
    - "period pants for travel"
    - "disposing of sanitary products with no bins"
- id: ticks-and-leeches
  title: Ticks and leeches
  note:
    - "Remove a tick at once with fine tweezers, gripping close to the skin and pulling steadily. Do not burn or smother it."
    - "See a doctor for a spreading rash or fever in the following weeks, and mention the bite."
    - "Wear long trousers and repellent, and check your skin nightly. For forest walking in central, eastern or northern Europe, ask about the tick-borne encephalitis vaccine."
    - "Leeches are mostly harmless: slide one off with a fingernail, wash the bite and press until the bleeding stops."
  asked:
    - "found a tick on me after hiking"
    - "how worried should I be about lyme disease"
    - "Do I need the TBE jab for walking in forests?"
    - "how to remove a tick properly"
    - "red ring around a bite a week later"
    - "leech socks necessary in the jungle?"
    - "how do I get a leech off"
    - "avoiding ticks when camping"
    - "does deet work on ticks"
    - "leech bite won't stop bleeding"
- id: polluted-air
  title: Smog and wildfire smoke
  note:
    - "Check the live air quality index. Above 100, children, older or pregnant people and anyone with heart or lung trouble should cut exertion; above 150, everyone should."
    - "A well-fitted N95 or FFP2 mask helps; cloth does not. Choose a room with a purifier, and carry inhalers."
    - "The worst seasons are November to January in northern India, February to April in northern Thailand and Laos, and late summer in western North America."
    - "A short stay rarely does a healthy adult lasting harm. Haze alone is seldom a reason that insurers accept for cancelling."
  asked:
    - "how bad is the air pollution for a short visit"
    - "should I wear a mask for smog"
    - "I have asthma and the AQI is 200"
    - "is burning season really that bad"
    - "wildfire smoke where we're headed, what precautions"
    - "what air quality level is unsafe for kids"
    - "sore throat and cough from the haze"
    - "N95 or surgical mask for pollution"
    - "do hotels have air purifiers for smog"
    - "will a week of bad air harm my lungs"
- id: water-filters
  title: Water filters and purifiers
  note:
    - "Where tap water is unsafe, use a purifier that also removes viruses, a UV pen or chlorine dioxide tablets. Ordinary hiking filters stop bacteria and parasites but not viruses."
    - "Boiling for one minute works against all germs, or three minutes above 2,000 m."
    - "None of these removes salt, and few remove chemicals or metals. Jug filters only improve taste."
    - "Many hotels refill bottles from large dispensers. Do not let a filter freeze."
  asked:
    - "is a lifestraw enough for foreign tap water"
    - "grayl or steripen"
    - "How can I avoid buying plastic bottles where the water isn't drinkable?"
    - "do water purification tablets work"
    - "does boiling in the hotel kettle make it safe"
    - "filter bottle for backpacking worth it"
    - "do filters remove viruses"
    - "treating stream water on a trek"
    - "will a brita make it drinkable"
    - "best way to purify water while travelling"
- id: treatment-abroad
  title: Dental work and surgery abroad
  note:
    - "Check the clinician on the country's own register, speak to them rather than a salesperson, and get a written plan with a second opinion at home."
    - "Ask who treats complications, and who pays. Ordinary travel insurance excludes planned treatment and its consequences."
    - "Stay long enough for follow-up: often seven to ten days after cosmetic surgery. Implants usually need two visits, months apart."
    - "Be wary of deadlines on discounts, several operations at once and crowns on healthy teeth. Bring your records home."
  asked:
    - "is getting dental implants abroad safe"
    - "how to vet a clinic for medical tourism"
    - "Going overseas for a hair transplant, what should I check?"
    - "cheap veneers package, too good to be true?"
    - "does insurance cover complications from cosmetic surgery abroad"
    - "dental tourism tips"
    - "how long to stay after a tummy tuck overseas"
    - "weight loss surgery in another country"
    - "who does the aftercare when I get home from an operation abroad"
    - "travelling for cheaper crowns"
- id: service-dogs
  title: Assistance dogs
  note:
    - "Trained assistance dogs fly free in the cabin on most airlines, with at least 48 hours' notice. US flights need the Department of Transportation's form."
    - "Emotional support animals count as pets on US airlines and nearly everywhere else."
    - "Many airlines outside the US accept only dogs trained by an accredited organisation. Rights to enter hotels and restaurants also vary."
    - "Animal import rules still apply, including a microchip, rabies vaccination and certificates. Some countries take six months to prepare for."
  asked:
    - "flying with a service dog"
    - "can my emotional support animal come in the cabin"
    - "Is an ESA letter still accepted by airlines?"
    - "taking my guide dog abroad"
    - "owner trained assistance dog on an international flight"
    - "what is the DOT service animal form"
    - "do hotels overseas have to admit service dogs"
    - "psychiatric service dog paperwork for a flight"
    - "does a service animal fly free"
    - "do guide dogs skip quarantine"
