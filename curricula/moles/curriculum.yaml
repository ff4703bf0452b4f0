version: 2
title: Moles and reacting masses
description: Balancing equations, and calculating with masses, moles and concentrations.
age: 15
reading: reading.md

glossary:
  atom: An atom is the smallest particle of an element.
  balanced: An equation is balanced when each element has the same number of atoms on both sides.
  coefficient: A coefficient is a number that says how many molecules, or moles, take part.
  compound: A compound is a substance in which atoms of different elements are chemically joined.
  concentration: Concentration is the amount of a dissolved substance in each unit of volume of a solution.
  conserved: A quantity is conserved if its total stays the same.
  cubic decimetre: A cubic decimetre, dm³, is the same volume as a litre.
  element: An element is a substance that is made of only one kind of atom.
  excess: A reactant is in excess when there is more of it than the reaction can use.
  formula: A formula is a group of symbols that shows which atoms a substance is made of.
  marble: Marble is a rock that is made of calcium carbonate.
  mass: Mass is the amount of matter in something, measured in grams.
  methane: Methane is the fuel that makes up most of natural gas.
  mol: Mol is the short way to write the unit mole.
  mole: 'A mole is the chemist''s unit of amount: about $6.02 \times 10^{23}$ particles.'
  molecule: A molecule is a group of atoms that are bonded together.
  product: A product is a substance that a reaction makes.
  ratio: A ratio says how much of one thing there is for each amount of another.
  reactant: A reactant is a substance that is there at the start of a reaction and is changed by it.
  relative atomic mass: The relative atomic mass of an element, Ar, compares the average mass of its atoms with a twelfth of an atom of carbon-12.
  relative formula mass: The relative formula mass, Mr, is the total of the relative atomic masses of all the atoms in a formula.
  reversible: A reaction is reversible if its products can react to give the reactants again.
  solution: A solution is a liquid with something dissolved in it.
  subscript: A subscript is a small, low number in a formula, which counts the atoms just before it.
  symbol equation: A symbol equation shows a reaction with formulas in place of names.
  volume: Volume is the amount of space that something takes up.
  yield: The yield is the amount of product that is obtained, often given as a percentage of the amount predicted.

