version: 1
title: Simple electric circuits
description: Batteries, bulbs and switches, series and parallel, and what really goes on in the wires.
reading: [01-charge-and-current.md, 02-voltage-and-resistance.md, 03-series-and-parallel.md, 04-faults-and-safety.md]

glossary:
  alternating current: Alternating current is current that reverses its direction many times a second.
  ammeter: An ammeter is a meter that measures current.
  amp: The amp, short for ampere, is the unit of current, equal to one coulomb per second.
  atom: An atom is a tiny particle of matter, made of a nucleus with electrons around it.
  battery: A battery is one or more cells used to run a circuit.
  branch: A branch is a part of a circuit that runs from one junction to another.
  bulb: A bulb is a small lamp with a filament inside a glass cover.
  cell: A cell is a single unit of a battery, with one positive and one negative terminal.
  charge: Charge is the property of particles, positive or negative, that makes them attract or repel electrically.
  circuit: A circuit is an arrangement of electrical components joined by conductors.
  circuit breaker: A circuit breaker is an automatic safety switch that can be reset.
  component: A component is any one part of a circuit, such as a bulb or a switch.
  conductor: A conductor is a material that lets current pass easily.
  conventional current: Conventional current is current pictured as going round a circuit from the positive terminal to the negative.
  coulomb: The coulomb is the unit of electric charge.
  current: Current is the rate at which electric charge flows past a point.
  diode: A diode is a component that conducts in one direction only.
  direct current: Direct current is current that always goes in the same direction.
  earth wire: The earth wire is a safety wire that joins the metal case of an appliance to the ground.
  electron: An electron is a very light particle with a negative charge, found in every atom.
  energy: Energy is the quantity, measured in joules, that is transferred when something is moved, warmed or lit.
  filament: A filament is the fine coil of wire inside a traditional bulb.
  fuse: A fuse is a safety component, often a small cartridge in a plug, that is marked with a rating in amps.
  insulator: An insulator is a material that lets almost no current pass.
  ion: An ion is an atom or group of atoms that has gained or lost electrons.
  joule: The joule is the unit of energy.
  junction: A junction is a point where three or more wires meet.
  LED: An LED, or light-emitting diode, is a diode that gives out light when it conducts.
  mains: The mains is the electricity supply that comes to the wall sockets of a building.
  ohm: The ohm is the unit of resistance.
  "Ohm's law": Ohm's law says that the current in a conductor at a steady temperature is proportional to the voltage across it.
  parallel: Components are in parallel when they are connected side by side between the same two points.
  potential difference: Potential difference is another name for the voltage between two points.
  power: Power is the amount of energy transferred each second.
  rating: A rating is the current, voltage or power that a component is designed for.
  resistance: Resistance is a measure of how hard it is for current to pass through something.
  resistor: A resistor is a component made to have a chosen resistance.
  series: Components are in series when they are connected end to end, one after another.
  short circuit: A short circuit is an unintended direct connection between two points of a circuit.
  switch: A switch is a component with movable contacts that turns a circuit on or off.
  terminal: A terminal is a point on a battery or other component where a connection is made.
  tungsten: Tungsten is a metal with a very high melting point.
  volt: The volt is the unit of voltage, equal to one joule per coulomb.
  voltage: Voltage is the energy transferred for each unit of charge that passes between two points.
  voltmeter: A voltmeter is a meter that measures the voltage between two points.
  watt: The watt is the unit of power, equal to one joule per second.

