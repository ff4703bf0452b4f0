version: 1
title: The heart and circulation
description: How the heart is built, how it beats and why the body needs a circulation.
reading: [01-blood-and-transport.md, 02-the-pump.md, 03-the-vessels.md, 04-exercise-and-health.md]

glossary:
  alveoli: The alveoli are the millions of tiny air sacs in the lungs.
  anaemia: Anaemia is a condition in which a person has too little haemoglobin.
  angina: Angina is chest pain that comes from the heart, usually on exertion, and eases with rest.
  aorta: The aorta is the largest artery in the body.
  arteriole: An arteriole is a small branch of an artery that leads into capillaries.
  artery: An artery is a vessel that carries blood away from the heart.
  atria: The atria are the two upper chambers of the heart.
  atrioventricular node: The atrioventricular node, or AV node, is a patch of specialised tissue between the upper and lower chambers of the heart.
  atrium: An atrium is one of the two upper chambers of the heart.
  blood pressure: Blood pressure is the force with which blood presses on each unit of area of a vessel wall.
  capillary: A capillary is the smallest kind of blood vessel.
  carbon dioxide: Carbon dioxide is a colourless gas that cells make during respiration.
  cardiac arrest: A cardiac arrest is an emergency in which the heart suddenly stops pumping.
  cardiac muscle: Cardiac muscle is the kind of muscle that forms the wall of the heart.
  cardiac output: Cardiac output is the volume of blood that one ventricle pumps in a minute.
  chamber: A chamber is one of the four hollow spaces inside the heart.
  cholesterol: Cholesterol is a waxy substance that the body uses in cell membranes and some hormones.
  circulation: The circulation is the continuous movement of blood through the heart and vessels.
  clot: A clot is a lump of blood that has turned from a liquid into a jelly.
  contraction: A contraction is the tightening or shortening of a muscle.
  coronary artery: A coronary artery is one of the vessels that branch from the very start of the aorta.
  deoxygenated: Deoxygenated blood is blood that has given up part of its oxygen.
  diastole: Diastole is the part of a heartbeat in which the heart muscle is relaxed.
  diffusion: Diffusion is the spreading of a substance from where it is more concentrated to where it is less concentrated.
  electrocardiogram: An electrocardiogram, or ECG, is a trace of the heart's activity taken through pads on the skin.
  glucose: Glucose is a simple sugar that cells use as fuel.
  haemoglobin: Haemoglobin is the iron-containing protein that makes blood red.
  heart attack: A heart attack is a medical emergency that doctors call a myocardial infarction.
  heart rate: Heart rate is the number of heartbeats in a minute.
  hormone: A hormone is a chemical messenger made by a gland.
  murmur: A murmur is an extra whooshing sound heard during a heartbeat.
  nutrient: A nutrient is a useful substance that the body gets from food.
  oxygen: Oxygen is the gas that makes up about a fifth of the air and is used in respiration.
  oxygenated: Oxygenated blood is blood that holds nearly as much oxygen as it can.
  pacemaker: A pacemaker is something, natural or artificial, that sets a rhythm.
  plaque: A plaque is a patch of diseased, thickened lining in an artery.
  plasma: Plasma is the pale yellow liquid part of blood.
  platelet: A platelet is a cell fragment that helps to stop bleeding.
  pulmonary: Pulmonary means to do with the lungs.
  pulse: The pulse is the regular throb that can be felt at the wrist or neck.
  red blood cell: A red blood cell is a small, flexible, disc-shaped cell packed with haemoglobin.
  respiration: Respiration is the set of chemical reactions by which cells release energy from food.
  septum: The septum is the wall that runs down the middle of the heart.
  sinoatrial node: The sinoatrial node, or SA node, is a small patch of specialised cells in the wall of the right atrium.
  stroke volume: Stroke volume is the amount of blood that a ventricle pumps in one beat.
  systemic: Systemic means to do with the body as a whole.
  systole: Systole is the part of a heartbeat in which the heart muscle is contracting.
  tissue: A tissue is a group of similar cells that work together.
  urea: Urea is a substance that the liver makes when it breaks down surplus amino acids.
  valve: A valve is a set of thin, tough flaps set in an opening of the heart or a vessel.
  vein: A vein is a vessel that carries blood towards the heart.
  vena cava: A vena cava is one of the two largest veins in the body.
  ventricle: A ventricle is one of the two lower chambers of the heart.
  white blood cell: A white blood cell is a cell that defends the body against infection.