questions:
  - id: open-flask
    ask: Marble chips react with acid in an open flask on a balance. Mass is always conserved, so why does the reading fall?
    picture:
      file: pictures/open-flask.svg
      description: The same open flask on a balance, twice. At the start it holds large chips in a liquid and reads 152.4 g. Ten minutes later the chips are smaller and it reads 151.3 g.
    expectations:
      - id: gas
        text: The reaction makes a gas.
        also: [Carbon dioxide is produced., One of the products is a gas.]
        hints:
          - {ask: "What do you see and hear when acid is poured on marble?", answer: [fizzing, bubbles, it fizzes]}
          - {ask: "What is inside the bubbles of a fizzy drink?", answer: [carbon dioxide, gas, CO2]}
        prompts:
          - {ask: "What does the reaction make that is neither a solid nor a liquid?", answer: [a gas, gas, carbon dioxide, CO2]}
      - id: escapes
        text: The gas escapes from the flask.
        also: [Carbon dioxide leaves the flask and goes into the air., The gas gets out and is no longer being weighed.]
        hints:
          - {ask: "Would the reading fall if the flask were tightly sealed?", answer: [no]}
          - {ask: "Why does a fizzy drink go flat when its lid is left off?", answer: [the gas escapes, the gas gets out, it loses its gas]}
        prompts:
          - {ask: "What do the contents of the bubbles do when they reach the open neck?", answer: [escape, escapes, leave, go into the air, get out]}
    misconceptions:
      - id: destroyed
        text: The acid destroys some of the atoms.
        correction: No reaction destroys atoms. Every one of them still exists somewhere.
      - id: dissolves
        text: Dissolving makes a solid weightless.
        correction: Dissolved substances keep their mass. Tea with sugar stirred in weighs more than tea without.
    summary: The reaction makes carbon dioxide, which escapes from the open flask. If that gas were weighed too, the total would be unchanged.

  - id: magnesium-ash
    ask: When magnesium ribbon burns, the white ash weighs more than the metal did. Where does the extra mass come from, and what is the ash called?
    expectations:
      - id: oxygen
        text: The magnesium combines with oxygen from the air.
        also: [Oxygen atoms join on to the metal., The extra mass is the oxygen that reacted.]
        hints:
          - {ask: "Why does a candle go out under a jar?", answer: [it runs out of oxygen, no oxygen, no air]}
          - {ask: "Was everything that took part in the burning on the balance at the start?", answer: [no]}
        prompts:
          - {ask: "Which element joins the magnesium as it burns?", answer: [oxygen, O2]}
      - id: ash
        text: magnesium oxide
        also: [MgO]
        form: name
        hints:
          - {ask: "Is the ash still an element, or is it now a compound?", answer: [a compound, compound]}
          - {ask: "Iron that has rusted is iron oxide. By the same pattern, what is this ash?", answer: [magnesium oxide, MgO]}
        prompts:
          - {ask: "What is the name of the white compound that forms?", answer: [magnesium oxide, MgO]}
    misconceptions:
      - id: heat
        text: The heat of the flame adds mass.
        correction: Heat adds no mass that a balance could show, and the ash is still heavier when it has cooled.
    summary: The magnesium combines with oxygen from the air to make magnesium oxide. The extra mass is the mass of that oxygen.

  - id: subscripts
    ask: To balance $\mathrm{H_2 + O_2 \rightarrow H_2O}$, a student changes the product to $\mathrm{H_2O_2}$. Why is that not allowed, and what should be done instead?
    expectations:
      - id: different
        text: Changing a subscript makes a different substance.
        also: [H2O2 is a different chemical from water., Changing the small numbers turns it into another compound.]
        hints:
          - {ask: 'Would it be safe to drink a glass of $\mathrm{H_2O_2}$?', answer: [no]}
          - {ask: 'We breathe out $\mathrm{CO_2}$. Is $\mathrm{CO}$ the same gas?', answer: [no]}
        prompts:
          - {ask: "If you change a subscript, what does the formula now stand for?", answer: [a different substance, another substance, a different compound, a different chemical, hydrogen peroxide, something else]}
      - id: coefficients
        text: An equation is balanced by putting numbers in front of the formulas.
        also: [You should change the coefficients., Use big numbers to change how many molecules there are., Write 2H2 + O2 -> 2H2O.]
        hints:
          - {ask: "A recipe leaves half of your eggs unused. Do you invent a new kind of cake, or bake two?", answer: [bake two, two]}
          - {ask: "How would a chemist write three molecules of carbon dioxide?", answer: ["3CO2"]}
        prompts:
          - {ask: "Where may you put numbers to balance an equation?", answer: [in front of the formulas, in front, before the formulas, at the front, coefficients]}
    misconceptions:
      - id: molecules
        text: Both sides must have the same number of molecules.
        correction: It is the atoms of each element that must match. They can be grouped into more molecules or fewer.
    summary: 'Changing a subscript makes a different substance, here hydrogen peroxide. Put numbers in front of the formulas instead: $\mathrm{2H_2 + O_2 \rightarrow 2H_2O}$.'

  - id: methane
    ask: Methane, $\mathrm{CH_4}$, burns completely in oxygen to make carbon dioxide and water. Write the balanced symbol equation, with -> for the arrow.
    expectations:
      - id: equation
        text: CH4 + 2O2 -> CO2 + 2H2O
        form: reaction
        hints:
          - {ask: "Methane has four hydrogen atoms. How many water molecules will they make?", answer: ["2", two]}
          - {ask: "Count the oxygen atoms in one carbon dioxide molecule and two water molecules. How many are there?", answer: ["4", four]}
        prompts:
          - {ask: "With the right number in front of each formula, what is the whole equation?", answer: [CH4 + 2O2 -> CO2 + 2H2O]}
    misconceptions:
      - id: unbalanced
        text: CH4 + O2 -> CO2 + H2O
        form: reaction
        correction: "Count the hydrogen atoms: four go in and only two come out."
    summary: 'One carbon atom gives one $\mathrm{CO_2}$, and four hydrogen atoms give two $\mathrm{H_2O}$. Those need four oxygen atoms: $\mathrm{CH_4 + 2O_2 \rightarrow CO_2 + 2H_2O}$.'

  - id: formula-mass
    ask: What is the relative formula mass of calcium hydroxide, $\mathrm{Ca(OH)_2}$? The relative atomic masses are Ca 40, O 16 and H 1.
    expectations:
      - id: value
        text: "74"
        form: {kind: number, working: [Mr = sum of the relative atomic masses, "40 + 2 * (16 + 1)"]}
        hints:
          - {ask: "The subscript applies to everything inside the bracket. How many oxygen atoms are there?", answer: ["2", two]}
          - {ask: "What is the relative mass of one OH group?", answer: ["17"]}
        prompts:
          - {ask: "What do one calcium atom and two OH groups add up to?", answer: ["74"]}
    misconceptions:
      - id: one-oxygen
        text: "58"
        form: number
        correction: That doubles only the hydrogen. A subscript after a bracket multiplies everything inside it.
      - id: no-subscript
        text: "57"
        form: number
        correction: That counts each element once. Look at the small number after the bracket.
    summary: 'The formula has one calcium, two oxygen and two hydrogen atoms: $40 + 2 \times (16 + 1) = 74$.'

  - id: moles-from-mass
    ask: How many moles are there in 11 g of carbon dioxide, $\mathrm{CO_2}$? The relative atomic masses are C 12 and O 16.
    expectations:
      - id: value
        text: "0.25 mol"
        form: {kind: number, working: [moles = mass / Mr, Mr = 12 + 2 * 16 = 44, "11 / 44"]}
        hints:
          - {ask: "What is the relative formula mass of carbon dioxide?", answer: ["44"]}
          - {ask: "One mole has a mass of 44 g. Is 11 g more or less than one mole?", answer: [less]}
        prompts:
          - {ask: "What do you get when you divide the mass by the relative formula mass?", answer: ["0.25 mol", "0.25"]}
    misconceptions:
      - id: upside-down
        text: "4 mol"
        form: number
        correction: That division is upside down. The sample weighs less than one mole does, so the answer must be below 1.
      - id: multiplied
        text: "484 mol"
        form: number
        correction: Multiplying turns moles into grams. Here you are going the other way.
    summary: One mole of carbon dioxide is 44 g, so 11 g is $\frac{11}{44} = 0.25$ mol.

  - id: reacting-mass
    ask: 'Magnesium burns like this: $\mathrm{2Mg + O_2 \rightarrow 2MgO}$. What mass of magnesium oxide can be made from 6 g of magnesium? The relative atomic masses are Mg 24 and O 16.'
    expectations:
      - id: value
        text: "10 g"
        form: {kind: number, working: [moles of Mg = 6 / 24 = 0.25, Mr of MgO = 24 + 16 = 40, "0.25 * 40"]}
        hints:
          - {ask: "Start by turning grams into moles. How many moles of magnesium is 6 g?", answer: ["0.25", "0.25 mol"]}
          - {ask: "Each mole of magnesium gives one mole of the oxide. What is the relative formula mass of MgO?", answer: ["40"]}
        prompts:
          - {ask: "What is the mass of 0.25 mol of magnesium oxide?", answer: ["10 g", "10"]}
    misconceptions:
      - id: doubled
        text: "20 g"
        form: number
        correction: That uses the 2 in front of MgO without the 2 in front of Mg. The ratio is 2 to 2, which is one to one.
    summary: There is $\frac{6}{24} = 0.25$ mol of magnesium, which gives 0.25 mol of the oxide. Its mass is $0.25 \times 40 = 10$ g.

  - id: limiting
    ask: A student adds more and more magnesium to the same amount of acid. Past a certain mass, no more hydrogen is made. Why not, and what do chemists call a reactant that sets the amount of product in this way?
    picture:
      file: pictures/hydrogen-graph.svg
      description: A graph of the volume of hydrogen against the mass of magnesium added. The line rises straight from zero, and then turns flat.
    expectations:
      - id: used-up
        text: All the acid has been used up.
        also: [The acid runs out., There is no acid left for the extra magnesium to react with.]
        hints:
          - {ask: "You have three slices of cheese. Will a second loaf of bread let you make more cheese sandwiches?", answer: [no]}
          - {ask: "Where the graph is flat, some magnesium is left in the flask. So is it the magnesium that is lacking?", answer: [no]}
        prompts:
          - {ask: "Which reactant has run out where the graph is flat?", answer: [the acid, acid, hydrochloric acid]}
      - id: name
        text: the limiting reactant
        also: [limiting reagent, limiting]
        form: term
        hints:
          - {ask: "Is that reactant the one in excess, or the one in short supply?", answer: [short supply, the one in short supply]}
          - {ask: "Its name comes from a verb that means to set a maximum, as for speed on a road. What might it be?", answer: [limiting reactant, limiting, limit]}
        prompts:
          - {ask: "What is the name for the reactant that is finished first?", answer: [limiting reactant, limiting reagent, limiting]}
    misconceptions:
      - id: no-magnesium
        text: The magnesium has run out.
        correction: The student keeps adding magnesium, and the extra pieces lie unreacted in the flask.
    summary: All the acid has been used up, so the extra magnesium has nothing to react with. The acid is the limiting reactant, and the magnesium is in excess.

  - id: concentration
    ask: A student dissolves 0.1 mol of sodium hydroxide to make 250 cm³ of solution. What is its concentration in mol/dm³?
    expectations:
      - id: value
        text: "0.4 mol/dm3"
        form: {kind: number, working: [concentration = moles / volume in dm3, volume = 250 / 1000 = 0.25, "0.1 / 0.25"]}
        hints:
          - {ask: "How many cubic centimetres are there in one cubic decimetre?", answer: ["1000"]}
          - {ask: "What is 250 cm³ in cubic decimetres?", answer: ["0.25", "0.25 dm3"]}
        prompts:
          - {ask: "What do you get when you divide the moles by the volume in cubic decimetres?", answer: ["0.4 mol/dm3", "0.4"]}
    misconceptions:
      - id: cubic-centimetres
        text: "0.0004 mol/dm3"
        form: number
        correction: That is the number of moles in each cubic centimetre. Change the volume into cubic decimetres first.
      - id: multiplied
        text: "0.025 mol/dm3"
        form: number
        correction: That multiplies by the volume. The unit, moles per cubic decimetre, tells you to divide.
    summary: The volume is 0.25 dm³, so the concentration is $\frac{0.1}{0.25} = 0.4$ mol/dm³.

  - id: yield
    ask: An equation predicts 10 g of product, but a student collects only 8 g. Give two reasons why a real yield is usually below 100%.
    need: 2
    expectations:
      - id: lost
        text: Some product is lost when it is separated or transferred.
        also: [Some of it sticks to the glassware or the filter paper., Some of the product gets spilt.]
        hints:
          - {ask: "When you pour cake mixture into a tin, does all of it leave the bowl?", answer: [no]}
          - {ask: "What would you see on the filter paper after scraping it?", answer: [some product, leftover solid, residue]}
        prompts:
          - {ask: "What happens to some product each time it is poured or filtered?", answer: [lost, it is lost, left behind, spilt, it sticks]}
      - id: incomplete
        text: The reaction may not go to completion.
        also: [Not all of the reactants react., The reaction is reversible.]
        hints:
          - {ask: "What would you find in the flask if you stopped the experiment too soon?", answer: [reactants, unreacted chemicals, leftover reactants]}
          - {ask: "In some reactions the products can change back. Would you ever get all of the product then?", answer: [no]}
        prompts:
          - {ask: "If some reactants are still there at the end, what has the reaction failed to do?", answer: [go to completion, finish, complete]}
      - id: side
        text: Side reactions make other products.
        also: [The reactants react in a different way and make something unwanted., Some by-products are formed.]
        hints:
          - {ask: "A candle is meant to burn to carbon dioxide and water. What black stuff does it sometimes make too?", answer: [soot, carbon, smoke]}
          - {ask: "Some hot magnesium joins with nitrogen from the air. Does that part become magnesium oxide?", answer: [no]}
        prompts:
          - {ask: "What do we call unwanted reactions that happen alongside the main one?", answer: [side reactions, side reaction, competing reactions]}
      - id: impure
        text: The reactants may be impure.
        also: [The starting chemicals had other substances mixed in.]
        hints:
          - {ask: "You weigh out 10 g of rock salt with grit in it. Do you have 10 g of salt?", answer: [no]}
          - {ask: "Is an old, dull strip of magnesium all metal?", answer: [no]}
        prompts:
          - {ask: "What do we call a reactant that has other substances mixed into it?", answer: [impure, contaminated, not pure]}
    misconceptions:
      - id: destroyed
        text: Chemical reactions destroy atoms.
        correction: Atoms are never destroyed in a reaction. They are all somewhere, only not in what was collected.
    summary: Product is lost in handling, the reaction may not finish, side reactions make other products, and the reactants may be impure. Here the yield is 80%.