questions:
  - id: switch
    ask: Why does opening a switch put a bulb out, wherever in the loop the switch is placed?
    expectations:
      - id: gap
        text: An open switch makes a gap in the circuit.
        also: [Opening the switch breaks the circuit., The loop is no longer complete.]
        hints:
          - {ask: "What happens to the metal contacts inside a switch when you turn it off?", answer: [they move apart]}
          - {ask: "How is a switch like a drawbridge on a ring road?", answer: [opening it leaves a gap that stops the flow]}
        prompts:
          - {ask: "What does opening a switch leave between its two contacts?", answer: [a gap, gap, a break, a space, a hole, air, an air gap]}
      - id: air-insulates
        text: Air is an insulator.
        also: [Electricity cannot jump across the air., Air does not conduct.]
        hints:
          - {ask: "Electrically, how does the stuff between the parted contacts differ from copper?", answer: [it does not conduct]}
          - {ask: "Why does a battery lying on a table not leak from one terminal to the other?", answer: [air does not conduct]}
        prompts:
          - {ask: "What do we call a material, such as air, that charge cannot flow through?", answer: [an insulator, insulator, non-conductor, insulating]}
      - id: stops-everywhere
        text: The current stops everywhere in the loop.
        also: [No electricity flows through any part of the circuit., All the electrons stop moving round.]
        hints:
          - {ask: "If you hold one link of a bicycle chain still, what do the other links do?", answer: [they all stop]}
          - {ask: "What would ammeters placed at several points around the loop now show?", answer: [zero]}
        prompts:
          - {ask: "With the switch open, how much current is there in any part of the loop?", answer: [none, zero, no current, nothing, "0"]}
    misconceptions:
      - id: flows-up-to-switch
        text: Electricity keeps flowing from the battery as far as the switch.
        correction: Charge cannot keep arriving at a dead end. The wire before an open switch carries no more than the wire after it.
      - id: leaks-out
        text: Electricity spills out of the open switch.
        correction: A wire is not like a cut hose. The charge stays inside the metal.
      - id: one-wire
        text: A bulb only needs one wire from the battery.
        correction: A bulb has two contacts, and it lights only when they are linked to opposite terminals of the battery.
    summary: An open switch leaves a gap, and the air in the gap is an insulator. Charge cannot keep moving in one part of a loop alone, so the current stops everywhere.

  - id: battery
    ask: What does a battery really do in a circuit, and why does it eventually go flat?
    expectations:
      - id: pushes
        text: The battery pushes charge around the circuit.
        also: [The battery provides the voltage., The battery makes the electrons move.]
        hints:
          - {ask: "How is a battery like the pump in a central heating system?", answer: [it pushes charge around the circuit]}
          - {ask: "A plain ring of copper has no current in it. What changes when you put a battery into the ring?", answer: [a current flows]}
        prompts:
          - {ask: "What do we call the electrical push that a battery provides?", answer: [voltage, potential difference, emf, pd, electromotive force]}
      - id: chemical-energy
        text: A chemical reaction inside the battery supplies energy.
        also: [A battery stores chemical energy., The battery turns chemical energy into electrical energy.]
        hints:
          - {ask: "Where does the light from a torch come from in the first place?", answer: [the chemical energy in the battery]}
          - {ask: "What goes on between the metal and the paste under a battery's case?", answer: [a chemical reaction]}
        prompts:
          - {ask: "What kind of energy does a battery store?", answer: [chemical, chemical energy, chemical potential energy]}
      - id: reactants-spent
        text: The reacting chemicals eventually run out.
        also: [The chemicals get used up., The chemicals inside have all reacted.]
        hints:
          - {ask: "What is different inside an old battery, compared with a new one?", answer: [its chemicals are used up]}
          - {ask: "Why does a camp fire die down in the end?", answer: [the fuel runs out]}
        prompts:
          - {ask: "What has been used up inside a flat battery?", answer: [the chemicals, chemicals, reactants, chemical energy]}
    misconceptions:
      - id: tank-of-electrons
        text: A flat battery has been emptied of electrons.
        also: [The battery runs out of electrons.]
        correction: A flat battery has as many electrons as a new one. For each electron that leaves one terminal, another enters at the other.
      - id: constant-current
        text: A battery always gives out the same current.
        correction: The current depends on what is connected. One battery gives a small current to a clock and a large current to a motor.
    summary: A battery pushes charge around the circuit, using energy from a chemical reaction. It goes flat when the reacting chemicals run out.

  - id: current-conserved
    ask: A battery lights one bulb. How does the current leaving the bulb compare with the current entering it, and why?
    expectations:
      - id: same-current
        text: The current is the same on both sides of the bulb.
        also: [Just as much current comes out as goes in., The two currents are equal.]
        hints:
          - {ask: "What would you see on two ammeters, one just before the bulb and one just after it?", answer: [the same reading on both]}
          - {ask: "How does the amount of water leaving a water wheel compare with the amount arriving?", answer: [it is the same]}
        prompts:
          - {ask: "Compared with the current going into the bulb, how big is the current coming out?", answer: [the same, same, equal, the same size, identical]}
      - id: charge-conserved
        text: Charge is conserved.
        also: [Electrons are not used up., Every electron that goes in comes out again.]
        hints:
          - {ask: "Can electrons vanish inside a bulb, or escape through the glass?", answer: no}
          - {ask: "What becomes of each electron that goes into the filament?", answer: [it comes out the other side]}
        prompts:
          - {ask: "Which quantity, measured in coulombs, is never created or destroyed in a circuit?", answer: [charge, electric charge, electrical charge]}
      - id: energy-transferred
        text: The bulb transfers energy to the surroundings.
        also: [What the bulb uses is energy., The bulb gives out energy as light.]
        hints:
          - {ask: "The bulb shines, so it must be getting something from the battery. What is it?", answer: [energy]}
          - {ask: "What does a water wheel take from the stream that turns it?", answer: [energy]}
        prompts:
          - {ask: "What does the bulb take from the circuit and give out as light and heat?", answer: [energy, electrical energy, power]}
    misconceptions:
      - id: current-used-up
        text: The bulb uses up some of the current.
        correction: Current is not a fuel. It is a flow, and it goes on through the bulb and back to the battery.
      - id: clashing-currents
        text: Two currents from opposite ends of the battery collide in the bulb.
        correction: There is one current, and it goes one way round the whole loop, in at one contact of the bulb and out at the other.
      - id: electrons-burnt-up
        text: The electrons get burnt up inside the bulb.
        correction: Nothing burns in a bulb, and light is not made of electrons. The hot filament gives it off while they pass through.
    summary: The current is the same on both sides of the bulb, because charge is conserved. What the bulb takes from the circuit is energy, which it passes on as light and heat.

  - id: instant-light
    ask: Electrons drift along a wire more slowly than a snail, so why does a lamp come on the moment you close the switch?
    expectations:
      - id: already-there
        text: The wires are already full of free electrons.
        also: [There are electrons in the lamp to begin with., The metal contains loose charges all the way along.]
        hints:
          - {ask: "What is inside a piece of copper before anyone connects it to anything?", answer: [free electrons]}
          - {ask: "Why does water come out of some hoses as soon as the tap is turned on?", answer: [they are already full of water]}
        prompts:
          - {ask: "Which movable particles fill a metal wire even before it is connected?", answer: [electrons, free electrons, delocalised electrons]}
      - id: fast-push
        text: The electric field spreads at nearly the speed of light.
        also: [The push travels along the wire almost instantly., The signal goes much faster than the electrons do.]
        hints:
          - {ask: "If the particles do not race from the switch to the lamp, what does?", answer: [the electric field, the push]}
          - {ask: "When you shove one end of a long pole, how soon does the far end feel it?", answer: [almost instantly]}
        prompts:
          - {ask: "The electrical push travels along a wire at nearly the speed of what?", answer: [light, speed of light]}
      - id: move-together
        text: Electrons all around the circuit start moving together.
        also: [All the charges set off at the same time., The whole loop moves at once like a bicycle chain.]
        hints:
          - {ask: "When you press a bicycle pedal, which links of the chain respond?", answer: [all of them]}
          - {ask: "Do the charges in the lamp have to wait for others to arrive from the switch?", answer: no}
        prompts:
          - {ask: "How many of the free electrons in the loop begin to drift when the switch closes?", answer: [all of them, all, every electron, the whole lot]}
    misconceptions:
      - id: empty-wires
        text: The wires are empty until the battery fills them.
        correction: A wire is never an empty pipe. The charge that moves in it belongs to the metal itself.
      - id: must-arrive
        text: Electrons from the battery must reach the lamp before it can light.
        correction: An electron from the battery could take hours to reach the lamp. The lamp lights without waiting for it.
    summary: The wires and the lamp are already full of free electrons. The electric field spreads at nearly the speed of light, so electrons all around the circuit start moving together.

  - id: filament
    ask: Why does the filament of a bulb glow while the copper wires leading to it stay cool?
    expectations:
      - id: high-resistance
        text: The filament has a much higher resistance than the wires.
        also: [It is harder for current to get through the thin filament., The copper wires have very little resistance.]
        hints:
          - {ask: "How does a very fine strand of tungsten differ, electrically, from thick copper?", answer: [it has a higher resistance]}
          - {ask: "Where in the loop does the charge have the most difficult journey?", answer: [in the filament]}
        prompts:
          - {ask: "Which property, measured in ohms, is far greater for the filament than for the wires?", answer: [resistance, electrical resistance]}
      - id: collisions
        text: Moving electrons collide with the atoms of the metal.
        also: [Electrons bump into the ions in the filament., The flowing charges make the atoms vibrate more.]
        hints:
          - {ask: "Picture the inside of the filament, hugely magnified. What happens to an electron on its way through?", answer: [it collides with atoms]}
          - {ask: "What happens when you run through a packed crowd?", answer: [you bump into people]}
        prompts:
          - {ask: "What do the drifting electrons bump into inside the filament?", answer: [atoms, ions, metal atoms, metal ions, the lattice]}
      - id: hot-enough
        text: The filament becomes hot enough to give out light.
        also: [The thin wire heats up until it is white hot., Electrical energy turns into heat in the filament.]
        examples: [{text: The filament is burning like a candle., label: wrong}]
        hints:
          - {ask: "What does a filament have in common with iron in a blacksmith's forge?", answer: [both glow because they are hot]}
          - {ask: "Why should you wait before touching a bulb that has just been on?", answer: [it is hot]}
        prompts:
          - {ask: "What must a piece of metal become before it will glow?", answer: [hot, very hot, white hot, red hot, heated]}
    misconceptions:
      - id: more-current
        text: More current flows in the filament than in the wires.
        correction: The filament and the wires are in one loop, so they carry exactly the same current.
      - id: burning
        text: The filament is burning like a candle.
        also: [The filament is on fire.]
        correction: Nothing burns in a working bulb. The glass keeps oxygen out so that the filament cannot burn.
      - id: plastic-cools
        text: The plastic coating keeps the wires cool.
        correction: The plastic is there to prevent unwanted connections. Bare copper leads would stay just as cool.
    summary: The filament has a far higher resistance than the wires, so nearly all the energy is transferred there. Electrons collide with its atoms and make it hot enough to give out light.

  - id: series-dimmer
    ask: A battery lights one bulb. Why does that bulb get dimmer when a second bulb is added in series?
    expectations:
      - id: more-resistance
        text: The second bulb increases the total resistance.
        also: [Two bulbs in a row are harder to get through than one., The resistances add up.]
        hints:
          - {ask: "What does one more filament in the path do to the circuit as a whole?", answer: [it increases the resistance]}
          - {ask: "What does a second narrow section in a pipe do to the flow of water?", answer: [it makes it harder to flow, it reduces the flow]}
        prompts:
          - {ask: "Which property of the circuit, measured in ohms, goes up when the second bulb is added?", answer: [resistance, total resistance]}
      - id: less-current
        text: A smaller current flows around the circuit.
        also: [The current goes down., The flow of charge slows down.]
        examples:
          - {text: The first bulb uses up the current., label: wrong}
          - {text: The first bulb uses up half of the current., label: wrong}
        hints:
          - {ask: "How would the reading on an ammeter change when the second bulb is added?", answer: [it would go down]}
          - {ask: "The battery is no stronger but its job is harder. What does that do to the flow of charge?", answer: [it gets smaller]}
        prompts:
          - {ask: "What happens to the current when the second bulb is added?", answer: [it decreases, decreases, falls, drops, goes down, gets smaller, less, lower, halves]}
      - id: shared-voltage
        text: The two bulbs share the battery's voltage.
        also: [Each bulb only gets half the voltage., The battery's energy is split between the bulbs.]
        examples: [{text: Each bulb consumes half of the current., label: wrong}]
        hints:
          - {ask: "How would the reading on a voltmeter across the first bulb change when the second is added?", answer: [it would halve, it would go down]}
          - {ask: "Each coulomb now has two filaments to pass on its trip. What does that mean for each filament?", answer: [each gets only half the energy]}
        prompts:
          - {ask: "Two identical bulbs are in series with a 6 volt battery. How many volts are across each?", answer: ["3", three, 3 volts, three volts, 3 V, half]}
    misconceptions:
      - id: first-takes-most
        text: The bulb nearest the battery gets first pick of the electricity.
        correction: Position in the loop makes no difference. Two identical bulbs in series are equally dim, even if you swap them over.
      - id: current-shared
        text: Each bulb consumes half of the current.
        also: [The first bulb uses up some of the current.]
        correction: Bulbs do not consume current or divide it up in series. The whole of it passes through one bulb and then through the other.
    summary: A second bulb in series raises the total resistance, so a smaller current flows. The bulbs also share the battery's voltage, so each receives less energy every second.

  - id: parallel-home
    ask: Why are the lights in a house wired in parallel rather than in series?
    expectations:
      - id: own-path
        text: Each lamp has a separate path to the supply.
        also: [Every light is on its own branch., The current has more than one route to take.]
        hints:
          - {ask: "Imagine tracing a parallel circuit with your finger. What do you find at each junction?", answer: [the wire splits into separate paths]}
          - {ask: "How many ways are there to cross from one side of a ladder to the other?", answer: ["several, one for each rung"]}
        prompts:
          - {ask: "In a parallel circuit, each lamp sits on its own what?", answer: [branch, path, loop, route, pathway]}
      - id: independent
        text: The other lamps stay on when one lamp fails.
        also: [You can switch each light on or off independently., One blown bulb does not affect the rest.]
        hints:
          - {ask: "What happens in the kitchen when the bulb in the hall goes?", answer: [the kitchen light stays on]}
          - {ask: "What would be annoying at bedtime in a house wired in series?", answer: [turning one light off turns them all off]}
        prompts:
          - {ask: "If one lamp in a parallel circuit blows, what do the others do?", answer: [stay on, stay lit, keep working, keep shining, still work, carry on]}
      - id: full-voltage
        text: Every lamp receives the full supply voltage.
        also: [Each light gets the whole mains voltage., The bulbs stay at full brightness however many are on.]
        hints:
          - {ask: "Why does the bedroom light not go dim when someone turns on the bathroom light?", answer: [it still gets the full voltage]}
          - {ask: "What would a voltmeter connected across any one of the lamps show?", answer: [the full supply voltage]}
        prompts:
          - {ask: "Which quantity is always the same across every branch of a parallel circuit?", answer: [voltage, potential difference, pd, volts]}
    misconceptions:
      - id: saves-energy
        text: Parallel wiring uses less electricity.
        correction: The same lamps take more power in parallel than in series. Saving energy is not the reason for it.
      - id: nearest-brightest
        text: The lamp closest to the supply shines brightest.
        correction: House wiring has so little resistance that distance hardly matters. Identical lamps look equally bright in every room.
    summary: In parallel, each lamp has its own path and receives the full supply voltage. Each can therefore be switched off, or fail, while the others stay on.

  - id: parallel-drain
    ask: Why does a battery go flat sooner when you connect more bulbs to it in parallel?
    expectations:
      - id: lower-resistance
        text: Extra branches lower the overall resistance.
        also: [More paths make it easier for charge to get round., The total resistance goes down.]
        hints:
          - {ask: "What does opening more checkouts do for a supermarket queue?", answer: [people get through faster]}
          - {ask: "Seen from the battery, how does the difficulty of the whole circuit change?", answer: [it gets easier, the resistance goes down]}
        prompts:
          - {ask: "What happens to the overall resistance when another branch is added?", answer: [it decreases, decreases, falls, drops, goes down, gets smaller, less, lower]}
      - id: more-current
        text: The battery supplies a larger total current.
        also: [Each bulb draws its own current., The currents in the branches add up.]
        hints:
          - {ask: "What would an ammeter next to the battery show as each bulb is added?", answer: [a larger current]}
          - {ask: "What happens to the flow in the water main as more taps are turned on?", answer: [it increases]}
        prompts:
          - {ask: "Which quantity, measured in amps, grows with every bulb that is added?", answer: [current, total current]}
      - id: energy-faster
        text: The stored energy is transferred more quickly.
        also: [More bulbs take more power., The battery's energy gets used up faster.]
        hints:
          - {ask: "Three bright bulbs give three times the light of one. What does that cost?", answer: [more energy each second]}
          - {ask: "What does a battery hold a fixed amount of?", answer: [energy]}
        prompts:
          - {ask: "What, measured in joules, leaves the battery faster when more bulbs are lit?", answer: [energy, stored energy, chemical energy, electrical energy]}
    misconceptions:
      - id: more-bulbs-more-resistance
        text: Adding bulbs always makes the circuit harder to get through.
        also: [More bulbs means more resistance.]
        correction: That is true in series. A bulb added in parallel puts nothing in the way of the routes that were already there.
      - id: voltage-rises
        text: The battery raises its voltage to cope.
        correction: A battery's voltage is set by its chemistry. Under a heavy load it sags a little; it never rises to cope.
    summary: Each extra branch lowers the overall resistance, so the battery supplies a larger total current. Its stored energy is transferred more quickly and runs out sooner.

  - id: short-circuit
    ask: A battery lights a bulb. What happens if a copper wire is joined straight across the bulb's two terminals, and why is it dangerous?
    expectations:
      - id: bulb-out
        text: The bulb goes out.
        also: [The light turns off., Nearly all the current bypasses the bulb.]
        hints:
          - {ask: "What would you notice first if you were watching the filament?", answer: [it stops glowing]}
          - {ask: "What happens to the traffic in a town's high street when a fast road is built around it?", answer: [there is much less, it takes the fast road instead]}
        prompts:
          - {ask: "What does the bulb do when the wire is joined across it?", answer: [goes out, goes off, turns off, stops glowing, goes dark, dims]}
      - id: easy-path
        text: The copper wire has almost no resistance.
        also: [The wire is a much easier path., The wire makes a low-resistance shortcut.]
        hints:
          - {ask: "How does a piece of copper compare with a filament as a way through?", answer: [it is much easier, it has less resistance]}
          - {ask: "What is there in the new loop to hold the charge back?", answer: [almost nothing]}
        prompts:
          - {ask: "Compared with the bulb, the copper wire has far less what?", answer: [resistance, electrical resistance]}
      - id: huge-current
        text: A very large current flows from the battery.
        also: [The current shoots up., Too much electricity rushes through the wire.]
        hints:
          - {ask: "What would an ammeter next to the battery show?", answer: [a very large current]}
          - {ask: "With nothing much to hold the charge back, what does Ohm's law predict?", answer: [a very large current]}
        prompts:
          - {ask: "Which quantity, measured in amps, becomes enormous?", answer: [current, the current, electric current]}
      - id: overheats
        text: The wire can get hot enough to start a fire.
        also: [The battery overheats., The wire heats up until it could burn you.]
        hints:
          - {ask: "Where does all the battery's energy end up now?", answer: [as heat in the wire and battery]}
          - {ask: "Why would it be a bad idea to hold that wire in your fingers?", answer: [it gets hot enough to burn you]}
        prompts:
          - {ask: "What happens to the temperature of the wire and the battery?", answer: [it rises, rises, goes up, increases, gets hot, heats up, hotter]}
    misconceptions:
      - id: bulb-blows
        text: The bulb explodes from too much power.
        also: [The bulb blows up.]
        correction: The bulb is the one part that is in no danger, because there is almost no voltage across it.
      - id: equal-split
        text: The current splits equally between the two routes.
        correction: Current divides equally only between routes that are electrically alike, and these two are very different.
      - id: shortest-distance
        text: Electricity always picks the shortest distance.
        correction: Distance on the bench is not what counts. A long loop of thick copper would have much the same effect as a short one.
    summary: The wire has almost no resistance, so it bypasses the bulb and the bulb goes out. A very large current flows, which can make the wire and the battery hot enough to start a fire.

  - id: fuse
    ask: How does a fuse protect a house when an appliance develops a fault?
    expectations:
      - id: excess-current
        text: The fault draws too much current.
        also: [The current rises above the fuse's rating., A surge of current goes through the fuse.]
        hints:
          - {ask: "What changes in the cable when something shorts inside an appliance?", answer: [the current gets much bigger]}
          - {ask: "A fuse is marked 3 A. What event is it waiting for?", answer: [a current above 3 amps]}
        prompts:
          - {ask: "A fuse acts when which electrical quantity becomes too large?", answer: [current, the current, amps, amperage]}
      - id: melts
        text: The thin wire inside the fuse melts.
        also: [The fuse gets so hot that it blows., The fuse wire burns out.]
        hints:
          - {ask: "What would you see if you opened up a fuse after it had done its job?", answer: [a melted wire, a broken wire]}
          - {ask: "Why can a fuse do its job only once?", answer: [its wire melts]}
        prompts:
          - {ask: "What does the fuse wire do when it gets very hot?", answer: [melts, melt, it melts, blows, burns out, breaks]}
      - id: breaks-circuit
        text: The blown fuse breaks the circuit.
        also: [The electricity is cut off., The gap stops the current from flowing.]
        hints:
          - {ask: "Why does the appliance go dead afterwards?", answer: [the circuit is broken]}
          - {ask: "In what way does a spent fuse act like a switch?", answer: [it breaks the circuit]}
        prompts:
          - {ask: "Once the fuse has blown, what happens to the current?", answer: [it stops, stops, stops flowing, is cut off, zero, no current, none]}
      - id: no-fire
        text: The cables are saved from overheating.
        also: [The fuse prevents a fire., The wiring does not get dangerously hot.]
        hints:
          - {ask: "What might happen to the house if someone replaced the fuse with a nail?", answer: [it could catch fire, the cables could overheat]}
          - {ask: "Which danger to the building is the fuse there to head off?", answer: [fire]}
        prompts:
          - {ask: "What could an overheated cable start if there were no fuse?", answer: [a fire, fire, house fire, electrical fire]}
    misconceptions:
      - id: soaks-up
        text: The fuse soaks up the extra electricity.
        correction: A fuse stores nothing and cannot trim a current to a safe size. It is all or nothing.
      - id: bigger-safer
        text: A fuse with a higher rating is safer.
        correction: A higher rating lets a fault go further before the fuse acts. The right fuse is rated just above what the appliance normally takes.
      - id: stops-shocks
        text: A fuse makes electric shocks impossible.
        correction: A current far too small to blow a fuse can kill a person. A residual current device, or RCD, gives much better protection from shocks.
    summary: A fault draws too much current, which melts the thin wire in the fuse. That breaks the circuit before the cables can overheat and start a fire.