questions:
  - id: why-circulate
    ask: Why do the cells of your body need blood to keep flowing past them?
    expectations:
      - id: oxygen
        text: Blood delivers oxygen to the cells.
        also: [The cells get oxygen from the blood., Blood carries oxygen round the body.]
        examples: [{text: The cells use up the blood as fuel., label: wrong}]
        hints:
          - {ask: "What does your body take from every breath?", answer: [oxygen]}
          - {ask: "Why can a person survive only a few minutes under water?", answer: [they run out of oxygen]}
        prompts:
          - {ask: "Which gas must the blood keep bringing to the cells?", answer: [oxygen, O2]}
      - id: nutrients
        text: Blood supplies the cells with nutrients.
        also: [Cells get their food from the blood., Blood brings glucose to the tissues.]
        examples: [{text: The cells use up the blood as fuel., label: wrong}]
        hints:
          - {ask: "How does your breakfast do any good to a cell in your toe?", answer: [blood carries its nutrients to the cell]}
          - {ask: "What does the blood pick up as it passes through the gut?", answer: [nutrients]}
        prompts:
          - {ask: "What does the blood collect from the gut for the cells to use?", answer: [nutrients, food, glucose, sugar, digested food]}
      - id: waste
        text: Blood removes waste from the cells.
        also: [Blood takes carbon dioxide away., The bloodstream gets rid of waste products.]
        hints:
          - {ask: "What would pile up around a busy cell if the flow stopped?", answer: [waste, carbon dioxide]}
          - {ask: "A town needs bin lorries as well as delivery vans. What is the matching job in the body?", answer: [carrying waste away]}
        prompts:
          - {ask: "What does the blood take away from working cells?", answer: [waste, waste products, carbon dioxide, CO2, urea]}
    misconceptions:
      - id: cells-use-up-blood
        text: The cells use up the blood as fuel.
        correction: Blood is a carrier, not a fuel. The same blood goes round again and again, loading and unloading as it goes.
      - id: air-bubbles
        text: Blood is full of little bubbles of air.
        correction: Healthy blood has no bubbles in it. Its gases are dissolved or held in chemical form.
    summary: Most cells lie far from the lungs and the gut, so they rely on flowing blood to bring oxygen and nutrients and to take waste away.

  - id: two-sides
    ask: Why is the heart built as two pumps side by side, and what does each one do?
    expectations:
      - id: right-to-lungs
        text: The right side pumps blood to the lungs.
        also: [The lungs get their blood from the right ventricle., One half sends blood to the lungs.]
        hints:
          - {ask: "Where must blood go next when it comes back to the heart low in oxygen?", answer: [to the lungs]}
          - {ask: "Which pump feeds the pulmonary artery?", answer: [the right side]}
        prompts:
          - {ask: "To which organs does the right side of the heart send blood?", answer: [the lungs, lungs]}
      - id: left-to-body
        text: The left side pumps blood around the body.
        also: [The rest of the body is supplied by the left ventricle., The other half sends blood to the whole body.]
        hints:
          - {ask: "Where does blood need to go once it has a fresh load of oxygen?", answer: [around the body]}
          - {ask: "Which pump feeds the aorta?", answer: [the left side]}
        prompts:
          - {ask: "Which side of the heart sends blood to the head, arms and legs?", answer: [the left, left, left side, left ventricle]}
      - id: kept-apart
        text: The septum keeps oxygenated blood separate from deoxygenated blood.
        also: [Oxygen-rich blood does not mix with oxygen-poor blood., Having two sides stops fresh blood mixing with used blood.]
        hints:
          - {ask: "What would go wrong if there were a large hole between the two pumps?", answer: [oxygen-rich and oxygen-poor blood would mix]}
          - {ask: "Would it be a good thing for both pumps to share one pool of blood?", answer: no}
        prompts:
          - {ask: "The wall down the middle of the heart stops the two kinds of blood from doing what?", answer: [mixing, mix, mixing together, blending]}
    misconceptions:
      - id: heart-adds-oxygen
        text: The heart adds oxygen to the blood.
        correction: The heart only moves the blood. Oxygen enters it from the air that we breathe.
      - id: spare-side
        text: One side is a spare in case the other fails.
        correction: Both sides work on every beat, and neither can take over the other's job.
      - id: heart-cleans
        text: The heart cleans the dirty blood.
        correction: The heart is a pump, not a filter. Blood leaves each side just as it came in, only at a higher pressure.
    summary: The right side pumps blood to the lungs and the left side pumps it around the body. The septum between them stops oxygenated blood from mixing with deoxygenated blood.

  - id: left-wall
    ask: Why is the wall of the left ventricle so much thicker than the wall of the right ventricle?
    expectations:
      - id: whole-body
        text: The left ventricle pumps blood around the whole body.
        also: [The left side has to send blood much further., Blood from the left goes all the way from head to toe.]
        hints:
          - {ask: "Where does blood go after it leaves the thicker chamber?", answer: [around the whole body]}
          - {ask: "How far does the journey that begins at the aorta take the blood?", answer: [all around the body]}
        prompts:
          - {ask: "What must the left ventricle supply with blood?", answer: [the whole body, the body, body, entire body, all the organs]}
      - id: pressure
        text: Thicker muscle produces higher pressure.
        also: [More muscle gives a stronger squeeze., The left ventricle needs to push with more force.]
        hints:
          - {ask: "What can a thick wall of muscle do better than a thin one?", answer: [squeeze harder, make a higher pressure]}
          - {ask: "What does a weightlifter gain from big arms?", answer: [more strength]}
        prompts:
          - {ask: "A stronger squeeze gives the blood a higher what?", answer: [pressure, blood pressure, force]}
      - id: lungs-near
        text: The right ventricle only has to reach the nearby lungs.
        also: [The trip to the lungs is short., The lungs only need a gentle push.]
        hints:
          - {ask: "Why can the thinner chamber manage with so little?", answer: [it only pumps to the nearby lungs]}
          - {ask: "How far does blood travel along the pulmonary artery?", answer: [a short way, only to the lungs]}
        prompts:
          - {ask: "Which organs, close to the heart, does the right ventricle supply?", answer: [the lungs, lungs]}
    misconceptions:
      - id: more-blood
        text: The left ventricle pumps a bigger volume of blood than the right.
        correction: The two ventricles pump the same volume, because whatever leaves one must come round to the other.
      - id: beats-faster
        text: The left ventricle beats faster than the right.
        correction: The two ventricles contract together, once in every heartbeat.
    summary: The left ventricle drives blood around the whole body, so it needs thick muscle to make a high pressure. The right ventricle only has to reach the nearby lungs.

  - id: valves
    ask: How do the heart's valves work, and what would happen if one of them did not shut properly?
    expectations:
      - id: one-way
        text: Valves stop blood from flowing backwards.
        also: [Valves keep the blood going one way., A leaky valve lets blood go back the wrong way.]
        examples: [{text: The valves pump the blood along., label: wrong}]
        hints:
          - {ask: "A squeezed chamber has two openings. Why does the blood leave by only one of them?", answer: [a valve shuts the other opening]}
          - {ask: "How is a valve like a turnstile at a football ground?", answer: [it only lets things through one way]}
        prompts:
          - {ask: "In which direction does a healthy valve stop blood from moving?", answer: [backwards, backward, back, the wrong way, in reverse]}
      - id: pressure-moves-flaps
        text: Differences in pressure move the valve flaps.
        also: [The blood itself pushes the valves open or shut., Pressure forces the flaps closed.]
        hints:
          - {ask: "What makes a valve open at just the right moment?", answer: [a difference in pressure, the blood pushes it]}
          - {ask: "A draught can slam a door with nobody touching it. What does the same to a valve?", answer: [the pressure of the blood]}
        prompts:
          - {ask: "A valve opens or shuts when its two sides differ in what?", answer: [pressure, blood pressure]}
      - id: extra-work
        text: A leak forces the heart to work harder.
        also: [A faulty valve puts extra strain on the heart., The heart would pump less efficiently.]
        hints:
          - {ask: "What would bailing out a boat be like if your bucket had a hole in it?", answer: [it would be harder work]}
          - {ask: "With a faulty valve, what must the heart do to keep the body supplied?", answer: [work harder]}
        prompts:
          - {ask: "To make up for a leak, how must the heart work?", answer: [harder, more strongly, more forcefully, faster]}
    misconceptions:
      - id: valves-pump
        text: The valves pump the blood along.
        correction: Valves cannot drive blood anywhere. All the driving is done by the muscular walls of the chambers.
      - id: brain-opens
        text: Nerves from the brain tell each valve when to open.
        correction: No signal tells a valve when to open. Its flaps are passive, like a cat flap.
      - id: valves-filter
        text: The valves filter the blood.
        examples: [{text: Valves stop blood from flowing backwards., label: irrelevant}]
        correction: Valves strain nothing out. An open valve lets every part of the blood through.
    summary: Differences in pressure open and shut the valves, which stop blood from flowing backwards. If one leaks, some blood has to be pumped twice and the heart must work harder.

  - id: heartbeat
    ask: What makes the heart beat, and how do its chambers manage to squeeze in the right order?
    expectations:
      - id: pacemaker
        text: The heart's own pacemaker starts each beat.
        also: [The sinoatrial node sets the rhythm., A patch of cells in the right atrium triggers the heartbeat.]
        hints:
          - {ask: "A transplanted heart beats although its nerves have been cut. Where must each beat start?", answer: ["within the heart, not the brain", in the pacemaker, the heart does not need the brain]}
          - {ask: "An orchestra has a conductor to keep time. What does that job for the heart?", answer: [the pacemaker, the sinoatrial node]}
        prompts:
          - {ask: "What do we call the patch of cells that sets the heart's rhythm?", answer: [the pacemaker, pacemaker, sinoatrial node, SA node, sinus node, SAN]}
      - id: signal-spreads
        text: An electrical signal spreads through the heart muscle.
        also: [Electrical impulses make the muscle contract., A wave of electricity travels across the heart.]
        hints:
          - {ask: "How does each part of the heart wall know that its moment has come?", answer: [an electrical signal reaches it]}
          - {ask: "What do the sticky pads of an ECG machine pick up?", answer: [electrical signals]}
        prompts:
          - {ask: "What kind of signal tells the heart muscle to contract?", answer: [electrical, electric, electricity, an electrical impulse, electrical signal]}
      - id: atria-first
        text: The atria contract before the ventricles.
        also: [The top chambers squeeze first., The AV node delays the ventricles until they have filled.]
        hints:
          - {ask: "Do all four chambers squeeze at the very same instant?", answer: no}
          - {ask: "Think of the route that blood takes through one side of the heart. In what order should the chambers squeeze?", answer: ["the atria first, then the ventricles"]}
        prompts:
          - {ask: "Which chambers squeeze first in each beat?", answer: [the atria, atria, atriums, top chambers, upper chambers, top ones]}
    misconceptions:
      - id: brain-commands
        text: The brain sends an order for every single beat.
        correction: The brain can speed the heart up or slow it down, but a heart goes on beating with all its nerves cut.
      - id: sides-take-turns
        text: The left side takes turns with the right side.
        correction: The left and right sides squeeze together, so blood leaves both at almost the same moment.
    summary: The pacemaker starts each beat with an electrical signal that spreads through the muscle. A short delay on the way makes the atria contract before the ventricles.

  - id: arteries-and-veins
    ask: Why do arteries have much thicker, stretchier walls than veins?
    expectations:
      - id: high-pressure
        text: Arteries carry blood at high pressure.
        also: [Blood is forced hard into the arteries by the heart., Arteries must be strong enough not to burst.]
        hints:
          - {ask: "What is blood like just after a ventricle has squeezed it?", answer: [it is under high pressure]}
          - {ask: "Why does a fire hose need to be tougher than a drinking straw?", answer: [its water is at high pressure]}
        prompts:
          - {ask: "The wall of an artery has to withstand a high what?", answer: [pressure, blood pressure, force]}
      - id: recoil
        text: Elastic artery walls smooth out the surges from the heart.
        also: [Arteries expand to absorb each pulse., The walls spring back to keep blood moving between beats.]
        hints:
          - {ask: "The heart pumps in bursts. How does a stretchy tube help with that?", answer: [it smooths out the flow]}
          - {ask: "What does a blown-up balloon do to the air inside when you stop blowing?", answer: [it squeezes the air out]}
        prompts:
          - {ask: "After a beat has stretched it, what does an artery wall do?", answer: [recoils, recoil, springs back, bounces back, snaps back, shrinks back]}
      - id: gentle-return
        text: Blood in the veins has lost most of the heart's push.
        also: [The pressure in veins is low., Blood flows gently back through the veins.]
        hints:
          - {ask: "Why can a vein manage with such a flimsy wall?", answer: [its blood is at low pressure]}
          - {ask: "A cut artery spurts but a cut vein does not. What does that tell you about veins?", answer: [their blood is at low pressure]}
        prompts:
          - {ask: "Compared with an artery, what is the pressure in a vein like?", answer: [lower, low, much lower, less, weaker]}
    misconceptions:
      - id: always-oxygenated
        text: All arteries contain oxygenated blood.
        correction: Arteries are named for leading away from the heart. The pulmonary arteries contain deoxygenated blood.
      - id: blue-blood
        text: The blood in veins is blue.
        correction: Blood in veins is dark red. Veins only look blue because of the way light passes through skin.
      - id: keep-oxygen-in
        text: Thick walls stop the oxygen from escaping.
        correction: The thickness has nothing to do with oxygen. The pulmonary veins are full of oxygenated blood, and their walls are thin.
    summary: Arteries need thick walls to hold blood at high pressure, and their stretch and recoil smooth out the surges. Blood in the veins has lost most of that pressure, so a thin wall is enough.

  - id: capillaries
    ask: What makes capillaries so good at exchanging substances with the tissues?
    expectations:
      - id: thin-walls
        text: Capillary walls are only one cell thick.
        also: [Capillaries have very thin walls., Substances only have a short distance to diffuse.]
        hints:
          - {ask: "What is it about a capillary's wall that makes it easy for oxygen to cross?", answer: [it is very thin]}
          - {ask: "Why is a tea bag not made of cardboard?", answer: [cardboard is too thick to let tea through]}
        prompts:
          - {ask: "How many cells thick is the wall of a capillary?", answer: [one, "1", one cell, a single cell]}
      - id: surface-area
        text: The branching network provides a huge surface area.
        also: [There are billions of capillaries spread through the tissues., Lots of tiny vessels give a large area for exchange.]
        hints:
          - {ask: "What is gained by splitting a wide tube into a great many narrow tubes?", answer: [more surface area]}
          - {ask: "Why does washing dry sooner spread out than in a heap?", answer: [more surface area is exposed]}
        prompts:
          - {ask: "Having so many capillaries gives a very large what?", answer: [surface area, area, surface]}
      - id: slow-flow
        text: Blood moves slowly through the capillaries.
        also: [The slow flow gives plenty of time for exchange.]
        hints:
          - {ask: "Why does the speed of the blood in a capillary matter?", answer: [slow flow gives more time for exchange]}
          - {ask: "Could much be unloaded if blood rushed by as fast as it does in the aorta?", answer: no}
        prompts:
          - {ask: "How does blood move in a capillary, compared with an artery?", answer: [more slowly, slowly, slower, slow]}
    misconceptions:
      - id: open-ends
        text: Blood pours out of the open ends of the capillaries.
        correction: Capillaries have no open ends. Each leads on into a small vein, and the red cells stay inside all the way.
      - id: capillaries-squeeze
        text: Capillaries use muscles to squeeze oxygen out.
        correction: Capillaries have no layer of muscle. Oxygen leaves by diffusion, which needs no squeezing.
    summary: Capillary walls are one cell thick, the network has a huge surface area, and blood moves through it slowly. Substances therefore have a short way to go, plenty of room and enough time.

  - id: return-from-feet
    ask: When you are upright, how does blood get from your feet back up to your heart against gravity?
    expectations:
      - id: muscle-pump
        text: Leg muscles squeeze the veins.
        also: [Your calf muscles push the blood up when you walk., Contracting muscles press on the veins.]
        hints:
          - {ask: "Why is a guard who stands perfectly still more likely to faint than one who marches?", answer: [his leg muscles are not squeezing the veins]}
          - {ask: "What happens to the deep veins of the leg at each step?", answer: [muscles squeeze them]}
        prompts:
          - {ask: "What presses on the veins of your legs as you walk?", answer: [muscles, leg muscles, calf muscles, skeletal muscles, the calves]}
      - id: vein-valves
        text: Valves in the veins prevent backflow.
        also: [One-way flaps stop the blood falling back down., Veins have valves.]
        hints:
          - {ask: "Once blood has risen a little way, why does it not sink again?", answer: [valves stop it flowing back]}
          - {ask: "What would you find inside a leg vein that you would not find inside a leg artery?", answer: [valves]}
        prompts:
          - {ask: "Which structures inside a vein stop blood from slipping back down?", answer: [valves, one-way valves, flaps]}
      - id: breathing
        text: Breathing in draws blood towards the chest.
        also: [Taking a breath lowers the pressure in the chest., Inhaling helps to pull the blood upwards.]
        hints:
          - {ask: "Apart from the heartbeat, what other regular movement goes on day and night?", answer: [breathing]}
          - {ask: "What might the movement of your ribs and diaphragm do to the blood in the great veins?", answer: [draw it towards the chest]}
        prompts:
          - {ask: "Which regular action lowers the pressure in the chest and so draws blood up?", answer: [breathing in, breathing, inhaling, inhalation, taking a breath]}
    misconceptions:
      - id: veins-beat
        text: Veins beat like little hearts.
        correction: Leg veins have no beat of their own. Their thin walls cannot pump.
      - id: same-vessels
        text: Blood returns through the same arteries that brought it down.
        correction: Blood travels in a loop. It goes down in arteries, through capillaries and up in a separate set of vessels, the veins.
    summary: The little pressure left from the heart gets help. Leg muscles squeeze the veins, valves stop the blood from falling back, and breathing in draws it towards the chest.

  - id: exercise
    ask: Why does your heart beat faster and harder when you run?
    expectations:
      - id: energy
        text: Working muscles use more energy.
        also: [The muscles respire faster during exercise., Running burns a lot of fuel.]
        hints:
          - {ask: "What does it cost your legs to keep you moving at speed?", answer: [energy]}
          - {ask: "Why does an athlete in training have to eat so much?", answer: [training uses a lot of energy]}
        prompts:
          - {ask: "What does respiration release that lets a muscle contract?", answer: [energy, ATP]}
      - id: oxygen
        text: Faster blood flow delivers extra oxygen to the muscles.
        also: [Your muscles need more oxygen., The heart has to get oxygen to the legs more quickly.]
        hints:
          - {ask: "You also gasp for air when you run. What are your legs asking for?", answer: [more oxygen]}
          - {ask: "Why does it matter how often the red cells come round to your legs?", answer: [they deliver oxygen]}
        prompts:
          - {ask: "Which gas must reach a runner's muscles in greater amounts?", answer: [oxygen, O2]}
      - id: carbon-dioxide
        text: The blood must clear away extra carbon dioxide.
        also: [Waste has to be removed more quickly., Busy muscles make more carbon dioxide.]
        hints:
          - {ask: "What would build up in your legs if the flow stayed at its resting level?", answer: [carbon dioxide, lactic acid]}
          - {ask: "A car driven hard gives off more exhaust. What is the matching problem for a runner?", answer: [getting rid of extra carbon dioxide]}
        prompts:
          - {ask: "Which waste gas do working muscles give off?", answer: [carbon dioxide, CO2]}
    misconceptions:
      - id: makes-blood
        text: New blood is manufactured inside the heart.
        correction: The heart never makes blood; blood cells come from the bone marrow. During a run the same five litres or so go round more often.
      - id: heart-tired
        text: The heart speeds up from getting tired.
        correction: A quick pulse is not a sign of a tired heart. Nerves and adrenaline raise the rate to match the work that the body is doing.
    summary: Working muscles use more energy, so they respire faster. A faster, stronger heartbeat brings them extra oxygen and clears away the extra carbon dioxide.

  - id: heart-attack
    ask: The heart is full of blood, so how can part of it be starved in a heart attack, and what happens to that part?
    expectations:
      - id: own-supply
        text: The coronary arteries feed the heart muscle.
        also: [The heart wall has its own blood vessels., The heart cannot live on the blood inside its chambers.]
        hints:
          - {ask: "How do cells deep inside the thick wall of the heart get what they need?", answer: [from the coronary arteries, from the heart's own blood vessels]}
          - {ask: "What are the vessels that branch over the outside of a heart for?", answer: [supplying the heart muscle with blood]}
        prompts:
          - {ask: "Which arteries supply the wall of the heart?", answer: [the coronary arteries, coronary arteries, coronary, coronaries]}
      - id: blockage
        text: A clot blocks a narrowed artery.
        also: [Fatty deposits clog up the artery., An artery gets blocked.]
        hints:
          - {ask: "What can go wrong inside a vessel after years of smoking or high cholesterol?", answer: [it gets blocked, fatty deposits narrow it]}
          - {ask: "Why might water stop running through an old pipe?", answer: [the pipe is blocked]}
        prompts:
          - {ask: "What suddenly plugs a narrowed artery in most heart attacks?", answer: [a clot, clot, blood clot, thrombus, thrombosis]}
      - id: cells-die
        text: Muscle cells die from lack of oxygen.
        also: [That part of the heart gets no oxygen., The starved tissue is permanently damaged.]
        hints:
          - {ask: "What becomes of living tissue that is cut off for too long?", answer: [it dies]}
          - {ask: "Why does every minute count in getting the patient to hospital?", answer: [heart muscle is dying]}
        prompts:
          - {ask: "What do heart muscle cells do if they go without oxygen for too long?", answer: [die, they die, die off, get damaged]}
    misconceptions:
      - id: same-as-arrest
        text: A heart attack means the heart has stopped beating.
        correction: When the heart stops pumping, that is a cardiac arrest. In most heart attacks the heart goes on beating, though an attack can lead to an arrest.
      - id: chambers-empty
        text: The chambers run out of blood.
        correction: The chambers go on filling during a heart attack. The trouble lies in the wall around them.
    summary: The heart muscle is fed by the coronary arteries, not by the blood in its chambers. If a clot blocks one of them, the muscle beyond it gets no oxygen and begins to die.
