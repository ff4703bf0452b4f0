version: 2
title: Markets and prices
description: How supply and demand set prices, and what happens when markets go wrong.
age: 16
reading: reading.md

glossary:
  alternative: An alternative is something else that could have been chosen.
  complement: A complement is a good that is used together with another.
  crop: A crop is the amount of a plant that farmers harvest in a season.
  curve: A curve is a line on a graph that shows the quantity at each price, even if it is drawn straight.
  demand: Demand is the quantity of a good that people are willing and able to buy at each price.
  demand curve: A demand curve is a line on a graph that shows how much people would buy at each price.
  elastic: Demand is elastic when the quantity changes by a larger percentage than the price.
  elasticity: Price elasticity of demand measures how strongly buyers respond to a change in price.
  equilibrium: An equilibrium is a state in which there is no pressure for anything to change.
  externality: An externality is a side effect of making or using a good.
  factor of production: A factor of production is a kind of resource that goes into making goods and services.
  good: A good is a thing that people want and can buy, such as bread or a bicycle.
  income: Income is the money that a person receives, such as wages.
  inelastic: Demand is inelastic when the quantity changes by a smaller percentage than the price.
  inflation: Inflation is the rate at which the general level of prices goes up.
  landlord: A landlord is a person who owns a home and lets it to someone else.
  market: A market is any arrangement that brings buyers and sellers together.
  nominal wage: A nominal wage is the amount of money on a payslip.
  price ceiling: A price ceiling is a legal maximum price.
  purchasing power: Purchasing power is the amount of goods and services that some money can buy.
  real wage: A real wage is a wage measured by what it can buy.
  rent: Rent is the price paid for the use of someone else's property.
  revenue: "Revenue is the money that a seller takes in: the price times the quantity sold."
  scarce: A resource is scarce when there is not enough of it for all the uses that people would like.
  shift: A shift is a period of work. When a curve shifts, the whole curve moves to the left or right.
  shortage: There is a shortage when buyers want more than sellers offer.
  society: Society means everyone, taken together.
  substitute: A substitute is a good that can be used in place of another.
  supply: Supply is the quantity of a good that sellers are willing and able to offer at each price.
  surplus: A surplus is an amount that is left over because sellers offer more than buyers want.
  tenant: A tenant is a person who pays to live in someone else's property.
  third party: A third party is someone who takes no part in a deal.

