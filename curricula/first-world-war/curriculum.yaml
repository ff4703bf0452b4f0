version: 2
title: The First World War
description: Why Europe went to war in 1914, why the trenches held and why the peace was resented.
age: 15
reading: reading.md

glossary:
  alliance: An alliance is a formal partnership between countries.
  ally: An ally is a country that is on the same side as another.
  archduke: An archduke is a prince of the ruling family of Austria.
  armistice: An armistice is an agreement to stop fighting.
  arms race: An arms race is a contest between countries to have the most or the best weapons.
  assassination: An assassination is the murder of an important person for political reasons.
  balance of power: There is a balance of power when no country is strong enough to control the rest.
  battleship: A battleship is a large armoured warship with heavy guns.
  dreadnought: A dreadnought is a fast battleship with many big guns, of a kind first launched in 1906.
  dugout: A dugout is a room dug into the earth beside a trench.
  empire: An empire is a group of lands and peoples under one ruler.
  entente: An entente is a friendly understanding between countries, looser than an alliance.
  fleet: A fleet is a large group of warships under one command.
  front: A front is an area where opposing armies face each other.
  government: A government is the group of people who run a country.
  great power: A great power is one of the few countries that are strong enough to shape events far beyond their borders.
  heir: An heir is the person who is next in line for a throne.
  invasion: An invasion is the entry of an army into another country by force.
  mobilisation: Mobilisation is calling up an army and getting it ready for war.
  navy: A navy is the part of a country's armed forces that fights in ships.
  neutral: A neutral country is one that takes no side in a war.
  no man's land: No man's land was the ground between the two sides' trenches.
  reparations: Reparations are payments to make good the damage done in a war.
  resent: To resent something is to feel bitter because it seems unfair.
  sarajevo: Sarajevo is the capital of Bosnia, which Austria-Hungary had taken over in 1908.
  schlieffen plan: The Schlieffen Plan was Germany's plan for a European war, named after a former chief of its general staff.
  shell: A shell is an explosive fired from a big gun.
  stalemate: A stalemate is a position in which neither side can win.
  telegram: A telegram is a message sent along wires in code.
  territory: Territory is the land that belongs to a country.
  treaty: A treaty is a written agreement between countries.
  trench: A trench is a long, deep ditch in which soldiers lived and fought.
  tsar: A tsar is an emperor, in some countries of eastern Europe.
  u-boat: A U-boat is a German submarine.
  ultimatum: An ultimatum is a final list of demands, with a deadline.
  versailles: Versailles is the palace near Paris where the peace treaty with Germany was signed in 1919.
  western front: The Western Front was the line of fighting that ran through Belgium and France.

questions:
  - id: entente
    ask: By 1914 Europe's great powers had split into two camps. Which three countries made up the Triple Entente?
    expectations:
      - id: members
        text: Britain, France and Russia
        form: {kind: list, items: [Britain / Great Britain / United Kingdom / UK / England, France, Russia]}
        hints:
          - {ask: "Two of them lay on either side of Germany, and the third was an island. Whose capital is Paris?", answer: [France]}
          - {ask: "One was a huge empire ruled by a tsar. Which was that?", answer: [Russia]}
        prompts:
          - {ask: "Which three powers faced Germany, Austria-Hungary and Italy?", answer: ["Britain, France and Russia"]}
    misconceptions:
      - id: usa
        text: the United States
        also: [USA, America]
        form: name
        correction: The United States kept out of Europe's alliances. It stayed neutral until 1917.
    summary: Britain, France and Russia made up the Triple Entente. They faced the Triple Alliance of Germany, Austria-Hungary and Italy.

  - id: alliances
    ask: The alliances were meant to keep the peace. How did they help to turn one local quarrel into a European war?
    picture:
      file: pictures/alliances.svg
      description: Two triangles of linked countries. Britain, France and Russia form the Triple Entente. Germany, Austria-Hungary and Italy form the Triple Alliance. Below them is Serbia, which Russia protects and Austria-Hungary quarrels with.
    expectations:
      - id: pulled-in
        text: Allies had promised to defend each other.
        also: [Countries were dragged in to help their allies., "If one country was attacked, its partners would join the fight."]
        hints:
          - {ask: "Two people start a fight, and each belongs to a gang. What do the other members do?", answer: [join in, help their friend]}
          - {ask: "Germany declared war on Russia. Could France expect to stay out of it?", answer: [no]}
        prompts:
          - {ask: "What had the allies promised to do if one of them was attacked?", answer: [defend each other, defend it, help each other, fight, join in, protect it, support it]}
      - id: bolder
        text: The backing of a strong ally made governments bolder.
        also: [Countries took more risks because they had powerful friends., Having allies gave leaders the confidence to be aggressive.]
        hints:
          - {ask: "Would you be more or less likely to back down from an argument with a big friend behind you?", answer: [less, less likely]}
          - {ask: "Would Austria-Hungary have dared to threaten Serbia without German support?", answer: [no]}
        prompts:
          - {ask: "How did having a strong ally make a government feel about taking risks?", answer: [bolder, bold, more confident, confident, braver, safer]}
    misconceptions:
      - id: automatic
        text: The leaders had no choice at all.
        correction: No treaty could give an order to an army. At each step in 1914, leaders decided to go on, and Italy decided not to.
    summary: Allies had promised to defend each other, so one quarrel pulled in country after country. Strong backing also made governments bolder.

  - id: naval-race
    ask: From 1898 Germany built a great fleet of battleships. Why did that alarm Britain so much, and what did Britain do about it?
    expectations:
      - id: sea
        text: Britain depended on the sea for its trade and food.
        also: [Britain was an island that needed its navy to stay safe., Britain needed control of the seas to protect its empire.]
        hints:
          - {ask: "Much of the wheat for British bread came from Canada and America. How did it get there?", answer: [by ship, by sea, on boats]}
          - {ask: "What would happen to an island if an enemy could stop every ship from reaching it?", answer: [it would starve, it would be cut off, it would run out of food]}
        prompts:
          - {ask: "What did Britain depend on to reach its empire and bring in its food?", answer: [the sea, ships, its navy, shipping, sea routes, the ocean]}
      - id: build
        text: Britain built more battleships of its own.
        also: [Britain made its navy bigger., Britain started building dreadnoughts to stay ahead.]
        hints:
          - {ask: "If a rival is catching you up in a race, what do you do?", answer: [speed up, go faster, try harder]}
          - {ask: "Do you think that British shipyards became busier or quieter after 1906?", answer: [busier]}
        prompts:
          - {ask: "What did Britain build to keep its lead?", answer: [battleships, dreadnoughts, more ships, warships, a bigger navy, ships]}
    misconceptions:
      - id: attack
        text: Britain attacked the German fleet straight away.
        correction: The two fleets did not fight until the war had begun. Before 1914 it was a contest without any shooting.
    summary: Britain was an island that depended on the sea for trade and food, so a German fleet looked like a threat. It answered by building more battleships, which made an arms race.

  - id: sarajevo
    ask: Which archduke was shot in Sarajevo on 28 June 1914, and which country did Austria-Hungary blame?
    expectations:
      - id: archduke
        text: Franz Ferdinand
        also: [Archduke Franz Ferdinand]
        form: name
        hints:
          - {ask: "Was the victim the emperor himself, or the heir to the throne?", answer: [the heir, heir]}
          - {ask: "A Scottish rock band is named after him, and both of his names begin with F. Who is he?", answer: [Franz Ferdinand]}
        prompts:
          - {ask: "What was the name of the heir to the throne who was shot?", answer: [Franz Ferdinand, Archduke Franz Ferdinand]}
      - id: blamed
        text: Serbia
        form: name
        hints:
          - {ask: "Did the killers get their weapons from a distant great power, or from a small neighbour?", answer: [a small neighbour, neighbour]}
          - {ask: "The capital of that small neighbour is Belgrade. Which country is it?", answer: [Serbia]}
        prompts:
          - {ask: "To which country did Austria-Hungary send its ultimatum?", answer: [Serbia]}
    misconceptions:
      - id: emperor
        text: Franz Joseph
        form: name
        correction: Franz Joseph was the old emperor, and he was not in Sarajevo. He lived until 1916.
    summary: A Bosnian Serb, Gavrilo Princip, shot Archduke Franz Ferdinand. Austria-Hungary blamed Serbia, where the weapons had come from.

  - id: july-crisis
    ask: "Put these events of 1914 in order, earliest first: the invasion of Belgium, the ultimatum to Serbia, the assassination, Russia's mobilisation."
    expectations:
      - id: order
        text: the assassination, the ultimatum, Russia's mobilisation, the invasion of Belgium
        form: {kind: sequence, items: [assassination / murder / shooting, ultimatum, mobilisation / mobilization / Russia / mobilises / mobilised, invasion / Belgium]}
        hints:
          - {ask: "Each event was a reaction to the one before. Which of them set everything else off?", answer: [the assassination, the murder]}
          - {ask: "Did Russia call up its army before or after Serbia was threatened?", answer: [after]}
        prompts:
          - {ask: "Starting from 28 June, what is the order of the four events?", answer: ["the assassination, the ultimatum, Russia's mobilisation, the invasion of Belgium"]}
    misconceptions:
      - id: belgium-first
        text: The invasion of Belgium started the crisis.
        correction: The crisis began far away in the Balkans, more than five weeks before any soldier entered Belgium.
    summary: The assassination on 28 June led to the ultimatum on 23 July. Russia mobilised on 30 July, and Germany invaded Belgium on 4 August.

  - id: schlieffen
    ask: Germany had France on one side and Russia on the other. How was the Schlieffen Plan meant to deal with that, and why did the generals think that there would be time?
    expectations:
      - id: france-first
        text: Germany would defeat France quickly.
        also: [Germany would knock out the French first., The plan was to beat France in six weeks and then turn to Russia.]
        hints:
          - {ask: "Is it wise to fight two strong opponents at once?", answer: [no]}
          - {ask: "Which enemy's capital could German soldiers reach in a few weeks' march?", answer: [France, Paris]}
        prompts:
          - {ask: "Which country did Germany plan to defeat first?", answer: [France, the French]}
      - id: russia-slow
        text: Russia was expected to be slow to mobilise.
        also: [Russia would take a long time to get its army ready., The generals thought that the Russians would need weeks to prepare.]
        hints:
          - {ask: "Imagine gathering soldiers from all over a huge country with few railways. Would that be quick?", answer: [no]}
          - {ask: "Which of Germany's two enemies had the greater distances to cover?", answer: [Russia]}
        prompts:
          - {ask: "What did the generals expect Russia's mobilisation to be like?", answer: [slow, very slow, it would take a long time, it would take weeks]}
    misconceptions:
      - id: split
        text: Germany would send half of its army to each side.
        correction: Dividing the army equally was just what the generals wanted to avoid. Each half might have been too weak to win.
    summary: Germany planned to defeat France in about six weeks, marching through Belgium, while Russia was still slowly mobilising. Then it would move its troops east.

  - id: britain
    ask: Germany had not attacked Britain. Give two reasons why Britain still declared war on 4 August 1914.
    need: 2
    expectations:
      - id: belgium
        text: Britain wanted to defend Belgium.
        also: [Germany had invaded neutral Belgium., Britain had promised in a treaty to protect Belgium.]
        hints:
          - {ask: "Did the German army go straight across its border with France?", answer: [no]}
          - {ask: "In 1839 Britain signed a guarantee for a small neutral country. What should it do when that country is invaded?", answer: [defend it, help it, protect it, fight]}
        prompts:
          - {ask: "Which neutral country had Germany just invaded?", answer: [Belgium]}
      - id: balance
        text: Britain wanted to stop Germany from dominating Europe.
        also: [Britain feared that Germany would become too powerful., Britain wanted to keep the balance of power.]
        hints:
          - {ask: "Suppose that Britain stayed out and France was beaten. Who would then hold the ports across the Channel?", answer: [Germany, the Germans]}
          - {ask: "Would Britain feel safer beside several rival powers, or beside one giant?", answer: [several, several rival powers]}
        prompts:
          - {ask: "What did Britain fear that a victorious Germany would do to Europe?", answer: [dominate it, dominate, control it, take over, rule it, conquer it]}
      - id: france
        text: Britain felt a duty to support France.
        also: [Britain did not want to let the French down., Britain stood by its partners in the Entente.]
        hints:
          - {ask: "What would people think of someone who made plans with a friend and then left them to fight alone?", answer: [disloyal, a bad friend, they cannot be trusted, dishonourable]}
          - {ask: "Britain had made military plans with a neighbour. Was that neighbour now in danger?", answer: [yes]}
        prompts:
          - {ask: "Which partner across the Channel did Britain feel bound to support?", answer: [France, the French]}
    misconceptions:
      - id: revenge
        text: Britain wanted revenge for the death of the archduke.
        correction: Few people in Britain cared much about Sarajevo. Britain's worries lay far closer to home.
    summary: Britain went to war to defend neutral Belgium, to stop Germany from dominating Europe and to support France.

  - id: trenches
    ask: For three years the Western Front hardly moved. Give three reasons why it was so much harder to attack a trench than to defend one.
    picture:
      file: pictures/trenches.svg
      description: A cut through the ground, with the attackers' trench on the left and the defenders' on the right. Between them lies no man's land, flat apart from shell holes. The defenders have coils of wire, a gun on a tripod and a dugout.
    need: 3
    expectations:
      - id: open
        text: Attackers had to cross open ground.
        also: [The attackers were easy targets in no man's land., Attackers had no cover in no man's land.]
        hints:
          - {ask: "Once the shells had blown away every tree and wall, what was left to hide behind?", answer: [nothing, not much]}
          - {ask: "Who makes the easier target, someone standing up or someone in a ditch?", answer: [someone standing up, standing]}
        prompts:
          - {ask: "What kind of ground did the attackers have to cross?", answer: [open ground, open, exposed, no man's land, ground with no cover]}
      - id: wire
        text: barbed wire
        also: [wire, Barbed wire slowed the attackers down.]
        form: phrase
        hints:
          - {ask: "What do farmers put along a fence to stop cattle from pushing through?", answer: [barbed wire, wire]}
          - {ask: "Could you run through a thick, thorny hedge?", answer: [no]}
        prompts:
          - {ask: "What was strung in front of the trenches to hold attackers up?", answer: [barbed wire, wire]}
      - id: guns
        text: machine guns
        also: [Machine guns could cut down a great many attackers.]
        form: phrase
        hints:
          - {ask: "A rifle fired about fifteen aimed shots a minute. Did the defenders have anything faster?", answer: [yes, machine guns]}
          - {ask: "What would let three defenders stop three hundred men?", answer: [a machine gun, machine guns]}
        prompts:
          - {ask: "Which weapon let a few defenders fire hundreds of bullets a minute?", answer: [machine guns, machine gun, the machine gun]}
      - id: shelter
        text: The defenders were sheltered in trenches and dugouts.
        also: [The defenders were protected below the ground., Deep dugouts kept the defenders safe from shells.]
        hints:
          - {ask: "Where would you go to survive a week of shelling?", answer: [underground, below ground, a dugout, a bunker]}
          - {ask: "How much of a soldier can you see when he fires from a deep ditch?", answer: [his head, very little, not much]}
        prompts:
          - {ask: "In what did the defenders wait safely until the shelling stopped?", answer: [dugouts, a dugout, bunkers, trenches, underground shelters]}
      - id: railway
        text: The defenders could bring up fresh troops quickly by railway.
        also: [Reinforcements arrived by train before the attackers could break through.]
        hints:
          - {ask: "Which is faster, walking through mud or riding on a train?", answer: [a train, train, riding]}
          - {ask: "A gap opens in your line. What do you need to send there at once?", answer: [more soldiers, reinforcements, troops]}
        prompts:
          - {ask: "How did fresh defenders reach a gap in the line so quickly?", answer: [by railway, by train, railway, train, rail]}
    misconceptions:
      - id: gas
        text: Poison gas killed most of the soldiers.
        correction: Gas was terrifying, but masks soon blunted it. It caused only a small share of the deaths.
    summary: Attackers had to cross open ground with no cover, and they faced barbed wire and machine guns. The defenders were sheltered, and could be reinforced by railway.

  - id: united-states
    ask: The United States stayed neutral for nearly three years. What did Germany do in 1917 that brought it into the war?
    expectations:
      - id: submarines
        text: German submarines sank American ships.
        also: [Germany used unrestricted submarine warfare., U-boats were attacking ships from the USA without warning.]
        hints:
          - {ask: "Germany hoped to starve Britain. What would it have to stop from crossing the Atlantic?", answer: [ships, supplies, food]}
          - {ask: "The German battleships were stuck in port. What kind of vessel could slip out unseen?", answer: [submarines, a submarine, U-boats]}
        prompts:
          - {ask: "What did Germany use to sink American ships without warning?", answer: [submarines, U-boats, subs, torpedoes]}
      - id: mexico
        text: Germany tried to make an alliance with Mexico.
        also: [Germany sent the Zimmermann Telegram., Germany asked Mexico to attack the United States.]
        hints:
          - {ask: "How would Americans feel on learning that Germany was secretly plotting with their neighbour?", answer: [angry, threatened, betrayed, furious]}
          - {ask: "Which country had once owned Texas and Arizona, and might want them back?", answer: [Mexico]}
        prompts:
          - {ask: "To which country did Germany secretly offer an alliance?", answer: [Mexico]}
    misconceptions:
      - id: pearl-harbor
        text: The attack on Pearl Harbor brought the United States in.
        correction: Pearl Harbor was attacked by Japan in 1941, in the Second World War.
    summary: German submarines sank American ships without warning, and the Zimmermann Telegram showed Germany seeking an alliance with Mexico. The United States declared war in April 1917.

  - id: versailles
    ask: Give three reasons why so many Germans resented the Treaty of Versailles.
    need: 3
    expectations:
      - id: blame
        text: war guilt
        also: [Germany had to accept the blame for the war., The treaty said that the war was Germany's fault.]
        form: phrase
        hints:
          - {ask: "Several people get into a fight, and only you are made to say sorry. Does that feel fair?", answer: [no]}
          - {ask: "Did Germans believe that they alone had caused the war?", answer: [no]}
        prompts:
          - {ask: "What did Germany have to accept for all the loss and damage?", answer: [war guilt, the blame, blame, guilt, responsibility]}
      - id: reparations
        text: reparations
        also: [Germany had to give the winners a huge amount of money., Germany was made to pay for the damage.]
        form: phrase
        hints:
          - {ask: "If you break a neighbour's window, what are you expected to do?", answer: [pay for it, pay, fix it]}
          - {ask: "Northern France was in ruins. Who did the French think should get the bill?", answer: [Germany, the Germans]}
        prompts:
          - {ask: "What did Germany have to pay to the winners?", answer: [reparations, money, compensation, "6,600 million pounds"]}
      - id: land
        text: lost territory
        also: [lost land, Land was taken away from Germany., Germany had to give up Alsace-Lorraine and its colonies.]
        form: phrase
        hints:
          - {ask: "Compare maps of Germany in 1914 and 1920. Would it look bigger or smaller?", answer: [smaller]}
          - {ask: "Poland was put back on the map in 1919. What did its neighbours have to give up?", answer: [land, territory]}
        prompts:
          - {ask: "What did Germany lose to France and Poland?", answer: [territory, land, Alsace-Lorraine]}
      - id: army
        text: Germany's armed forces were cut down.
        also: ["The German army was limited to 100,000 men.", Germany was not allowed tanks or submarines.]
        hints:
          - {ask: "How could France make sure that Germany was unable to attack again?", answer: [limit its army, take its weapons, disarm it]}
          - {ask: "Would Germans feel safe with no tanks, submarines or air force?", answer: [no]}
        prompts:
          - {ask: "What was limited to 100,000 men?", answer: [the army, the German army, the armed forces, the military]}
      - id: diktat
        text: Germany had no say in the negotiations.
        also: [The treaty was forced on Germany., Germans were not invited to the peace talks.]
        hints:
          - {ask: "How do you feel about rules that are made for you while you wait outside the room?", answer: [angry, it is unfair, ignored]}
          - {ask: "Germans called the treaty a Diktat. Which English word does that sound like?", answer: [dictate, dictated, dictator]}
        prompts:
          - {ask: "How big a part did Germany get in the negotiations?", answer: [no say, "none", no part, nothing]}
    misconceptions:
      - id: divided
        text: Germany was split into East and West Germany.
        correction: That division came after the Second World War. In 1919 Germany remained one country.
    summary: Germany had to accept the blame, pay reparations, give up territory and cut its armed forces, and it had no say in any of it.