questions:
  - id: factors
    ask: Everything that is made uses up scarce resources. What are the four factors of production?
    expectations:
      - id: four
        text: land, labour, capital and enterprise
        form: {kind: list, items: [land / natural resources, labour / labor / workers, capital, enterprise / entrepreneurship / entrepreneurs]}
        hints:
          - {ask: "Think of a bakery. Its wheat and its site come from nature. What do economists call all such gifts of nature?", answer: [land]}
          - {ask: "The bakery also needs bakers, ovens and someone to risk starting it. What do economists call equipment such as ovens?", answer: [capital]}
        prompts:
          - {ask: "What are the names for natural resources, human work, equipment and risk-taking?", answer: ["land, labour, capital and enterprise"]}
    misconceptions:
      - id: money
        text: money
        form: term
        correction: Money can buy an oven, but it cannot bake anything itself, so economists do not count it.
    summary: "The four factors are land, labour, capital and enterprise: natural resources, work, equipment, and the risk-taking that brings them together."

  - id: free-concert
    ask: Maya gives up a paid shift to go to a free concert. Why would an economist say that the concert is not really free for her, and what is that kind of cost called?
    expectations:
      - id: wages
        text: Maya loses the wages that she would have earned.
        also: [She misses out on the money from her shift., She could have been working and getting paid.]
        hints:
          - {ask: "What would Maya have been doing that evening without the concert?", answer: [working, her shift, work]}
          - {ask: "Will her next payslip be bigger or smaller than usual?", answer: [smaller]}
        prompts:
          - {ask: "What does Maya lose by missing her shift?", answer: [wages, her wages, pay, money, earnings, income]}
      - id: name
        text: opportunity cost
        form: term
        hints:
          - {ask: "Is this cost a bill that she pays, or a chance that she passes up?", answer: [a chance, a chance that she passes up]}
          - {ask: "The name is made from a longer word for a chance. What might it be?", answer: [opportunity cost, opportunity]}
        prompts:
          - {ask: "What do economists call the next best alternative that is given up?", answer: [opportunity cost]}
    misconceptions:
      - id: hidden-fee
        text: The concert secretly charges her for a ticket.
        correction: The ticket really does cost nothing. A choice can have a cost even when no money is handed over.
    summary: Maya loses the wages that she would have earned. The next best alternative that is given up is the opportunity cost.

  - id: demand
    ask: When the price of cinema tickets rises and nothing else changes, people usually buy fewer. Explain the two reasons why.
    expectations:
      - id: substitutes
        text: Buyers switch to cheaper substitutes.
        also: ["People do something else that costs less, such as streaming a film.", Other kinds of entertainment become better value.]
        hints:
          - {ask: "Is the cinema the only way to watch a film?", answer: [no]}
          - {ask: "Your usual snack doubles in price and the one beside it does not. What might you do?", answer: [buy the other one, switch, buy the cheaper one]}
        prompts:
          - {ask: "What do buyers switch to when one good becomes dearer?", answer: [substitutes, a substitute, alternatives, cheaper goods, something cheaper, other goods]}
      - id: income
        text: Buyers can afford less with the same income.
        also: [People's money does not go as far., Some people can no longer afford to go so often.]
        hints:
          - {ask: "You have 20 pounds a month for films. How many tickets is that at 10 pounds each?", answer: ["2", two]}
          - {ask: "How many tickets do 20 pounds get you at 20 pounds each?", answer: ["1", one]}
        prompts:
          - {ask: "After the price rise, how much can buyers afford with the same income?", answer: [less, fewer tickets, fewer, not as much]}
    misconceptions:
      - id: like-less
        text: People stop liking films when the price goes up.
        correction: Their tastes have not changed. They would enjoy the film just as much as before.
    summary: Buyers switch to substitutes that are now better value, and they can afford less with the same income. These are the substitution effect and the income effect.

  - id: equilibrium
    ask: The graph shows a town's market for strawberries. What is the equilibrium price in pounds, and what is special about that price?
    picture:
      file: pictures/strawberries.svg
      description: A graph of price against boxes a day. The demand line runs straight down from 100 boxes at £5 to 500 boxes at £1. The supply line runs straight up from 100 boxes at £1 to 500 boxes at £5.
    expectations:
      - id: price
        text: "3"
        form: number
        hints:
          - {ask: "At 5 pounds a box, would growers be left with unsold strawberries?", answer: [yes]}
          - {ask: "Find the one point that lies on both lines. Is its price at the top, in the middle or at the bottom of the scale?", answer: [the middle, middle]}
        prompts:
          - {ask: "At what price, in pounds, do the two lines cross?", answer: ["3"]}
      - id: equal
        text: The quantity demanded equals the quantity supplied.
        also: [Supply equals demand., There is no shortage and no surplus., Shoppers want to buy exactly as many boxes as growers want to sell.]
        hints:
          - {ask: "At that price, are any boxes left over at the end of the day?", answer: [no]}
          - {ask: "At that price, does any shopper who is willing to pay go home without a box?", answer: [no]}
        prompts:
          - {ask: "How does the quantity demanded compare with the quantity supplied at that price?", answer: [equal, the same, they match, they are equal, balanced]}
    misconceptions:
      - id: official
        text: The government sets the equilibrium price.
        correction: Nobody has to set it. It comes out of many separate decisions to buy and to sell.
    summary: The lines cross at 3 pounds. At that price the quantity demanded equals the quantity supplied, 300 boxes, so there is no shortage and no surplus.

  - id: frost
    ask: A frost destroys much of Brazil's coffee crop. What happens in the world market for coffee, and why?
    expectations:
      - id: supply
        text: The supply of coffee falls.
        also: [There is less coffee to sell., The supply curve shifts to the left.]
        hints:
          - {ask: "Does the frost first affect the people who drink coffee, or the people who grow it?", answer: [the growers, the people who grow it, farmers]}
          - {ask: "Will the warehouses be fuller or emptier than last year?", answer: [emptier]}
        prompts:
          - {ask: "What falls when the crop is destroyed?", answer: [supply, the supply, the amount of coffee, output, production]}
      - id: price
        text: The price of coffee rises.
        also: [Coffee becomes more expensive., Buyers have to pay more for coffee.]
        hints:
          - {ask: "Ten people at an auction want the last two sacks. What do they do?", answer: [bid more, offer more, compete, outbid each other]}
          - {ask: "What happens to the cost of tickets when a concert is nearly sold out?", answer: [it goes up, rises, increases]}
        prompts:
          - {ask: "Which way does the price of coffee move?", answer: [rises, up, it goes up, increases, higher]}
    misconceptions:
      - id: want-more
        text: The frost makes people want more coffee.
        correction: People like coffee just as much as they did before. The frost has struck the other side of the market.
    summary: The supply of coffee falls, which leaves a shortage at the old price. Buyers compete for what is left, and the price rises.

  - id: bicycles
    ask: The price of bicycles has not changed, yet people want to buy more of them. Give two things that could have shifted the demand curve.
    need: 2
    expectations:
      - id: income
        text: People's incomes have risen.
        also: [People have more money to spend., Wages have gone up.]
        hints:
          - {ask: "Would you be more likely to buy a bicycle after getting a better job?", answer: [yes]}
          - {ask: "What changes for families when the economy is booming?", answer: [they have more money, higher incomes, they earn more]}
        prompts:
          - {ask: "A rise in what would let people spend more on everything?", answer: [incomes, income, wages, pay, earnings]}
      - id: taste
        text: Cycling has become more popular.
        also: [Bicycles have come into fashion., Advertising has made people keener on cycling., People care more about keeping fit.]
        hints:
          - {ask: "What happens to a sport when a local athlete wins Olympic gold in it?", answer: [more people take it up, it becomes popular]}
          - {ask: "Why do firms pay celebrities to be seen with their products?", answer: [to make them popular, advertising, so people want them]}
        prompts:
          - {ask: "What might fashion or advertising make cycling become?", answer: [more popular, popular, fashionable, trendy, cool]}
      - id: substitute
        text: Other ways to travel have become more expensive.
        also: [Bus fares have gone up., Petrol costs more., The price of a substitute has risen.]
        hints:
          - {ask: "How else might someone get to work?", answer: [by bus, by car, by train]}
          - {ask: "What would make a driver think of leaving the car at home?", answer: [dearer petrol, fuel prices, the cost of driving]}
        prompts:
          - {ask: "What could have happened to bus fares?", answer: [more expensive, they rose, gone up, increased, higher]}
      - id: complement
        text: Goods that are used with bicycles have become cheaper.
        also: [Helmets cost less., The price of a complement has fallen.]
        hints:
          - {ask: "What else do you have to buy when you take up cycling?", answer: [a helmet, a lock, lights]}
          - {ask: "Would cheap games make you more or less likely to buy a console?", answer: [more, more likely]}
        prompts:
          - {ask: "What could have happened to the price of helmets and locks?", answer: [cheaper, it fell, gone down, decreased, lower]}
      - id: population
        text: The population has grown.
        also: [There are more people to buy bicycles.]
        hints:
          - {ask: "A big new housing estate opens. What does that do for the local shops?", answer: [more customers, more sales]}
          - {ask: "Would a city or a village buy more bicycles?", answer: [a city, city]}
        prompts:
          - {ask: "What grows when more people move into a country?", answer: [the population, population]}
    misconceptions:
      - id: cheaper-to-make
        text: Bicycles have become cheaper to make.
        correction: That is a change for the sellers, so it moves the supply curve. Think about what could change for the buyers.
    summary: Demand shifts to the right when incomes rise, cycling becomes more popular, substitutes become dearer, complements become cheaper or the population grows.

  - id: elasticity
    ask: A café raises the price of a smoothie from £2.00 to £2.20, and weekly sales fall from 500 to 400. What is the price elasticity of demand?
    expectations:
      - id: value
        text: "-2"
        also: ["2"]
        form: {kind: number, working: [elasticity = percentage change in quantity / percentage change in price, "-20 / 10"]}
        hints:
          - {ask: "Start with the price. By what percentage has it risen?", answer: ["10%", "10"]}
          - {ask: "By what percentage have sales fallen?", answer: ["20%", "20", "-20%"]}
        prompts:
          - {ask: "What do you get when you divide the percentage change in quantity by the percentage change in price?", answer: ["-2", "2"]}
    misconceptions:
      - id: upside-down
        text: "-0.5"
        also: ["0.5"]
        form: number
        correction: That division is upside down. The buyers' response goes on top, and the change in price goes underneath.
      - id: raw-changes
        text: "-500"
        also: ["500"]
        form: number
        correction: That divides smoothies by pounds. Turn each change into a percentage of its starting value first.
    summary: Sales fall by 20% when the price rises by 10%, so the elasticity is $\frac{-20}{10} = -2$. Its size is above 1, so demand is elastic.

  - id: rent-ceiling
    ask: A city sets a legal limit on rents, below the equilibrium. How do tenants and landlords each respond, and what is the result?
    picture:
      file: pictures/rent-ceiling.svg
      description: A graph of rent against number of flats. A falling demand line crosses a rising supply line. A dashed level line, marked as the legal limit, runs below the crossing point.
    expectations:
      - id: more-wanted
        text: More people want to rent flats.
        also: [The quantity of flats demanded goes up., Cheaper rents attract more tenants.]
        hints:
          - {ask: "If flats were cheap, would young people leave their parents' homes sooner or later?", answer: [sooner]}
          - {ask: "What happens to the number of customers when a shop holds a sale?", answer: [it goes up, more customers, increases]}
        prompts:
          - {ask: "What happens to the number of people who are looking for a flat?", answer: [more, it rises, goes up, increases]}
      - id: fewer-offered
        text: Landlords offer fewer flats.
        also: [Some landlords stop renting out their homes., The quantity of flats supplied goes down.]
        examples: [{text: There is a shortage of flats., label: irrelevant}]
        hints:
          - {ask: "Would you keep letting a flat if the rent no longer covered your costs?", answer: [no]}
          - {ask: "What else could an owner do with a flat, other than let it?", answer: [sell it, live in it, leave it empty]}
        prompts:
          - {ask: "What happens to the number of flats that landlords offer?", answer: [fewer, it falls, goes down, decreases, less]}
      - id: shortage
        text: There is a shortage of flats.
        also: [There are not enough flats for everyone who wants one., Demand is greater than supply.]
        hints:
          - {ask: "Would you expect long waiting lists, or rows of empty homes?", answer: [waiting lists, long waiting lists]}
          - {ask: "Thirty people turn up to view one flat. What happens to twenty-nine of them?", answer: [they miss out, they do not get it, they go without]}
        prompts:
          - {ask: "What do economists call it when buyers want more than is on offer?", answer: [a shortage, shortage, excess demand]}
    misconceptions:
      - id: everyone-gains
        text: Everyone will be able to get a cheap flat.
        correction: Tenants who already have a flat do gain. But a law about rents does not build any homes.
    summary: At the lower rent more people want flats and landlords offer fewer, so there is a shortage.

  - id: pollution
    ask: A paint factory pours its waste into a river. Why does a market left to itself make more of this paint than is best for society?
    expectations:
      - id: third-party
        text: The pollution harms people who are neither the buyer nor the seller.
        also: [People who live downstream suffer from the waste., The pollution is a cost to third parties., The pollution is a negative externality.]
        hints:
          - {ask: "Who else uses a river, besides a factory?", answer: [anglers, people downstream, swimmers, local people, residents]}
          - {ask: "Did the families downstream have any part in the deal to buy the paint?", answer: [no]}
        prompts:
          - {ask: "On whom does the harm from the waste fall?", answer: [other people, third parties, people downstream, local people, residents, society]}
      - id: unpaid
        text: The factory pays nothing for the damage.
        also: [The factory does not pay for the harm that it causes., The firm can ignore the cost of its pollution., Dumping the waste is free for the factory.]
        hints:
          - {ask: "The factory gets bills for wages and electricity. Does it get one for dead fish?", answer: [no]}
          - {ask: "Would you use more or less of something if a stranger got the bill?", answer: [more]}
        prompts:
          - {ask: "How much does the factory pay for the damage to the river?", answer: [nothing, "none", zero]}
      - id: too-cheap
        text: The price of the paint is too low.
        also: [The paint is cheaper than its true cost., The price does not include the full cost to society.]
        hints:
          - {ask: "If the factory had to clean up the river, what would it do to the price of a tin?", answer: [raise it, put it up, increase it]}
          - {ask: "Would shoppers buy as many tins if each one carried its share of the clean-up?", answer: [no]}
        prompts:
          - {ask: "Compared with the full cost to society, what is the price of the paint?", answer: [too low, lower, too cheap, cheaper, less]}
    misconceptions:
      - id: wicked
        text: The owners enjoy harming the river.
        correction: The owners need not be wicked. Ordinary firms respond to the costs that they face.
    summary: The pollution harms third parties, and the factory does not pay for that. So the paint is too cheap, and too much is bought. Such a cost is an externality.

  - id: real-wage
    ask: Sam's pay rises by 3% in a year when inflation is 5%. Is he better or worse off, and why?
    expectations:
      - id: faster
        text: Prices have risen faster than Sam's pay.
        also: [Inflation is higher than his pay rise., His wages have not kept up with the cost of living.]
        examples: [{text: Sam can buy less than before., label: irrelevant}]
        hints:
          - {ask: "Last year's shopping cost 100 pounds. How many pounds does the same shopping cost now?", answer: ["105"]}
          - {ask: "Last year Sam earned 100 pounds a day. How many pounds does he earn now?", answer: ["103"]}
        prompts:
          - {ask: "What has risen faster than Sam's pay?", answer: [prices, the cost of living, the price level, costs]}
      - id: buys-less
        text: Sam can buy less than before.
        also: [Sam is worse off., His real wage has fallen., His purchasing power has gone down.]
        hints:
          - {ask: "If your pay doubled and every price tripled, would you feel richer?", answer: [no]}
          - {ask: "Can Sam still fill the same trolley as last year?", answer: [no]}
        prompts:
          - {ask: "How much can Sam buy now, compared with last year?", answer: [less, fewer things, not as much]}
    misconceptions:
      - id: more-pounds
        text: Sam is better off.
        correction: He does receive more pounds. But a pound is only worth what it can be exchanged for.
    summary: Prices have risen faster than Sam's pay, so he can buy less. His real wage has fallen by about 2%.
